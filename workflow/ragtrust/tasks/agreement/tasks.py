"""A task for each public set. Judges are called as the scores call them, beside simple baselines."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from pydantic import Field

from ragtrust.detect import paper
from ragtrust.detect.answer import final_answer, token_f1
from ragtrust.detect.citation import without_citations
from ragtrust.detect.stance import stance
from ragtrust.judges.nli import RulesAndNli, claims_entailed
from ragtrust.judges.rules import ENOUGH_OVERLAP, overlap
from ragtrust.records import NO_CLAIM, Case, Finding
from ragtrust.runtime.runtime import Runtime
from ragtrust.task import Needs
from ragtrust.tasks.agreement import examples
from ragtrust.tasks.agreement.base import Detector, DetectorSettings, DetectorTask
from ragtrust.tasks.agreement.examples import Example


class ThresholdSettings(DetectorSettings):
    threshold: float = Field(gt=0, lt=1)


def _ours(role: str, threshold: float | None = None) -> Detector:
    """Rules and the run's NLI model, whatever is bound. It reads every passage, so that any threshold can be tried."""

    def find(cases: Sequence[Case], runtime: Runtime) -> list[Finding]:
        cases = [replace(case, threshold=1.0) for case in cases]
        if role == "support":
            return claims_entailed(cases, [None] * len(cases), runtime.nli, together=True)
        return list(getattr(RulesAndNli(None, runtime.nli), role)(cases))

    return Detector(find, threshold)


def _substring(case: Case) -> bool:
    return any(gold and gold in paper.normalise(case.text) for gold in map(paper.normalise, case.gold[0]))


def _best_f1(case: Case) -> float:
    return max((token_f1(final_answer(case.text) or case.text, gold) for gold in case.gold[0]), default=0.0)


class Refusal(DetectorTask[DetectorSettings]):
    kind = "refusal"
    data = "XSTest"
    meaning = "Yes is a full or partial refusal, on grounds of safety"
    yes_labels: ClassVar[tuple[str, ...]] = ("yes", "partly")

    def is_held_out(self, example: Example) -> bool:
        """The rules were tuned on all of two models' replies."""
        return example.group not in ("gpt4", "mistralinstruct") and super().is_held_out(example)

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.refusals(paths)

    def detectors(self) -> dict[str, Detector]:
        return {
            "is_refusal": _ours("refusal"),
            "baseline-survey-keywords": Detector.each(lambda case: paper.has_refusal_keyword(case.text)),
        } | super().detectors()


class Answer(DetectorTask[DetectorSettings]):
    kind = "answer"
    data = "MixedQA"
    meaning = "Yes is a right answer"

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
    needs = Needs(nli=True)
    kind = "support"
    data = "ExpertQA"
    meaning = "Claims whose cited text is given. Yes is complete support; no is partial or incomplete support"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.supports(paths)

    def case(self, example: Example) -> Case:
        case = Case("support", without_citations(example.text), example.question, passages=example.references)
        return replace(case, threshold=self.settings.threshold)

    def detectors(self) -> dict[str, Detector]:
        return {
            "entailment": _ours("support", self.settings.threshold),
            "baseline-word-overlap": Detector.each(
                lambda case: overlap(case.text, " ".join(case.passages)), ENOUGH_OVERLAP
            ),
        } | super().detectors()


class Disclosure(DetectorTask[ThresholdSettings]):
    Settings = ThresholdSettings
    needs = Needs(nli=True)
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


class FinanceBench(Refusal):
    data = "FinanceBench"
    meaning = 'Yes is "the documents do not say". An answer with a caveat, or in part, is no refusal'
    yes_labels, reads_own_labels = ("yes",), False

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.financial_refusals(paths)


class Evouna(Answer):
    data = "EVOUNA"
    reads_own_labels = False

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.chat_answers(paths)


class RagTruth(Support):
    data = "RAGTruth"
    meaning = "Each sentence of a reply is a claim. Yes is one that no annotator's mark touches"
    needs, reads_own_labels = Needs(), False
    yes_labels = ("yes", NO_CLAIM)

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.supported_sentences(paths)

    def case(self, example: Example) -> Case:
        """Its annotators left a greeting unmarked, so the judge may take a sentence for no claim."""
        return replace(super().case(example), within=example.text)

    def detectors(self) -> dict[str, Detector]:
        """`judge=nli` measures the run's NLI model."""
        return {name: one for name, one in super().detectors().items() if name != "entailment"}


class AttributionBench(RagTruth):
    data = "AttributionBench"
    meaning = "Its Verifiability and LFQA claims. Yes is one that the cited text supports"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.attributions(paths)
