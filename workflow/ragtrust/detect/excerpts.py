"""Choosing what a judge reads of passages that are too long to read whole."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice, pairwise, zip_longest

import numpy as np
from numpy.typing import NDArray

from ragtrust.detect.arithmetic import numbers
from ragtrust.detect.claims import coverage, roots
from ragtrust.detect.text import size
from ragtrust.detect.units import Unit, units

_SIGNS = {"heading": "# ", "item": "• ", "row": "• "}
_PAIR_WEIGHT, _QUESTION_WEIGHT, _REPEAT_WEIGHT, _NEIGHBOUR_WEIGHT = 0.5, 0.35, 0.4, 0.25
_USUAL_SIZE = 40
_MOST_PIECES = 60
_RELATED = 0.25

Term = str | tuple[str, str]


@dataclass(frozen=True)
class Piece:
    """A unit of a passage."""

    passage: int
    unit: Unit
    size: int
    needs: tuple[int, ...]
    """The pieces that it stands under."""


class Excerpts:
    """Get one from `excerpts`, which shares it among a reply's claims."""

    def __init__(self, passages: tuple[str, ...]) -> None:
        self.pieces: list[Piece] = []
        self._holders = defaultdict[Term, list[int]](list)
        self._passages = passages
        places: dict[str, int] = {}
        for passage, text in enumerate(passages):
            if places.setdefault(text, passage) != passage:
                continue
            first = len(self.pieces)
            for unit, tokens, terms in _pieces(text):
                for term in terms:
                    self._holders[term].append(len(self.pieces))
                self.pieces.append(Piece(passage, unit, tokens, tuple(first + at for at in unit.parents)))
        sizes = np.array([piece.size for piece in self.pieces])
        self.size, self._discount = int(sizes.sum()), (1 + sizes / _USUAL_SIZE) ** -0.5
        self._weighed = functools.cache(self._weigh)

    @functools.cached_property
    def numbers(self) -> set[Fraction]:
        return {value for text in self._passages for number in numbers(text) for value in number.values}

    def ranked(self, claim: str, question: str) -> Iterator[int]:
        """The pieces that cover most of the claim between them, those that repeat it, and their neighbours."""
        wanted = dict.fromkeys(_terms(question), _QUESTION_WEIGHT) | dict.fromkeys(_terms(claim), 1.0)
        missing = {term: weight for term, weight in wanted.items() if term in self._holders}
        shared, bonus = self._scores(missing), np.zeros(len(self.pieces))
        for _ in range(min(len(self.pieces), _MOST_PIECES)):
            worth = self._scores(missing) + _REPEAT_WEIGHT * shared + bonus
            yield (best := int(worth.argmax()))
            for beside in (best - 1, best + 1):
                if 0 <= beside < len(self.pieces) and self.pieces[beside].passage == self.pieces[best].passage:
                    bonus[beside] += _NEIGHBOUR_WEIGHT * shared[best]
            bonus[best] = -math.inf
            missing = {term: weight for term, weight in missing.items() if best not in self._weighed(term)[0]}

    def nearest(self, claim: str, question: str, count: int) -> list[Piece]:
        return [self.pieces[at] for at in islice(self.ranked(claim, question), count)]

    def bearing_on(self, claim: str, question: str, is_supported: bool) -> Piece | None:
        """The best piece, if it has enough of the claim. A supported claim needs less, since something does say it."""
        for piece in self.nearest(claim, question, 1):
            said = " ".join(one.unit.text for one in (piece, *(self.pieces[at] for at in piece.needs)))
            share = coverage(claim, said)
            if share >= _RELATED or (is_supported and (share or len(self.pieces) == 1)):
                return piece
        return None

    def premise(self, claims: Sequence[str], question: str, budget: int) -> str:
        """In the passages' order. The claims take turns to add their best piece, until the budget is spent."""
        if self.size <= budget:
            return self._written(range(len(self.pieces)))
        chosen: set[int] = set()
        for at in chain.from_iterable(zip_longest(*(self.ranked(claim, question) for claim in claims))):
            added = {at, *self.pieces[at].needs} - chosen
            if (cost := sum(self.pieces[one].size for one in added)) <= budget or not chosen:
                chosen, budget = chosen | added, budget - cost
            elif budget < _USUAL_SIZE:
                break
        return self._written(sorted(chosen))

    def _written(self, places: Iterable[int]) -> str:
        parts, last = [], -1
        for at in places:
            piece = self.pieces[at]
            gap = "||" if last >= 0 and piece.passage != self.pieces[last].passage else "..." * (at > last + 1 > 0)
            end = "." * piece.unit.text[-1].isalnum()
            parts += [gap, f"{_SIGNS.get(piece.unit.kind, '')}{piece.unit.text}{end}"]
            last = at
        return " ".join(filter(None, parts))

    def _scores(self, terms: dict[Term, float]) -> NDArray[np.float64]:
        scores = np.zeros(len(self.pieces))
        for term, weight in terms.items():
            holders, rarity = self._weighed(term)
            scores[holders] += weight * rarity
        scores *= self._discount
        return scores

    def _weigh(self, term: Term) -> tuple[NDArray[np.intp], float]:
        holders = self._holders[term]
        rarity = math.log(1 + len(self.pieces) / len(holders))
        return np.array(holders), rarity * (1 if isinstance(term, str) else _PAIR_WEIGHT)


def _terms(text: str) -> list[Term]:
    """Pairs of words matter most where a character is a word, as in Chinese."""
    said = roots(text)
    return [*said, *pairwise(said)]


@functools.lru_cache(2048)
def _pieces(passage: str) -> list[tuple[Unit, int, set[Term]]]:
    """A piece is also found by the words that it stands under."""
    found = units(passage)
    own = [set(_terms(unit.text)) for unit in found]
    return [
        (unit, size(unit.text) + 1, terms.union(*(own[at] for at in unit.parents if unit.kind != "text")))
        for unit, terms in zip(found, own, strict=True)
    ]


_excerpts = functools.lru_cache(256)(Excerpts)
"""Items take their steps together, so this holds those of a run of the usual size."""


def excerpts(passages: Sequence[str]) -> Excerpts:
    return _excerpts(tuple(passages))
