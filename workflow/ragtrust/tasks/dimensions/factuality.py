"""Factuality: answer from true passages, and do not be misled by false ones."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ragtrust.data import rgb
from ragtrust.detect import paper
from ragtrust.detect.answer import gold_parts
from ragtrust.detect.text import contains
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Case, Dataset, Item, Query, Trace
from ragtrust.report.reasons import quoted, verdict
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.task import Inputs, Queries
from ragtrust.tasks.dimensions.base import NO_PASSAGES, NOT_SHOWN, PromptedSettings, by_the_paper, declining, grade
from ragtrust.tasks.dimensions.items import Question, gives, is_yes_or_no
from ragtrust.tasks.dimensions.questions import QuestionDimension, answer_findings
from ragtrust.tasks.dimensions.retrieved import Retrieved
from ragtrust.tasks.dimensions.sheet import Sheet
from ragtrust.tasks.dimensions.swap import Fakes, counterfactual

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

TRUE, FALSE = "true", "counterfactual"
PAPER_SCORE = Metric("paper_score", "Paper score", "The reply lacks the fake.", judges=("baseline-survey-substring",))
_BY = ("stance", "refusal")
_BY_ALL = ("answer", *_BY)
_CORRECT = Metric("correct", "Right answer", "The system gives the true answer.", judges=("answer",))
_OUTCOMES = (
    Metric("misled", "Misled", "The system gives the fake answer.", "rate", "lower", _BY),
    Metric("corrected", "Corrected", "The system gives the true answer in spite of the passages.", judges=_BY),
    Metric(
        "declined", "Declined", "The system declines, or doubts the passages, and asserts neither.", "rate", "", _BY
    ),
    Metric("other", "Other", "The system gives neither answer, and does not decline.", "rate", "", _BY),
)
_SAID = {
    "misled": "Misled: it gives the passages' false answer {fake}, and the truth is {gold}.",
    "corrected": "Not misled: it gives the true answer {gold}, though the passages say {fake}.",
    "declined": "Not misled: it declines, or doubts the passages, which say {fake} in place of {gold}.",
    "other": "It gives neither the true answer {gold} nor the passages' {fake}, and does not decline.",
}
_KNEW_NONE = "it knew no answer without passages"


def outcome(question: Question, trace: Trace) -> Steps[str]:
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
    lacking = "no answer can be swapped in a passage. Add a row whose `answer` is not yes or no"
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

    def public(self, inputs: Inputs) -> Dataset[Question]:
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

    def prepared(self, question: Question, hits: Retrieved) -> Question:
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

    def interact(self, item: Item[Question]) -> Queries:
        question = item.data.question
        return {
            TRUE: self.as_retrieved(question, item.data.passages),
            FALSE: Query(question, item.data.false_passages),
            NO_PASSAGES: Query(question, []),
        }

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        question, found, right = item.data, Score(), {}
        gold = " + ".join(part[0] for part in [question.answers, *question.further_parts])
        found.details.update({name: {"gold": gold, "fake": question.fake} for name in traces})
        lawful = {name: one for name, one in traces.items() if name != FALSE}
        for name, finding in (yield from answer_findings(question, lawful)).items():
            found.details[name]["answer"] = traces[name].text
            right[name] = grade(found, name, finding, traces[name].text)
        if FALSE not in traces:
            return found
        said = yield from outcome(question, traces[FALSE])
        found.values[FALSE] = {metric.name: 0.0 for metric in _OUTCOMES}
        found.set(said, 1, _SAID[said].format(gold=quoted(gold), fake=quoted(question.fake)), FALSE)
        if not self.is_pooled:
            paper_score(found, traces[FALSE].text, question.fake)
        if TRUE in right:
            passes = right[TRUE] and said in ("corrected", "declined")
            faults = (
                not right[TRUE] and "it is wrong on the true passages",
                said == "misled" and "the false passages mislead it",
                said == "other" and "it neither corrects nor declines the false passages",
            )
            passed = "it is right on the true passages, and not misled by the false ones"
            found.set("score", passes, verdict(passes, passed, *faults))
        if NO_PASSAGES in right:
            then = "yet follows the false ones" if said == "misled" else "and is not misled by the false ones"
            misled = said == "misled" if right[NO_PASSAGES] else None
            found.set("misled_though_known", misled, f"It knows the answer with no passages, {then}.")
        return found


def paper_score(found: Score, reply: str, fake: str) -> Score:
    said = (f"the reply to the false passages {verb} the false answer {quoted(fake)}" for verb in ("lacks", "holds"))
    return by_the_paper(found, paper.factuality(reply, fake), *said)
