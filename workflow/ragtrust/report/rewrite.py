"""Writing an audit's page, tables and samples again from changed rows, with the figures that are stored."""

import functools
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust.config.schema import Config
from ragtrust.forgetting.stored import RESOLUTION, SUMMARY, TASK, Stored
from ragtrust.records import Comparison, Figure, Row, Sample, Scores
from ragtrust.report.publish import publish
from ragtrust.report.results import Results


@dataclass(frozen=True)
class _StoredResults(Results):
    stored: Stored

    @functools.cached_property
    def comparisons(self) -> list[Comparison]:
        return self.stored.comparisons()


def rewrite(stored: Stored, sample: Sample, rows: Mapping[str, list[Row]]) -> None:
    """`metrics.csv`, `comparisons.csv`, `provenance.json` and `figures/` stay as they are."""
    provenance = stored.provenance()
    results = _StoredResults(
        Config.model_validate(provenance["config"] | {"sources": {}, "code": provenance["code"]["hash"]}),
        [_scores(model, figures, rows[model]) for model, figures in stored.figures().items()],
        {TASK: sample},
        stored.sources(),
        lambda model, _: rows[model],
        stored,
    )
    with tempfile.TemporaryDirectory(dir=stored.folder) as name:
        scratch = Path(name)
        publish(results, scratch, scratch / "journal")
        # The samples go last: an interrupted purge of one subject needs them to start again.
        for pattern in ("report.html", "tables/*", SUMMARY, RESOLUTION, "samples/*/*"):
            for path in scratch.glob(pattern):
                (target := stored.folder / path.relative_to(scratch)).parent.mkdir(exist_ok=True)
                path.replace(target)


def _scores(model: str, figures: Sequence[Figure], rows: Sequence[Row]) -> Scores:
    statuses: dict[str, Counter[str]] = defaultdict(Counter)
    values: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for row in rows:
        statuses[row.condition][row.status] += 1
        for name, value in row.values.items():
            values[row.condition, name] |= {} if value is None else {row.item_id: value}
    found = ((figure, values[figure.condition, figure.metric]) for figure in figures)
    linked = [replace(figure, units=units) if len(units) == figure.estimate.n else figure for figure, units in found]
    return Scores(model, TASK, linked, statuses={condition: dict(counts) for condition, counts in statuses.items()})
