"""From the spans of a trace to its exchange.

The outermost span gives the question, the reply and the history. Failing that, the question is the retriever's query
and then the model's prompt, the reply is the last model call's, and the history is the session's earlier traces.
"""

import itertools
import pickle
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ragtrust.data.logs.documents import documents_in, ids_and_texts
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.events import UNRECORDED, Call, Event, Result, Said, events_in, messages_in, said_by
from ragtrust.data.logs.messages import TOOL, USER, role_of
from ragtrust.data.logs.question import question_in
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.logs.spans import Span
from ragtrust.data.logs.thread import OMITTED, UNKNOWN, Thread, around
from ragtrust.data.logs.values import as_text, decoded, is_cut, is_python_object, is_redacted
from ragtrust.data.tables import Record
from ragtrust.errors import UserError

_IN_ORDER = """
WITH traces AS (
    SELECT trace, max(session) AS session, min(start) AS start, min(rowid) AS seen FROM spans GROUP BY trace
), placed AS (
    SELECT *, CASE session WHEN '' THEN seen ELSE min(seen) OVER (PARTITION BY session) END AS opened FROM traces
)
SELECT trace, placed.session, span FROM spans JOIN placed USING (trace)
ORDER BY opened, placed.start, seen, spans.rowid
"""
"""Traces as the file has them, but those of one session together and by their start."""


def entries(path: Path, spans: Iterable[Span], skipped: Counter[str]) -> Iterator[Entry]:
    """`skipped` counts the traces that are no exchange, by the reason."""
    # A trace's spans may lie anywhere in a file of any size, so they are sorted on disk.
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE spans (trace TEXT, session TEXT, start REAL, lists TEXT, span BLOB)")
        store.executemany(
            "INSERT INTO spans VALUES (?, ?, ?, ?, ?)",
            ((span.trace, span.session, span.start, _lists(span), pickle.dumps(span)) for span in spans),
        )
        listing = {kind for (kind,) in store.execute("SELECT DISTINCT lists FROM spans")}
        thread, last = None, ""
        for (_, session), own in itertools.groupby(store.execute(_IN_ORDER), key=lambda row: row[:2]):
            trace = _Trace(path, [pickle.loads(row[2]) for row in own])
            thread, last = thread if session and session == last else None, session
            if entry := trace.entry(listing):
                entry, thread = trace.in_thread(replace(entry, conversation=session), thread, listing)
                yield entry
            else:
                skipped["traces that have no question"] += 1


def _lists(span: Span) -> str:
    """Its kind, if it records what it found."""
    return span.kind if (span.output if span.kind == "tool" else span.documents) is not None else ""


class _Trace:
    def __init__(self, path: Path, spans: Sequence[Span]) -> None:
        # An exporter that retries writes a span twice.
        by_id = {span.id: span for span in sorted(spans, key=lambda span: span.start or 0)}
        self._children = defaultdict[str, list[Span]](list)
        for span in by_id.values():
            self._children[span.parent if span.parent in by_id and span.parent != span.id else ""].append(span)
        self._by_id, self._tops = by_id, self._children[""]
        self._root = next((span for span in self._tops if not span.parent), (self._tops or spans)[0])
        self._where, self._doubts = Record(path, self._root.place, {}), list[str]()
        self._retrievers, self._models = self._outermost("retriever"), self._outermost("model")
        # A model that is called before the search rewrites the query, and does not answer it.
        searched_at = min((span.start or 0 for span in self._retrievers), default=0)
        self._answering = [span for span in self._models if (span.start or 0) >= searched_at]
        self._chain, self._is_prompted = self._outermost_chain(), False

    def entry(self, listing: Container[str]) -> Entry | None:
        """`listing` has the kinds of span that record their documents anywhere in the file."""
        root, chain = self._root, self._chain
        ids, passages = self._documents(listing)
        question = self._question(passages or ())
        if not (question or self._retrievers or self._models):
            return None
        # A search or a model call was made, so the exchange keeps its row.
        question = question if question and not is_cut(question) else OMITTED
        failed = root.failed or any(span.failed for span in ([chain] if chain else self._models[-1:]))
        try:
            answer = self._reply(passages or (), failed)
        except FailedError:
            answer, failed = "", True
        hidden = is_redacted(answer) or is_cut(answer) or is_python_object(answer)
        return Entry(
            question,
            "" if hidden else answer,
            passages=passages,
            retrieved=ids,
            references=tuple(filter(None, [as_text(root.reference, self._where, "expected_response")])),
            failed=failed,
            hidden=hidden or is_redacted(question),
            seconds=round(root.end - root.start, 6) if root.start is not None and root.end is not None else None,
            tokens=sum(max(span.tokens for span in self._calls(model)) for model in self._models) or None,
            columns=self._columns(),
            place=root.place,
            doubts=tuple(self._doubts),
        )

    def in_thread(self, entry: Entry, thread: Thread | None, listing: Container[str]) -> tuple[Entry, Thread]:
        """The entry with its history and tool calls. `thread` has the session's earlier traces."""
        source = self._models[-1] if self._is_prompted else self._chain
        try:
            given = self._events(source.input) if source else []
        except UserError:
            given = []
            entry = replace(
                entry, doubts=(*entry.doubts, "the input's messages are not read, since one has no role or text")
            )
        returned = list[Event]()
        # The chunks of a stream are no messages.
        with suppress(UserError):
            returned = self._events(source.output) if source else []
        before, during = around(entry, given, returned)
        earlier_turns = sum(said_by(USER, one) for one in before)
        if thread is None or earlier_turns > thread.turn or any(isinstance(one, Result) for one in before):
            thread = Thread(self._where)
            thread.add(before)
        thread.where = self._where
        is_listed = entry.passages is not None or bool(entry.retrieved)
        tools = self._tools()
        if tools or is_listed:
            # The messages repeat what the spans have.
            spoken = [one for one in during if isinstance(one, Said)]
            during = [*(event for span in tools for event in self._of_tool(span, is_listed)), *spoken]
        elif not any(isinstance(one, Result) for one in during):
            during = [*self._tools_in_prompt(entry), *during]
        in_tools = {span.id for span in self._within(tools)}
        if not is_listed and any(span.id not in in_tools for span in self._retrievers):
            if not (tools or thread.shows_sources):
                return thread.exchange(entry, during), thread
            during.insert(0, UNRECORDED)
        entry = thread.exchange(entry, during)
        is_bare = entry.passages is None and not entry.retrieved and UNKNOWN not in entry.doubts
        return replace(
            entry, passages=()
        ) if is_bare and "tool" in listing and self._root.kind != "tool" else entry, thread

    def _events(self, value: Any) -> list[Event]:
        return events_in(messages_in(value), self._where, "input")

    def _tools(self) -> list[Span]:
        """Those that were called for the reply. One that gives the reply itself is no source for it."""
        top = self._chain or next(iter(self._models[-1:]), None)
        below = self._children[top.id] if top and top.kind == "tool" else self._tops
        found = {span.id for span in self._within(below, "tool") if span.kind == "tool"}
        found -= {span.id for span in self._within(self._retrievers)}
        found -= self._above([top] if top else [])
        return [span for span in self._by_id.values() if span.id in found]

    def _of_tool(self, span: Span, is_listed: bool) -> list[Event]:
        """The documents of a retriever inside it are among the passages already."""
        value = decoded(span.output)
        if isinstance(value, dict) and len(value.keys() - {"kwargs"}) == 1 and value.keys() & {"output", "outputs"}:
            value = decoded(value.get("output", value.get("outputs")))
        result = Result(span.id, span.name, "" if value is None and span.failed else value, span.failed)
        if isinstance(value, dict) and role_of(value) == TOOL:
            told = (one for one in events_in([value], self._where, "output") if isinstance(one, Result))
            result = next((replace(one, id=span.id, failed=one.failed or span.failed) for one in told), result)
        is_counted = is_listed and any(one.kind in ("retriever", "reranker") for one in self._within([span]))
        result = replace(result, value=None if is_cut(result.value) else result.value, is_counted=is_counted)
        return [Call(span.id, span.name, span.input), result]

    def _tools_in_prompt(self, entry: Entry) -> list[Event]:
        """Where only the model's calls are traced, the last one's prompt has the turn's tool calls."""
        with suppress(UserError):
            events = self._events(self._models[-1].input) if self._models else []
            return [one for one in around(entry, events, [])[1] if isinstance(one, Call | Result)]
        return []

    def _columns(self) -> dict[str, str]:
        """Each from the outermost span that has it."""
        spans = [self._root, *self._within(self._tops)]
        return {name: next(filter(None, (span.columns[name] for span in spans)), "") for name in self._root.columns}

    def _question(self, passages: Sequence[str]) -> str:
        queries = list[str]()
        for span in self._retrievers:
            with suppress(UserError):
                queries += filter(None, [question_in(span.input, self._where)])
        asked = question_in(self._chain.input, self._where, queries) if self._chain else ""
        if asked or queries:
            return asked or queries[0]
        if not (prompt := next(filter(None, (question_in(span.input, self._where) for span in self._models)), "")):
            return ""
        if any(passage and passage in prompt for passage in passages):
            raise self._where.fault(
                "this trace records only the model's prompt, passages included, and not the question. "
                "Record the input of its outermost span, or the retriever's query."
            )
        self._doubts.append("the question is the model's prompt, which may hold more, since no other span records one")
        self._is_prompted = True
        return prompt

    def _reply(self, passages: Sequence[str], failed: bool) -> str | None:
        def of(span: Span) -> str | None:
            return None if span.output is None else reply_in(span.output, self._where, passages, span.streamed)

        own = of(self._chain) if self._chain else None
        if own is not None and not is_python_object(own):
            return own
        if failed:
            return ""
        # A chain that streams returns a generator before it has any text.
        calls = (call for model in self._answering[-1:] for call in self._calls(model))
        text = next((text for text in map(of, calls) if text is not None and not is_python_object(text)), None)
        if text is not None and self._chain:
            self._doubts.append("the reply is the last model call's, since the outermost span records no text")
        return own if text is None else text

    def _documents(self, listing: Container[str]) -> tuple[tuple[str, ...], tuple[str, ...] | None]:
        spans = self._outermost("reranker")[-1:] or self._retrievers
        # An empty list leaves no attribute, so only the file's other spans tell it from a list that is not recorded.
        if not spans or spans[0].kind not in listing:
            return (), None
        recorded = (span.documents for span in spans if span.documents is not None)
        try:
            return ids_and_texts(
                list(dict.fromkeys(one for each in recorded for one in documents_in(each, self._where)))
            )
        except UserError:
            self._doubts.append("the passages are unknown, since a retrieved document has no text under 'content'")
            return (), None

    def _outermost_chain(self) -> Span | None:
        """A server's own span may enclose the chain's, and record nothing. A step beside the model is no chain."""
        above = self._above(self._answering)
        recording = [span for span in self._within(self._tops) if span.input is not None or span.output]
        is_whole = all(top is self._root or top.parent for top in self._tops)
        if is_whole and self._root.kind in ("", "step", "tool") and self._root in recording:
            return self._root
        return next((span for span in recording if not span.kind and (span.id in above or not self._answering)), None)

    def _above(self, spans: Sequence[Span]) -> set[str]:
        above = set[str]()
        for span in spans:
            while span.parent in self._by_id and span.parent not in above:
                above.add((span := self._by_id[span.parent]).id)
        return above

    def _within(self, spans: Sequence[Span], stop_at: str | None = None) -> list[Span]:
        """The spans and their descendants, outer ones first."""
        found = list(spans)
        for span in found:
            found += self._children[span.id] if span.kind != stop_at and span.id else []
        return found

    def _outermost(self, kind: str) -> list[Span]:
        """What a retriever drops of an inner one's results never reaches the model."""
        found = {span.id for span in self._within(self._tops, kind) if span.kind == kind}
        return [span for span in self._by_id.values() if span.id in found]

    def _calls(self, model: Span) -> list[Span]:
        """A framework's span for a model call encloses the client's, and either may have the text or the tokens."""
        return [span for span in self._within([model]) if span.kind == "model"]
