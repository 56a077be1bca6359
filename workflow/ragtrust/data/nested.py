"""All the text in a value of any shape, for searching it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from ragtrust.data.tables_record import parse_json, tidy

_VECTOR = re.compile(r"[\[{(][-+\d.eE,\s]{60}")
_SHORTEST_VECTOR = 8


def texts_in(value: Any, is_text: Callable[[str], object] | None = None) -> Iterator[str]:
    """JSON within a text is read too, since its escapes would hide words. Embeddings are left out, and so is a key
    that looks like a field's name, unless `is_text` holds for it."""
    if isinstance(value, str) and value.lstrip()[:2] in ('{"', '["', "[{", "{\n", "[\n", "{ ", "[ ", "[]", "{}"):
        with suppress(ValueError, RecursionError):
            value = parse_json(value)
    if isinstance(value, dict):
        for name, inner in value.items():
            # A field's name is no text, but a record's id or a person's name may be a key.
            if not re.fullmatch(r"[a-z_]+", str(name)) or (is_text and is_text(str(name))):
                yield tidy(str(name))
            yield from texts_in(inner, is_text)
    elif isinstance(value, list | tuple):
        if len(value) < _SHORTEST_VECTOR or isinstance(value[0], str | int | dict | list | tuple | None):
            yield from (text for inner in value for text in texts_in(inner, is_text))
    elif value is not None and (text := tidy(str(value))) and not (_VECTOR.match(text) and "." in text[:60]):
        yield text


def calls_in(value: Any) -> tuple[str, ...]:
    """A text for each of an agent's tool calls."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = parse_json(value)
    calls = value if isinstance(value, list | tuple) else [value]
    return tuple(filter(None, ("\n".join(texts_in(call)) for call in calls)))
