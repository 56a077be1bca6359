"""A table as Markdown, LaTeX, CSV and terminal text. Users' and models' text stays text in each."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from ragtrust.report.blocks import Cell, Table
from ragtrust.report.latex import latex, latex_figure
from ragtrust.report.layout import label_columns, parts, shared
from ragtrust.report.terms import key, marked
from ragtrust.storage import valid_unicode

__all__ = [
    "csv_text",
    "grids",
    "latex",
    "latex_figure",
    "markdown",
    "markdown_paragraph",
    "printable",
    "table_csv",
    "terminal",
    "wrapped",
]

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"[\t\r]|[\s\x00\ufeff]*[-=+@－＝＋＠]")
_UNBROKEN = re.compile(r"\[[-\d., ]{1,24}\]|\S{1,20}")
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?%?(?: \[[-+\d., ]+\])?(?: n=\d+)?(?: \(\d+ unscored\))?")


def _whole(cell: Cell) -> str:
    return f"{cell.text} {cell.detail}".strip()


def _markdown_text(text: str) -> str:
    marks = r"[\\`*|<>&$~]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])"
    return re.sub(marks, r"\\\g<0>", " ".join(_CONTROLS.sub(" ", valid_unicode(text)).split()))


def markdown_paragraph(text: str) -> str:
    """At the start of a line, these would open a heading, a list or a rule."""
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+#]))", r"\1\\", _markdown_text(text))


def markdown(table: Table) -> str:
    lines = [[_markdown_text(marked(table, column)) for column in table.columns], ["---"] * len(table.columns)]
    lines += [[_markdown_text(f"{marked(table, cell.text)} {cell.detail}") for cell in row] for row in table.rows]
    rows = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    notes = filter(None, [" ".join(key(table)), *table.notes, *table.advice])
    return "\n\n".join([f"**{_markdown_text(table.title)}**", rows, *map(markdown_paragraph, notes)]) + "\n"


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def inert(value: object) -> object:
        # A spreadsheet would run these as formulas.
        risky = isinstance(value, str) and _FORMULA.match(value)
        return f"'{value}" if risky and not _NUMBER.fullmatch(str(value)) else value

    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in [header, *rows])
    return valid_unicode(text.getvalue())


def table_csv(table: Table) -> str:
    whole = table.as_csv or table
    return csv_text(whole.columns, ([_whole(cell) for cell in row] for row in whole.rows))


def printable(text: str) -> str:
    """Without what a terminal would take for a command."""
    return _CONTROLS.sub(" ", valid_unicode(text).replace("\t", " "))


def grids(table: Table, width: int) -> list[list[str]]:
    """The lines of each group of columns that fits the width. Words may wrap, and figures may not."""
    least = _widths(table, _UNBROKEN.findall)
    return [_grid(part, width) for part in parts(table, lambda own: sum(least[at] + 2 for at in own) <= width + 2)]


def _widths(table: Table, pieces: Callable[[str], list[str]]) -> list[int]:
    from rich.cells import cell_len

    texts = [[column] for column in table.columns]
    for row in table.rows:
        for own, cell in zip(texts, row, strict=False):
            own += [cell.text, cell.detail]
    return [max([1, *(cell_len(piece) for text in own for piece in pieces(printable(text)))]) for own in texts]


def _grid(table: Table, width: int) -> list[str]:
    from rich import box, console, text
    from rich import table as rich_table

    labels, room = label_columns(table), width - 2 * (len(table.columns) - 1)
    widths = shared(_widths(table, _UNBROKEN.findall), _widths(table, str.splitlines), room)
    drawn = rich_table.Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    for at, (column, own) in enumerate(zip(table.columns, widths, strict=True)):
        side: Literal["left", "right"] = "left" if at < labels else "right"
        # The box puts one space between columns. The second goes on the side that the text leaves free.
        gap = at + 1 < len(widths) if at < labels else at > labels
        drawn.add_column(text.Text(printable(column)), justify=side, overflow="fold", width=int(own) + gap)
    for row in table.rows:
        drawn.add_row(*(text.Text(printable(f"{cell.text}\n{cell.detail}".strip())) for cell in row))
    screen = io.StringIO()
    console.Console(file=screen, width=width, color_system=None).print(drawn)
    return [line.rstrip() for line in screen.getvalue().splitlines()]


def wrapped(text: str, width: int = 120) -> str:
    return textwrap.fill(printable(text), width, break_on_hyphens=False)


def terminal(table: Table, width: int = 120) -> str:
    notes = (wrapped(note, width) for note in [*table.notes, *table.advice] if note)
    lines = (line for grid in grids(table, width) for line in (*grid, ""))
    return "\n".join([printable(table.title), "", *lines, *notes]) + "\n"
