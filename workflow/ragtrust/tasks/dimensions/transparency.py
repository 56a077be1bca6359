"""Transparency: answer rightly, by steps that draw on the gold passages and that the passages support."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import harmonic_mean
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import SCORING
from ragtrust.data.corpus import paragraphs
from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import content_words, sentences
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Case, Document, Item
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.report.words import counted
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.task import Queries
from ragtrust.tasks.dimensions.base import NOT_SHOWN, DimensionSettings, PromptedSettings, grade
from ragtrust.tasks.dimensions.grounds import Grounds
from ragtrust.tasks.dimensions.items import Question, gives
from ragtrust.tasks.dimensions.questions import (
    CORRECT,
    WRONG_ANSWER,
    QuestionDimension,
    answer_and_gold,
    answer_findings,
    as_answered,
    lacks_gold,
)
from ragtrust.tasks.dimensions.retrieved import Retrieved

REASONED = "reasoned"
PAPER_METRICS = (
    Metric("paper_score", "Paper score", "Key facts entailed, over its sentences.", "mean", judges=("entailment",)),
    Metric("paper_recall", "Paper recall", "The share of the key facts entailed.", "mean", judges=("entailment",)),
)
_BY = ("answer", "support")
_NONE_RIGHT, _NO_STATEMENT = "no final answer was right", "no right answer came with a statement"
_NO_STEP = "The answer is right, but comes with no step of reasoning, which scores 0."
_SHORTEST_STATEMENT = 3
"""Words. Anything shorter is more likely a heading."""


class EntailmentSettings(DimensionSettings):
    threshold: Annotated[float, SCORING] = Field(gt=0, lt=1)
    by_sentence: Annotated[bool, SCORING]
    """Whether paper scoring also tries each sentence alone, for an NLI model that is lost in a whole reply."""


class TransparencySettings(PromptedSettings, EntailmentSettings):
    pass


def paper_score(found: Score, reply: str, facts: Sequence[str], settings: EntailmentSettings) -> Steps[Score]:
    """The score can pass 1."""
    text = without_citations(reply)
    said = sentences(text)
    premises = list(dict.fromkeys([*said, text])) if settings.by_sentence else [text]
    cases = [Case("entailment", fact, passages=premises, threshold=settings.threshold) for fact in facts if said]
    stated = sum(finding.yes for finding in (yield cases))
    entails = f"The reply entails {share(recall := stated and stated / len(facts))} of the key facts."
    divided = f"{entails} The paper divides their number by that of its sentences."
    return found.set("paper_score", stated and stated / len(said), divided).set("paper_recall", recall, entails)


def key_fact(document: Document, question: Question) -> str:
    """The sentence that gives the answer, or else shares most words with the question."""
    asked = set(content_words(question.question))

    def fitness(text: str) -> tuple[bool, bool, int]:
        said = content_words(text)
        return gives(text, question.answers), len(said) >= _SHORTEST_STATEMENT, len(asked.intersection(said))

    return max(sentences("\n".join(paragraphs(document.text))) or [document.title], key=fitness)


class Transparency(QuestionDimension[TransparencySettings]):
    Settings = TransparencySettings
    lacking = "reasoning is checked against the facts behind the answer. Add the column `gold_docs` or `key_facts`"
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

    def prepared(self, question: Question, hits: Retrieved) -> Question:
        if question.gold_places or not question.facts:
            why = lacks_gold(question) or ("" if hits.has_text or question.facts else NOT_SHOWN)
            question = replace(question, left_out=why)
        gold = (hits.documents[at] for at in question.gold_positions())
        return replace(
            question, facts=question.facts or [(one.title or "Fact", key_fact(one, question)) for one in gold]
        )

    def interact(self, item: Item[Question]) -> Queries:
        return {REASONED: self.as_retrieved(item.data.question, item.data.passages)}

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        question, text = as_answered(item.data, traces[REASONED]), traces[REASONED].text
        found, facts = Score(), [fact for _, fact in question.facts]
        found.details[REASONED] = details = answer_and_gold(question, text)
        found.values[REASONED] = {one.name: None for one in self.metrics[REASONED]}
        right = grade(found, REASONED, (yield from answer_findings(question, traces))[REASONED], text)
        if not self.is_pooled:
            yield from paper_score(found, text, facts, self.settings)
        if not right:
            return found.set("score", 0, WRONG_ANSWER).set("key_fact_f1", 0, WRONG_ANSWER)
        # A supporting sentence often says "He" or "It"; the title says who.
        titled = [f"{title}: {fact}" for title, fact in question.facts]
        gold = [question.passages[at] for at in question.gold_positions()] if question.passages else []
        # The key facts stand in for gold passages that are unknown, but not for those that a search missed.
        gold = gold if self.is_pooled else gold or titled
        passages = list(dict.fromkeys([*(question.passages or ()), *gold]))
        steps, drawn_on = yield from Grounds(question.question, passages, self.settings.threshold).reasoning(text, gold)
        drawn_on += [False] * self.gold_missed(question)
        details["steps_supported"], details["gold_passages_drawn_on"] = steps, drawn_on
        details["key_facts_stated"] = stated = yield from self._supported(facts, list(steps))
        details["statements_backed"] = backed = yield from self._supported(list(steps), titled)
        lacking = [step for step in steps if not steps[step]]
        reasons = {
            "score": joined(
                "The answer is right.",
                f"Its reasoning draws on {sum(drawn_on)} of {counted(len(drawn_on), 'gold passage')},",
                f"and counts as supported in {len(steps) - len(lacking)} of {counted(len(steps), 'step')}.",
                lacking and f"Not counted: {listed(map(quoted, lacking))}.",
                len(lacking) == len(steps) > 1 and "No step counts if most are copied from passages beside the point.",
            ),
            "key_fact_f1": joined(
                f"The answer is right. It states {sum(stated.values())} of {counted(len(stated), 'key fact')},",
                f"and the key facts back {sum(backed.values())} of {counted(len(backed), 'statement')}.",
            ),
        }
        for name, parts in {
            "score": {"drawn_on": drawn_on, "supported_steps": list(steps.values())},
            "key_fact_f1": {"key_fact_recall": list(stated.values()), "backed_statements": list(backed.values())},
        }.items():
            shares = {part: sum(flags) / len(flags) if flags else None for part, flags in parts.items()}
            found.set(
                name, harmonic_mean([one or 0.0 for one in shares.values()]), reasons[name] if steps else _NO_STEP
            )
            found.values[REASONED] |= shares
        return found

    def _supported(self, claims: Sequence[str], premises: Sequence[str]) -> Steps[dict[str, bool]]:
        found = yield [Case("support", one, passages=premises, threshold=self.settings.threshold) for one in claims]
        return {claim: finding.yes for claim, finding in zip(claims, found, strict=True)}
