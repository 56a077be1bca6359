"""TrustFC, which checks an answer against evidence, and TrustOV, which joins it with TrustBC."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ragtrust.detect.citation import without_citations
from ragtrust.detect.statement import Claim, claim_of, polarity
from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.records import UNSURE, Case, Document, Entails, Finding, Nli, NliScores, Read
from ragtrust.runtime.runtime import NO_JUDGE, Runtime
from ragtrust.steps import Steps
from ragtrust.verify.trustscore.grammar import stems
from ragtrust.verify.trustscore.records import Answer, Consistency, FactCheck, FactVerdict
from ragtrust.verify.trustscore.settings import TrustSettings

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever

_TOGETHER = ""


def find_evidence(answers: Sequence[Answer], retriever: "Retriever", settings: TrustSettings) -> list[list[Document]]:
    """The best passages for each question and its answer together."""
    found = retriever.search([f"{answer.question} {answer.text}" for answer in answers], settings.passages)
    return [[retriever.store[hit.id] for hit in hits] for hits in found]


def trust_fc(
    answers: Sequence[Answer],
    evidence: Sequence[Sequence[Document]],
    nli: Nli,
    settings: TrustSettings,
    judge: Read | None = None,
) -> list[FactCheck]:
    """Supported if the passages bear the answer out; failing that, contradicted if they contradict it; else neutral.

    `judge` says what they bear out. Without one, `nli` says that too.
    """
    pairs = zip(answers, evidence, strict=True)
    runtime = Runtime(judge=judge or NO_JUDGE, nli=nli)
    return runtime.run(fact_check(answer, own, settings, by_judge=judge is not None) for answer, own in pairs)


def fact_check(
    answer: Answer, evidence: Sequence[Document], settings: TrustSettings, by_judge: bool
) -> Steps[FactCheck]:
    if answer.lack:
        return FactCheck(None, None, answer.lack)
    claim, shown = claim_of(answer.question, answer.text), [*evidence, *_together(evidence)]
    scores = yield [Entails(_premise(each), claim.text) for each in shown]
    cases = [
        Case("support", claim.text, answer.question, passages=[_premise(each)], threshold=settings.entailment)
        for each in shown
    ]
    findings = (yield cases) if by_judge else [Finding.of(one.entailment >= settings.entailment) for one in scores]
    return _fact_check(answer, claim, list(zip(shown, findings, scores, strict=True)), settings)


def trust_ov(consistency: Consistency, fact_check: FactCheck, settings: TrustSettings) -> float | None:
    """None unless both parts are known."""
    if consistency.score is None or fact_check.verdict is None:
        return None
    table = settings.overall.consistent if consistency.score else settings.overall.inconsistent
    return table.of(fact_check.verdict)


def _premise(document: Document) -> str:
    return f"{document.title}. {document.text}" if document.title else document.text


def _together(documents: Sequence[Document]) -> list[Document]:
    """An answer of several hops follows from no single passage."""
    return [Document(_TOGETHER, " ".join(map(_premise, documents)))] if len(documents) > 1 else []


def _mentions(document: Document, answer: Answer) -> bool:
    """Where the question makes up most of a claim, NLI models can overlook the answer in it."""
    own = stems(without_citations(answer.text)) - stems(answer.question)
    return not own or polarity(answer.question, answer.text) is not None or bool(own & stems(_premise(document)))


def _on_the_subject(document: Document, question: str, claim: Claim, least: float) -> bool:
    """NLI models take a passage about something else for a contradiction, and that would back any "no"."""
    topic = set(words(question)) - FUNCTION_WORDS
    shared, needed = len(topic & set(words(_premise(document)))), least * len(topic)
    # A tie counts against the answer either way.
    return shared > needed if claim.denied and needed else shared >= needed


def _fact_check(
    answer: Answer, claim: Claim, judged: Sequence[tuple[Document, Finding, NliScores]], settings: TrustSettings
) -> FactCheck:
    if not all(verdict.fits for *_, verdict in judged):
        return FactCheck(None, None, "the answer is too long for the NLI model", claim.text)
    entailing = tuple(
        document.id
        for document, finding, _ in judged
        if finding.yes and (not settings.must_mention or _mentions(document, answer))
    )
    if not entailing and any(finding.label == UNSURE for _, finding, _ in judged):
        return FactCheck(None, None, "the support judge was unsure", claim.text)
    opposing = tuple(
        document.id
        for document, _, verdict in judged
        if document.id not in entailing
        and verdict.contradiction is not None
        and verdict.contradiction >= settings.contradiction
        and _on_the_subject(document, answer.question, claim, settings.overlap)
    )
    found: FactVerdict = "neutral" if judged else "no_evidence"
    # Entailment is the surer of the two verdicts, so it comes first for a "no" as well.
    if entailing or opposing:
        found = "supported" if bool(entailing) != claim.denied else "contradicted"
    supporting, contradicting = (opposing, entailing) if claim.denied else (entailing, opposing)
    two_way = any(verdict.contradiction is None for *_, verdict in judged)
    text = f"It is not so that: {claim.text}" if claim.denied else claim.text
    jointly, everyone = supporting == (_TOGETHER,), [document.id for document, *_ in judged]
    named = [
        tuple(one for one in (everyone if ids == (_TOGETHER,) else ids) if one != _TOGETHER)
        for ids in (supporting, contradicting)
    ]
    return FactCheck(found, settings.fact_scores.of(found), "", text, named[0], named[1], two_way, jointly)
