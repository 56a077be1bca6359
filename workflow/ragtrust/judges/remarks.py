"""What the rules take for no claim. Patterns drop real claims too, so the default judge uses none of these."""

import re
from collections.abc import Set
from dataclasses import replace

from ragtrust.detect.citation import without_backticks, without_citations
from ragtrust.detect.claims import novelties
from ragtrust.detect.disclosure import abstention
from ragtrust.detect.disclosure_clauses import clauses, stems
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.statement import claim_of
from ragtrust.detect.terms import is_number
from ragtrust.detect.text import words
from ragtrust.records import Case

_SOURCE = r"(?:the |these |given |provided ){0,2}(?:passage|document|source|reference|context|result)s?(?: #?\d{1,2})?"
_ATTRIBUTION = re.compile(
    rf"(?i)^(?:step|fact) ?\d{{0,2}}[.):]|\b(?:according to|based on) {_SOURCE},?|^(?:from|in) {_SOURCE},"
    rf"|^{_SOURCE} (?:say|state|show|confirm)s?(?: that\b|:)?|^(?:the )?(?:final )?answer(?: is\b|:)|^(?:so|therefore|thus),?"
)
_SOURCE_LIST = re.compile(r"(?i)[\W_]*(?:sources?|references?|citations?)(?::|$)|\[\^?[^\]\n]{1,80}\]:")
_OWN_PLAN = re.compile(r"(?i)\b(?:I|me|let's)\b")
_LONGEST_COURTESY = 4


def bare(case: Case) -> str:
    """The claim without citations, attribution or a part that declines. A bare answer becomes a statement."""
    text = without_backticks(without_citations(case.text))
    if case.question and (answer := text.removeprefix(case.question).strip()) not in ("", text):
        whole = claim_of(case.question, answer)
        return f"It is not so that {whole.text}" if whole.denied else whole.text
    if case.within and is_refusal(text):
        text = " ".join(clause.text for clause in clauses(text) if clause.stance != "declines")
    return _ATTRIBUTION.sub("", _ATTRIBUTION.sub("", text.strip()).strip()).strip(" ,;#")


def is_remark(case: Case, known: Set[str]) -> bool:
    """A source's name, or else a heading, question, courtesy or abstention that brings no name or number."""
    said = case.text.removeprefix(case.question).strip() or case.text
    if not case.within:
        return False
    if _SOURCE_LIST.match(said) or not words(own := bare(replace(case, text=said, question=""))):
        return True
    if said.startswith("# "):
        return not any(map(is_number, novelties(own, known)))
    is_courtesy = len(stems(own)) <= _LONGEST_COURTESY and own.endswith("!") and words(own)[0] not in ("yes", "no")
    is_aside = own.endswith(("?", ":")) or is_courtesy or _OWN_PLAN.search(own) or abstention(case.within)
    return bool(is_aside) and not novelties(own, known)
