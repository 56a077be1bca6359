"""What a system retrieves for a question, as far as it shows that."""

from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.records import Document, Query, Trace
from ragtrust.runtime.runtime import Runtime
from ragtrust.systems.base import System


@dataclass(frozen=True)
class Retrieved:
    documents: Sequence[Document] = ()
    has_ids: bool = True
    has_text: bool = True
    is_ours: bool = False
    """Whether the ids are those of our index."""
    unasked: str = ""
    """Why the system could not be asked."""


def retrieved(system: System, runtime: Runtime, queries: Sequence[Query]) -> list[Retrieved]:
    # Our own retriever can search for any system.
    refusals = ["" if query.corpus.hand_over else system.cannot(query) for query in queries]
    asked = [query for query, why in zip(queries, refusals, strict=True) if not why]
    traces = runtime.retrieve(system, asked)
    has_ids = any(trace.retrieved for trace in traces)

    def read(query: Query, trace: Trace) -> Retrieved:
        if trace.is_observed or query.corpus.hand_over:
            return Retrieved(list(map(runtime.searcher.document, trace.retrieved)), is_ours=True)
        count = len(trace.retrieved or trace.passages or ())
        documents = list(map(Document, trace.retrieved or [""] * count, trace.passages or [""] * count))
        return Retrieved(documents, has_ids and len(trace.retrieved) == count, trace.passages is not None)

    each = map(read, asked, traces)
    return [Retrieved((), False, False, unasked=why) if why else next(each) for why in refusals]
