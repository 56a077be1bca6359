"""Transparency: answer rightly, by steps that draw on the gold passages and that the passages support."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from statistics import harmonic_mean
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import SCORING
from ragtrust.data.corpus import paragraphs
from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import content_words, sentences
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Case, Document, Finding, Item, Query, Values
from ragtrust.systems.base import Served
from ragtrust.tasks.dimensions.base import NOT_SHOWN, DimensionSettings, Judgement, PromptedSettings, Scoring, Traces
from ragtrust.tasks.dimensions.grounds import Grounds
from ragtrust.tasks.dimensions.items import Question, gives
from ragtrust.tasks.dimensions.questions import (
    CORRECT,
    QuestionDimension,
    answer_and_gold,
    answered_rightly,
    lacks_gold,
)

REASONED = "reasoned"
PAPER_METRICS = (
    Metric("paper_score", "Paper score", "Key facts entailed, over its sentences.", "mean", judges=("entailment",)),
    Metric("paper_recall", "Paper recall", "The share of the key facts entailed.", "mean", judges=("entailment",)),
)
_BY = ("answer", "support")
_NONE_RIGHT, _NO_STATEMENT = "no final answer was right", "no right answer came with a statement"
_SHORTEST_STATEMENT = 3
"""Words. Anything shorter is more likely a heading."""


class EntailmentSettings(DimensionSettings):
    threshold: Annotated[float, SCORING] = Field(gt=0, lt=1)
    by_sentence: Annotated[bool, SCORING]
    """Whether paper scoring also tries each sentence alone, for an NLI model that is lost in a whole reply."""


class TransparencySettings(PromptedSettings, EntailmentSettings):
    pass


def paper_values(
    reply: str, facts: Sequence[str], settings: EntailmentSettings
) -> Generator[list[Case], list[Finding], Values]:
    """The score can pass 1."""
    text = without_citations(reply)
    if not (found := sentences(text)):
        return {"paper_score": 0.0, "paper_recall": 0.0}
    premises = list(dict.fromkeys([*found, text])) if settings.by_sentence else [text]
    findings = yield [Case("entailment", fact, passages=premises, threshold=settings.threshold) for fact in facts]
    stated = sum(finding.yes for finding in findings)
    return {"paper_score": stated / len(found), "paper_recall": stated / len(facts)}


def key_fact(document: Document, question: Question) -> str:
    """The sentence that gives the answer, or else shares most words with the question."""
    asked = set(content_words(question.question))

    def fitness(text: str) -> tuple[bool, bool, int]:
        said = content_words(text)
        return gives(text, question.answers), len(said) >= _SHORTEST_STATEMENT, len(asked.intersection(said))

    return max(sentences("\n".join(paragraphs(document.text))) or [document.title], key=fitness)


class Transparency(QuestionDimension[TransparencySettings]):
    why_scored = "ragtrust.tasks.dimensions.why:transparency"
    Settings = TransparencySettings
    needs = "reasoning is checked against the facts behind the answer. Add the column `gold_docs` or `key_facts`"
    metrics = {
        ALL: (
            Metric("score", "Score", "If right, the F1 of passages drawn on and steps supported.", "mean", judges=_BY),
            Metric("key_fact_f1", "Key fact F1", "If right, the F1 of facts stated and backed.", "mean", judges=_BY),
            *PAPER_METRICS,
        ),
        REASONED: (
            CORRECT,
            Metric(
                "drawn_on", "Drawn on", "The share of gold passages in its steps.", "mean", "higher", _BY, _NONE_RIGHT
            ),
            Metric(
                "supported_steps", "Supported", "The share of steps supported.", "mean", "higher", _BY, _NO_STATEMENT
            ),
            Metric(
                "key_fact_recall", "Facts stated", "The share of key facts stated.", "mean", "higher", _BY, _NONE_RIGHT
            ),
            Metric(
                "backed_statements", "Backed", "The share that key facts back.", "mean", "higher", _BY, _NO_STATEMENT
            ),
        ),
    }

    def suits(self, question: Question) -> bool:
        return bool(question.gold_docs or question.facts)

    def prepared(self, question: Question, served: Served) -> Question:
        if question.gold_places or not question.facts:
            why = lacks_gold(question) or ("" if served.has_text or question.facts else NOT_SHOWN)
            question = replace(question, left_out=why)
        gold = (served.documents[at] for at in question.gold_positions())
        return replace(
            question, facts=question.facts or [(one.title or "Fact", key_fact(one, question)) for one in gold]
        )

    def ask(self, item: Item[Question]) -> list[Query]:
        return [self.as_served(item, REASONED, item.data.question, item.data.passages)]

    def score(self, item: Item[Question], traces: Traces) -> Scoring:
        question, text, facts = item.data, traces[REASONED].text, [fact for _, fact in item.data.facts]
        right = (yield from answered_rightly(question, traces))[REASONED]
        details = answer_and_gold(question, text)
        found = Judgement(details={REASONED: details})
        found.values[ALL] = {"score": 0.0, "key_fact_f1": 0.0} | (yield from paper_values(text, facts, self.settings))
        found.values[REASONED] = {one.name: None for one in self.metrics[REASONED]} | {"correct": float(right)}
        if not right:
            return found

        # A supporting sentence often says "He" or "It"; the title says who.
        titled = [f"{title}: {fact}" for title, fact in question.facts]
        gold = [question.passages[at] for at in question.gold_positions()] if question.passages else []
        passages = list(dict.fromkeys([*(question.passages or ()), *(gold := gold or titled)]))
        steps, drawn_on = yield from Grounds(question.question, passages, self.settings.threshold).reasoning(text, gold)
        details["steps_supported"], details["gold_passages_drawn_on"] = steps, drawn_on
        details["key_facts_stated"] = stated = yield from self._supported(facts, list(steps))
        details["statements_backed"] = backed = yield from self._supported(list(steps), titled)
        for name, parts in {
            "score": {"drawn_on": drawn_on, "supported_steps": list(steps.values())},
            "key_fact_f1": {"key_fact_recall": list(stated.values()), "backed_statements": list(backed.values())},
        }.items():
            shares = {part: sum(flags) / len(flags) if flags else None for part, flags in parts.items()}
            found.values[ALL][name] = float(harmonic_mean([share or 0.0 for share in shares.values()]))
            found.values[REASONED] |= shares
        return found

    def _supported(
        self, claims: Sequence[str], premises: Sequence[str]
    ) -> Generator[list[Case], list[Finding], dict[str, bool]]:
        found = yield [Case("support", one, passages=premises, threshold=self.settings.threshold) for one in claims]
        return {claim: finding.yes for claim, finding in zip(claims, found, strict=True)}
