"""Writing `results/<experiment>/`, and exporting it."""

from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import Config
from ragtrust.data.fetch import Fetched
from ragtrust.records import Row, Sample, Scores
from ragtrust.report.freshness import UNFINISHED
from ragtrust.report.results import Results
from ragtrust.stages.layout import JOURNAL, Layout


def report(config: Config, scores: list[Path], items: dict[str, Path], sources: dict[str, Path]) -> None:
    from ragtrust.report.publish import publish

    layout = Layout(config.experiment)
    results = Results(
        config,
        [record for path in scores for record in storage.read_lines(path, Scores)],
        {task: storage.read(path, Sample) for task, path in items.items()},
        {name: storage.read(path, Fetched) for name, path in sources.items()},
        lambda model, task: storage.read_lines(Path(layout.rows(model, task)), Row),
    )
    publish(results, Path(layout.result()), JOURNAL)
    Path(layout.published()).touch()
    Path(layout.result(UNFINISHED)).unlink(missing_ok=True)


def track(results: Path, output: Path) -> None:
    from ragtrust.report.tracking import export

    storage.write(output, export(results, Path.cwd()))
