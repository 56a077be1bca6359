"""Tables that suit any task, and the view of one that names no other."""

from collections.abc import Mapping, Sequence

from ragtrust.costs import cost_metric
from ragtrust.metrics import declared
from ragtrust.report.blocks import DASH, Block, Cell, Table, estimate_cell, figure_cell
from ragtrust.report.differences import LEVEL, is_real
from ragtrust.report.results import Results


def all_figures(results: Results, task: str, headline: bool = False) -> Table:
    models = results.models([task])
    own = (scores for scores in results.scores if scores.task == task and scores.model in models)
    keys = dict.fromkeys((figure.condition, figure.metric) for scores in own for figure in scores.figures)
    if headline:
        own_names = declared(results.tasks[task].metrics)
        keys = {key: None for key in keys if key[1] in own_names or not cost_metric(key[1])}
    rows = [
        [
            Cell(condition),
            Cell(metric),
            *(figure_cell(results, (m, task, condition, metric), False) for m in models),
        ]
        for condition, metric in keys
    ]
    title = f"{task.capitalize()}: every score, with its 95% interval"
    notes = ["Shares run from 0 to 1.", *results.notes([task])]
    return Table(f"{task}_figures", title, ["Condition", "Metric", *models], rows, notes, headline, folded=True)


def paired_tests(results: Results, name: str, title: str, figures: Mapping[str, tuple[str, str]]) -> Table:
    """Between the models, on one condition and metric for each task."""
    rows = [
        [
            Cell(one.task),
            Cell(f"{one.model_a} minus {one.model_b}"),
            estimate_cell(one.difference),
            Cell(str(one.difference.n)),
            Cell(DASH if one.p_adjusted is None else f"{one.p_adjusted:.2g}"),
            Cell("yes" if is_real(one) else "no"),
        ]
        for one in results.comparisons
        if figures.get(one.task) == (one.condition_a, one.metric) and one.model_a != one.model_b
    ]
    columns = ["Task", "Models", "Difference", "Items", "Adjusted p", "Significant"]
    note = (
        "Times 100, with 95% intervals, paired on the items that both have. "
        f"Significant: p is under {LEVEL} after Holm's correction."
    )
    return Table(name, title, columns, rows, [note], folded=True)


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    return [all_figures(results, task, headline=True) for task in tasks]
