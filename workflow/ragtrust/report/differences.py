"""Which differences between a table's figures are real, in words."""

from collections.abc import Mapping

from ragtrust.metrics import ALL
from ragtrust.records import Comparison
from ragtrust.report.blocks import Cell, Key, Statement, Table, measured, metric_of, number
from ragtrust.report.layout import label_columns
from ragtrust.report.results import Results
from ragtrust.report.words import heading

LEVEL = 0.05


def sides(pair: Comparison) -> tuple[Key, Key]:
    return (
        (pair.model_a, pair.task, pair.condition_a, pair.metric),
        (pair.model_b, pair.task, pair.condition_b, pair.metric),
    )


def is_real(pair: Comparison | None) -> bool:
    return pair is not None and pair.p_adjusted is not None and pair.p_adjusted < LEVEL


def differences(results: Results, table: Table) -> list[Statement]:
    """One for each tested pair of figures that the table shows: between models first, and then the surest."""
    cells, conditions = dict(table.figures), _conditions(table)
    tested = (pair for pair in results.comparisons if pair.p_adjusted is not None and pair.difference.value is not None)
    shown = [pair for pair in tested if all(key in cells for key in sides(pair))]
    shown.sort(key=lambda pair: (pair.model_a == pair.model_b, pair.p_adjusted, -abs(pair.difference.value or 0)))
    return [_in_words(results, pair, cells, conditions) for pair in shown]


def _conditions(table: Table) -> dict[str, str]:
    """What the table calls each condition: the heading of its own column, or the label of its own row."""
    by_row = [{cell.figure[2] for cell in row if cell.figure} for row in table.rows]
    if any(len(own) > 1 for own in by_row):
        named = {
            (cell.figure[2], column)
            for row in table.rows
            for cell, column in zip(row, table.columns, strict=False)
            if cell.figure
        }
    else:
        at = label_columns(table) - 1
        named = {(name, row[at].text) for row, own in zip(table.rows, by_row, strict=True) for name in own}
    conditions, texts = [name for name, _ in named], [text for _, text in named]
    return dict(named) if len(set(conditions)) == len(set(texts)) == len(named) > 1 else {}


def _in_points(results: Results, key: Key, cell: Cell) -> bool:
    return (found := measured(results, key)) is not None and cell.text == number(found[1])


def _in_words(results: Results, pair: Comparison, cells: Mapping[Key, Cell], named: Mapping[str, str]) -> Statement:
    keys, found = sides(pair), pair.difference
    figure, metric = results.figure(*keys[0]), metric_of(results, keys[0])
    assert figure is not None and found.value is not None
    plain = results.tasks[pair.task].display.plain_conditions
    conditions = [plain.get(key[2]) or named.get(key[2], key[2]) for key in keys]
    if pair.model_a == pair.model_b:
        names, shared = conditions, pair.model_a
    else:
        names, shared = [pair.model_a, pair.model_b], "" if pair.condition_a == ALL else conditions[0]
    sign, points = -1 if found.value < 0 else 1, all(_in_points(results, key, cells[key]) for key in keys)
    first, second = names[:: -sign if figure.better == "lower" else sign]
    ends = sorted(sign * end for end in (found.ci_low, found.ci_high) if end is not None)
    size = number(abs(found.value), points) + " points" * points
    if is_real(pair):
        said = f"{first} is {'better' if figure.better else 'higher'} than {second} by {size}"
    else:
        said = f"{first} and {second} are {size} apart"
    label = "" if metric.name == "score" or plain else metric.label
    lead = f"{', '.join(filter(None, [heading(pair.task), label, shared]))}: {said}."
    interval = f"95% interval {' to '.join(number(end, points) for end in ends)}; " if ends else ""
    evidence = f"{interval}n = {found.n:,}; adjusted p = {pair.p_adjusted:.2g}."
    if plain:
        lead, evidence = f"{lead} Measured: {metric.meaning}", f"{metric.label}: {evidence}"
    elif label and metric.meaning:
        evidence = f"{metric.label}: {metric.meaning} {evidence}"
    return Statement("difference" if is_real(pair) else "chance", lead, evidence, figures=keys)
