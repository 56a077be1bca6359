"""A trend's tables, for people and as CSV."""

import math
from collections.abc import Iterator, Sequence

from ragtrust.records import Estimate, MetricResult
from ragtrust.report.blocks import DASH, Cell, Table, estimate_cell, number
from ragtrust.report.formats import csv_text
from ragtrust.trends.history import History, Series
from ragtrust.trends.moves import Move, Step
from ragtrust.trends.sentences import OTHER_SCORING, moved_slices, tone
from ragtrust.unscored import causes

_MOST_SLICES = 10
_VERDICTS = {
    "unscored": "cannot tell: unscored items",
    "chance": "not significant",
    "untested": "not tested",
    "lacking": "a run lacks it",
    "other scoring": "scored differently",
}
_KEY = ("system", "task", "condition", "metric")


def heading(history: History, series: Series) -> str:
    part = f" in {history.shown(str(series.part))}" if series.part else ""
    return history.title(series) + part + " ↓" * (series.better == "lower")


def wholes(history: History) -> list[Series]:
    """A corrected figure follows the judge's own."""
    found = [one for one in history.series if not one.part]
    keys = [(one.system, one.name[0], one.name[1].partition("/")[0], one.name[2]) for one in found]
    return [one for _, one in sorted(zip(keys, found, strict=True), key=lambda pair: keys.index(pair[0]))]


def over_runs(history: History) -> Table:
    shown = wholes(history)
    rows = [
        [Cell(heading(history, one)), *(_value(history, one, at) for at in range(len(history.runs)))] for one in shown
    ]
    notes = ["Rates times 100, with 95% intervals and the number of scored items. ↓: lower is better."]
    if any(one.is_corrected for one in shown):
        notes.append(
            "A corrected score uses your labels, and is set only against another corrected score. The tests are of "
            "the judge's own scores, so a change in the judge's errors can pass for a change in the system."
        )
    return Table("trend", f"Scores over {len(history.runs)} runs", ["Metric", *history.labels], rows, notes)


def _value(history: History, series: Series, at: int) -> Cell:
    if (figure := series.figures[at]) is None:
        return Cell(DASH)
    cell, mark = estimate_cell(figure.estimate, series.is_percent), (at, series.name[0]) in history.other_scoring
    counted = [cell.detail, f"n={figure.estimate.n}"] * (figure.estimate.value is not None)
    detail = " ".join(filter(None, [*counted, _unscored(figure), OTHER_SCORING * mark]))
    return Cell(cell.text, detail, hint=history.shown(causes(figure.unscored) or figure.estimate.reason))


def changes(history: History, step: Step) -> Table:
    rows = []
    for move in (one for whole in step.moves for one in (whole, *moved_slices(whole)[:_MOST_SLICES])):
        series, unseen = move.series, DASH
        if move.outcome in ("chance", "unscored"):
            unseen = "any" if math.isinf(move.could_miss) else number(move.could_miss, series.is_percent)
        hue = tone(move) if move.outcome == "moved" else "unsure" if move.outcome == "unscored" else ""
        rows.append(
            [
                Cell(heading(history, series)),
                *(_brief(one, series) for one in (move.before, move.after)),
                estimate_cell(move.change, series.is_percent),
                Cell(unseen),
                Cell(history.shown(_verdict(move)), f"p = {move.p:.2g}" if move.outcome == "moved" else "", tone=hue),
            ]
        )
    note = (
        "Could miss: a smaller change than this is found less than four times in five. Each p is corrected for the "
        "other metrics and slices, and the intervals are not. Two runs of an unchanged system on like traffic are "
        "said to differ, in any metric or slice, at most one time in twenty."
    )
    columns = ["Metric", "Before", "After", "Change", "Could miss", "Verdict"]
    return Table("changes", f"{history.labels[-1]} against {history.labels[step.earlier]}", columns, rows, [note])


def _brief(figure: MetricResult | None, series: Series) -> Cell:
    if figure is None:
        return Cell(DASH)
    return Cell(estimate_cell(figure.estimate, series.is_percent).text, _unscored(figure))


def _unscored(figure: MetricResult) -> str:
    return f"({figure.n_unscored} unscored)" * bool(figure.n_unscored)


def _verdict(move: Move) -> str:
    if move.outcome != "moved":
        return _VERDICTS[move.outcome]
    word = {"good": "better", "bad": "worse"}.get(tone(move), "rose" if (move.change.value or 0) > 0 else "fell")
    return word + f", by the mix of {move.mix_column}" * bool(move.mix_column)


def values_csv(history: History) -> str:
    """A row for each run and each figure or slice that it has."""

    def rows() -> Iterator[list[object]]:
        for at, run in enumerate(history.labels):
            for series in history.series:
                if one := series.figures[at]:
                    texts = one.estimate.reason, history.other_scoring.get((at, series.name[0]), "")
                    counts = one.estimate.n, one.n_total, one.n_unscored
                    yield [run, *_key(history, series, at), *_ends(one.estimate), *counts, *map(history.shown, texts)]

    columns = ["run", *_KEY, "value", "ci_low", "ci_high", "n", "n_total", "n_unscored", "reason", "other_scoring"]
    return csv_text(columns, rows())


def changes_csv(history: History, steps: Sequence[Step]) -> str:
    """A row for each comparison and each figure or slice."""

    def row(step: Step, move: Move) -> list[object]:
        runs = history.labels[step.earlier], history.labels[-1]
        values = [_number(one) for one in (move.before, move.after)]
        tested = move.p, move.could_miss if move.sides else None, history.shown(_verdict(move))
        split = (history.shown(move.split.column), move.split.mix, move.split.within.value) if move.split else ("",) * 3
        return [*runs, *_key(history, move.series, -1), *values, *_ends(move.change), *tested, *split]

    columns = ["earlier_run", "run", *_KEY, "before", "after", "change", "ci_low", "ci_high", "p_adjusted"]
    columns += ["could_miss", "verdict", "mix_column", "change_by_mix", "change_within"]
    return csv_text(columns, (row(step, move) for step in steps for move in step.every))


def _key(history: History, series: Series, at: int) -> list[str]:
    return list(map(history.shown, (history.systems[series.system][at] or series.system, *series.name)))


def _number(figure: MetricResult | None) -> float | None:
    return figure.estimate.value if figure else None


def _ends(estimate: Estimate) -> tuple[float | None, ...]:
    return estimate.value, estimate.ci_low, estimate.ci_high
