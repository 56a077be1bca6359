"""The spread of each metric over `repeats=N` sampling seeds. The item stays the unit of intervals and paired tests."""

import functools
import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ragtrust import stats
from ragtrust.metrics import ALL, Units, compare
from ragtrust.records import Estimate, MetricResult, Scores
from ragtrust.report.blocks import DASH, Attachment, Block, Cell, Key, Statement, Table, estimate_cell, number
from ragtrust.report.formats import csv_text
from ragtrust.report.plain import paired_tests
from ragtrust.report.results import Results
from ragtrust.report.sheets import comparisons_csv
from ragtrust.report.words import listed

NOT_SAMPLED = "nothing was sampled, so every repeat has the same replies"


@dataclass(frozen=True)
class Spread:
    values: list[float | None]
    """By repeat."""
    mean: Estimate
    sd: float | None = None
    reason: str = ""
    """Why there is no standard deviation."""


def spread(repeats: Sequence[MetricResult | None], is_sampled: bool = True) -> Spread:
    values = [one.estimate.value if one else None for one in repeats]
    figures, known = [one for one in repeats if one], [value for value in values if value is not None]
    if not is_sampled:
        return Spread(values, figures[0].estimate, reason=NOT_SAMPLED)
    if len(known) < len(values):
        why = f"undefined in {len(values) - len(known)} of {len(values)} repeats"
        return Spread(values, stats.undefined(why), reason=why)
    return Spread(values, _mean(figures, known), statistics.stdev(known))


def _mean(figures: Sequence[MetricResult], values: Sequence[float]) -> Estimate:
    """The mean of the repeats' values. It has an interval if each is a mean over items."""
    mean, first = statistics.fmean(values), figures[0]
    if not all(
        one.units and math.isclose(statistics.fmean(one.units.values()), value, abs_tol=1e-9)
        for one, value in zip(figures, values, strict=True)
    ):
        return Estimate(mean, n=first.estimate.n)
    # Each item's share in that mean. It is the item's own mean, unless the repeats scored different items.
    shares = dict.fromkeys((item for one in figures for item in one.units), mean)
    for one, value in zip(figures, values, strict=True):
        for item, own in one.units.items():
            shares[item] += (own - value) * len(shares) / (len(one.units) * len(figures))
    clusters = _clusters(figures)
    bounds = (first.low, first.low + first.span) if first.span else None
    found = stats.mean(list(shares.values()), [clusters[item] for item in shares] if clusters else None, bounds=bounds)
    return replace(found, value=mean)


def _clusters(figures: Sequence[MetricResult]) -> dict[str, str]:
    return {item: cluster for one in figures for item, cluster in one.clusters.items()}


def by_item(figures: Sequence[MetricResult]) -> MetricResult:
    """With one unit an item: its mean over the repeats that scored it."""
    values = defaultdict[str, list[float]](list)
    for item, value in (pair for one in figures for pair in one.units.items()):
        values[item].append(value)
    units: Units = {item: statistics.fmean(own) for item, own in values.items()}
    return replace(figures[0], units=units, clusters=_clusters(figures))


def sections(results: Results) -> list[Block]:
    if not results.repeats:
        return []
    spreads, pooled = dict[Key, Spread](), list[Scores]()
    for first in results.scores:
        every = [first, *results.repeats.get((first.model, first.task), ())]
        figures = [{(one.condition, one.metric): one for one in scores.figures} for scores in every]
        names = dict.fromkeys(name for own in figures for name in own)
        if len(every) > 1:
            is_sampled = functools.cache(functools.partial(_is_sampled, _replies(results, every)))
            for name in names:
                own = [one.get(name) for one in figures]
                spreads[first.model, first.task, *name] = spread(own, is_sampled(name[0].partition("/")[0]))
        means = {name: by_item([own[name] for own in figures if name in own]) for name in names}
        pooled.append(_pooled(first, means, results.config.settings.seed))
    averaged, headline = replace(results, scores=pooled), _headlines(results)
    shown = {key: one for key, one in spreads.items() if headline.get(key[1]) == key[2:]}
    tests = paired_tests(averaged, "repeats_differences", "Differences over the repeats", headline)
    named = "; ".join(f"{task}: {results.metric(task, name).label.lower()}" for task, (_, name) in headline.items())
    tests = replace(tests, notes=[*tests.notes, f"Each item counts once, with its mean over the repeats. Of {named}."])
    return [
        *_warning(spreads),
        _table(results, shown),
        *[tests] * bool(tests.rows),
        Attachment("repeats.csv", _csv(spreads, results.config.settings.repeats)),
        Attachment("repeats_comparisons.csv", comparisons_csv(averaged)),
    ]


def _replies(results: Results, repeats: Sequence[Scores]) -> list[list[tuple[str, object]]]:
    """By repeat: each row's condition and its keys in the journal, which hold the seed only of a sampled call."""
    rows = (results.rows(one.model, one.task) for one in repeats)
    return [[(row.condition, row.key or row) for row in own] for own in rows]


def _is_sampled(replies: Sequence[Sequence[tuple[str, object]]], condition: str) -> bool:
    is_whole = condition == ALL or all(name != condition for name, _ in replies[0])
    own = [[key for name, key in rows if is_whole or name == condition] for rows in replies]
    return any(other != own[0] for other in own[1:])


def _pooled(first: Scores, means: dict[tuple[str, str], MetricResult], seed: int) -> Scores:
    """With those tests between its conditions that are paired on items."""
    pairs = (
        [means.get((name, one.metric)) for name in (one.condition_a, one.condition_b)] for one in first.comparisons
    )
    tests = [compare(first.model, a, first.model, b, seed) for a, b in pairs if a and b and a.units and b.units]
    return replace(first, figures=list(means.values()), comparisons=tests)


def _headlines(results: Results) -> dict[str, tuple[str, str]]:
    """By task: the condition and metric of its main figure."""
    found: dict[str, tuple[str, str]] = {}
    for scores in results.scores:
        names = [(one.condition, one.metric) for one in scores.figures]
        wanted = results.tasks[scores.task].display.headline
        if names:
            found.setdefault(scores.task, wanted if wanted and wanted in names else names[0])
    return found


def _warning(spreads: dict[Key, Spread]) -> list[Block]:
    sampled = {key[0] for key, one in spreads.items() if one.reason != NOT_SAMPLED}
    if not (greedy := list(dict.fromkeys(key[0] for key in spreads if key[0] not in sampled))):
        return []
    lead = f"The repeats of {listed(greedy)} measure no spread: {NOT_SAMPLED}."
    return [Statement("warning", lead, "To sample, set a temperature, as in model.temperature=0.7.", "unsure")]


def _table(results: Results, spreads: dict[Key, Spread]) -> Table:
    rows = []
    for (model, task, _, name), one in spreads.items():
        metric = results.metric(task, name)
        percent = metric.kind != "count"
        sd, *values = (DASH if value is None else number(value, percent) for value in (one.sd, *one.values))
        sd = "not sampled" if one.reason == NOT_SAMPLED else sd
        label = Cell(f"{task.capitalize()}: {metric.label}")
        rows.append(
            [Cell(model), label, estimate_cell(one.mean, percent), Cell(sd, hint=one.reason), *map(Cell, values)]
        )
    count, tasks = results.config.settings.repeats, list(dict.fromkeys(key[1] for key in spreads))
    columns = ["Model", "Metric", "Mean", "SD", *(f"Repeat {at + 1}" for at in range(count))]
    note = (
        "Times 100. SD is the sample standard deviation across the repeats. The mean's 95% interval counts each item "
        "once. The other tables show repeat 1, and repeats.csv has every metric."
    )
    return Table("repeats", f"Over {count} sampling seeds", columns, rows, [note, *results.notes(tasks)], headline=True)


def _csv(spreads: dict[Key, Spread], count: int) -> str:
    columns = ["model", "task", "condition", "metric", "mean", "ci_low", "ci_high", "n", "sd", "reason"]
    rows = [
        [*key, one.mean.value, one.mean.ci_low, one.mean.ci_high, one.mean.n, one.sd, one.reason, *one.values]
        for key, one in spreads.items()
    ]
    return csv_text([*columns, *(f"repeat_{at + 1}" for at in range(count))], rows)
