"""Writing an audit's page, tables and samples again from changed rows, with the figures that are stored."""

import functools
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust.config.schema import Config, ModelFile
from ragtrust.metrics import Tally
from ragtrust.migrations import current_code
from ragtrust.records import Comparison, Dataset, MetricResult, Row, Scores
from ragtrust.report.folder import UNITS
from ragtrust.report.publish import publish
from ragtrust.report.results import Results
from ragtrust.runs import Run, Setup
from ragtrust.tasks.forgetting.purge.runs import remove
from ragtrust.tasks.forgetting.stored import RESOLUTION, SUMMARY, TASK, Stored

_SCRATCH = ".purging-"


@dataclass(frozen=True)
class _StoredResults(Results):
    stored: Stored

    @functools.cached_property
    def comparisons(self) -> list[Comparison]:
        return self.stored.comparisons()


def rewrite(stored: Stored, samples: Mapping[str, Dataset], rows: Mapping[str, list[Row]]) -> None:
    """`metrics.csv`, `comparisons.csv`, `provenance.json` and `figures/` stay as they are."""
    provenance = stored.provenance()
    task = provenance["config"]["settings"]["task"][TASK]
    task["code"] = current_code(task["code"])
    config, variants = Config.model_validate(provenance["config"] | {"sources": {}}), provenance.get("variants", {})
    setup = Setup(TASK, TASK, config.settings.task[TASK], None)
    runs = {(model, TASK): Run(model, model, setup, TASK) for model in rows}
    for subject, variant in variants.items():
        file, key = ModelFile(**variant["model"]), TASK + subject.removeprefix(variant["model"]["name"])
        runs[subject, TASK] = Run(subject, file.name, setup, key, variant["swept"], file)
    scores = [_scores(model, figures, rows[model]) for model, figures in stored.figures().items()]
    sampled = {(model, TASK): dataset for model, dataset in samples.items()}
    results = _StoredResults(config, scores, runs, sampled, stored.sources(), lambda model, _: rows[model], stored)
    # A purge that was killed here left the other subjects' text behind.
    remove(stored.folder.glob(f"{_SCRATCH}*"))
    with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=stored.folder) as name:
        scratch = Path(name)
        publish(results, scratch, scratch / "journal")
        # Its items' ids may hold names.
        (stored.folder / UNITS).unlink(missing_ok=True)
        # The samples go last: an interrupted purge of one subject needs them to start again.
        for pattern in ("report.html", "tables/*", SUMMARY, RESOLUTION, "samples/*/*"):
            for path in scratch.glob(pattern):
                (target := stored.folder / path.relative_to(scratch)).parent.mkdir(exist_ok=True)
                path.replace(target)


def _scores(model: str, figures: Sequence[MetricResult], rows: Sequence[Row]) -> Scores:
    tally = Tally(rows, 0)
    found = ((figure, tally.units[figure.condition, figure.metric]) for figure in figures)
    linked = [replace(figure, units=units) if len(units) == figure.estimate.n else figure for figure, units in found]
    return Scores(model, TASK, linked, statuses=tally.statuses())
