"""The claims in a reply, without their scaffolding."""

import re
from collections.abc import Set

from ragtrust.detect.answer import without_answer
from ragtrust.detect.citation import without_backticks, without_citations
from ragtrust.detect.disclosure_clauses import negations, stems
from ragtrust.detect.terms import is_number, names, telling, terms
from ragtrust.detect.text import statements

_SOURCE = r"(?:passage|document|source|reference|context|text|result|excerpt|article|information)s?\b"
_NAMED_SOURCE = (
    r"(?:(?:the|these|this|both|all|given|provided|above|search|retrieved|first|second|third) ){0,3}"
    rf"{_SOURCE}(?: (?:provided|given|above))?(?:(?:,| and|, and)? #?\d{{1,2}}\b){{0,10}}"
)
_SAYS = (
    r"(?:\w+ly |also |then |further |both ){0,2}(?:say|state|mention|note|confirm|show|indicate|explain|report"
    r"|tell|suggest|add|reveal|specifie|specify|establishe|establish|describe|identifie|identify|list|give|provide)"
    r"s?(?: us)?\b"
)
_ATTRIBUTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^[\s>#•*+-]{0,8}(?:(?:step|fact|claim|evidence) ?\d{0,2} ?[.):]|\d{1,2}[.)] )?",
        rf"(?:, )?\b(?:according to|based on|as (?:\w+ed |shown |seen )?(?:in|by|per)|per) {_NAMED_SOURCE},?",
        r"^according to (?-i:[a-z' ]{1,40}),",
        rf"^\W{{0,4}}(?:from|in|looking at) {_NAMED_SOURCE},?",
        rf"^\W{{0,4}}{_NAMED_SOURCE} ?(?::|{_SAYS}(?: that\b|:)?)",
        r"^\W{0,4}(?:the )?(?:final )?answer(?: to (?:the|your|this) question)?(?: is(?: that)?\b|:)",
        r"^i (?:believe|think)\b",
        rf"^\W{{0,4}}(?:(?:it|which|this) {_SAYS}|(?:i|we)(?: can| also| now)? \w+|it is \w+ed) that\b",
    )
]
# "We offer refunds" is a claim, so a speaker alone makes no remark: it takes a plan, a wish or a word on the question.
_OF_THE_TASK = re.compile(
    r"\b(?:i|we)(?: just| only| first| now)?(?: need| have to| hope| used|['’]d be| would be"
    r"|(?<=i)(?: will| am| can| could| do|['’]ll|['’]m))"
    r"|^\W*(?:\w+,? )?let(?:['’]s| us| me)\b|\bquestions?\b|\bto (?:\w+ the )?answer\b|[?:]$",
    re.IGNORECASE,
)
_OF_THE_SOURCES = re.compile(rf"(?i)\b(?:{_SOURCE}|mention)")
_CONCLUDES = re.compile(
    r"^\W*(?:so|based on|since|because|given|combining)\b"
    r"|\b(?:therefore|thus|hence|together|in conclusion|(?:this|that|which) means)\b",
    re.IGNORECASE,
)
_SPEAKS = re.compile(r"\b(?:I|[Mm][ey]|[Yy]our?)\b")
_COMMANDS = re.compile(r"(?:\w+, )?\w+ (?:up |out |at )?(?:the|both|its|their|wh\w+)(?: \w+){1,4}\W*")
_CALLS = re.compile(rf"(?i)^\W{{0,4}}{_NAMED_SOURCE} (?:\w+ ){{1,2}}?(?<=s )(?!that |us )(.{{1,80}}?) as ")
_HEADING = re.compile(r"^\s*(?:#.*|(?:\d+\. )?\*\*[^*]*[^*.]\*\*:?|.*:\**)$")
_SHORTEST_CLAIM = 3
_LONGEST_COURTESY = 4


def bare(sentence: str) -> str:
    """Without its number, citations and attribution."""
    text = without_backticks(without_citations(sentence).replace("**", ""))
    for pattern in _ATTRIBUTIONS:
        text = pattern.sub("", _CALLS.sub(r"\1 is ", text.strip(), count=1))
    text = re.sub(rf"(?i)\b({_SOURCE}) #?\d{{1,2}}\b", r"\1", text)
    return re.sub(r'^["“]([^"”]*)["”]\.?$', r"\1", text.replace("*", "").strip(" ,;"))


def steps(reply: str, known: Set[str]) -> list[str]:
    """What the reply claims on the way to its answer. `known` has the terms of its question and passages."""
    lines = (line for line in without_answer(reply).splitlines() if not _HEADING.match(line.strip()))
    found = dict.fromkeys(bare(sentence) for line in lines for sentence in statements(line))
    return [claim for claim in found if len(claim.split()) >= _SHORTEST_CLAIM and not is_remark(claim, known)]


def is_title(line: str) -> bool:
    """A heading that, unlike a line which leads into a list, is no part of a sentence."""
    return bool(_HEADING.match(line.strip())) and line.lstrip("0123456789. ").startswith(("#", "**"))


def is_remark(claim: str, known: Set[str]) -> bool:
    """A courtesy, or a word on the task or the sources, that brings no name or number of its own."""
    own = re.sub(rf"(?i){_NAMED_SOURCE}", "text", re.sub(r'["“][^"”]{1,200}["”]', "it", claim))
    is_short = len(stems(own)) <= _LONGEST_COURTESY
    of_sources = _OF_THE_SOURCES.search(own) and (is_short or negations(own))
    is_meta = _OF_THE_TASK.search(own) or of_sources or (is_short and own.endswith("!"))
    return bool(is_meta) and not novelties(own, known)


def speaks_of_sources(claim: str) -> bool:
    return bool(_OF_THE_SOURCES.search(claim))


def narrates(step: str) -> bool:
    """It tells what the speaker does, or gives the speaker an order, and names nothing."""
    return not novelties(step, set()) and bool(_SPEAKS.search(step) or _COMMANDS.fullmatch(step))


def infers(step: str, known: Set[str]) -> bool:
    """A conclusion that is on the matter, and brings no new name or number."""
    rest, marks = _CONCLUDES.subn("", step)
    return bool(marks and known & telling(terms(rest))) and not novelties(rest, known)


def novelties(claim: str, known: Set[str]) -> set[str]:
    """Its names and numbers that are not among the known terms."""
    digits = re.sub(r"(?i)\b(?:one|the two|first|second)\b", "", claim)
    named = names(re.sub(r"\bI\b", "i", claim))
    return telling([*terms(" ; ".join(named)), *filter(is_number, terms(digits))]).difference(known)


def coverage(claim: str, text: str) -> float:
    """The share of the claim's content words that the text holds."""
    wanted = set(roots(claim))
    return len(wanted.intersection(roots(text))) / len(wanted) if wanted else 0.0


def roots(text: str) -> list[str]:
    """The content words, cut so that "founder" and "founding" are one. Numbers stay whole."""
    return [stem[:5] if stem.isalpha() else stem for stem in stems(text)]
