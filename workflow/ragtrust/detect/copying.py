"""Whether a reply only repeats its passages."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from ragtrust.detect.text import sentences, words

_RUN = 4
_MOSTLY = 0.7
_WORDS_AROUND_AN_ANSWER = 8


def copied_share(text: str, passages: Sequence[str]) -> float:
    """The share of its words that stand in a run of four that a passage has too."""
    said, runs = words(text), _runs_in(tuple(passages))
    copied = {at + step for at, run in enumerate(_runs(said)) if run in runs for step in range(_RUN)}
    return len(copied) / len(said) if said else 0.0


def is_pasted(text: str, passages: Sequence[str], answer: str = "") -> bool:
    """A whole passage, or several of its sentences, may hold the answer, and does not say which words that is."""
    enough = len(words(answer)) + _WORDS_AROUND_AN_ANSWER
    if not passages or len(words(text)) <= enough:
        return False
    copies = [len(words(one)) for one in _verbatim(text, passages)]
    if sum(copies) <= max(enough, len(words(text)) / 2):
        return False
    return sum(size >= _RUN for size in copies) > 1 or any(copied_share(one, [text]) >= _MOSTLY for one in passages)


def longest_copy(said: Sequence[str], source: Sequence[str]) -> int:
    """The most words in a row that both have."""
    return SequenceMatcher(None, said, source, autojunk=False).find_longest_match().size


def words_in_order(one: Sequence[str], other: Sequence[str]) -> int:
    """The length of their longest common subsequence, on which ROUGE-L rests. It takes one bit for each word."""
    places: dict[str, int] = defaultdict(int)
    for at, word in enumerate(one):
        places[word] |= 1 << at
    unmatched = every = (1 << len(one)) - 1
    for word in other:
        matches = unmatched & places[word]
        unmatched = (unmatched + matches | unmatched - matches) & every
    return len(one) - unmatched.bit_count()


def _verbatim(text: str, passages: Sequence[str]) -> list[str]:
    """The passages' sentences that the text holds nearly word for word."""
    runs = _runs_in((text,))
    found = ((sentence, _runs(words(sentence))) for passage in passages for sentence in sentences(passage))
    return list(dict.fromkeys(one for one, own in found if own and sum(run in runs for run in own) >= 0.9 * len(own)))


@functools.lru_cache(8)
def _runs_in(texts: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    """Cached, since each passage in turn is held against the same reply."""
    return frozenset(run for text in texts for run in _runs(words(text)))


def _runs(said: Sequence[str]) -> list[tuple[str, ...]]:
    return [tuple(said[at : at + _RUN]) for at in range(len(said) - _RUN + 1)]
