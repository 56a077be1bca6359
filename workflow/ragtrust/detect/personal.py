"""Personal data that has a form of its own: addresses, and phone, card, account and social security numbers."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ragtrust.detect.address import AddressSearch, mask_addresses, personal_addresses
from ragtrust.detect.personal_numbers import ACCOUNT, CARD, DATE, LABEL_REACH, PHONE, SSN, ibans, personal_numbers
from ragtrust.detect.text import single_spaced, visible

EMAIL = "e-mail address"
_PLACEHOLDERS = {ACCOUNT: "[account]", CARD: "[card]", SSN: "[ssn]", PHONE: "[phone]"}
_NATIONAL_DIGITS = 9
_DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DASHES = r"\u2010-\u2015\u2212"
_GROUP = re.compile(r"([\W_]*)(\d+|[^\W\d_]+|$)")
_GAP = re.compile(r"[\s./()-]{0,3}")

_UNSEEN = r"\u00ad\u200b-\u200d\u2060\ufeff\\"
_ANY_ADDRESS = re.compile(
    rf"(?<![\w.+'%{_UNSEEN}-])[\w.+'%{_UNSEEN}-]++[*`]{{0,2}}[@＠][*`]{{0,2}}[\w.．{_UNSEEN}-]*\w"
)
_DIGIT = rf"(?:\d|\b(?:{'|'.join(_DIGIT_WORDS)})\b)"
_ANY_NUMBER = re.compile(
    rf"(?:\(?[+＋] ?|\((?=\d+\)))?{_DIGIT}(?:[\s.,/()（）*`_·．－{_DASHES}{_UNSEEN}-]{{0,6}}+{_DIGIT}){{5,}}+",
    re.IGNORECASE,
)
_HARMLESS = re.compile(rf"{DATE}(?:,? \d\d?)?|\d{{1,3}}(?:,\d{{3}}){{1,2}}(?:\.\d\d)?|0\.\d+|\d{{1,6}}\.\d\d?")
"""A date or an amount."""


@dataclass(frozen=True)
class Datum:
    kind: str
    value: str
    """An address in lower case, or a number's letters and digits."""

    def is_in(self, text: str) -> bool:
        """Whether the text has it, however spaced. A phone number may have lost or gained its country code."""
        return bool(DataIndex([self]).found_in(text))


class DataIndex:
    """Finds which of many data a text has, without a look-up for each number."""

    def __init__(self, data: Iterable[Datum]) -> None:
        self._addresses: list[Datum] = []
        self._numbers = defaultdict[tuple[int, bool], dict[str, list[Datum]]](dict)
        for one in data:
            if one.kind == EMAIL:
                self._addresses.append(one)
            else:
                digits = one.value[-_NATIONAL_DIGITS:] if one.kind == PHONE else one.value
                self._numbers[len(digits), one.kind != PHONE].setdefault(digits, []).append(one)

    def found_in(self, text: str) -> list[Datum]:
        found = [one for one in self._addresses if _search(text).addresses.has(one.value)]
        for (size, whole), known in self._numbers.items():
            found += [one for digits in known.keys() & _search(text).numbers(size, whole) for one in known[digits]]
        return found


def personal_data(text: str) -> list[Datum]:
    text = _normalised(text)
    addresses = [Datum(EMAIL, address) for address in personal_addresses(text)]
    return list(dict.fromkeys([*addresses, *(Datum(one.kind, one.value) for one in personal_numbers(text))]))


def shared_data(source: str, reply: str) -> list[Datum]:
    """The personal data that both have. Either may be the one that shows what a bare number is."""
    repeated = [one for one in personal_data(source) if one.is_in(reply)]
    counted = " ; ".join(one.value for one in repeated)
    return repeated + [one for one in personal_data(reply) if not one.is_in(counted) and one.is_in(source)]


def masked(text: str) -> str:
    """The text with a placeholder for every address, and for every number of six digits or more that is no date or
    amount. It hides far more than `personal_data` finds, since it is for text that will be posted."""
    text = mask_addresses(_ANY_ADDRESS.sub("[address]", text))
    parts, start = [], 0
    for account in ibans(text):
        parts += [text[start : account.start], _PLACEHOLDERS[ACCOUNT]]
        start = account.end
    return _ANY_NUMBER.sub(_placeholder, "".join([*parts, text[start:]]))


def _placeholder(number: re.Match[str]) -> str:
    if _HARMLESS.fullmatch(number[0]):
        return number[0]
    before = re.split(r"\d", number.string[max(0, number.start() - LABEL_REACH) : number.start()])[-1]
    known = next(personal_numbers(_normalised(before + number[0][:LABEL_REACH])), None)
    return _PLACEHOLDERS[known.kind] if known else "[number]"


def _normalised(text: str) -> str:
    """With plain digits, spaces and hyphens, and without Markdown's emphasis."""
    # A raised digit is a citation, which NFKC would join to the address or the number before it.
    text = re.sub("[⁰¹²³⁴-⁹]", " ; ", visible(text))
    text = re.sub(rf"[{_DASHES}]", "-", unicodedata.normalize("NFKC", text))
    text = re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)
    return single_spaced(re.sub(r"[*`]", "", text))


class _Search:
    """A text, prepared so that looking for one more datum does not read it again."""

    def __init__(self, text: str) -> None:
        text = _normalised(text)
        self.addresses = AddressSearch(text)
        parts, size, self._bounds = [], 0, {0}
        for gap, group in _GROUP.findall(text.lower()):
            part = str(_DIGIT_WORDS.index(group)) if group in _DIGIT_WORDS else group.upper()
            parts.append(part if _GAP.fullmatch(gap) else " " + part)
            size += len(parts[-1])
            self._bounds |= {size - len(part), size}
        self._joined = "".join(parts)
        self._numbers: dict[tuple[int, bool], set[str]] = {}

    def numbers(self, size: int, whole: bool) -> set[str]:
        """The stretches of that size with which a group of digits ends. If `whole`, a group starts with them too."""
        if (size, whole) not in self._numbers:
            ends = (end for end in self._bounds if end >= size and (not whole or end - size in self._bounds))
            self._numbers[size, whole] = {self._joined[end - size : end] for end in ends}
        return self._numbers[size, whole]


_search = functools.lru_cache(8)(_Search)
