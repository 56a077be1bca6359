"""Choosing among a long conversation's earlier texts, in a time that does not grow with their number."""

import heapq
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

_COMMON = 100
"""A word that more texts have is not rare, and is not looked up."""
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"(?=([{_UNSPACED}]{{2}}))|([^\W_{_UNSPACED}]+)")
"""In a script without spaces, every two letters are a word."""


class Recall(Generic[T]):
    def __init__(self, most: int, text_of: Callable[[T], str]) -> None:
        self._most, self._text_of, self._clock = most, text_of, itertools.count()
        self._times, self._unindexed = dict[T, int](), list[T]()
        self._holders = defaultdict[str, list[T]](list)

    def __len__(self) -> int:
        return len(self._times)

    def add(self, one: T) -> None:
        """One that is added again counts as new."""
        if self._times.pop(one, None) is None:
            self._unindexed.append(one)
        self._times[one] = next(self._clock)

    def chosen(self, text: str, without: Collection[T] = (), wanted: Iterable[T] = ()) -> tuple[list[T], bool]:
        """The `wanted`, and those that share most rare words with the text, latest first; and whether that is all."""
        others = (one for one in reversed(self._times) if one not in without)
        latest = list(itertools.islice(others, self._most + 1))
        if len(latest) <= self._most:
            return latest, True
        scores = self._scores(text) | dict.fromkeys(wanted, float("inf"))
        candidates = {one for one in (*latest, *scores) if one not in without}
        best = heapq.nlargest(self._most, candidates, key=lambda one: (scores.get(one, 0), self._times[one]))
        return sorted(best, key=self._times.__getitem__, reverse=True), False

    def _scores(self, text: str) -> dict[T, float]:
        # Most conversations never pass the bound, and need no index.
        for one in self._unindexed:
            for word in _words(self._text_of(one)):
                if len(holders := self._holders[word]) <= _COMMON:
                    holders.append(one)
        self._unindexed.clear()
        scores = defaultdict[T, float](float)
        for holders in (self._holders.get(word, []) for word in _words(text)):
            for one in holders if len(holders) <= _COMMON else ():
                scores[one] += 1 / len(holders)
        return scores


def _words(text: str) -> Iterable[str]:
    return dict.fromkeys(pair or word for pair, word in _WORD.findall(text.casefold()))
