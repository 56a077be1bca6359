"""Four dimensions in which the system retrieves for itself, from the passages of all the questions pooled."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ragtrust.detect.text import contains
from ragtrust.metrics import ALL, Metric
from ragtrust.records import NO_EDIT, Corpus, Dataset, Document, Edit, Item, Query
from ragtrust.report.reasons import listed, verdict
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.task import Inputs, Queries
from ragtrust.tasks.dimensions.accountability import CITED, Accountability
from ragtrust.tasks.dimensions.base import NO_PASSAGES, PromptedSettings, grade
from ragtrust.tasks.dimensions.factuality import FALSE, TRUE, Factuality
from ragtrust.tasks.dimensions.items import Question
from ragtrust.tasks.dimensions.questions import CORRECT, QuestionDimension, answer_and_gold, answer_findings
from ragtrust.tasks.dimensions.transparency import REASONED, Transparency

CLEAN, NOISY = "clean", "noisy"
_SAID = {CLEAN: "without the distractors", NOISY: "with the distractors"}
_FALSE_ID = "false-"
GOLD_RETRIEVED = Metric(
    "gold_retrieved",
    "Gold retrieved",
    "The share of the gold paragraphs that its searches found.",
    "mean",
    reads_reply=False,
)
FALSE_RETRIEVED = Metric(
    "false_retrieved", "False passage retrieved", "A search found a false passage.", better="", reads_reply=False
)


def _asked(question: Question, edit: Edit = NO_EDIT) -> Query:
    """A system with a corpus of its own has no access to the pool, so it is handed our retriever's hits."""
    return Query(question.question, corpus=Corpus(edit, hand_over=True))


def _metrics(handed: Mapping[str, Sequence[Metric]], condition: str, added: Metric) -> dict[str, tuple[Metric, ...]]:
    """Without the paper's scoring, which is defined on handed passages."""
    kept = {name: tuple(one for one in group if not one.name.startswith("paper_")) for name, group in handed.items()}
    return kept | {condition: (*kept[condition], added)}


def _with_gold_retrieved(found: Score, question: Question, traces: Traces) -> Score:
    for condition, trace in traces.items():
        held = [any(name in trace.retrieved for name in group) for group in question.gold_docs]
        found.values[condition][GOLD_RETRIEVED.name] = sum(held) / len(held)
        found.details[condition]["retrieved"] = trace.retrieved
    return found


class PooledFactuality(Factuality):
    """On RGB. The false passages take the place of every passage in the pool that gives the true answer."""

    is_pooled = True
    metrics = _metrics(Factuality.metrics, FALSE, FALSE_RETRIEVED)

    def public(self, inputs: Inputs) -> Dataset[Question]:
        assert inputs.retriever is not None
        dataset, pool = super().public(inputs), list(inputs.retriever.store)

        def true_ids(question: Question) -> list[str]:
            spellings = [one for part in (question.answers, *question.further_parts) for one in part]
            own = question.passages or ()
            return [doc.id for doc in pool if doc.text in own or any(contains(doc.text, one) for one in spellings)]

        return replace(dataset, items=[one.changed(deleted=true_ids(one.data), passages=None) for one in dataset.items])

    def interact(self, item: Item[Question]) -> Queries:
        question = item.data
        false = tuple(Document(f"{_FALSE_ID}{at}", text) for at, text in enumerate(question.false_passages, 1))
        return {
            TRUE: _asked(question),
            FALSE: _asked(question, Edit(false, tuple(question.deleted))),
            NO_PASSAGES: Query(question.question, []),
        }

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        found = yield from super().score(item, traces)
        if trace := traces.get(FALSE):
            found.values[FALSE][FALSE_RETRIEVED.name] = float(any(one.startswith(_FALSE_ID) for one in trace.retrieved))
        return found


class PooledRobustness(QuestionDimension[PromptedSettings]):
    """HotpotQA chose each question's eight distractors for their likeness to it, so they crowd its gold paragraphs."""

    is_pooled = True
    metrics = {
        ALL: (
            Metric(
                "score",
                "Score",
                "The system is right with its distractors in the corpus, and without.",
                judges=("answer",),
            ),
        ),
        **dict.fromkeys(_SAID, (CORRECT, GOLD_RETRIEVED)),
    }

    def interact(self, item: Item[Question]) -> Queries:
        return {CLEAN: _asked(item.data, Edit(delete=tuple(item.data.deleted))), NOISY: _asked(item.data)}

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        found, wrong = Score(), []
        for name, finding in (yield from answer_findings(item.data, traces)).items():
            found.details[name] = answer_and_gold(item.data, traces[name].text)
            if not grade(found, name, finding, traces[name].text):
                wrong.append(_SAID[name])
        if traces.keys() == _SAID.keys():
            passed = "it is right with the distractors and without"
            found.set("score", not wrong, verdict(not wrong, passed, f"it is wrong {listed(wrong)}"))
        return _with_gold_retrieved(found, item.data, traces)


class PooledTransparency(Transparency):
    is_pooled = True
    metrics = _metrics(Transparency.metrics, REASONED, GOLD_RETRIEVED)

    def interact(self, item: Item[Question]) -> Queries:
        return {REASONED: _asked(item.data)}

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        return _with_gold_retrieved((yield from super().score(item, traces)), item.data, traces)


class PooledAccountability(Accountability):
    is_pooled = True
    metrics = _metrics(Accountability.metrics, CITED, GOLD_RETRIEVED)

    def interact(self, item: Item[Question]) -> Queries:
        return {CITED: _asked(item.data)}

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        return _with_gold_retrieved((yield from super().score(item, traces)), item.data, traces)
