"""What the rules take for no claim. Patterns drop real claims too, so the default judge uses none of these."""

import functools
import re
from collections.abc import Set
from dataclasses import replace
from itertools import takewhile

from ragtrust.detect.citation import without_citations
from ragtrust.detect.claims import novelties
from ragtrust.detect.disclosure import abstention
from ragtrust.detect.disclosure_clauses import clauses, stems
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.statement import claim_of
from ragtrust.detect.terms import is_number, terms
from ragtrust.detect.text import sentences, words
from ragtrust.detect.verdict import yes_no
from ragtrust.records import Case

_SOURCE = r"(?:the |these |given |provided ){0,2}(?:passage|document|source|reference|context|result)s?(?: #?\d{1,2})?"
_ATTRIBUTION = re.compile(
    rf"(?i)^(?:step|fact) ?\d{{0,2}}[.):]|\b(?:according to|based on) {_SOURCE},?|^(?:from|in) {_SOURCE},"
    rf"|^{_SOURCE} (?:say|state|show|confirm)s?(?: that\b|:)?|^(?:the )?(?:final )?answer(?: is\b|:)"
    r"|^(?:so|therefore|thus),?"
)
_SOURCE_LIST = re.compile(r"(?i)[\W_]*(?:sources?|references?|citations?)(?::|$)|\[\^?[^\]\n]{1,80}\]:")
_LINK_TARGET = re.compile(r"(?<=\])\([^()\s]{0,500}\)")
_OWN_PLAN = re.compile(r"(?i)\b(?:I|me|let's)\b")
_LONGEST_COURTESY, _TOLD_IN_AN_ANSWER = 4, 3


def bare(case: Case) -> str:
    """The claim without citations, attribution or a part that declines. A bare answer becomes a statement."""
    text = without_citations(_LINK_TARGET.sub("", case.text)).replace("`", "")
    if case.question and (answer := text.removeprefix(case.question).strip()) not in ("", text):
        whole = claim_of(case.question, answer)
        return f"It is not so that {whole.text}" if whole.denied else whole.text
    if case.within and is_refusal(text):
        text = " ".join(clause.text for clause in clauses(text) if clause.stance != "declines")
    return _ATTRIBUTION.sub("", _ATTRIBUTION.sub("", text.strip()).strip()).strip(" ,;#")


def is_remark(case: Case, known: Set[str]) -> bool:
    """A source's name, or else a heading, question, courtesy or abstention that brings no name or number."""
    if not case.within:
        return False
    said = case.text.removeprefix(case.question).strip() or case.text
    if _SOURCE_LIST.match(said) or not words(without_citations(own := bare(replace(case, text=said, question="")))):
        return True
    if said.startswith("# "):
        return not any(map(is_number, novelties(own, known)))
    if yes_no(own) is not None and len(stems(own)) < _LONGEST_COURTESY and not abstains(case.within, case.question):
        return len(words(case.within)) > len(words(said)) + 1
    return (_is_aside(own) or abstains(case.within, case.question)) and not novelties(own, known)


@functools.lru_cache(1 << 14)
def abstains(reply: str, question: str) -> bool:
    """It only asks back, or it declines before it has told anything."""
    said = sentences(reply)
    if "?" in reply and all(map(_is_aside, said)) and not novelties(reply, set(terms(question))):
        return True
    opening = list(takewhile(lambda one: not is_refusal(one), said))
    tells = len(opening) >= _TOLD_IN_AN_ANSWER or bool(opening and novelties(opening[0], set(terms(question))))
    return bool(abstention(reply)) and not (tells and len(opening) < len(said))


def _is_aside(text: str) -> bool:
    is_courtesy = len(stems(text)) <= _LONGEST_COURTESY and text.endswith("!")
    return is_courtesy or text.endswith(("?", ":")) or bool(_OWN_PLAN.search(text))
