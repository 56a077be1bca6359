"""A table as Markdown, LaTeX, CSV and terminal text. Users' and models' text stays text in each."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ragtrust.report.blocks import Cell, Table
from ragtrust.report.latex import latex
from ragtrust.storage import valid_unicode

__all__ = ["csv_text", "latex", "markdown", "markdown_paragraph", "table_csv", "terminal"]

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"[\t\r]|[\s\x00\ufeff]*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?%?(?: \[[-+\d., ]+\])?(?: n=\d+)?")


def _whole(cell: Cell) -> str:
    return f"{cell.text} {cell.detail}".strip()


def _markdown_text(text: str) -> str:
    marks = r"[\\`*|<>&$~]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])"
    return re.sub(marks, r"\\\g<0>", " ".join(_CONTROLS.sub(" ", valid_unicode(text)).split()))


def markdown_paragraph(text: str) -> str:
    """At the start of a line, these would open a heading, a list or a rule."""
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+#]))", r"\1\\", _markdown_text(text))


def markdown(table: Table) -> str:
    """Markdown has no shading, so the darkest cells are bold."""

    def shown(cell: Cell) -> str:
        text = _markdown_text(cell.text)
        return f"{f'**{text}**' if cell.shade == 1 else text} {_markdown_text(cell.detail)}".strip()

    lines = [list(map(_markdown_text, table.columns)), ["---"] * len(table.columns)]
    lines += [list(map(shown, row)) for row in table.rows]
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return "\n\n".join([f"**{_markdown_text(table.title)}**", grid, *map(markdown_paragraph, table.notes)]) + "\n"


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def inert(value: object) -> object:
        # A spreadsheet would run these as formulas.
        risky = isinstance(value, str) and _FORMULA.match(value)
        return f"'{value}" if risky and not _NUMBER.fullmatch(str(value)) else value

    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in [header, *rows])
    return valid_unicode(text.getvalue())


def table_csv(table: Table) -> str:
    return csv_text(table.columns, ([_whole(cell) for cell in row] for row in table.rows))


def terminal(table: Table) -> str:
    from rich import box, console, text
    from rich import table as rich_table

    def inert(words: str) -> text.Text:
        return text.Text(_CONTROLS.sub(" ", valid_unicode(words).replace("\t", " ")))

    grid = rich_table.Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for at, column in enumerate(table.columns):
        grid.add_column(inert(column), justify="right" if at else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*(inert(f"{cell.text}\n{cell.detail}".strip()) for cell in row))
    screen = io.StringIO()
    printer = console.Console(file=screen, width=120, color_system=None)
    for part in (inert(table.title + "\n"), grid, inert(""), *map(inert, table.notes)):
        printer.print(part)
    return screen.getvalue()
