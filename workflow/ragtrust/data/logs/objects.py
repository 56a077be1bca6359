"""Rows that a Python program hands over, written as a log."""

import dataclasses
import inspect
import json
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any

from ragtrust.data.logs import columns, layouts
from ragtrust.data.logs.slicing import Slicer
from ragtrust.data.logs.spans import holds_spans
from ragtrust.errors import UserError


def write_log(rows: Any, path: Path, kept: Sequence[str] = ()) -> None:
    """Write dicts or a DataFrame as JSON Lines. `kept` are the columns to slice by."""
    slicer = Slicer(kept)
    with path.open("w") as file:
        for count, row in enumerate(rows.to_dict("records") if hasattr(rows, "columns") else rows, 1):
            try:
                file.write(json.dumps(_cells(row, slicer), default=encodable) + "\n")
            except (TypeError, ValueError, RecursionError) as error:
                raise UserError(f"Row {count}: {error}. Give texts, numbers and lists of them.") from None


def _cells(row: Any, slicer: Slicer) -> Any:
    """A column that is not read keeps only its name, since it may hold any object."""
    if not hasattr(row, "items"):
        row = row._asdict() if hasattr(row, "_asdict") else encodable(row)
    if not hasattr(row, "items"):
        raise TypeError("it is no dict of columns")
    cells = {str(name): cell for name, cell in row.items()}
    at = columns.layout(tuple(cells))
    if not at.keys() & {"question", "messages"} or holds_spans(cells):
        return cells
    paired = [cells[at[column][0]] for column in ("passages", "retrieved") if column in at]
    if len(paired) == 2 and any(isinstance(cell, set | frozenset) and len(cell) > 1 for cell in paired):
        raise ValueError("a set has no order, so passages and retrieved ids cannot be paired")
    read = {name for name in cells if columns.column_of(name) or name in layouts.READ or slicer.may_use(name)}
    return {name: cell if name in read else None for name, cell in cells.items()}


def encodable(value: Any) -> Any:
    """What JSON can hold of a collection, an array, a gap in a DataFrame, or a framework's document."""
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, BaseException):
        return repr(value)
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    if (entries := listed(value)) is not value:
        return entries
    if str(value) in ("<NA>", "NaT"):
        return None
    return {name: one for name, one in getattr(value, "__dict__", {}).items() if not name.startswith("_")} or str(value)


def listed(value: Any) -> Any:
    """A set, a generator, a view or an array as a list, in the order that a loop over it gives. Else the value."""
    if inspect.isgenerator(value) and inspect.getgeneratorstate(value) == inspect.GEN_CLOSED:
        raise ValueError("a generator has been used up already")
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping) else value
