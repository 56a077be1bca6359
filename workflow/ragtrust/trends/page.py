"""A trend's chart, and the page that needs no other file."""

import base64
from collections.abc import Sequence

import jinja2

from ragtrust.report import charts
from ragtrust.report.blocks import Chart, Statement, Table
from ragtrust.trends.history import History, Series
from ragtrust.trends.moves import Step
from ragtrust.trends.sentences import moved_slices
from ragtrust.trends.tables import heading, wholes

_MOST_PANELS, _MOST_SLICES = 9, 3


def chart(history: History, steps: Sequence[Step]) -> Chart:
    """A panel a figure, with the slices of it that moved. The figures that moved come first."""
    moves = [move for step in steps for move in step.moves]
    found = {move.series for move in moves if move.outcome == "moved" or move.split or moved_slices(move)}

    def rank(series: Series) -> tuple[bool, ...]:
        is_flat = len({one.estimate.value for one in series.measured}) == 1
        return series not in found, series.measured[-1] is not series.figures[-1], is_flat, not series.is_headline

    def panel(whole: Series) -> charts.Panel:
        slices = dict.fromkeys(one.series for move in moves if move.series is whole for one in moved_slices(move))
        lines = [
            (history.shown(str(series.part or "all")), [one.estimate if one else None for one in series.figures])
            for series in (whole, *list(slices)[:_MOST_SLICES])
        ]
        apart = {at for at, task in history.other_scoring if task == whole.name[0]}
        return charts.Panel(heading(history, whole), lines, 100 if whole.is_percent else 1, apart)

    every = sorted(wholes(history), key=rank)
    note = "Rates times 100, with 95% intervals. ↓: lower is better."
    note += f" {_MOST_PANELS} of {len(every)} metrics." * (len(every) > _MOST_PANELS)
    note += " Grey: scored differently." * bool(history.other_scoring)
    drawing = charts.over_runs(history.labels, list(map(panel, every[:_MOST_PANELS])))
    return Chart("trend", "Scores over the runs", drawing, caption=note)


def page(
    values: Table, compared: Sequence[tuple[Table, Sequence[Statement]]], cautions: Sequence[str], drawn: Chart
) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ragtrust.report"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    image = base64.b64encode(drawn.png).decode()
    return templates.get_template("trend.html").render(
        values=values, compared=compared, cautions=cautions, chart=drawn, image=image
    )
