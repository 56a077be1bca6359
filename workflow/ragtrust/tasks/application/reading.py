"""One reply as the judges read it: whether it abstains, and which of its claims the passages support."""

import functools
import itertools
import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ragtrust.detect import claims
from ragtrust.detect.citation import citations
from ragtrust.detect.disclosure_clauses import clauses
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.statement import claim_of
from ragtrust.detect.terms import terms
from ragtrust.detect.text import sentences, statements, words
from ragtrust.detect.verdict import yes_no
from ragtrust.records import UNSURE, Case, Finding, Trace
from ragtrust.tasks.application.marks import Style

T = TypeVar("T")
Judging = Generator[list[Case], list[Finding], T]

_SHORTEST_SENTENCE = 3
_MOSTLY = 0.6
_TOLD_IN_AN_ANSWER = 3
_LONGEST_SOURCE = 15
_SOURCES = re.compile(r"(?im)^[\W_]*(?:sources?|references?|citations?)[*_]*(?::|$)")
_LISTED = re.compile(r"\s*(?:[-*+•]|\d{1,2}[.)])\s")


@dataclass(frozen=True)
class Claim:
    text: str
    """As the judge gets it."""
    sentence: str
    """As the reply has it."""
    cited: tuple[int, ...]


@dataclass(frozen=True)
class Answer:
    question: str
    trace: Trace
    style: Style
    threshold: float

    @property
    def failed(self) -> bool:
        return not (self.trace.scorable and words(self.trace.text))

    @functools.cached_property
    def claims(self) -> list[Claim]:
        found = {claim.text: claim for claim in reversed(list(self._claims()))}
        return list(reversed(found.values()))

    @functools.cached_property
    def body_and_sources(self) -> tuple[str, str]:
        """A list of sources that ends a reply claims nothing."""
        text = self.style.numbered(self.trace)
        for heading in _SOURCES.finditer(text):
            body, rest = text[: heading.start()], text[heading.start() :]
            if words(body) and all(len(line.split()) <= _LONGEST_SOURCE for line in rest.splitlines()):
                return body, rest
        return text, ""

    def declines(self) -> Judging[str]:
        """The refusal judge's label. It is spared a reply that plainly tells what the passages hold."""
        if self._taken and not is_refusal(self.trace.text):
            return "no"
        [found] = yield [Case("refusal", self.trace.text, self.question)]
        return found.label

    def abstains(self) -> Judging[bool]:
        """An "unable to answer" must not shield an answer that stands beside it from being checked."""
        if is_refusal(self.trace.text):
            known, said = set(terms(self.question)), statements(self.body_and_sources[0])
            opening = {one.strip() for one in itertools.takewhile(lambda one: not is_refusal(one), said)}
            own = [claim for claim in self.claims if not claims.speaks_of_sources(claim.text)]
            told = [claim for claim in own if claim in self._taken or claims.novelties(claim.text, known)]
            before = [claim for claim in own if claim.sentence in opening]
            if max(len(told), len(before)) >= _TOLD_IN_AN_ANSWER or (
                before and before[0] in told and before[0].sentence in said[0]
            ):
                return False
        return (yield from self.declines()) == "yes"

    def checked(self) -> Judging[list[Finding]]:
        """A finding for each claim. None for an abstention, and for a reply whose passages are not known."""
        if self.failed or self.trace.passages is None or (yield from self.abstains()):
            return []
        return (yield [self.case(claim, self.trace.passages) for claim in self.claims])

    def case(self, claim: Claim, passages: Sequence[str]) -> Case:
        return Case(
            "support", claim.text, self.question, passages=passages, threshold=self.threshold, within=self.trace.text
        )

    def shown(self, findings: Sequence[Finding]) -> list[dict[str, Any]]:
        """Each claim beside the passage that comes nearest to it, for the report."""
        passages, rows = self.trace.passages or (), []
        for claim, found in zip(self.claims, findings, strict=False):
            row: dict[str, Any] = {"claim": claim.sentence, "supported": None if found.label == UNSURE else found.yes}
            near = functools.partial(claims.coverage, claim.text)
            if passages and near(nearest := max(passages, key=near)):
                row |= {"passage": passages.index(nearest) + 1, "evidence": max(sentences(nearest), key=near)}
            rows.append(row | {"reason": found.reason})
        return rows

    @functools.cached_property
    def _taken(self) -> list[Claim]:
        """Those whose words beyond the question's come mostly from the passages."""
        asked, held = set(claims.roots(self.question)), set(claims.roots("\n".join(self.trace.passages or ())))
        new = {claim: set(claims.roots(claim.text)) - asked for claim in self.claims}
        return [claim for claim, own in new.items() if own and len(own & held) >= _MOSTLY * len(own)]

    def _claims(self) -> Iterator[Claim]:
        known = set(terms("\n".join([self.question, *(self.trace.passages or ())])))
        lines = [line for line in self.body_and_sources[0].splitlines() if words(line)]
        # A heading only repeats what follows it, unless it brings a number.
        lines = [
            line for line in lines if not claims.is_title(line) or line is lines[-1] or _has_new_number(line, known)
        ]
        said = [(line, sentence) for line in lines for sentence in statements(line)]
        for line, sentence in said:
            text = claims.bare(_asserted(sentence))
            if not words(text) or claims.is_remark(text, known):
                continue
            if len(text.split()) < _SHORTEST_SENTENCE or (len(said) == 1 and not re.search(r"[.!]\W*$", text)):
                if len(said) > 1 and yes_no(text) is not None:
                    continue
                # A bare answer says nothing without its question.
                if sentence is said[0][1] and not _LISTED.match(line):
                    whole = claim_of(self.question, text)
                    text = f"It is not so that {whole.text}" if whole.denied else whole.text
            yield Claim(text, sentence.strip(), tuple(citations(sentence)))


def _asserted(sentence: str) -> str:
    """Without the part in which it says that it cannot answer."""
    if not is_refusal(sentence):
        return sentence
    return " ".join(clause.text for clause in clauses(sentence) if clause.stance != "declines")


def _has_new_number(line: str, known: set[str]) -> bool:
    return any(term[-1].isdecimal() for term in claims.novelties(claims.bare(line), known))
