"""Names of known types: finding them in a text, and listing others like them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.verify.trustscore.names import NAMES
from ragtrust.verify.trustscore.settings import Group


@dataclass(frozen=True)
class Kind:
    group: str
    label: str
    entries: tuple[tuple[str, ...], ...]
    """Each with its other spellings."""

    def is_called(self, noun: str) -> bool:
        return noun in words(self.label)

    def others(self, name: str = "") -> list[str]:
        return [entry[0] for entry in self.entries if bare(name).lower() not in (bare(each).lower() for each in entry)]


def bare(name: str) -> str:
    return re.sub(r"^the ", "", name, flags=re.I)


class Gazetteer:
    def __init__(self, extra: Mapping[Group, Mapping[str, list[str]]]) -> None:
        listed = [(str(group), label, names) for group, kinds in extra.items() for label, names in kinds.items()]
        for group, kinds in NAMES.items():
            listed += [(group, label, names.split(";" if ";" in names else ",")) for label, names in kinds.items()]
        self.kinds = [
            Kind(group, label, tuple(tuple(map(str.strip, name.split("|"))) for name in names if name.strip("| ")))
            for group, label, names in listed
        ]
        self._by_name: dict[str, list[tuple[Kind, str]]] = {}
        for kind in self.kinds:
            for spelling in (spelling for entry in kind.entries for spelling in entry if spelling):
                self._by_name.setdefault(bare(spelling).lower(), []).append((kind, spelling))
        longest_first = sorted(self._by_name, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)

    def labelled(self, label: str) -> Kind:
        return next(kind for kind in self.kinds if kind.label == label)

    def find(self, text: str) -> Iterator[tuple[int, int, list[tuple[Kind, str]]]]:
        """Each name's place, with the types that it may have and its spelling in each."""
        for match in self._pattern.finditer(text):
            # "may" and "us" are no names in a text that has capitals, or that says more than them.
            uncased = text.islower() and (len(match[0]) > 4 or match[0] == text.strip(". "))
            uncased |= " " in match[0] and FUNCTION_WORDS.isdisjoint(match[0].split())
            readings = [
                (kind, spelling)
                for kind, spelling in self._by_name.get(match[0].lower(), [])
                if kind.group == "noun" or uncased or not match[0].islower() or spelling.islower()
            ]
            if readings:
                yield match.start(), match.end(), readings
