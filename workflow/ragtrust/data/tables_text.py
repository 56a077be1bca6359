"""Rows of CSV, TSV, JSON and JSON Lines files."""

import csv
import itertools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ragtrust import limits
from ragtrust.data.tables_record import parse_json
from ragtrust.errors import UserError

DELIMITERS = (",", "\t", ";", "|")

Cells = Iterator[tuple[str, list[Any]]]
Objects = Iterator[tuple[str, Any]]


def lines(path: Path, encoding: str) -> Iterator[str]:
    with path.open(encoding=encoding, newline="") as file:
        for number in itertools.count(1):
            if not (line := file.readline(limits.ROW_CHARACTERS + 1)):
                return
            if len(line) > limits.ROW_CHARACTERS:
                raise too_long(path, f"line {number}")
            # Files that were joined keep their marks.
            yield line.removeprefix("\ufeff")


def too_long(path: Path, place: str) -> UserError:
    return UserError(f"{path}, {place}: it has over {limits.ROW_CHARACTERS:,} characters. Split it.")


def refuse_if_too_wide(path: Path, place: str, columns: int) -> None:
    if columns > limits.COLUMNS:
        raise UserError(f"{path}, {place}: it has over {limits.COLUMNS:,} columns. Put each record on its own line.")


def delimited(path: Path, encoding: str, delimiter: str, quoted: bool = True) -> Cells:
    number = length = 0

    def counted() -> Iterator[str]:
        """A row runs over many lines where its cells are quoted."""
        nonlocal length
        for line in lines(path, encoding):
            if (length := length + len(line)) > limits.ROW_CHARACTERS:
                raise too_long(path, f"row {number + 1}")
            yield line

    csv.field_size_limit(max(csv.field_size_limit(), limits.CELL_CHARACTERS))
    reader = csv.reader(
        counted(),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    try:
        for number, cells in enumerate(reader, 1):
            length, place = 0, f"row {number}"
            refuse_if_too_wide(path, place, len(cells))
            yield place, cells
    except csv.Error as error:
        cause = 'a quotation mark is out of place. Put the whole cell in quotes, and write each " inside it as "".'
        if "field limit" in str(error):
            cause = f"a cell has over {limits.CELL_CHARACTERS:,} characters, or a quotation mark is never closed."
        raise UserError(f"{path}, row {number + 1}: {cause}") from None


def uses_quoting(path: Path, encoding: str) -> bool:
    """Spreadsheets quote the cells of a TSV file; most scripts leave quotation marks as text."""
    try:
        rows = delimited(path, encoding, "\t")
        doubtful = [place for place, row in rows if any("\t" in cell and "\n" in cell for cell in row)]
    except UserError:
        return False
    if doubtful:
        raise UserError(
            f"{path}, {doubtful[0]}: two quotation marks enclose tabs and line breaks, which may be one cell or "
            "several rows. Save the file as CSV, Excel or JSON Lines."
        )
    return True


def json_objects(path: Path, encoding: str, is_row: Callable[[list[str]], bool]) -> Objects:
    """The records of JSON Lines or of one JSON value, whatever the file's name says."""
    filled = ((number, line) for number, line in enumerate(lines(path, encoding), 1) if line.strip())
    # Most programs write a whole JSON file on one line.
    first = [(1, "")] if _is_one_long_line(path, encoding) else list(itertools.islice(filled, 2))
    if len(first) == 2 and _is_json(first[0][1]):
        for number, line in itertools.chain(first, filled):
            yield f"line {number}", _parsed(path, line, number)
    elif first:
        limits.refuse_if_over(path, limits.JSON_BYTES, "Save it as JSON Lines, with JSON on its first line too.")
        records = _records(_parsed(path, path.read_text(encoding)), is_row)
        yield from ((f"record {number}", record) for number, record in enumerate(records, 1))


def _is_one_long_line(path: Path, encoding: str) -> bool:
    if path.stat().st_size <= limits.ROW_CHARACTERS:
        return False
    with path.open(encoding=encoding) as file:
        while (piece := file.readline(limits.MIB)) and not piece.endswith("\n"):
            pass
        return not file.read(limits.MIB).strip() and not file.read(1)


def _is_json(line: str) -> bool:
    try:
        parse_json(line)
    except (ValueError, RecursionError):
        return False
    return True


def _parsed(path: Path, text: str, line: int | None = None) -> Any:
    try:
        value = parse_json(text)
        # Counting brackets spares most rows the walk.
        if text.count("[") + text.count("{") <= limits.NESTING or not limits.is_too_deep(value):
            return value
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {line or error.lineno}: not JSON at column {error.colno} ({error.msg}). "
            "Write one object a line, or one list of objects."
        ) from None
    except ValueError:
        raise UserError(f"{path}, line {line or 1}: a number has too many digits. Put it in quotes.") from None
    except RecursionError:
        pass
    raise UserError(
        f"{path}, line {line or 1}: a value is nested too deeply, over {limits.NESTING} levels. Flatten it."
    )


def _records(value: Any, is_row: Callable[[list[str]], bool]) -> list[Any]:
    """A list of objects, bare or wrapped as in {"data": [...]}; or else one object."""
    if isinstance(value, dict) and not is_row(list(value)):
        wrapped = [inner for inner in value.values() if isinstance(inner, list) and inner]
        if len(wrapped) == 1 and all(isinstance(entry, dict) for entry in wrapped[0]):
            return wrapped[0]
    return value if isinstance(value, list) else [value]
