"""Values as tracing tools store them: encoded as text, left blank, or replaced by a placeholder."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ragtrust import limits
from ragtrust.data.literals import parse_python
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import parse_json

BLANK: tuple[Any, ...] = (None, "", [], {})
YES = ("1", "true", "yes", "y", "x")
NO = ("", "0", "false", "no", "n", "none", "null")
GAPS = ("", "nan", "n/a", "#n/a", "na", "<na>", "-", "null", "none")
"""What pandas, R and people write in a cell that has no value."""
_NO_ERROR = (*NO, *GAPS, "0.0", "{}", "[]")
_PYTHON = re.compile(r"""\s*+[\[({\s]*+(?:(?<=[\[({])['"]|[A-Z]\w*+\(\w++=)""")
_OPENING = re.compile(r"""\s*+[\[{]++\s*+["']""")
_REDACTED = re.compile(
    r"[_*\[<({ ]*+redacted[_*\]>)} ]*+|\*{3,}+"
    r"|[\[<][\w ]{0,20}(?:redacted|masked|hidden|omitted|truncated|capture disabled)[\w ]{0,40}[\]>]",
    re.I,
)
_PYTHON_OBJECT = re.compile(
    r"<(?:[\w.]*+ object\b[^\n]*|(?:async_)?generator|[\w.]{0,80}Stream\w*+|[A-Z][\w.]*+\([^\n]*\))>"
)


def first(fields: Mapping[str, Any], names: Iterable[str]) -> Any:
    return next((fields[name] for name in names if fields.get(name) not in (None, "")), None)


def as_text(value: Any, where: Record, what: str) -> str:
    return Record(where.path, where.place, {what: value}).get(what)


def decoded(value: Any) -> Any:
    """The list or object that a text encodes, once or twice, as JSON or as Python writes it. Else the value itself."""
    if not isinstance(value, str):
        return value
    inner = value
    with suppress(ValueError, RecursionError):
        while isinstance(inner, str) and inner.lstrip()[:1] in ("{", "[", '"'):
            inner = parse_json(inner)
    if isinstance(inner, str) and len(inner) <= limits.CELL_CHARACTERS and _PYTHON.match(inner):
        with suppress(ValueError):
            inner = parse_python(inner)
    return inner if isinstance(inner, list | dict) else value


def opened(value: Any) -> Any:
    """As `decoded`, but "[1]" and "[2, 3]" are texts."""
    inner = decoded(value)
    is_text = isinstance(inner, list) and inner and not any(isinstance(one, str | list | dict) for one in inner)
    return value if is_text else inner


def is_cut(value: Any) -> bool:
    """Whether a text is a list or an object that an exporter's size limit has cut."""
    if not (isinstance(value, str) and _OPENING.match(value) and decoded(value) is value):
        return False
    return value.count("{") > value.count("}") or value.count("[") > value.count("]")


def is_redacted(value: Any) -> bool:
    return isinstance(value, str) and bool(_REDACTED.fullmatch(value.strip()))


def is_python_object(value: Any) -> bool:
    """Whether it is what Python prints for an object that a tracer could not encode, such as a generator."""
    return isinstance(value, str) and bool(_PYTHON_OBJECT.fullmatch(value.strip()))


def says_error(cell: Any) -> bool:
    return bool(cell) and str(cell).strip().casefold() not in _NO_ERROR
