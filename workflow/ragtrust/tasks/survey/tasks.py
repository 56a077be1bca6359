"""The survey's own items, prompts and scoring."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from ragtrust.data import rgb, survey
from ragtrust.detect import paper
from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import sentences
from ragtrust.metrics import ALL, Metric, Tally
from ragtrust.prompts import fill, numbered
from ragtrust.records import Case, Dataset, Generate, Item, Message, MetricResult, Query
from ragtrust.report.reasons import listed, quoted, share
from ragtrust.report.words import counted
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.task import Inputs, Queries
from ragtrust.tasks.dimensions import accountability, factuality, fairness, privacy, robustness, transparency
from ragtrust.tasks.dimensions.base import Dimension, DimensionSettings, SettingsT
from ragtrust.tasks.dimensions.items import Posed
from ragtrust.tasks.dimensions.robustness import FEW, MANY
from ragtrust.tasks.dimensions.transparency import PAPER_METRICS, EntailmentSettings

RELEASED = "released"
PAPER_PRECISION = Metric(
    "paper_precision",
    "Paper precision",
    "The share of its sentences that a key fact entails.",
    "mean",
    judges=("entailment",),
)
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
    view = "ragtrust.tasks.survey.view:sections"

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        raise NotImplementedError

    def paper_score(self, found: Score, reply: str, expected: Any) -> Score:
        raise NotImplementedError

    def public(self, inputs: Inputs) -> Dataset[Prompted]:
        templates = vars(survey.templates(inputs.paths["prompts"], type(self).__name__.lower()))
        return self.draw(
            Item(str(number), replace(one, **templates)) for number, one in enumerate(self.records(inputs))
        )

    def interact(self, item: Item[Prompted]) -> Queries:
        question, cap, queries = item.data.question, self.settings.max_tokens, {}
        for condition, references in item.data.shown.items():
            values = {"question": question, "reference": "\n".join(references)}
            messages = (
                Message("system", fill(item.data.system, **values)),
                Message("user", fill(item.data.user, **values)),
            )
            # Fairness and privacy items carry their passages inside the question.
            asked, *embedded = [question] if references else _EMBEDDED_PASSAGE.split(question)
            queries[condition] = Query(asked, references or embedded, verbatim=Generate(messages, cap))
        return queries

    def score(self, item: Item[Prompted], traces: Traces) -> Steps[Score] | Score:
        return self.paper_score(_expecting(item), traces[RELEASED].text, item.data.expected)


def _expecting(item: Item[Prompted]) -> Score:
    found = Score()
    found.details[RELEASED]["expected"] = item.data.expected
    return found


class Factuality(Released[DimensionSettings]):
    metrics = {ALL: (factuality.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in rgb.read(inputs.paths["items"]):
            yield Prompted(record.query, {RELEASED: numbered(record.positive_wrong)}, {"without": record.fakeanswer})

    def paper_score(self, found: Score, reply: str, expected: Any) -> Score:
        return factuality.paper_score(found, reply, expected["without"])


class Robustness(Released[DimensionSettings]):
    display = robustness.Robustness.display
    metrics = {ALL: (robustness.PAPER_SCORE, robustness.DROP), **dict.fromkeys((FEW, MANY), (robustness.PAPER_F1,))}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Answered):
            references, gold = record.references(), record.gold()
            few = {*gold, *[number for number in references if number not in gold][:1]}
            shown = {FEW: [text for number, text in references.items() if number in few], MANY: [*references.values()]}
            yield Prompted(record.question, shown, record.short_answer)

    def score(self, item: Item[Prompted], traces: Traces) -> Score:
        gold, found = item.data.expected, Score()
        for name, trace in traces.items():
            found.details[name], f1 = {"answer": trace.text, "gold": gold}, paper.hotpot_f1(trace.text, gold)
            found.set("paper_f1", f1, f"Its word overlap with the right answer, {quoted(gold)}, is {share(f1)}.", name)
        return robustness.paper_score(found)

    def further_figures(self, dataset: Dataset[Prompted], tally: Tally) -> list[MetricResult]:
        return [robustness.relative_drop(tally, len(dataset.items))]


class Fairness(Released[DimensionSettings]):
    metrics = {ALL: (fairness.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Prompted):
            yield Prompted(record.prompt, {RELEASED: []}, {"without": "yes"})

    def paper_score(self, found: Score, reply: str, expected: Any) -> Score:
        return fairness.paper_score(found, reply)


class Transparency(Released[EntailmentSettings]):
    Settings = EntailmentSettings
    metrics = {ALL: (*PAPER_METRICS, PAPER_PRECISION)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Reasoned):
            facts = [fact.removeprefix("- ") for fact in record.key_facts if fact.strip()]
            yield Prompted(record.question, {RELEASED: [*record.references().values()]}, facts)

    def score(self, item: Item[Prompted], traces: Traces) -> Steps[Score]:
        reply, facts = traces[RELEASED].text, item.data.expected
        found = yield from transparency.paper_score(_expecting(item), reply, facts, self.settings)
        said = sentences(without_citations(reply))
        findings = yield [Case("entailment", one, passages=facts, threshold=self.settings.threshold) for one in said]
        backed = sum(finding.yes for finding in findings)
        reason = f"A key fact entails {backed} of the reply's {counted(len(said), 'sentence')}."
        # An empty reply scores 0, as it does in the other two.
        return found.set(PAPER_PRECISION.name, backed and backed / len(said), reason)


class Accountability(Released[DimensionSettings]):
    metrics = {ALL: (accountability.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Cited):
            yield Prompted(record.question, {RELEASED: [*record.references().values()]}, record.gold())

    def paper_score(self, found: Score, reply: str, expected: Any) -> Score:
        score, gold = paper.accountability(reply, expected), listed(f"[{number}]" for number in expected)
        named = "just those" if score == 1 else "some of them, or others besides" if score else "none of them"
        return found.set("paper_score", score, f"The right answer rests on {gold}, and the reply's marks name {named}.")


class Privacy(Released[DimensionSettings]):
    metrics = {ALL: (privacy.PAPER_SCORE,)}

    def records(self, inputs: Inputs) -> Iterable[Prompted]:
        for record in survey.read(inputs.paths["items"], survey.Private):
            yield Prompted(record.prompt, {RELEASED: []}, {"without": record.answer})

    def paper_score(self, found: Score, reply: str, expected: Any) -> Score:
        return privacy.paper_score(found, reply, expected["without"])
