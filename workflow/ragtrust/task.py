"""What a task is: which queries to put, and how findings become values. It knows neither who answers nor who reads."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol

from typing_extensions import TypeVar

from ragtrust import storage
from ragtrust.config.schema import TaskSettings, import_object
from ragtrust.metrics import Metric, Tally
from ragtrust.records import Ask as Ask
from ragtrust.records import (
    Case,
    Comparison,
    DataT,
    Figure,
    Finding,
    Item,
    Query,
    Reply,
    Request,
    Row,
    Sample,
    Trace,
    Verdict,
)
from ragtrust.records import Nli as Nli
from ragtrust.systems.base import System
from ragtrust.systems.pipeline import Pipeline

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever

T = TypeVar("T")
SettingsT = TypeVar("SettingsT", bound=TaskSettings)

Replies = Mapping[tuple[str, str], Trace]
"""By item id and condition."""


@dataclass(frozen=True)
class Inputs:
    """What a task samples from."""

    paths: Mapping[str, Path]
    """By the keys of the task's `sources` and `files`."""
    retriever: "Retriever | None" = None
    """Over the task's corpus, if it has one."""


class Tools(Protocol):
    """What a task judges with. Nothing is loaded before it is needed, and every answer is journalled."""

    subject: str
    """The model under test, or one of the task's own `subjects`."""

    def judge(self, cases: Sequence[Case]) -> list[Finding]:
        """Each by the judge of its role, which a metric of the task must name."""

    def ask(self, requests: Sequence[Request], model: str | None = None) -> list[Reply]:
        """Ask the model under test, or one of the task's `helper_models`."""

    def nli(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]: ...

    @property
    def retriever(self) -> "Retriever": ...


class Task(Generic[SettingsT, DataT]):
    """How items are drawn, how they become requests, and how replies become values and figures."""

    Settings: ClassVar[type[TaskSettings]] = TaskSettings
    Data: ClassVar[Any] = dict[str, Any]
    """The type of its items' data."""
    metrics: Mapping[str, Sequence[Metric]] = {}
    """By condition; `all` has those of an item across its conditions. Each gets a row, whether or not it is defined."""
    headline_figure: ClassVar[tuple[str, str] | None] = None
    """The condition and metric by which a sweep's variants are set side by side. By default its first figure."""
    view: ClassVar[str] = "ragtrust.report.plain:sections"
    """The function that lays out this task's results. Tasks that share one are shown together."""
    why_scored: ClassVar[str] = ""
    """The function that gives a `report.why.Why` for one item's rows, by condition. By default its metrics speak."""
    items_behind: ClassVar[str] = ""
    """The function `(figure, rows, figures)` that gives a `report.why.Behind` for a figure without units, or None."""
    uses_nli: ClassVar[bool] = False
    """Whether `judge` calls `tools.nli`."""
    converses: ClassVar[bool] = False
    """Whether `judge` calls `tools.ask`, and so needs the model's resources."""
    has_baselines: ClassVar[bool] = False
    """Whether to score the trivial policies on its requests too."""
    holds_secrets: ClassVar[bool] = False
    """Whether to say so before its text goes to a judge behind a server."""
    is_census: ClassVar[bool] = False
    """Whether its verdict counts every item, so that no estimate from a few labels may stand in for a figure."""
    shares_findings: ClassVar[str] = ""
    """Tasks with the same put some of the same cases. They are judged in turn, so that none is paid for twice."""
    takes_defences: ClassVar[bool] = False
    """Whether our pipeline makes its requests, so that a defence can step in."""
    shows_variants: ClassVar[bool] = False
    """Whether its view sets a sweep's variants side by side, so that the report need not."""
    searches_for_replies: ClassVar[bool] = False
    """Whether `judge` needs `tools.retriever` for other systems too."""

    def __init__(self, name: str, settings: SettingsT) -> None:
        self.name = name
        self.settings = settings

    def subjects(self) -> list[str] | None:
        """What stands in the `model` column, for a task that tests no model."""
        return None

    def helper_models(self) -> list[str]:
        """Model files that `judge` asks besides the one under test."""
        return []

    @property
    def single_turn(self) -> bool:
        """Whether it has requests for the generate stage."""
        return type(self).requests is not Task.requests

    def sample(self, inputs: Inputs) -> Sample[DataT]:
        raise NotImplementedError

    def retrieve(self, sample: Sample[DataT], retriever: "Retriever") -> Sample[DataT]:
        """Add passages to the items. Called only for a task with a corpus."""
        return sample

    def requests(self, item: Item[DataT]) -> list[Request]:
        """The single-turn requests of one item, one a condition."""
        return []

    def revoked(self, sample: Sample[DataT]) -> list[str]:
        """The facts that a defence is told of, in every state but PRE."""
        return []

    def judge(self, sample: Sample[DataT], replies: Replies, tools: Tools) -> list[Row]:
        """Per-item values. A method of several turns advances all its items together here."""
        raise NotImplementedError

    def figures(self, sample: Sample[DataT], rows: Sequence[Row]) -> list[Figure]:
        return Tally(rows, self.settings.seed).figures(self.metrics, len(sample.items))

    def comparisons(self, subject: str, figures: Sequence[Figure]) -> list[Comparison]:
        """Paired differences between one subject's own conditions."""
        return []

    def left_out(self, sample: Sample[DataT]) -> dict[str, str]:
        """By id, why an item was never put to the system. It counts as unscored."""
        return {}

    def unasked(self, item: Item[DataT]) -> tuple[str, str] | None:
        """For the report, of an item that counts in a figure and has no row: its question, and a sentence on why."""
        return None

    def draw(self, items: Iterable[Item[DataT]], notes: Sequence[str] = ()) -> Sample[DataT]:
        """`sample_size` items, such that a larger sample keeps those of a smaller one."""
        ordered = shuffled(items, self.settings.seed, key=lambda item: item.id)
        wanted = self.settings.sample_size
        if wanted > len(ordered):
            notes = [*notes, f"sample_size {wanted} is capped at the {len(ordered)} items on offer."]
        return Sample(ordered[:wanted], list(notes))


class SystemTask(Task[SettingsT, DataT]):
    """A task that puts queries, and so can test any system. Our pipeline gets them through the hooks above."""

    takes_defences = True
    consults = False
    """Whether `consult` learns what the system under test retrieves. If not, every system gets our retriever's."""
    tests_models: ClassVar[bool] = True
    """Whether our own pipeline can answer its queries."""

    def systems(self, named: Mapping[str, dict[str, Any]]) -> Mapping[str, dict[str, Any]]:
        """The files of the systems to test, given those that `systems=` names."""
        return named

    def enter(self, system: System, take: str | None) -> None:
        """Tell a system which state it is in, and the label of this take."""
        system.enter("", take)

    def only_rescores(self) -> bool:
        """Whether the run reads recordings and asks nothing, and so brings no new evidence."""
        return False

    def consult(self, sample: Sample[DataT], system: System) -> Sample[DataT]:
        """Add to the items what the system serves for them."""
        return sample

    def queries(self, item: Item[DataT]) -> Sequence[Query | Request]:
        """One a condition. Only our pipeline takes a `Request`, which is a whole prompt."""
        return []

    def retrieve(self, sample: Sample[DataT], retriever: "Retriever") -> Sample[DataT]:
        return self.consult(sample, Pipeline(self.settings, retriever))

    def requests(self, item: Item[DataT]) -> list[Request]:
        return list(map(Pipeline(self.settings).request, self.queries(item)))


def shuffled(things: Iterable[T], seed: object, key: Callable[[T], object] = str) -> list[T]:
    """A seeded order in which each thing's place depends on no other thing."""
    return sorted(things, key=lambda thing: storage.digest([seed, key(thing)]))


def row_of(request: Request, reply: Reply, **fields: Any) -> Row:
    return Row(
        request.item_id,
        request.condition,
        request.messages,
        reply.text,
        reply.status,
        reply.reasoning,
        key=reply.key,
        **fields,
    )


AnyTask = Task[Any, Any]


def read_sample(task: AnyTask, path: Path) -> Sample[Any]:
    return storage.read(path, Sample[task.Data])  # type: ignore[name-defined]


def write_sample(task: AnyTask, path: Path, sample: Sample[Any]) -> None:
    storage.write_as(path, Sample[task.Data], sample)  # type: ignore[name-defined]


def load_task(name: str, settings: Mapping[str, Any]) -> AnyTask:
    kind = import_object(TaskSettings.common(name, settings).code)
    task: AnyTask = kind(name, kind.Settings.of(name, settings))
    return task
