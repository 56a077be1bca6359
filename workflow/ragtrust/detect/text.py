"""Words and sentences, for matching."""

import re
import unicodedata
from collections.abc import Sequence

_QUOTES = str.maketrans("’‘ʼ`´“”", "'''''\"\"")
_ACRONYM = re.compile(r"\b(?:[^\W\d_]\.){2,}")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# 1.65 is one word; the 2011.9 of "2011.9:00 AM" is two.
_WORD = re.compile(r"(?<![\d.])\d{1,3}\.\d+(?![\d:])|[^\W\d_]+|\d+")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_ARTICLES = frozenset({"a", "an", "the"})
_SENTENCE_END = re.compile(r"[.!?]+[\"')”’]*(?:[ \t]*(?:\[\d[^\]\n]{0,20}\]|【[^】\n]{1,20}】))*(?=\s|$)|\n")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Ltd|Co|Corp|Bros|Gen|Lt|Col|Sgt|Rev|vs|Vol|approx|e\.g|i\.e"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|\b[A-Z]|^\W*(?:Step )?\d{1,2})$"
)


def plain(text: str) -> str:
    """Lower case, with straight quotes, single spaces and no Markdown emphasis."""
    text = unicodedata.normalize("NFKC", text.translate(_QUOTES)).casefold()
    return re.sub(r"[^\S\n]+", " ", re.sub(r"\*+|(?<!\w)_+|_+(?!\w)", "", text)).strip()


def words(text: str) -> list[str]:
    """Words without case or accents. Punctuation parts words and never glues them together."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    letters = _ACRONYM.sub(lambda match: match[0].replace(".", "") + " ", letters.casefold())
    return _WORD.findall(_ORDINAL.sub("", _THOUSANDS.sub("", letters)))


def content_words(text: str) -> list[str]:
    """`words` without articles, unless nothing else is left."""
    found = words(text)
    return [word for word in found if word not in _ARTICLES] or found


def positions(part: Sequence[str], whole: Sequence[str]) -> list[int]:
    """Where `part` starts in `whole`. An empty part is nowhere."""
    size = len(part)
    if not size:
        return []
    return [at for at, word in enumerate(whole) if word == part[0] and whole[at : at + size] == part]


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase occurs as whole words."""
    wanted = content_words(phrase)
    return bool(positions(wanted, words(text) if _ARTICLES.issuperset(wanted) else content_words(text)))


def ordinal_ending(number: int) -> str:
    return "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks. A citation after a full stop stays with its sentence."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0] == ".":
            before = text[max(start, end.start() - 12) : end.start()]
            numbered = before.endswith("No") and text[end.end() : end.end() + 2].strip().isdigit()
            if numbered or _ABBREVIATION.search(before):
                continue
        found.append(text[start : end.end()])
        start = end.end()
    return [sentence.strip() for sentence in [*found, text[start:]] if re.search(r"\w", sentence)]
