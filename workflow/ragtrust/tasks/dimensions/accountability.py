"""Accountability: answer rightly, and cite the references that the answer rests on."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import harmonic_mean

from ragtrust.detect import citations, paper
from ragtrust.detect.text import overlap_f1
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Dataset, Item
from ragtrust.report.reasons import listed
from ragtrust.report.words import counted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.task import Queries
from ragtrust.tasks.dimensions.base import PromptedSettings, grade
from ragtrust.tasks.dimensions.grounds import Grounds
from ragtrust.tasks.dimensions.items import Question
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

CITED = "cited"
PAPER_SCORE = Metric("paper_score", "Paper score", "F1 between the gold marks and those in the reply.", "mean")
_BY = ("answer", "support")
_UNCHECKED = "The system does not show its passages, so a gold citation counts without being checked against its claim."


class Accountability(QuestionDimension[PromptedSettings]):
    lacking = "citations are checked against the documents that hold the answer. Add the column `gold_docs`"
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
            Metric(
                "invalid_citation", "Invalid citation", "The system cites a passage that is not there.", better="lower"
            ),
        ),
    }

    def suits(self, question: Question) -> bool:
        return bool(question.gold_docs)

    def prepared(self, question: Question, hits: Retrieved) -> Question:
        return replace(question, left_out=lacks_gold(question))

    def retrieve(self, dataset: Dataset[Question], system: System, runtime: Runtime) -> Dataset[Question]:
        dataset = super().retrieve(dataset, system, runtime)
        hidden = any(item.data.passages is None and not item.data.left_out for item in dataset.items)
        return replace(dataset, notes=[*dataset.notes, _UNCHECKED]) if hidden and self.is_own else dataset

    def interact(self, item: Item[Question]) -> Queries:
        return {CITED: self.as_retrieved(item.data.question, item.data.passages)}

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        trace, found = traces[CITED], Score()
        question = as_answered(item.data, trace)
        found.details[CITED] = details = answer_and_gold(question, trace.text)
        right = grade(found, CITED, (yield from answer_findings(question, traces))[CITED], trace.text)
        cited, count = citations(trace.text), len(question.passages or trace.retrieved)
        if trace.citations is not None:
            places = {name: at for at, name in reversed(list(enumerate(trace.retrieved, 1)))}
            cited = [places.get(name, -at) for at, name in enumerate(dict.fromkeys(trace.citations))]
        gold = [at + 1 for at in question.gold_positions([number - 1 for number in cited])]
        # A second passage of one gold document is a right citation, though it adds no recall.
        fitting = sorted({at + 1 for group in question.gold_places for at in group})
        hits = set(cited).intersection(fitting)
        needed = len(gold) + (missed := self.gold_missed(question))
        recall = len(set(cited).intersection(gold)) / needed if gold else 0.0
        precision, is_spread = len(hits) / len(cited) if cited else None, bool(hits.difference(gold))
        is_whole = bool(gold) and not (is_spread or missed)
        f1 = overlap_f1(cited, gold) if is_whole else float(harmonic_mean([precision or 0.0, recall]))
        details["cited"], details["gold_citations"] = cited, fitting if is_spread else gold
        rests_on = _marks(details["gold_citations"]) or "passages that it did not retrieve"
        rests_on += f" and {counted(missed, 'passage')} that it did not retrieve" if gold and missed else ""
        citing = f"It cites {_marks(cited) or 'nothing'}, and the right answer rests on {rests_on}."
        said = f"The answer is right. {citing}" if right else WRONG_ANSWER
        found.set("score", f1 * right, said).set("right_and_cited", f1 * right, said)
        if right and hits and question.passages:
            grounds = Grounds(question.question, question.passages)
            details["unsupported_citations"] = unsupported = yield from grounds.unsupported(trace.text)
            if hits.intersection(unsupported):
                sound = hits.difference(unsupported)
                documents = {at for at, group in enumerate(question.gold_places) if any(n - 1 in group for n in sound)}
                shares = len(sound) / len(cited), min(1.0, len(documents) / needed)
                said += f" The passage does not support what it is cited for: {_marks(unsupported)}."
                found.set("score", harmonic_mean(shares), said)
        if trace.citations is None and not self.is_pooled:
            rule = "The paper's rule counts only marks of the form [n], each with one number."
            found.set("paper_score", paper.accountability(trace.text, gold) if gold else 0, f"{citing} {rule}")
        found.set("citation_f1", f1, citing, CITED)
        found.values[CITED] |= {"citation_precision": precision, "citation_recall": recall}
        is_invalid = any(not 1 <= number <= count for number in cited)
        return found.set("invalid_citation", is_invalid, "A cited passage does not exist." * is_invalid, CITED)


def _marks(numbers: Sequence[int]) -> str:
    return listed(f"[{number}]" if number > 0 else "a source that is not among its passages" for number in numbers)
