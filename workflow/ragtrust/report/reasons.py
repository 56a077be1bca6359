"""Pieces of the sentences on why an item scored so."""

from collections.abc import Iterable

from ragtrust.detect.address import mask_addresses
from ragtrust.report.words import series

_LONGEST_QUOTE = 140
_MOST_LISTED = 3


def joined(*sentences: object) -> str:
    """Less whatever is false, so that each can stand behind its condition."""
    return " ".join([one for one in sentences if one and isinstance(one, str)])


def shortened(text: object) -> str:
    """On one line. A text with an address stays whole, since half of one would slip past the mask."""
    line = " ".join(str(text).split())
    if len(line) <= _LONGEST_QUOTE or mask_addresses(line) != line:
        return line
    return line[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + " …"


def quoted(text: object) -> str:
    return f"“{shortened(text).removesuffix('.')}”"


def listed(parts: Iterable[object], word: str = "and") -> str:
    """As in "a, b and c"; of more, the first few."""
    return series(map(str, parts), _MOST_LISTED + 1, word)


def share(value: float) -> str:
    return f"{100 * value:z.1f}".removesuffix(".0") + "%"


def verdict(value: float | None, passed: str, *faults: object) -> str:
    """On a score of 0 or 1. Each fault is a clause, or false."""
    found = [one for one in faults if one and isinstance(one, str)]
    return f"Passes: {passed}." if value else f"Fails: {'; '.join(found)}." if found else ""


def judged_because(reason: str, whose: str = "The judge's") -> str:
    return "" if reason in ("", "by its words") else f"{whose} reason: {shortened(reason).rstrip('.')}."
