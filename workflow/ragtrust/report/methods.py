"""A sweep of methods: their scores with tests against plain RAG, what each costs, and a chart of the two."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean

from ragtrust.config.schema import PLAIN
from ragtrust.costs import CALLS, FELL_BACK, SEARCHES, TOKENS, money
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Estimate
from ragtrust.report.blocks import (
    DASH,
    Block,
    Cell,
    Chart,
    Statement,
    Table,
    Term,
    estimate_cell,
    figure_cell,
    number,
)
from ragtrust.report.cost_chart import against_cost
from ragtrust.report.differences import LEVEL, is_real
from ragtrust.report.results import Results
from ragtrust.report.twins import HIGHER, LOWER, Twins
from ragtrust.report.words import listed
from ragtrust.runs import Run

METHOD = "method"
Column = tuple[str, str, str]
"""A task, a condition and a metric."""
_SCORE = (ALL, "score")
_SCALE = "Times 100, with 95% intervals."
_MARKS = (
    f"{HIGHER} and {LOWER}: significantly higher and lower than {PLAIN} (paired, p under {LEVEL} after Holm's "
    "correction over all the methods and tasks of a metric)."
)
_UNTESTED = f"No difference is marked, since {PLAIN} is not among the methods."
_MOST_NAMED = 4


def sections(results: Results, headline: Mapping[str, tuple[str, str]]) -> list[Block]:
    """`headline` has the main condition and metric of each task that the sweep reaches."""
    variants = _Variants(results, list(headline))
    # An attack's success alone would reward a method that refuses everything.
    main = {
        task: _SCORE if results.figure(variants.of(task)[0], task, *_SCORE) else own for task, own in headline.items()
    }
    columns = {
        _title(results, column): column
        for task in headline
        for column in dict.fromkeys([(task, *main[task]), (task, *headline[task])])
    }
    twins = Twins(results, headline, METHOD, PLAIN)
    trust = {title: column for title, column in columns.items() if column[1:] == main[column[0]]}
    blocks: list[Block] = [_scores(results, variants, columns, twins), _costs(results, variants)]
    blocks.append(_chart(results, variants, trust))
    if not twins.twins:
        return blocks
    differences = _differences(variants, columns, twins)
    differences = replace(differences, notes=[*differences.notes, *results.notes(variants.tasks)])
    return [_verdict(variants, columns, twins, results), *blocks, differences]


class _Variants:
    """The rows of the tables. A label that all of them share is left out."""

    def __init__(self, results: Results, tasks: Sequence[str]) -> None:
        self._results, self.tasks = results, tasks
        self.runs = {run.subject: run for run in results.runs.values() if run.task in tasks and METHOD in run.swept}
        self._has_models = len({run.base for run in self.runs.values()}) > 1
        self._keys = list(dict.fromkeys([METHOD, *(key for run in self.runs.values() for key in run.swept)]))
        self.headings = [*["Model"] * self._has_models, "Method", *self._keys[1:]]
        self.title = "" if self._has_models else f" on {next(iter(self.runs.values())).base}"

    def of(self, task: str) -> list[str]:
        return [subject for subject in self.runs if (subject, task) in self._results.runs]

    def labels(self, run: Run) -> list[Cell]:
        return [*[Cell(run.base)] * self._has_models, *(Cell(run.swept.get(key, "")) for key in self._keys)]

    def name(self, subject: str) -> str:
        run = self.runs[subject]
        others = (f"{key}={value[:24]}" for key, value in run.swept.items() if key != METHOD)
        return ", ".join([*[run.base] * self._has_models, run.swept[METHOD], *others])


def _title(results: Results, column: Column) -> str:
    task, _, metric = column
    return task.capitalize() + f": {results.metric(task, metric).label.lower()}" * (column[1:] != _SCORE)


def _scores(results: Results, variants: _Variants, columns: Mapping[str, Column], twins: Twins) -> Table:
    rows = [
        [*variants.labels(run), *(twins.cell((subject, *column)) for column in columns.values())]
        for subject, run in variants.runs.items()
    ]
    for baseline in results.models(variants.tasks, baselines=True):
        labels = [Cell(baseline), *[Cell("")] * (len(variants.headings) - 1)]
        rows.append([*labels, *(figure_cell(results, (baseline, *column)) for column in columns.values())])
    metrics = {title: results.metric(task, name) for title, (task, _, name) in columns.items()}
    terms = {title: Term(title, metric.meaning, metric.better) for title, metric in metrics.items()}
    sizes = ", ".join(f"{task} {len(results.samples[task].items)}" for task in variants.tasks)
    notes = [_SCALE, _MARKS if twins.twins else _UNTESTED, f"Items: {sizes}."]
    title, headings = f"Methods{variants.title}", [*variants.headings, *columns]
    return Table("methods", title, headings, rows, [*notes, *results.notes(variants.tasks)], True, terms=terms)


def _verdict(variants: _Variants, columns: Mapping[str, Column], twins: Twins, results: Results) -> Statement:
    """Which methods differ from plain RAG, and on what."""
    found = defaultdict[tuple[str, str], list[str]](list)
    for subject, (title, column) in product(variants.runs, columns.items()):
        if (pair := twins.test((subject, *column))) and is_real(pair):
            is_better = ((pair.difference.value or 0) > 0) == (results.metric(column[0], column[2]).better != "lower")
            found[variants.name(subject), "better" if is_better else "worse"].append(title.lower())
    said = [f"{name} is significantly {way} on {listed(titles)}" for (name, way), titles in found.items()]
    lead = f"Against plain RAG, {'; '.join(said[:_MOST_NAMED]) or 'no method differs significantly'}."
    rest = "The table has more differences." if said[_MOST_NAMED:] else "" if said else "More items may show one."
    return Statement("verdict", lead, rest, "" if said else "unsure", table="methods")


def _costs(results: Results, variants: _Variants) -> Table:
    currencies = dict.fromkeys(
        run.model.price.currency for run in variants.runs.values() if run.model and run.model.price
    )
    metrics = [CALLS, SEARCHES, TOKENS, *map(money, currencies), FELL_BACK]

    def cell(subject: str, metric: Metric) -> Cell:
        found = [one for task in variants.tasks if (one := results.figure(subject, task, ALL, metric.name))]
        values = [one.estimate.value for one in found if one.estimate.value is not None]
        if not found or len(values) < len(found):
            return Cell(DASH, hint=next((one.estimate.reason for one in found if one.estimate.reason), ""))
        mean, lacking = fmean(values), sum(one.n_unscored for one in found)
        text = f"{number(mean)}%" if metric is FELL_BACK else estimate_cell(Estimate(mean), is_count=True).text
        return Cell(text, f"({lacking} unscored)" * bool(lacking))

    rows = [[*variants.labels(run), *(cell(subject, one) for one in metrics)] for subject, run in variants.runs.items()]
    note = "Means over the tasks; metrics.csv has each task's. The work of judges and rerankers is not in them."
    terms = {one.label: Term(one.label, one.meaning) for one in metrics}
    title = f"What a query costs{variants.title}"
    return Table("method_costs", title, [*variants.headings, *terms], rows, [note], terms=terms)


def _differences(variants: _Variants, columns: Mapping[str, Column], twins: Twins) -> Table:
    rows = [
        [
            *variants.labels(run),
            Cell(title),
            estimate_cell(pair.difference),
            Cell(str(pair.difference.n)),
            Cell(f"{pair.p_adjusted:.2g}"),
            Cell("yes" if is_real(pair) else "no"),
        ]
        for subject, run in variants.runs.items()
        for title, column in columns.items()
        if (pair := twins.test((subject, *column)))
    ]
    headings = [*variants.headings, "Task", "Difference", "Items", "Adjusted p", "Significant"]
    note = f"{_SCALE} Paired on the items that both have. The intervals are not adjusted."
    return Table("method_differences", f"Each method minus {PLAIN}", headings, rows, [note], folded=True)


def _chart(results: Results, variants: _Variants, columns: Mapping[str, Column]) -> Chart:
    """Against tokens, or against calls where a model gave no counts."""
    tokens = (results.estimate(one, task, ALL, TOKENS.name) for task in variants.tasks for one in variants.of(task))
    cost = TOKENS if all(one and one.value is not None for one in tokens) else CALLS
    panels = {}
    for title, (task, *key) in columns.items():
        arrow = " (lower is better)" * (results.metric(task, key[1]).better == "lower")
        panels[title + arrow] = {
            variants.name(one): (results.estimate(one, task, ALL, cost.name), results.estimate(one, task, *key))
            for one in variants.of(task)
        }
    title = f"Trust against cost{variants.title}, times 100, with 95% intervals"
    return Chart("trust_against_cost", title, against_cost(panels, f"{cost.label} per query", "Score"))
