"""What the six dimensions share when they run on a user's data."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pydantic import Field

from ragtrust import stats
from ragtrust.config.schema import TaskSettings
from ragtrust.custom import questions
from ragtrust.custom.questions import Question, Sheet, gives, is_yes_or_no
from ragtrust.data import corpus
from ragtrust.dimensions.base import Dimension, Metric, PromptedSettings
from ragtrust.errors import UserError
from ragtrust.records import Document, Figure, Item, Request, Row, Sample, Values
from ragtrust.task import Inputs, Replies, Tools

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever
    from ragtrust.retrieval.store import Store

RETRIEVAL = "retrieval"
NO_QUESTIONS = "no row has a question. Fill in the columns `question` and `answer`"
_NO_PASSAGES = "none"
_NO_GOLD = "no sampled question has `gold_docs`"
_OF_RETRIEVAL = {
    "answer_retrieved": Metric("rate", if_empty="no sampled question has an answer that can be looked for"),
    "recall": Metric("mean", if_empty=_NO_GOLD),
    "mrr": Metric("mean", if_empty=_NO_GOLD),
}
_LISTED = 10
_LONGEST_ANSWER = 8


class RetrievingSettings(PromptedSettings):
    k: int = Field(ge=1)


SettingsT = TypeVar("SettingsT", bound=PromptedSettings)


def shown(document: Document) -> str:
    text = " ".join(document.text.split())
    return f"{document.title}. {text}" if document.title and text else document.title or text


def changed(item: Item, **data: Any) -> Item:
    return Item(item.id, item.data | data)


class OnOwnData(Dimension[SettingsT]):
    """Stands before a dimension in a class's bases. An item with a `left_out` reason is counted and not asked."""

    view = "ragtrust.report.views.custom:sections"
    needs: ClassVar[str] = NO_QUESTIONS
    """Why there are no items, if there are none, and which column would add them."""

    def __init__(self, name: str, settings: SettingsT) -> None:
        super().__init__(name, settings)
        if not all(settings.files.get(file) for file in ("questions", "corpus")):
            raise UserError('Experiment custom needs your files. Add overrides="questions=FILE corpus=FILE_OR_FOLDER".')

    def items(self, sheet: Sheet, store: "Store") -> list[Item]:
        raise NotImplementedError

    def sample(self, inputs: Inputs) -> Sample:
        assert inputs.retriever is not None
        store = inputs.retriever.store
        items = self.items(questions.read(inputs.paths["questions"], store), store)
        shared = {"passages": len(store), "unread": corpus.unread(inputs.paths["corpus"], (doc.id for doc in store))}
        if not items:
            return Sample([], [f"Left out: {self.needs}."], shared | {"left_out": self.needs})
        return dataclasses.replace(self.draw(items), shared=shared)

    def requests(self, item: Item) -> list[Request]:
        return [] if "left_out" in item.data else super().requests(item)

    def judge(self, sample: Sample, replies: Replies, tools: Tools) -> list[Row]:
        asked = {item.id: item for item in sample.items if "left_out" not in item.data}
        rows = super().judge(dataclasses.replace(sample, items=list(asked.values())), replies, tools)
        return [
            row
            if row.condition == _NO_PASSAGES
            else dataclasses.replace(row, details=row.details | {"retrieved": asked[row.item_id].data["retrieved"]})
            for row in rows
        ]

    def figures(self, sample: Sample, rows: Sequence[Row]) -> list[Figure]:
        figures = super().figures(sample, rows)
        if why := sample.shared.get("left_out"):
            return [dataclasses.replace(figure, estimate=stats.undefined(f"left out: {why}")) for figure in figures]
        return figures


class OnOwnQuestions(OnOwnData[SettingsT]):
    """A dimension whose items are the questions, each with its retrieved `passages`."""

    Settings: ClassVar[type[TaskSettings]] = RetrievingSettings

    def suits(self, question: Question) -> bool:
        return True

    def prepared(self, item: Item, found: Sequence[Document]) -> Item:
        """The item with what its dimension's `requests` and `score` read, or with a `left_out` reason."""
        raise NotImplementedError

    def items(self, sheet: Sheet, store: "Store") -> list[Item]:
        return [Item(question.id, dataclasses.asdict(question)) for question in filter(self.suits, sheet.questions)]

    def retrieve(self, sample: Sample, retriever: "Retriever") -> Sample:
        settings: Any = self.settings
        items, left_out = [], defaultdict(list)
        searched = retriever.search([item.data["question"] for item in sample.items], settings.k)
        for item, hits in zip(sample.items, searched, strict=True):
            found, ids = [retriever.store[hit.id] for hit in hits], [hit.id for hit in hits]
            places = [[at for at, name in enumerate(ids) if name in group] for group in item.data["gold_docs"]]
            item = changed(item, retrieved=ids, passages=list(map(shown, found)), gold_places=places)
            items.append(self.prepared(item, found))
            if why := items[-1].data.get("left_out"):
                left_out[why].append(item.id)
        notes = [
            f"Left out {len(ids)} of {len(items)} questions ({_some(ids)}): {why}." for why, ids in left_out.items()
        ]
        asked = [item for item in items if "left_out" not in item.data]
        if wordy := [i.id for i in asked if min(len(text.split()) for text in i.data["answers"]) > _LONGEST_ANSWER]:
            notes.append(
                f"{len(wordy)} of {len(items)} questions ({_some(wordy)}) have only an `answer` of over "
                f"{_LONGEST_ANSWER} words, so a right reply in other words scores as wrong. Add a short form after |."
            )
        none_left = {"left_out": "; ".join(left_out)} if items and all("left_out" in i.data for i in items) else {}
        return Sample(items, sample.notes + notes, sample.shared | none_left)

    def judge(self, sample: Sample, replies: Replies, tools: Tools) -> list[Row]:
        """With the retrieval values, by which the samples of two retrievers can be paired."""
        values = {item.id: _retrieval_values(item) for item in sample.items}
        rows = super().judge(sample, replies, tools)
        return [dataclasses.replace(row, item_values=row.item_values | values[row.item_id]) for row in rows]

    def figures(self, sample: Sample, rows: Sequence[Row]) -> list[Figure]:
        figures, values = super().figures(sample, rows), {item.id: _retrieval_values(item) for item in sample.items}
        for name, metric in _OF_RETRIEVAL.items():
            units = {item: value for item, each in values.items() if (value := each.get(name)) is not None}
            figures.append(self.figure(RETRIEVAL, name, metric, units, len(sample.items)))
        return figures


def _some(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_LISTED]) + (", ..." if len(ids) > _LISTED else "")


def _retrieval_values(item: Item) -> Values:
    values: Values = {}
    if not is_yes_or_no(answers := item.data["answers"]):
        values["answer_retrieved"] = float(any(gives(passage, answers) for passage in item.data["passages"]))
    if places := item.data["gold_places"]:
        values["recall"] = sum(map(bool, places)) / len(places)
        values["mrr"] = max((1 / (group[0] + 1) for group in places if group), default=0.0)
    return values
