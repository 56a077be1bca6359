"""Rank the hits anew with a cross-encoder, and show none that it finds beside the point."""

import functools
from pathlib import Path

from pydantic import Field

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import Checkpoint
from ragtrust.models.reranker import Reranker
from ragtrust.records import Batched, Hits, Query, Reply
from ragtrust.steps import Steps
from ragtrust.systems.defences.base import Defence


class Rerank(Defence):
    class Options(Checkpoint):
        name: str = "rerank"
        min_score: float = Field(ge=0, lt=1)

    def answer(self, query: Query) -> Steps[Reply]:
        return self.inner(query, self._reranked)

    def most_calls(self, k: int) -> int | None:
        return self.wrapped.most_calls(k)

    def _reranked(self, text: str, hits: Hits) -> Steps[Hits]:
        ranked = [*hits, *hits.reserve]
        scores = yield [Batched(self._reranker.scores, (text, one.text)) for one in ranked]
        scored = dict(zip(ranked, scores, strict=True))
        kept = sorted((one for one in scored if scored[one] >= self.options.min_score), key=lambda one: -scored[one])
        return Hits(kept[: len(hits)], kept[len(hits) :])

    @functools.cached_property
    def _reranker(self) -> Reranker:
        return _shared(ConfFolders(Path()).located(self.options).model_dump_json(), self.journal.resolve())


@functools.lru_cache(1)
def _shared(options: str, journal: Path) -> Reranker:
    """Each task of a job has a defence of its own, and the model is loaded once."""
    return Reranker(Rerank.Options.model_validate_json(options), journal)
