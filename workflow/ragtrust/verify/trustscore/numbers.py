"""Dates and numbers in a text, and others near them in the same form."""

import re
from collections.abc import Iterator

from ragtrust.detect.text import ordinal_ending

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_YEAR = r"(?:1\d|20)\d\d"
_DATE = re.compile(rf"{_YEAR}(?:[-–/](?:{_YEAR}|\d\d)|s)?")
_NUMBER = re.compile(
    rf"(?<![\w.,])(?:{_YEAR}[-–/](?:{_YEAR}|\d\d)(?![-–/]\d)|\d{{3}}0s|(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+|st|nd|rd|th)?)"
    r"(?!\w|[.,]\d)",
    re.ASCII,
)
_WORDS = [
    re.findall(r"\w+", series)
    for series in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
        "twenty thirty forty fifty sixty seventy eighty ninety",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    )
]
_SPELLED = re.compile(rf"\b(?:{'|'.join(word for series in _WORDS for word in series)})\b", re.I)
_LATEST_YEAR = 2023
"""Later years would stand out to a model that was trained before them."""
_LONGEST = 15


def find_numbers(text: str) -> Iterator[tuple[int, int, bool]]:
    """Each one's start and end, and whether it is a year, a span of years or a decade."""
    for match in (*_NUMBER.finditer(text), *_SPELLED.finditer(text)):
        if len(match[0]) <= _LONGEST:
            yield match.start(), match.end(), bool(_DATE.fullmatch(match[0]))


def nearby(text: str, start: int, end: int) -> list[str]:
    """Other values for the number at that place."""
    number = text[start:end].lower()
    for series in _WORDS:
        if number in series:
            others = [word for word in series if word not in (number, "zero", "one")]
            return sorted(others, key=lambda word: abs(series.index(word) - series.index(number)))[:9]
    if _DATE.fullmatch(number):
        return _years(number)
    digits, ending = re.findall(r"([\d,.]+)(\D*)", number)[0]
    decimals = len(digits.partition(".")[2])
    units = int(re.sub(r"\D", "", digits))
    # 2,500 moves in hundreds and 2,537 in units, so that the original is not the only round or the only exact one.
    step = 10 ** min(len(str(units)) - len(str(units).rstrip("0")), max(len(str(units)) - 2, 0))
    step *= 1 + 2 * (units // step // 50) if units else 1
    lowest, highest = 2 if units > 1 and not ending else 1, float("inf")
    if re.search(rf"\b{_MONTH} $", text[:start], re.I) or re.match(rf" (?:of )?{_MONTH}", text[end:], re.I):
        highest = 28 if units <= 31 else highest
    elif re.match(r" ?(?:%|per ?cent)", text[end:]) and units <= 100 * 10**decimals:
        highest = 100 * 10**decimals
    values = [value for away in _steps(14) if lowest <= (value := units + away * step) <= highest][:12]
    grouping = "," if "," in digits else ""
    return [f"{value / 10**decimals:{grouping}.{decimals}f}{_ending(value, ending)}" for value in values]


def _steps(furthest: int) -> list[int]:
    return [sign * size for size in range(1, furthest + 1) for sign in (-1, 1)]


def _years(date: str) -> list[str]:
    first, step = int(date[:4]), 10 if date.endswith("s") else 1
    shifts = [step * away for away in _steps(16) if first + step * away <= max(first, _LATEST_YEAR)][:16]
    return [_shifted(date, shift) for shift in shifts[: 8 if step > 1 else None]]


def _shifted(date: str, shift: int) -> str:
    return re.sub(r"\d+", lambda year: f"{(int(year[0]) + shift) % 10 ** len(year[0]):02d}", date)


def _ending(value: int, original: str) -> str:
    return original if original in ("", "s") else ordinal_ending(value)
