"""Finding the answer, the ids and the passages in what a system returned."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ragtrust import limits
from ragtrust.data.nested import calls_in
from ragtrust.models.backend import Failure
from ragtrust.storage import valid_unicode
from ragtrust.systems.streams import Event, joined

FIELDS = ("answer", "retrieved", "passages", "citations", "tool_calls")
_MAY_BE_LEFT_OUT = ("citations", "tool_calls")
PADDING = "-1"
"""The id with which FAISS fills a list that it has too few results for."""
_FAILED = ("error", "failed", "failure", "fail")


def read_reply(body: Any, paths: Mapping[str, str], key: str = "") -> dict[str, Any] | Failure:
    """The texts at each field's path, without the key."""
    found: dict[str, list[Any]] = {}
    for field, path in paths.items():
        try:
            found[field] = pick(body, path)
            if field == "answer" and not found[field]:
                raise LookupError
        except LookupError:
            # Services leave out an empty list of citations. A missing list of records must not read as empty.
            if field not in _MAY_BE_LEFT_OUT:
                keys = ", ".join(map(str, list(body)[:12])) if isinstance(body, dict) else "none"
                return Failure(f"no text at `{field}: {path}` in a reply whose keys are {keys}")
            found[field] = []
    return _as_texts(found, key)


def read_stream(events: Sequence[Event], paths: Mapping[str, str], key: str = "") -> dict[str, Any] | Failure:
    """A path leads into each event's data, and may begin with the event's name."""
    found = {
        field: [one for event in events if (one := _in_event(event, path)) is not None] for field, path in paths.items()
    }
    for field in (field for field in paths if field not in _MAY_BE_LEFT_OUT):
        if not (any(found[field]) if field == "answer" else found[field]):
            return Failure(f"no text at `{field}: {paths[field]}` in any event of the stream")
    values = {field: [value for each in lists for value in each] for field, lists in found.items()}
    # The sources may come one an event, or whole in every event.
    sources = [field for field in ("retrieved", "passages") if field in found]
    if len({len(found[field]) for field in sources}) == 1:
        distinct = {repr(each): each for each in zip(*(found[field] for field in sources), strict=True)}.values()
        values |= {field: [value for each in distinct for value in each[at]] for at, field in enumerate(sources)}
    if all(isinstance(piece, str | int | float) for piece in values["answer"]):
        values["answer"] = [joined(list(map(str, values["answer"])))]
    return _as_texts(values, key)


def _in_event(event: Event, path: str) -> list[Any] | None:
    value = event.value
    if path == event.name and not isinstance(value, dict):
        return [value if isinstance(value, str) else event.data]
    for body in ({event.name: value}, value):
        with suppress(LookupError):
            return pick(body, path)
    return None


def failure_in(bodies: Sequence[Any], ok_when: Mapping[str, Any]) -> Failure | None:
    """What a reply, or a stream's events, report under a status of 200. `ok_when` replaces the usual signs."""
    for path, wanted in ok_when.items():
        said = [None]
        for body in bodies:
            with suppress(LookupError):
                said = pick(body, path) or said
        if said[-1] != wanted:
            return Failure(f"a reply in which `{path}` is not {wanted}")
    for body in (body for body in bodies if isinstance(body, dict) and not ok_when):
        signs = {
            **{name: bool(body.get(name)) and body[name] not in ("none", "null") for name in ("error", "errors")},
            **{name: body.get(name) is False for name in ("success", "ok")},
            **{name: str(body.get(name)).lower() in _FAILED for name in ("status", "type", "event")},
        }
        if name := next((name for name in signs if signs[name]), None):
            return Failure(f"a reply whose `{name}` reports a failure")
    return None


def _as_texts(values: Mapping[str, Sequence[Any]], key: str) -> dict[str, Any] | Failure:
    found: dict[str, Any] = {}
    for field, given in values.items():
        if limits.is_too_deep(given):
            return Failure(f"a reply whose `{field}` is nested over {limits.NESTING} deep")
        own = calls_in(given) if field == "tool_calls" else given
        if not all(isinstance(value, str | int | float) for value in own):
            return Failure(f"`{field}` leads to an object, not to text; name the field that holds the text")
        texts = (unicodedata.normalize("NFC", valid_unicode(str(value))).strip() for value in own)
        found[field] = [text.replace(key, "[key]") if len(key) >= 8 else text for text in texts]
    if excess := limits.excess_in(found["answer"], found.get("passages", ())):
        return Failure(f"a reply with {excess}")
    ids = found.get("retrieved", [])
    for field in ("passages", "retrieved"):
        if field in found and len(found[field]) == len(ids):
            found[field] = [text for text, name in zip(found[field], ids, strict=True) if name != PADDING]
    if len({len(found[field]) for field in ("retrieved", "passages") if field in found}) > 1:
        return Failure("a reply with more or fewer passages than retrieved ids")
    return found | {"answer": "\n".join(found["answer"])}


def pick(value: Any, path: str) -> list[Any]:
    """The values at a path such as `choices.0.text` or `sources[].id`. Null and an empty list give none."""
    found = [value]
    for step in re.findall(r"\[\*?\]|[^.\[\]]+", path.removeprefix("$")):
        found = [child for parent in found if parent is not None for child in _children(parent, step)]
    leaves = (leaf for value in found for leaf in (value if isinstance(value, list | tuple) else [value]))
    return [leaf for leaf in leaves if leaf is not None]


def _children(parent: Any, step: str) -> list[Any]:
    if isinstance(parent, list) and (step in ("[]", "[*]") or step.isdecimal()):
        return [parent[int(step)]] if step.isdecimal() else parent
    if isinstance(parent, dict):
        return [parent[step]]
    raise LookupError(step)
