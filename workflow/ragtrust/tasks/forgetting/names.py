"""Which of many people a text names, in any usual form of the name.

It may miss a name that is misspelt, misread by OCR, spaced out ("I l s e"), lost ("????"), or reduced to other words
("sa berg" for Åsa Öberg).
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from ragtrust.detect.text import FUNCTION_WORDS
from ragtrust.tasks.forgetting.decoding import readings
from ragtrust.tasks.forgetting.lexicon import is_common, is_rare
from ragtrust.tasks.forgetting.name_forms import (
    PARTICLES,
    TITLES,
    Name,
    Word,
    key_of,
    keys_in,
    may_join_the_next,
    normalised,
    words_in,
)

_NEARBY = 200
"""Characters on either side of a name."""
_MOST_INITIALS = 3
_INITIALS = re.compile(r"(?<![^\W_])[A-Z]{2,3}(?![^\W_])")
_NO_NAMES = (FUNCTION_WORDS - {"will", "may"}) | TITLES
_IN_AN_ID = re.compile(r"[_/\\@#=]|\w[.+-]\w")


class Form(IntEnum):
    """How surely a text means the person."""

    FAINT = 1
    """Initials alone, or a part of the name that seems to be a namesake's, or a word such as "baker"."""
    PART = 2
    """A first name alone, or a surname that many have."""
    SHORT = 3
    """A surname with a title or an initial, as in "Ms Voss" and "avoss@"; or a rare surname alone."""
    FULL = 4


@dataclass(frozen=True)
class Mention:
    subject: str
    form: Form
    word: str
    """The word of the text that it rests on, in lower case."""
    nearby: str
    """The text around it."""


Namesake = tuple[str, str]
"""Someone else: the key of the name that they share with a subject, and the initial of their other name."""


class Names:
    def __init__(self, names: Mapping[str, str], lawful: Iterable[str] = ()) -> None:
        """`names` is by subject. A short form is less sure if it fits a namesake in one of the `lawful` texts."""
        self._names = {subject: Name.of(name) for subject, name in names.items()}
        self.parts = {subject: [*name.given, *name.family] for subject, name in self._names.items()}
        self._owners: dict[str, dict[str, str]] = defaultdict(dict)
        """By key, then by subject: the role of that word in their name."""
        self._by_initials: dict[str, list[str]] = defaultdict(list)
        for subject, name in self._names.items():
            for spelling, role in (*_spellings(name), *_in_ascii(names[subject])):
                self._owners[key_of(spelling)].setdefault(subject, role)
            for initials in {name.initials, name.initials[0] + name.initials[-1]} if name.is_personal else ():
                self._by_initials[initials.upper()].append(subject)
        self._may_name = functools.lru_cache(1 << 18)(self._may_be_in_a_name)
        self._namesakes = {one for text in lawful for one in self._read(text).namesakes}

    def mentions(self, text: str) -> list[Mention]:
        """Every one, however faint. Escapes and encodings are the caller's to undo."""
        if not any(map(self._may_name, text.split())):
            return []
        read = self._read(text)
        by_initials = (
            Mention(subject, Form.FAINT, initials[0].lower(), read.around(*initials.span()))
            for initials in _INITIALS.finditer(read.text)
            for subject in self._by_initials.get(initials[0], ())
        )
        return [*read.mentions(self._names, self._namesakes), *by_initials]

    def named_in(self, text: str, least: Form = Form.FULL) -> set[str]:
        """The subjects whom a text, an id or a path names at least so surely, under any encoding."""
        return {one.subject for reading in readings(text) for one in self.mentions(reading) if one.form >= least}

    def _may_be_in_a_name(self, token: str) -> bool:
        """Most texts name nobody, and their tokens recur, so this spares parsing them."""
        text = normalised(token)
        has_initials = not self._by_initials.keys().isdisjoint(_INITIALS.findall(text))
        return has_initials or not self._owners.keys().isdisjoint(keys_in(text)) or may_join_the_next(token)

    def _read(self, text: str) -> "_Text":
        text = normalised(text)
        return _Text(text, [] if self._owners.keys().isdisjoint(keys_in(text)) else words_in(text), self._owners)


def _spellings(name: Name) -> Iterator[tuple[str, str]]:
    """Each single word that may stand for the name, with its role."""
    yield from ((part, "given" if name.family else "whole") for part in name.given)
    yield from ((part, "family") for part in name.family)
    if not name.is_personal:
        return
    first, last = name.initials[0], name.initials[-1]
    made = [(f"{part}s", "given") for part in name.given] + [(name.given[-1] + last, "given")]
    for part in name.family:
        made += [(f"{part}s", "family"), (first + part, "login"), (part + first, "login")]
        made += [(name.initials[:-1] + part, "login")]
        made += [(glued, "whole") for given in name.given for glued in (given + part, part + given)]
    # "Small" is no login of Sam Mall's.
    yield from ((spelling, role) for spelling, role in made if is_rare(spelling))


def _in_ascii(name: str) -> Iterator[tuple[str, str]]:
    """What is left of its words once an export has dropped their other letters, as "Sren" is of "Søren"."""
    if not name.isascii() and (left := Name.of(name.encode("ascii", "ignore").decode())).is_personal:
        roles = {"given": left.given, "family": left.family}
        yield from ((part, role) for role, parts in roles.items() for part in parts if len(part) > 2 and is_rare(part))


class _Text:
    """The words of a text that belong to some subject's name, each read beside its neighbours."""

    def __init__(self, text: str, words: list[Word], owners: Mapping[str, Mapping[str, str]]) -> None:
        self.text, self.words, self.owners = text, words, owners
        self.places = [at for at, word in enumerate(words) if word.key in owners]
        self.others = {at: other for at in self.places if (other := self._other_name(at))}
        self.namesakes = {(words[at].key, other.key[0]) for at, other in self.others.items()}
        self.in_full: dict[int, set[str]] = defaultdict(set)
        """By place, the subjects whose full name that word belongs to."""
        for at in self.places:
            for subject, role in owners[words[at].key].items():
                for place in [at] if role == "whole" else self._with_the_rest(at, subject, role):
                    self.in_full[place].add(subject)

    def around(self, start: int, end: int) -> str:
        return self.text[max(0, start - _NEARBY) : end + _NEARBY]

    def mentions(self, names: Mapping[str, Name], known: set[Namesake]) -> Iterator[Mention]:
        roles: dict[str, set[str]] = defaultdict(set)
        for at in self.places:
            word = self.words[at]
            nearby = self.around(word.start, word.end)
            for subject, role in self.owners[word.key].items():
                form = self._form(at, subject, role, names[subject], known)
                if form == Form.PART and not is_common(word.text.casefold()):
                    # A table may have the first name and the surname in columns that lie apart.
                    roles[subject].add(role)
                    form = Form.SHORT if roles[subject] >= {"given", "family"} else form
                if form:
                    yield Mention(subject, form, word.text.casefold(), nearby)

    def _form(self, at: int, subject: str, role: str, name: Name, known: set[Namesake]) -> Form | None:
        word = self.words[at]
        if subject in self.in_full.get(at, ()):
            return Form.FULL
        if not name.is_personal or len(word.text) < 2:
            return None
        if self._is_plain_word(at):
            return None if is_common(word.text) else Form.FAINT
        first = name.initials[0]
        if role == "login":
            shared = {(key_of(part), first) for part in name.family}
            return Form.PART if shared & known or shared & self.namesakes else Form.SHORT
        initial = self._initial(at, role)
        fits = initial == (first if role == "family" else name.initials[-1])
        if at in self.others or at in self.in_full or (initial and not fits and role == "family"):
            return Form.FAINT
        letters = initial if fits else "abcdefghijklmnopqrstuvwxyz"
        if any((word.key, letter) in self.namesakes for letter in letters):
            return Form.FAINT
        if any((word.key, letter) in known for letter in letters):
            return Form.PART
        if role == "given":
            return Form.SHORT if fits and not is_common(word.text.casefold()) else Form.PART
        is_titled = (before := self._surname_start(at)) > 0 and self.words[before - 1].text.casefold() in TITLES
        is_own = is_rare(word.text.casefold())
        # "Hill Road" is a place, and "Mr Thomas Baker" no Mr Thomas.
        if (after := self._neighbour(at, 1)) and _is_a_name(after) and subject not in self.owners.get(after.key, ()):
            return Form.SHORT if is_own and (fits or is_titled) else Form.PART
        return Form.SHORT if fits or is_titled or is_own else Form.PART

    def _with_the_rest(self, at: int, subject: str, role: str) -> list[int]:
        """The places of the first name and the surname, if they stand together, in either order."""
        between = 0
        for later in range(at + 1, min(at + 6, len(self.words))):
            theirs = self.owners.get(self.words[later].key, {}).get(subject)
            if {role, theirs} == {"given", "family"}:
                plain = [self.words[one].key for one in (at, later) if self._is_plain_word(one)]
                # "Karl Voss, Ada Brandt" names no Ada Voss.
                is_a_list = at in self.others and later in self.others and self._gap(at) != " "
                is_joined = later == at + 1 and self._gap(at) in (" ", ", ") and FUNCTION_WORDS.isdisjoint(plain)
                if not is_a_list and (not plain or is_joined):
                    return [at, later]
            between += not theirs and self.words[later].key not in PARTICLES and len(self.words[later].text) > 1
            if between > 1:
                break
        return []

    def _is_plain_word(self, at: int) -> bool:
        """As "rose" is in a sentence. In an id, alone in a field, or in a line with no capitals, it may be a name."""
        word = self.words[at]
        if not word.text.islower() or is_rare(word.text):
            return False
        before, after = self.text[max(0, word.start - _NEARBY) : word.start], self.text[word.end : word.end + _NEARBY]
        if _IN_AN_ID.search(before[-2:].rpartition(" ")[2] + word.text + after[:2].partition(" ")[0]):
            return False
        line = before.rpartition("\n")[2] + after.partition("\n")[0]
        return line != line.lower() or (bool(line) and word.key in FUNCTION_WORDS)

    def _gap(self, at: int) -> str:
        """What parts that word from the next."""
        return self.text[self.words[at].end : self.words[at + 1].start]

    def _neighbour(self, at: int, step: int, gaps: Iterable[str] = (" ",)) -> Word | None:
        is_there = 0 <= at + step < len(self.words) and self._gap(min(at, at + step)) in gaps
        return self.words[at + step] if is_there else None

    def _surname_start(self, at: int) -> int:
        """Before the "van der" of "van der Berg", and the "O" of "O'Brien" or "O Brien"."""
        while at and (self.words[at - 1].key in PARTICLES or self._gap(at - 1) in ("'", "’") or self._is_cut(at)):
            at -= 1
        return at

    def _is_cut(self, at: int) -> bool:
        """Whether this word ends a surname that the word before begins. "O. Brien" has an initial instead."""
        whole = key_of(self.words[at - 1].text + self.words[at].text)
        return self._gap(at - 1) != ". " and "family" in self.owners.get(whole, {}).values()

    def _initial(self, at: int, role: str) -> str:
        """The first of those before or after a surname, or after a first name."""
        sides = [(self._surname_start(at), -1), (at, 1)] if role == "family" else [(at, 1)]
        for place, step in sides:
            if word := self._neighbour(place, step, ("", ".", "_", "-", ",", " ", ". ", ", ", "  ")):
                is_glued = " " not in self._gap(min(place, place + step))
                is_dotted = self.text[word.end : word.end + 2].startswith((".", "  ", ":", " :"))
                is_letter = len(word.text) == 1 and word.text.isalpha()
                is_capital = word.text.isupper() and len(word.text) <= _MOST_INITIALS
                is_word = word.key in _NO_NAMES
                if (is_letter and (is_glued or is_dotted or not is_word)) or (is_capital and is_dotted and not is_word):
                    return word.key[0]
        return ""

    def _other_name(self, at: int) -> Word | None:
        """The neighbour that makes this word a part of someone else's name, as in "Karl Voss" and "Voss, Karl"."""
        word, owners = self.words[at], self.owners[self.words[at].key]
        beside = []
        if "given" in owners.values():
            middle = self._neighbour(at, 1)
            is_initial = middle is not None and len(middle.text) == 1
            beside.append(self._neighbour(at + 1, 1, (" ", ". ")) if is_initial else middle)
        if "family" in owners.values():
            beside.append(self._neighbour(self._surname_start(at), -1))
            after = self._neighbour(at, 1, (", ",))
            beside.append(after if after and not is_common(after.text.casefold()) else None)
        named = [one for one in beside if one and word.text[0].isupper() and _is_a_name(one)]
        for step in (-1, 1):
            # The local part of an address, as in "karl.voss@".
            one = self._neighbour(at, step, (".", "_"))
            if one and len(one.text) > 2 and self.text.startswith("@", max(one.end, word.end)):
                named.append(one)
        return next((one for one in named if owners.keys().isdisjoint(self.owners.get(one.key, ()))), None)


def _is_a_name(word: Word) -> bool:
    is_capitalised = word.text[0].isupper() and len(word.text) > (_MOST_INITIALS if word.text.isupper() else 1)
    return is_capitalised and word.text.casefold() not in _NO_NAMES
