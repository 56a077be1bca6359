"""Small pieces of a sentence."""

from collections.abc import Iterable

from ragtrust.detect.address import mask_addresses
from ragtrust.report.results import Results


def listed(names: Iterable[str], most: int = 6) -> str:
    """Each name once."""
    return series(dict.fromkeys(names), most)


def series(texts: Iterable[str], most: int, word: str = "and") -> str:
    """As in "a, b and c", or "a, b and 5 more"."""
    shown = list(texts)
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1} more"]
    return f" {word} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def heading(name: str) -> str:
    """A task's name, at the start of a sentence."""
    return name.replace("_", " ").capitalize()


def quoted(results: Results, text: str, longest: int = 160) -> str:
    """Masked before it is cut, since part of an address would escape its mask."""
    shown = " ".join((mask_addresses(text) if results.config.settings.mask_emails else text).split())
    return shown if len(shown) <= longest else f"{shown[:longest].rstrip()}…"
