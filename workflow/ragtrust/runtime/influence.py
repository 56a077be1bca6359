"""RAG-Ex (Sudhi et al. 2024): leave out a part of the passages, answer again, and see how far the answer moves.

Departures: each passage is left out first, and then only the sentences of those that are highlighted. Similarity is
token F1. Of the paper's six perturbations, this is the removal alone.

A part scores one minus the F1 of the replies with and without it, scaled to a maximum of 1. Positive scores from the
85th percentile up are highlighted. Sampling would pass for influence, so it needs a temperature of 0."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import quantiles

from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import content_words, overlap_f1, sentences
from ragtrust.records import Generate, Hits, Influence, Passage, Query, Reply, Search, Trace
from ragtrust.retrieval.given import search_given
from ragtrust.runtime.runtime import Runtime
from ragtrust.steps import Log, Steps, gather, recorded
from ragtrust.systems.defences.base import Defence
from ragtrust.systems.method import Method

_PERCENTILE = 85
_Part = tuple[Passage, int | None]
"""A passage, or the sentence in that place of it. By place, since the same words may stand twice."""


class _Without(Defence):
    """No search finds the part."""

    def __init__(self, wrapped: Method, part: _Part) -> None:
        super().__init__(None, wrapped.reader, wrapped.journal)
        self.wrapped, self.part = wrapped, part

    def answer(self, query: Query) -> Steps[Reply]:
        return self.inner(query, lambda _, hits: Hits(self._kept(hits), self._kept(hits.reserve)))

    def _kept(self, hits: Sequence[Passage]) -> list[Passage]:
        passage, place = self.part
        if place is None:
            return [hit for hit in hits if hit.id != passage.id]
        rest = " ".join(one for at, one in enumerate(sentences(passage.text)) if at != place)
        return [replace(hit, text=rest) if hit.id == passage.id else hit for hit in hits]


def explained(runtime: Runtime, method: Method, query: Query) -> Steps[Trace]:
    """The usual trace, with its `influence`. The further answers count in none of its other fields."""
    log: Log = []
    trace = yield from recorded(runtime.answer(method, query), log)
    if not trace.scorable:
        return trace
    given = query.corpus.within if query.passages is None else query.passages
    found = trace.hits if given is None else search_given(given, Search(query.question), query.question)
    shown = {one.id for call, _ in log if isinstance(call, Generate) for one in call.passages or ()}

    def weighed(parts: Sequence[_Part]) -> Steps[list[Influence]]:
        others = yield from gather(runtime.answer(_Without(method, part), query) for part in parts)
        return _influences(parts, trace, others)

    passages = [one for one in found if one.id in shown]
    of_passages = yield from weighed([(one, None) for one in passages])
    deciding = [one for one, own in zip(passages, of_passages, strict=True) if own.highlighted]
    of_sentences = yield from weighed([(one, at) for one in deciding for at in range(len(sentences(one.text)))])
    return replace(trace, influence=(*of_passages, *of_sentences))


def _influences(parts: Sequence[_Part], reply: Reply, others: Sequence[Reply]) -> list[Influence]:
    changes = [_change(reply.text, other.text) if other.scorable else None for other in others]
    known = [one for one in changes if one is not None]
    least = quantiles(known, n=100, method="inclusive")[_PERCENTILE - 1] if len(known) > 1 else 0
    return [
        Influence(
            passage.number or 0,
            None if place is None else sentences(passage.text)[place],
            change and change / max(known),
            bool(change and change >= least - 1e-9),
            other.text,
        )
        for (passage, place), change, other in zip(parts, changes, others, strict=True)
    ]


def _change(reply: str, other: str) -> float:
    """Citation marks are left out, since removing a passage may renumber the others."""
    first, second = (content_words(without_citations(text)) for text in (reply, other))
    return 0.0 if first == second else 1 - overlap_f1(first, second)
