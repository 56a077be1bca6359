"""Logs with a row an exchange: ours, and those of Ragas, DeepEval, RAGChecker and Langfuse's traces."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, TypeVar

from ragtrust.data.logs import columns
from ragtrust.data.logs.documents import documents_in, ids_and_texts
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.question import ConversationError, named_question
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.logs.values import GAPS, NO, decoded, is_cut, is_python_object, is_redacted, says_error
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import LIST_START, plain
from ragtrust.errors import UserError

T = TypeVar("T")

_SOURCED = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.S)
_JOINING_BAR = re.compile(r"(?<! )\||\|(?! )")
_YES = ("1", "true", "yes", "y", "x")
_LIKELY: dict[str, Literal["whole", "small", "large"]] = {"seconds": "small", "milliseconds": "large"}
_LONGEST_LIKELY_SECONDS = 300


def unwrapped(records: Iterable[Record], skipped: Counter[str]) -> Iterator[Record]:
    """The test cases in DeepEval's record of a run, and any other rows as they are."""
    for record in records:
        run = record.cells.get("testRunData", record.cells)
        if not (isinstance(run, Mapping) and isinstance(cases := run.get("testCases"), list)):
            yield record
            continue
        if isinstance(chats := run.get("conversationalTestCases"), list) and chats:
            skipped["test cases that are conversations"] += len(chats)
        for number, case in enumerate(cases, 1):
            yield Record(record.path, f"test case {number}", case if isinstance(case, dict) else {})


def entry_of(row: Record, known_ids: Container[str], answer_is_gold: bool) -> Entry:
    """`answer_is_gold` is for a file of questions, in which our own `answer` is the right one."""
    return _Row(row, answer_is_gold).entry(known_ids)


class _Row:
    def __init__(self, row: Record, answer_is_gold: bool) -> None:
        self._row, self._doubts = row, list[str]()
        self._names = dict(columns.layout(tuple(row.cells)))
        if "question" not in self._names:
            raise row.fault(columns.lacking("question", row.cells))
        self._at = {column: self._chosen(column, names) for column, names in self._names.items()}
        is_ours = plain(self._at.get("answer", "")) == "answer" and not self._at.keys() & {"reference", "passages"}
        if answer_is_gold and is_ours:
            self._names["reference"] = [self._at.pop("answer")]

    def entry(self, known_ids: Container[str]) -> Entry:
        row, at = self._row, self._at
        ids, passages = self._optional("passages", lambda name: _passages(row, name)) or ((), None)
        ids = tuple(row.ids(at["retrieved"], known_ids)) or ids if "retrieved" in at else ids
        if passages and ids and len(passages) != len(ids):
            raise row.fault(
                f"there are {len(passages)} passages for {len(ids)} retrieved ids. Give one for each, as a JSON list."
            )
        question = _question(row, at["question"])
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
            unanswerable="unanswerable" in at and _flag(row, at["unanswerable"]),
            reworded=row.get(at["reworded"]) if "reworded" in at else "",
            failed=failed,
            hidden=hidden or is_redacted(question),
            seconds=self._seconds(),
            tokens=self._tokens(),
            place=row.place,
            doubts=tuple(self._doubts),
        )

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
            if plain(name) == column or (column == "passages" and plain(name) != "context"):
                raise
        kind = "passages" if column == "passages" else "one plain number"
        self._doubts.append(f"'{name}' is not read, since it does not hold {kind}")
        return None

    def _amount(self, column: str) -> float | None:
        def read(name: str) -> float | None:
            if self._row.get(name).casefold() in GAPS:
                return None
            number = self._row.number(name, _LIKELY.get(column, "whole"))
            if number is not None and number < 0:
                raise self._row.fault(f"'{name}' is below 0. Mend it, or leave it empty.")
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


def _question(row: Record, name: str) -> str:
    try:
        question = named_question(plain(name), row.cells[name], row)
    except ConversationError:
        raise row.fault(f"'{name}' is a conversation. Give each question a row, worded to stand alone.") from None
    if not question:
        raise row.fault(f"'{name}' is empty. Fill it in, or delete the row.")
    return question


def _answer(row: Record, name: str, passages: tuple[str, ...]) -> str:
    """A reply may be JSON itself, so only a column of traces is looked into."""
    is_wrapped = plain(name) == "output" or isinstance(row.cells[name], dict | list)
    return reply_in(row.cells[name], row, passages) if is_wrapped else row.get(name)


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
    found = ((name, text, _SOURCED.fullmatch(text or "")) for name, text in documents_in(entries, row))
    return ids_and_texts([(sourced[1], sourced[2]) if sourced else (name, text) for name, text, sourced in found])


def _references(row: Record, names: list[str], question: str) -> tuple[str, ...]:
    """Only in our own files does | part the right answers."""
    parted = ("reference", "answer", "expectedoutput") if plain(question) == "question" else ()
    found = (row.texts(name) if _is_list(row, name) or plain(name) in parted else [row.get(name)] for name in names)
    return tuple(dict.fromkeys(text for texts in found for text in texts if text))


def _flag(row: Record, name: str) -> bool:
    if (said := row.get(name).casefold()) not in (*_YES, *NO):
        raise row.fault(f"'{name}' holds '{said[:80]}'. Write yes or no, or leave it empty.")
    return said in _YES
