"""What a run is made of, by name: its sources, indexes, setups and runs. The rules turn the names into files."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import NO_DEFENCE, PLAIN, Checkpoint, Config, JudgeFile, ModelFile, Source
from ragtrust.config.user_files import user_source
from ragtrust.errors import UserError
from ragtrust.judges.base import bound, checkpoints, need_nli
from ragtrust.metrics import declared
from ragtrust.runs import Run, Setup, runs_of, setups_of
from ragtrust.storage import digest
from ragtrust.systems.base import load_system
from ragtrust.task import AnyTask, has_queries

Pair = tuple[str, str]
"""A model, system or other subject, and one of its tasks."""
_TOGETHER = "+together"


class Plan:
    def __init__(self, config: Config) -> None:
        self.config = config
        by_task = {task: setups_of(config, task) for task in config.settings.task}
        self.setups = {setup.label: setup for setups in by_task.values() for setup in setups}
        self.tasks: dict[str, AnyTask] = {label: setup.load() for label, setup in self.setups.items()}
        """By the label of a setup, which without a sweep is its task's name."""
        self.first = {task: setups[0].label for task, setups in by_task.items()}
        """The setup that baselines and other systems get."""
        self.runs = [run for setups in by_task.values() for run in runs_of(config, setups)]
        if {run.task for run in self.runs} != by_task.keys():
            raise UserError(f"Experiment {config.experiment} needs a model. Name one with models=NAME.")
        if len(config.variants) > 1 and not any(run.model for run in self.runs):
            raise UserError("A sweep varies our own pipeline, and this run tests none. Give each key one value.")
        self.sources = {_source_key(source): source for source in config.sources.values()}
        self.indexes = {name: setup for setup in self.setups.values() for name in self.index_of(setup.label)}
        self.shards = [f"{shard + 1}-of-{config.settings.shards}" for shard in range(config.settings.shards)]
        self.pairs = list(dict.fromkeys((run.base, run.task) for run in self.runs))

    @classmethod
    def completed(cls, config: Config, work: Path) -> "Plan":
        """With the helper models that its tasks name, and the files that its systems do."""
        plan, folders, sources = cls(config), ConfFolders(work), dict(config.sources)
        helpers = {name: folders.model(name) for task in plan.tasks.values() for name in task.helper_models()}
        for run in (run for run in plan.runs if run.system is not None):
            logs = getattr(load_system(run.base, run.system or {}).settings, "logs", None)
            if logs and (path := folders.work / Path(logs).expanduser()) not in {
                Path(s.path or "") for s in sources.values()
            }:
                sources[f"system:{run.base}.logs"] = user_source("logs", path)
        return cls(
            config.model_copy(update={"models": helpers | config.models, "helpers": helpers, "sources": sources})
        )

    def look_over(self) -> None:
        """Tasks that share the hook share their files, so one of them looks."""
        logs = [Path(file["logs"]).expanduser() for file in self.config.systems.values() if file.get("logs")]
        for task in {type(task).look_over: task for task in self.tasks.values()}.values():
            task.look_over(logs)

    @functools.cached_property
    def batch_of(self) -> dict[Pair, Pair]:
        """The wildcards of the job that judges each pair. Those with a local judge share one a shard, to load it once.

        A method that asks models as it goes keeps its own job, as it needs their resources too."""
        kin = {task: self.tasks[label].needs.judged_with or task for task, label in self.first.items()}
        local = {kin[task] for task in kin if self.judges_models(task) or self.uses_nli(task)}
        local -= {kin[one.name] for one in self.tasks.values() if one.needs.model or one.helper_models()}
        sharing = [(base, task) for base, task in self.pairs if kin[task] in local]
        parts = dict.fromkeys((base, kin[task]) for base, task in sharing)
        shard = dict(zip(parts, itertools.cycle(self.shards)))
        together = {(base, task): (_TOGETHER, shard[base, kin[task]]) for base, task in sharing}
        return {pair: pair for pair in self.pairs} | (together if len(sharing) > 1 else {})

    def runs_in(self, batch: Pair) -> list[Run]:
        """Task by task."""
        return [run for run in self.runs if batch in (pair := (run.base, run.task), self.batch_of[pair])]

    def runs_for(self, base: str | None = None, task: str | None = None) -> list[Run]:
        return [run for run in self.runs if base in (None, run.base) and task in (None, run.task)]

    def asking(self, base: str | None = None) -> list[Run]:
        """The distinct runs of a model that have queries for `generate`."""
        runs = (run for run in self.runs_for(base) if run.model and has_queries(self.tasks[run.setup.label]))
        return list({(run.base, run.key): run for run in runs}.values())

    def paired_tests(self) -> int:
        """How many tests of a score share Holm's correction: those against plain RAG, or against no defence, or else
        those of all pairs."""
        runs = {(run.base, run.key): run for run in self.runs}.values()
        for key, reference in (("method", PLAIN), ("defence", NO_DEFENCE)):
            if reference in (values := [run.swept[key] for run in runs if key in run.swept]):
                return max(1, len(values) - values.count(reference))
        return max(1, sum(math.comb(count, 2) for count in Counter(run.task for run in runs).values()))

    def sources_of(self, task: str) -> dict[str, str]:
        """Each key, by the task's own name for the file."""
        named = {name.rpartition("."): source for name, source in self.config.sources.items()}
        return {own: _source_key(source) for (of, _, own), source in named.items() if of == task}

    def source_keys(self) -> list[str]:
        return list(map(_source_key, self.config.sources.values()))

    def corpus_of(self, setup: Setup) -> str:
        return self.sources_of(setup.task)[self.tasks[setup.label].settings.corpus.source]

    def index_of(self, label: str) -> list[str]:
        """Its one index, or none."""
        if (setup := self.setups[label]).retriever is None:
            return []
        reader = self.tasks[label].settings.corpus.reader
        return [f"{self.corpus_of(setup)}-{digest([reader, setup.retriever.deciding_fields()])[:8]}"]

    def index_names(self, runs: Iterable[Run]) -> dict[str, str]:
        """By the label of each of their setups that has one."""
        return {run.setup.label: name for run in runs for name in self.index_of(run.setup.label)}

    def judged_before(self, base: str, task: str) -> list[str]:
        """The earlier tasks whose findings this job may need. One that judges several takes them in turn itself."""
        shared = {own: self.tasks[self.first[own]].needs.judged_with for subject, own in self.pairs if subject == base}
        earlier = itertools.takewhile(task.__ne__, shared)
        return [own for own in earlier if shared[own] and shared[own] == shared[task]]

    def judges_of(self, task: str) -> dict[str, JudgeFile]:
        return bound(
            self.config.judges, (one for each in self._variants_of(task) for one in declared(each.metrics).values())
        )

    def uses_nli(self, task: str) -> bool:
        return self.tasks[self.first[task]].needs.nli or need_nli(self.judges_of(task))

    def judges_models(self, task: str) -> list[Checkpoint]:
        """Those that are loaded on this machine."""
        return [one for one in checkpoints(self.judges_of(task)) if not isinstance(one, ModelFile) or one.is_local]

    def with_baselines(self) -> list[str]:
        tasks = {task: self.tasks[label] for task, label in self.first.items() if self.config.settings.baselines}
        return [name for name, task in tasks.items() if task.needs.baselines and has_queries(task)]

    def _variants_of(self, task: str) -> Iterator[AnyTask]:
        return (one for one in self.tasks.values() if one.name == task)


def _source_key(source: Source) -> str:
    return f"{source.name}-{digest(source.model_dump(exclude={'state'}))[:8]}"
