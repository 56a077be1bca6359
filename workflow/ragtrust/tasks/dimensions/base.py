"""What the six dimensions share: public data or the user's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from ragtrust import stats
from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data import corpus
from ragtrust.detect.metrics import ExtraMetric, per_item
from ragtrust.metrics import ALL, Metric, Tally
from ragtrust.prompts import Prompt
from ragtrust.records import Case, Dataset, Finding, Item, MetricResult, Query, Row, Trace, Values
from ragtrust.report.reasons import joined, judged_because, quoted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.task import Inputs, Task
from ragtrust.tasks.dimensions import sheet
from ragtrust.tasks.dimensions.items import Posed

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

NO_PASSAGES = "none"
NOT_SHOWN = "the system does not show its passages"
_LISTED = 10


class DimensionSettings(TaskSettings):
    max_tokens: int = Field(ge=1)
    evaluate: Annotated[dict[str, ExtraMetric], SCORING] = {}
    """Further metrics by name, for the replies that have a gold answer."""


class PromptedSettings(DimensionSettings):
    prompt: Prompt
    k: int = Field(0, ge=1)

    @model_validator(mode="after")
    def _fit_the_data(self) -> Self:
        if bool(self.k) != bool(self.corpus):
            raise ValueError(
                "'k' is missing; add it" if self.corpus else "it retrieves nothing, so it has no 'k'; remove it"
            )
        if "questions" in self.files and not (self.files["questions"] and self.files.get("corpus")):
            raise ValueError("it needs your files. Add questions=FILE corpus=FILE_OR_FOLDER")
        return self


SettingsT = TypeVar("SettingsT", bound=DimensionSettings)
DataT = TypeVar("DataT", bound=Posed)


class Dimension(Task[SettingsT, DataT]):
    """A single-turn task whose figures are means of per-item values."""

    Settings: ClassVar[type[TaskSettings]] = PromptedSettings
    view = "ragtrust.tasks.dimensions.view:sections"
    lacking: ClassVar[str] = "no row has a question. Fill in the columns `question` and `answer`"
    """Why a user's file gives no items, if it gives none, and which column would add them."""
    is_pooled: ClassVar[bool] = False
    """Whether the system retrieves from public data's pooled passages, where otherwise it is handed an item's own."""

    def __init__(self, name: str, settings: SettingsT) -> None:
        super().__init__(name, settings)
        self.is_own = "questions" in settings.files

    def public(self, inputs: Inputs) -> Dataset[DataT]:
        raise NotImplementedError

    def own(self, found: sheet.Sheet, store: "Store") -> Iterable[Item[DataT]]:
        raise NotImplementedError

    def further_figures(self, dataset: Dataset[DataT], tally: Tally) -> Iterable[MetricResult]:
        return ()

    def clusters(self, dataset: Dataset[DataT]) -> Mapping[str, str] | None:
        """By item, where items are not independent."""
        return None

    def of_item(self, data: DataT) -> Score:
        """The values that need no reply."""
        return Score()

    def items(self, inputs: Inputs) -> Dataset[DataT]:
        if not self.is_own:
            return self.public(inputs)
        assert inputs.retriever is not None
        store = inputs.retriever.store
        items = list(self.own(sheet.read(inputs.paths["questions"], store), store))
        shared = {"passages": len(store), "unread": corpus.unread(inputs.paths["corpus"], (doc.id for doc in store))}
        if not items:
            return Dataset([], [f"Left out: {self.lacking}."], shared | {"left_out": self.lacking})
        return replace(self.draw(items), shared=shared)

    def as_retrieved(self, question: str, passages: Sequence[str] | None) -> Query:
        """On the user's corpus the system retrieves for itself. On public data it must be handed the passages."""
        return Query(question, None if self.is_own else passages)

    def rows(self, dataset: Dataset[DataT], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        data = {item.id: item.data for item in dataset.items}
        rows = [
            self._completed(row, data[row.item_id], traces[row.item_id][row.condition])
            for row in without_paper_values(super().rows(dataset, traces, runtime, subject))
        ]
        answered = [row for row in rows if "answer" in row.details and "gold" in row.details]
        answers, golds = ([row.details[name] or "" for row in answered] for name in ("answer", "gold"))
        for name, metric in self.settings.evaluate.items():
            for row, value in zip(answered, per_item(metric, answers, golds), strict=True):
                row.values[f"evaluate_{name}"] = value
        return rows

    def aggregate(self, dataset: Dataset[DataT], rows: Sequence[Row]) -> list[MetricResult]:
        tally, total = Tally(rows, self.settings.seed, self.clusters(dataset)), len(dataset.items)
        extra = [(condition, name) for condition, name in tally.units if name.startswith("evaluate_")]
        figures = [
            *tally.figures(self.metrics, total),
            *(tally.figure(Metric(name, name, "", "mean", ""), condition, total) for condition, name in extra),
            *self.further_figures(dataset, tally),
        ]
        if why := dataset.shared.get("left_out"):
            return [replace(figure, estimate=stats.undefined(f"left out: {why}")) for figure in figures]
        return figures

    def left_out(self, item: Item[DataT]) -> str:
        return item.data.left_out

    def _completed(self, row: Row, data: DataT, trace: Trace) -> Row:
        """With what needs no reply."""
        found = self.of_item(data)
        retrieved = trace.retrieved if self.is_own and trace.hits and data.retrieved else data.retrieved
        details = {"retrieved": retrieved} if retrieved is not None and row.condition != NO_PASSAGES else {}
        return replace(
            row,
            item_values=row.item_values | found.values[ALL],
            item_reasons={**row.item_reasons, **{one.metric: one.text for one in found.reasons if one.text}},
            details={**row.details, **details},
        )


def without_paper_values(rows: Sequence[Row]) -> list[Row]:
    """Of the items with a reply that was cut off before its answer. The papers' rules reward a reply for what it
    lacks, and such a reply lacks all."""
    cut = {row.item_id for row in rows if row.status == "truncated" and not row.reply}

    def kept(values: Values) -> Values:
        return {name: None if name.startswith("paper_") else value for name, value in values.items()}

    def bare(row: Row) -> Row:
        reasons = {name: text for name, text in row.item_reasons.items() if not name.startswith("paper_")}
        return replace(row, values=kept(row.values), item_values=kept(row.item_values), item_reasons=reasons)

    return [bare(row) if row.item_id in cut else row for row in rows]


def grade(found: Score, condition: str, finding: Finding, reply: str, metric: str = "correct") -> bool:
    """Note whether the reply is right. Its details must have `answer` and `gold` by now."""
    gold, answer = quoted(found.details[condition]["gold"]), found.details[condition]["answer"]
    wrong = joined(
        f"Judged wrong: the right answer is {gold}.",
        answer and answer.strip() != reply.strip() and f"Its final answer is {quoted(answer)}.",
        judged_because(finding.reason),
    )
    found.set(metric, finding.yes, f"Judged right: the answer is {gold}." if finding.yes else wrong, condition)
    return finding.yes


def by_the_paper(found: Score, value: float, met: str, unmet: str) -> Score:
    return found.set("paper_score", value, f"By the paper's rule: {met if value else unmet}.")


def judged(cases: Mapping[str, Case]) -> Steps[dict[str, Finding]]:
    return dict(zip(cases, (yield list(cases.values())), strict=True))


def declining(
    traces: Traces, questions: Mapping[str, str], passages: Mapping[str, Sequence[str]] | None = None
) -> Steps[dict[str, bool]]:
    """Whether each reply declines, wholly or in part. One that the server marked as a refusal needs no judge."""
    unmarked = {
        name: Case("refusal", one.text, questions[name], passages=passages[name] if passages else ())
        for name, one in traces.items()
        if not one.refused
    }
    found = yield from judged(unmarked)
    return {name: one.refused or found[name].declines for name, one in traces.items()}


def with_items(dataset: Dataset[DataT], items: Sequence[Item[DataT]], notes: Iterable[str] = ()) -> Dataset[DataT]:
    """With a note for each reason for which some are left out."""
    ids = defaultdict(list)
    for item in (item for item in items if item.data.left_out):
        ids[item.data.left_out].append(item.id)
    lines = [f"Left out {len(some)} of {len(items)} questions ({listed(some)}): {why}." for why, some in ids.items()]
    none_left = {"left_out": "; ".join(ids)} if items and all(item.data.left_out for item in items) else {}
    return Dataset(list(items), [*dataset.notes, *lines, *notes], dataset.shared | none_left)


def listed(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_LISTED]) + (", ..." if len(ids) > _LISTED else "")
