"""BM25 by the rank-bm25 library, in memory, for small corpora."""

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from rank_bm25 import BM25Okapi

from ragtrust.records import Hit
from ragtrust.retrieval.base import Retriever, indexed_text, ranked
from ragtrust.retrieval.bm25 import Bm25Options, lucene_idf
from ragtrust.retrieval.terms import terms


class _WithLuceneIdf(BM25Okapi):  # type: ignore[misc]
    def _calc_idf(self, nd: dict[str, int]) -> None:
        self.idf = {term: lucene_idf(self.corpus_size, containing) for term, containing in nd.items()}


class RankBm25(Retriever):
    Options = Bm25Options
    takes_added = True

    @functools.cached_property
    def _index(self) -> tuple[list[str], Any]:
        documents = itertools.chain(self.store, self.added)
        kept = {one.id: terms(indexed_text(one)) for one in documents if one.id not in self.removed}
        scorer = None
        if any(kept.values()):
            scorer = _WithLuceneIdf(list(kept.values()), k1=self.options.k1, b=self.options.b)
        return list(kept), scorer

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        ids, scorer = self._index
        if scorer is None or k <= 0:
            return [[] for _ in queries]
        found = []
        for query in queries:
            # Lucene leaves out Okapi's constant factor.
            scores = scorer.get_scores(sorted(terms(query))) / (self.options.k1 + 1)
            contenders = np.flatnonzero((scores > 0) & (scores >= np.sort(scores)[-k:][0]))
            found.append(ranked((Hit(ids[at], float(scores[at])) for at in contenders), k))
        return found
