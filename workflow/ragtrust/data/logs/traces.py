"""From the spans of a trace to its exchange."""

import itertools
import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ragtrust.data.logs.entry import (
    ANSWER,
    QUESTION,
    ConversationError,
    Entry,
    as_text,
    documents_in,
    ids_and_texts,
    text_in,
)
from ragtrust.data.logs.spans import Span
from ragtrust.data.tables import Record


def entries(path: Path, spans: Iterable[Span], skipped: Counter[str]) -> Iterator[Entry]:
    """`skipped` counts the traces that are no exchange, by the reason."""
    for trace in _traces(spans):
        try:
            if entry := _entry(path, sorted(trace, key=lambda span: span.start or 0)):
                yield entry
            else:
                skipped["have no question"] += 1
        except ConversationError:
            skipped["go on with a conversation, so that their question does not stand alone"] += 1


def _traces(spans: Iterable[Span]) -> Iterator[list[Span]]:
    """A trace's spans may lie anywhere in a file of any size, so they are sorted on disk."""
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE spans (trace TEXT, span BLOB)")
        store.executemany("INSERT INTO spans VALUES (?, ?)", ((span.trace, pickle.dumps(span)) for span in spans))
        rows = store.execute("SELECT trace, span FROM spans ORDER BY min(rowid) OVER (PARTITION BY trace), rowid")
        for _, own in itertools.groupby(rows, key=lambda row: row[0]):
            # An exporter that retries writes a span twice.
            yield list({span.id: span for span in (pickle.loads(row[1]) for row in own)}.values())


def _entry(path: Path, spans: Sequence[Span]) -> Entry | None:
    by_id = {span.id: span for span in spans}
    root = next((span for span in spans if span.parent not in by_id), spans[0])
    where = Record(path, root.place, {})
    retrievers, rerankers, models = (
        [span for span in spans if span.kind == kind and not _lies_within(span, kind, by_id)]
        for kind in ("retriever", "reranker", "model")
    )
    # A server's own span may enclose the chain's, and record nothing. A model's input is the whole prompt.
    chain = next((span for span in [root, *spans] if not span.kind and span.input is not None), None)
    asked = next((span for span in [chain, *retrievers, *models] if span and span.input is not None), None)
    if asked is None or not (question := text_in(asked.input, QUESTION, where)):
        return None
    failed = root.failed or bool(chain and chain.failed)
    replied = next((span for span in [chain, *models[::-1]] if span and span.output is not None), None)
    found = rerankers[-1:] or retrievers
    recorded = [span.documents for span in found if span.documents is not None]
    documents = list(dict.fromkeys(one for each in recorded for one in documents_in(each, where)))
    ids, passages = ids_and_texts(documents) if recorded else ((), None)
    return Entry(
        question,
        text_in(replied.output, ANSWER, where) if replied else "" if failed else None,
        passages=passages,
        retrieved=ids,
        references=tuple(filter(None, [as_text(root.reference, where, "expected_response")])),
        failed=failed or (not chain and any(span.failed for span in models[-1:])),
        seconds=round(root.end - root.start, 6) if root.start is not None and root.end is not None else None,
        tokens=sum(span.tokens for span in models) or None,
        place=root.place,
    )


def _lies_within(span: Span, kind: str, by_id: dict[str, Span]) -> bool:
    """What a retriever drops of an inner one's results never reaches the model."""
    for _ in by_id:
        if span.parent not in by_id:
            return False
        if (span := by_id[span.parent]).kind == kind:
            return True
    return False
