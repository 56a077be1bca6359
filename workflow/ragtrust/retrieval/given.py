"""Searching the passages that were handed over with a question."""

import math
from collections import Counter
from collections.abc import Sequence

from ragtrust.records import Hits, Passage, Search
from ragtrust.retrieval.terms import terms


def search_given(given: Sequence[str | Passage], call: Search, question: str) -> Hits:
    """The question's own search gives them as they stand, since their order may be what is tested.
    Any other ranks them by the rarity of the words that they share with its text."""
    passages = [one if isinstance(one, Passage) else Passage(one, at, str(at)) for at, one in enumerate(given, 1)]
    if call.k is None and call.text == question:
        return Hits(passages)
    wanted = set(terms(call.text))
    shared = {one: wanted.intersection(terms(one.text)) for one in passages}
    holders = Counter(term for own in shared.values() for term in own)

    def score(passage: Passage) -> float:
        return math.fsum(math.log(1 + len(passages) / holders[term]) for term in shared[passage])

    return Hits(sorted(passages, key=score, reverse=True)[: call.k])
