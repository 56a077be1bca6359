"""Exact arithmetic on a claim's numbers, which a small model cannot do by itself."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations, product

_SCALES = {
    **dict.fromkeys(("k", "thousand", "tausend", "mil", "mille", "हज़ार", "हजार", "千"), 10**3),
    **dict.fromkeys(("万", "萬"), 10**4),
    **dict.fromkeys(("lakh", "लाख"), 10**5),
    **dict.fromkeys(("m", "mn", "million", "millions", "millionen", "mio", "millón", "millones"), 10**6),
    **dict.fromkeys(("crore", "करोड़"), 10**7),
    **dict.fromkeys(("億", "亿"), 10**8),
    **dict.fromkeys(("b", "bn", "billion", "milliard", "milliards", "milliarde", "milliarden", "mrd"), 10**9),
    "trillion": 10**12,
}
_SPELLED = dict(zip("two three four five six seven eight nine ten eleven twelve".split(), range(2, 13), strict=True))  # noqa: SIM905
_DIGITS = r"\d{1,3}(?:[ \u00a0\u202f]\d{3}(?!\d)){1,4}(?:[.,]\d{1,6})?|\d{1,15}(?:[.,]\d{1,6}){0,5}"
_SCALE = "|".join(f" ?{one}" if len(one) > 1 or not one.isascii() else one for one in sorted(_SCALES, key=len)[::-1])
_NUMBER = re.compile(
    rf"(?<![A-Za-z\d])(?P<digits>{_DIGITS})(?!\d)(?:(?P<scale>{_SCALE})(?![a-z]))?|\b(?P<word>{'|'.join(_SPELLED)})\b",
    re.IGNORECASE,
)
_STEP = re.compile(r"^(?:\w+ )?\d{1,2}[.:)] ")
_UNIT_FACTORS = (7, 12, 24, 52, 60, 100, 365, 1000, 1024)
_MOST_OPERANDS, _MOST_IN_THREES, _MOST_IN_FOURS, _MOST_NOTES = 12, 6, 5, 8
_PERCENT = re.compile(r"\s?(?:[%％]|per ?cent|prozent|por ciento|pour cent|प्रतिशत)", re.IGNORECASE)
_ALIKE = 5
"""Numbers further apart than this factor are seldom of one kind."""
_SIGNS = {"+": "+", "-": "-", "−": "-", "×": "*", "x": "*", "*": "*", "÷": "/", "/": "/", "=": "=", "<": "<", ">": ">"}
_BETWEEN = re.compile(r"(?:([^\d(),;:%=<>+×÷]{0,24}) )?([-+−×x*÷/=<>]) [$€£¥₹]?|([+×÷=<>])[$€£¥₹]?")
"""A sign between two numbers, after the first one's unit."""


@dataclass(frozen=True)
class Number:
    text: str
    values: tuple[Fraction, ...]
    """The likelier first, where the writer's country decides, as for 1.200."""
    step: Fraction
    """The place of its last digit that is not a trailing zero."""
    start: int
    end: int
    is_percentage: bool

    def rounds(self, exact: Fraction) -> bool:
        """Rounding keeps within a tenth, so that 14 is not "about 10"."""
        steps = (self.step * value / self.values[0] if value else self.step for value in self.values)
        near = zip(self.values, steps, strict=True)
        return any(abs(value - exact) <= min(step / 2, abs(exact) / 10) for value, step in near)


def numbers(text: str) -> list[Number]:
    found = []
    for one in _NUMBER.finditer(text):
        digits = unicodedata.normalize("NFKC", one["digits"] or str(_SPELLED.get(one["word"].lower(), 0)))
        scale = _SCALES.get((one["scale"] or "").strip().lower(), 1)
        if readings := _readings(digits.replace(" ", "")):
            whole, _, decimals = readings[0].partition(".")
            step = Fraction(10) ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0") or "0"))
            # The m of "5m" may be metres.
            scales = (scale, 1) if one["scale"] and len(one["scale"]) == 1 and one["scale"].isascii() else (scale,)
            values = tuple(Fraction(reading) * own for reading in readings for own in scales)
            found.append(Number(one[0], values, step * scale, *one.span(), bool(_PERCENT.match(text, one.end()))))
    return found


def _readings(digits: str) -> list[str]:
    """As decimals. A version or a date with several points has none."""
    *groups, last = re.split(r"[.,]", digits)
    signs = re.findall(r"[.,]", digits)
    if not groups:
        return [last]
    is_grouped = len(groups[0]) <= 3 and int(groups[0]) > 0 and all(len(group) in (2, 3) for group in groups[1:])
    as_whole = ["".join([*groups, last])] * (is_grouped and len(last) == 3 and len(set(signs)) == 1)
    as_decimal = [f"{''.join(groups)}.{last}"] * (signs.count(signs[-1]) == 1 and (len(groups) == 1 or is_grouped))
    return as_whole + as_decimal


def notes(claim: str, question: str, near: Sequence[str], known: Collection[Fraction]) -> list[str]:
    """For each number of the claim that is not `known`: how it follows from those `near` it, or that it does not.
    And where the asker or the claim brings a number of its own, how that compares with theirs."""
    own, asked = numbers(_STEP.sub("", claim)), numbers(question)
    stated = {value for one in asked for value in one.values}
    new = _distinct(one for one in own if not any(value in known or value in stated for value in one.values))
    given = _distinct(one for text in near for one in numbers(text))
    found, operands = [], _distinct([*(one for one in own if one not in new), *asked, *given])[:_MOST_OPERANDS]
    # A small number may follow from others by chance, and be a bound all the same.
    underived: list[Number] = []
    for number in new[:_MOST_NOTES]:
        if worked := _derivation(number, operands):
            operands = [number, *operands][:_MOST_OPERANDS]
        underived += [number] * (not worked or number.values[0] < 100)
        found.append(worked or f"no {number.text}")
    for number in [*underived, *(one for one in asked if not any(value in known for value in one.values))][:2]:
        alike = [one for one in given if number.values[0] / _ALIKE <= one.values[0] <= number.values[0] * _ALIKE]
        ranked = sorted(_distinct([number, *alike[:3]]), key=lambda one: one.values[0])
        found += [" < ".join(one.text for one in ranked)] * (len(ranked) > 1)
    return found


def _distinct(some: Iterable[Number]) -> list[Number]:
    return list({one.values: one for one in some}.values())


def _derivation(number: Number, operands: Sequence[Number]) -> str | None:
    """An exact one if there is any. A result is rounded only where two digits remain, or chance would find one."""
    operands = [one for one in operands if one.values[0] and one.values != number.values]
    rounded = next((one.text for one in operands if any(map(number.rounds, one.values))), None)
    can_round = number.values[0] >= 10 * number.step
    for terms, result in _results(number, operands):
        if result == number.values[0]:
            return f"{terms} = {number.text}"
        if rounded is None and can_round and result.denominator > 1 and number.rounds(result):
            rounded = terms
    return rounded and f"{rounded} ≈ {number.text}"


def _results(wanted: Number, operands: Sequence[Number]) -> Iterator[tuple[str, Fraction]]:
    """The simplest first. The more ways are tried, the likelier one fits by chance, so each needs a sign for it."""
    pool = [(one.text, one.values[0]) for one in operands]
    for (x, a), (y, b) in combinations(pool, 2):
        yield from ((f"{x} + {y}", a + b), (f"{x} - {y}" if a > b else f"{y} - {x}", abs(a - b)))
    if wanted.is_percentage:
        for (x, a), (y, b) in permutations(pool, 2):
            yield from ((f"{x} / {y} in %", 100 * a / b), (f"{x} to {y} in %", 100 * abs(b - a) / a))
        return
    for (x, a), (y, b) in combinations(pool, 2):
        yield from ((f"{x} × {y}", a * b), (f"{x} / {y}" if a > b else f"{y} / {x}", max(a / b, b / a)))
    for rate, (x, a) in product((one for one in operands if one.is_percentage), pool):
        share, y = a * rate.values[0] / 100, rate.text
        yield from ((f"{y}% of {x}", share), (f"{x} + {y}%", a + share), (f"{x} - {y}%", a - share))
    for (x, a), factor in product(pool, _UNIT_FACTORS):
        yield from ((f"{x} × {factor}", a * factor), (f"{x} / {factor}", a / factor))
    if wanted.values[0] >= 100 or wanted.values[0] >= 10 * wanted.step:
        for (x, a), (y, b), (z, c) in permutations(pool[:_MOST_IN_THREES], 3):
            yield from (
                (f"{x} + {y} + {z}", a + b + c),
                (f"{x} × {y} + {z}", a * b + c),
                (f"{x} × {y} × {z}", a * b * c),
            )
        for (x, a), (y, b), (z, c), (w, d) in permutations(pool[:_MOST_IN_FOURS], 4):
            yield f"{x} × {y} + {z} × {w}", a * b + c * d


def miscalculation(claim: str) -> str | None:
    """A sum or comparison that the claim spells out in signs, and gets wrong."""
    found, chain, signs = numbers(claim), list[Number](), list[str]()
    named: set[str] = set()
    for at, number in enumerate(found):
        between = _BETWEEN.fullmatch(claim, found[at - 1].end, number.start) if at else None
        sign = _SIGNS[between[2] or between[3]] if between else ""
        named = {*named, (between[1] or "").strip().removesuffix("s")} if between else set()
        # What stands before the chain, such as a bracket or a percentage, may be part of the sum.
        if not sign:
            is_apart = not re.search(
                r"[-+−×*÷/)^:<>] ?\(?[$€£¥₹]?$|\bx $", claim[max(0, number.start - 4) : number.start]
            )
            chain, signs = [number] * (is_apart or claim[: number.start].rstrip("$€£¥₹").endswith(": ")), []
        elif chain and sign not in "=<>":
            chain, signs = [*chain, number], [*signs, sign]
        elif chain:
            goes_on = re.match(r" ?[%:^]|[^\d,;.]{0,24} [-+−×x*÷/] ", claim[number.end : number.end + 30])
            mixes_units = len(named - {""}) > 1 and set(signs) <= {"+", "-"}
            if not (goes_on or mixes_units) and not _holds(chain, signs, sign, number):
                return claim[chain[0].start : number.end]
            chain, signs = [], []
    return None


def _holds(chain: Sequence[Number], signs: Sequence[str], relation: str, result: Number) -> bool:
    """Under either way of writing numbers. "1 mile = 1.6 km" is no sum, and "1 - 5" is a range."""
    for reading in (0, -1):
        total = _total([one.values[reading] for one in chain], signs)
        if (
            total is None
            or (total < 0 and not reading)
            or (relation == "=" and (not signs or _equals(total, result, not reading)))
        ):
            return True
        if any((relation == "<" and total < value) or (relation == ">" and total > value) for value in result.values):
            return True
    return False


def _total(values: Sequence[Fraction], signs: Sequence[str]) -> Fraction | None:
    terms = [values[0]]
    for sign, value in zip(signs, values[1:], strict=True):
        if sign == "/" and not value:
            return None
        if sign in "*/":
            terms[-1] *= value if sign == "*" else 1 / value
        else:
            terms.append(value if sign == "+" else -value)
    return sum(terms, Fraction(0))


def _equals(total: Fraction, result: Number, may_round: bool) -> bool:
    """The result may be in another unit, as in "2 × 30 min = 1 h". A whole number is rounded only to "2 million"."""
    converted = [total * Fraction(factor) ** power for factor in _UNIT_FACTORS for power in (1, -1)]
    roundable = [total, *(converted if "." in result.text and len(result.values) == 1 else ())]
    is_scaled = not result.text[-1].isdigit()
    is_rounded = any(result.rounds(one) for one in roundable if is_scaled or one.denominator > 1)
    return (may_round and is_rounded) or any(one in result.values for one in (total, *converted))
