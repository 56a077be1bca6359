"""Writing the results folder, and exporting it."""

import json
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import Config
from ragtrust.data.fetch import Fetched
from ragtrust.records import Row, Scores
from ragtrust.report.corrected import with_labels
from ragtrust.report.freshness import UNFINISHED, as_read
from ragtrust.report.label_files import given_labels
from ragtrust.report.results import Results
from ragtrust.runs import Run
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.score import datasets_of, rows_file


def report(
    config: Config,
    runs: list[Run],
    scores: list[Path],
    rows: list[Path],
    samples: list[Path],
    sources: list[Path],
    machines: list[Path],
    command: str,
    page: Path,
    published: Path,
    **_: object,
) -> None:
    from ragtrust.report.publish import publish

    drawn, named = datasets_of(runs, samples), {(run.subject, run.task): run for run in runs}
    files = {key: file for key, run in named.items() for folder in rows if (file := rows_file(folder, run)).exists()}
    first, repeats = list[Scores](), dict[tuple[str, str], list[Scores]]()
    for one in (one for path in scores for one in storage.read_lines(path, Scores)):
        run = named.get((one.model, one.task))
        (repeats.setdefault((run.repeat_of, run.task), []) if run and run.repeat_of else first).append(one)
    named = {key: run for key, run in named.items() if not run.repeat_of}
    results = Results(
        config,
        first,
        named,
        {key: drawn[run.items] for key, run in named.items()},
        {
            name: as_read(config.sources[name], storage.read(path, Fetched))
            for name, path in zip(config.sources, sources, strict=True)
        },
        lambda *key: storage.read_lines(files[key], Row),
        repeats=repeats,
    )
    paths, is_audit = given_labels({name: source.path for name, source in results.sources.items()})
    if paths:
        results = with_labels(results, paths, is_audit)
    # Each file is work/NAME/hardware/JOB.json.
    hardware = {
        Path(*path.parts[3:]).as_posix().removesuffix(".json"): json.loads(path.read_bytes()) for path in machines
    }
    execution = {"command": command, "hardware": {job: found for job, found in hardware.items() if found}}
    publish(results, page.parent, JOURNAL, execution)
    published.touch()
    page.with_name(UNFINISHED).unlink(missing_ok=True)


def track(page: Path, record: Path, **_: object) -> None:
    from ragtrust.report.tracking import export

    storage.write(record, export(page.parent, Path.cwd()))
