"""Putting a task's interactions to a system, through the runtime."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.errors import UserError
from ragtrust.records import Dataset, Generate, Query, Reply, Trace
from ragtrust.runtime.influence import explained
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.searcher import Rankings, Searcher
from ragtrust.scoring import Traces, has_steps
from ragtrust.stages.layout import JOURNAL
from ragtrust.steps import Steps, gather
from ragtrust.systems.base import BlackBox, System
from ragtrust.systems.method import Method, Plain, Reader
from ragtrust.task import AnyTask, Interaction


@dataclass(frozen=True)
class Answered:
    """A line of a `generate` or `ask` job's output."""

    run: str
    item_id: str
    condition: str
    place: int
    """Among its item's queries."""
    trace: Trace


@dataclass
class Session:
    """One system on one task."""

    system: System
    runtime: Runtime
    run: str = ""
    has_share: Callable[[str], bool] = lambda _: True
    """Whether a question, or an item of several turns, is this shard's."""
    explains: bool = False
    answered: list[Answered] = field(default_factory=list)
    refused: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    """By reason: the conditions that the system could not be given."""

    def interact(self, task: AnyTask, dataset: Dataset[Any]) -> Steps[None]:
        yield from gather(self._interact(*pair) for pair in task.interactions(dataset).items())

    def _interact(self, item_id: str, interaction: Interaction) -> Steps[None]:
        places: dict[str, int] = {}
        if not isinstance(interaction, Generator):
            yield from self._turn(item_id, interaction, places, self.has_share)
        elif self.has_share(item_id):
            traces: Any = None
            with suppress(StopIteration):
                while True:
                    traces = yield from self._turn(item_id, interaction.send(traces), places, lambda _: True)

    def _turn(self, item_id: str, queries: Any, places: dict[str, int], is_own: Callable[[str], bool]) -> Steps[Traces]:
        if not (isinstance(queries, Mapping) and all(isinstance(one, Query) for one in queries.values())):
            raise UserError('A task\'s `interact` must give a Query for each condition, as in {"plain": Query(text)}.')
        asked = {}
        for condition, query in queries.items():
            if condition in places:
                raise UserError(f"A task puts two queries under '{condition}'. Give each turn a condition of its own.")
            places[condition] = len(places)
            if why := self.system.cannot(query := replace(query, item_id=item_id)):
                self.refused[why][condition] = None
            elif is_own(query.question):
                asked[condition] = self._answer(query)
        traces = dict(zip(asked, (yield from gather(asked.values())), strict=True))
        self.answered += [
            Answered(self.run, item_id, name, places[name], one if has_steps(one) else replace(one, steps=()))
            for name, one in traces.items()
        ]
        return traces

    def _answer(self, query: Query) -> Steps[Trace]:
        if self.explains and isinstance(self.system, Method) and not query.verbatim:
            return explained(self.runtime, self.system, query)
        return self.runtime.answer(self.system, query)


def by_item(answered: Sequence[Answered]) -> dict[str, dict[str, Trace]]:
    traces = defaultdict[str, dict[str, Trace]](dict)
    for one in sorted(answered, key=lambda one: one.place):
        traces[one.item_id][one.condition] = one.trace
    return dict(traces)


def answered(task: AnyTask, dataset: Dataset[Any], system: System, runtime: Runtime) -> dict[str, dict[str, Trace]]:
    session = Session(system, runtime)
    runtime.run([session.interact(task, dataset)])
    return by_item(session.answered)


def with_black_box(
    task: AnyTask, dataset: Dataset[Any], system: BlackBox, runtime: Runtime, take: str | None = None
) -> tuple[Dataset[Any], list[Answered]]:
    """The dataset then holds what the system retrieved, and what it could not be asked."""
    system.enter(*task.recording(take))
    dataset, session = task.retrieve(dataset, system, runtime), Session(system, runtime, task.name)
    runtime.run([session.interact(task, dataset)])
    refused = session.refused.items()
    unasked = {condition: f"not measurable: {why}" for why, conditions in refused for condition in conditions}
    notes = [f"Not asked, since {why}: {', '.join(conditions)}." for why, conditions in refused]
    return replace(dataset, notes=[*dataset.notes, *notes], unasked=unasked), session.answered


def plain(task: AnyTask) -> Plain:
    return Plain(None, Reader.of(task.settings), JOURNAL)


def searcher_for(task: AnyTask, index: Path | None, rankings: Path | None = None) -> Searcher:
    """`rankings` is a `retrieve` job's output."""
    known = storage.read(rankings, Rankings) if rankings else None
    return Searcher(index, getattr(task.settings, "k", 0), getattr(task.settings, "reserve", 0), known)


def first_calls(task: AnyTask, dataset: Dataset[Any], searcher: Searcher) -> list[Generate]:
    """Plain RAG's calls in the first turn. No model is asked."""
    calls: list[Generate] = []

    def note(asked: Sequence[Generate]) -> list[Reply]:
        calls.extend(asked)
        return [Reply("")] * len(asked)

    def first_turns() -> Iterator[Query]:
        for one in task.interactions(dataset).values():
            queries = next(one, {}) if isinstance(one, Generator) else one
            yield from queries.values() if isinstance(queries, Mapping) else ()

    runtime, system = Runtime(note, searcher=searcher), plain(task)
    runtime.run(runtime.answer(system, query) for query in first_turns())
    return calls
