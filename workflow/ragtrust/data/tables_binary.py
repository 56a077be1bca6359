"""Rows of Excel and Parquet files."""

import contextlib
import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ragtrust.data.tables_record import Unreadable
from ragtrust.data.tables_text import Cells, Objects
from ragtrust.errors import UserError

LARGEST_WORKBOOK = 1 << 30
"""Bytes, unpacked."""
_AS_TEXT = "Format the column as text, and type the value again."


@contextlib.contextmanager
def _reading(path: Path, form: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # A damaged file raises whatever the zip, XML or Thrift parser meets first.
        raise UserError(f"{path} cannot be read as {form} ({error}). Save it again, or as CSV.") from error


def sheets(path: Path, hidden_too: bool = False) -> Iterator[Cells]:
    """Each visible sheet's rows. Nothing is unpacked to disk."""
    import openpyxl

    # From an open file, since openpyxl goes by a name's ending.
    with _reading(path, "an Excel workbook"), path.open("rb") as file:
        archive = zipfile.ZipFile(file)
        if "[Content_Types].xml" not in archive.namelist():
            raise UserError(f"{path} is a zip archive and no Excel workbook. Unpack it, or save it as .xlsx or CSV.")
        if sum(member.file_size for member in archive.infolist()) > LARGEST_WORKBOOK:
            raise UserError(f"{path} unpacks to over 1 GiB. Save it as CSV or Parquet.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (openpyxl.load_workbook(file, read_only=True, data_only=only) for only in (True, False))
        for sheet in values.worksheets:
            if hidden_too or sheet.sheet_state == "visible":
                yield iter(list(_sheet_rows(sheet, formulas[sheet.title])))


def _sheet_rows(values: Any, formulas: Any) -> Cells:
    # Some programs state a wrong size, which would cut the sheet short.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for number, (row, sources) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        yield f"sheet '{values.title}', row {number}", list(map(_shown, row, sources))


def _shown(cell: Any, source: Any) -> Any:
    """A cell as the user sees it, where that can be known."""
    value = cell.value
    if cell.data_type == "e":
        return Unreadable(f"holds the error {value}. Mend the formula.", value)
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


def parquet_objects(path: Path) -> Objects:
    import pyarrow.parquet as pq

    with _reading(path, "Parquet"), path.open("rb") as file:
        rows = (row for batch in pq.ParquetFile(file).iter_batches(1024) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield f"row {number}", {name: _decoded(value) for name, value in row.items()}


def _decoded(value: Any) -> Any:
    try:
        return value.decode() if isinstance(value, bytes) else value
    except UnicodeDecodeError:
        return Unreadable("holds bytes that are not UTF-8. Save the column as text.")
