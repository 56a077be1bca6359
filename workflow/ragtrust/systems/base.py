"""The interface of a system: queries in, traces out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from ragtrust.config.keys import refuse_written_keys, revealed
from ragtrust.config.schema import Section, import_object, validate
from ragtrust.data.logs import Drawn
from ragtrust.errors import UserError
from ragtrust.records import Document, Query, Request, Trace

_KINDS = {
    "url": "ragtrust.systems.service:Service",
    "python": "ragtrust.systems.python:Function",
    "logs": "ragtrust.systems.logs:Logs",
}


class SystemFile(Section):
    """What every conf/system/NAME.yaml may hold. Each kind's own settings extend it."""

    name: str = ""
    code: str = ""
    """`module:Class`. Our own kinds are told by their fields."""


@dataclass(frozen=True)
class Served:
    """What a system retrieves for one query, as far as it shows that."""

    documents: Sequence[Document] = ()
    has_ids: bool = True
    has_text: bool = True
    unasked: str = ""
    """Why the system could not be asked."""


class System:
    Settings: ClassVar[type[Section]] = SystemFile
    takes_passages = False
    run = "unnamed"
    """The name of the run that asks, under which a live system notes the takes that the run is on."""
    known_ids: Collection[str] = ()
    """Set by a task that knows some ids, so that one with a comma in it is not taken for a list."""

    def __init__(self, settings: Any, journal: Path = Path("journal")) -> None:
        self.settings, self.journal = settings, journal

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        """In the order of the queries, none of which it `cannot` take. A failure raises UserError."""
        raise NotImplementedError

    def cannot(self, query: Query | Request) -> str:
        """Why it cannot be given the query, or ""."""
        if isinstance(query, Request):
            return "the system cannot be handed a whole prompt"
        if query.changes_corpus:
            return "it needs a changed corpus, and we never write to a system"
        return "the system cannot be handed passages" if query.passages is not None and not self.takes_passages else ""

    def search(self, queries: Sequence[Query], k: int) -> list[Served]:
        """What it retrieves. A black box must be asked the whole question for that, and has a k of its own."""
        traces = self.ask([query for query in queries if not self.cannot(query)])
        has_ids, each = any(trace.retrieved for trace in traces), iter(traces)
        return [
            Served((), False, False, why) if (why := self.cannot(q)) else _served(next(each), has_ids) for q in queries
        ]

    def exchanges(self, size: int, seed: int) -> Drawn | None:
        """A sample of what it was asked, if it is a log. It can then be asked for each of those by its id."""
        return None

    def enter(self, state: str | None, take: str | None) -> None:
        """Say which state it is in now, if any, and under which label to keep its replies."""

    def states(self) -> Collection[str]:
        """Those that it can answer for."""
        return ()

    def notes(self) -> list[str]:
        """What readers must know of the replies that it gave."""
        return []

    def recording(self) -> str:
        """The same wherever the replies that it gave are the very same ones, served from the journal."""
        return ""

    def stamp(self) -> object:
        """Changes when the same queries would get other replies, so that the jobs run again."""
        return None


def _served(trace: Trace, has_ids: bool) -> Served:
    count = len(trace.retrieved or trace.passages or ())
    documents = list(map(Document, trace.retrieved or [""] * count, trace.passages or [""] * count))
    return Served(documents, has_ids and len(trace.retrieved) == count, trace.passages is not None)


def code_of(name: str, fields: Mapping[str, Any]) -> str:
    if not (code := fields.get("code") or next((code for field, code in _KINDS.items() if field in fields), "")):
        raise UserError(f"conf/system/{name}.yaml does not say what it is. Add one of: {', '.join(_KINDS)}, code.")
    return str(code)


def load_system(name: str, fields: Mapping[str, Any], run: str = System.run) -> System:
    kind = import_object(code_of(name, fields))
    refuse_written_keys(dict(fields), where := f"conf/system/{name}.yaml")
    system: System = kind(validate(kind.Settings, revealed({**fields, "name": name}), where))
    system.run = run
    return system
