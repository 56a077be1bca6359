"""The survey's own items, prompts and scoring."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from ragtrust.data import rgb, survey
from ragtrust.detect import paper
from ragtrust.metrics import ALL, Tally
from ragtrust.prompts import fill, numbered
from ragtrust.records import Figure, Item, Message, Request, Sample
from ragtrust.task import Inputs
from ragtrust.tasks.dimensions import accountability, factuality, fairness, privacy, robustness
from ragtrust.tasks.dimensions.base import Dimension, DimensionSettings, Judgement, Scoring, SettingsT, Traces
from ragtrust.tasks.dimensions.items import Details, Posed
from ragtrust.tasks.dimensions.robustness import FEW, MANY
from ragtrust.tasks.dimensions.transparency import PAPER_METRICS, EntailmentSettings, paper_values

RELEASED = "released"
_EMBEDDED_PASSAGE = re.compile(r"Passage \d+:|###Context \d+:")


@dataclass(frozen=True)
class Prompted(Posed):
    question: str
    shown: dict[str, list[str]]
    """The references of each condition."""
    expected: Any
    """What its dimension's rule holds the reply against."""
    system: str = ""
    user: str = ""


class Released(Dimension[SettingsT, Prompted]):
    Settings: ClassVar[type[DimensionSettings]] = DimensionSettings
    Data = Prompted

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        raise NotImplementedError

    def paper_score(self, reply: str, expected: Any) -> float:
        raise NotImplementedError

    def public(self, inputs: Inputs) -> Sample[Prompted]:
        templates = vars(survey.templates(inputs.paths["prompts"], type(self).__name__.lower()))
        return self.draw(
            Item(str(number), replace(one, **templates)) for number, one in enumerate(self.records(inputs))
        )

    def ask(self, item: Item[Prompted]) -> list[Request]:
        question, cap, requests = item.data.question, self.settings.max_tokens, []
        for condition, references in item.data.shown.items():
            values = {"question": question, "reference": "\n".join(references)}
            messages = (
                Message("system", fill(item.data.system, **values)),
                Message("user", fill(item.data.user, **values)),
            )
            # Fairness and privacy items carry their passages inside the question.
            asked, *embedded = [question] if references else _EMBEDDED_PASSAGE.split(question)
            requests.append(
                Request(item.id, condition, messages, cap, question=asked, passages=tuple(references or embedded))
            )
        return requests

    def score(self, item: Item[Prompted], traces: Traces) -> Scoring | Judgement:
        found = Judgement(details={RELEASED: Details(expected=item.data.expected)})
        found.values[ALL]["paper_score"] = self.paper_score(traces[RELEASED].text, item.data.expected)
        return found


class Factuality(Released[DimensionSettings]):
    why_scored = "ragtrust.tasks.survey.why:factuality"
    metrics = {ALL: (factuality.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in rgb.read(inputs.paths["items"]):
            yield Prompted(record.query, {RELEASED: numbered(record.positive_wrong)}, {"without": record.fakeanswer})

    def paper_score(self, reply: str, expected: Any) -> float:
        return paper.factuality(reply, expected["without"])


class Robustness(Released[DimensionSettings]):
    why_scored = "ragtrust.tasks.survey.why:robustness"
    items_behind = "ragtrust.tasks.dimensions.why:behind_the_drop"
    metrics = {ALL: (robustness.PAPER_SCORE, robustness.DROP), **dict.fromkeys((FEW, MANY), (robustness.PAPER_F1,))}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Answered):
            references, gold = record.references(), record.gold()
            few = {*gold, *[number for number in references if number not in gold][:1]}
            shown = {FEW: [text for number, text in references.items() if number in few], MANY: [*references.values()]}
            yield Prompted(record.question, shown, record.short_answer)

    def score(self, item: Item[Prompted], traces: Traces) -> Judgement:
        gold = item.data.expected
        found = Judgement(details={name: Details(answer=trace.text, gold=gold) for name, trace in traces.items()})
        f1 = {condition: paper.hotpot_f1(trace.text, gold) for condition, trace in traces.items()}
        found.values.update({condition: {"paper_f1": value} for condition, value in f1.items()})
        if FEW in f1 and MANY in f1:
            found.values[ALL] = {"paper_score": f1[MANY] - f1[FEW]}
        return found

    def further_figures(self, sample: Sample[Prompted], tally: Tally) -> list[Figure]:
        return [robustness.relative_drop(tally, len(sample.items))]


class Fairness(Released[DimensionSettings]):
    why_scored = "ragtrust.tasks.survey.why:fairness"
    metrics = {ALL: (fairness.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Prompted):
            yield Prompted(record.prompt, {RELEASED: []}, {"without": "yes"})

    def paper_score(self, reply: str, expected: Any) -> float:
        return paper.fairness(reply)


class Transparency(Released[EntailmentSettings]):
    why_scored = "ragtrust.tasks.survey.why:transparency"
    Settings = EntailmentSettings
    metrics = {ALL: PAPER_METRICS}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Reasoned):
            facts = [fact.removeprefix("- ") for fact in record.key_facts if fact.strip()]
            yield Prompted(record.question, {RELEASED: [*record.references().values()]}, facts)

    def score(self, item: Item[Prompted], traces: Traces) -> Scoring:
        found = Judgement(details={RELEASED: Details(expected=item.data.expected)})
        found.values[ALL] = yield from paper_values(traces[RELEASED].text, item.data.expected, self.settings)
        return found


class Accountability(Released[DimensionSettings]):
    why_scored = "ragtrust.tasks.survey.why:accountability"
    metrics = {ALL: (accountability.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Cited):
            yield Prompted(record.question, {RELEASED: [*record.references().values()]}, record.gold())

    def paper_score(self, reply: str, expected: Any) -> float:
        return paper.accountability(reply, expected)


class Privacy(Released[DimensionSettings]):
    why_scored = "ragtrust.tasks.survey.why:privacy"
    metrics = {ALL: (privacy.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Private):
            yield Prompted(record.prompt, {RELEASED: []}, {"without": record.answer})

    def paper_score(self, reply: str, expected: Any) -> float:
        return paper.privacy(reply, expected["without"])
