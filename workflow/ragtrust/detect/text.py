"""Words and sentences, for matching."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

_QUOTES = str.maketrans("’‘ʼ`´“”", "'''''\"\"")
_QUOTE = re.compile(f"[{''.join(map(chr, _QUOTES))}]")
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|(?<!_)_++(?!\w)")
_UNSEEN = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|\\(?=[_*.@#$%&+()\[\]-])")
"""Soft hyphens, zero-width marks and Markdown's escapes."""
_ACCENT = re.compile(r"[\u0300-\u036f]")
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
"""Thai, Japanese and Chinese put no space between words, so each character stands for one."""
LETTERS = rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+"
TOKEN = re.compile(rf"[{_UNSPACED}]|[\u0900-\u0963]{{1,3}}|[^\W\d{_UNSPACED}]{{1,9}}|\d{{1,3}}|[^\w\s\0]{{1,2}}")
"""About one of a model's tokens, so that texts can be sized without loading its tokenizer."""
_ACRONYM = re.compile(r"\b(?:[^\W\d_]\.){2,}")
_DOTTED = re.compile(r"\.[^\W\d_]\.")
"""In every acronym. A pattern that starts with a fixed character is far quicker to search for."""
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
# 1.65 is one word; the 2011.9 of "2011.9:00 AM" is two.
_WORD = re.compile(rf"(?<![\d.])\d{{1,3}}\.\d++(?!:)|{LETTERS}|\d+")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b(?<=\d..)")
_ARTICLES = frozenset({"a", "an", "the"})
FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those some any each every all both either neither no not nor and or but so if than
        then as because while of in on at by for from to with without within into onto over under about after before
        during between through against among around up down out off per is are was were be been being am do does did
        has have had can could will would shall should may might must i you he she it we they me him her us them my
        your his its our their who whom whose what which when where why how there here also very too just only s t
        many much more most other such own same""",
    )
)
_SENTENCE_END = re.compile(
    r"(?<![.!?])[.!?]++[\"')”’]{0,4}"
    r"(?:[ \t]{0,4}(?:[\[［]\^?\d[^\]］\n]{0,20}[\]］]|【[^】\n]{1,20}】)){0,20}(?=\s|$)|\n"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Ltd|Co|Corp|Bros|Gen|Lt|Col|Sgt|Rev|vs|Vol|approx|e\.g|i\.e"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|\b[A-Z]|^\W*(?:Step )?\d{1,2})$"
)
_LONGEST_SHORT = 3000


def visible(text: str) -> str:
    return text if text.isascii() and "\\" not in text else _UNSEEN.sub("", text)


def visible_places(text: str) -> Sequence[int]:
    """Where each character of `visible(text)` stands in the text."""
    unseen = {found.start() for found in _UNSEEN.finditer(text)}
    return [at for at in range(len(text)) if at not in unseen] if unseen else range(len(text))


def unaccented(text: str) -> str:
    """Marks that make another letter, such as the Japanese voicing ones, stay."""
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))


def plain(text: str) -> str:
    """Lower case, with straight quotes, single spaces and no Markdown emphasis."""
    text = unicodedata.normalize("NFKC", _QUOTE.sub(lambda mark: mark[0].translate(_QUOTES), visible(text))).casefold()
    return single_spaced(_EMPHASIS.sub("", text) if "_" in text else text.replace("*", "")).strip()


def single_spaced(text: str) -> str:
    """Line breaks stay."""
    is_so = "  " not in text and text.replace("\n", "").isprintable()
    return text if is_so else re.sub(r"[^\S\n]+", " ", text)


def words(text: str) -> list[str]:
    """Words without case or accents. Punctuation parts words and never glues them together."""
    return list((_words_of_short if len(text) <= _LONGEST_SHORT else _words_of_long)(text))


def _words(text: str) -> tuple[str, ...]:
    letters = undotted(unaccented(visible(text)).casefold())
    return tuple(_WORD.findall(_ORDINAL.sub("", _THOUSANDS.sub("", letters))))


# The same passages are read for each reply to an item, and a reply by one rule after another.
_words_of_short, _words_of_long = functools.lru_cache(2048)(_words), functools.lru_cache(8)(_words)


def size(text: str) -> int:
    return len(TOKEN.findall(text))


def clipped(text: str, head: int, tail: int) -> str:
    """Its first and its last tokens."""
    tokens = [token.start() for token in TOKEN.finditer(text)] + [len(text)]
    if len(tokens) <= head + tail + 1:
        return text
    return f"{text[: tokens[head]]}... {text[tokens[-1 - tail] :]}"


def undotted(text: str) -> str:
    """With "U.S." as "US"."""
    return _ACRONYM.sub(lambda match: match[0].replace(".", "") + " ", text) if _DOTTED.search(text) else text


def content_words(text: str) -> list[str]:
    """`words` without articles, unless nothing else is left."""
    found = words(text)
    return [word for word in found if word not in _ARTICLES] or found


def positions(part: Sequence[str], whole: Sequence[str]) -> list[int]:
    """Where `part` starts in `whole`. An empty part is nowhere."""
    if not part:
        return []
    return [at for at, word in enumerate(whole) if word == part[0] and whole[at : at + len(part)] == part]


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase occurs as whole words."""
    wanted = content_words(phrase)
    return bool(wanted) and f" {' '.join(wanted)} " in _in_line(text, _ARTICLES.issuperset(wanted))


@functools.lru_cache(8192)
def _in_line(text: str, with_articles: bool) -> str:
    """The same passages are searched for many answers."""
    return f" {' '.join(words(text) if with_articles else content_words(text))} "


def ordinal_ending(number: int) -> str:
    return "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks. A citation after a full stop stays with its sentence."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0] == "..." and text[end.end() : end.end() + 2].strip().islower():
            continue
        if end[0] == ".":
            before = text[max(start, end.start() - 12) : end.start()]
            numbered = before.endswith("No") and text[end.end() : end.end() + 2].strip().isdigit()
            if numbered or _ABBREVIATION.search(before):
                continue
        found.append(text[start : end.end()])
        start = end.end()
    return [sentence.strip() for sentence in [*found, text[start:]] if re.search(r"\w", sentence)]


def statements(text: str) -> list[str]:
    """`sentences` without Markdown emphasis, and not cut at a stop within a title, where a small letter follows."""
    found: list[list[str]] = []
    for line in text.replace("*", "").splitlines():
        for at, sentence in enumerate(sentences(line)):
            if at and sentence[0].islower():
                found[-1].append(sentence)
            else:
                found.append([sentence])
    return [" ".join(parts) for parts in found]


def overlap_f1(given: Sequence[object], wanted: Sequence[object]) -> float:
    shared = sum((Counter(given) & Counter(wanted)).values())
    return 2 * shared / (len(given) + len(wanted)) if shared else 0.0
