"""Several runs, read as one series for each system and figure."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ragtrust import stats
from ragtrust.detect.address import mask_addresses
from ragtrust.errors import UserError
from ragtrust.metrics import ALL, UNSURE_OF, Metric
from ragtrust.records import Better, MetricResult, Slice
from ragtrust.releases import fit
from ragtrust.releases.changes import is_headline
from ragtrust.releases.output import label, run_name
from ragtrust.report.folder import UNITS, Folder, Name
from ragtrust.report.formats import printable
from ragtrust.report.review import CORRECTED

Figures = dict[Name, MetricResult]


@dataclass(frozen=True, eq=False)
class Series:
    system: str
    """Empty if each run has one system, whatever its name."""
    name: Name
    figures: list[MetricResult | None]
    """One for each run; None where the run has no such figure."""
    is_headline: bool

    @functools.cached_property
    def measured(self) -> list[MetricResult]:
        return [one for one in self.figures if one and one.estimate.value is not None]

    @property
    def better(self) -> Better:
        return self.measured[-1].better

    @property
    def is_percent(self) -> bool:
        return all(one.span is not None for one in self.measured)

    @property
    def part(self) -> Slice | None:
        return self.measured[-1].within[1]

    @property
    def whole(self) -> tuple[str, Name]:
        """The system and the figure that this is a slice of, or its own."""
        return self.system, (self.name[0], self.measured[-1].within[0], self.name[2])

    @property
    def is_corrected(self) -> bool:
        return not self.part and self.name[1].endswith(f"/{CORRECTED}")


@dataclass(frozen=True)
class History:
    runs: Sequence[Folder]
    """In the order given. The last is the one that is tested."""

    @functools.cached_property
    def labels(self) -> list[str]:
        """Each run's folder name, or its whole path if that does not tell them apart."""
        short = [run.path.resolve().name + f":{run.chosen}" * bool(run.chosen) for run in self.runs]
        return list(map(self.shown, short if len(set(short)) == len(short) else map(run_name, self.runs)))

    @functools.cached_property
    def systems(self) -> dict[str, list[str | None]]:
        """Each system's name in each run."""
        if all(len(run.models) == 1 for run in self.runs):
            return {"": [run.models[0] for run in self.runs]}
        names = dict.fromkeys(model for run in reversed(self.runs) for model in run.models)
        return {name: [name if name in run.models else None for run in self.runs] for name in names}

    @functools.cached_property
    def series(self) -> list[Series]:
        """Those with a value in some run."""
        return [one for system in self.systems for one in self._series_of(system)]

    @functools.cached_property
    def other_scoring(self) -> dict[tuple[int, str], str]:
        """By run and task, how it was scored otherwise than in the latest run that has the task."""
        having = defaultdict[str, dict[int, Folder]](dict)
        for at, run in enumerate(self.runs):
            for task in dict.fromkeys(name[0] for model in run.models for name in run.figures_as_written[model]):
                having[task][at] = run
        return {
            (at, task): differs
            for task, own in having.items()
            for at, run in own.items()
            if (differs := fit.other_scoring(run, own[max(own)], task))
        }

    def clusters(self, system: str, at: int, task: str) -> dict[str, str]:
        """A figure records the clusters of its scored items only, so the task's other figures supply the rest."""
        if (system, at, task) not in self._clusters:
            own = (one.figures[at] for one in self.series if (one.system, one.name[0]) == (system, task))
            self._clusters[system, at, task] = {k: v for figure in own if figure for k, v in figure.clusters.items()}
        return self._clusters[system, at, task]

    def shown(self, text: str) -> str:
        """A user's text on one line, without addresses unless every run shows them."""
        masks = any(run.provenance["settings"].get("mask_emails") for run in self.runs)
        return " ".join(printable(mask_addresses(text) if masks else text).split())

    def title(self, series: Series) -> str:
        """Of the whole figure, also for a slice."""
        system, (task, condition, metric) = series.whole
        name = label((task, condition.removesuffix(f"/{CORRECTED}"), metric))
        return self.shown(f"{system}: " * bool(system) + name + f" ({CORRECTED})" * series.is_corrected)

    @functools.cached_property
    def _clusters(self) -> dict[tuple[str, int, str], dict[str, str]]:
        return {}

    def _series_of(self, system: str) -> Iterator[Series]:
        models = self.systems[system]
        by_run = [_figures(run, model) if model else {} for run, model in zip(self.runs, models, strict=True)]
        every = {name: figure for figures in reversed(by_run) for name, figure in figures.items()}
        scored = {name[0] for name, figure in every.items() if name[1:] == (ALL, "score") and figure.units}
        for name in every:
            figures = [own.get(name) or _never_unsure(name, own) for own in by_run]
            blocks = all(run.blocks(model, name) for run, model in zip(self.runs, models, strict=True) if model)
            series = Series(system, name, figures, blocks and is_headline(name, every, name[0] in scored))
            if not series.measured:
                continue
            if any(one.units for one in series.measured):
                yield series if series.better else replace(series, is_headline=False)
            elif series.better and not series.part:
                yield replace(series, is_headline=False)


def read(names: Sequence[str]) -> History:
    if len(names) < 2:
        raise UserError("A trend needs two runs or more, the oldest first, as in: ragtrust trend results/a results/b.")
    runs = [Folder.named(name) for name in names]
    places = [place(run) for run in runs]
    if twice := next((run for run in runs if places.count(place(run)) > 1), None):
        raise UserError(f"{run_name(twice)} is named twice. Name each run once, the oldest first.")
    return History(runs)


def place(run: Folder) -> tuple[object, str]:
    return run.path.resolve(), run.chosen


def _figures(run: Folder, model: str) -> Figures:
    stored, found = run.figures(model), {}
    # Without this file, the items' values come from the rows, which do not have their clusters.
    clustered = () if (run.path / UNITS).exists() else {name[0] for name, one in stored.items() if _lacks_clusters(one)}
    for (task, condition, metric), figure in stored.items():
        is_corrected = not figure.within[1] and condition.endswith(f"/{CORRECTED}")
        # A corrected figure has the scale and the unscored items of the judge's. One that has none is an alias.
        judged = stored.get((task, condition.rpartition("/")[0], metric)) if is_corrected else figure
        if judged and (is_corrected or task in clustered):
            found[task, condition, metric] = replace(judged, condition=condition, estimate=figure.estimate, units={})
        elif judged:
            found[task, condition, metric] = figure
    return found


def _lacks_clusters(figure: MetricResult) -> bool:
    """Whether a rate has none, though its interval is wider than independent items would give."""
    if figure.clusters or not figure.units or not set(figure.units.values()) <= {0, 1}:
        return False
    own, alone = figure.estimate, stats.rate(list(figure.units.values()))
    return (own.ci_high or 0) - (own.ci_low or 0) > 1.1 * ((alone.ci_high or 0) - (alone.ci_low or 0))


def _never_unsure(name: Name, figures: Figures) -> MetricResult | None:
    """A run has a figure for unsure items only if its judge ever was, so the lack of one means none."""
    task, condition, metric = name
    if not metric.startswith(UNSURE_OF):
        return None
    others = (one for key, one in figures.items() if key[0] == task and condition in (ALL, key[1]))
    if not (fullest := max(others, key=lambda one: len(one.units), default=None)) or not fullest.units:
        return None
    zeros = dict.fromkeys(fullest.units, 0.0)
    return Metric(metric, "", "", better="lower").over(condition, zeros, fullest.n_total, fullest.clusters)
