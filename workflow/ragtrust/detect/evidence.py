"""A reply's passages, read once and indexed, so that checking one more claim does not read them again."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ragtrust.detect.claims import roots
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.terms import terms
from ragtrust.detect.text import sentences, words

_EVIDENCE_WORDS = 120
_PIECE_WORDS = 50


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

    @functools.cached_property
    def stems(self) -> list[str]:
        return stems(self.text)

    @functools.cached_property
    def sentences(self) -> list[str]:
        return sentences(self.text)

    @functools.cached_property
    def pieces(self) -> list[tuple[str, frozenset[str]]]:
        """Its sentences, the long ones in parts, each with its stems."""
        split = (sentence.split() for sentence in self.sentences)
        cut = (" ".join(said[at : at + _PIECE_WORDS]) for said in split for at in range(0, len(said), _PIECE_WORDS))
        return [(piece, frozenset(stems(piece))) for piece in cut]

    @functools.cached_property
    def by_sentence(self) -> WordIndex:
        return WordIndex([set(roots(sentence)) for sentence in self.sentences])


class Passages:
    """Get one from `indexed`, which shares it among a reply's claims."""

    def __init__(self, texts: tuple[str, ...]) -> None:
        self._passages = list(map(_passage, texts))
        self._known: dict[str, frozenset[str]] = {}

    @functools.cached_property
    def has_words(self) -> bool:
        return any(words(one.text) for one in self._passages)

    @functools.cached_property
    def terms(self) -> frozenset[str]:
        return frozenset[str]().union(*(one.terms for one in self._passages))

    @functools.cached_property
    def roots(self) -> frozenset[str]:
        return frozenset[str]().union(*(one.roots for one in self._passages))

    @functools.cached_property
    def stem_pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(stem for one in self._passages for stem in one.stems))

    def known(self, question: str) -> frozenset[str]:
        """The terms that the question or a passage has."""
        if question not in self._known:
            self._known[question] = self.terms.union(terms(question))
        return self._known[question]

    def shared(self, claim: str) -> NDArray[np.intp]:
        """How many of the claim's content words each passage holds."""
        return self._by_passage.counts(set(roots(claim)))

    def nearest(self, claim: str) -> tuple[int, str] | None:
        """The index of the passage that holds most of the claim, and its best sentence. None if none has a word."""
        shared = self.shared(claim)
        if not shared.any():
            return None
        passage = self._passages[at := int(shared.argmax())]
        return at, passage.sentences[passage.by_sentence.counts(set(roots(claim))).argmax()]

    def evidence(self, claim: str) -> str:
        """About 120 words: the sentences that cover most of the claim between them, then their neighbours."""
        pieces, starts, index = self._pieces
        missing, room, chosen = set(stems(claim)), _EVIDENCE_WORDS, list[int]()
        shared, beside, opens = index.counts(missing), np.zeros(len(pieces), bool), np.zeros(len(pieces), bool)
        while room > 0 and len(chosen) < len(pieces):
            worth = 2 * index.counts(missing) + shared + 2 * opens + beside
            worth[chosen] = -1
            best = int(worth.argmax())
            if chosen and not worth[best]:
                break
            chosen.append(best)
            beside[max(0, best - 1) : best + 2] = True
            # A passage's first sentence says whom its "he" or "it" stands for.
            opens[starts[best]] = True
            missing -= pieces[best][1]
            room -= max(4, len(pieces[best][0].split()))
        return " ".join(pieces[at][0] for at in sorted(chosen))

    @functools.cached_property
    def _by_passage(self) -> WordIndex:
        return WordIndex([one.roots for one in self._passages])

    @functools.cached_property
    def _pieces(self) -> tuple[list[tuple[str, frozenset[str]]], list[int], WordIndex]:
        """The pieces of all passages, the index of the first piece of each one's passage, and their stems."""
        pieces, starts = list[tuple[str, frozenset[str]]](), list[int]()
        for one in self._passages:
            starts += [len(pieces)] * len(one.pieces)
            pieces += one.pieces
        return pieces, starts, WordIndex([own for _, own in pieces])


def indexed(passages: Sequence[str] | None) -> Passages:
    return _passages(tuple(passages or ()))


_passage, _passages = functools.lru_cache(1024)(_Passage), functools.lru_cache(16)(Passages)
