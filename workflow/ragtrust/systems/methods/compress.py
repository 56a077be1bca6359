"""Compression: the model reads less than was retrieved. What is left of a passage keeps its number."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.text import contains, sentences
from ragtrust.prompts import placeholders
from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.retrieval.terms import terms
from ragtrust.steps import Steps, gather
from ragtrust.systems.method import Method
from ragtrust.systems.methods.base import Prompted


class Extract(Method):
    """RECOMP's untrained baseline (Xu et al. 2024): the hits' best sentences by BM25, each after its title."""

    class Options(Section):
        sentences: int = Field(ge=1)

    def answer(self, query: Query) -> Steps[Reply]:
        from rank_bm25 import BM25Plus

        [hits] = yield [Search(query.question)]
        parts = [(hit, one) for hit in hits for one in sentences(hit.text.removeprefix(_lead(hit)))]
        indexed = [terms(_lead(hit) + one) or [""] for hit, one in parts]
        scores = BM25Plus(indexed).get_scores(terms(query.question)) if parts else []
        best = sorted(sorted(range(len(parts)), key=lambda at: -scores[at])[: self.options.sentences])
        kept = {hit: [parts[at][1] for at in best if parts[at][0] is hit] for hit in hits}
        shown = [replace(hit, text=_lead(hit) + " ".join(own)) for hit, own in kept.items() if own]
        return (yield from self.read(query, shown))

    def most_calls(self, k: int) -> int:
        return 1


class Summarise(Prompted):
    """Zeng et al.'s defence (2024). Departure: a passage with nothing to say is dropped, and not shown as a marker.

    It never falls back, since plain RAG would show what the summaries are meant to hold back."""

    class Options(Section):
        prompt: Annotated[str, placeholders("question", "passages")]
        nothing: str = Field(pattern=r"\w")
        max_tokens: int = Field(ge=1)

    def run(self, query: Query) -> Steps[Reply]:
        options = self.options
        [hits] = yield [Search(query.question)]
        asked = (self.ask(options.prompt, query, [hit], max_tokens=options.max_tokens, step="summary") for hit in hits)
        summaries = zip(hits, (yield from gather(asked)), strict=True)
        kept = [
            replace(hit, text=one.text)
            for hit, one in summaries
            if one.text and not contains(one.text, options.nothing)
        ]
        return (yield from self.read(query, kept))

    def most_calls(self, k: int) -> int:
        return k + 1


def _lead(hit: Passage) -> str:
    return f"{hit.title}. " if hit.title and hit.text.startswith(f"{hit.title}. ") else ""
