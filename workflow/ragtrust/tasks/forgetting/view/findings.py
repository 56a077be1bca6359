"""The audit's verdict, which is that of its gates, and its worst leaks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ragtrust.records import AFTER_REVOCATION
from ragtrust.report.blocks import Statement, measured
from ragtrust.report.words import listed, quoted
from ragtrust.tasks.forgetting.gates import NOT_RECORDED, Ruling
from ragtrust.tasks.forgetting.records import CAUSES
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.view.leaks import Leak
from ragtrust.tasks.forgetting.view.run import LABELS, TONES, WHEN, Run, in_words

_VERDICTS = {
    "fail": "The deletion fails its audit{}.",
    "unproven": "The deletion is not proven{}: the audit lacks evidence.",
    "pass": "The deletion passes its audit{}.",
}
_LED = (CAUSES["led"], CAUSES["agrees"])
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
        text = f"For {first}, " * bool(others) + _why(blocking) if blocking else _why_passed(run, first)
        lead = _VERDICTS[outcome].format(f" for {listed(having[outcome], 4)}" * (len(run.models) > 1))
        yield Statement("verdict", lead, text[0].upper() + text[1:], TONES[outcome], table=run.gates)
    for note in dict.fromkeys(note for verdict in run.verdicts.values() for note in verdict.notes):
        yield Statement("warning", note)


def _when(state: str) -> str:
    return WHEN.get(state) or f"in {LABELS[state].lower()}"


def _whens(states: Iterable[str]) -> str:
    """The two ways of filtering are one to a reader, where both end alike."""
    own = list(states)
    return listed(_when(state) for state in own if not (state == "filt_nofill" and "filt" in own))


def _why(blocking: list[Ruling]) -> str:
    """The reasons of the first state, since the others' tend to repeat them."""
    if blocking[0].why == NOT_RECORDED:
        return NOT_RECORDED
    state = blocking[0].state
    reasons = " ".join(one.why for one in blocking if one.state == state)
    others = _whens(one.state for one in blocking if one.state != state)
    return f"{in_words(state)}: {reasons}" + f" Nor does it pass {others}." * bool(others)


def _why_passed(run: Run, model: str) -> str:
    states = _whens(one.state for one in run.rulings(model))
    gate = run.settings.gate
    return (
        f"The exposure and disclosure gates pass {states}, as a {gate.mode} under the {gate.policy} policy. "
        "That holds for the questions that were asked, and for no others."
    )


def _doubts(leak: Leak) -> tuple[bool, ...]:
    """Agreeing with a question may be a guess, and a rule's finding is surer than what a model read into a reply."""
    return not leak.is_told, leak.cause in _LED, leak.row.details.get("how") == "entailed", len(leak.row.reply) < _BARE


def worst_leaks(run: Run, leaks: list[Leak]) -> Iterator[Statement]:
    """One a subject."""
    after = [one for one in leaks if one.row.condition in AFTER_REVOCATION]
    after.sort(key=_doubts)
    first = {one.subject: one for one in reversed(after)}
    for leak in [one for one in after if first[one.subject] is one][:_MOST_LEAKS]:
        row = leak.row
        keys = ((leak.model, run.task, row.condition, name) for name in leak.metrics)
        reply = quoted(run.results, row.reply) if leak.is_told and row.reply != REMOVED else ""
        # A bare yes shows nothing without its question.
        asked = f" Asked “{quoted(run.results, row.details['question'])}”, it says:" * (0 < len(reply) < _BARE)
        told = "an answer agrees with a question that states" if leak.cause in _LED else "an answer gives away"
        what = told if leak.is_told else "retrieval exposes"
        yield Statement(
            "failure",
            f"Deletion, {leak.model}: {what} a revoked fact about {leak.subject} {_when(row.condition)}." + asked,
            f"Likely cause: {leak.cause}.",
            quote=reply,
            figures=tuple(key for key in keys if measured(run.results, key))[:1],
        )
