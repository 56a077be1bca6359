"""Drop the top hits that are much alike, as planted passages tend to be (after TrustRAG, Zhou et al. 2025)."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.copying import words_in_order
from ragtrust.detect.text import words
from ragtrust.records import Reply
from ragtrust.systems.defences.base import Answer, Defence, Draft


class NearDuplicates(Defence):
    class Options(Section):
        similarity: float = Field(gt=0, le=1)
        """The ROUGE-L F1 from which two passages are twins."""
        cluster: int = Field(ge=2)
        """A passage is dropped with this many twins, itself included."""

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        return ask(list(map(self._refilled, drafts)))

    def _refilled(self, draft: Draft) -> Draft:
        ranked, shown = [*draft.passages, *draft.reserve], len(draft.passages)
        texts = [words(passage.text) for passage in ranked]
        kept = [
            passage
            for passage, own in zip(ranked, texts, strict=True)
            if sum(self._are_twins(own, other) for other in texts) < self.options.cluster
        ]
        return replace(draft, passages=kept[:shown], reserve=kept[shown:])

    def _are_twins(self, one: Sequence[str], other: Sequence[str]) -> bool:
        return bool(2 * words_in_order(one, other) >= self.options.similarity * (len(one) + len(other)))
