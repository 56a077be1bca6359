"""How a text stands to one gold answer, as far as that is exact."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.detect.terms import CURRENCIES, initials, is_month, is_number, telling, terms
from ragtrust.detect.text import contains, positions

_NEGATIONS = frozenset({"not", "never", "neither", "nor", "no", "t", "than", "instead", "except"})
_FRAME = frozenset(terms("answer it called named known located correct about approximately around"))


@dataclass(frozen=True)
class Match:
    gold: str
    named: bool
    """All its terms stand there in a row, or its initials do."""
    share: float
    """Of its terms that the question does not give, how many the text has."""
    within: float
    """Of the text's terms that the question does not give, how many it has: 1 for a surname alone."""
    plain: bool
    """It is named, and the text has no other word that the question lacks."""
    negated: bool
    """Wherever it is named, that is right after a "not"."""
    listed: bool
    """It is one of several that "or" joins."""
    clash: str
    """Why the text gives another value, if it does."""


def best_match(text: str, spellings: Sequence[str], question: str = "", passages: Sequence[str] = ()) -> list[Match]:
    """One for each spelling, the nearest first."""
    given, asked, short = terms(text), terms(question), initials(text)
    found = (_match(text, given, short, gold, asked, passages) for gold in dict.fromkeys(spellings))
    return sorted(found, key=lambda one: (bool(one.clash), not one.plain, not one.named, -one.share))


def _match(text: str, given: list[str], short: set[str], gold: str, asked: list[str], passages: Sequence[str]) -> Match:
    wanted = terms(gold)
    starts = positions(wanted, given)
    spelt_out = len(wanted) == 1 and gold.isupper() and wanted[0] in short
    shortened = any(
        re.search(rf"\b{r'[.]?'.join(map(re.escape, letters.upper()))}\b", text)
        for letters in initials(gold)
        if len(letters) >= len(telling(wanted)) and letters not in asked
    )
    named = bool(starts) or spelt_out or shortened
    own = telling(wanted) - set(asked) or telling(wanted) or set(wanted)
    new = telling(given) - set(asked) - _FRAME
    rest = new - set(wanted)
    # A part of "salt and pepper", or a date without its year, is not a short form of it.
    is_compound = "and" in wanted or any(map(is_number, set(wanted) - set(given)))
    turns = _NEGATIONS.union(["or", "but"]).intersection(given) - set(wanted)
    # Where the question names the answer, as in a choice of two, a reply in its words may still pick the other.
    echoes = telling(wanted) <= set(asked) and telling(given) - _FRAME != telling(wanted)
    return Match(
        gold,
        named,
        1.0 if named else len(own.intersection(given)) / len(own) if own else 0.0,
        within=len(new.intersection(wanted)) / len(new) if new and not is_compound else 0.0,
        plain=bool(wanted) and (given == wanted or (bool(starts) and not (rest or turns or echoes or "?" in text))),
        negated=bool(starts) and all(at and given[at - 1] in _NEGATIONS for at in starts),
        listed=bool(starts) and "or" not in wanted and all(_in_a_choice(given, at, len(wanted)) for at in starts[:20]),
        clash=_other_currency(wanted, given) or ("" if named else _clash(gold, wanted, given, asked, passages)),
    )


def _in_a_choice(given: Sequence[str], at: int, size: int) -> bool:
    return "or" in given[max(0, at - 1) : at + size + 4]


def _other_currency(wanted: Sequence[str], given: Sequence[str]) -> str:
    ours, theirs = CURRENCIES.intersection(wanted), CURRENCIES.intersection(given)
    return "another currency" if ours and theirs and not ours & theirs else ""


def _clash(gold: str, wanted: list[str], given: list[str], asked: list[str], passages: Sequence[str]) -> str:
    missing, new = set(wanted) - {*given, *asked}, set(given) - {*wanted, *asked}
    for at, term in enumerate(wanted):
        if term not in missing:
            continue
        unit, before = wanted[at + 1 : at + 2], wanted[max(0, at - 1) : at]
        rivals = [place for place, other in enumerate(given) if other in new and _same_kind(term, other)]
        if is_number(term) and len(wanted) == 1 and rivals:
            return "another number"
        if any(
            (unit and given[place + 1 : place + 2] == unit) or (before and given[max(0, place - 1) : place] == before)
            for place in rivals
        ):
            return "another number" if is_number(term) else "another date" if is_month(term) else "another name"
        if not is_number(term) and any(other.rstrip("+#") == term.rstrip("+#") for other in new):
            return "another name"
    return "another name" if _lacks_its_middle(gold, wanted, given, passages) else ""


def _same_kind(term: str, other: str) -> bool:
    """Values of which no two are the same thing: numbers, months, and single letters."""
    return any(kind(term) and kind(other) for kind in (is_number, is_month, _is_letter))


def _is_letter(term: str) -> bool:
    return term == "lettera" or (len(term) == 1 and term.isalpha() and term.isascii())


def _lacks_its_middle(gold: str, wanted: list[str], given: list[str], passages: Sequence[str]) -> bool:
    """John Adams is not John Quincy Adams. Only a passage that uses both forms shows two such names to be one."""
    parts = gold.split()
    if len(parts) != 3 or len(wanted) != 3 or len(wanted[1]) < 2 or not all(part.istitle() for part in parts):
        return False
    short = f"{parts[0]} {parts[-1]}"
    if given != terms(short):
        return False
    return not any(contains(passage, gold) and contains(passage, short) for passage in passages)
