"""Accountability: answer rightly, and cite the references that the answer rests on."""

from dataclasses import replace
from statistics import harmonic_mean

from ragtrust.detect import citations, paper
from ragtrust.detect.answer import overlap_f1
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Item, Query
from ragtrust.systems.base import Served
from ragtrust.tasks.dimensions.base import Judgement, PromptedSettings, Scoring, Traces
from ragtrust.tasks.dimensions.items import Question
from ragtrust.tasks.dimensions.questions import CORRECT, QuestionDimension, check_answer, lacks_gold

CITED = "cited"
PAPER_SCORE = Metric("paper_score", "Paper score", "F1 between the gold marks and those in the reply.", "mean")


class Accountability(QuestionDimension[PromptedSettings]):
    needs = "citations are checked against the documents that hold the answer. Add the column `gold_docs`"
    metrics = {
        ALL: (
            Metric("score", "Score", "Citation F1, if the answer is right.", "mean", judges=("answer",)),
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

    def ask(self, item: Item[Question]) -> list[Query]:
        return [self.as_served(item, CITED, item.data.question, item.data.passages)]

    def score(self, item: Item[Question], traces: Traces) -> Scoring:
        question, trace = item.data, traces[CITED]
        right, details = yield from check_answer(question, trace)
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
        found = Judgement(
            details={CITED: {**details, "cited": cited, "gold_citations": fitting if is_spread else gold}}
        )
        found.values[ALL] = {"score": f1 * right}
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
