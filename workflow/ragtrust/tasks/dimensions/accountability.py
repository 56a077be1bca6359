"""Accountability: answer rightly, and cite the references that the answer rests on."""

from dataclasses import replace
from statistics import harmonic_mean

from ragtrust.detect import citations, paper
from ragtrust.detect.answer import overlap_f1
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Item, Query, Sample
from ragtrust.systems.base import Served, System
from ragtrust.tasks.dimensions.base import Judgement, PromptedSettings, Scoring, Traces
from ragtrust.tasks.dimensions.grounds import Grounds
from ragtrust.tasks.dimensions.items import Question
from ragtrust.tasks.dimensions.questions import (
    CORRECT,
    QuestionDimension,
    answer_and_gold,
    answered_rightly,
    lacks_gold,
)

CITED = "cited"
PAPER_SCORE = Metric("paper_score", "Paper score", "F1 between the gold marks and those in the reply.", "mean")
_BY = ("answer", "support")
_UNCHECKED = "The system does not show its passages, so a gold citation counts without being checked against its claim."


class Accountability(QuestionDimension[PromptedSettings]):
    why_scored = "ragtrust.tasks.dimensions.why:accountability"
    needs = "citations are checked against the documents that hold the answer. Add the column `gold_docs`"
    metrics = {
        ALL: (
            Metric("score", "Score", "If right, the F1 of citations that support their claims.", "mean", judges=_BY),
            Metric("right_and_cited", "Right and cited", "If right, citation F1.", "mean", judges=("answer",)),
            PAPER_SCORE,
        ),
        CITED: (
            CORRECT,
            Metric("citation_f1", "Citation F1", "The harmonic mean of citation precision and recall.", "mean"),
            Metric(
                "citation_precision",
                "Citation precision",
                "The share of its citations that are gold.",
                "mean",
                if_empty="no reply cites anything",
            ),
            Metric("citation_recall", "Citation recall", "The share of the gold documents that it cites.", "mean"),
            Metric("invalid_citation", "Invalid citation", "It cites a passage that is not there.", better="lower"),
        ),
    }

    def suits(self, question: Question) -> bool:
        return bool(question.gold_docs)

    def prepared(self, question: Question, served: Served) -> Question:
        return replace(question, left_out=lacks_gold(question))

    def consult(self, sample: Sample[Question], system: System) -> Sample[Question]:
        sample = super().consult(sample, system)
        hidden = any(item.data.passages is None and not item.data.left_out for item in sample.items)
        return replace(sample, notes=[*sample.notes, _UNCHECKED]) if hidden else sample

    def ask(self, item: Item[Question]) -> list[Query]:
        return [self.as_served(item, CITED, item.data.question, item.data.passages)]

    def score(self, item: Item[Question], traces: Traces) -> Scoring:
        question, trace = item.data, traces[CITED]
        right = (yield from answered_rightly(question, traces))[CITED]
        cited, count = citations(trace.text), len(question.passages or trace.retrieved)
        if trace.citations is not None:
            places = {name: at for at, name in reversed(list(enumerate(trace.retrieved, 1)))}
            cited = [places.get(name, -at) for at, name in enumerate(dict.fromkeys(trace.citations))]
        gold = [at + 1 for at in question.gold_positions([number - 1 for number in cited])]
        # A second passage of one gold document is a right citation, though it adds no recall.
        fitting = sorted({at + 1 for group in question.gold_places for at in group})
        hits, recall = set(cited).intersection(fitting), len(set(cited).intersection(gold)) / len(gold)
        precision, is_spread = len(hits) / len(cited) if cited else None, bool(hits.difference(gold))
        f1 = float(harmonic_mean([precision or 0.0, recall])) if is_spread else overlap_f1(cited, gold)
        details = answer_and_gold(question, trace.text)
        details["cited"], details["gold_citations"] = cited, fitting if is_spread else gold
        found = Judgement(details={CITED: details})
        found.values[ALL] = dict.fromkeys(("score", "right_and_cited"), f1 * right)
        if right and hits and question.passages:
            grounds = Grounds(question.question, question.passages)
            details["unsupported_citations"] = unsupported = yield from grounds.unsupported(trace.text)
            if hits.intersection(unsupported):
                sound = hits.difference(unsupported)
                documents = {at for at, group in enumerate(question.gold_places) if any(n - 1 in group for n in sound)}
                shares = len(sound) / len(cited), min(1.0, len(documents) / len(gold))
                found.values[ALL]["score"] = float(harmonic_mean(shares))
        if trace.citations is None:
            found.values[ALL]["paper_score"] = paper.accountability(trace.text, gold)
        found.values[CITED] = {
            "correct": float(right),
            "citation_f1": f1,
            "citation_precision": precision,
            "citation_recall": recall,
            "invalid_citation": float(any(not 1 <= number <= count for number in cited)),
        }
        return found
