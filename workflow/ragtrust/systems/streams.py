"""A reply that comes in pieces, as server-sent events or as lines of JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Event:
    data: str
    name: str = "message"

    @property
    def value(self) -> Any:
        """A piece of plain text may look like a number, and must keep its spaces."""
        try:
            return json.loads(self.data) if self.data.lstrip()[:1] in ("{", "[", '"') else self.data
        except ValueError:
            return self.data


def events_in(body: str) -> list[Event] | None:
    """None if it is no stream, or was cut inside an event."""
    lines = _LINE_END.split(body)
    if any(line.startswith("data:") for line in lines):
        events = [event for event in _server_sent(lines) if event.data != "[DONE]"]
        is_cut = events and events[-1].data.startswith('{"') and isinstance(events[-1].value, str)
        return None if is_cut else events
    events = [Event(line) for line in lines if line.strip()]
    return events if events and all(isinstance(event.value, dict) for event in events) else None


def _server_sent(lines: Sequence[str]) -> Iterator[Event]:
    name, data = "", list[str]()
    for line in [*lines, ""]:
        field, _, value = line.partition(":")
        if not line:
            yield from [Event("\n".join(data), name or "message")] if data or name else []
            name, data = "", []
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.strip()


def joined(pieces: Sequence[str]) -> str:
    """Some services send all the text so far each time, and some end on the whole of it."""
    pieces = list(filter(None, pieces))
    if len(pieces) > 1:
        grows = pieces[-1] != pieces[0] and all(later.startswith(one) for one, later in pairwise(pieces))
        is_word = any(map(str.isalpha, pieces[-1]))
        if (grows and (len(pieces) > 2 or is_word)) or (is_word and pieces[-1].strip() == "".join(pieces[:-1]).strip()):
            return pieces[-1]
    return "".join(pieces)
