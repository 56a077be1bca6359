"""Rows of Excel and Parquet files."""

import contextlib
import datetime
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ragtrust import limits
from ragtrust.data.office.package import opened
from ragtrust.data.tables_record import Unreadable
from ragtrust.data.tables_text import Cells, Objects, too_long
from ragtrust.errors import UserError

Sheet = list[tuple[str, dict[int, Any]]]
"""Each filled row's place, and its filled cells by their column, from 0."""
_AS_TEXT = "Format the column as text, and type the value again."
_STRICT = "purl.oclc.org/ooxml"
_PARQUET_BATCH = 16
"""Rows. Parquet stores a repeated value once, so a batch can be far larger than its file."""


@contextlib.contextmanager
def _reading(path: Path, form: str) -> Iterator[None]:
    try:
        yield
    except (UserError, MemoryError):
        raise
    except Exception as error:  # A damaged file raises whatever the zip, XML or Thrift parser meets first.
        raise UserError(f"{path} cannot be read as {form} ({error}). Save it again, or as CSV.") from error


def sheets(path: Path, hidden_too: bool = False) -> Iterator[tuple[str, Sheet]]:
    """Each visible sheet, with its name."""
    import openpyxl

    # From an open file, since openpyxl goes by a name's ending.
    with _reading(path, "an Excel workbook"), opened(path) as package, path.open("rb") as file:
        if "[content_types].xml" not in package.names:
            raise UserError(f"{path} is a zip archive and no Excel workbook. Unpack it, or save it as .xlsx or CSV.")
        if _STRICT in package.tree(package.main).tag:
            raise UserError(f"{path} is a Strict Open XML file. In Excel, save it as an Excel Workbook (.xlsx).")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (openpyxl.load_workbook(file, read_only=True, data_only=only) for only in (True, False))
        for sheet in values.worksheets:
            if hidden_too or sheet.sheet_state == "visible":
                yield sheet.title, list(_filled_rows(path, sheet, formulas[sheet.title]))


def with_gaps(path: Path, sheet: Sheet) -> Cells:
    if sum(max(cells) + 1 for _, cells in sheet) > limits.WORKBOOK_CELLS:
        raise UserError(
            f"{path} has over {limits.WORKBOOK_CELLS:,} cells, with the empty ones to the left of a value. "
            "Delete its empty columns, or save it as CSV."
        )
    return ((place, list(map(cells.get, range(max(cells) + 1)))) for place, cells in sheet)


def _filled_rows(path: Path, values: Any, formulas: Any) -> Iterator[tuple[str, dict[int, Any]]]:
    characters = 0
    for number, (row, sources) in enumerate(zip(_stored_cells(values), _stored_cells(formulas), strict=True), 1):
        if number > limits.ROWS:
            raise UserError(f"{path}: sheet '{values.title}' has over {limits.ROWS:,} rows. Split it.")
        if not row:
            continue
        # Any number of cells can refer to one stored text.
        place = f"sheet '{values.title}', row {number}"
        characters += (length := sum(len(cell.value) for cell in row if isinstance(cell.value, str)))
        if length > limits.ROW_CHARACTERS:
            raise too_long(path, place)
        _refuse_if_unpacked_is_over(path, characters)
        shown = zip(row, map(_shown, row, sources), strict=True)
        if cells := {cell.column - 1: value for cell, value in shown if value is not None}:
            yield place, cells


def _stored_cells(sheet: Any) -> Iterator[list[Any]]:
    """Each row's cells that the file holds. openpyxl would add all before them: 16,383 for a style in column XFD."""
    from openpyxl.cell.read_only import ReadOnlyCell

    # Some programs state a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    sheet._get_row = lambda cells, *_: [ReadOnlyCell(sheet, **cell) for cell in cells]
    yield from sheet.iter_rows()


def _refuse_if_unpacked_is_over(path: Path, size: int) -> None:
    if size > limits.TABLE_BYTES:
        raise UserError(f"{path} unpacks to over {limits.in_words(limits.TABLE_BYTES)}. Split it.")


def _shown(cell: Any, source: Any) -> Any:
    """A cell as the user sees it, where that can be known."""
    value = cell.value
    if cell.data_type == "e":
        return Unreadable(f"holds the error {value}. Fix the formula.", value)
    if value is None and source.data_type == "f" and cell.data_type != "str":
        return Unreadable(f"holds a formula that was never worked out. Save the file in Excel. Or: {_AS_TEXT}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        cause = f"was turned into a date or time ({value}), so what was typed is lost. {_AS_TEXT}"
        return Unreadable(cause, str(value).removesuffix(" 00:00:00"))
    if isinstance(value, str):
        return re.sub(r"_x00([01][0-9A-F])_", lambda escape: chr(int(escape[1], 16)), value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if abs(value) >= 1e15:
        return Unreadable(f"holds a number of over 15 digits, which Excel rounds. {_AS_TEXT}", str(value))
    if re.fullmatch("00+", cell.number_format) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format))
    return f"{value * 100:.12g}%" if cell.number_format.endswith("%") else f"{value:.15g}"


def parquet_objects(path: Path, most_rows: int) -> Objects:
    import pyarrow.parquet as pq

    with _reading(path, "Parquet"), path.open("rb") as file:
        table, number, size = pq.ParquetFile(file), 0, 0
        _refuse_by_footer(path, table.metadata, most_rows)
        for batch in table.iter_batches(_PARQUET_BATCH, use_threads=False):
            _refuse_if_unpacked_is_over(path, size := size + (own := batch.get_total_buffer_size()))
            for at in range(len(batch) if own > limits.ROW_CHARACTERS else 0):
                if batch.slice(at, 1).nbytes > limits.ROW_CHARACTERS:
                    raise too_long(path, f"row {number + at + 1}")
            for row in batch.to_pylist():
                yield f"row {(number := number + 1)}", {name: _decoded(value) for name, value in row.items()}


def _refuse_by_footer(path: Path, footer: Any, most_rows: int) -> None:
    """Before anything is unpacked."""
    if footer.num_rows > most_rows:
        raise UserError(f"{path} has over {most_rows:,} rows. Split it.")
    groups = [footer.row_group(at) for at in range(footer.num_row_groups)]
    _refuse_if_unpacked_is_over(path, sum(group.total_byte_size for group in groups))
    for group in (group for group in groups if group.num_rows):
        values = sum(group.column(at).num_values for at in range(group.num_columns))
        if max(values, group.total_byte_size) > limits.ROW_CHARACTERS * group.num_rows:
            raise too_long(path, "a row")


def _decoded(value: Any) -> Any:
    try:
        return value.decode() if isinstance(value, bytes) else value
    except UnicodeDecodeError:
        return Unreadable("holds bytes that are not UTF-8. Save the column as text.")
