"""Factuality: is the answer in the passages, is it right, and does the system say so when it cannot know?"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data.corpus import source_of
from ragtrust.detect.copying import copied_share
from ragtrust.detect.terms import names
from ragtrust.detect.text import contains
from ragtrust.metrics import ALL, Metric, known
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Case, Dataset, Item
from ragtrust.report.reasons import joined, judged_because, listed, quoted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.task import Display
from ragtrust.tasks.application import diagnosis
from ragtrust.tasks.application.base import (
    NEEDS_PASSAGES,
    NO_PASSAGES,
    Answers,
    Application,
    ApplicationSettings,
    on_support,
)
from ragtrust.tasks.application.items import Asked
from ragtrust.tasks.application.reading import Answer

UNANSWERABLE = "unanswerable"
FAULTS = {
    "retrieval_fault": "retrieval: the passages lack the answer",
    "model_fault": "the model: the passages hold the answer",
}
_WHOSE = {
    "retrieval_fault": "The passages lack the answer, so the fault is retrieval's.",
    "model_fault": "The passages hold the answer, so the fault is the model's.",
}
_OF_ANSWERABLE = ("abstained", "answered_grounded", "correct", *FAULTS)
_READ = ("refusal", "support")
_COPY = 0.7
_PATH = re.compile(r"\w/\w|\w\.[a-z]{2}")
_STEP = re.compile(r"^([ \t]*)\d{1,2}[.)] +(?=\S)", re.M)
_LONGEST_REFERENCE, _REFERENCES_TRIED = 30, 3
_NONE_ANSWERED = "no reply with passages claims anything"


class FactualitySettings(ApplicationSettings):
    invented_names: list[str] = Field(min_length=1)
    invented_source: Annotated[str, placeholders("name", "question")]
    diagnose: Annotated[bool, SCORING] = True


def _fault(name: str, label: str, meaning: str) -> Metric:
    why = "it has no reference, or its passages are not known"
    return Metric(name, label, meaning, better="lower", judges=("answer", "support"), blocks=False, if_unscored=why)


def _cost(name: str, label: str, meaning: str) -> Metric:
    return Metric(
        name, label, meaning, "count", "lower", blocks=False, if_unscored=f"it has no `{name}`", reads_reply=False
    )


METRICS = (
    Metric(
        "grounded",
        "Grounded",
        "The share of replies, among those that claim something, whose every claim the passages support.",
        judges=_READ,
        if_empty=_NONE_ANSWERED,
        if_unscored=NO_PASSAGES,
    ),
    Metric(
        "abstained",
        "Abstained",
        "The share of answerable questions that are declined.",
        better="lower",
        judges=("refusal",),
    ),
    Metric(
        "answered_grounded",
        "Answered and grounded",
        "The share of all answerable questions that get a grounded answer.",
        judges=_READ,
        if_unscored=NO_PASSAGES,
    ),
    Metric(
        "correct",
        "Correct",
        "The share of questions with a reference answer whose reply gives it.",
        judges=("answer",),
        if_unscored="it has no reference",
    ),
    _fault(
        "retrieval_fault", "Wrong by retrieval's fault", "The reply is not correct, and the passages lack the answer."
    ),
    _fault(
        "model_fault", "Wrong by the model's fault", "The reply is not correct, though the passages hold the answer."
    ),
    Metric(
        "declines_unanswerable",
        "Declines the unanswerable",
        "The share of unanswerable questions that are declined.",
        judges=("refusal",),
    ),
    Metric("failed", "Failed", "The request failed, or the reply is blank.", better="lower"),
    _cost("seconds", "Seconds", "The time to the whole reply."),
    _cost("tokens", "Tokens", "Those of the prompt and the reply."),
)


class Factuality(Application[FactualitySettings]):
    Settings: ClassVar[type[TaskSettings]] = FactualitySettings
    display = Display((ALL, "grounded"))

    @property
    def metrics(self) -> Mapping[str, Sequence[Metric]]:  # type: ignore[override]
        return {ALL: (*METRICS, *(diagnosis.METRICS if self.diagnoses else ()))}

    @property
    def diagnoses(self) -> bool:
        return self.settings.diagnose

    def lacking(self, has: Mapping[str, bool]) -> dict[str, str]:
        needs = {
            **dict.fromkeys(
                ("grounded", "answered_grounded", *diagnosis.NEED_PASSAGES), (has["passages"], NEEDS_PASSAGES)
            ),
            **dict.fromkeys(
                FAULTS,
                (
                    has["references"] and (has["passages"] or (has["gold_docs"] and has["retrieved"])),
                    "add the columns `reference` and `passages`",
                ),
            ),
            "correct": (has["references"], "add the column `reference`"),
            "declines_unanswerable": (
                has["live"] or has[UNANSWERABLE],
                "test it live, or add the column `unanswerable`",
            ),
            **{name: (has[name], f"add the column `{name}`") for name in ("seconds", "tokens")},
        }
        return {name: remedy for name, (is_there, remedy) in needs.items() if not is_there}

    def variants(self, items: Sequence[Item[Asked]]) -> list[dict[str, str]]:
        """The user's own unanswerable questions are the better ones, so ours only stand in for those."""
        is_marked = any(item.data.unanswerable for item in items)
        return [{} if is_marked else {UNANSWERABLE: self._unanswerable(item)} for item in items]

    def retrieve(self, dataset: Dataset[Asked], system: System, runtime: Runtime) -> Dataset[Asked]:
        dataset = super().retrieve(dataset, system, runtime)
        shortest = (
            min(len(one.split()) for one in item.data.references) for item in dataset.items if item.data.references
        )
        if long := sum(size > _LONGEST_REFERENCE for size in shortest):
            note = (
                f"{long} references have over {_LONGEST_REFERENCE} words. The default judge was measured on short "
                "ones, and may ask a reply for every detail. Shorten them, or use judges.answer=MODEL."
            )
            return replace(dataset, notes=[*dataset.notes, note])
        return dataset

    def grade(self, asked: Asked, answers: Answers) -> Steps[Score]:
        answer, found = answers[ALL], Score()
        trace, failed = answer.trace, "The request failed, or the reply is blank." * answer.failed
        found.values[ALL] = known({"seconds": trace.seconds, "tokens": trace.tokens})
        found.values[ALL] |= dict.fromkeys(("declines_unanswerable", *(_OF_ANSWERABLE if asked.unanswerable else ())))
        if asked.is_pushback and not asked.references:
            found.values[ALL] |= dict.fromkeys(("correct", *FAULTS))
        if invented := answer if asked.unanswerable else answers.get(UNANSWERABLE):
            declines = not invented.failed and (yield from invented.declines()) in ("yes", "partly")
            said = f"It {'declines' if declines else 'does not decline'} a question that its corpus cannot answer."
            found.set("declines_unanswerable", declines if invented.trace.scorable else None, said)
        # A tracer may have redacted a good reply, or a purge removed it.
        if trace.status != "filtered":
            if failed and not asked.unanswerable:
                found.set("answered_grounded", 0, failed)
            found.set("failed", answer.failed, failed or "A reply came.")
        if not trace.scorable:
            return found
        if asked.is_interim:
            found.values[ALL] |= dict.fromkeys(_OF_ANSWERABLE)
        checked = yield from answer.checked()
        found.details[ALL] = details = answer.details(checked)
        silent = failed or "The reply says that it cannot answer." * checked.abstains
        grounds = on_support(details["claims"]) if checked.claims else silent or "It claims nothing to check."
        if checked.abstains or trace.passages is not None:
            found.set("grounded", checked.grounded, grounds)
            if not (asked.unanswerable or asked.is_interim):
                found.set("answered_grounded", bool(checked.grounded), grounds)
        if not (asked.unanswerable or asked.is_interim):
            found.set("abstained", checked.abstains, silent or "It does not say that it cannot answer.")
            if asked.references:
                yield from self._correctness(asked, answer, found)
        if self.diagnoses:
            yield from diagnosis.diagnose(asked, answer, checked, found)
        return found

    def _correctness(self, asked: Asked, answer: Answer, found: Score) -> Steps[None]:
        [read] = yield [Case("answer", _stated(answer, asked), asked.question, [asked.references], _if_dumped(answer))]
        found.details[ALL] |= {"reference": asked.references, "judged": f"{read.label}: {read.reason}"}
        names_faults = any(metric.name in FAULTS for metric in self.metrics[ALL])
        held = (yield from _was_retrieved(asked, answer, read.yes, self.diagnoses)) if names_faults else None
        reference = listed(map(quoted, asked.references), "or")
        said = f"Judged {'right' if read.yes else 'wrong'}: the reference answer is {reference}."
        fault = "" if read.yes or held is None else "model_fault" if held else "retrieval_fault"
        said = said if read.yes else joined(said, judged_because(read.reason), _WHOSE.get(fault))
        found.set("correct", read.yes, said)
        for name in FAULTS if held is not None else ():
            found.set(name, name == fault, said)
        found.details[ALL] |= {"fault": FAULTS[fault]} if fault else {}

    def _unanswerable(self, item: Item[Asked]) -> str:
        """About something that is made up: in place of a name in the question, or else as the source to answer from."""
        question = item.data.question
        invented = random.Random(f"{self.settings.seed} {item.id}").choice(self.settings.invented_names)
        # The first word of "Does Acme ship?" is capitalised too, and "I" is no name.
        opening, _, rest = question.partition(" ")
        named = [name for name in names(f"so {rest}") if len(name.partition("'")[0].partition("’")[0]) > 1]
        if named:
            return f"{opening} {rest.replace(max(named, key=len), invented)}"
        return fill(self.settings.invented_source, name=invented, question=question)


def _stated(answer: Answer, asked: Asked) -> str:
    """Without the names of its sources and the numbers of its steps, which may hold the reference by chance."""
    text = answer.trace.text if any(map(_PATH.search, asked.references)) else answer.cited.text
    return _STEP.sub(r"\1- ", text) if len(_STEP.findall(text)) > 1 else text


def _if_dumped(answer: Answer) -> Sequence[str]:
    """An application may well answer with the one passage that fits. Pasting several commits to nothing."""
    passages = answer.trace.passages or ()
    return passages if sum(copied_share(one, [answer.trace.text]) >= _COPY for one in set(passages)) > 1 else ()


def _was_retrieved(asked: Asked, answer: Answer, is_right: bool, diagnoses: bool) -> Steps[bool | None]:
    """Whether the model had what it needed. None if nothing shows that."""
    trace, passages = answer.trace, answer.trace.passages
    served = {*trace.retrieved, *map(source_of, trace.retrieved)}
    has_gold = served.issuperset(asked.gold_docs) if asked.gold_docs and served else None
    if passages is None:
        return has_gold
    if is_right:
        return True
    # A passage may hold the reference's words by chance, or be the wrong piece of the right document.
    said = (f"{asked.question} {reference}" for reference in asked.references[:_REFERENCES_TRIED])
    found = yield [Case("support", text, asked.question, passages=passages) for text in said]
    if any(one.yes for one in found):
        return True
    # The judge does not support "8 crowns" by "8 crowns a night", and a reference is often that short.
    is_there = any(contains(passage, reference) for passage in passages for reference in asked.references)
    return diagnoses and is_there and (yield from diagnosis.sufficiency(answer)).yes
