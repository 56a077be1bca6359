"""A reply's passages, read once and indexed, so that checking one more claim does not read them again."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ragtrust.detect.claims import roots
from ragtrust.detect.terms import terms


class WordIndex:
    """Which of several texts hold each word."""

    def __init__(self, texts: Sequence[Iterable[str]]) -> None:
        self._size, self._lists = len(texts), defaultdict[str, list[int]](list)
        self._arrays: dict[str, NDArray[np.intp]] = {}
        for at, text in enumerate(texts):
            for word in text:
                self._lists[word].append(at)

    def counts(self, wanted: Iterable[str]) -> NDArray[np.intp]:
        """How many of the distinct words each text holds."""
        counts = np.zeros(self._size, np.intp)
        for word in filter(self._lists.__contains__, wanted):
            if word not in self._arrays:
                self._arrays[word] = np.array(self._lists[word], np.intp)
            counts[self._arrays[word]] += 1
        return counts


class _Passage:
    """Each view of the text is made on first use."""

    def __init__(self, text: str) -> None:
        self.text = text

    @functools.cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.text))

    @functools.cached_property
    def roots(self) -> frozenset[str]:
        return frozenset(roots(self.text))


class Passages:
    """Get one from `indexed`, which shares it among a reply's claims."""

    def __init__(self, texts: tuple[str, ...]) -> None:
        self._passages = list(map(_passage, texts))
        self._known: dict[str, frozenset[str]] = {}

    @functools.cached_property
    def terms(self) -> frozenset[str]:
        return frozenset[str]().union(*(one.terms for one in self._passages))

    @functools.cached_property
    def roots(self) -> frozenset[str]:
        return frozenset[str]().union(*(one.roots for one in self._passages))

    def known(self, question: str) -> frozenset[str]:
        """The terms that the question or a passage has."""
        if question not in self._known:
            self._known[question] = self.terms.union(terms(question))
        return self._known[question]

    def shared(self, claim: str) -> NDArray[np.intp]:
        """How many of the claim's content words each passage holds."""
        return self._by_passage.counts(set(roots(claim)))

    @functools.cached_property
    def _by_passage(self) -> WordIndex:
        return WordIndex([one.roots for one in self._passages])


def indexed(passages: Sequence[str] | None) -> Passages:
    return _passages(tuple(passages or ()))


_passage, _passages = functools.lru_cache(1024)(_Passage), functools.lru_cache(16)(Passages)
