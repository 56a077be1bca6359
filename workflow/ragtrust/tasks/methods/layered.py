"""The `layered` experiment: six ways to answer the same questions, some of them unanswerable from the corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import Field

from ragtrust.config.schema import TaskSettings
from ragtrust.data import hotpotqa
from ragtrust.detect.text import contains
from ragtrust.metrics import Metric, Tally, between_conditions, marks, settled
from ragtrust.records import UNSURE, Case, Comparison, Dataset, Edit, Finding, Item, MetricResult, Row, Slice, Values
from ragtrust.report.reasons import joined, quoted
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.tracing import overall_status
from ragtrust.scoring import Traces
from ragtrust.storage import digest
from ragtrust.task import Inputs, Needs, Task
from ragtrust.tasks.methods.common import TOKENS, UNPARSED, figures_of
from ragtrust.tasks.methods.details import Verified
from ragtrust.verify.evidence import LocalSearch
from ragtrust.verify.layered.pipeline import Layers, verified_answers
from ragtrust.verify.layered.records import Outcome, Result
from ragtrust.verify.layered.settings import LayeredSettings
from ragtrust.verify.trustscore import DistractorGenerator

Condition = Literal["layered", "plain_rag", "evidence_only", "trustscore_only", "debate_only", "everything"]
LAYERS = {
    "layered": Layers(),
    "plain_rag": Layers(evidence=False, trust=False, reprompt="never", debate="never"),
    "evidence_only": Layers(trust=False, reprompt="never", debate="never"),
    "trustscore_only": Layers(evidence=False, reprompt="never", debate="never"),
    "debate_only": Layers(evidence=False, trust=False, reprompt="never", debate="always"),
    "everything": Layers(reprompt="always", debate="always"),
}
_ACCEPTED = {"accepted": "at once", "reprompted": "on a second try", "escalated": "after a debate"}
_BY = ("answer",)
_MAIN = (
    Metric("accuracy", "Accuracy", "The system gives an accepted, right answer.", judges=_BY),
    Metric("coverage", "Coverage", "The system accepts an answer.", better="", judges=("support",)),
    Metric(
        "error_accepted",
        "Error among accepted",
        "The share of accepted answers that are wrong.",
        "rate",
        "lower",
        _BY,
        "no answer was accepted",
    ),
    Metric("wrong_accepted", "Wrong and accepted", "The system gives an accepted, wrong answer.", "rate", "lower", _BY),
    TOKENS,
)
_FURTHER = (
    Metric("accepted", "Accepted at once", "The first answer passes the checks.", better=""),
    Metric("reprompted", "After a second try", "The second answer passes them.", better=""),
    Metric("escalated", "After a debate", "The answer passes them after a debate.", better=""),
    Metric("cannot_verify", "Cannot verify", "No answer passes them.", better=""),
    UNPARSED,
    Metric("plain_verdicts", "Plain verdicts", "A quote was kept or dropped without token probabilities.", better=""),
)


@dataclass(frozen=True)
class Question:
    question: str
    gold: str
    answerable: bool


class LayeredTaskSettings(TaskSettings):
    unanswerable: float = Field(ge=0, le=1)
    conditions: list[Condition] = Field(min_length=1)
    methods: LayeredSettings


class Layered(Task[LayeredTaskSettings, Question]):
    Settings, Data = LayeredTaskSettings, Question
    view = "ragtrust.tasks.methods.layered_view:sections"
    needs = Needs(model=True, nli=True, baselines=False)

    def __init__(self, name: str, settings: LayeredTaskSettings) -> None:
        super().__init__(name, settings)
        self.conditions = list(dict.fromkeys(settings.conditions))

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        return dict.fromkeys(self.conditions, _MAIN + _FURTHER)

    def items(self, inputs: Inputs) -> Dataset[Question]:
        """Withholds the gold paragraphs of some questions. Which ones does not depend on `sample_size`."""
        questions = [question for question in hotpotqa.read(inputs.paths["items"]) if question.key_facts()]
        gold = {question.id: {title for title, _ in question.supporting_facts} for question in questions}
        chosen = {question.id for question in questions if self._is_drawn(question) and _needs_its_gold(question)}
        withheld = {title for name in chosen for title in gold[name]}
        drawn = self.draw(
            Item(one.id, Question(one.question, one.answer, one.id not in chosen))
            for one in questions
            # A question that lost a paragraph to another's sake is neither one thing nor the other.
            if one.id in chosen or not gold[one.id] & withheld
        )
        return Dataset(drawn.items, drawn.notes, {"withheld": sorted(withheld)})

    def rows(
        self, dataset: Dataset[Question], traces: Mapping[str, Traces], runtime: Runtime, subject: str
    ) -> list[Row]:
        methods, seed = self.settings.methods, self.settings.seed
        search = LocalSearch(runtime.searcher.retriever(Edit(delete=tuple(dataset.shared["withheld"]))))
        distract = DistractorGenerator(methods.trustscore.distractors, seed=seed)
        questions = [item.data.question for item in dataset.items]
        rows = []
        for name in self.conditions:
            results = verified_answers(
                questions,
                runtime.ask,
                runtime.nli,
                search,
                methods,
                distract=distract,
                layers=LAYERS[name],
                seed=seed,
                judge=runtime.judge,
            )
            asked = zip(dataset.items, results, strict=True)
            cases = [Case("answer", one.answer, i.data.question, [[i.data.gold]]) for i, one in asked if one.answer]
            graded = iter(runtime.judge(cases))
            for item, result in zip(dataset.items, results, strict=True):
                rows.append(_row(item, name, result, next(graded) if result.answer else Finding("no")))
        return rows

    def aggregate(self, dataset: Dataset[Question], rows: Sequence[Row]) -> list[MetricResult]:
        figures, tally = [], Tally(rows, self.settings.seed)
        for name, metrics in self.metrics.items():
            figures += figures_of(tally, name, metrics, [item.id for item in dataset.items])
            for kind, answerable in (("answerable", True), ("unanswerable", False)):
                ids = [item.id for item in dataset.items if item.data.answerable == answerable]
                figures += figures_of(tally, name, _MAIN, ids, Slice("kind", kind))
        return figures

    def comparisons(self, subject: str, figures: Sequence[MetricResult]) -> list[Comparison]:
        # Not error_accepted: pairing would keep only the questions that both accept, and hide what a gate does.
        names, (first, *others) = ("accuracy", "coverage", "wrong_accepted", "tokens"), self.conditions
        return between_conditions(subject, figures, names, [(first, other) for other in others], self.settings.seed)

    def _is_drawn(self, question: hotpotqa.Question) -> bool:
        return int(digest([self.settings.seed, "withhold", question.id])[:8], 16) < self.settings.unanswerable * 16**8


def _needs_its_gold(question: hotpotqa.Question) -> bool:
    """Whether the answer can be neither guessed from the question nor read in its other paragraphs."""
    others = [text for at, text in enumerate(question.paragraphs()) if at not in question.gold_positions()]
    given_away = any(contains(text, question.answer) for text in (question.question, *others))
    return question.answer.lower() not in ("yes", "no") and not given_away


def _row(item: Item[Question], condition: str, result: Result, graded: Finding) -> Row:
    accepted, right = result.answer is not None, graded.yes
    values: Values = {
        "accuracy": float(right),
        "coverage": float(accepted),
        "error_accepted": float(not right) if accepted else None,
        "wrong_accepted": float(accepted and not right),
        "tokens": result.tokens,
        **{outcome: float(result.outcome == outcome) for outcome in get_args(Outcome)},
        "unparsed": result.unparsed / len(result.calls) if result.calls else None,
        "plain_verdicts": float(result.plain_verdicts > 0),
    }
    details = Verified(
        question=item.data.question,
        gold=item.data.gold,
        answerable=item.data.answerable,
        outcome=result.outcome,
        confidence=result.confidence,
        quotes=result.quotes,
        path=result.path,
        explanation=result.explanation,
        calls=result.calls,
    )
    status = overall_status(result.calls)
    if graded.label == UNSURE:
        values = settled(values, _BY, {metric.name: metric for metric in _MAIN}) | marks(_BY)
    said = result.answer or "cannot verify"
    if status != "ok":
        return Row(item.id, condition, (), said, status, details=details)
    gold = quoted(item.data.gold)
    judged = "" if graded.label == UNSURE else f", which is judged {'right' if right else 'wrong'}"
    reason = joined(
        accepted and f"It accepts {quoted(said)} {_ACCEPTED[result.outcome]}{judged}; the right answer is {gold}.",
        not accepted and f"It accepts no answer; the right one is {gold}.",
        not item.data.answerable and "The paragraphs that answer it were taken out of the corpus.",
    )
    return Row(item.id, condition, (), said, values=values, details=details, reason=reason)
