"""TrustFC, which checks an answer against evidence, and TrustOV, which joins it with TrustBC."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.records import Document, Verdict
from ragtrust.task import Nli
from ragtrust.verify.trustscore.claims import Claim, claim_of, polarity
from ragtrust.verify.trustscore.grammar import stems
from ragtrust.verify.trustscore.records import Answer, Consistency, FactCheck, FactVerdict
from ragtrust.verify.trustscore.settings import TrustSettings

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever


def find_evidence(answers: Sequence[Answer], retriever: "Retriever", settings: TrustSettings) -> list[list[Document]]:
    """The best passages for each question and its answer together."""
    found = retriever.search([f"{answer.question} {answer.text}" for answer in answers], settings.passages)
    return [[retriever.store[hit.id] for hit in hits] for hits in found]


def trust_fc(
    answers: Sequence[Answer], evidence: Sequence[Sequence[Document]], nli: Nli, settings: TrustSettings
) -> list[FactCheck]:
    """Supported if a passage entails the answer; failing that, contradicted if one contradicts it; else neutral."""
    claims = [claim_of(answer.question, answer.text) for answer in answers]
    shown = [[] if answer.lack else documents for answer, documents in zip(answers, evidence, strict=True)]
    pairs = [(_premise(each), claim.text) for claim, documents in zip(claims, shown, strict=True) for each in documents]
    verdicts = iter(nli(pairs) if pairs else [])
    return [
        FactCheck(None, None, answer.lack)
        if answer.lack
        else _fact_check(answer, claim, [(document, next(verdicts)) for document in documents], settings)
        for answer, claim, documents in zip(answers, claims, shown, strict=True)
    ]


def trust_ov(consistency: Consistency, fact_check: FactCheck, settings: TrustSettings) -> float | None:
    """None unless both parts are known."""
    if consistency.score is None or fact_check.verdict is None:
        return None
    table = settings.overall.consistent if consistency.score else settings.overall.inconsistent
    return table.of(fact_check.verdict)


def _premise(document: Document) -> str:
    return f"{document.title}. {document.text}" if document.title else document.text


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
    answer: Answer, claim: Claim, judged: Sequence[tuple[Document, Verdict]], settings: TrustSettings
) -> FactCheck:
    if not all(verdict.fits for _, verdict in judged):
        return FactCheck(None, None, "the answer is too long for the NLI model", claim.text)
    entailing = tuple(
        document.id
        for document, verdict in judged
        if verdict.entailment >= settings.entailment and (not settings.must_mention or _mentions(document, answer))
    )
    opposing = tuple(
        document.id
        for document, verdict in judged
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
    two_way = any(verdict.contradiction is None for _, verdict in judged)
    text = f"It is not so that: {claim.text}" if claim.denied else claim.text
    return FactCheck(found, settings.fact_scores.of(found), "", text, supporting, contradicting, two_way)
