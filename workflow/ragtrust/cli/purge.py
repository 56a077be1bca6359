"""Remove an audit's text, or one subject's, from the journal and the results. The figures stay. It cannot be undone."""

import argparse
import shutil
from dataclasses import replace
from pathlib import Path

from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="such as results/audit")
    parser.add_argument("--subject", help="a subject or a revoked record's id, as in the probe file; all by default")


def run(arguments: argparse.Namespace) -> int:
    try:
        _purge(arguments.results.expanduser().resolve(), arguments.subject)
    except OSError as error:
        raise UserError(f"The purge is not complete: {error}. Mend that, and run it again.") from None
    return 0


def _purge(folder: Path, subject: str | None) -> None:
    from ragtrust import storage
    from ragtrust.records import Row
    from ragtrust.stages.layout import JOURNAL
    from ragtrust.tasks.forgetting import purge
    from ragtrust.tasks.forgetting.rewrite import rewrite
    from ragtrust.tasks.forgetting.stored import SUMMARY, TASK, Stored

    stored = Stored(folder)
    config, sample = stored.provenance()["config"], stored.sample()
    if config["settings"]["tasks"] != [TASK]:
        raise UserError(f"{folder} holds other tasks besides the audit. Delete the folder, or run the audit alone.")
    settings, about = config["settings"]["task"][TASK], sample.shared["about"]
    rows = {model: storage.read_lines(folder / "samples" / model / f"{TASK}.jsonl", Row) for model in stored.figures()}
    before = [row for own in rows.values() for row in own]
    traits = None if subject is None else purge.traits_of(subject, before, settings["files"], about["resolution"])
    rows = {model: purge.purged_rows(own, traits) for model, own in rows.items()}

    work = folder.parent.parent
    if folder == work / "results" / purge.name_of(config):
        systems = work / JOURNAL / "systems"
        count = purge.purge_journal(work / JOURNAL, before, [row for own in rows.values() for row in own], traits)
        live = [] if settings["files"].get("traces") or settings.get("corpus") else list(rows)
        for recordings in () if traits else (systems / Path(name).name for name in live):
            count += sum(len(path.read_bytes().splitlines()) for path in recordings.rglob("*.jsonl"))
            if recordings.exists():
                shutil.rmtree(recordings)
        purge.remove_scratch(work, purge.name_of(config))
        print(f"Purged {count:,} replies in {work / JOURNAL}, and removed the run's working files and logs.")
        for other in () if traits else sorted(systems.glob("*")):
            print(f"Left: {other}, the recordings of another system.")
        for other in sorted({path.parent for path in work.glob(f"results/*/{SUMMARY}")} - {folder}):
            print(f"Left: {other}, another audit's results, with its files under work/. Purge it too.")
    else:
        print("Left: the journal and working files. This folder was moved; purge the one that the run wrote too.")

    note = "The text on one or more subjects has been purged." if traits else "All text has been purged."
    samples = {model: replace(stored.sample(model), notes=list(dict.fromkeys([*sample.notes, note]))) for model in rows}
    for each in samples.values():
        each.shared["about"]["resolution"] = purge.purged_resolution(about["resolution"], traits)
    rewrite(stored, samples, rows)
    print(f"Purged the page, tables and samples in {folder}. The figures are unchanged.")
    for source in stored.sources().values():
        if source.label == "user" and Path(source.path).exists():
            print(f"Left: {source.path}, which is your own file. A new run would read the text from it again.")
    if config["settings"]["track"]:
        print("Left: whatever was exported to a server named by MLFLOW_TRACKING_URI.")
