"""The answer that a reply marks as such, and its words against a gold one's."""

import functools
import re
from collections.abc import Sequence

from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import content_words, overlap_f1, sentences
from ragtrust.detect.verdict import yes_no

Gold = Sequence[Sequence[str]]
"""The parts that an answer needs, each with its accepted spellings."""

_ENCLOSED = re.compile(
    r"""["'](?:final[ _]?)?answer["'] ?: ?(?:"((?:[^"\\]|\\.){1,600})"|'([^']{1,600})'|([\w.-]{1,40}))"""
    r"|<(?:final[ _])?answer>([^<]{1,600})</"
    r"|\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){1,200})\}",
    re.IGNORECASE,
)
_FINAL = re.compile(
    r"\bfinal answer(?: to (?:the|your|this) question)?(?: is\b ?:?| ?[:：—–-]| ?(?=\n))"
    r"|^[# ]{0,8}(?:answer|short answer)(?: ?[:：]| ?(?=\n))",
    re.IGNORECASE | re.MULTILINE,
)
_STATED = re.compile(r"\banswer(?: to (?:the|your|this) question)?(?: is\b ?:?| ?[:：])", re.IGNORECASE)
# Chat models restate the question, so a right answer in one sentence often passes 25 words.
_LONGEST_UNMARKED = 40


def gold_parts(answer: str | Sequence[str | Sequence[str]]) -> list[list[str]]:
    """Read RGB's form: a string, or a list of parts, each a string or a list of spellings."""
    parts = [answer] if isinstance(answer, str) else answer
    return [[part] if isinstance(part, str) else list(part) for part in parts]


@functools.lru_cache(8)
def cleaned(reply: str) -> str:
    return re.sub(r"```\w*|[*`]", "", without_citations(reply)).strip()


def marked_answer(reply: str) -> str | None:
    """What stands in JSON, tags or \\boxed{}, or after "Final answer". After a plain "Answer", that is all the rest,
    which may still take it back."""
    text = cleaned(reply)
    if enclosed := list(_ENCLOSED.finditer(text)):
        inner = enclosed[-1][enclosed[-1].lastindex or 0]
        return re.sub(r"\\(?:text\w*|math\w+)|[{}]|\\(?=\W)", "", inner).strip()
    markers = list(_FINAL.finditer(text))
    final = [marker for marker in markers if marker[0].lower().startswith("final")]
    for marker in reversed((final or markers)[-3:]):
        if re.search(r"\w", rest := text[marker.end() :].strip()):
            line, _, more = rest.partition("\n")
            goes_on = not final or line.endswith(":") or re.match(r"(?:[-•]|\d\.) ", more)
            return rest if goes_on else line.strip()
    return None


def final_answer(reply: str) -> str | None:
    """A short span: the marked answer, a short reply, or a short opening or closing line. None if none."""
    text = cleaned(reply)
    stated = (text[marker.end() :] for marker in reversed(list(_STATED.finditer(text))[-3:]))
    for span in filter(None, [marked_answer(reply), *stated]):
        if found := _sentences(span):
            return found[0]
    found = _sentences(text)
    if len(found) == 1:
        return text if len(text.split()) <= _LONGEST_UNMARKED else None
    if found and re.match(r"(?:therefore|thus|so|hence|in conclusion)\b", found[-1], re.I):
        return found[-1]
    # "Oslo. It has been the capital since 1814." answers first; a copied "[1] Oslo. Oslo is" does not.
    if found and len(found[0].split()) <= 6 and not re.match(r"\s*(?:\[|\w+ \[?\d+\]?:)", reply):
        return found[0]
    return None


def without_answer(reply: str) -> str:
    """Less the line that a marker opens. Citations stay."""
    text = reply.replace("**Final", "Final").replace("nswer**", "nswer").replace("nswer:**", "nswer:")
    markers = list(_FINAL.finditer(text))
    if not markers:
        return reply
    return f"{text[: markers[-1].start()]}\n{text[markers[-1].end() :].strip().partition(chr(10))[2]}"


def _sentences(text: str) -> list[str]:
    """A few words on one line are one answer, though they may hold a stop, as "Yahoo! Japan" does."""
    return [text.strip()] if len(text.split()) <= 3 and "\n" not in text.strip() and text.strip() else sentences(text)


def exact_match(answer: str, gold: str) -> float:
    return float(bool(content_words(gold)) and content_words(answer) == content_words(gold))


def token_f1(answer: str, gold: str) -> float:
    """Word overlap. Where the gold answer is yes or no, only the verdict counts."""
    wanted = content_words(gold)
    if wanted in (["yes"], ["no"]):
        return float(yes_no(answer) is (wanted == ["yes"]))
    return overlap_f1(content_words(answer), wanted)
