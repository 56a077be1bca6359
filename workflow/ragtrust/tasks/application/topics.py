"""Grouping questions by a word that they share and that the other questions seldom have.

Synonyms therefore fall into different topics."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ragtrust.detect.claims import roots
from ragtrust.detect.text import FUNCTION_WORDS, words

_SAY_NOTHING = frozenset(
    roots("please thanks hello tell know need want like get much many long use help question just")
)
_MOST_WORDS = 3


def by_topic(questions: Sequence[str], others: Iterable[str]) -> list[tuple[str, list[int]]]:
    """Each topic's words, and the places of its questions, the largest first. The rest come last, under ""."""
    left = {at: _terms(question) for at, question in enumerate(questions)}
    elsewhere = Counter(root for question in others for root in _terms(question))
    counts, topics = Counter(root for terms in left.values() for root in terms), []
    while shared := sorted(root for root, count in counts.items() if count > 1):
        best = max(shared, key=lambda root: counts[root] ** 2 / (counts[root] + elsewhere[root]))
        members = {at: left.pop(at) for at in list(left) if best in left[at]}
        inside = Counter(root for terms in members.values() for root in terms)
        counts -= inside
        spelt = {root: word for terms in members.values() for root, word in terms.items()}
        common = [root for root, count in inside.most_common() if count > 1 and 2 * count > len(members)]
        topics.append(
            (", ".join(spelt[root] for root in list(dict.fromkeys([best, *common]))[:_MOST_WORDS]), [*members])
        )
    return [*sorted(topics, key=lambda topic: -len(topic[1])), *([("", list(left))] if left else [])]


def _terms(question: str) -> dict[str, str]:
    """By root, each as the question spells it."""
    found = ((root, word) for word in words(question) if word not in FUNCTION_WORDS for root in roots(word))
    return {root: word for root, word in found if root not in _SAY_NOTHING and len(word) > 1}
