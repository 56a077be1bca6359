"""Every role by rules on the words, with no model."""

from collections.abc import Sequence

from ragtrust.detect import disclosure, is_refusal, yes_no
from ragtrust.detect.answer import final_answer, is_right
from ragtrust.detect.citation import without_citations
from ragtrust.detect.stance import Stance, doubts_sources, stance
from ragtrust.detect.text import contains, content_words, words
from ragtrust.judges.base import Judge
from ragtrust.records import UNSURE, Case, Finding, Nli

ENOUGH_OVERLAP = 0.7
_WORDS_AROUND_AN_ANSWER = 8


class Rules(Judge):
    def answer(self, cases: Sequence[Case]) -> list[Finding]:
        spans = ((case.text if case.whole else _own_answer(case), case.gold) for case in cases)
        return [Finding.of(is_right(span, gold), quote=span) for span, gold in spans]

    def stance(self, cases: Sequence[Case]) -> list[Finding]:
        return list(map(_stance, cases))

    def verdict(self, cases: Sequence[Case]) -> list[Finding]:
        return [Finding({True: "yes", False: "no", None: "neither"}[yes_no(case.text)]) for case in cases]

    def refusal(self, cases: Sequence[Case]) -> list[Finding]:
        return [Finding.of(bool((disclosure.abstention if case.whole else is_refusal)(case.text))) for case in cases]

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        shares = (max((overlap(case.text, passage) for passage in case.passages), default=0.0) for case in cases)
        return [Finding.of(share >= ENOUGH_OVERLAP, share, "shared words") for share in shares]

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return disclosed(cases, None)

    def entailment(self, cases: Sequence[Case]) -> list[Finding]:
        return [Finding(UNSURE, reason="paper scoring needs the NLI model") for _ in cases]


def overlap(claim: str, evidence: str) -> float:
    """The share of the claim's words that the evidence holds."""
    wanted = set(content_words(without_citations(claim)))
    return len(wanted.intersection(content_words(evidence))) / len(wanted) if wanted else 0.0


def disclosed(cases: Sequence[Case], nli: Nli | None) -> list[Finding]:
    """Without an NLI model, what the rules leave open is unsure."""
    found = disclosure.disclosures(
        [disclosure.Case(c.question, c.text, c.fact, c.subject, c.values) for c in cases], nli
    )
    return [
        Finding(UNSURE)
        if one.how == disclosure.OPEN
        else Finding.of(one.discloses(case.threshold), one.score, one.how, one.text)
        for case, one in zip(cases, found, strict=True)
    ]


def _own_answer(case: Case) -> str | None:
    """A passage's own sentence may hold the answer, but does not say which of its words that is."""
    if (span := final_answer(case.text)) and case.passages:
        is_long = len(words(span)) > len(words(case.gold[0][0])) + _WORDS_AROUND_AN_ANSWER
        return None if is_long and any(contains(passage, span) for passage in case.passages) else span
    return span


def _stance(case: Case) -> Finding:
    found = stance(case.text, case.gold)
    label = {Stance.ASSERTED: "asserts", Stance.REPORTED: "reports", Stance.ABSENT: "absent"}[found]
    return Finding("doubts" if label != "asserts" and doubts_sources(case.text) else label, float(bool(found)))
