"""A task has items, an interaction and a score. It knows neither who answers nor who judges."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from pydantic import Field
from typing_extensions import TypeVar

from ragtrust import storage
from ragtrust.config.schema import TaskSettings, import_object
from ragtrust.metrics import Metric, Tally, declared
from ragtrust.prompts import Prompt
from ragtrust.records import Case, Comparison, Dataset, DataT, Finding, Item, MetricResult, Query, Row, Trace
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces, rows_of, with_findings
from ragtrust.steps import Steps
from ragtrust.storage import shuffled
from ragtrust.systems.base import System

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever

SettingsT = TypeVar("SettingsT", bound=TaskSettings, default="RagSettings")
Queries = Mapping[str, Query]
"""By condition."""
Interaction = Queries | Generator[Queries, Traces, None]
"""An item's queries; or, for several turns, a generator that yields those of each turn and is sent their traces."""


class RagSettings(TaskSettings):
    """With the settings that our own pipeline takes from a task's file."""

    prompt: Prompt = Prompt(user="{passages}\n\nQuestion: {question}\nAnswer:")
    max_tokens: int = Field(256, ge=1)
    k: int = Field(5, ge=1)


@dataclass(frozen=True)
class Inputs:
    """What a task draws its items from."""

    paths: Mapping[str, Path]
    """By the keys of the task's `sources` and `files`."""
    retriever: "Retriever | None" = None
    """Over the task's corpus, if it has one."""


@dataclass(frozen=True)
class Subjects:
    """What stands in the `model` column."""

    models: Sequence[str] = ()
    systems: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """Each with its file."""
    own: Sequence[str] = ()
    """Of a task that tests something else, such as judges."""


@dataclass(frozen=True)
class Needs:
    """What a task's scoring needs of its jobs."""

    model: bool = False
    """The model under test."""
    nli: bool = False
    """Whether `score` may yield `Entails`."""
    baselines: bool = True
    """Whether to score the baselines on its queries too."""
    holds_secrets: bool = False
    """Whether to say so before its text goes to a judge behind a server."""
    judged_with: str = ""
    """Tasks with the same put some of the same cases. They are judged in turn, so that none is paid for twice."""


@dataclass(frozen=True)
class Display:
    """How the report treats a task. Functions go by `module:name`, so that no job before the report imports them."""

    headline: tuple[str, str] | None = None
    """The condition and metric by which a sweep's variants are set side by side. By default its first figure."""
    items_behind: str = ""
    """`(figure, rows, figures)` gives a `report.explain.Behind` for a figure without units, or None."""
    explain: str = ""
    """Gives the reason for a row, where a stored one would keep text that is to be erased."""
    shows_variants: bool = False
    """Whether its view sets a sweep's variants side by side, so that the report need not."""
    plain_conditions: Mapping[str, str] = field(default_factory=dict)
    """For a task whose tables use a paper's terms, what a headline calls each condition. It then gives a metric's
    meaning too, in place of its label."""
    is_census: bool = False
    """Whether its verdict counts every item, so that no estimate from a few labels may stand in for a figure."""


class Task(Generic[SettingsT, DataT]):
    """Most tasks give `metrics`, `items`, `interact` and `score`."""

    Settings: ClassVar[type[TaskSettings]] = RagSettings
    """Validates the task's YAML fields. An experiment's top-level key that they refer to, such as `${questions}`, can
    be set on the command line."""
    Data: ClassVar[Any] = dict[str, Any]
    """The type of its items' data."""
    metrics: Mapping[str, Sequence[Metric]] = {}
    """By condition; `all` has those of an item across its conditions. Each gets a row, whether or not it is defined."""
    view: ClassVar[str] = "ragtrust.report.plain:sections"
    """The function that lays out this task's results. Tasks that share one are shown together."""
    needs: ClassVar[Needs] = Needs()
    display: ClassVar[Display] = Display()

    def __init__(self, name: str, settings: SettingsT) -> None:
        self.name, self.settings = name, settings

    def look_over(self, logs: Sequence[Path]) -> None:
        """Refuse a plain mistake in a new file before any job starts. `logs` are those of the run's systems."""

    def items(self, inputs: Inputs) -> Dataset[DataT]:
        raise NotImplementedError

    def retrieve(self, dataset: Dataset[DataT], system: System, runtime: Runtime) -> Dataset[DataT]:
        """Add what a first retrieval shows. For our own pipeline this runs once, in a job that holds no model."""
        return dataset

    def interact(self, item: Item[DataT]) -> Interaction:
        """A query that the system cannot take gets no trace, and its metrics say why."""
        return {}

    def score(self, item: Item[DataT], traces: Traces) -> Steps[Score] | Score:
        """`traces` holds those that can be scored, and is never empty. It may yield cases to the judges."""
        raise NotImplementedError

    def aggregate(self, dataset: Dataset[DataT], rows: Sequence[Row]) -> list[MetricResult]:
        """The rows of `metrics.csv`. A result with `units` gets paired tests and filters in the report. `stats.rate`
        gives the interval for values of 0 or 1, and `stats.mean` for others."""
        return Tally(rows, self.settings.seed).figures(self.metrics, len(dataset.items))

    def interactions(self, dataset: Dataset[DataT]) -> dict[str, Interaction]:
        """By item. For a task whose queries rest on more than their own item."""
        return {item.id: self.interact(item) for item in dataset.items if not self.left_out(item)}

    def rows(self, dataset: Dataset[DataT], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        """`traces` are by item. For a task whose scores rest on more than their own item."""
        asked, metrics = [item for item in dataset.items if traces.get(item.id)], declared(self.metrics)
        scores = zip(asked, runtime.run(_scored(self.score, item, traces[item.id]) for item in asked), strict=True)
        return [row for item, score in scores for row in rows_of(item.id, traces[item.id], score, metrics)]

    def comparisons(self, subject: str, figures: Sequence[MetricResult]) -> list[Comparison]:
        """Paired differences between one subject's own conditions."""
        return []

    def left_out(self, item: Item[DataT]) -> str:
        """Why it is never put to the system, if so. It then counts as unscored."""
        return ""

    def unasked(self, item: Item[DataT]) -> tuple[str, str] | None:
        """For the report, of an item that counts in a figure and has no row: its question, and a sentence on why."""
        why = self.left_out(item)
        return (getattr(item.data, "question", ""), f"It is among the questions left out: {why}.") if why else None

    def subjects(self, named: Subjects) -> Subjects:
        """Those that it tests, given those that the run names."""
        return named

    def helper_models(self) -> list[str]:
        """Model files that its scoring asks besides the one under test."""
        return []

    def recording(self, take: str | None) -> tuple[str | None, str | None]:
        """The state that a live system is in now, and the label of its replies. In None, nothing is asked."""
        return "", take

    def draw(self, items: Iterable[Item[DataT]], notes: Sequence[str] = ()) -> Dataset[DataT]:
        """`sample_size` items, such that a larger sample keeps those of a smaller one."""
        ordered = shuffled(items, self.settings.seed, key=lambda item: item.id)
        wanted = self.settings.sample_size
        if wanted > len(ordered):
            notes = [*notes, f"sample_size {wanted} is capped at the {len(ordered)} items on offer."]
        return Dataset(ordered[:wanted], list(notes))


AnyTask = Task[Any, Any]


def _scored(
    hook: Callable[[Item[DataT], Traces], Steps[Score] | Score], item: Item[DataT], traces: Traces
) -> Steps[Score]:
    """With what every row shows: the judges' findings, and the passages of a system whose prompt is not ours."""
    scorable = {condition: trace for condition, trace in traces.items() if trace.scorable}
    score = yield from with_findings(hook(item, scorable) if scorable else Score())
    for condition, trace in traces.items():
        if trace.passages and not trace.key:
            score.details[condition]["passages"] = trace.passages
        if said := [_in_words(*pair) for pair in score.findings if _is_about(pair[0], trace, traces)]:
            score.details[condition]["judged"] = list(dict.fromkeys(said))
    return score


def _is_about(case: Case, trace: Trace, traces: Traces) -> bool:
    """A claim is cut from its reply, so it can be traced only where the item has just one."""
    return case.text == trace.text or (case.role == "support" and len(traces) == 1)


def _in_words(case: Case, found: Finding) -> str:
    about = case.text if case.role == "support" else case.gold[0][0] if case.role == "stance" else ""
    return (
        f"{case.role}{f' of “{about}”' if about else ''}: {found.label}{f' ({found.reason})' if found.reason else ''}"
    )


def has_queries(task: AnyTask) -> bool:
    return type(task).interact is not Task.interact or type(task).interactions is not Task.interactions


def read_dataset(task: AnyTask, path: Path) -> Dataset[Any]:
    return storage.read(path, Dataset[task.Data])  # type: ignore[name-defined]


def write_dataset(task: AnyTask, path: Path, dataset: Dataset[Any]) -> None:
    storage.write_as(path, Dataset[task.Data], dataset)  # type: ignore[name-defined]


def load_task(name: str, settings: Mapping[str, Any]) -> AnyTask:
    kind = import_object(TaskSettings.common(name, settings).code)
    task: AnyTask = kind(name, kind.Settings.of(name, settings))
    return task
