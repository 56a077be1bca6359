"""The one reader of users' files: JSON Lines, JSON, CSV, TSV, Excel and Parquet, as people save them."""

import difflib
import functools
import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust import limits
from ragtrust.data import tables_binary as binary
from ragtrust.data import tables_text as text
from ragtrust.data.tables_encoding import encoding_of
from ragtrust.data.tables_record import Record, plain, tidy
from ragtrust.errors import UserError

__all__ = ["Record", "read_table", "refuse_if_too_large", "stream_rows", "stream_table", "tidy", "unique"]

_ROWS_ABOVE_HEADER = 50
_FORMS = "Save it as JSON Lines, JSON, CSV, TSV, Excel (.xlsx) or Parquet."
_OTHER_FORMS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file",
    # By gzip, xz, Zstandard, 7-Zip and bzip2.
    **dict.fromkeys((b"\x1f\x8b", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"BZh91AY&"), "compressed"),
    b"%PDF-": "a PDF file",
}


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> list[Record]:
    """The file's rows, at least one. Each has the `required` columns, though their cells may be empty.

    Column names match in any case and spacing, and other columns are ignored. The form is told from the content.
    """
    return list(_counted(_Columns(path, required, optional), limits.ROWS))


def stream_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Record]:
    """As `read_table`, for a file that may not fit in memory."""
    return _counted(_Columns(path, required, optional), limits.STREAMED_ROWS)


def stream_rows(
    path: Path, wanted: Sequence[str], known: Collection[str], whole: Collection[str] = ()
) -> Iterator[Record]:
    """With every column under its own name. `known` names tell the header, and `wanted` are for messages.

    A JSON object with one of the names in `whole` is a row, and no wrapper around a list of rows."""
    return _counted(_AnyColumns(path, wanted, list(known), whole), limits.STREAMED_ROWS)


def refuse_if_too_large(path: Path) -> None:
    limits.refuse_if_over(path, limits.TABLE_BYTES, "Split it.")


def unique(records: Sequence[Record], column: str) -> dict[str, Record]:
    """The records by a column that must be filled and differ from row to row."""
    found: dict[str, Record] = {}
    for record in records:
        name = record.text(column)
        if (first := found.setdefault(name, record)) is not record:
            raise record.fault(f"the {column} '{name}' is also on {first.place}. Give each row its own.")
    return found


@dataclass(frozen=True)
class _Columns:
    path: Path
    required: Sequence[str]
    optional: Sequence[str]

    def count(self, names: Sequence[Any]) -> int:
        """How many of the required columns these names cover."""
        return len({plain(name[:200]) for name in names if isinstance(name, str)} & set(map(plain, self.required)))

    def is_row(self, names: Sequence[Any]) -> bool:
        return self.count(names) == len(self.required)

    def positions(self, place: str, names: Sequence[Any]) -> dict[str, int]:
        """Where each wanted column stands among a header's names."""
        header = Record(self.path, place, {})
        wanted = {plain(column): column for column in (*self.required, *self.optional)}
        found: dict[str, int] = {}
        others: dict[str, str] = {}
        for position, name in enumerate(names):
            if not isinstance(name, str) or not (key := plain(name[:200])):
                continue
            if key not in wanted:
                others[key] = name.strip()[:40]
            elif found.setdefault(wanted[key], position) != position:
                raise header.fault(f"two columns are named '{wanted[key]}'. Rename or delete one.")
        for key, column in wanted.items():
            if column in found:
                continue
            # Ignoring a misspelt optional column would change the results unseen.
            if close := difflib.get_close_matches(key, others, n=1, cutoff=0.85):
                raise header.fault(f"there is no column '{column}'. Is '{others[close[0]]}' meant? Rename it.")
            if column in self.required:
                there = ", ".join([*found, *others.values()][:12]) or "none"
                raise header.fault(f"there is no column '{column}' (found: {there}). Add it, or rename one.")
        return found

    def needed(self, positions: Collection[str]) -> Sequence[str]:
        """The columns that no row may end before."""
        return self.required


@dataclass(frozen=True)
class _AnyColumns(_Columns):
    whole: Collection[str]

    def is_row(self, names: Sequence[Any]) -> bool:
        return super().is_row(names) or any(name in self.whole for name in names)

    @functools.cached_property
    def _known(self) -> set[str]:
        return set(map(plain, self.optional))

    def count(self, names: Sequence[Any]) -> int:
        return min(
            len(self.required), len({plain(name[:200]) for name in names if isinstance(name, str)} & self._known)
        )

    def positions(self, place: str, names: Sequence[Any]) -> dict[str, int]:
        found: dict[str, int] = {}
        for position, name in enumerate(names):
            if isinstance(name, str) and found.setdefault(name, position) != position and plain(name) in self._known:
                raise Record(self.path, place, {}).fault(f"two columns are named '{name}'. Rename or delete one.")
        return found

    def needed(self, positions: Collection[str]) -> Sequence[str]:
        return [name for name in positions if plain(name) in self._known][: len(self.required)]


def _counted(columns: _Columns, most: int) -> Iterator[Record]:
    path, count = columns.path, 0
    try:
        for count, record in enumerate(_records(columns, most), 1):
            if count > most:
                raise record.fault(f"the file has over {most:,} rows. Split it.")
            yield record
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Give a file that you may read.") from None
    if not count:
        raise UserError(f"{path} has no rows. It needs at least one, with the columns {', '.join(columns.required)}.")


def _records(columns: _Columns, most: int) -> Iterator[Record]:
    path = columns.path
    with path.open("rb") as file:
        start = file.read(8)
    refuse_if_too_large(path)
    for mark, form in _OTHER_FORMS.items():
        if start.startswith(mark):
            raise UserError(f"{path} is {form}. {_FORMS}")
    if start.startswith(b"PAR1"):
        return _from_objects(columns, binary.parquet_objects(path, most))
    if start.startswith(b"PK\x03\x04"):
        return _from_workbook(columns)
    encoding = encoding_of(path)
    with path.open(encoding=encoding) as file:
        opening = file.read(4096).lstrip()
    suffix = path.suffix.lower()
    if suffix in (".json", ".jsonl", ".ndjson") or "".join(opening.split()).startswith(('{"', '[{"')):
        return _from_objects(columns, text.json_objects(path, encoding, columns.is_row))
    return _from_delimited(columns, encoding)


def _from_objects(columns: _Columns, objects: text.Objects) -> Iterator[Record]:
    layouts: dict[tuple[str, ...], dict[str, int]] = {}
    for place, value in objects:
        if not isinstance(value, dict):
            raise UserError(f"{columns.path}, {place}: expected an object with {', '.join(columns.required)}.")
        if not _blank(cells := list(value.values())):
            if (names := tuple(value)) not in layouts:
                text.refuse_if_too_wide(columns.path, place, len(names))
                layouts[names] = columns.positions(place, names)
            yield Record(columns.path, place, {column: cells[at] for column, at in layouts[names].items()})


def _from_delimited(columns: _Columns, encoding: str) -> Iterator[Record]:
    top = [row[:100_000] for row in itertools.islice(text.lines(columns.path, encoding), _ROWS_ABOVE_HEADER + 1)]

    def fit(delimiter: str) -> tuple[int, int]:
        heads = (row.split(delimiter) for row in top)
        return max(((count := columns.count(head), len(head) * bool(count)) for head in heads), default=(0, 0))

    delimiter = max(text.DELIMITERS, key=fit)
    quoted = delimiter != "\t" or text.uses_quoting(columns.path, encoding)
    rows = text.delimited(columns.path, encoding, delimiter, quoted)
    # Three backticks end a table that was copied from a chat.
    return _from_cells(columns, (row for row in rows if row[1] != ["```"]), delimiter)


def _from_workbook(columns: _Columns) -> Iterator[Record]:
    sheets = {name: rows for name, rows in binary.sheets(columns.path) if rows}
    tops = ([list(cells.values()) for _, cells in rows[: _ROWS_ABOVE_HEADER + 1]] for rows in sheets.values())
    fits = [max(map(columns.count, top)) for top in tops]
    best = [name for name, fit in zip(sheets, fits, strict=True) if fit == max(fits)]
    if len(best) > 1 and max(fits) == len(columns.required):
        names = " and ".join(f"sheet '{name}'" for name in best)
        raise UserError(f"{columns.path}: {names} each have these columns. Keep one, or hide the others.")
    return _from_cells(columns, binary.with_gaps(columns.path, sheets[best[0]] if best else []))


def _from_cells(columns: _Columns, rows: text.Cells, separator: str = "") -> Iterator[Record]:
    """The header is the first row that names the required columns. What stands above it is a title."""
    rows = ((place, cells) for place, cells in rows if not _blank(cells))
    if not (top := list(itertools.islice(rows, _ROWS_ABOVE_HEADER + 1))):
        return
    start = max(range(len(top)), key=lambda at: columns.count(top[at][1]))
    header = top[start][1]
    positions = columns.positions(*top[start])
    needed = columns.needed(positions)
    width = max(at for at, name in enumerate(header, 1) if not _blank([name]))
    for place, cells in itertools.chain(top[start + 1 :], rows):
        named = {name: cells[at] if at < len(cells) else None for name, at in positions.items()}
        record = Record(columns.path, place, named, separator)
        if not _blank(cells[width:]):
            raise record.fault(
                "it has more cells than the header. Name the column, or quote a cell that holds the separator."
            )
        # A workbook leaves out the empty cells at a row's end.
        if separator and (cut := [name for name in needed if positions[name] >= len(cells)]):
            raise record.fault(
                f"it ends before the column '{cut[0]}'. Quote a cell that holds a line break, or delete the row."
            )
        if cells != header:
            yield record


def _blank(cells: Sequence[Any]) -> bool:
    return all(cell is None or (isinstance(cell, str) and not cell.strip()) for cell in cells)
