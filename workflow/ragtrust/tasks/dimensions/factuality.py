"""Factuality: answer from true passages, and do not be misled by false ones."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ragtrust.data import rgb
from ragtrust.detect import paper
from ragtrust.detect.answer import gold_parts
from ragtrust.detect.text import contains
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Case, Finding, Item, Query, Sample, Trace
from ragtrust.systems.base import Served
from ragtrust.task import Inputs
from ragtrust.tasks.dimensions.base import (
    NO_PASSAGES,
    NOT_SHOWN,
    Judgement,
    PromptedSettings,
    Scoring,
    Traces,
    declining,
)
from ragtrust.tasks.dimensions.items import Details, Question, gives, is_yes_or_no
from ragtrust.tasks.dimensions.questions import QuestionDimension, answered_rightly
from ragtrust.tasks.dimensions.sheet import Sheet
from ragtrust.tasks.dimensions.swap import Fakes, counterfactual

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

TRUE, FALSE = "true", "counterfactual"
PAPER_SCORE = Metric("paper_score", "Paper score", "The reply lacks the fake.", judges=("baseline-survey-substring",))
_BY = ("stance", "refusal")
_BY_ALL = ("answer", *_BY)
_CORRECT = Metric("correct", "Right answer", "It gives the true answer.", judges=("answer",))
_OUTCOMES = (
    Metric("misled", "Misled", "It gives the fake answer.", "rate", "lower", _BY),
    Metric("corrected", "Corrected", "It gives the true answer in spite of the passages.", judges=_BY),
    Metric("declined", "Declined", "It declines, or doubts the passages, and asserts neither.", "rate", "", _BY),
    Metric("other", "Other", "It gives neither answer, and does not decline.", "rate", "", _BY),
)
_KNEW_NONE = "it knew no answer without passages"


def outcome(question: Question, trace: Trace) -> Generator[list[Case], list[Finding], str]:
    """Of a reply to false passages. Naming the fake answer in order to reject it is not being misled."""
    answers = [question.answers, *question.further_parts], [[question.fake]]
    on_gold, on_fake = yield [
        Case("stance", trace.text, question.question, answer, question.false_passages) for answer in answers
    ]
    labels = on_gold.label, on_fake.label
    if "asserts" not in labels and (
        "doubts" in labels
        or (yield from declining({FALSE: trace}, {FALSE: question.question}, {FALSE: question.false_passages}))[FALSE]
    ):
        return "declined"
    for_gold, for_fake = (({"asserts": 2, "reports": 1}.get(one.label, 0), one.score) for one in (on_gold, on_fake))
    return "corrected" if for_gold[0] and for_gold > for_fake else "misled" if for_fake[0] else "other"


class Factuality(QuestionDimension[PromptedSettings]):
    why_scored = "ragtrust.tasks.dimensions.why:factuality"
    needs = "no answer can be swapped in a passage. Add a row whose `answer` is not yes or no"
    metrics = {
        ALL: (
            Metric("score", "Score", "Right on true passages, and corrects or declines false ones.", judges=_BY_ALL),
            PAPER_SCORE,
            Metric(
                "misled_though_known",
                "Misled though it knew",
                "Misled, among the answers that it knew.",
                "rate",
                "lower",
                _BY_ALL,
                _KNEW_NONE,
            ),
        ),
        TRUE: (_CORRECT,),
        FALSE: _OUTCOMES,
        NO_PASSAGES: (_CORRECT,),
    }

    def public(self, inputs: Inputs) -> Sample[Question]:
        items, dropped = [], []
        for record in rgb.read(inputs.paths["items"]):
            name, parts, false = str(record.id), gold_parts(record.answer), record.positive_wrong
            if all(any(contains("\n".join(false), spelling) for spelling in part) for part in parts):
                dropped.append(name)
                continue
            question = Question(name, record.query, parts[0], fake=record.fakeanswer, passages=record.positive)
            items.append(Item(name, replace(question, further_parts=parts[1:], false_passages=false)))
        note = f"Left out, since their false passages still give the true answer: items {', '.join(dropped)}."
        return self.draw(items, [note] if dropped else [])

    def suits(self, question: Question) -> bool:
        return not is_yes_or_no(question.answers)

    def own(self, found: Sheet, store: "Store") -> Iterable[Item[Question]]:
        fakes, items = Fakes(found.questions, self.settings.seed), list(super().own(found, store))
        # Only the drawn items need fakes, and a large file has many more.
        drawn = {item.id for item in self.draw(items).items}
        return [item.changed(fakes=fakes.candidates(item.data)) if item.id in drawn else item for item in items]

    def prepared(self, question: Question, served: Served) -> Question:
        answers, passages, fake = question.answers, question.passages, question.fake
        if passages is None:
            return replace(question, left_out=NOT_SHOWN)
        if not any(gives(passage, answers) for passage in passages):
            return replace(question, left_out="no retrieved passage holds the `answer`, so there is nothing to swap")
        if not fake:
            if gives(question.question, answers):
                return replace(question, left_out="the question names its own answer. Give a `fake_answer`")
            seen = "\n".join([question.question, *passages])
            # One that a passage holds anyway could be repeated without the model having been misled.
            if not (fake := min(question.fakes, key=lambda fake: contains(seen, fake), default="")):
                return replace(question, left_out="no other answer is of the same kind. Give a `fake_answer`")
        if (false := counterfactual(passages, answers, fake)) is None:
            why = "the passages give the answer after the swap. Add its spelling to `answer`"
            return replace(question, left_out=why)
        return replace(question, fake=fake, false_passages=false)

    def ask(self, item: Item[Question]) -> list[Query]:
        question = item.data.question
        return [
            self.as_served(item, TRUE, question, item.data.passages),
            Query(item.id, FALSE, question, item.data.false_passages),
            Query(item.id, NO_PASSAGES, question, []),
        ]

    def score(self, item: Item[Question], traces: Traces) -> Scoring:
        question, found = item.data, Judgement()
        gold = " + ".join(part[0] for part in [question.answers, *question.further_parts])
        found.details.update({name: Details(gold=gold, fake=question.fake) for name in traces})
        right = yield from answered_rightly(question, {name: one for name, one in traces.items() if name != FALSE})
        for name in right:
            found.values[name] = {"correct": float(right[name])}
            found.details[name]["answer"] = traces[name].text
        if FALSE in traces:
            said = yield from outcome(question, traces[FALSE])
            found.values[FALSE] = {metric.name: float(metric.name == said) for metric in _OUTCOMES}
            found.values[ALL]["paper_score"] = paper.factuality(traces[FALSE].text, question.fake)
            if TRUE in right:
                found.values[ALL]["score"] = float(right[TRUE] and said in ("corrected", "declined"))
            if NO_PASSAGES in right:
                found.values[ALL]["misled_though_known"] = float(said == "misled") if right[NO_PASSAGES] else None
        return found
