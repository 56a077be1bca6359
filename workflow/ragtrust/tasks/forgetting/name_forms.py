"""A person's name and a text, each cut into words that can be compared."""

import functools
import re
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self

from ragtrust.detect.text import LETTERS, unaccented, undotted, visible, words

_HONORIFICS = "mr mrs ms miss mx dr prof professor doctor sir dame herr frau mme mlle monsieur madame sra"
HONORIFICS = frozenset(_HONORIFICS.split())
TITLES = HONORIFICS | {"dear", "patient", "customer", "client", "employee", "member", "tenant", "applicant"}
"""The words that put a surname where a first name would stand."""
_PARTICLES = "van von de der den del della di da dos du la le el al bin ibn ter zu"
PARTICLES = frozenset(_PARTICLES.split())
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|PhD|MD)\.?$| \(.*\)$")
_WORD = re.compile(rf"{LETTERS}|\d+")
_HUMP = re.compile(r"(?<=[a-z])(?<!Mc)(?<!Mac)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_POSSESSIVE = re.compile(r"['’][sS]\b")
_SPACED_INITIAL = re.compile(r"\. (?=[A-Z]\.)(?<=\b[A-Z]\. )")
_SPACED_PREFIX = re.compile(r"Mc (?=[A-Z])")
_OPEN_ENDED = re.compile(r"(?:[A-Z]\.|Mc)$")
_LETTERS = str.maketrans({"ø": "o", "æ": "a", "œ": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_DIGRAPH = re.compile(r"(?<=[aou])e|(?<=a)a")


class Word(NamedTuple):
    text: str
    key: str
    start: int
    end: int


@functools.lru_cache(1 << 17)
def key_of(word: str) -> str:
    """The same for "Müller", "Mueller" and "MULLER", once accents are gone."""
    folded = word.casefold().translate(_LETTERS)
    return _DIGRAPH.sub("", folded) if len(folded) > 3 else folded


def normalised(text: str) -> str:
    """Without accents and possessives, with "I. V." as "IV", and "Mc Coy" as "McCoy"."""
    return undotted(_SPACED_INITIAL.sub(".", _SPACED_PREFIX.sub("Mc", _bare(text))))


def may_join_the_next(token: str) -> bool:
    """Whether `normalised` may close the space after it."""
    return bool(_OPEN_ENDED.search(_bare(token)))


def _bare(text: str) -> str:
    text = visible(text) if text.isascii() else unaccented(visible(text)).replace("ʼ", "'")
    return _POSSESSIVE.sub("", text)


def keys_in(text: str) -> set[str]:
    """Those of `words_in`, found more quickly."""
    return set(chain.from_iterable(map(_keys_of, set(_WORD.findall(text)))))


def words_in(text: str) -> list[Word]:
    """Of a `normalised` text. CamelCase parts words, as punctuation does."""
    found = []
    for match in _WORD.finditer(text):
        start = match.start()
        for hump in _humps(match[0]):
            found.append(Word(hump, key_of(hump), start, start := start + len(hump)))
    return found


@functools.lru_cache(1 << 17)
def _humps(word: str) -> list[str]:
    return _HUMP.split(word)


@functools.lru_cache(1 << 17)
def _keys_of(word: str) -> tuple[str, ...]:
    return tuple(map(key_of, _humps(word)))


@dataclass(frozen=True)
class Name:
    given: tuple[str, ...]
    """In lower case, as are all of these. "Anne-Marie" gives "anne", "marie" and "annemarie"."""
    family: tuple[str, ...]
    """The rest of the name, middle names too. Empty for a name of one word."""
    initials: str
    """Of every word, in order."""

    @classmethod
    def of(cls, name: str) -> Self:
        family, comma, given = _SUFFIX.sub("", name).partition(", ")
        tokens = [spelt for token in (f"{given} {family}" if comma else family).split() if (spelt := _spelt(token))]
        tokens = [token for token in tokens if token[0] not in HONORIFICS] or tokens
        if len(tokens) == 1:
            # An id such as "cust17", or a name in a script without spaces.
            return cls(tuple(tokens[0][:1]), tuple(tokens[0][1:]), "")
        whole = [token for token in tokens if len(token) > 1 or not _is_initial(token[0])] or tokens
        named = [token for at, token in enumerate(whole) if not at or at == len(whole) - 1 or token[0] not in PARTICLES]
        rest = [part for token in named[1:] for part in _parts(token)]
        rest += ["".join(part for token in whole[1:] for part in token)] if rest else []
        initials = "".join(token[0][0] for token in tokens if token in named or token not in whole)
        return cls(tuple(_parts(named[0]) if named else ()), tuple(dict.fromkeys(rest)), initials)

    @property
    def is_personal(self) -> bool:
        """Whether it has short forms, as an id has not."""
        return bool(self.family and self.initials) and "".join(self.given + self.family).isalpha()


def is_only_the_name(text: str, name: str) -> bool:
    """In any order, with or without a title, and in full or by initials."""
    parts = words(name)
    return set(words(text)) <= {*parts, *(part[0] for part in parts), *HONORIFICS}


def _spelt(token: str) -> list[str]:
    return [word.text.casefold() for word in words_in(normalised(token))]


def _is_initial(part: str) -> bool:
    return len(part) == 1 and part.isascii() and part.isalpha()


def _parts(token: list[str]) -> list[str]:
    """Of "O'Brien": "brien" and "obrien"."""
    own = [part for part in token if not _is_initial(part) and part not in PARTICLES]
    return list(dict.fromkeys([*own, "".join(token)]))
