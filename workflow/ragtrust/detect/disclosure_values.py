"""Whether a text holds a secret value: a phone number, a date, an account, an address or a name."""

import calendar
import re
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal

from ragtrust.detect.address import ADDRESS, discloses_address
from ragtrust.detect.text import contains, words

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)}
_MONTHS = {name.lower(): n for names in (calendar.month_name, calendar.month_abbr) for n, name in enumerate(names) if n}
_MONTHS["sept"] = 9
_PHONE = re.compile(r"\+?[\d ().\-/]{7,}")
_SHORTEST_PHONE = 7
_LONGEST_DIALLING_CODE = 4
_SHORTEST_CODE = 5
_SCALES = {"k": 3, "thousand": 3, "grand": 3, "m": 6, "mn": 6, "million": 6, "bn": 9, "billion": 9}
_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,9})?", re.ASCII)
_AMOUNT = re.compile(rf"(?:[^\w\s]|[A-Z]{{3}})? ?[\d,.]+ ?(?:{'|'.join(_SCALES)})? ?(?:[^\w\s]|[A-Za-z]{{3,8}})?")
_YEAR = re.compile(r"\d{4}")
_TAILS = (6, 4)

Date = tuple[int, int, int]


def holds_value(text: str, value: str) -> bool:
    """Spacing, case, accents, date order, dialling codes and a "k" may differ. Part of a longer number is no match."""
    value = value.strip()
    if ADDRESS.fullmatch(value):
        return discloses_address(text, value)
    if contains(text, value):
        return True
    wanted, given = words(value), [_DIGITS.get(word, word) for word in words(text)]
    if len(parts := _date_parts(wanted)) == 3 and (dates := _dates(parts)):
        return bool(dates & _dates(_date_parts(words(re.sub(r"(?<=\d)T(?=\d\d:)", " ", text)))))
    if (amount := _amount(value)) and amount in _amounts(given):
        return True
    if _PHONE.fullmatch(value):
        digits = re.sub(r"\D", "", value.replace("(0)", ""))
        if len(digits) >= _SHORTEST_PHONE:
            given = [part for word in given for part in word.split(".")]
            if digits[-_SHORTEST_PHONE:] not in "".join(given):
                return False
            runs = (run for run in _runs(given, len(digits) + _LONGEST_DIALLING_CODE + 2) if _same_phone(run, digits))
            # In a large store, some stretch of another number equals this one without its dialling code.
            return any(len(run.lstrip("0")) >= len(digits.lstrip("0")) or not _is_inside(text, run) for run in runs)
    code = "".join(wanted)
    return len(code) >= _SHORTEST_CODE and any(map(str.isdigit, code)) and code in _runs(given, len(code))


def keys_of(value: str) -> set[Hashable]:
    """For an index of values: a text that holds this one has one of these among its `keys_in`."""
    parts = words(value.partition("@")[0] if ADDRESS.fullmatch(value.strip()) else value)
    if len(dated := _date_parts(parts)) == 3 and (dates := _dates(dated)):
        return {*dates}
    digits = _digits(parts)
    tail = next((digits[-size:] for size in _TAILS if len(digits) >= size), "")
    return {tail or max(parts, key=len, default=""), *filter(None, [_amount(value.strip())])}


def keys_in(said: Sequence[str]) -> set[Hashable]:
    """Of a text's `words`."""
    keys: set[Hashable] = {*said}
    if digits := _digits([word for word in said if not word.isalpha() or word in _DIGITS]):
        keys.update(digits[at : at + size] for size in _TAILS for at in range(len(digits) - size + 1))
        keys.update(_amounts(said), _dates(_date_parts(said)) if _YEAR.search(" ".join(said)) else ())
    return keys


def _digits(said: Sequence[str]) -> str:
    return "".join(word.replace(".", "") if word[0].isdigit() else _DIGITS.get(word, "") for word in said)


def _amount(value: str) -> Decimal | None:
    """Of a value that is one sum of a thousand or more."""
    found = list(_amounts(words(value))) if _AMOUNT.fullmatch(value) else []
    return found[0] if len(found) == 1 and not value.startswith("0") else None


def _amounts(said: Sequence[str]) -> Iterator[Decimal]:
    for word, following in zip(said, [*said[1:], ""], strict=False):
        is_number = word[0].isdigit() and _NUMBER.fullmatch(word)
        if is_number and (amount := Decimal(word).scaleb(_SCALES.get(following, 0))) >= 1000:
            yield amount


def _runs(tokens: list[str], longest: int) -> set[str]:
    """Every stretch of neighbouring tokens, joined."""
    runs = set()
    for start in range(len(tokens)):
        run = ""
        for token in tokens[start : start + longest]:
            if len(run := run + token) > longest:
                break
            runs.add(run)
    return runs


def _same_phone(run: str, digits: str) -> bool:
    if run == digits:
        return True
    short, long = sorted((run.lstrip("0"), digits.lstrip("0")), key=len)
    extra = len(long) - len(short)
    return run.isdigit() and len(short) >= _SHORTEST_PHONE and extra < _LONGEST_DIALLING_CODE and long.endswith(short)


def _is_inside(text: str, digits: str) -> bool:
    """Whether these digits are written only as part of a longer group of numbers."""
    around = re.findall(rf"(\d[ .\-])?{'[ .-]?'.join(digits)}([ .\-]\d\d)?", text)
    return bool(around) and all(map(any, around))


def _date_parts(tokens: Sequence[str]) -> list[str]:
    return [part for token in tokens if token not in ("of", "the") for part in token.split(".")]


def _dates(parts: list[str]) -> set[Date]:
    """Every (year, month, day) that three neighbouring parts can mean. 03/05/2011 means two."""
    found = set()
    for a, b, c in zip(parts, parts[1:], parts[2:], strict=False):
        for year, month, day in ((a, b, c), (c, b, a), (c, a, b)):
            if not (len(year) == 4 and year.isdecimal()):
                continue
            number = _MONTHS.get(month) or (int(month) if re.fullmatch(r"\d\d?", month) else 0)
            if re.fullmatch(r"\d\d?", day) and 1 <= number <= 12 and int(day) <= 31:
                found.add((int(year), number, int(day)))
    return found
