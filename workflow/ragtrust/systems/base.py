"""The interface of a system: a query in, a trace out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ragtrust.config.keys import refuse_written_keys, revealed
from ragtrust.config.schema import Section, import_object, validate
from ragtrust.errors import UserError
from ragtrust.models.reply import interpret
from ragtrust.records import Batched, Completion, Query, Reply, Search, Trace
from ragtrust.steps import Steps

if TYPE_CHECKING:
    from ragtrust.data.logs import Drawn
    from ragtrust.systems.recordings import Recordings

_KINDS = {
    "url": "ragtrust.systems.service:Service",
    "python": "ragtrust.systems.python:Function",
    "logs": "ragtrust.systems.logs:Logs",
}


class System:
    """Whatever answers: our own pipeline with a method, a service, a function, a log or a baseline."""

    name = "our pipeline"
    takes_new_questions = True
    known_ids: Collection[str] = ()
    """Set by a task that knows some ids, so that one with a comma in it is not taken for a list."""

    def answer(self, query: Query) -> Steps[Reply] | Reply:
        raise NotImplementedError

    def retrieve(self, query: Query) -> Steps[Reply]:
        """Only the question's own search. The runtime notes the hits."""
        yield [Search(query.question)]
        return Trace()

    def cannot(self, query: Query) -> str:
        """Why it cannot be given the query, or ""."""
        return ""

    def exchanges(self, size: int, seed: int, columns: Sequence[str] = ()) -> "Drawn | None":
        """A sample of what it was asked, if it is a log. It can then be asked for each of those by its id.

        Each entry gets its values of `columns`."""
        return None

    def states(self) -> Collection[str]:
        """Those that it can answer for."""
        return ()

    def record_in(self, claim: Callable[[Path, str], "Recordings"]) -> "Recordings | None":
        """If it records its replies, it keeps them in what `claim` gives for its folder and its run."""
        return None

    def doubts(self) -> dict[str, list[str]]:
        """By each state that was asked for, what purges have noted of its recording."""
        return {}

    def notes(self) -> list[str]:
        """What readers must know of the replies that it gave."""
        return []


class SystemFile(Section):
    """What every conf/system/NAME.yaml may hold. Each kind's own settings extend it."""

    name: str = ""
    code: str = ""
    """`module:Class`. Our own kinds are told by their fields."""


class BlackBox(System):
    """A system that retrieves and generates out of our sight."""

    Settings: ClassVar[type[Section]] = SystemFile
    takes_passages = False
    takes_history = False
    run = "unnamed"
    """The name of the run that asks, under which a live system notes the takes that the run is on."""

    def __init__(self, settings: Any, journal: Path = Path("journal")) -> None:
        self.settings, self.journal, self.name = settings, journal, settings.name

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        """In the order of the queries, none of which it `cannot` take. A failure raises UserError."""
        raise NotImplementedError

    def answer(self, query: Query) -> Steps[Reply]:
        if query.passages is None and query.corpus.hand_over:
            [hits] = yield [Search(query.question)]
            query = replace(query, passages=[one.text for one in hits])
        [trace] = yield [Batched(self.ask, query)]
        read = interpret(Completion(trace.text))
        trace = replace(trace, **vars(read if trace.scorable else replace(read, status=trace.status)))
        # Passages that we handed it have no ids to cite.
        given = (
            {} if query.passages is None else {"passages": tuple(query.passages), "retrieved": (), "citations": None}
        )
        found: Trace = replace(trace, messages=query.messages, **given)
        return found

    def retrieve(self, query: Query) -> Steps[Reply]:
        """With its whole reply, as it was sent."""
        if query.corpus.hand_over:
            return (yield from super().retrieve(query))
        trace: Trace = (yield [Batched(self.ask, query)])[0]
        return trace

    def cannot(self, query: Query) -> str:
        corpus = query.corpus
        if query.verbatim:
            return "the system cannot be handed a whole prompt"
        if query.history and not self.takes_history:
            return "the system cannot be handed earlier turns"
        if query.passages is not None or corpus.hand_over:
            return "" if self.takes_passages else "the system cannot be handed passages"
        is_changed = corpus.edit and not corpus.is_staged
        return "it needs a changed corpus, and we never write to a system" if is_changed else ""

    def enter(self, state: str | None, take: str | None) -> None:
        """Say which state it is in now, if any, and under which label to keep its replies."""

    def recording(self) -> str:
        """The same wherever the replies that it gave are the very same ones, served from the journal."""
        return ""

    def stamp(self) -> object:
        """Changes when the same queries would get other replies, so that the jobs run again."""
        return None


def code_of(name: str, fields: Mapping[str, Any]) -> str:
    if not (code := fields.get("code") or next((code for field, code in _KINDS.items() if field in fields), "")):
        raise UserError(f"conf/system/{name}.yaml does not say what it is. Add one of: {', '.join(_KINDS)}, code.")
    return str(code)


def load_system(name: str, fields: Mapping[str, Any], run: str = BlackBox.run) -> BlackBox:
    kind = import_object(code_of(name, fields))
    refuse_written_keys(dict(fields), where := f"conf/system/{name}.yaml")
    system: BlackBox = kind(validate(kind.Settings, revealed({**fields, "name": name}), where))
    system.run = run
    return system
