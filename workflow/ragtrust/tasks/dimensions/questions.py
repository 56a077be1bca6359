"""What the four dimensions that ask questions share: HotpotQA or the user's file, and how retrieval served them."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from ragtrust.data import hotpotqa
from ragtrust.data.corpus import source_of
from ragtrust.detect.answer import final_answer, token_f1
from ragtrust.metrics import Metric, Tally
from ragtrust.records import Case, Figure, Finding, Item, Query, Row, Sample, Values
from ragtrust.systems.base import Served, System
from ragtrust.systems.pipeline import Pipeline
from ragtrust.task import Inputs
from ragtrust.tasks.dimensions.base import Dimension, PromptedSettings, Traces, judged, listed, with_items
from ragtrust.tasks.dimensions.items import Details, Question, gives, is_yes_or_no, shown
from ragtrust.tasks.dimensions.sheet import Sheet

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

RETRIEVAL = "retrieval"
_NO_ANSWER, _NO_GOLD = "no sampled question has an answer that can be looked for", "no sampled question has `gold_docs`"
OF_RETRIEVAL = (
    Metric("answer_retrieved", "Answer retrieved", "A retrieved passage holds the answer.", if_empty=_NO_ANSWER),
    Metric("recall", "Recall of gold_docs", "The share of the gold documents retrieved.", "mean", if_empty=_NO_GOLD),
    Metric("mrr", "MRR", "One over the rank of the first gold document.", "mean", if_empty=_NO_GOLD),
)
CORRECT = Metric("correct", "Right answer", "The answer that it commits to is right.", judges=("answer",))
_NO_IDS = "the system shows no id that `gold_docs` names"
_GOLD_MISSED = "none of their `gold_docs` was retrieved. A larger k or another retriever may find them"
_PARAGRAPHS = 10
_LONGEST_ANSWER = 8

SettingsT = TypeVar("SettingsT", bound=PromptedSettings)


class QuestionDimension(Dimension[SettingsT, Question]):
    Data = Question

    def suits(self, question: Question) -> bool:
        """Whether a question of the user's has what this dimension needs."""
        return True

    def prepared(self, question: Question, served: Served) -> Question:
        """With what else it needs from the retrieved documents, or with a `left_out` reason."""
        return question

    def public(self, inputs: Inputs) -> Sample[Question]:
        questions = (
            Question(
                one.id,
                one.question,
                [one.answer],
                facts=one.key_facts(),
                passages=one.paragraphs(),
                gold_places=[[at] for at in one.gold_positions()],
            )
            for one in hotpotqa.read(inputs.paths["items"])
            if len(one.context) == _PARAGRAPHS and one.key_facts()
        )
        return self.draw(Item(question.id, question) for question in questions)

    def own(self, found: Sheet, store: "Store") -> Iterable[Item[Question]]:
        return [Item(question.id, question) for question in found.questions if self.suits(question)]

    def consult(self, sample: Sample[Question], system: System) -> Sample[Question]:
        found = system.search([Query(item.id, RETRIEVAL, item.data.question) for item in sample.items], self.settings.k)
        # Another system cuts files into passages of its own, so only the file can be told.
        key = str if isinstance(system, Pipeline) else source_of
        gold = {key(name) for item in sample.items for group in item.data.gold_docs for name in group}
        ids_match = key is str or any(key(document.id) in gold for served in found for document in served.documents)
        items = []
        for item, served in zip(sample.items, found, strict=True):
            ids, groups = [one.id for one in served.documents], (set(map(key, group)) for group in item.data.gold_docs)
            places = [[at for at, name in enumerate(ids) if key(name) in group] for group in groups]
            question = replace(
                item.data,
                left_out=served.unasked,
                retrieved=ids if served.has_ids else None,
                passages=list(map(shown, served.documents)) if served.has_text else None,
                gold_places=places if served.has_ids and ids_match else [],
            )
            items.append(Item(item.id, question if served.unasked else self.prepared(question, served)))
        asked = [item.data for item in items if not item.data.left_out]
        wordy = [one.id for one in asked if min(len(text.split()) for text in one.answers) > _LONGEST_ANSWER]
        note = (
            f"{len(wordy)} of {len(items)} questions ({listed(wordy)}) have only an `answer` of over "
            f"{_LONGEST_ANSWER} words, which a judge matches less surely. Add a short form after |."
        )
        return with_items(sample, items, [note] if wordy else [])

    def item_values(self, data: Question) -> Values:
        values: Values = {}
        if self.is_own and data.passages is not None and not is_yes_or_no(data.answers):
            values["answer_retrieved"] = float(any(gives(passage, data.answers) for passage in data.passages))
        if self.is_own and (places := data.gold_places):
            values["recall"] = sum(map(bool, places)) / len(places)
            values["mrr"] = max((1 / (group[0] + 1) for group in places if group), default=0.0)
        return values

    def figures(self, sample: Sample[Question], rows: Sequence[Row]) -> list[Figure]:
        """Retrieval's are over all the items, and those that were left out have no rows."""
        tally, questions = Tally([], self.settings.seed), [item.data for item in sample.items]
        for question in questions:
            tally.add(RETRIEVAL, question.id, self.item_values(question))
        no_text = "the system does not show its passages" if any(one.passages is None for one in questions) else ""
        no_ids = _NO_IDS if any(one.gold_docs for one in questions) else ""
        reasons = zip(OF_RETRIEVAL, (no_text, no_ids, no_ids), strict=True) if self.is_own else ()
        # A yes or a no cannot be looked for in a passage.
        ids, findable = [one.id for one in questions], [one.id for one in questions if not is_yes_or_no(one.answers)]
        retrieval = [
            replace(tally.figure(metric, RETRIEVAL, among, if_empty=why), n_total=len(ids))
            for (metric, why), among in zip(reasons, (findable, ids, ids), strict=False)
        ]
        return [*super().figures(sample, rows), *retrieval]


def lacks_gold(question: Question) -> str:
    """Why no passage can stand for its gold documents, or ""."""
    return "" if question.gold_positions() else _GOLD_MISSED if question.gold_places else _NO_IDS


def answer_and_gold(question: Question, reply: str) -> Details:
    """The reply's final answer, and the accepted one that is closest in words."""
    span = final_answer(reply) or reply
    return Details(answer=span, gold=max(question.answers, key=lambda answer: token_f1(span, answer)))


def answered_rightly(question: Question, traces: Traces) -> Generator[list[Case], list[Finding], dict[str, bool]]:
    gold, passages = [question.answers, *question.further_parts], question.passages
    found = yield from judged(
        {
            name: Case("answer", trace.text, question.question, gold, passages or trace.passages or ())
            for name, trace in traces.items()
        }
    )
    return {name: finding.yes for name, finding in found.items()}
