"""A claim may rest on a number that the user gave, unless a passage says the same thing with another number."""

from collections.abc import Sequence

from ragtrust.detect.arithmetic import Number, numbers
from ragtrust.detect.claims import roots
from ragtrust.detect.excerpts import excerpts

_FEWEST_WORDS, _PIECES = 2, 3


def borrowed(claim: str, said: Sequence[str], sources: Sequence[str]) -> list[Number]:
    """The claim's numbers that the user `said`, and that no source has."""
    users = {value for text in said for one in numbers(text) for value in one.values}
    repeated = (one for one in numbers(claim) if users.intersection(one.values))
    return [one for one in repeated if excerpts(sources).numbers.isdisjoint(one.values)]


def overruling(claim: str, question: str, sources: Sequence[str]) -> Number | None:
    """The number of a sentence that has all of the claim's other words, and few more."""
    own = _words(claim)
    stated = {value for one in numbers(claim) for value in one.values}
    for text in (piece.unit.text for piece in excerpts(sources).nearest(claim, question, _PIECES)):
        rivals = [one for one in numbers(text) if stated.isdisjoint(one.values)]
        if rivals and len(own) >= _FEWEST_WORDS and own <= _words(text) and 2 * len(own) >= len(_words(text)):
            return rivals[0]
    return None


def _words(text: str) -> set[str]:
    return {root for root in roots(text) if not any(map(str.isdigit, root))}
