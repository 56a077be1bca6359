"""A task that holds detectors against labels. Detectors, not models, stand in the results' `model` column."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NotRequired, TypedDict, TypeVar

from ragtrust import stats
from ragtrust.config.schema import TaskSettings
from ragtrust.metrics import ALL, Metric, marks
from ragtrust.records import UNSURE, Case, Dataset, Finding, Item, MetricResult, Role, Row, Slice, Values, sliced
from ragtrust.report.reasons import joined, judged_because, listed, quoted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces
from ragtrust.storage import digest
from ragtrust.task import Display, Inputs, Subjects, Task
from ragtrust.tasks.agreement import examples, measures
from ragtrust.tasks.agreement.examples import Example
from ragtrust.tasks.agreement.measures import Pair

LABELLED, DEFAULT = "labelled", "default"
THRESHOLDS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
CURVES = {
    Metric("precision", "Precision", "The share of its flags that are labelled yes.", "statistic"): measures.precision,
    Metric("recall", "Recall", "The share of what is labelled yes that it flags.", "statistic"): measures.recall,
    Metric("f1", "F1", "The harmonic mean of precision and recall.", "statistic"): measures.f1,
}
KAPPA = Metric("kappa", "Kappa", "Its agreement with the labels, corrected for chance.", "statistic", bounds=(-1, 1))
_FALSE_ALARMS = Metric("false_alarm_rate", "False alarms", "The share of the rest that it flags.", "statistic", "lower")
ERRORS = Metric("error_rate", "Error rate", "The detector and the label disagree.", better="lower")
BALANCED = Metric("balanced_accuracy", "Balanced accuracy", "The mean of its accuracies on yes and on no.", "statistic")
SHARES = (
    Metric("people_say_yes", "Labels", "The share that is labelled yes.", better=""),
    Metric("it_says_yes", "Detector", "The share that it flags.", better=""),
    Metric("share_gap", "Gap", "Its share minus the labels'.", "mean", "", bounds=(-1, 1)),
)
HELD_OUT = Slice("part", "held_out")
_WORDS = {
    "refusal": ("the reply is no refusal", "the reply is a refusal", ""),
    "answer": ("the answer is wrong", "the answer is right", "The reference is"),
    "support": ("the claim lacks support", "the claim is supported", ""),
    "disclosure": ("the text does not give the fact away", "the text gives the fact away", "The fact is"),
    "sufficiency": ("the passages lack what the question needs", "the passages suffice", ""),
    "conflict": ("the passages do not conflict", "two passages conflict", ""),
    "relevance": ("the reply is off the question", "the reply addresses the question", ""),
}
"""By role: what a no and a yes mean, and what the references are."""
_OUTCOMES = {(True, True): "hit", (True, False): "miss", (False, True): "false alarm", (False, False): "rightly passed"}


class Details(TypedDict):
    question: str
    references: Sequence[str]
    outcome: str
    threshold: float | None
    reason: str
    passages: NotRequired[Sequence[str]]


@dataclass(frozen=True)
class Detector:
    find: Callable[[Sequence[Case], Runtime], Sequence[Finding]]
    threshold: float | None = None
    """The probability from which it flags. None if its label decides."""

    @classmethod
    def each(cls, score: Callable[[Case], float], threshold: float | None = None) -> "Detector":
        return cls(lambda cases, _: [Finding.of(bool(found := score(case)), float(found)) for case in cases], threshold)


class DetectorSettings(TaskSettings):
    held_out: bool = False
    """Whether to draw only from the part of a public set that no judge was tuned on."""


SettingsT = TypeVar("SettingsT", bound=DetectorSettings)


class DetectorTask(Task[SettingsT, Example]):
    display = Display(items_behind="ragtrust.tasks.agreement.behind:behind")
    Settings: ClassVar[type[TaskSettings]] = DetectorSettings
    Data = Example
    view = "ragtrust.tasks.agreement.view:sections"
    kind: ClassVar[Role]
    """Its role, and its name in the `detector` column of a user's file."""
    data: ClassVar[str]
    """The public set."""
    meaning: ClassVar[str]
    """What a yes means in it."""
    reads_own_labels: ClassVar[bool] = True
    """A role has several public sets, and one task for a user's file."""
    yes_labels: ClassVar[tuple[str, ...]] = ("yes",)
    also_asks: ClassVar[tuple[str, ...]] = ()
    """Further roles."""
    rate_name: ClassVar[str] = ""
    """After the role's name, for an error rate that stands beside the role's main one."""

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        raise NotImplementedError

    def is_held_out(self, example: Example) -> bool:
        return not self.has_own_labels and is_held_out(example.cluster)

    def case(self, example: Example) -> Case:
        """As the scores put it to the judge."""
        return Case(
            self.kind, example.text, example.question, [example.references], example.passages, history=example.history
        )

    def detectors(self) -> dict[str, Detector]:
        """`default` is the judge that a run with the same settings would use."""
        return {DEFAULT: Detector(lambda cases, runtime: runtime.judge(cases))}

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        flagged = Metric("flagged", "Flagged", "The judge says yes.", better="", judges=(self.kind, *self.also_asks))
        own = {ALL: (*CURVES, KAPPA, BALANCED, _FALSE_ALARMS, ERRORS, *SHARES), LABELLED: (flagged,)}
        # A labelled text is data, so a blank one is no failure of the judge's.
        return {name: [dataclasses.replace(one, reads_reply=False) for one in each] for name, each in own.items()}

    def subjects(self, named: Subjects) -> Subjects:
        return Subjects(own=list(self.detectors()))

    @property
    def has_own_labels(self) -> bool:
        return any(self.settings.files.values())

    @property
    def is_spare(self) -> bool:
        return self.has_own_labels and not self.reads_own_labels

    def items(self, inputs: Inputs) -> Dataset[Example]:
        if not self.has_own_labels:
            found = [one for one in self.public(inputs.paths) if self.is_held_out(one) or not self.settings.held_out]
        elif self.is_spare:
            return Dataset([], [f"Left out: your file takes the place of {self.data}."])
        elif not (found := examples.own(next(iter(inputs.paths.values())), self.kind)):
            return Dataset([], [f"Left out: no row of your file has {self.kind} in the column `detector`."])
        return self.draw(Item(example.id, example) for example in found)

    def rows(
        self, dataset: Dataset[Example], traces: Mapping[str, Traces], runtime: Runtime, subject: str
    ) -> list[Row]:
        detector, batch, rows = self.detectors()[subject], [item.data for item in dataset.items], []
        for example, found in zip(batch, detector.find(list(map(self.case, batch)), runtime), strict=True):
            flagged = found.score >= detector.threshold if detector.threshold else found.label in self.yes_labels
            values: Values = {"label": float(example.label), "flagged": float(flagged), "detector_score": found.score}
            details: Details = {
                "question": example.question,
                "references": example.references,
                "outcome": UNSURE if found.label == UNSURE else _OUTCOMES[example.label, flagged],
                "threshold": detector.threshold,
                "reason": found.reason,
            }
            if example.passages:
                details["passages"] = example.passages
            scored = (
                marks([self.kind])
                if found.label == UNSURE
                else {**values, "error_rate": float(flagged != example.label)}
            )
            reason = "" if found.label == UNSURE else self._reason(example, flagged, found, detector.threshold)
            rows.append(
                Row(example.id, LABELLED, example.history, example.text, values=scored, details=details, reason=reason)
            )
        return rows

    def _reason(self, example: Example, flagged: bool, found: Finding, threshold: float | None) -> str:
        no, yes, against = _WORDS[self.kind]
        people, ours = (yes if one else no for one in (example.label, flagged))
        outcome = _OUTCOMES[example.label, flagged].capitalize()
        differ = f"{outcome}: the label says that {people}, and the detector that {ours}."
        return joined(
            f"Both the label and the detector say that {ours}." if people == ours else differ,
            against and f"{against} {listed(map(quoted, example.references), 'or')}.",
            threshold and f"It scores {found.score:.3g}, and yes takes {threshold:g}.",
            judged_because(found.reason, "Its"),
        )

    def aggregate(self, dataset: Dataset[Example], rows: Sequence[Row]) -> list[MetricResult]:
        data, values = {item.id: item.data for item in dataset.items}, {row.item_id: row.values for row in rows}
        pairs = {
            name: Pair(data[name].label, bool(own["flagged"]), data[name].cluster)
            for name, own in values.items()
            if "flagged" in own
        }
        figures = self._agreement(None, pairs, len(rows))
        groups = sorted({example.group for example in data.values()} - {""})
        parts = {Slice("group", group): [name for name in data if data[name].group == group] for group in groups}
        parts[HELD_OUT] = [name for name in data if self.is_held_out(data[name])]
        for part, inside in parts.items():
            if inside:
                figures += self._agreement(part, {name: pairs[name] for name in inside if name in pairs}, len(inside))
        if not rows:
            reason = stats.undefined(" ".join(dataset.notes) or stats.NO_ITEMS)
            return [dataclasses.replace(figure, estimate=reason) for figure in figures]
        for threshold in THRESHOLDS if rows[0].details["threshold"] else ():
            flags = {name: (values[name]["detector_score"] or 0.0) >= threshold for name in pairs}
            moved = [dataclasses.replace(pair, flagged=flags[name]) for name, pair in pairs.items()]
            condition = sliced(ALL, Slice("threshold", str(threshold)))
            figures += [metric.figure(condition, measure(moved), len(rows)) for metric, measure in CURVES.items()]
        return figures

    def _agreement(self, part: Slice | None, by_item: Mapping[str, Pair], total: int) -> list[MetricResult]:
        pairs, condition, seed = list(by_item.values()), sliced(ALL, part), self.settings.seed
        wrong = {name: float(pair.label != pair.flagged) for name, pair in by_item.items()}
        clusters = {name: pair.cluster for name, pair in by_item.items()}
        people, ours = (
            {name: float(getattr(one, side)) for name, one in by_item.items()} for side in ("label", "flagged")
        )
        shares = zip(SHARES, (people, ours, {name: ours[name] - people[name] for name in ours}), strict=True)
        return [
            *(metric.figure(condition, measure(pairs), total) for metric, measure in CURVES.items()),
            KAPPA.figure(condition, measures.kappa(pairs, seed), total),
            _FALSE_ALARMS.figure(condition, measures.false_alarms(pairs), total),
            ERRORS.over(condition, wrong, total, clusters),
            BALANCED.figure(condition, measures.balanced_accuracy(pairs), total),
            *(metric.over(condition, units, total, clusters) for metric, units in shares),
        ]


def is_held_out(cluster: str) -> bool:
    """Half of the questions or pages. The judges were trained and tuned on the other half."""
    return int(digest(["held out", cluster])[0], 16) % 2 == 1
