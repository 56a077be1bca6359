"""Rows of CSV, TSV, JSON and JSON Lines files."""

import csv
import itertools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ragtrust.data.tables_record import LARGEST_FIELD, parse_json
from ragtrust.errors import UserError

LARGEST_LINE = 50_000_000
"""Characters."""
LARGEST_JSON = 1 << 30
"""Bytes. Unlike JSON Lines, it is read whole."""
DELIMITERS = (",", "\t", ";", "|")

Cells = Iterator[tuple[str, list[Any]]]
Objects = Iterator[tuple[str, Any]]


def lines(path: Path, encoding: str) -> Iterator[str]:
    with path.open(encoding=encoding, newline="") as file:
        for number in itertools.count(1):
            if not (line := file.readline(LARGEST_LINE + 1)):
                return
            if len(line) > LARGEST_LINE:
                raise UserError(f"{path}, line {number}: it has over {LARGEST_LINE:,} characters. Split it.")
            # Files that were joined keep their marks.
            yield line.removeprefix("\ufeff")


def delimited(path: Path, encoding: str, delimiter: str, quoted: bool = True) -> Cells:
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FIELD))
    reader = csv.reader(
        lines(path, encoding),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield f"row {number}", cells
    except csv.Error as error:
        cause = 'a quotation mark is out of place. Put the whole cell in quotes, and write each " inside it as "".'
        if "field limit" in str(error):
            cause = f"a cell has over {LARGEST_FIELD:,} characters, or a quotation mark is never closed."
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
    first = list(itertools.islice(filled, 2))
    if len(first) == 2 and _is_json(first[0][1]):
        for number, line in itertools.chain(first, filled):
            yield f"line {number}", _parsed(path, line, number)
    elif first:
        if path.stat().st_size > LARGEST_JSON:
            raise UserError(f"{path} is JSON of over 1 GiB, or its first line is not JSON. Save it as JSON Lines.")
        records = _records(_parsed(path, path.read_text(encoding)), is_row)
        yield from ((f"record {number}", record) for number, record in enumerate(records, 1))


def _is_json(line: str) -> bool:
    try:
        parse_json(line)
    except (ValueError, RecursionError):
        return False
    return True


def _parsed(path: Path, text: str, line: int | None = None) -> Any:
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {line or error.lineno}: not JSON at column {error.colno} ({error.msg}). "
            "Write one object a line, or one list of objects."
        ) from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}, line {line or 1}: a value is nested too deeply or has too many digits.") from None


def _records(value: Any, is_row: Callable[[list[str]], bool]) -> list[Any]:
    """A list of objects, bare or wrapped as in {"data": [...]}; or else one object."""
    if isinstance(value, dict) and not is_row(list(value)):
        wrapped = [inner for inner in value.values() if isinstance(inner, list) and inner]
        if len(wrapped) == 1 and all(isinstance(entry, dict) for entry in wrapped[0]):
            return wrapped[0]
    return value if isinstance(value, list) else [value]
