"""How far metrics that need a gold answer agree with MixedQA's human judges."""

from collections.abc import Sequence

from ragtrust.config.schema import TaskSettings
from ragtrust.data import mixedqa
from ragtrust.detect.answer import overlap_f1
from ragtrust.detect.paper import normalise
from ragtrust.metrics import ALL, Metric, Tally, marks
from ragtrust.records import UNSURE, Figure, Item, Row, Sample, Values
from ragtrust.task import Inputs, Replies, Task, Tools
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
    why_scored = "ragtrust.tasks.methods.why:reference"
    items_behind = "ragtrust.tasks.methods.why:behind_a_ranking"
    Data = mixedqa.Question
    view = "ragtrust.tasks.methods.trustscore_view:sections"
    metrics = {ALL: (Metric("accuracy", "Accuracy", "People marked the answer right."), *CORRELATIONS.values())}

    def subjects(self) -> list[str]:
        return list(mixedqa.ANSWERERS)

    def sample(self, inputs: Inputs) -> Sample[mixedqa.Question]:
        """Every item, whatever the sample size."""
        return Sample([Item(each.id, each) for each in mixedqa.read(inputs.paths["questions"])])

    def judge(self, sample: Sample[mixedqa.Question], replies: Replies, tools: Tools) -> list[Row]:
        asked = [(item.data, item.data.labelled[tools.subject]) for item in sample.items]
        grades = tools.judge([grading(given.text, Question(one.question, one.answers)) for one, given in asked])
        rows = []
        for (one, given), grade in zip(asked, grades, strict=True):
            values = reference_values(given.text, one.answers) | {"accuracy": float(given.correct)}
            values |= marks(["answer"]) if grade.label == UNSURE else {"automatic_label": float(grade.yes)}
            details = Graded(question=one.question, gold=one.answers)
            rows.append(Row(one.id, "answer", reply=given.text, item_values=values, details=details))
        return rows

    def figures(self, sample: Sample[mixedqa.Question], rows: Sequence[Row]) -> list[Figure]:
        figures, units = super().figures(sample, rows), Tally(rows, self.settings.seed).units
        for name, metric in CORRELATIONS.items():
            estimate = ranking.measured(ranking.pearson, units[ALL, name], units[ALL, "accuracy"], self.settings.seed)
            figures.append(metric.figure(ALL, estimate, len(sample.items)))
        return figures
