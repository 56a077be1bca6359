"""Cutting a reply into the claims that a judge can check one by one."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from ragtrust.detect import claims
from ragtrust.detect.citation import citations
from ragtrust.detect.disclosure_clauses import clauses
from ragtrust.detect.evidence import indexed
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.statement import claim_of, polarity
from ragtrust.detect.terms import is_number, terms
from ragtrust.detect.text import statements, words
from ragtrust.detect.verdict import yes_no

_SHORTEST_SENTENCE = 3
LONGEST_SOURCE = 15
_WITH_A_NEW_NUMBER = 0.9
_SOURCES = re.compile(r"(?i)[\W_]*(?:sources?|references?|citations?)[*_]*(?::|$)")
_LISTED = re.compile(r"\s*(?:[-*+•]|\d{1,2}[.)])\s")
_UNDER_A_HEADER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")


@dataclass(frozen=True)
class Claim:
    text: str
    """As the judge gets it."""
    sentence: str
    """As the reply has it."""
    cited: tuple[int, ...]
    least: float
    """A probability that it must reach whatever the threshold, where the passages lack the very words that matter."""


def body_and_sources(reply: str) -> tuple[str, str]:
    """A list of sources that ends a reply claims nothing."""
    lines, start, has_body = reply.splitlines(keepends=True), None, False
    for at, line in enumerate(lines):
        if len(line.split()) > LONGEST_SOURCE:
            start = None
        elif start is None and has_body and _SOURCES.match(line.rstrip()):
            start = at
        has_body = has_body or bool(words(line))
    return (reply, "") if start is None else ("".join(lines[:start]), "".join(lines[start:]))


def claims_in(body: str, question: str, passages: Sequence[str]) -> list[Claim]:
    held = indexed(passages)
    known, found = held.known(question), dict[str, Claim]()
    lines = [line for line in _with_rows_named(body.splitlines()) if words(line)]
    # A heading only repeats what follows it, unless it brings a number.
    lines = [line for line in lines if not claims.is_title(line) or line is lines[-1] or _has_new_number(line, known)]
    said = [(line, sentence) for line in lines for sentence in statements(line)]
    for at, (line, sentence) in enumerate(said):
        text = claims.bare(_asserted(sentence))
        is_verdict = yes_no(text) is not None and len(claims.roots(text.replace("n't", ""))) < _SHORTEST_SENTENCE
        if not words(text) or claims.is_remark(text, known) or (is_verdict and len(said) > 1):
            continue
        is_phrase = len(text.split()) < _SHORTEST_SENTENCE or (len(said) == 1 and not re.search(r"[.!]\W*$", text))
        least = _WITH_A_NEW_NUMBER * _has_new_number(text, known)
        if (is_verdict or is_phrase) and not at and not _LISTED.match(line):
            # The question's own words would carry a statement whose answer no passage mentions.
            if not (
                polarity(question, text) is not None
                or held.roots.intersection(claims.roots(text))
                or held.terms.issuperset(terms(text))
            ):
                least = 1.0
            text = as_statement(question, text)
        found.setdefault(text, Claim(text, sentence.strip(), tuple(citations(sentence)), least))
    return list(found.values())


def as_statement(question: str, answer: str) -> str:
    """A bare answer says nothing without its question."""
    whole = claim_of(question, answer)
    return f"It is not so that {whole.text}" if whole.denied else whole.text


def _with_rows_named(lines: Sequence[str]) -> Iterator[str]:
    """A Markdown table's header claims nothing, and its rows nothing without it."""
    header: list[str] = []
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if "|" not in line:
            header = []
        if "|" in line and _UNDER_A_HEADER.fullmatch(below):
            header = cells
        elif len(header) == len(cells) > 1 and words(line):
            yield f"{cells[0]}: {', '.join(map(' is '.join, zip(header[1:], cells[1:], strict=True)))}."
        else:
            yield line


def _asserted(sentence: str) -> str:
    """Without the part in which it says that it cannot answer."""
    if not is_refusal(sentence):
        return sentence
    return " ".join(clause.text for clause in clauses(sentence) if clause.stance != "declines")


def _has_new_number(text: str, known: Set[str]) -> bool:
    return any(map(is_number, claims.novelties(claims.bare(text), known)))
