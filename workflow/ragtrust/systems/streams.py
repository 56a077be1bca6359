"""A reply that comes in pieces, as server-sent events or as lines of JSON."""

import functools
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ragtrust.data.pieces import joined
from ragtrust.models.backend import Failure
from ragtrust.systems.replies import MAY_BE_LEFT_OUT, as_texts, failure_in, found_at, words_in

_LINE_END = re.compile(r"\r\n|\r|\n")
_DONE = "[DONE]"
_CLOSED_BY = {"response.created": "response.completed", "RUN_STARTED": "RUN_FINISHED", "message_start": "message_stop"}
"""The first and the last event of OpenAI's Responses, of AG-UI and of Anthropic."""
_BESIDE_THE_REPLY = {"reasoning", "thinking", "thought", "tool", "arguments", "state", "activity"}
"""Such events use the same field as the reply's own, often `delta`."""


@dataclass(frozen=True)
class _Event:
    data: str
    name: str = "message"

    @functools.cached_property
    def value(self) -> Any:
        """The data as JSON, or None. A piece of plain text may look like a number."""
        try:
            return json.loads(self.data) if self.data.lstrip()[:1] in ("{", "[", '"') else None
        except (ValueError, RecursionError):
            return None

    @functools.cached_property
    def kinds(self) -> tuple[str, ...]:
        """Its name, and the one that its data gives."""
        fields = self.value if isinstance(self.value, dict) else {}
        return self.name, *(kind for name in ("type", "event") if isinstance(kind := fields.get(name), str))

    def at(self, path: str, is_answer: bool = False) -> list[Any] | None:
        """The values at a path, which may begin with one of its kinds. None if the path leads nowhere."""
        if is_answer and any(_BESIDE_THE_REPLY.intersection(words_in(kind)) for kind in self.kinds):
            inside = None
        else:
            inside = found_at(self.value, path) if isinstance(self.value, dict | list) else None
        if inside is None and path == self.name:
            return found_at(self.data if self.value is None else self.value, "")
        rests = (path.removeprefix(kind) for kind in self.kinds if path.startswith((f"{kind}.", f"{kind}[")))
        named = (
            found for rest in rests if self.value is not None and (found := found_at(self.value, rest)) is not None
        )
        return next(named, inside)


def read_stream(
    body: str, paths: Mapping[str, str], ok_when: Mapping[str, Any], key: str = ""
) -> dict[str, Any] | Failure:
    """The texts at each field's path, from all the events."""
    if not (events := _events_in(body)):
        return Failure("a reply that is not JSON, nor a whole stream of events")
    bodies = [body for event in events for body in ({"event": event.name}, event.value)]
    if failure := failure_in(bodies, ok_when) or (None if ok_when else _unfinished(events)):
        return failure
    others = {field: path for field, path in paths.items() if field != "answer"}
    if isinstance(answer := _answer(events, paths["answer"], [*others.values(), *ok_when]), Failure):
        return answer
    found = {field: [one for event in events if (one := event.at(path)) is not None] for field, path in others.items()}
    for field in (field for field in paths if field not in MAY_BE_LEFT_OUT):
        if not (answer if field == "answer" else found[field]):
            return Failure(f"no text at `{field}: {paths[field]}` in any event of the stream")
    values = {field: [value for each in lists for value in each] for field, lists in found.items()}
    # The sources may come one an event, or whole in every event.
    sources = [field for field in ("retrieved", "passages") if field in found]
    if len({len(found[field]) for field in sources}) == 1:
        distinct = {repr(each): each for each in zip(*(found[field] for field in sources), strict=True)}.values()
        values |= {field: [value for each in distinct for value in each[at]] for at, field in enumerate(sources)}
    return as_texts({"answer": answer, **values}, key)


def _events_in(body: str) -> list[_Event]:
    """No events if the body is no stream, or was cut inside an event."""
    import httpx2

    lines = _LINE_END.split(body)
    if not any(line.startswith("data:") for line in lines):
        events = [_Event(line) for line in lines if line.strip()]
        return events if all(isinstance(event.value, dict) for event in events) else []
    # An event ends with a blank line. Some servers leave out the last, which loses nothing after a whole object.
    blank = max((at for at, line in enumerate(lines[:-1]) if not line), default=-1)
    open_lines = [line for line in lines[blank + 1 :] if line and not line.startswith((":", "id:", "retry:"))]
    last = _Event("\n".join(line.removeprefix("data:") for line in open_lines if line.startswith("data:")))
    if open_lines and last.data.strip() != _DONE and not isinstance(last.value, dict | list):
        return []
    response = httpx2.Response(200, text=f"{body}\n\n\n", headers={"Content-Type": "text/event-stream"})
    response.request = httpx2.Request("GET", "/")
    return [_Event(one.data, one.event) for one in httpx2.EventSource(response, None) if one.data != _DONE]


def _unfinished(events: Sequence[_Event]) -> Failure | None:
    kinds = {kind for event in events for kind in event.kinds}
    lacking = (last for first, last in _CLOSED_BY.items() if first in kinds and last not in kinds)
    return next((Failure(f"a stream that ends before its `{last}`") for last in lacking), None)


def _answer(events: Sequence[_Event], path: str, other_paths: Sequence[str]) -> list[Any] | Failure:
    """The whole answer in a list, which is empty if no event has a piece of it."""
    named = [event for event in events if event.name == path and event.data]
    if not all(isinstance(event.value, dict) for event in named):
        own = [one for one in named if not isinstance(one.value, dict) or all(one.at(p) is None for p in other_paths)]
        return _plain(own, path)
    if any(event.value is None and event.data.startswith('{"') for event in events):
        return Failure("a stream with an event whose JSON is broken")
    found = [(event, piece) for event in events if event.data for piece in event.at(path, is_answer=True) or ()]
    if not all(isinstance(piece, str | int | float) for _, piece in found):
        return [piece for _, piece in found]
    kinds = [event.kinds for event, piece in found if piece != ""]
    is_apart = len(kinds) > 1 and kinds[-1] not in kinds[:-1]
    return [joined([str(piece) for _, piece in found], is_apart)] if found else []


def _plain(events: Sequence[_Event], path: str) -> list[Any] | Failure:
    """Data is plain text, even where a piece looks like JSON. Only a stream of JSON strings alone is decoded."""
    are_strings = [event.data.startswith('"') and isinstance(event.value, str) for event in events]
    if all(are_strings):
        return [joined([event.value for event in events])]
    has_envelope = any(isinstance(event.value, dict) and event.value for event in (events[0], events[-1]))
    if has_envelope or (len(events) > 2 and all(are_strings[:-1])):
        return Failure(f"events named `{path}` that hold both plain text and JSON; give each kind its own name")
    return [joined([event.data for event in events])]
