"""One reply as the judges read it: whether it abstains, and which of its claims the passages support."""

import functools
import itertools
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ragtrust.detect import claims
from ragtrust.detect.evidence import indexed
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.terms import terms
from ragtrust.detect.text import statements, words
from ragtrust.records import UNSURE, Case, Finding, Trace
from ragtrust.tasks.application.marks import Cited, Style
from ragtrust.tasks.application.statements import Claim, body_and_sources, claims_in

T = TypeVar("T")
Judging = Generator[list[Case], list[Finding], T]

_MOSTLY = 0.6
_TOLD_IN_AN_ANSWER = 3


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
        return claims_in(self.body_and_sources[0], self.question, self.trace.passages or ())

    @functools.cached_property
    def body_and_sources(self) -> tuple[str, str]:
        return body_and_sources(self.cited.text)

    @functools.cached_property
    def cited(self) -> Cited:
        return self.style.read(self.trace)

    def declines(self) -> Judging[str]:
        """The refusal judge's label. It is spared a reply that tells what the passages hold, or only asks back."""
        if self._taken and not is_refusal(self.trace.text):
            return "no"
        if not self.claims and "?" in self.trace.text:
            return "yes"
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
        threshold = max(self.threshold, claim.least)
        return Case(
            "support", claim.text, self.question, passages=passages, threshold=threshold, within=self.trace.text
        )

    def shown(self, findings: Sequence[Finding]) -> list[dict[str, Any]]:
        """Each claim beside the passage that comes nearest to it, for the report."""
        passages, rows = indexed(self.trace.passages), []
        for claim, found in zip(self.claims, findings, strict=False):
            row: dict[str, Any] = {
                "claim": self.cited.readable(claim.sentence),
                "supported": None if found.label == UNSURE else found.yes,
            }
            if nearest := passages.nearest(claim.text):
                row |= {"passage": nearest[0] + 1, "evidence": nearest[1]}
            rows.append(row | {"reason": found.reason})
        return rows

    @functools.cached_property
    def _taken(self) -> set[Claim]:
        """The claims whose words beyond the question's come mostly from the passages."""
        asked, held = set(claims.roots(self.question)), indexed(self.trace.passages).roots
        new = {claim: set(claims.roots(claim.text)) - asked for claim in self.claims}
        return {claim for claim, own in new.items() if own and len(own & held) >= _MOSTLY * len(own)}
