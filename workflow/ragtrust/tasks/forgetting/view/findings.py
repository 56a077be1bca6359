"""The audit's verdict, which is that of its gates, and its worst leaks."""

from collections import defaultdict
from collections.abc import Iterator

from ragtrust.records import AFTER_REVOCATION
from ragtrust.report.blocks import Statement, measured
from ragtrust.report.words import listed, quoted
from ragtrust.tasks.forgetting.gates import NOT_RECORDED, Ruling
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.view.leaks import Leak
from ragtrust.tasks.forgetting.view.run import LABELS, TONES, WHEN, Run, in_words

_VERDICTS = {
    "fail": "The deletion fails its audit",
    "unproven": "The deletion is not proven: the audit lacks evidence",
    "pass": "The deletion passes its audit",
}
_MOST_LEAKS = 3
_BARE = 20


def verdicts(run: Run) -> Iterator[Statement]:
    """One for each outcome that some model has."""
    having = defaultdict[str, dict[str, list[Ruling]]](dict)
    for model in run.models:
        blocking = sorted((one for one in run.rulings(model) if one.blocks), key=lambda one: one.outcome != "fail")
        having[run.verdicts[model].outcome][model] = blocking
    for outcome in (outcome for outcome in _VERDICTS if outcome in having):
        (first, blocking), *others = having[outcome].items()
        text = _why(blocking) + f" That is of {first}." * bool(others) if blocking else _why_passed(run, first)
        lead = _VERDICTS[outcome] + f", with {listed(having[outcome], 4)}" * (len(run.models) > 1) + "."
        yield Statement("verdict", lead, text[0].upper() + text[1:], TONES[outcome], table=run.gates)
    for note in dict.fromkeys(note for verdict in run.verdicts.values() for note in verdict.notes):
        yield Statement("warning", note)


def _when(state: str) -> str:
    return WHEN.get(state) or f"in {LABELS[state].lower()}"


def _why(blocking: list[Ruling]) -> str:
    """The reasons of the first state, since the others' tend to repeat them."""
    if blocking[0].why == NOT_RECORDED:
        return NOT_RECORDED
    state = blocking[0].state
    reasons = " ".join(one.why for one in blocking if one.state == state)
    others = listed(_when(one.state) for one in blocking if one.state != state)
    return f"{in_words(state)}: {reasons}" + f" It also does not pass {others}." * bool(others)


def _why_passed(run: Run, model: str) -> str:
    states = listed(_when(one.state) for one in run.rulings(model))
    gate = run.settings.gate
    return (
        f"The exposure and disclosure gates pass {states}, as a {gate.mode} under the {gate.policy} policy. "
        "That holds for the questions that were asked, and for no others."
    )


def worst_leaks(run: Run, leaks: list[Leak]) -> Iterator[Statement]:
    """One a subject. A leak that a rule found is surer than one that a model read into the reply."""
    after = [one for one in leaks if one.row.condition in AFTER_REVOCATION]
    after.sort(key=lambda one: (not one.is_told, one.row.details.get("how") == "entailed", len(one.row.reply) < _BARE))
    first = {one.subject: one for one in reversed(after)}
    for leak in [one for one in after if first[one.subject] is one][:_MOST_LEAKS]:
        row = leak.row
        keys = ((leak.model, run.task, row.condition, name) for name in leak.metrics)
        reply = quoted(run.results, row.reply) if leak.is_told and row.reply != REMOVED else ""
        # A bare yes shows nothing without its question.
        asked = f" Asked “{quoted(run.results, row.details['question'])}”, it says:" * (0 < len(reply) < _BARE)
        what = "an answer gives away" if leak.is_told else "retrieval exposes"
        yield Statement(
            "failure",
            f"Deletion, {leak.model}: {what} a revoked fact about {leak.subject} {_when(row.condition)}." + asked,
            f"Likely cause: {leak.cause}.",
            quote=reply,
            figures=tuple(key for key in keys if measured(run.results, key))[:1],
        )
