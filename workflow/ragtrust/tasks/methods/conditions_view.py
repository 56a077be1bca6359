"""Tables and charts with a row for each model and condition."""

from collections.abc import Callable, Mapping, Sequence

from ragtrust.records import Slice, sliced
from ragtrust.report import charts
from ragtrust.report.blocks import Cell, Chart, Statement, Table, Term, figure_cell
from ragtrust.report.notices import WARNING
from ragtrust.report.results import Results
from ragtrust.report.words import listed

Column = str | tuple[str, str, Slice | None]
"""A metric; or a heading, a metric and a slice."""


def variants(results: Results, task: str) -> list[tuple[str, str]]:
    return [
        (model, name) for model in results.models([task]) for name in results.runs[model, task].setup.load().metrics
    ]


def by_condition(
    results: Results,
    task: str,
    name: str,
    title: str,
    columns: Sequence[Column],
    notes: Sequence[str],
    meanings: Mapping[str, str],
    headline: bool = False,
) -> Table:
    """Values within 0 and 1 are shown times 100. `meanings` says what each condition is."""
    shown = [(results.metric(task, one).label, one, None) if isinstance(one, str) else one for one in columns]
    rows = [
        [
            Cell(model),
            Cell(condition),
            *(
                figure_cell(
                    results, (model, task, sliced(condition, part), metric), results.metric(task, metric).bounds[1] == 1
                )
                for _, metric, part in shown
            ),
        ]
        for model, condition in variants(results, task)
    ]
    terms = {one: Term(one, meanings[one]) for _, one in variants(results, task) if one in meanings}
    headings = ["Model", "Condition", *(heading for heading, *_ in shown)]
    return Table(name, title, headings, rows, notes, headline, terms=terms)


def chart(
    results: Results, task: str, name: str, title: str, names: Sequence[str], shown: Callable[[str], str] = str
) -> Chart:
    models, metrics, rows = (
        results.models([task]),
        [results.metric(task, one) for one in names],
        variants(results, task),
    )
    panels = {
        metric.label: {
            f"{model}: " * (len(models) > 1) + shown(row): results.estimate(model, task, row, metric.name)
            for model, row in rows
        }
        for metric in metrics
    }
    bounds = {metric.label: metric.bounds for metric in metrics} if any(one.bounds[1] != 1 for one in metrics) else None
    about = f"{task}, {len(results.samples[task].items)} items" + (f", {models[0]}" if len(models) == 1 else "")
    drawing = charts.intervals(panels, "Mean" if bounds else "Per cent", bounds)
    return Chart(name, title, drawing, caption=f"Measured on {about}. {charts.INTERVALS}")


def fallback_warnings(results: Results, task: str) -> list[Statement]:
    plain = ((model, results.estimate(model, task, name, "plain_verdicts")) for model, name in variants(results, task))
    models = listed(model for model, found in plain if found and found.value)
    lead = (
        f"{WARNING}{models}, {task}: some or all replies came without usable token probabilities. Those sentences were "
        "kept or dropped on the plain yes or no, and the threshold had no effect (plain_verdicts in metrics.csv)."
    )
    return [Statement("warning", lead)] if models else []
