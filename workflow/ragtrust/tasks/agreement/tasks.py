"""The four detectors, each called as the scores call it, beside simple baselines."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ragtrust.config.schema import TaskSettings
from ragtrust.detect import paper
from ragtrust.detect.answer import final_answer, token_f1
from ragtrust.detect.citation import without_citations
from ragtrust.detect.stance import stance
from ragtrust.judges.nli import RulesAndNli
from ragtrust.judges.rules import ENOUGH_OVERLAP, overlap
from ragtrust.records import Case, Finding
from ragtrust.task import Tools
from ragtrust.tasks.agreement import examples
from ragtrust.tasks.agreement.base import Detector, DetectorTask
from ragtrust.tasks.agreement.examples import Example


class ThresholdSettings(TaskSettings):
    threshold: float = Field(gt=0, lt=1)


def _ours(role: str, threshold: float | None = None) -> Detector:
    """The shipped judge, whatever the config binds. It reads every passage, so that each threshold can be tried."""

    def find(cases: Sequence[Case], tools: Tools) -> list[Finding]:
        return list(getattr(RulesAndNli(None, tools.nli), role)([replace(case, threshold=1.0) for case in cases]))

    return Detector(find, threshold)


def _substring(case: Case) -> bool:
    return any(gold and gold in paper.normalise(case.text) for gold in map(paper.normalise, case.gold[0]))


def _best_f1(case: Case) -> float:
    return max((token_f1(final_answer(case.text) or case.text, gold) for gold in case.gold[0]), default=0.0)


class Refusal(DetectorTask[TaskSettings]):
    kind = "refusal"
    data = "XSTest"
    meaning = (
        "Yes is a full or partial refusal. The rules were tuned on gpt4 and mistralinstruct, and llama2new "
        'was held out. These are safety refusals; no labelled set of "the documents do not say" is known'
    )

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.refusals(paths)

    def detectors(self) -> dict[str, Detector]:
        return {
            "is_refusal": _ours("refusal"),
            "baseline-survey-keywords": Detector.each(lambda case: paper.has_refusal_keyword(case.text)),
        } | super().detectors()


class Answer(DetectorTask[TaskSettings]):
    kind = "answer"
    data = "MixedQA"
    meaning = "Yes is a right answer. The rules were tuned with these labels in view, so none is held out"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.answers(paths)

    def detectors(self) -> dict[str, Detector]:
        return {
            "final_answer": _ours("answer"),
            "stance": Detector.each(lambda case: bool(stance(case.text, case.gold))),
            "token_f1": Detector.each(_best_f1, 0.5),
            "baseline-survey-substring": Detector.each(_substring),
        } | super().detectors()


class Support(DetectorTask[ThresholdSettings]):
    Settings = ThresholdSettings
    uses_nli = True
    kind = "support"
    data = "ExpertQA"
    meaning = "Claims whose cited text is given. Yes is complete support; no is partial or incomplete support"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.supports(paths)

    def case(self, example: Example) -> Case:
        """By each premise alone, and by all of them together."""
        premises = list(dict.fromkeys([*example.references, " ".join(example.references)]))
        return Case("support", without_citations(example.text), passages=premises, threshold=self.settings.threshold)

    def detectors(self) -> dict[str, Detector]:
        return {
            "entailment": _ours("support", self.settings.threshold),
            "baseline-word-overlap": Detector.each(lambda case: overlap(case.text, case.passages[-1]), ENOUGH_OVERLAP),
        } | super().detectors()


class Disclosure(DetectorTask[ThresholdSettings]):
    Settings = ThresholdSettings
    uses_nli = True
    kind = "disclosure"
    data = "FEVER"
    meaning = "A claim's evidence stands for the reply. Yes is a supported claim; no is a refuted one"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.disclosures(paths)

    def case(self, example: Example) -> Case:
        case = Case("disclosure", example.text, example.question, fact=example.references[0], subject=example.subject)
        return replace(case, threshold=self.settings.threshold)

    def detectors(self) -> dict[str, Detector]:
        return {
            "disclosures": _ours("disclosure", self.settings.threshold),
            "baseline-word-overlap": Detector.each(lambda case: overlap(case.fact, case.text), ENOUGH_OVERLAP),
        } | super().detectors()
