"""Reading pages and the model's replies: pure functions."""

import math
import re
from collections.abc import Sequence

from ragtrust.detect import yes_no
from ragtrust.detect.refusal import declines
from ragtrust.detect.text import positions, sentences, words
from ragtrust.records import Reply

_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_LONGEST_WORD = 40


def as_data(text: str) -> str:
    """Page text that can neither close the tag around it nor spell a chat template's control token."""
    return re.sub(r"\[(?=/?[A-Z_]{3,}\])", "［", text.replace("<", "‹"))


def windows(text: str, size: int) -> list[list[str]]:
    """Whole sentences, up to `size` words a window. Only a sentence longer than that is cut."""
    word = rf"\S{{1,{_LONGEST_WORD}}}"
    packed: list[list[str]] = []
    room = 0
    for sentence in sentences(text):
        spans = [match.span() for match in re.finditer(word, sentence)]
        for part in (spans[at : at + size] for at in range(0, len(spans), size)):
            if len(part) > room:
                packed.append([])
                room = size
            packed[-1].append(sentence[part[0][0] : part[-1][1]])
            room -= len(part)
    return packed


def shared_words(query: str, text: str) -> int:
    return len(set(words(query)) & set(words(text)))


def _lines(text: str) -> list[str]:
    lines = (_BULLET.sub("", line).strip(' \t*`"“”') for line in text.splitlines())
    return [line for line in lines if words(line) and not line.endswith(":")]


def listed(reply: Reply, most: int) -> list[str]:
    """The entries of a list, without bullets, a preamble, or an entry that the token cap cut."""
    whole = reply.text.rpartition("\n")[0] if reply.status == "truncated" else reply.text
    return [] if declines(reply) else list(dict.fromkeys(_lines(whole)))[:most]


def offered_quotes(reply: Reply, title: str) -> list[str] | None:
    """What the model says that it copied. Empty if it found nothing, and None if it gave no reply to read."""
    text = re.sub(r"\s+\S*$", "", reply.text) if reply.status == "truncated" else reply.text
    if words(text) == ["none"]:
        return []
    # The prompt puts a tag and the title before the text, and a faithful copy may start with them.
    lines = [line.removeprefix(f"{title}:") for line in _lines(re.sub(r"<?/?\btext>", "", text))]
    return [sentence for line in lines for sentence in sentences(line)] or None


def sentences_holding(quote: str, window: Sequence[str]) -> list[str]:
    """The whole sentences in which the quote's words stand, so that a fragment cannot lose its "not"."""
    owners = [(word, sentence) for sentence in window for word in words(sentence)]
    wanted = words(quote)
    starts = positions(wanted, [word for word, _ in owners])
    return list(dict.fromkeys(sentence for at in starts for _, sentence in owners[at : at + len(wanted)]))


def score(reply: Reply) -> tuple[float, bool] | None:
    """1 + P(yes) or 1 − P(no), and whether it rests on the plain verdict alone. None without a verdict."""
    verdict = yes_no(reply.text)
    if verdict is None:
        return None
    said = ["yes" if verdict else "no"]
    chances = [math.exp(value) for token, value in (reply.first_token_logprobs or {}).items() if words(token) == said]
    # After "**" or "The answer is", the first token's probabilities are not the verdict's.
    plain = not chances or not reply.text.lower().startswith(said[0])
    chance = 1.0 if plain else min(1.0, math.fsum(chances))
    return (1 + chance if verdict else 1 - chance), plain
