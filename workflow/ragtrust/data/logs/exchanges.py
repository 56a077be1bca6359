"""From the rows of a log to its entries. A row is one exchange, one call to a model, or a whole conversation."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace

from ragtrust import limits
from ragtrust.data.logs import conversations
from ragtrust.data.logs.entry import Entry, next_key
from ragtrust.data.logs.events import UNRECORDED, Call, Event, Result, Said, Shown
from ragtrust.data.logs.layouts import Laid
from ragtrust.data.logs.messages import ASSISTANT, USER
from ragtrust.data.logs.rows import Row
from ragtrust.data.logs.slicing import Slicer
from ragtrust.data.logs.thread import OMITTED, UNKNOWN, Thread, around
from ragtrust.errors import UserError

_NO_HISTORY = "the turn is judged without those before it in its conversation, since the row has no 'history'"
_NO_CONVERSATION = "the turn has no 'conversation', so it is sampled and counted as if it stood alone"
_ONLY_EARLIER = "the passages are those of earlier turns alone, since the row has no 'passages'"
_BROKEN_CHAIN = "the response before it is on no earlier row, or another has gone on from it"
_REPEATS = "the conversation starts with the whole of an earlier row, so those turns may count twice"


class Exchanges:
    """One pass over the rows that `read` gives. `skipped` counts those that are no exchange, by the reason."""

    def __init__(
        self,
        read: Callable[[], Iterable[Laid]],
        known_ids: Container[str],
        of_questions: bool,
        slicer: Slicer,
        skipped: Counter[str],
    ) -> None:
        self._read, self._known_ids, self._of_questions = read, known_ids, of_questions
        self._slicer, self._skipped = slicer, skipped
        self.columns = dict[str, None]()
        """Those of any row."""
        self._names, self._sessions, self._wholes = Counter[str](), set[str](), set[str]()
        self._chains = dict[str, Thread]()
        self._calling, self._answered = defaultdict[str, list[Entry]](list), set[str]()

    def __iter__(self) -> Iterator[Entry]:
        for laid in self._read():
            self.columns |= dict.fromkeys(laid.row.cells)
            row = Row(laid.row, self._of_questions, laid.prompt)
            entry = row.entry(self._known_ids)
            entry = replace(entry, doubts=(*entry.doubts, *laid.doubts)) if laid.doubts else entry
            values = self._slicer.values({**laid.row.cells, **laid.source}, laid.row) if self._slicer.names else {}
            entry = replace(entry, columns=values) if values else entry
            yield from self._conversation(laid, row, entry) if row.is_conversation else self._exchange(laid, row, entry)
        self._settle(self._answered)
        yield from (entry for waiting in self._calling.values() for entry in waiting)

    def _settle(self, answered: Set[str]) -> None:
        for _ in (entry for name in answered for entry in self._calling.pop(name, [])):
            self._skipped["model calls that only call a tool, and whose turn goes on in another row"] += 1

    @functools.cached_property
    def _logs_tools(self) -> bool:
        """Whether any row has a tool's result, so that a turn without one had no passages."""
        for laid in self._read():
            # A faulty row is refused when its turn comes.
            with suppress(UserError):
                row = Row(laid.row, False)
                if any(map(_is_source, (*row.given, *row.returned))):
                    return True
        return False

    def _conversation(self, laid: Laid, row: Row, whole: Entry) -> Iterator[Entry]:
        if not (name := whole.id or whole.conversation):
            asked = (one.text for one in row.given if isinstance(one, Said) and one.role == USER)
            self._names[name := "c" + functools.reduce(next_key, asked, "")[1:]] += 1
            name += f"-{self._names[name]}" if self._names[name] > 1 else ""
        whole = replace(whole, id=name, conversation=whole.conversation or name)
        if self._of_questions:
            yield from (replace(one, columns=whole.columns) for one in conversations.script(laid.row, whole, row.given))
            return
        if self._repeats(row.given):
            whole = replace(whole, doubts=(*whole.doubts, _REPEATS))
        has_sources = any(map(_is_source, row.given))
        for entry in conversations.turns(laid.row, whole, row.given):
            is_known = has_sources or not row.lists_passages
            yield replace(self._or_nothing(entry, has_sources) if is_known else entry, columns=whole.columns)

    def _or_nothing(self, entry: Entry, has_sources: bool = False) -> Entry:
        is_bare = entry.passages is None and not entry.retrieved and UNKNOWN not in entry.doubts
        return replace(entry, passages=()) if is_bare and (has_sources or self._logs_tools) else entry

    def _repeats(self, events: Sequence[Event]) -> bool:
        """Whether it goes on from an earlier row, as where the conversation is logged anew after every turn."""
        key, found = "", False
        for said in (one for one in events if isinstance(one, Said) and one.role in (USER, ASSISTANT)):
            found |= key in self._wholes
            key = next_key(key, said.text)
        self._wholes.add(key)
        return found

    def _exchange(self, laid: Laid, row: Row, entry: Entry) -> Iterator[Entry]:
        if not (entry.question or laid.previous):
            raise row.without_question()
        if not (row.given or row.returned or laid.is_call):
            yield self._placed(entry, row)
            return
        before, during = around(entry, row.given, row.returned)
        thread = self._thread(laid)
        if laid.previous and not thread.turn:
            before, entry = [UNRECORDED, *before], replace(entry, doubts=(*entry.doubts, _BROKEN_CHAIN))
        thread.add(before)
        has_own = entry.passages is not None or any(isinstance(one, Call | Result | Shown) for one in during)
        if row.lists_passages and not (has_own or entry.retrieved):
            # A blank cell says that this turn's passages are not known.
            entry = replace(thread.exchange(entry, during), passages=None, retrieved=(), earlier=0)
        else:
            entry = thread.exchange(entry, during)
            if entry.earlier and not (has_own or row.is_chat or laid.is_call):
                entry = replace(entry, doubts=(*entry.doubts, _ONLY_EARLIER))
            if (row.is_chat or laid.is_call) and not (row.lists_passages or self._of_questions):
                entry = self._or_nothing(entry)
        entry = self._placed(replace(entry, hidden=entry.hidden or entry.question == OMITTED), row)
        if laid.is_call:
            self._settle(answered := {one.id for one in row.given if isinstance(one, Result)})
            self._answered |= answered
            call = next((one.id for one in row.returned if isinstance(one, Call)), "")
            if call and entry.status == "empty":
                self._calling[call].append(entry)
                return
        yield entry

    def _thread(self, laid: Laid) -> Thread:
        thread = self._chains.pop(laid.previous, None) or Thread(laid.row)
        thread.where = laid.row
        if laid.response:
            self._chains[laid.response] = thread
            if len(self._chains) > limits.OPEN_CONVERSATIONS:
                del self._chains[next(iter(self._chains))]
        return thread

    def _placed(self, entry: Entry, row: Row) -> Entry:
        """With a doubt if the row has a conversation and no history, or a history and no conversation."""
        doubt = _NO_CONVERSATION if entry.turn > 1 and not entry.conversation else ""
        if entry.conversation and not (row.lists_history or row.is_chat or entry.turn > 1):
            doubt = _NO_HISTORY if entry.conversation in self._sessions else ""
            self._sessions.add(entry.conversation)
        return replace(entry, doubts=(*entry.doubts, doubt)) if doubt else entry


def _is_source(event: Event) -> bool:
    if isinstance(event, Shown):
        return not event.documents or any(text is not None for _, text in event.documents)
    return isinstance(event, Result) and event.value is not None
