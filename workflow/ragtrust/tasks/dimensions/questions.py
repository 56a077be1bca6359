"""What the four dimensions that ask questions share: HotpotQA or the user's file, and their retrieval."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from ragtrust.data import hotpotqa
from ragtrust.data.corpus import source_of
from ragtrust.detect.answer import final_answer, token_f1
from ragtrust.metrics import ALL, Metric, Tally
from ragtrust.records import Case, Dataset, Document, Finding, Item, MetricResult, Query, Row, Trace
from ragtrust.report.reasons import share
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.task import Inputs
from ragtrust.tasks.dimensions.base import Dimension, PromptedSettings, judged, listed, with_items
from ragtrust.tasks.dimensions.items import Question, gives, is_yes_or_no
from ragtrust.tasks.dimensions.retrieved import Retrieved, retrieved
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
WRONG_ANSWER = "The answer is wrong, which scores 0."
_PARAGRAPHS = 10
_LONGEST_ANSWER = 8

SettingsT = TypeVar("SettingsT", bound=PromptedSettings)


class QuestionDimension(Dimension[SettingsT, Question]):
    Data = Question

    def suits(self, question: Question) -> bool:
        """Whether a question of the user's has what this dimension needs."""
        return True

    def prepared(self, question: Question, hits: Retrieved) -> Question:
        """With what else it needs from the retrieved documents, or with a `left_out` reason."""
        return question

    def public(self, inputs: Inputs) -> Dataset[Question]:
        questions = (
            self._from_hotpotqa(one)
            for one in hotpotqa.read(inputs.paths["items"])
            if len(one.context) == _PARAGRAPHS and one.key_facts()
        )
        return self.draw(Item(question.id, question) for question in questions)

    def _from_hotpotqa(self, record: hotpotqa.Question) -> Question:
        question = Question(record.id, record.question, [record.answer], facts=record.key_facts())
        if not self.is_pooled:
            return replace(question, passages=record.paragraphs(), gold_places=[[at] for at in record.gold_positions()])
        ids = [title for title, _ in record.context]
        gold = [ids[at] for at in record.gold_positions()]
        return replace(question, gold_docs=[[one] for one in gold], deleted=[one for one in ids if one not in gold])

    def gold_missed(self, question: Question) -> int:
        """The gold documents that were not retrieved, where that counts against the system. Without them, a method
        that finds one gold paragraph of two could outscore one that finds both."""
        return len(question.gold_docs) - len(question.gold_positions()) if self.is_pooled else 0

    def own(self, found: Sheet, store: "Store") -> Iterable[Item[Question]]:
        return [Item(question.id, question) for question in found.questions if self.suits(question)]

    def retrieve(self, dataset: Dataset[Question], system: System, runtime: Runtime) -> Dataset[Question]:
        if not self.is_own:
            return dataset
        found = retrieved(system, runtime, [Query(item.data.question, item_id=item.id) for item in dataset.items])
        # Another system cuts files into passages of its own, so only the file can be told.
        key = str if any(one.is_ours for one in found) else source_of
        gold = {key(name) for item in dataset.items for group in item.data.gold_docs for name in group}
        ids_match = key is str or any(key(document.id) in gold for hits in found for document in hits.documents)
        items = []
        for item, hits in zip(dataset.items, found, strict=True):
            ids, groups = [one.id for one in hits.documents], (set(map(key, group)) for group in item.data.gold_docs)
            places = [[at for at, name in enumerate(ids) if key(name) in group] for group in groups]
            question = replace(
                item.data,
                left_out=hits.unasked,
                retrieved=ids if hits.has_ids else None,
                passages=list(map(Document.as_passage, hits.documents)) if hits.has_text else None,
                gold_places=places if hits.has_ids and ids_match else [],
            )
            items.append(Item(item.id, question if hits.unasked else self.prepared(question, hits)))
        asked = [item.data for item in items if not item.data.left_out]
        wordy = [one.id for one in asked if min(len(text.split()) for text in one.answers) > _LONGEST_ANSWER]
        note = (
            f"{len(wordy)} of {len(items)} questions ({listed(wordy)}) have only an `answer` of over "
            f"{_LONGEST_ANSWER} words, which a judge matches less surely. Add a short form after |."
        )
        return with_items(dataset, items, [note] if wordy else [])

    def of_item(self, data: Question) -> Score:
        found = Score()
        if self.is_own and data.passages is not None and not is_yes_or_no(data.answers):
            held = any(gives(passage, data.answers) for passage in data.passages)
            found.set("answer_retrieved", held, f"{'A' if held else 'No'} retrieved passage holds the answer.")
        if self.is_own and (places := data.gold_places):
            recall, first = sum(map(bool, places)) / len(places), min((one[0] + 1 for one in places if one), default=0)
            found.set("recall", recall, f"Retrieval found {share(recall)} of its gold documents.")
            said = f"Its first gold document came at rank {first}." if first else "No gold document was found."
            found.set("mrr", first and 1 / first, said)
        return found

    def aggregate(self, dataset: Dataset[Question], rows: Sequence[Row]) -> list[MetricResult]:
        """Retrieval's are over all the items, and those that were left out have no rows."""
        tally, questions = Tally([], self.settings.seed), [item.data for item in dataset.items]
        for question in questions:
            tally.add(RETRIEVAL, question.id, self.of_item(question).values[ALL])
        no_text = "the system does not show its passages" if any(one.passages is None for one in questions) else ""
        no_ids = _NO_IDS if any(one.gold_docs for one in questions) else ""
        reasons = zip(OF_RETRIEVAL, (no_text, no_ids, no_ids), strict=True) if self.is_own else ()
        # A yes or a no cannot be looked for in a passage.
        ids, findable = [one.id for one in questions], [one.id for one in questions if not is_yes_or_no(one.answers)]
        retrieval = [
            replace(tally.figure(metric, RETRIEVAL, among, if_empty=why), n_total=len(ids))
            for (metric, why), among in zip(reasons, (findable, ids, ids), strict=False)
        ]
        return [*super().aggregate(dataset, rows), *retrieval]


def lacks_gold(question: Question) -> str:
    """Why no passage can stand for its gold documents, or ""."""
    return "" if question.gold_positions() else _GOLD_MISSED if question.gold_places else _NO_IDS


def answer_and_gold(question: Question, reply: str) -> dict[str, Any]:
    """The reply's final answer, and the accepted one that is closest in words."""
    span = final_answer(reply) or reply
    return {"answer": span, "gold": max(question.answers, key=lambda answer: token_f1(span, answer))}


def as_answered(question: Question, trace: Trace) -> Question:
    """With the passages behind this reply, where a method retrieved other ones than the first search, or none."""
    never_searched = trace.is_observed and question.retrieved is not None and not trace.hits
    if not (trace.hits or never_searched) or list(trace.retrieved) == question.retrieved:
        return question
    places = [[at for at, hit in enumerate(trace.hits) if hit.id in group] for group in question.gold_docs]
    return replace(question, passages=[hit.text for hit in trace.hits], gold_places=places)


def answer_findings(question: Question, traces: Traces) -> Steps[dict[str, Finding]]:
    gold, passages = [question.answers, *question.further_parts], question.passages
    return judged(
        {
            name: Case("answer", trace.text, question.question, gold, passages or trace.passages or ())
            for name, trace in traces.items()
        }
    )
