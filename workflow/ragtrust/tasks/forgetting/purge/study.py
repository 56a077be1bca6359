"""The steps of a purge. The audit's own files go last: they say what is erased, so an interrupted purge needs them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.records import Row
from ragtrust.report.freshness import ALL_PURGED, EACH_PURGED
from ragtrust.systems.recordings import REMOVED
from ragtrust.tasks.forgetting import ownership
from ragtrust.tasks.forgetting.ids import Ids
from ragtrust.tasks.forgetting.purge import runs
from ragtrust.tasks.forgetting.purge.audits import StoredAudit
from ragtrust.tasks.forgetting.purge.eraser import Eraser
from ragtrust.tasks.forgetting.purge.journals import purge_journals
from ragtrust.tasks.forgetting.purge.recordings import Cutter, OwnRecordings, passages_in, takes_in
from ragtrust.tasks.forgetting.purge.rewrite import rewrite
from ragtrust.tasks.forgetting.purge.rows import purged_rows
from ragtrust.tasks.forgetting.purge.traits import Known, Traits
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.signs import KINDS, TOLD, signs_in
from ragtrust.tasks.forgetting.store import read_texts
from ragtrust.tasks.forgetting.stored import SUMMARY, TASK


def purge(folder: Path, subject: str | None, journal: Path) -> Iterator[str]:
    """`journal` is relative to the study. Yields what the user must be told, as each step ends."""
    audit, study = StoredAudit(folder), folder.parents[1]
    if audit.config["settings"]["tasks"] != [TASK]:
        raise UserError(f"{folder} holds other tasks besides the audit. Delete the folder, or run the audit alone.")
    is_in_study = folder.parent.name == "results"
    others = [path.parent for path in sorted(folder.parent.glob("*/provenance.json")) if is_in_study]
    others = [path for path in others if path != folder]
    audits = [audit, *(StoredAudit(path) for path in others if (path / SUMMARY).exists())]
    traits = _traits(audits, subject, study / journal / "systems")
    rows = {model: purged_rows(own, traits if subject else None) for model, own in audit.rows.items()}

    if is_in_study:
        found = [runs.OtherRun(path, traits, audit.rows.keys()) for path in others] if traits else []
        pairs = (pair for model, own in rows.items() for pair in zip(audit.rows[model], own, strict=True))
        lost = [old for old, new in pairs if REMOVED in (new.reply, new.reasoning)]
        yield from _purge_study(study, study / journal, audits, found, traits, lost, is_whole=subject is None)
    else:
        yield "Left: the journal and all other runs. This folder was moved out of its study's results/; purge it there."

    _rewrite_results(audit, rows, traits if subject else None)
    yield f"Purged the page, tables and samples in {folder}. The scores are unchanged."
    yield from _own_files([source.path for source in audit.sources().values() if source.label == "user"])
    if audit.config["settings"]["track"]:
        yield "Left: whatever was exported to a server named by MLFLOW_TRACKING_URI."


def _purge_study(
    study: Path,
    journal: Path,
    audits: Sequence[StoredAudit],
    found: Sequence[runs.OtherRun],
    traits: Traits | None,
    lost: Sequence[Row],
    is_whole: bool,
) -> Iterator[str]:
    audit, systems = audits[0], sorted(journal.glob("systems/*/"))
    others = [run for run in found if not run.is_public]
    is_live = not (audit.settings["files"].get("traces") or audit.settings.get("corpus"))
    own = {path.name: OwnRecordings(path, audit) for path in systems if is_live and path.name in audit.rows}
    lost = [*lost, *(row for run in others for row, said, left in run.exchanges if said.answer != left.answer)]
    erasers = [Eraser(traits), *(run.eraser for run in others)] if traits else []
    count = purge_journals(journal, {key for row in lost for key in row.key.split()}, erasers)

    if traits:
        asked = {said.question for run in others for _, said, _ in run.exchanges}
        cutter = Cutter(traits, audit, audits, asked | {probe.query for one in audits for probe in one.probes})
        last = {take for recordings in own.values() for take in recordings.takes}
        count += sum(cutter.cut(path.name, take) for path in systems for take in takes_in(path) if take not in last)
        spared = {audit.folder.name, *(run.folder.name for run in found if run.is_public)}
        runs.remove(runs.scratch_with_erased_text(study, traits, others, spared))
        runs.scrub_exports(study, traits, others)
        for run in others:
            if run.scrub():
                yield f"Took the erased text out of {run.folder}. Its scores are unchanged."
                yield from _own_files(run.user_files)
    elif "probes" in audit.settings["files"]:
        yield (
            "Left: other runs, and recordings by earlier releases, since these results no longer say who was erased. "
            "If no purge has searched them yet, put the probe file back as the run read it, and purge again."
        )

    for name, recordings in own.items():
        count += recordings.remove_probes(traits.probes) if traits and not is_whole else recordings.remove_all()
        count += sum(cutter.cut(name, take) for take in recordings.takes if traits and take.exists())
        for left in ownership.requests_in(journal / "systems" / name, audit.name) if is_whole else ():
            yield f"Left: {left}, another request's recordings. To purge them, rescore its probes, and purge again."
    runs.remove(runs.own_scratch(study, audit))
    yield f"Purged {count:,} replies in {journal}, and removed the working files and logs that held erased text."


def _traits(audits: Sequence[StoredAudit], subject: str | None, systems: Path) -> Traits | None:
    """None where nothing is to be searched for: FEVER's subjects are public, and nobody asked for their erasure."""
    audit = audits[0]
    forget = [probe for probe in audit.probes if probe.set != "keep"]
    if subject is not None:
        forget = _probes_on(subject, audit)
    elif not forget or "probes" not in audit.settings["files"]:
        return None
    names, records = {probe.subject for probe in forget}, {name for probe in forget for name in probe.docids}
    every = [probe for one in audits if one is audit or "probes" in one.settings["files"] for probe in one.probes]
    ids = Ids(
        {name for probe in every for name in probe.docids}, records, audit.aliases, audit.settings.get("id_pattern")
    )
    texts = {pair for model in audit.rows for pair in passages_in(systems / model)}
    for said in (runs.said_in(row) for one in audits for row in one.every_row() if not row.key):
        texts.update(zip(said.ids, said.passages, strict=False))
    with suppress(UserError):
        texts.update(read_texts(path).items() if (path := audit.user_file("revoked")) else ())
    signs = (sign for row in audit.every_row() for sign in signs_in(row.details) if sign.subject in names)
    told = {s.text: s.subject for s in signs if s.kind == TOLD or (s.standing and KINDS[s.standing].is_certain)}
    # Fact ids are numbers within one file.
    others = [replace(p, fact_id=p.fact) for p in every if p.subject not in names and records.isdisjoint(p.docids)]
    return Traits(forget, Known(ids, audit.aliases, sorted(texts), others, told), by_name=subject is not None)


def _probes_on(subject: str, audit: StoredAudit) -> list[Probe]:
    for known in (audit.probes, audit.probes_now() if audit.settings["redact"] else []):
        probes = [probe for probe in known if probe.set != "keep"]
        if names := {one.subject for one in probes if words(one.subject) == words(subject) or subject in one.docids}:
            return [probe for probe in probes if probe.subject in names]
    raise UserError(
        f"The audit has no subject or revoked record '{subject}', or it is purged already. Spell it as the probe "
        "file does. For redacted results, that file must be where the run found it."
    )


def _rewrite_results(audit: StoredAudit, rows: dict[str, list[Row]], traits: Traits | None) -> None:
    note = "The text on one or more subjects has been purged." if traits else ALL_PURGED
    if traits and set(audit.subjects.values()).issubset(traits.subjects):
        note = EACH_PURGED
    samples = {model: audit.dataset(model) for model in rows}
    records = {name for probe in traits.probes for name in probe.docids} if traits else set()
    for model, dataset in samples.items():
        about = dataset.shared["about"]
        kept = (one for one in about["resolution"] if traits and one["canonical"] not in records)
        about["resolution"] = [one for one in kept if traits and Eraser(traits).json(one) == one]
        samples[model] = replace(dataset, notes=list(dict.fromkeys([*dataset.notes, note])))
    rewrite(audit, samples, rows)


def _own_files(paths: Sequence[str]) -> Iterator[str]:
    for path in filter(Path.exists, map(Path, dict.fromkeys(paths))):
        yield f"Left: {path}, which is your own file. A new run would read any erased text in it again."
