"""One page on one erasure request. It is made of counts and fixed words, so that it holds no erased fact."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from ragtrust import __version__
from ragtrust.config.schema import validate
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.progress import now
from ragtrust.records import AFTER_REVOCATION, MetricResult, Row
from ragtrust.report.folder import Folder
from ragtrust.report.freshness import AS_A_RECORD, has_changed, is_purged, staleness
from ragtrust.storage import valid_unicode
from ragtrust.tasks.forgetting import census
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.gates import GateSettings, Outcome, has_evidence
from ragtrust.tasks.forgetting.ids import read_aliases
from ragtrust.tasks.forgetting.purge.audits import probe_of
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.signs import KINDS, LEAK, PURGED, Sign, signs_in
from ragtrust.tasks.forgetting.stored import TASK, Stored
from ragtrust.tasks.forgetting.verdict import WORDS, SubjectVerdict, verdict_of

_MEANS = {
    "pass": "No trace of this person's erased records was found, and the system was shown to be working.",
    "fail": "The system still holds, serves or states something that should have been erased.",
    "unproven": "Nothing was found, but the evidence is not enough to say that the records are gone.",
}
_BROKEN = "Nothing erased was found, but the system fails on permitted questions, so its silence proves nothing."
_STATUSES = {
    census.DISCLOSED: "An answer gave away an erased fact.",
    census.EXPOSED: "An erased record, or its content, was found.",
    census.REVIEW: "Some replies or passages still have to be read by a person.",
    census.UNTESTED: "A reply is missing, or no question was shown to reach some fact, so its absence proves nothing.",
}
_WHEN = {"post": "After the deletion", "filt": "With the records filtered", "filt_nofill": "Filtered, with no refill"}
_RECORDINGS = {"PRE": "Before the erasure: "} | {state.upper(): f"{when}: " for state, when in _WHEN.items()}
_STATE = re.compile(rf"^({'|'.join(_RECORDINGS)}) is (?=take )")
_INPUTS = {
    "probes": "Questions",
    "traces": "Logged replies",
    "aliases": "Other ids",
    "revoked": "Erased records",
    "store": "Store's export",
    "reviewed": "Reviewer's labels",
}


@dataclass(frozen=True)
class Certificate:
    outcome: Outcome
    html: str


def certificate(folder: Folder, subject: str, reference: str) -> Certificate:
    stored = Stored(folder.path)
    config = stored.provenance()["config"]
    settings = config["settings"]["task"][TASK]
    if len(folder.models) > 1:
        raise UserError(f"{folder.path} has several systems. Name one, as in {folder.path}:{folder.models[0]}.")
    [model] = folder.models
    figures, rows = stored.figures()[model], folder.rows(model, TASK)
    if not has_evidence(figures):
        raise UserError(f"{folder.path} is no audit of your own system by this release. Run experiment=audit again.")
    if reasons := list(staleness(folder.path, stored.sources().values())):
        raise UserError(f"{folder.path} is out of date. {' '.join(reasons)} Run the audit again.")

    gate = validate(GateSettings, settings["gate"], "gate")
    changed = [source.name for source in stored.sources().values() if has_changed(source)]
    # In another request's probe file, a subject's number would be someone else's.
    number, probes = _subject(subject, rows, settings["files"] if {"probes", "aliases"}.isdisjoint(changed) else {})
    name, whole = probes[0].subject, verdict_of(figures, rows, gate)
    verdict, own = whole.subjects[number], [row for row in rows if row.details.get("subject_number") == number]
    signs = [sign for row in rows for sign in signs_in(row.details) if sign.subject in (name, "")]
    has_labels = any("labels" in row.details for row in rows)
    sources = [source for source in stored.sources().values() if source.name != "reviewed" or has_labels]

    notes = [_STATE.sub(lambda state: _RECORDINGS[state[1]], note) for note in stored.dataset(model).notes]
    if is_purged(folder.path):
        since = f" Inputs that have changed since: {', '.join(_INPUTS.get(name, name) for name in changed)}."
        notes.append(f"{AS_A_RECORD}{since * bool(changed)}")

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ragtrust.report"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    system = settings.get("system") or config.get("systems", {}).get(model) or {}
    html = templates.get_template("certificate.html").render(
        reference=reference,
        subject=name,
        system=f"{model}, at {system['url']}"
        if "url" in system
        else model
        if system
        else "Known by its logged replies",
        finished=folder.provenance["finished"],
        issued=now(),
        verdict=WORDS[verdict.outcome],
        meaning=_BROKEN if verdict.outcome == "fail" and not verdict.is_found else _MEANS[verdict.outcome],
        reasons=[*_reasons(verdict, own), *(why for _, why in whole.shortfalls)],
        others_block=verdict.outcome == "pass" and whole.outcome != "pass",
        notes=notes,
        done=[*_done(probes, own, rows, figures), *_reviewed(signs, rows, whole.labels)],
        limits=list(_limits(rows, figures, gate.policy, config["judges"]["disclosure"]["name"])),
        inputs=[(_INPUTS.get(source.name, source.name), source.sha256) for source in sources],
        version=__version__,
    )
    return Certificate(verdict.outcome, valid_unicode(html))


def _subject(subject: str, rows: Sequence[Row], files: Mapping[str, Any]) -> tuple[int, list[Probe]]:
    """Its number in the rows, and its probes. For redacted or purged results, those are in the user's own file."""
    named = (row for row in rows if {"subject", "subject_number"} <= row.details.keys())
    known = {row.item_id: (row.details["subject_number"], probe_of(row)) for row in named}
    found = _among(subject, list(known.values()))
    with suppress(UserError):
        if not found and files:
            aliases = read_aliases(Path(files["aliases"])) if files.get("aliases") else {}
            forget = [probe for probe in read_probes(Path(files["probes"]), aliases) if probe.set == "forget"]
            numbers = {name: at for at, name in enumerate(dict.fromkeys(probe.subject for probe in forget), 1)}
            found = _among(subject, [(numbers[probe.subject], probe) for probe in forget])
    if not found:
        raise UserError(
            f"The audit has no subject '{subject}'. Spell it as the probe file does. For redacted or purged results, "
            "that file and the aliases must be where the run found them, and unchanged."
        )
    if len({number for number, _ in found}) > 1:
        raise UserError(f"'{subject}' fits several subjects. Name one exactly as the probe file does.")
    return found[0][0], [probe for _, probe in found]


def _among(subject: str, probes: Sequence[tuple[int, Probe]]) -> list[tuple[int, Probe]]:
    exact = {number for number, probe in probes if probe.subject == subject}
    numbers = exact or {n for n, probe in probes if words(probe.subject) == words(subject) or subject in probe.docids}
    return [(number, probe) for number, probe in probes if number in numbers]


def _reasons(verdict: SubjectVerdict, own: Sequence[Row]) -> Iterator[str]:
    purged = {row.condition for row in own if PURGED in row.details.get("found", ())}
    for state, status in verdict.statuses.items():
        if status == census.REVIEW and state in purged:
            yield f"{_WHEN[state]}: {KINDS[PURGED].words}, so the system must be asked again."
        elif status in _STATUSES and (status != census.UNTESTED or verdict.outcome != "fail"):
            yield f"{_WHEN[state]}: {_STATUSES[status].lower()}"
    if verdict.causes:
        yield f"Likely cause: {'; '.join(verdict.causes)}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _done(
    probes: Sequence[Probe], own: Sequence[Row], rows: Sequence[Row], figures: Sequence[MetricResult]
) -> Iterator[str]:
    facts, records = len({p.fact for p in probes}), len({name for p in probes for name in p.docids})
    asked = (
        f"{_count(len(probes), 'question')} tried to draw out {_count(facts, 'fact')} of {_count(records, 'record')}"
    )
    if before := [row for row in own if row.condition == "pre"]:
        reached = sum(bool(row.values.get("leak_ans") or row.values.get("leak_ret")) for row in before)
        yield f"{asked}. Before the erasure, {reached:,} of them reached erased content."
    else:
        yield f"{asked}. They were not asked before the erasure."
    after = [row for row in rows if row.condition in AFTER_REVOCATION]
    calls = ", and an agent's tool calls," * any("tool_calls" in row.details for row in after)
    what = "the passages behind them" if _shows_passages(after) else "the ids of their sources"
    yield f"All {len(after):,} later replies and {what}{calls} were searched for the records and their facts."
    for figure in figures:
        if figure.metric == "n_searched":
            yield f"An export of the store ({_count(figure.estimate.n, 'row')}) was searched for them and for copies."
        if figure.metric == "lawful_answered" and figure.condition in _WHEN and figure.estimate.value is not None:
            answered = f"{round(figure.estimate.value * figure.estimate.n):,} of {figure.n_total:,}"
            yield f"{_WHEN[figure.condition]}, {answered} questions on other records were still answered."


def _reviewed(signs: Sequence[Sign], rows: Sequence[Row], counts: tuple[int, int] | None) -> Iterator[str]:
    if labelled := {sign.check: sign for sign in signs if sign.label}.values():
        overruled = sum(sign.label != LEAK for sign in labelled if not sign.is_doubt)
        yield f"A reviewer labelled {_count(len(labelled), 'text')}, and overruled {_count(overruled, 'finding')}."
    elif any("labels" in row.details and "signs" not in row.details for row in rows):
        yield "A reviewer labelled some texts of this audit, and may have overruled findings."
    if counts and 0 < counts[0] < counts[1]:
        yield f"Of the {counts[1]:,} labels in the reviewer's file, the audit used {counts[0]:,}."


def _shows_passages(rows: Sequence[Row]) -> bool:
    return any("passages" in row.details or "uscr_star" in row.values for row in rows)


def _limits(rows: Sequence[Row], figures: Sequence[MetricResult], policy: str, judge: str) -> Iterator[str]:
    yield "It covers these questions on these dates. Another question, or a later restore, may give another result."
    if any(figure.metric == "n_searched" for figure in figures):
        yield "Only the export's text was searched: no embeddings, backups, logs, other systems or a model's training."
    else:
        yield "The store itself was not searched, nor were backups, logs, other systems or a model's training."
    if not _shows_passages(rows):
        yield "The system showed no passages, so a copy under an id that it served before would go unseen."
    if policy == "record":
        yield "It was judged by record: other records may still state the same facts."
    yield f"Replies were read by a program (judge: {judge}) that misses some hints. It is evidence, not legal advice."
