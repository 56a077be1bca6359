"""The values of the columns that a run slices by, wherever a row or a span keeps them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ragtrust.data.logs.values import as_text, decoded
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import plain
from ragtrust.errors import UserError, nearest

_METADATA = (
    *("metadata", "attributes", "additional_metadata", "tags", "extra.metadata", "request.metadata"),
    *("response.metadata", "trace_metadata", "langfuse.trace.metadata", "traceloop.association.properties"),
)
_MOST_NAMES = 1000
_ABSENT = object()


class Slicer:
    def __init__(self, names: Sequence[str]) -> None:
        self.names, self._found, self._seen = tuple(names), set[str](), dict[str, None]()

    def values(self, cells: Mapping[str, Any], where: Record) -> dict[str, str]:
        """Each name's value, which is "" where this row lacks it."""
        values = dict.fromkeys(self.names, "")
        for name in self.names:
            held = (_at(cells, path) for path in (name, *(f"{holder}.{name}" for holder in _METADATA)))
            for value in (one for one in held if one is not _ABSENT):
                self._found.add(name)
                if isinstance(value, dict):
                    raise where.fault(f"'{name}' holds an object. Slice by one of its fields, as in {name}.FIELD.")
                each = value if isinstance(value, list) else [value]
                if text := ", ".join(as_text(one, where, name) for one in each):
                    values[name] = text
                    break
        if not self._found.issuperset(self.names) and len(self._seen) < _MOST_NAMES:
            for holder in (cells, *(decoded(_at(cells, path)) for path in _METADATA)):
                self._seen |= dict.fromkeys(map(str, holder)) if isinstance(holder, Mapping) else {}
        return values

    def refuse_unknown(self, path: Path) -> None:
        for name in (name for name in self.names if name not in self._found):
            raise UserError(f"{path}: no row has a column '{name}' to slice by. {nearest(name, list(self._seen))}")

    def uses(self, column: str) -> bool:
        """Whether a name is that column, or a path into it."""
        return any(plain(column) in (plain(name), plain(name.partition(".")[0])) for name in self.names)

    def may_use(self, column: str) -> bool:
        return self.uses(column) or bool(self.names and Slicer(_METADATA).uses(column))


def _at(value: Any, path: str) -> Any:
    """A key may have dots itself, as a span's attributes do."""
    if not isinstance(fields := decoded(value), Mapping):
        return _ABSENT
    if path in fields:
        return fields[path]
    for at in (at for at, letter in enumerate(path) if letter == "." and path[:at] in fields):
        if (found := _at(fields[path[:at]], path[at + 1 :])) is not _ABSENT:
            return found
    if "." in path:
        return _ABSENT
    return next((fields[name] for name in fields if plain(str(name)[:200]) == plain(path)), _ABSENT)
