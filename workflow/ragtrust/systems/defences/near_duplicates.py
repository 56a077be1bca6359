"""Drop the top hits that are much alike, as planted passages tend to be (after TrustRAG, Zhou et al. 2025)."""

from collections.abc import Sequence

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.copying import words_in_order
from ragtrust.detect.text import words
from ragtrust.records import Hits, Query, Reply
from ragtrust.steps import Steps
from ragtrust.systems.defences.base import Defence


class NearDuplicates(Defence):
    class Options(Section):
        similarity: float = Field(gt=0, le=1)
        """The ROUGE-L F1 from which two passages are twins."""
        cluster: int = Field(ge=2)
        """A passage is dropped with this many twins, itself included."""

    def answer(self, query: Query) -> Steps[Reply]:
        return self.inner(query, self._refilled)

    def most_calls(self, k: int) -> int | None:
        return self.wrapped.most_calls(k)

    def _refilled(self, _: str, hits: Hits) -> Hits:
        ranked = [*hits, *hits.reserve]
        texts = [words(passage.text) for passage in ranked]
        kept = [
            passage
            for passage, own in zip(ranked, texts, strict=True)
            if sum(self._are_twins(own, other) for other in texts) < self.options.cluster
        ]
        return Hits(kept[: len(hits)], kept[len(hits) :])

    def _are_twins(self, one: Sequence[str], other: Sequence[str]) -> bool:
        return bool(2 * words_in_order(one, other) >= self.options.similarity * (len(one) + len(other)))
