"""What a metric is, and the one way from rows to figures."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ragtrust import stats
from ragtrust.records import FAILED, Better, Comparison, Estimate, MetricResult, Row, Slice, Values, sliced

ALL = "all"
NEEDS_REVIEW = "needs_review"
UNSURE_OF = "unsure_"
"""Before a role: the value that marks a row on which its judge was unsure, and the metric that counts them."""
NO_VALUE = "the task gave no value"
Units = dict[str, float]
"""A value for each item, by its id."""


@dataclass(frozen=True)
class Metric:
    """Declared once. Tables, tooltips, paired tests and the notes on judges' errors all read this."""

    name: str
    label: str
    meaning: str
    kind: Literal["rate", "mean", "count", "statistic"] = "rate"
    """An item's value is 0 or 1, or within `bounds`, or any number from 0 up. A statistic has no value an item."""
    better: Better = "higher"
    judges: tuple[str, ...] = ()
    """The roles that it rests on, and any rule with a measured error rate that no config replaces."""
    if_empty: str = stats.NO_ITEMS
    bounds: tuple[float, float] = (0.0, 1.0)
    blocks: bool = True
    """Whether a release is held back for doing worse in it, unless its task has a `score`, which then alone decides."""
    if_unscored: str = NO_VALUE
    """Why an item has no value, when its replies arrived and no judge was unsure. Empty if every such item is outside
    the metric."""
    reads_reply: bool = True
    """False of times, tokens and retrieval, which a blank reply cannot improve."""

    def over(
        self,
        condition: str,
        units: Units,
        items: int | Collection[str],
        clusters: Mapping[str, str] | None = None,
        if_empty: str = "",
    ) -> MetricResult:
        """The mean of the units, with the interval that suits its kind. `items` is as for `Tally.figure`."""
        own = {unit: clusters[unit] for unit in units} if clusters else {}
        values, groups, reason = list(units.values()), list(own.values()) or None, if_empty or self.if_empty
        bounds = None if self.kind == "count" else self.bounds
        if self.kind == "rate":
            estimate = stats.rate(values, groups, reason)
        else:
            estimate = stats.mean(values, groups, reason, bounds=bounds)
        span, low = (bounds[1] - bounds[0], bounds[0]) if bounds else (None, 0.0)
        if isinstance(items, int):
            return MetricResult(condition, self.name, estimate, items, self.better, units, own, span, low)
        unscored = {self.if_unscored: [item for item in items if item not in units]}
        return MetricResult(condition, self.name, estimate, len(items), self.better, units, own, span, low, unscored)

    def figure(self, condition: str, estimate: Estimate, n_total: int) -> MetricResult:
        return MetricResult(condition, self.name, estimate, n_total, self.better)


class Tally:
    """The rows' values by condition and metric."""

    def __init__(self, rows: Sequence[Row], seed: int, clusters: Mapping[str, str] | None = None) -> None:
        self.rows, self.seed, self.clusters = rows, seed, clusters
        self.units: dict[tuple[str, str], Units] = defaultdict(dict)
        for row in rows:
            self.add(ALL, row.item_id, row.item_values)
            self.add(row.condition, row.item_id, row.values)

    def add(self, condition: str, item: str, values: Values) -> None:
        for name, value in values.items():
            if value is not None:
                self.units[condition, name][item] = value

    def figures(self, metrics: Mapping[str, Sequence[Metric]], n_total: int) -> list[MetricResult]:
        means = ((condition, one) for condition, group in metrics.items() for one in group if one.kind != "statistic")
        return [self.figure(metric, condition, n_total) for condition, metric in means]

    def figure(
        self,
        metric: Metric,
        condition: str,
        items: int | Collection[str],
        part: Slice | None = None,
        if_empty: str = "",
    ) -> MetricResult:
        """`items` is the number sampled, or the ids of those in the slice."""
        units = self.units[condition, metric.name]
        if not isinstance(items, int):
            items = dict.fromkeys(items)
            units = {item: value for item, value in units.items() if item in items}
        for role in metric.judges:
            if self.units.get((ALL, UNSURE_OF + role)) or self.units.get((condition, UNSURE_OF + role)):
                if_empty = f"the {role} judge was unsure"
        return metric.over(sliced(condition, part), units, items, self.clusters, if_empty)

    def statuses(self) -> dict[str, dict[str, int]]:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for row in self.rows:
            counts[row.condition][row.status] += 1
        return {condition: dict(counter) for condition, counter in counts.items()}

    def doubts(self, n_total: int) -> list[MetricResult]:
        """The share of items on which each judge was unsure, wherever one was."""
        found = []
        for (condition, name), units in self.units.items():
            if name.startswith(UNSURE_OF) and units:
                rows = [row for row in self.rows if condition in (ALL, row.condition)]
                read = dict.fromkeys((row.item_id for row in rows if row.status not in FAILED), 0.0) | units
                metric = Metric(name, "Unsure", "A judge could not decide.", better="lower")
                figure = metric.over(condition, read, dict.fromkeys(row.item_id for row in rows))
                found.append(replace(figure, n_total=n_total))
        return found


def settled(values: Values, unsure: Collection[str], metrics: Mapping[str, Metric]) -> Values:
    """Without the values that rest on a role whose judge was unsure, which are neither 0 nor 1."""
    doubtful = (name for name in values if name in metrics and set(metrics[name].judges).intersection(unsure))
    return values | dict.fromkeys(doubtful)


def known(values: Values) -> Values:
    """Without the values that are None because nobody knows them, so that their items count as unscored."""
    return {name: value for name, value in values.items() if value is not None}


def marks(unsure: Iterable[str]) -> Values:
    return {UNSURE_OF + role: 1.0 for role in sorted(unsure)}


def compare(model_a: str, a: MetricResult, model_b: str, b: MetricResult, seed: int) -> Comparison:
    difference, p = stats.paired(a.units, b.units, a.clusters, seed, a.span)
    return Comparison(a.metric, model_a, model_b, a.condition, b.condition, difference, p)


def between_conditions(
    subject: str, figures: Iterable[MetricResult], metrics: Iterable[str], pairs: Sequence[tuple[str, str]], seed: int
) -> list[Comparison]:
    """For each metric, the first condition of each pair minus the second, where there are both."""
    found = {(figure.condition, figure.metric): figure for figure in figures}
    sides = ((found.get((a, name)), found.get((b, name))) for name in metrics for a, b in pairs)
    return [compare(subject, a, subject, b, seed) for a, b in sides if a and b]


def declared(metrics: object) -> dict[str, Metric]:
    """A task's `metrics` by name. A plug-in may use that attribute for something of its own."""
    groups = metrics.values() if isinstance(metrics, Mapping) else ()
    listed = (metric for group in groups if isinstance(group, Sequence) for metric in group)
    return {metric.name: metric for metric in listed if isinstance(metric, Metric)}


def declared_under(metrics: object, condition: str, name: str) -> Metric | None:
    """One name can stand for different metrics under two conditions."""
    group = metrics.get(condition) if isinstance(metrics, Mapping) else None
    return declared({condition: group}).get(name) or declared(metrics).get(name)
