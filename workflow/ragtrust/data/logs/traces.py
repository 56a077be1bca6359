"""From the spans of a trace to its exchange."""

import itertools
import pickle
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from ragtrust.data.logs.documents import documents_in, ids_and_texts
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.question import ConversationError, question_in
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.logs.spans import Span
from ragtrust.data.logs.values import as_text, is_cut, is_python_object, is_redacted
from ragtrust.data.tables import Record
from ragtrust.errors import UserError

_OMITTED = "[question omitted]"
"""A search or a model call was made, so the exchange keeps its row."""


def entries(path: Path, spans: Iterable[Span], skipped: Counter[str]) -> Iterator[Entry]:
    """`skipped` counts the traces that are no exchange, by the reason."""
    # A trace's spans may lie anywhere in a file of any size, so they are sorted on disk.
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE spans (trace TEXT, lists TEXT, span BLOB)")
        store.executemany(
            "INSERT INTO spans VALUES (?, ?, ?)",
            ((span.trace, "" if span.documents is None else span.kind, pickle.dumps(span)) for span in spans),
        )
        listing = {kind for (kind,) in store.execute("SELECT DISTINCT lists FROM spans")}
        rows = store.execute("SELECT trace, span FROM spans ORDER BY min(rowid) OVER (PARTITION BY trace), rowid")
        for _, own in itertools.groupby(rows, key=lambda row: row[0]):
            try:
                if entry := _Trace(path, [pickle.loads(row[1]) for row in own]).entry(listing):
                    yield entry
                else:
                    skipped["traces that have no question"] += 1
            except ConversationError:
                skipped["traces that go on with a conversation, so that their question does not stand alone"] += 1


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
        self._chain = self._outermost_chain()

    def entry(self, listing: Container[str]) -> Entry | None:
        """`listing` has the kinds of span that record their documents anywhere in the file."""
        root, chain = self._root, self._chain
        ids, passages = self._documents(listing)
        question = self._question(passages or ())
        if not (question or self._retrievers or self._models):
            return None
        question = question if question and not is_cut(question) else _OMITTED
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
            place=root.place,
            doubts=tuple(self._doubts),
        )

    def _question(self, passages: Sequence[str]) -> str:
        queries = list[str]()
        for span in self._retrievers:
            with suppress(UserError, ConversationError):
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
        above = set[str]()
        for span in self._answering:
            while span.parent in self._by_id and span.parent not in above:
                above.add((span := self._by_id[span.parent]).id)
        recording = [span for span in self._within(self._tops) if span.input is not None or span.output]
        is_whole = all(top is self._root or top.parent for top in self._tops)
        if is_whole and self._root.kind in ("", "step") and self._root in recording:
            return self._root
        return next((span for span in recording if not span.kind and (span.id in above or not self._answering)), None)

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
