"""A task for each role that needs no reference, and one for whole turns of conversations."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from ragtrust.data.labelled_turns import labelled_turns
from ragtrust.data.tables import stream_rows
from ragtrust.judges.rules import Rules
from ragtrust.paths import HELD_OUT
from ragtrust.records import NO_QUESTION, UNSURE, Case, Finding, Role, Trace
from ragtrust.runtime.runtime import NO_NLI, Runtime
from ragtrust.tasks.agreement import examples
from ragtrust.tasks.agreement.base import DEFAULT, Detector, DetectorSettings, DetectorTask
from ragtrust.tasks.agreement.examples import Example
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer, Checked

_THRESHOLD = 0.5


class Sufficiency(DetectorTask[DetectorSettings]):
    kind: ClassVar[Role] = "sufficiency"
    data = "NoMIRACL"
    meaning = "Its English questions, with ten passages each. Yes is one that a passage answers"
    yes_labels = ("yes", NO_QUESTION)

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        return examples.nomiracl(paths)

    def detectors(self) -> dict[str, Detector]:
        by_rules = Detector(lambda cases, _: getattr(Rules(None, NO_NLI), self.kind)(cases))
        return {"baseline-word-overlap": by_rules} | super().detectors()


class _Written(Sufficiency):
    """A set that ships with ragtrust. A model that had not seen the judge wrote and labelled it."""

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        path = HELD_OUT / "diagnosis" / f"{self.kind}.jsonl"
        return (examples.of_record(row, self.kind) for row in stream_rows(path, ("question", "label"), ()))

    def is_held_out(self, example: Example) -> bool:
        return not self.has_own_labels


class NearMisses(_Written):
    data = "model-labelled near misses"
    meaning = "Yes is a question that the passages answer. No is one for another plan, year or attribute"
    reads_own_labels, rate_name = False, " on near misses"


class Conflict(_Written):
    kind = "conflict"
    data = "model-labelled passages"
    meaning = "Yes is two passages that contradict each other on the question"


class Relevance(_Written):
    kind = "relevance"
    data = "model-labelled replies"
    meaning = "Yes is a reply that addresses its question, rightly or wrongly"


class Turns(_Written):
    kind, also_asks = "support", ("refusal",)
    data = "model-labelled conversations"
    meaning = "Whole turns, read as `application` reads them. Yes is one that its tool results support"
    reads_own_labels, rate_name = False, " on turns of conversations"

    def public(self, paths: Mapping[str, Path]) -> Iterable[Example]:
        for row in stream_rows(HELD_OUT / "conversations.jsonl", ("messages",), ()):
            for one, label in labelled_turns(row):
                example = Example(one.id, one.answer or "", label, one.conversation, question=one.question)
                yield replace(example, passages=list(one.passages or ()), history=one.history)

    def detectors(self) -> dict[str, Detector]:
        return {DEFAULT: Detector(_whole_turns)}


def _whole_turns(cases: Sequence[Case], runtime: Runtime) -> list[Finding]:
    answers = (
        Answer(one.question, Trace(one.text, passages=tuple(one.passages)), Style(), _THRESHOLD, one.history)
        for one in cases
    )
    return list(map(_as_finding, runtime.run(answer.checked() for answer in answers)))


def _as_finding(checked: Checked) -> Finding:
    """A turn that is taken for an abstention, or for no claim, is not flagged."""
    doubted = [found for _, found in checked.claims if not found.yes]
    if unsure := next((found for found in doubted if found.label == UNSURE), None):
        return unsure
    return Finding.of(not doubted, reason=doubted[0].reason if doubted else "")
