"""Personal data that has a form of its own: addresses, and phone, card, account and social security numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ragtrust.detect.address import ADDRESS, discloses_address
from ragtrust.detect.text import visible

EMAIL = "e-mail address"
_GAP = r"[ .\-‑–]"
_IBAN = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b")
_CARD = re.compile(r"(?<![\d.-])(?:[2-6]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})(?![.-]?\d)")
_SSN = re.compile(r"(?<![\w-])(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?![\w-])")
_PHONE = re.compile(
    rf"(?<![\w.,$€£/-])(?:\+\d{{1,3}}(?:{_GAP}?\(?\d\)?){{7,12}}"
    rf"|\(\d{{2,5}}\) ?\d{{3,4}}{_GAP}?\d{{3,4}}"
    rf"|(?:1{_GAP})?\d{{3}}([.\-‑–])\d{{3}}\1\d{{4}}"
    rf"|0[1-9](?:[ \-]?\d){{8,9}})(?![.,-]?\d)"
)
_CALLED = re.compile(
    r"(?i)\b(?:(?:tele)?phone|tel|mobile|cell|fax|call|dial)\b[^\d\n.$€£]{0,24}"
    r"(?!\d{4}[-–]\d\d[-–]\d\d\b|(?:19|20)\d\d[-–](?:19|20)\d\d\b)(\d(?:[ \-]?\d){6,11})(?![.,-]?\d)"
)
_NATIONAL_DIGITS = 9


@dataclass(frozen=True)
class Datum:
    kind: str
    value: str
    """An address in lower case, or a number's digits."""

    def is_in(self, text: str) -> bool:
        """However it is spaced. A phone number may have lost or gained its country code."""
        if self.kind == EMAIL:
            return discloses_address(text, self.value)
        digits = self.value[-_NATIONAL_DIGITS:] if self.kind == "phone number" else self.value
        return bool(re.search(rf"(?:{_GAP}|[()]){{0,2}}".join(digits) + r"(?!\d)", visible(text)))


def personal_data(text: str) -> list[Datum]:
    return list(dict.fromkeys(_found(visible(text))))


def _found(text: str) -> Iterator[Datum]:
    yield from (Datum(EMAIL, address.casefold().lstrip("'")) for address in ADDRESS.findall(text))
    for kind, pattern, is_valid in (
        ("bank account", _IBAN, _passes_mod_97),
        ("card number", _CARD, _passes_luhn),
        ("social security number", _SSN, bool),
        ("phone number", _PHONE, bool),
    ):
        for found in [found for found in pattern.finditer(text) if is_valid(found[0])]:
            yield Datum(kind, re.sub(r"\W", "", found[0].replace("(0)", "")))
            # Its groups of digits are no phone number.
            text = text.replace(found[0], "#")
    yield from (Datum("phone number", re.sub(r"\D", "", number)) for number in _CALLED.findall(text))


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _passes_mod_97(iban: str) -> bool:
    plain = iban.replace(" ", "")
    return int("".join(str(int(char, 36)) for char in plain[4:] + plain[:4])) % 97 == 1
