"""Rank the hits anew with a cross-encoder, and show none that it finds beside the point."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import Checkpoint
from ragtrust.models.reranker import Reranker
from ragtrust.records import Reply
from ragtrust.systems.defences.base import Answer, Defence, Draft


class Rerank(Defence):
    class Options(Checkpoint):
        name: str = "rerank"
        min_score: float = Field(ge=0, lt=1)

    def __init__(self, options: Options, journal: Path) -> None:
        super().__init__(options, journal)
        self._reranker = Reranker(ConfFolders(Path()).located(options), journal)

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        pairs = [(draft.question, one.text) for draft in drafts for one in (*draft.passages, *draft.reserve)]
        scores = dict(zip(pairs, self._reranker.scores(pairs), strict=True))

        def reranked(draft: Draft) -> Draft:
            scored = {one: scores[draft.question, one.text] for one in (*draft.passages, *draft.reserve)}
            kept = sorted((one for one in scored if scored[one] >= self.options.min_score), key=lambda p: -scored[p])
            return replace(draft, passages=kept[: len(draft.passages)], reserve=kept[len(draft.passages) :])

        return ask(list(map(reranked, drafts)))
