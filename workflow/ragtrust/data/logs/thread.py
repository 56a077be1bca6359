"""A conversation so far, and what its next reply is read with: history, tool calls and passages."""

import itertools
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ragtrust import limits
from ragtrust.data.logs.documents import Found, ids_and_texts
from ragtrust.data.logs.entry import Entry, next_key
from ragtrust.data.logs.events import Call, Event, Result, Said, Shown, said_by
from ragtrust.data.logs.messages import ASSISTANT, SYSTEM, USER
from ragtrust.data.logs.recall import Recall
from ragtrust.data.logs.results import passages_of
from ragtrust.data.logs.tools import Tools
from ragtrust.data.tables import Record
from ragtrust.records import Message

OPENING = "[start of the conversation]"
"""The question of a greeting that comes before any message of the user's."""
OMITTED = "[question omitted]"
_CUT = f"only the {limits.EARLIER_PASSAGES} earlier passages that are nearest to the turn in their words are read"
_UNRECORDED = "a tool's result or an attached file is not in the log"
UNKNOWN = f"the passages are unknown, since {_UNRECORDED}"
_UNJUDGED = "what the assistant said between the question and its last message is not a part of the reply"


class Thread:
    def __init__(self, where: Record) -> None:
        self.where, self.question, self.turn, self._key = where, "", 0, ""
        self.shows_sources = False
        """Whether it has a tool's result, or a document."""
        self._prompt, self._recent, self._replies = list[Message](), deque[Message](), list[Message]()
        self._older = Recall[Message](limits.EARLIER_USER_MESSAGES, lambda message: message.content)
        self._tools, self._first_call = Tools(), 0
        self._own, self._lacks_text = list[Sequence[Found]](), False
        self._earlier = Recall[Found](limits.EARLIER_PASSAGES, lambda found: found[1] or "")
        self._by_id = dict[str, Found]()

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Call):
                self._tools.call(event)
            elif isinstance(event, Result):
                asked = [self.question, *(one.content for one in self._recent if one.role == USER)]
                self._show(passages_of(self._tools.answer(event), event, asked, self.where))
            elif isinstance(event, Shown):
                self._show(event.documents)
            elif event.role == USER:
                self._ask(event.text or OMITTED)
            elif event.text and event.role == SYSTEM:
                self._instruct(event.text)
            elif event.text:
                self._reply(event.text)

    def read(self, entry: Entry, cited: Sequence[str] = ()) -> Entry:
        """The entry of the next reply, with all that came before it. Its own passages, if it has any, come first."""
        entry = self._next(entry, cited)
        self._reply(entry.answer or "")
        return entry

    def _next(self, entry: Entry, cited: Sequence[str]) -> Entry:
        about = f"{entry.question}\n{entry.answer or ''}"
        history = (*self._prompt, *self._older.chosen(about)[0][::-1], *self._recent)
        steps = self._tools.steps(self._first_call)
        entry = replace(entry, history=history, steps=steps, turn=self.turn, key=self._key)
        # With ids alone, the passages come from the user's corpus.
        if entry.passages is not None or not entry.retrieved:
            given = list(itertools.zip_longest(entry.retrieved, entry.passages or (), fillvalue=""))
            entry = self._with_passages(entry, given, about, cited)
            self._own.insert(0, given)
            self.shows_sources |= bool(given)
        return entry

    def exchange(self, entry: Entry, during: Sequence[Event]) -> Entry:
        """As `read`, for a question and its reply, with the events from the one to the other."""
        replies = [(at, one) for at, one in enumerate(during) if isinstance(one, Said) and one.role == ASSISTANT]
        end, reply = next((one for one in replies[::-1] if is_reply(one[1], entry)), (len(during), None))
        if any(one.text for at, one in replies if at < end and one.interim):
            entry = replace(entry, doubts=(*entry.doubts, _UNJUDGED))
        if entry.question:
            self._ask(entry.question)
        self.add(one for one in during[:end] if not said_by(ASSISTANT, one))
        entry = replace(entry, question=self.question or OMITTED, interim=bool(reply and reply.interim))
        if not entry.answer and during and isinstance(during[-1], Call):
            # The turn may go on in another row.
            return self._next(entry, ())
        entry = self.read(entry, reply.citations if reply else ())
        self.add(during[end + 1 :])
        return entry

    def _with_passages(self, entry: Entry, given: Sequence[Found], about: str, cited: Sequence[str]) -> Entry:
        if self._lacks_text or self._tools.is_waiting:
            # Some of a reply's passages would make the rest look unsupported.
            if entry.passages is None:
                return replace(entry, doubts=(*entry.doubts, UNKNOWN))
            entry = replace(entry, doubts=(*entry.doubts, f"{_UNRECORDED}, so passages may be missing"))
        if not self.shows_sources:
            return (
                replace(entry, citations=tuple(cited)) if cited and entry.retrieved and not entry.citations else entry
            )
        texts = {text for _, text in given}
        own = [*given, *(one for each in self._own for one in each if one[1] is not None and one[1] not in texts)]
        wanted = [self._by_id[name] for name in (*cited, *(entry.citations or ())) if name in self._by_id]
        earlier, is_all = self._earlier.chosen(about, set(own), wanted)
        found = [*own, *(one for one in earlier if one[1] not in texts)]
        if (entry.retrieved or entry.citations or cited) and any(name for name, _ in found):
            # A passage without an id must not cost the others theirs.
            found = [(name or f"passage-{at}", text) for at, (name, text) in enumerate(found, 1)]
        ids, passages = ids_and_texts(found)
        return replace(
            entry,
            passages=passages,
            retrieved=ids,
            earlier=len(found) - len(own),
            citations=tuple(cited) if cited and not entry.citations else entry.citations,
            doubts=entry.doubts if is_all else (*entry.doubts, _CUT),
        )

    def _show(self, documents: Sequence[Found]) -> None:
        self._own.append(documents)
        self._lacks_text |= any(text is None for _, text in documents)
        self.shows_sources |= not documents or any(text is not None for _, text in documents)

    def _instruct(self, text: str) -> None:
        if self.turn or self._replies or len(self._prompt) >= limits.RECENT_MESSAGES:
            # A system prompt that is sent again with every turn would crowd out the conversation.
            if Message("system", text) not in self._prompt:
                self._remember(Message("system", text))
        else:
            self._prompt.append(Message("system", text))

    def _ask(self, text: str) -> None:
        for message in [*([Message("user", self.question)] if self.turn else []), *self._replies]:
            self._remember(message)
        self._replies.clear()
        self.question, self.turn, self._key = text, self.turn + 1, next_key(self._key, text)

    def _remember(self, message: Message) -> None:
        self._recent.append(message)
        if len(self._recent) > limits.RECENT_MESSAGES and (oldest := self._recent.popleft()).role != ASSISTANT:
            self._older.add(oldest)

    def _reply(self, text: str) -> None:
        self._replies += [Message("assistant", text)] if text else []
        for name, passage in (one for each in self._own for one in reversed(each) if one[1] is not None):
            self._earlier.add((name, passage))
            self._by_id[name] = name, passage
        self._own, self._first_call = [], len(self._tools.calls)


def is_reply(said: Said, entry: Entry) -> bool:
    """A reply that is JSON holds the entry's answer."""
    answer = entry.answer or ""
    return bool(answer) and (said.text == answer or (said.text.startswith("{") and answer[:20] in said.text))


def around(entry: Entry, given: Sequence[Event], returned: Sequence[Event]) -> tuple[list[Event], list[Event]]:
    """The events before an entry's question, and those after it. They may or may not hold the question itself."""
    if any(said_by(USER, one) for one in returned) and _place_of(entry, returned) is not None:
        # A graph returns its whole state.
        given, returned = returned, []
    returned = list(itertools.takewhile(lambda one: not said_by(USER, one), reversed(returned)))[::-1]
    if not entry.question:
        return [], [*given, *returned]
    if (at := _place_of(entry, given)) is None:
        return [*given], [*returned]
    return [*given[:at]], [*given[at + 1 :], *returned]


def _place_of(entry: Entry, events: Sequence[Event]) -> int | None:
    """That of the user's last message, if it is the entry's question. One that got another reply is an earlier turn."""
    replies = list[Said]()
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, Said) and event.role == USER:
            is_answered = replies and not any(is_reply(one, entry) for one in replies)
            return at if entry.question in (event.text or OMITTED) and not is_answered else None
        if isinstance(event, Said) and event.role == ASSISTANT and event.text and not event.interim:
            replies.append(event)
    return None
