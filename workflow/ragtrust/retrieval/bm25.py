"""BM25 with Lucene's scoring, over a memory-mapped sparse index.

The index holds raw term counts and is weighted at query time, so adding or deleting documents needs no rebuild.
"""

import functools
import itertools
import math
import os
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.progress import Progress
from ragtrust.records import Hit
from ragtrust.retrieval.base import Retriever, indexed_text, ranked
from ragtrust.retrieval.store import Store, hashes, locate, mapped
from ragtrust.retrieval.terms import terms, terms_of_format_1

_HAS_PAIRS = "bm25_format_2"
_BLOCK = 50_000
_WINDOW = 16_384
"""Documents scored at once. Their totals fit in a core's cache."""
_QUERIES_A_THREAD = 128
_MOST_REPEATS = np.iinfo(np.uint16).max


class Bm25Options(Section):
    k1: float = Field(0.9, ge=0)
    b: float = Field(0.4, ge=0, le=1)


def lucene_idf(documents: int, containing: int) -> float:
    """Unlike Okapi's, it is above 0 even for a term in half of the documents."""
    return math.log(1 + (documents - containing + 0.5) / (containing + 0.5))


class SparseBm25(Retriever):
    Options = Bm25Options
    takes_added = True

    @classmethod
    def build(cls, store: Store, folder: Path, options: Any) -> None:
        vocabulary, lengths, blocks = _count_terms(store)
        term_hashes = hashes(vocabulary)
        order = np.argsort(term_hashes)
        frequencies = np.zeros(len(order), dtype=np.int64)
        for present, sizes, _, _ in blocks:
            frequencies[present] += sizes
        starts = np.concatenate([[0], np.cumsum(frequencies[order])])
        cursor = np.empty(len(order), dtype=np.int64)
        cursor[order] = starts[:-1]
        rows, counts = np.empty(starts[-1], dtype=np.int32), np.empty(starts[-1], dtype=np.uint16)
        while blocks:
            present, sizes, block_rows, block_counts = blocks.pop(0)
            at = np.repeat(cursor[present] - (np.cumsum(sizes) - sizes), sizes) + np.arange(len(block_rows))
            rows[at], counts[at] = block_rows, block_counts
            cursor[present] += sizes
        arrays = {
            "terms": term_hashes[order],
            "starts": starts,
            "rows": rows,
            "counts": counts,
            "lengths": lengths,
        }
        for name, values in arrays.items():
            np.save(folder / f"bm25_{name}.npy", values)
        (folder / _HAS_PAIRS).touch()

    @functools.cached_property
    def _terms(self) -> Callable[[str], list[str]]:
        """As the index was built."""
        return terms if (self.folder / _HAS_PAIRS).exists() else terms_of_format_1

    @functools.cached_property
    def _arrays(self) -> dict[str, NDArray[Any]]:
        names = ("terms", "starts", "rows", "counts", "lengths")
        return {name: mapped(self.folder / f"bm25_{name}.npy") for name in names}

    @functools.cached_property
    def _removed_rows(self) -> NDArray[np.int32]:
        return np.sort(self.store.rows(self.removed)).astype(np.int32)

    @functools.cached_property
    def _added_terms(self) -> list[Counter[str]]:
        return [Counter(self._terms(indexed_text(document))) for document in self.added]

    @property
    def _size(self) -> int:
        return len(self.store) - len(self._removed_rows) + len(self.added)

    @functools.cached_property
    def _average_length(self) -> float:
        lengths, added = self._arrays["lengths"], sum(counts.total() for counts in self._added_terms)
        return float(lengths.sum() - lengths[self._removed_rows].sum() + added) / max(self._size, 1) or 1.0

    def _saturated(self, length: Any) -> Any:
        return self.options.k1 * (1 - self.options.b + self.options.b * length / self._average_length)

    @functools.cached_property
    def _saturation(self) -> NDArray[np.float64]:
        """Each document's term in BM25's denominator. Infinity makes a removed document score 0."""
        saturation: NDArray[np.float64] = self._saturated(self._arrays["lengths"].astype(np.float64))
        saturation[self._removed_rows] = np.inf
        return saturation

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        found = self._search_store(queries, k)
        if not self.added:
            return found
        return [ranked([*hits, *self._added_hits(query)], k) for query, hits in zip(queries, found, strict=True)]

    def _added_hits(self, query: str) -> Iterator[Hit]:
        asked = Counter(self._terms(query))
        known, _, containing = self._postings(list(asked))
        in_store = dict(zip(itertools.compress(asked, known), containing.tolist(), strict=True))
        idf = {term: lucene_idf(self._size, in_store.get(term, 0) + self._added_with(term)) for term in asked}
        for document, own in zip(self.added, self._added_terms, strict=True):
            saturation, shared = self._saturated(own.total()), (term for term in asked if term in own)
            if score := sum(asked[term] * idf[term] * own[term] / (own[term] + saturation) for term in shared):
                yield Hit(document.id, score)

    def _added_with(self, term: str) -> int:
        return sum(term in counts for counts in self._added_terms)

    def _search_store(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        from ragtrust.retrieval import maxscore

        if k <= 0 or not len(self.store):
            return [[] for _ in queries]
        spans, weights, bounds = self._weighted_terms(queries)
        index = (self._arrays["rows"], self._arrays["counts"], self._saturation)
        k = min(k, len(self.store))

        def answer(first: int) -> list[tuple[NDArray[Any], NDArray[Any]]]:
            own = itertools.starmap(slice, itertools.pairwise(bounds[first : first + _QUERIES_A_THREAD + 1]))
            return [maxscore.contenders(spans[query], weights[query], k, *index, _WINDOW) for query in own]

        if len(queries) <= _QUERIES_A_THREAD:
            return [self.best(*each, k) for each in answer(0)]
        found, progress = [], Progress("search", len(queries))
        with ThreadPoolExecutor(_threads()) as pool:
            for batch in pool.map(answer, range(0, len(queries), _QUERIES_A_THREAD)):
                found += [self.best(*each, k) for each in batch]
                progress.advance(len(batch))
        return found

    def _weighted_terms(self, queries: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.float64], list[int]]:
        """Each query's terms, heaviest first: where their postings lie, their weights, and where a query starts."""
        counted = [Counter(self._terms(query)) for query in queries]
        asker = np.repeat(np.arange(len(queries)), list(map(len, counted)))
        repeats = np.array([count for query in counted for count in query.values()])
        asked = list(itertools.chain.from_iterable(counted))
        known, spans, containing = self._postings(asked)
        if self.added:
            containing += np.fromiter(map(self._added_with, itertools.compress(asked, known)), np.int64)
        counts, which = np.unique(containing, return_inverse=True)
        weights = repeats[known] * np.array([lucene_idf(self._size, count) for count in counts.tolist()])[which]
        # Equal weights go by hash, as the postings lie, so that a rebuild adds the same numbers in the same order.
        order = np.lexsort((spans[:, 0], -weights, asker[known]))
        return spans[order], weights[order], np.searchsorted(asker[known], range(len(queries) + 1)).tolist()

    def _postings(self, asked: Sequence[str]) -> tuple[NDArray[np.bool_], NDArray[np.int64], NDArray[np.int64]]:
        """Which terms the index has; and for those, where their postings lie, and how many documents still do."""
        from ragtrust.retrieval import maxscore

        known, at = locate(self._arrays["terms"], asked)
        distinct, which = np.unique(at, return_inverse=True)
        spans = np.column_stack([self._arrays["starts"][distinct], self._arrays["starts"][distinct + 1]])
        return known, spans[which], maxscore.frequencies(spans, self._arrays["rows"], self._removed_rows)[which]


def _threads() -> int:
    """Snakemake gives a job's share of the cores in this variable."""
    named = os.environ.get("OMP_NUM_THREADS", "")
    return (int(named) if named.isdigit() else 0) or os.cpu_count() or 1


def _count_terms(store: Store) -> tuple[dict[str, int], NDArray[np.int32], list[tuple[NDArray[Any], ...]]]:
    """The vocabulary, the documents' lengths, and for each block its terms, their sizes, rows and counts."""
    from scipy import sparse

    vocabulary: dict[str, int] = defaultdict(itertools.count().__next__)
    lengths = array("i")
    blocks: list[tuple[NDArray[Any], ...]] = []
    documents, progress = iter(store), Progress("index", len(store))
    for first in range(0, len(store), _BLOCK):
        term_ids, ends = array("i"), [0]
        for document in itertools.islice(documents, _BLOCK):
            term_ids.extend(map(vocabulary.__getitem__, terms(indexed_text(document))))
            ends.append(len(term_ids))
        lengths.extend(np.diff(ends).tolist())
        entries = (np.ones(len(term_ids), dtype=np.int32), np.asarray(term_ids), ends)
        matrix = sparse.csr_array(entries, shape=(len(ends) - 1, max(len(vocabulary), 1))).tocsc()
        matrix.sum_duplicates()
        sizes = np.diff(matrix.indptr)
        present = np.flatnonzero(sizes).astype(np.int32)
        counts = np.minimum(matrix.data, _MOST_REPEATS).astype(np.uint16)
        blocks.append((present, sizes[present], (matrix.indices + first).astype(np.int32), counts))
        progress.advance(len(ends) - 1)
    return vocabulary, np.asarray(lengths, dtype=np.int32), blocks
