"""An application's logs, or a file of questions for it, from any tool that docs/logs.md names."""

import heapq
import itertools
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust import limits
from ragtrust.data import beir
from ragtrust.data.logs import columns, layouts, spans, traces
from ragtrust.data.logs.entry import Entry, question_key
from ragtrust.data.logs.exchanges import Exchanges
from ragtrust.data.logs.slicing import Slicer
from ragtrust.data.logs.values import is_redacted
from ragtrust.data.tables import Record, stream_rows
from ragtrust.errors import UserError
from ragtrust.storage import digest

__all__ = ["Drawn", "Entry", "Log", "question_key"]

_HEADER = [*(name for names in columns.NAMES.values() for name in names), *spans.HEADER, "request"]
_MOST_PAST_SIZE, _LOOKED_OVER = 100, 500
_HIDDEN = "the question or the reply is redacted or was not recorded whole, so the item has no score"
_ASK_THEM = "To put its questions to a live system, give it as questions=FILE, with systems=NAME."

DREW = "Drew"
"""Opens the note on a sample."""


@dataclass(frozen=True)
class Drawn:
    entries: list[Entry]
    notes: list[str]


class Log:
    """It is read as a stream. Without an `id`, an entry is named after its question, so that two releases pair up."""

    def __init__(
        self, path: Path, of_questions: bool = False, known_ids: Container[str] = (), columns: Sequence[str] = ()
    ) -> None:
        """`columns` are those whose values each entry gets."""
        self._path, self._of_questions, self._known_ids = path, of_questions, known_ids
        self._skipped, self._doubts, self._slicer = Counter[str](), Counter[str](), Slicer(columns)
        self._first_place, self._columns = dict[str, str](), dict[str, None]()

    def __iter__(self) -> Iterator[Entry]:
        self._skipped.clear()
        self._doubts.clear()
        seen, has_replies = Counter[str](), False
        for entry in self._entries():
            if self._of_questions and is_redacted(entry.question):
                self._skipped["questions that are redacted or not recorded"] += 1
                continue
            for doubt in (*entry.doubts, *[_HIDDEN] * (entry.hidden and not self._of_questions)):
                self._doubts[doubt] += 1
                self._first_place.setdefault(doubt, entry.place)
            name = entry.id or (entry.key or question_key(entry.question)) + "-interim" * entry.interim
            seen[name] += 1
            if entry.id and seen[name] > 1:
                raise UserError(
                    f"{self._path}, {entry.place}: the id '{name}' is on an earlier row too. Give each row its own."
                )
            if excess := limits.excess_in([entry.question, entry.answer or ""], entry.passages or ()):
                raise UserError(f"{self._path}, {entry.place}: the exchange has {excess}. Shorten or delete it.")
            has_replies = has_replies or entry.answer is not None
            yield entry if entry.id else replace(entry, id=name if seen[name] == 1 else f"{name}-{seen[name]}")
        if not seen:
            raise UserError(f"{self._path} has no exchange, only {' and '.join(self._skipped) or 'an empty list'}.")
        self._slicer.refuse_unknown(self._path)
        if not (has_replies or self._of_questions):
            raise self._without_replies()

    def look_over(self) -> None:
        """Refuse a mistake that the first rows show, such as a misnamed column."""
        first = list(itertools.islice(self, _LOOKED_OVER))
        if not self._of_questions and all(one.answer is None and one.status == "empty" for one in first):
            raise self._without_replies(f" in its first {_LOOKED_OVER:,} exchanges")

    def _without_replies(self, where: str = "") -> UserError:
        cause = (
            "no conversation has a message of the assistant's."
            if "messages" in self._columns
            else columns.lacking("answer", self._columns)
            if self._columns
            else "no trace has an output. Export them too."
        )
        return UserError(f"{self._path} holds no reply{where}: {cause} {_ASK_THEM}")

    def notes(self) -> list[str]:
        """What was left out, not read, or read in doubt. They are known once the whole file has been read."""
        return [
            *(f"Left out {count:,} {what}." for what, count in self._skipped.items()),
            *(
                f"In {count:,} of the exchanges ({'first in ' * (count > 1)}{self._first_place[doubt]}), {doubt}."
                for doubt, count in self._doubts.items()
            ),
            *columns.notes_on([name for name in self._columns if not self._slicer.uses(name)]),
        ]

    def draw(self, size: int, seed: int) -> Drawn:
        """A larger sample keeps the entries of a smaller one, and two logs give the same ones if they have them.

        Conversations are drawn whole, so the last one may take the sample past `size`."""
        counter, spare = itertools.count(), limits.SCRIPT_TURNS if self._of_questions else _MOST_PAST_SIZE
        counted = (entry for entry, _ in zip(self, counter, strict=False))
        ranked = heapq.nsmallest(
            size + spare, counted, key=lambda one: (digest([seed, one.conversation or one.id]), _order(one))
        )
        last = ranked[:size][-1].conversation if size else ""
        entries = [*ranked[:size], *itertools.takewhile(lambda one: last and one.conversation == last, ranked[size:])]
        notes = self.notes()
        if (total := next(counter)) > len(entries):
            what = "turns at random, by conversation" if any(one.conversation for one in entries) else "rows at random"
            notes.append(f"{DREW} {len(entries):,} of {total:,} {what}. sample_size={total} takes them all.")
        return Drawn(entries, notes)

    def _entries(self) -> Iterator[Entry]:
        try:
            yield from self._of_any_format()
        except RecursionError:
            raise UserError(f"{self._path} has a value that is nested too deeply. Record the text alone.") from None

    def _of_any_format(self) -> Iterator[Entry]:
        if beir.folder_of(self._path):
            if not self._of_questions:
                raise UserError(f"{self._path} is in BEIR's layout, which holds no reply. {_ASK_THEM}")
            return (Entry(text, id=name, gold_docs=tuple(gold)) for name, text, gold in beir.queries(self._path))
        records = self._records()
        first = next(records)
        if spans.holds_spans(first.cells):
            found = (one for row in itertools.chain([first], records) for one in spans.spans_of(row, self._slicer))
            return traces.entries(self._path, found, self._skipped)
        # A whole JSON file is parsed only once, unless a second pass is needed.
        passes = itertools.chain([itertools.chain([first], records)], iter(self._records, None))
        exchanges = Exchanges(
            lambda: layouts.laid_out(next(passes), self._of_questions),
            self._known_ids,
            self._of_questions,
            self._slicer,
            self._skipped,
        )
        self._columns = exchanges.columns
        return iter(exchanges)

    def _records(self) -> Iterator[Record]:
        return stream_rows(self._path, ("question", "answer"), _HEADER, layouts.WHOLE)


def _order(entry: Entry) -> tuple[int, int, str]:
    """Within a conversation. By its length, the id `c/9` comes before `c/10`."""
    return entry.turn, len(entry.id), entry.id
