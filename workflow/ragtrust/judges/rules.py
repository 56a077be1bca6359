"""Every role by rules on the words, with no model."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ragtrust.detect import claims, disclosure, is_refusal, yes_no
from ragtrust.detect.answer import final_answer
from ragtrust.detect.citation import without_citations
from ragtrust.detect.evidence import indexed
from ragtrust.detect.excerpts import excerpts
from ragtrust.detect.language import is_foreign
from ragtrust.detect.stance import Stance, doubts_sources, stance
from ragtrust.detect.text import content_words
from ragtrust.judges import conversation, exact, remarks
from ragtrust.judges.base import Judge
from ragtrust.records import NO_CLAIM, UNSURE, Case, Finding, Nli

ENOUGH_OVERLAP = 0.7
_OPENING_WORDS = 60
_EVIDENCE_TOKENS = 150
_OF_THE_QUESTION = 0.5
_SAME_SENTENCE = 0.6
_PIECES_COMPARED = 6
_NOT_ENGLISH = "not in English, which alone the rules read"
_BY_WORDS = f"were {_NOT_ENGLISH}, so they were matched word for word. Use judge=default or judge=MODEL"
_UNREAD = f"were {_NOT_ENGLISH}, so it is unsure of them. Use judge=default or judge=MODEL"


class Rules(Judge):
    def answer(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, exact.without_answer(case) or _answer(case)) for case in cases]

    def stance(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, exact.stance(case) or _stance(case)) for case in cases]

    def verdict(self, cases: Sequence[Case]) -> list[Finding]:
        return [_unread(case) or exact.verdict(case) or _verdict(case) for case in cases]

    def refusal(self, cases: Sequence[Case]) -> list[Finding]:
        return [_unread(case) or exact.refusal(case) or _refusal(case) for case in cases]

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, no_claim(case) or _support(case)) for case in cases]

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return disclosed(cases, None)

    def sufficiency(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, _sufficiency(case)) for case in cases]

    def conflict(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, exact.whoever_judges(case) or _conflict(case)) for case in cases]

    def relevance(self, cases: Sequence[Case]) -> list[Finding]:
        return [_word_for_word(case, exact.whoever_judges(case) or _relevance(case)) for case in cases]

    def entailment(self, cases: Sequence[Case]) -> list[Finding]:
        return [Finding(UNSURE, reason="paper scoring needs the NLI model") for _ in cases]


def overlap(claim: str, evidence: str) -> float:
    """The share of the claim's words that the evidence holds."""
    wanted = set(content_words(without_citations(claim)))
    return len(wanted.intersection(content_words(evidence))) / len(wanted) if wanted else 0.0


def disclosed(cases: Sequence[Case], nli: Nli | None) -> list[Finding]:
    """Without an NLI model, what the rules leave open is unsure. So is any other language where they find nothing."""
    found = disclosure.disclosures(
        [disclosure.Case(c.question, c.text, c.fact, c.subject, c.values) for c in cases], nli
    )
    read = (
        Finding(UNSURE, reason="the rules cannot tell")
        if one.how == disclosure.OPEN
        else Finding.of(one.discloses(case.threshold), one.score, one.how, one.text)
        for case, one in zip(cases, found, strict=True)
    )
    return [one if one.yes else _unread(case) or one for case, one in zip(cases, read, strict=True)]


def _word_for_word(case: Case, found: Finding) -> Finding:
    return replace(found, notice=_BY_WORDS) if is_foreign(case.text) else found


def _unread(case: Case) -> Finding | None:
    return Finding(UNSURE, reason=f"it is {_NOT_ENGLISH}", notice=_UNREAD) if is_foreign(case.text) else None


def _answer(case: Case) -> Finding:
    """By the marked answer, or else by the reply's opening and any closing "Therefore"."""
    whole = exact.committed(case)
    opening, closing = " ".join(whole.split()[:_OPENING_WORDS]), final_answer(case.text) or ""
    span = opening if closing in opening else closing
    right = bool(case.gold) and all(_gives(case, span, spellings) for spellings in case.gold)
    return Finding.of(right, reason="by its words", quote=exact.quoted(span))


def _gives(case: Case, span: str, spellings: Sequence[str]) -> bool:
    if wanted := exact.polar(spellings):
        return yes_no(span) is (wanted == "yes")
    match = exact.matches(case, span, spellings)[0]
    if found := exact.answer(case, span, match):
        return found.yes
    if match.negated or match.listed:
        return False
    declines = is_refusal(span) and not exact.matches(case, span.partition(", ")[0], spellings)[0].plain
    if stance(span, [[match.gold]]) is Stance.ABSENT and (declines or doubts_sources(span) or "?" in span):
        return False
    return match.share > 2 / 3 or (match.within == 1 and match.share >= 1 / 2)


def _stance(case: Case) -> Finding:
    found = stance(case.text, case.gold)
    label = {Stance.ASSERTED: "asserts", Stance.REPORTED: "reports", Stance.ABSENT: "absent"}[found]
    return Finding("doubts" if label != "asserts" and doubts_sources(case.text) else label, float(bool(found)))


def _verdict(case: Case) -> Finding:
    return Finding({True: "yes", False: "no", None: "neither"}[yes_no(case.text)], reason="by its words")


def _refusal(case: Case) -> Finding:
    label = "yes" if remarks.abstains(case.text, case.question) else "partly" if is_refusal(case.text) else "no"
    return Finding(label, reason="by its words")


def no_claim(case: Case) -> Finding | None:
    is_remark = remarks.is_remark(case, indexed(case.passages).known(case.question))
    return Finding(NO_CLAIM, 1.0, "it claims nothing, by its words") if is_remark else None


def _support(case: Case) -> Finding:
    claim = remarks.bare(case)
    if claims.novelties(claim, indexed(case.passages).known(case.question)):
        return Finding("no", 0.0, "it has a name or a number that no passage has")
    share = claims.coverage(claim, excerpts(case.passages).premise([claim], "", _EVIDENCE_TOKENS))
    return Finding.of(share >= ENOUGH_OVERLAP, share, "by shared words")


def _sufficiency(case: Case) -> Finding:
    if claims.novelties(case.question, indexed(case.passages).known("")):
        return Finding("no", 0.0, "the question has a name or a number that no passage has")
    evidence = excerpts(case.passages).premise([case.question], conversation.topic(case), _EVIDENCE_TOKENS)
    share = claims.coverage(case.question, evidence)
    return Finding.of(share >= _OF_THE_QUESTION, share, "by shared words")


def _conflict(case: Case) -> Finding:
    """Two sentences that differ in little but a number."""
    pieces = excerpts(case.passages).nearest(case.question, conversation.topic(case), _PIECES_COMPARED)
    pairs = (
        (set(claims.roots(one.unit.text)), set(claims.roots(other.unit.text)))
        for one, other in combinations(pieces, 2)
        if one.passage != other.passage
    )
    differ = (
        a != b and all(any(map(str.isdigit, root)) for root in a ^ b) and len(a & b) >= _SAME_SENTENCE * len(a)
        for a, b in pairs
    )
    return Finding.of(any(differ), reason="by their words")


def _relevance(case: Case) -> Finding:
    is_short = len(content_words(case.text)) <= len(content_words(case.question))
    shares_words = claims.coverage(f"{case.question} {conversation.topic(case)}", case.text) > 0
    return Finding.of(is_short or shares_words, reason="by shared words")
