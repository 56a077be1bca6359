"""Text as terms in one spelling, so that what is exact about an answer can be compared."""

import calendar
import functools
import re
from collections.abc import Sequence
from decimal import Decimal

from text_to_num import alpha2digit

from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import FUNCTION_WORDS, LETTERS, plain, unaccented, undotted

_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_MONTH = "|".join([*_MONTHS, "sept", *(name[:3] for name in _MONTHS)])
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\w:]|[.,]\d{1,3}\b)"
_DATES = [
    re.compile(r"\b(?P<year>\d{4})-(?P<month>0[1-9]|1[0-2])-(?P<day>[0-3]\d)(?!\d)"),
    re.compile(rf"(?<![\w.,]){_DAY} (?:of )?(?P<month>{_MONTH})\b(?!\.? [0-3]?\d\b)"),
    re.compile(rf"\b(?P<month>{_MONTH})\.? (?:the )?{_DAY}"),
    re.compile(rf"\b(?P<month>{_MONTH})\.?,? (?:of )?(?P<year>\d{{4}})\b"),
]
_AFTERNOON = re.compile(r"(?<![\d:.])(0?[1-9]|1[01])(:\d\d)? ?pm\b")
_FOOTNOTED_YEAR = re.compile(rf"(\b(?:in|(?:{_MONTH})(?: \d\d?,)?) (?:1[5-9]|20)\d\d)[1-9]\d?(?=\.(?!\d))")
"""A footnote's number that has lost its superscript, as in "in 19661."."""
_SCALES = {"thousand": 3, "k": 3, "million": 6, "mn": 6, "m": 6, "billion": 9, "bn": 9, "b": 9, "trillion": 12}
_SIGNS = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen", "₹": "rupee", "%": "percent"}
_CODES = {"usd": "dollar", "eur": "euro", "gbp": "pound", "jpy": "yen", "inr": "rupee"}
CURRENCIES = frozenset(_CODES.values())
_AMOUNT = re.compile(
    # Most places start no amount, and the first character tells.
    rf"(?=[-−$€£¥₹\dmn{''.join(code[0] for code in _CODES)}])"
    r"(?P<minus>(?<![\w)%°-])(?<!\d )[-−]|\b(?:minus|negative) )?"
    rf"(?P<currency>(?:\bus ?)?[$€£¥₹] ?|\b(?:{'|'.join(_CODES)}) ?)?(?P<less>(?<=[$€£¥₹])-)?"
    r"(?<!\d)(?<!\d\.)(?P<number>(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,20})(?:\.\d{1,20})?)(?!\.?\d)"
    r"(?: ?(?P<scale>thousand|[mb]illion|trillion|[mb]n|(?(currency)[kmb]|(?<=\d)k))\b)?"
)
_TERM = re.compile(rf"−?\d+(?:\.\d+)*|(?:{LETTERS})(?:\+\+?(?!\w)|#(?!\w))?|[$€£¥₹%&]")
_LETTER_A = re.compile(r"A(?<=[^\W\d_][ -]A)\b(?![ .]+[A-Z])")
_ALIKE = _SIGNS | _CODES | {"&": "and"}
_ARTICLES = ("a", "an", "the")


def terms(text: str) -> list[str]:
    """Numbers by value and before their currency, dates as month, day and year, and words in the singular."""
    # An index in code is dropped as a mark is, since a passage in plain text may have the same code without backticks.
    unmarked = without_citations(text, in_code=True)
    # The A of "vitamin A" is no article.
    said = undotted(unaccented(plain(_LETTER_A.sub("letterA", unmarked))))
    said = _FOOTNOTED_YEAR.sub(r"\1", re.sub(r"-(?<=[a-z]-)(?=[a-z])", " ", said))
    said = _AFTERNOON.sub(lambda time: f"{int(time[1]) + 12}{time[2] or ''}", said)
    said = _AMOUNT.sub(_amount, _in_digits(_AMOUNT.sub(_amount, _dated(said))))
    said = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|'s\b", "", _dated(said).replace("per cent ", "percent "))
    found = [_singular(_ALIKE.get(term, term)) for term in _TERM.findall(said)]
    return [term for term in found if term not in _ARTICLES] or found


def telling(found: Sequence[str]) -> set[str]:
    """Without the words that any sentence has."""
    return set(found) - _COMMON


def is_number(term: str) -> bool:
    return term[-1].isdecimal()


def is_month(term: str) -> bool:
    return term in _MONTHS


def names(text: str) -> list[str]:
    """Runs of capitalised words. One alone at the start of a sentence may be any word, and is left out."""
    return [run[0] for run in _NAME.finditer(text) if " " in run[0] or _follows_a_word(text, run.start())]


def initials(text: str) -> set[str]:
    """Of each name of several words: "us" for the United States."""
    runs = (name.split() for name in names(text))
    found = ("".join(word[0] for word in run if word[0].isupper() and word != "The").lower() for run in runs)
    return {letters for letters in found if len(letters) > 1}


def _follows_a_word(text: str, at: int) -> bool:
    return bool(re.search(r"[\w,;] [*\"“(]{0,3}$", text[max(0, at - 5) : at]))


def _in_digits(text: str) -> str:
    # In pieces, since the library's time grows with the square of the numbers in one.
    return "".join(alpha2digit(piece, "en", threshold=0) for piece in re.findall(r"(?s).{1,2000}(?:\s|$)|\S+", text))


def _dated(text: str) -> str:
    for pattern in _DATES:
        text = pattern.sub(_date, text)
    return text


def _date(found: re.Match[str]) -> str:
    month, day, year = (found.groupdict().get(part) or "" for part in ("month", "day", "year"))
    name = _MONTHS[int(month) - 1] if month.isdigit() else next(one for one in _MONTHS if one.startswith(month))
    return " ".join(filter(None, [name, day, year]))


def _amount(found: re.Match[str]) -> str:
    value = Decimal(found["number"].replace(",", "")).scaleb(_SCALES.get(found["scale"], 0))
    currency, minus = (found["currency"] or "").strip(), found["minus"] or found["less"]
    unit = _CODES.get(currency) or _SIGNS.get(currency[-1:], "")
    return f"{' −' if minus else ' ' * bool(unit)}{value.normalize():f}{f' {unit} ' if unit else ''}"


@functools.lru_cache(1 << 16)
def _singular(word: str) -> str:
    return re.sub(r"(?<=\w{2})ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<=\w{2}[^\Wsui])s$", "", word)


_NAME = re.compile(r"\b[A-ZÀ-Þ][\w'’&-]*+(?: (?:(?:of|the|and|de|van|von) ){0,2}[A-ZÀ-Þ][\w'’&-]*+)*+")
_COMMON = frozenset(map(_singular, FUNCTION_WORDS))
