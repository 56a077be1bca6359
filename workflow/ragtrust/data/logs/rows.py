"""The columns of one row of a log."""

import functools
import re
from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any, Literal, TypeVar

from ragtrust.data.logs import columns
from ragtrust.data.logs.conversations import flag
from ragtrust.data.logs.documents import ids_and_texts, passages_in
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.events import Event, Said, events_in, is_chat, messages_in, said_by
from ragtrust.data.logs.messages import ASSISTANT, SYSTEM, USER
from ragtrust.data.logs.question import named_question
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.logs.values import BLANK, GAPS, decoded, is_cut, is_python_object, is_redacted, says_error
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import LIST_START, plain
from ragtrust.errors import UserError

T = TypeVar("T")

_JOINING_BAR = re.compile(r"(?<! )\||\|(?! )")
_LIKELY: dict[str, Literal["whole", "small", "large"]] = {"seconds": "small", "milliseconds": "large"}
_LONGEST_LIKELY_SECONDS = 300


_KINDS = {"passages": "passages", "history": "messages", "messages": "messages", "conversation": "an id"}
_OURS = columns.NAMES.keys() - {"messages", "conversation"}
"""The columns that are refused if they hold something else. Those two names have other common meanings."""


def entry_of(row: Record, known_ids: Container[str], answer_is_gold: bool) -> Entry:
    """The entry of a row that is one exchange, without the turns before it."""
    read = Row(row, answer_is_gold)
    if not (entry := read.entry(known_ids)).question:
        raise read.without_question()
    return entry


class Row:
    def __init__(self, row: Record, answer_is_gold: bool, prompt: Any = None) -> None:
        """`answer_is_gold` is for a file of questions, in which our own `answer` is the right one."""
        self._row, self._is_script, self._prompt, self._doubts = row, answer_is_gold, prompt, list[str]()
        self._names = dict(columns.layout(tuple(row.cells)))
        if not self._names.keys() & {"question", "messages"}:
            raise row.fault(columns.lacking("question", row.cells))
        self._at = at = {column: self._chosen(column, names) for column, names in self._names.items()}
        is_ours = plain(at.get("answer", "")) == "answer" and not at.keys() & {"reference", "passages"}
        if answer_is_gold and is_ours:
            self._names["reference"] = [at.pop("answer")]
        self._has_messages = "question" not in at or (self._is_filled("messages") and not self._is_filled("question"))
        if self._has_messages:
            at["question"] = at.pop("messages")
        self.is_chat = self._has_messages or is_chat(decoded(row.cells[at["question"]]))
        """Whether its question is in a list of messages."""
        self.lists_passages, self.lists_history = "passages" in at, bool(at.keys() & {"history", "messages"})
        self.is_conversation = self._is_conversation()
        """Whether each of its replies is an entry."""

    @functools.cached_property
    def given(self) -> list[Event]:
        """The events in its system prompt, its history and its question."""
        row, name = self._row, self._at["question"]
        prompt = events_in([{"role": SYSTEM, "content": self._prompt}], row, "system") if self._prompt else []
        if self._has_messages:
            messages = decoded(row.cells[name])
            # A script may be a list of questions.
            if isinstance(messages, list) and all(isinstance(one, str) for one in messages) and self._is_script:
                messages = [{"role": USER, "content": one} for one in messages]
        else:
            messages = messages_in(row.cells[name])
        own = events_in(messages, row, name) if messages or self._has_messages else []
        # Messages with earlier turns of their own would repeat the history.
        if sum(said_by(USER, one) for one in own) > 1:
            return [*prompt, *own]
        earlier = (
            self._optional(column, lambda name: events_in(row.cells[name], row, name))
            for column in ("history", "messages")
            if self._is_filled(column)
        )
        return [*prompt, *next(filter(None, earlier), []), *own]

    @functools.cached_property
    def returned(self) -> list[Event]:
        """The events in its reply, if that is a model's response or an agent's messages."""
        name = self._at.get("answer", "")
        if name and _is_wrapped(self._row, name):
            # The chunks of a stream are no messages.
            with suppress(UserError):
                return events_in(messages_in(self._row.cells[name]), self._row, name)
        return []

    def without_question(self) -> UserError:
        name = self._at["question"]
        if self.is_chat:
            return self._row.fault(f"'{name}' has no single question with text. Give the row a 'question'.")
        return self._row.fault(f"'{name}' is empty. Fill it in, or delete the row.")

    def _is_filled(self, column: str) -> bool:
        cell = self._row.cells[self._at[column]] if column in self._at else None
        if column == "question" or not isinstance(cell, str):
            return cell not in BLANK
        return cell[:99].strip().casefold() not in GAPS

    def _is_conversation(self) -> bool:
        """Messages beside a reply are the request for it. Under another name, they must end with a reply to be more."""
        if not self.is_chat:
            return False
        spoken = [one for one in self.given if isinstance(one, Said) and one.text and one.role != SYSTEM]
        last = spoken[-1] if spoken and spoken[-1].role == ASSISTANT and not spoken[-1].interim else None
        if "answer" not in self._at:
            return self._has_messages or last is not None
        if not self._has_messages or not (last or self._is_script):
            return False
        if self._is_filled("answer") and last and _answer(self._row, self._at["answer"], ()) != last.text:
            raise self._row.fault(
                f"'{self._at['question']}' ends with a reply, and '{self._at['answer']}' holds another. "
                "Keep one, or name a right answer 'reference'."
            )
        del self._at["answer"]
        return True

    def entry(self, known_ids: Container[str]) -> Entry:
        row, at = self._row, self._at
        ids, passages = self._optional("passages", lambda name: _passages(row, name)) or ((), None)
        ids = tuple(row.ids(at["retrieved"], known_ids)) or ids if "retrieved" in at else ids
        if passages and ids and len(passages) != len(ids):
            raise row.fault(
                f"there are {len(passages)} passages for {len(ids)} retrieved ids. Give one for each, as a JSON list."
            )
        question = self._question()
        failed = any(says_error(row.cells[name]) for name in self._names.get("error", []))
        try:
            answer = _answer(row, at["answer"], passages or ()) if "answer" in at else "" if failed else None
        except FailedError:
            answer, failed = "", True
        is_wrapped = plain(at.get("answer", "")) == "output"
        hidden = is_redacted(answer) or is_python_object(answer) or (is_wrapped and is_cut(answer))
        return Entry(
            question=question,
            answer="" if hidden else answer,
            id=row.get(at["id"]) if "id" in at else "",
            passages=passages,
            retrieved=ids,
            citations=tuple(row.ids(at["citations"], known_ids)) if "citations" in at else None,
            references=_references(row, self._names.get("reference", []), at["question"]),
            gold_docs=tuple(row.texts(at["gold_docs"])) if "gold_docs" in at else (),
            group=row.get(at["group"]) if "group" in at else "",
            unanswerable="unanswerable" in at and flag(row, at["unanswerable"]),
            reworded=row.get(at["reworded"]) if "reworded" in at else "",
            failed=failed,
            hidden=hidden or is_redacted(question),
            seconds=self._seconds(),
            tokens=self._tokens(),
            conversation=self._optional("conversation", self._id) or "",
            place=row.place,
            doubts=tuple(self._doubts),
        )

    def _question(self) -> str:
        """It is "" for a whole conversation, and for a request that holds only the results of tools."""
        name, asked = self._at["question"], any(said_by(USER, one) for one in self.given)
        if self.is_conversation:
            return ""
        return named_question(plain(name), self._row.cells[name], self._row) if asked or not self.is_chat else ""

    def _id(self, name: str) -> str:
        return "" if (text := self._row.get(name)).casefold() in GAPS or is_redacted(text) else text

    def _chosen(self, column: str, names: list[str]) -> str:
        """Of several columns for one thing, the one to read. References and errors are read from all of them."""
        cells = self._row.cells
        name, *others = [name for name in names if cells[name] not in (None, "")] or names[:1]
        for other in (
            other for other in others if cells[other] != cells[name] and column not in ("reference", "error")
        ):
            # In many files `answer` is the right answer, and `response` the reply.
            if column == "answer" and not self._say_the_same(name, other):
                raise self._row.fault(
                    f"both '{name}' and '{other}' may be the answer. Name only that one 'answer', and a right answer "
                    "'reference'."
                )
            if column == "question" and plain(name) not in ("question", "userinput"):
                raise self._row.fault(f"both '{name}' and '{other}' may be the question. Name that one 'question'.")
            self._doubts.append(f"'{other}' is not read, since '{name}' is")
        return name

    def _say_the_same(self, name: str, other: str) -> bool:
        """A log may keep a server's whole response beside the reply."""
        with suppress(UserError, FailedError):
            return reply_in(self._row.cells[name], self._row) == reply_in(self._row.cells[other], self._row)
        return False

    def _optional(self, column: str, read: Callable[[str], T]) -> T | None:
        """A column such as `latency` or `context` may mean something else in this file, and must not refuse it."""
        if (name := self._at.get(column)) is None:
            return None
        try:
            return read(name)
        except UserError:
            if plain(name) == column in _OURS or (column == "passages" and plain(name) != "context"):
                raise
        kind = _KINDS.get(column, "one plain number")
        self._doubts.append(f"'{name}' is not read, since it does not hold {kind}")
        return None

    def _amount(self, column: str) -> float | None:
        def read(name: str) -> float | None:
            if self._row.get(name).casefold() in GAPS:
                return None
            number = self._row.number(name, _LIKELY.get(column, "whole"))
            if number is not None and number < 0:
                raise self._row.fault(f"'{name}' is below 0. Fix it, or leave it empty.")
            if number is not None and column not in _LIKELY and not number.is_integer():
                raise self._row.fault(f"'{name}' holds {number}. Write a whole number, with no mark for thousands.")
            return number

        return self._optional(column, read)

    def _seconds(self) -> float | None:
        if (milliseconds := self._amount("milliseconds")) is not None:
            return milliseconds / 1000
        seconds = self._amount("seconds")
        if (seconds or 0) > _LONGEST_LIKELY_SECONDS and plain(name := self._at["seconds"]) == "latency":
            self._doubts.append(
                f"'{name}' is over {_LONGEST_LIKELY_SECONDS} seconds; if it holds milliseconds, name it 'latency_ms'"
            )
        return seconds

    def _tokens(self) -> int | None:
        if (whole := self._amount("tokens")) is not None:
            return round(whole)
        doubts = len(self._doubts)
        parts = [part for column in ("tokens_in", "tokens_out") if (part := self._amount(column)) is not None]
        return round(sum(parts)) if parts and len(self._doubts) == doubts else None


def _answer(row: Record, name: str, passages: tuple[str, ...]) -> str:
    return reply_in(row.cells[name], row, passages) if _is_wrapped(row, name) else row.get(name)


def _is_wrapped(row: Record, name: str) -> bool:
    """A reply may be JSON itself, so only a column of traces is looked into."""
    return plain(name) == "output" or isinstance(row.cells[name], dict | list)


def _is_list(row: Record, name: str) -> bool:
    cell = row.cells.get(name)
    return isinstance(cell, list) or (
        isinstance(cell, str) and bool(LIST_START.match(cell) or re.match(r"\s*\[\s*[{\]]", cell))
    )


def _passages(row: Record, name: str) -> tuple[tuple[str, ...], tuple[str, ...] | None]:
    entries: Any = row.cells[name]
    if _is_list(row, name):
        entries = row.entries(name)
    elif isinstance(held := decoded(entries), dict) or (isinstance(held, list) and str(entries)[0] in "({"):
        entries = held
    elif (text := row.get(name)).casefold() in GAPS:
        return (), None
    elif plain(name) == "retrievalcontext":
        entries = _JOINING_BAR.split(text)
        if any(part != part.strip() or not part.strip("-:") for part in entries):
            raise row.fault(
                f"in '{name}', a | may part two passages or belong to one. Have DeepEval save the file as JSON."
            )
    else:
        entries = text.split("|") if plain(name) == "passages" else [text]
    return ids_and_texts(passages_in(entries, row))


def _references(row: Record, names: list[str], question: str) -> tuple[str, ...]:
    """Only in our own files does | part the right answers."""
    parted = ("reference", "answer", "expectedoutput") if plain(question) in ("question", "messages") else ()
    found = (row.texts(name) if _is_list(row, name) or plain(name) in parted else [row.get(name)] for name in names)
    return tuple(dict.fromkeys(text for texts in found for text in texts if text))
