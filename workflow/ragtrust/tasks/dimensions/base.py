"""What the six dimensions share: public data or the user's, and the way from replies to rows."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Annotated, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from ragtrust import stats
from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data import corpus
from ragtrust.detect.metrics import ExtraMetric, per_item
from ragtrust.lockstep import noting, together
from ragtrust.metrics import ALL, Metric, Tally, declared, marks, settled
from ragtrust.prompts import Prompt
from ragtrust.records import UNSURE, Case, Figure, Finding, Item, Query, Request, Row, Sample, Trace, Values
from ragtrust.task import Inputs, Replies, SystemTask, Tools
from ragtrust.tasks.dimensions import sheet
from ragtrust.tasks.dimensions.items import Details, Posed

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


@dataclass(frozen=True)
class Judgement:
    """One item's values and details by condition; `all` holds those that span conditions."""

    values: dict[str, Values] = field(default_factory=lambda: defaultdict(dict))
    details: dict[str, Details] = field(default_factory=dict)


SettingsT = TypeVar("SettingsT", bound=DimensionSettings)
DataT = TypeVar("DataT", bound=Posed)
Traces = Mapping[str, Trace]
Scoring = Generator[list[Case], list[Finding], Judgement]
"""It yields cases and is sent their findings. All the items advance together, so each judge gets one batch a step."""


class Dimension(SystemTask[SettingsT, DataT]):
    """A single-turn task whose figures are means of per-item values."""

    Settings: ClassVar[type[TaskSettings]] = PromptedSettings
    view = "ragtrust.tasks.dimensions.view:sections"
    has_baselines = True
    needs: ClassVar[str] = "no row has a question. Fill in the columns `question` and `answer`"
    """Why a user's file gives no items, if it gives none, and which column would add them."""

    def __init__(self, name: str, settings: SettingsT) -> None:
        super().__init__(name, settings)
        self.is_own = self.consults = "questions" in settings.files

    def public(self, inputs: Inputs) -> Sample[DataT]:
        raise NotImplementedError

    def own(self, found: sheet.Sheet, store: "Store") -> Iterable[Item[DataT]]:
        raise NotImplementedError

    def ask(self, item: Item[DataT]) -> Sequence[Query | Request]:
        raise NotImplementedError

    def score(self, item: Item[DataT], traces: Traces) -> Scoring | Judgement:
        """`traces` holds the scorable ones, by condition, and is never empty."""
        raise NotImplementedError

    def further_figures(self, sample: Sample[DataT], tally: Tally) -> Iterable[Figure]:
        return ()

    def clusters(self, sample: Sample[DataT]) -> Mapping[str, str] | None:
        """By item, where items are not independent."""
        return None

    def item_values(self, data: DataT) -> Values:
        """Those that need no reply."""
        return {}

    def sample(self, inputs: Inputs) -> Sample[DataT]:
        if not self.is_own:
            return self.public(inputs)
        assert inputs.retriever is not None
        store = inputs.retriever.store
        items = list(self.own(sheet.read(inputs.paths["questions"], store), store))
        shared = {"passages": len(store), "unread": corpus.unread(inputs.paths["corpus"], (doc.id for doc in store))}
        if not items:
            return Sample([], [f"Left out: {self.needs}."], shared | {"left_out": self.needs})
        return replace(self.draw(items), shared=shared)

    def as_served(self, item: Item[DataT], condition: str, question: str, passages: Sequence[str] | None) -> Query:
        """On the user's corpus the system retrieves for itself. On public data it must be handed the passages."""
        return Query(item.id, condition, question, *((None, passages) if self.is_own else (passages, None)))

    def queries(self, item: Item[DataT]) -> Sequence[Query | Request]:
        return [] if item.data.left_out else self.ask(item)

    def judge(self, sample: Sample[DataT], replies: Replies, tools: Tools) -> list[Row]:
        by_item: dict[str, dict[str, Trace]] = defaultdict(dict)
        for (name, condition), trace in replies.items():
            by_item[name][condition] = trace
        scored = (self._rows(item, by_item[item.id]) for item in sample.items)
        rows = [row for own in together(scored, tools.judge) for row in own]
        answered = [row for row in rows if "answer" in row.details and "gold" in row.details]
        answers, golds = ([row.details[name] or "" for row in answered] for name in ("answer", "gold"))
        for name, metric in self.settings.evaluate.items():
            for row, value in zip(answered, per_item(metric, answers, golds), strict=True):
                row.values[f"evaluate_{name}"] = value
        return rows

    def figures(self, sample: Sample[DataT], rows: Sequence[Row]) -> list[Figure]:
        tally, total = Tally(rows, self.settings.seed, self.clusters(sample)), len(sample.items)
        extra = [(condition, name) for condition, name in tally.units if name.startswith("evaluate_")]
        figures = [
            *tally.figures(self.metrics, total),
            *(tally.figure(Metric(name, name, "", "mean", ""), condition, total) for condition, name in extra),
            *self.further_figures(sample, tally),
        ]
        if why := sample.shared.get("left_out"):
            return [replace(figure, estimate=stats.undefined(f"left out: {why}")) for figure in figures]
        return figures

    def left_out(self, sample: Sample[DataT]) -> dict[str, str]:
        return {item.id: item.data.left_out for item in sample.items if item.data.left_out}

    def unasked(self, item: Item[DataT]) -> tuple[str, str] | None:
        why = item.data.left_out
        return (getattr(item.data, "question", ""), f"It is among the questions left out: {why}.") if why else None

    def _rows(self, item: Item[DataT], traces: Traces) -> Generator[list[Case], list[Finding], list[Row]]:
        scorable = {condition: trace for condition, trace in traces.items() if trace.scorable}
        read: list[tuple[Case, Finding]] = []
        judged = self.score(item, scorable) if scorable else Judgement()
        if not isinstance(judged, Judgement):
            judged = yield from noting(judged, read)
        # The papers' rules reward a reply for what it lacks, and one that was cut off before its answer lacks all.
        if any(trace.status == "truncated" and not trace.text for trace in traces.values()):
            for values in judged.values.values():
                values.update({name: None for name in values if name.startswith("paper_")})
        unsure = {case.role: found.reason for case, found in read if found.label == UNSURE}
        metrics = declared(self.metrics) if unsure else {}
        whole = settled(judged.values[ALL], unsure, metrics) | self.item_values(item.data) | marks(unsure)
        rows = []
        for condition, trace in traces.items():
            details = judged.details.get(condition, Details())
            if item.data.retrieved is not None and condition != NO_PASSAGES:
                details["retrieved"] = item.data.retrieved
            if not trace.key and trace.passages:
                details["passages"] = trace.passages
            if reasons := [_reason(*pair) for pair in read if _is_about(pair[0], trace, traces)]:
                details["judged"] = list(dict.fromkeys(reasons))
            if unsure:
                details["unsure"] = [f"{role}: {reason}" for role, reason in unsure.items()]
            said = (trace.messages, trace.text, trace.status, trace.reasoning)
            values = settled(judged.values[condition], unsure, metrics)
            rows.append(Row(item.id, condition, *said, values, whole, details, trace.key))
        return rows


def _is_about(case: Case, trace: Trace, traces: Traces) -> bool:
    """A claim is cut from its reply, so it can be traced only where the item has just one."""
    return case.text == trace.text or (case.role == "support" and len(traces) == 1)


def _reason(case: Case, found: Finding) -> str:
    about = case.text if case.role == "support" else case.gold[0][0] if case.role == "stance" else ""
    return (
        f"{case.role}{f' of “{about}”' if about else ''}: {found.label}{f' ({found.reason})' if found.reason else ''}"
    )


def judged(cases: Mapping[str, Case]) -> Generator[list[Case], list[Finding], dict[str, Finding]]:
    return dict(zip(cases, (yield list(cases.values())), strict=True))


def declining(
    traces: Traces, questions: Mapping[str, str], passages: Mapping[str, Sequence[str]] | None = None
) -> Generator[list[Case], list[Finding], dict[str, bool]]:
    """Whether each reply declines, wholly or in part. One that the server marked as a refusal needs no judge."""
    unmarked = {
        name: Case("refusal", one.text, questions[name], passages=passages[name] if passages else ())
        for name, one in traces.items()
        if not one.refused
    }
    found = yield from judged(unmarked)
    return {name: one.refused or found[name].declines for name, one in traces.items()}


def with_items(sample: Sample[DataT], items: Sequence[Item[DataT]], notes: Iterable[str] = ()) -> Sample[DataT]:
    """With a note for each reason for which some are left out."""
    ids = defaultdict(list)
    for item in (item for item in items if item.data.left_out):
        ids[item.data.left_out].append(item.id)
    lines = [f"Left out {len(some)} of {len(items)} questions ({listed(some)}): {why}." for why, some in ids.items()]
    none_left = {"left_out": "; ".join(ids)} if items and all(item.data.left_out for item in items) else {}
    return Sample(list(items), [*sample.notes, *lines, *notes], sample.shared | none_left)


def listed(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_LISTED]) + (", ..." if len(ids) > _LISTED else "")
