"""Fitting a table to a narrow page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from ragtrust.report.blocks import DASH, Cell, Table

_NUMBER = re.compile(r"[-+]?\d[\d.,]*(e[-+]?\d+)?%?")


def is_number(cell: Cell) -> bool:
    return cell.figure is not None or cell.text == DASH or bool(_NUMBER.fullmatch(cell.text))


def label_columns(table: Table) -> int:
    """How many columns at the left say what a row is of."""
    width = len(table.columns)
    for holds in (lambda cell: cell.figure is not None, is_number):
        if places := [at for row in table.rows for at, cell in enumerate(row) if holds(cell)]:
            return max(min(places), 1)
    return min(width, 1)


def parts(table: Table, fits: Callable[[Sequence[int]], bool]) -> list[Table]:
    """As few as it takes, of about one size, each with the labels. `fits` is given the places of columns."""
    places = list(range(len(table.columns)))
    labels = places[: label_columns(table)]
    if not fits(places[: len(labels) + 1]):
        labels = labels[:1]
    rest = places[len(labels) :]
    for count in range(1, len(rest) + 1):
        size = -(-len(rest) // count)
        groups = [[*labels, *rest[at : at + size]] for at in range(0, len(rest), size)]
        if size == 1 or all(map(fits, groups)):
            return [table] if len(groups) == 1 else [_of_columns(table, group) for group in groups]
    return [table]


def shared(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """Each column has its least width, and shares what is left by how much more it could use."""
    wants = [max(min(high, room) - low, 0) for low, high in zip(least, most, strict=True)]
    share = min(1.0, max(room - sum(least), 0) / (sum(wants) or 1))
    return [low + share * want for low, want in zip(least, wants, strict=True)]


def _of_columns(table: Table, places: Sequence[int]) -> Table:
    rows = [[row[at] for at in places if at < len(row)] for row in table.rows]
    return replace(table, columns=[table.columns[at] for at in places], rows=rows)
