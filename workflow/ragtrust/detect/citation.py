"""Numbered reference marks in a reply. Brackets in code are none."""

import re
from collections.abc import Iterator

from ragtrust.detect.markdown import Code, Edit, code_span, edited, structure
from ragtrust.detect.text import sentences, single_spaced, statements, visible

_LABEL = r"(?:references?|refs?|documents?|docs?|sources?|passages?|contexts?|results?|cite|citations?|id)\.?"
_LABEL += r"(?: ?id)? ?[:：#_]? ?"
_NUMBERS = r"\d{1,6}(?: ?[-–—] ?\d{1,6})?"
_LIST = rf"{_NUMBERS}(?: ?(?:[,;，、&]|,? and) ?(?:{_LABEL})?{_NUMBERS}){{0,60}}"
MARK = re.compile(
    rf"[\[【［〔]{{1,2}}\^? ?(?:{_LABEL})?(?P<square>{_LIST}) ?(?:\^|†[^\]】\n]{{0,40}})?[\]】］〕]{{1,2}}"
    rf"|[(（](?:(?:see|from|in|per) )?{_LABEL}(?P<round>{_LIST}) ?[)）]"
    rf"|<(?:sup|cite)>\[?(?P<tagged>{_LIST})\]?</(?:sup|cite)>"
    r"|\b(?:references?|documents?|passages?|sources?) #?"
    r"(?P<bare>\d{1,2}(?:(?:, |,? and )\d{1,2}){0,60})\b(?![.,]\d)",
    re.IGNORECASE,
)
_WIDEST_RANGE = 50
_CLAUSE_BREAK = re.compile(r"(;|\b(?:but|while|whereas|however)\b)", re.IGNORECASE)
_NEGATED = re.compile(r"\b(?:not|no|none|nothing|neither|without)\b|n['’]t\b", re.IGNORECASE)
_OF_SOURCES = re.compile(
    r"\b(?:relevant|related|needed|necessary|used?|useful|help(?:ful)?|cited?|mention|discuss|address|answer|apply"
    r"|contain|provide|information|bearing)(?:s|es|ed)?\b",
    re.IGNORECASE,
)
_DISMISSED = re.compile(r"\b(?:irrelevant|unrelated|unnecessary|unused|ignored|disregarded|off-topic)\b", re.IGNORECASE)
_LONGEST_DISMISSAL = 8


def citations(text: str) -> list[int]:
    """Distinct reference numbers, in order of first use, less those only named to be set aside. The caller decides
    which are in range."""
    lines = without_dismissals(text).splitlines()
    return list(dict.fromkeys(number for line in lines for mark in marks(line) for number in numbers_of(mark)))


def marks(text: str) -> list[re.Match[str]]:
    """The numbered marks outside code."""
    if not (found := list(MARK.finditer(text))):
        return []
    parts = structure(text)
    return [mark for mark in found if not parts.is_code(mark.start())]


def without_citations(text: str, *, in_code: bool = False) -> str:
    """The text less its bracketed marks. "Passage 2 says" stays, since the sentence needs it."""
    text = visible(text)
    found = MARK.finditer(text) if in_code else marks(text)
    cut = edited(text, (Edit(*mark.span(), " ") for mark in found if not mark["bare"]))
    return re.sub(r" (?=[.,;:!?](?:\s|$))", "", single_spaced(cut)).strip()


def as_spans(code: Code) -> str:
    """The code without its fence. Each sentence of it that looks like a citation is a code span of its own, so that it
    is still code once the reply has been cut into sentences."""
    lines = (
        " ".join(map(code_span, sentences(line))) if MARK.search(line) else line.strip()
        for line in code.content.splitlines()
    )
    return "\n".join(lines) + "\n" * code.is_block


def without_dismissals(text: str) -> str:
    """Less clauses such as "Passages [2] and [3] were not relevant". Each sentence is then on a line of its own."""
    text = visible(text)
    like_marks = (code for code in structure(text).code if MARK.search(code.content))
    text = edited(text, (Edit(code.start, code.end, as_spans(code)) for code in like_marks))
    return "\n".join(map(_without_dismissals, statements(text)))


def _without_dismissals(sentence: str) -> str:
    if not MARK.search(sentence):
        return sentence
    return "".join(clause for clause in _CLAUSE_BREAK.split(sentence) if not _dismisses(clause))


def cited_clauses(sentence: str) -> Iterator[tuple[str, list[int]]]:
    """The sentence in pieces, each with the numbers that it carries. A mark that follows a claim closes it, and
    one that names its source, as in "Passage [2] says", opens it."""
    text, numbers, start, is_named = "", list[int](), 0, False
    for mark in marks(sentence):
        before, start = sentence[start : mark.start()], mark.end()
        is_named = bool(mark["bare"] or re.search(rf"\b{_LABEL}$", before[-16:], re.IGNORECASE))
        if numbers and _says_something(before):
            if _says_something(text):
                yield text, numbers
                text, numbers = "", []
            elif is_named or _says_something(sentence[start : start + 200]):
                yield text + before, numbers
                text, before, numbers = "", "", []
        text += before + ("passage 0" if mark["bare"] else "0" * is_named)
        numbers += numbers_of(mark)
    rest = sentence[start:]
    if numbers:
        yield text + rest if is_named or not _says_something(text) else text, numbers


def _says_something(text: str) -> bool:
    rest = re.sub(rf"\b(?:according to|based on|and|as|in|from|the|{_LABEL}0?)(?!\w)", "", text, flags=re.IGNORECASE)
    return bool(re.search(r"\w", rest))


def _dismisses(clause: str) -> bool:
    """The marks are what the clause is about, unlike in "It is not related to the lynx [2]"."""
    if not (found := marks(clause)):
        return False
    rest = MARK.sub("", clause)
    if not (_DISMISSED.search(rest) or (_NEGATED.search(rest) and _OF_SOURCES.search(rest))):
        return False
    opening = clause[: found[0].start()]
    is_subject = not _says_something(opening)
    is_ours = bool(re.search(rf"\b(?:I|we|{_LABEL})(?!\w)", opening, re.IGNORECASE))
    is_label = opening.rstrip("* ").endswith(":") and len(opening.split()) <= 3
    end = _DISMISSED.search(rest) or _NEGATED.search(rest)
    return (is_subject or is_ours or is_label) and bool(end and len(rest[: end.start()].split()) <= _LONGEST_DISMISSAL)


def numbers_of(mark: re.Match[str]) -> list[int]:
    numbers: list[int] = []
    for first, last in re.findall(r"(\d+)(?: ?[-–—] ?(\d+))?", mark[mark.lastgroup or 0]):
        low, high = int(first), int(last or first)
        is_range = low <= high <= low + _WIDEST_RANGE and low < 1000
        numbers += range(low, high + 1) if is_range else [low, high]
    return numbers
