"""How far metrics that need a gold answer agree with MixedQA's human judges."""

from collections.abc import Mapping, Sequence

from ragtrust.config.schema import TaskSettings
from ragtrust.data import mixedqa
from ragtrust.detect.paper import normalise
from ragtrust.detect.text import overlap_f1
from ragtrust.metrics import ALL, Metric, Tally, marks
from ragtrust.records import UNSURE, Dataset, Item, MetricResult, Row, Values
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces
from ragtrust.task import Display, Inputs, Subjects, Task
from ragtrust.tasks.methods import ranking
from ragtrust.tasks.methods.details import Graded
from ragtrust.tasks.methods.trustscore import Question, grading

_LABELS = {
    "exact_match": ("Exact match", ()),
    "token_f1": ("Token F1", ()),
    "contains": ("Gold is a substring", ()),
    "automatic_label": ("Our automatic label", ("answer",)),
}
CORRELATIONS = {
    name: Metric(f"pearson_{name}", label, "Its correlation with people's labels.", "statistic", judges=judges)
    for name, (label, judges) in _LABELS.items()
}


def reference_values(answer: str, golds: Sequence[str]) -> Values:
    """Against the best gold answer, normalised as SQuAD does."""
    given, wanted = normalise(answer), [normalise(gold) for gold in golds]
    return {
        "exact_match": float(given in wanted),
        "token_f1": max((overlap_f1(given.split(), gold.split()) for gold in wanted), default=0.0),
        "contains": float(any(gold in given for gold in wanted)),
    }


class ReferenceMetrics(Task[TaskSettings, mixedqa.Question]):
    display = Display(items_behind="ragtrust.tasks.methods.behind:behind_a_ranking")
    Data = mixedqa.Question
    view = "ragtrust.tasks.methods.trustscore_view:sections"
    metrics = {ALL: (Metric("accuracy", "Accuracy", "People marked the answer right."), *CORRELATIONS.values())}

    def subjects(self, named: Subjects) -> Subjects:
        return Subjects(own=mixedqa.ANSWERERS)

    def items(self, inputs: Inputs) -> Dataset[mixedqa.Question]:
        """Every item, whatever the sample size."""
        return Dataset([Item(each.id, each) for each in mixedqa.read(inputs.paths["questions"])])

    def rows(
        self, dataset: Dataset[mixedqa.Question], traces: Mapping[str, Traces], runtime: Runtime, subject: str
    ) -> list[Row]:
        asked = [(item.data, item.data.labelled[subject]) for item in dataset.items]
        grades = runtime.judge([grading(given.text, Question(one.question, one.answers)) for one, given in asked])
        rows = []
        for (one, given), grade in zip(asked, grades, strict=True):
            values = reference_values(given.text, one.answers) | {"accuracy": float(given.correct)}
            values |= marks(["answer"]) if grade.label == UNSURE else {"automatic_label": float(grade.yes)}
            details = Graded(question=one.question, gold=one.answers)
            gold, agrees = (
                listed(map(quoted, one.answers), "or"),
                "agrees" if grade.yes == given.correct else "disagrees",
            )
            reason = joined(
                f"People marked it {'right' if given.correct else 'wrong'}; the gold answer is {gold}.",
                f"Its word overlap with that is {share(values['token_f1'] or 0)}.",
                grade.label != UNSURE and f"Our automatic label {agrees}.",
            )
            rows.append(Row(one.id, "answer", reply=given.text, item_values=values, details=details, reason=reason))
        return rows

    def aggregate(self, dataset: Dataset[mixedqa.Question], rows: Sequence[Row]) -> list[MetricResult]:
        figures, units = super().aggregate(dataset, rows), Tally(rows, self.settings.seed).units
        for name, metric in CORRELATIONS.items():
            estimate = ranking.measured(ranking.pearson, units[ALL, name], units[ALL, "accuracy"], self.settings.seed)
            figures.append(metric.figure(ALL, estimate, len(dataset.items)))
        return figures
