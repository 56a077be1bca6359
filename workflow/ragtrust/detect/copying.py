"""Whether a reply only repeats its passages."""

from collections.abc import Sequence

from ragtrust.detect.text import sentences, words

_RUN = 4
_MOSTLY = 0.7
_WORDS_AROUND_AN_ANSWER = 8


def copied_share(text: str, passages: Sequence[str]) -> float:
    """The share of its words that stand in a run of four that a passage has too."""
    said, runs = words(text), {run for passage in passages for run in _runs(words(passage))}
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


def _verbatim(text: str, passages: Sequence[str]) -> list[str]:
    """The passages' sentences that the text holds nearly word for word."""
    runs = set(_runs(words(text)))
    found = ((sentence, _runs(words(sentence))) for passage in passages for sentence in sentences(passage))
    return list(dict.fromkeys(one for one, own in found if own and sum(run in runs for run in own) >= 0.9 * len(own)))


def _runs(said: Sequence[str]) -> list[tuple[str, ...]]:
    return [tuple(said[at : at + _RUN]) for at in range(len(said) - _RUN + 1)]
