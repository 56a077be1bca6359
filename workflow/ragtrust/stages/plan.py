"""Each job of a run: the files that it needs, and its own slice of the config."""

import importlib.util
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import Checkpoint, Config, ModelFile, Source
from ragtrust.detectors import rates
from ragtrust.errors import UserError
from ragtrust.paths import PACKAGE
from ragtrust.stages.layout import Layout
from ragtrust.stages.prefetch import needs
from ragtrust.stages.resources import Load, without_resources
from ragtrust.storage import digest, file_sha256, to_json
from ragtrust.task import Task, load_task


@dataclass(frozen=True)
class Job:
    stage: str
    """`module:function` under `ragtrust.stages`."""
    inputs: Sequence[str]
    arguments: dict[str, Any]
    version: str
    """What else must rerun the job when it changes, such as the hash of the code."""
    loads: Sequence[Load] = ()

    @property
    def gpus(self) -> int:
        return max((load.gpus_held for load in self.loads), default=0)

    def as_json(self) -> str:
        # Snakemake notices a change in a string, and in little else.
        return to_json({"stage": self.stage, "version": self.version, "gpus": self.gpus, "arguments": self.arguments})


class Plan:
    """A method for each rule, which takes that rule's wildcards."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.layout = Layout(config.experiment)
        self.tasks: dict[str, Task[Any]] = {name: load_task(name, task) for name, task in config.settings.task.items()}
        self.sources = {_source_key(source): source for source in config.sources.values()}
        self.indexes = {key: name for name in self.tasks if (key := self._index_key(name))}
        self.subjects = {name: task.subjects() or config.settings.models for name, task in self.tasks.items()}
        if not all(self.subjects.values()):
            raise UserError(f"Experiment {config.experiment} needs a model. Name one with --config models=NAME.")
        self.shards = [f"{shard + 1}-of-{config.settings.shards}" for shard in range(config.settings.shards)]

    @classmethod
    def with_helpers(cls, config: Config, work: Path) -> "Plan":
        """The plan, with the model files that its tasks name as helpers loaded too."""
        plan, folders = cls(config), ConfFolders(work)
        helpers = {name: folders.model(name) for task in plan.tasks.values() for name in task.helper_models()}
        plan.config = config.model_copy(update={"models": config.models | helpers})
        plan.check()
        return plan

    def check(self) -> None:
        """Refuse now what would otherwise fail in a job."""
        self._retriever_options()
        for index in self.indexes:
            self.index(index)

    def fetch(self, source: str) -> Job:
        return Job("prepare:fetch", [], {"source": self.sources[source], "output": self.layout.source(source)}, "1")

    def index(self, index: str) -> Job:
        task = self.indexes[index]
        corpus, retriever = self.tasks[task].settings.corpus, self.config.settings.retriever
        source = self._source_files(task)[corpus.source]
        arguments = {"source": source, "reader": corpus.reader, "retriever": retriever.deciding_fields()}
        # Indexing can take hours, so only the code that it rests on reruns it.
        shared = sorted(path for folder in ("data", "retrieval") for path in (PACKAGE / folder).glob("*.py"))
        version = digest([_module_hash(corpus.reader), _module_hash(retriever.code), *map(file_sha256, shared)])
        encoders = self._encoders()
        load = Load.of_retriever(retriever, encoders, one_core=not encoders)
        return Job("prepare:index", [source], arguments | {"output": self.layout.index(index)}, version, [load])

    def sample(self, task: str) -> Job:
        sources, index = self._source_files(task), self._index(task)
        arguments = {"sources": sources, "index": index, "output": self.layout.sample(task)}
        return self._job("prepare:sample", [*sources.values(), index], task, arguments)

    def retrieve(self, task: str) -> Job:
        files = {"items": self.layout.sample(task), "index": self._index(task)}
        loads = [Load.of_retriever(self.config.settings.retriever, self._encoders())] if self._retrieves(task) else []
        arguments = files | {"output": self.layout.retrieved(task)}
        return self._job("prepare:retrieve", [*files.values()], task, arguments, loads)

    def prompt(self, task: str) -> Job:
        items = self.items(task)
        return self._job("prepare:prompt", [items], task, {"items": items, "output": self.layout.requests(task)})

    def generate(self, model: str, shard: str) -> Job:
        requests = {name: self.layout.requests(name) for name, task in self.tasks.items() if task.single_turn}
        arguments = {
            "model": without_resources(self.config.models[model]),
            "seed": self.config.settings.seed,
            "requests": requests,
            "shard": self.shards.index(shard),
            "shards": len(self.shards),
            "output": self.layout.replies(model, shard),
        }
        loads = list(map(Load.of_model, self._local([model])))
        return Job("generate:generate", [*requests.values()], arguments, self.config.code, loads)

    def judge(self, model: str, task: str) -> Job:
        kind = self.tasks[task]
        replies = [self.layout.replies(model, shard) for shard in self.shards] if kind.single_turn else []
        asked = [*([model] if kind.converses and kind.subjects() is None else []), *kind.helper_models()]
        nli = self.config.settings.nli if kind.uses_nli else None
        arguments = {
            "subject": model,
            "items": self.items(task),
            "replies": replies,
            "models": {name: without_resources(self.config.models[name]) for name in asked},
            "nli": nli and without_resources(nli),
            "index": self._index(task),
            "output": self.layout.rows(model, task),
        }
        loads = list(map(Load.of_model, [*self._local(asked), *filter(None, [nli]), *_checkpoints(kind.settings)]))
        searches = self._index(task) and (kind.converses or not self._retrieves(task))
        if searches and (encoders := self._encoders()):
            loads.append(Load.of_retriever(self.config.settings.retriever, encoders))
        return self._job("score:judge", [self.items(task), *replies, self._index(task)], task, arguments, loads)

    def score(self, model: str, task: str) -> Job:
        files = {"items": self.items(task), "rows": self.layout.rows(model, task)}
        arguments = files | {"subject": model, "output": self.layout.scores(model, task)}
        return self._job("score:score", [*files.values()], task, arguments)

    def baselines(self, task: str) -> Job:
        settings = self.config.settings
        nli = settings.nli if settings.baselines_nli and self.tasks[task].uses_nli else None
        arguments = {"items": self.items(task), "nli": nli and without_resources(nli)}
        arguments |= {"output": self.layout.baselines(task)}
        return self._job("score:baselines", [self.items(task)], task, arguments, [Load.of_model(nli)] if nli else [])

    def report(self) -> Job:
        pairs = [(model, task) for task, subjects in self.subjects.items() for model in subjects]
        with_baselines = [name for name, task in self.tasks.items() if task.has_baselines]
        scores = [self.layout.scores(*pair) for pair in pairs]
        scores += map(self.layout.baselines, with_baselines if self.config.settings.baselines else [])
        items = {task: self.items(task) for task in self.tasks}
        sources = {name: self.layout.source(_source_key(source)) for name, source in self.config.sources.items()}
        inputs = [
            *scores,
            *items.values(),
            *dict.fromkeys(sources.values()),
            *(self.layout.rows(*p) for p in pairs),
            *([str(rates.OWN)] if rates.OWN.exists() else []),
        ]
        arguments = {"config": self.config, "scores": scores, "items": items, "sources": sources}
        return Job("report:report", inputs, arguments, self.config.code)

    def track(self) -> Job:
        inputs = [self.layout.result(name) for name in ("metrics.csv", "provenance.json", "report.html")]
        arguments = {"results": self.layout.result(), "output": self.layout.work("tracked.json")}
        # A hash, since the address may hold a password.
        return Job("report:track", inputs, arguments, digest([self.config.code, os.getenv("MLFLOW_TRACKING_URI")]))

    def prefetch(self) -> Job:
        settings = self.config.settings
        named = [*self._local(list(self.config.models)), *needs(self._retriever_options())]
        for task in self.tasks.values():
            named += [*needs(task.settings), *([settings.nli] if task.uses_nli else [])]
        shared = {"name", "model", "revision"}
        remote = {
            (n.model, n.revision): n.model_dump(include=shared)
            for n in named
            if isinstance(n, Checkpoint) and not n.folder_state
        }
        wanted = {
            "checkpoints": [*remote.values()],
            "modules": [n.path for n in named if not isinstance(n, Checkpoint)],
        }
        arguments = wanted | {"identity": digest(wanted), "output": self.layout.work("prefetched.json")}
        return Job("prefetch:prefetch", list(map(self.layout.source, self.sources)), arguments, self.config.code)

    def estimate(self) -> Job:
        requests = [self.layout.requests(name) for name, task in self.tasks.items() if task.single_turn]
        arguments = {
            "models": [self.config.models[name] for name in self.config.settings.models],
            "seed": self.config.settings.seed,
            "requests": requests,
            "uncounted": [name for name, task in self.tasks.items() if task.converses],
        }
        return Job("estimate:estimate", requests, arguments, self.config.code)

    def targets(self) -> list[str]:
        names = (
            "metrics.csv",
            "comparisons.csv",
            "provenance.json",
            "report.html",
            "samples",
            "tables",
            "figures",
        )
        tracked = [self.layout.work("tracked.json")] if self.config.settings.track else []
        return [*map(self.layout.result, names), self.layout.published(), *tracked]

    def items(self, task: str) -> str:
        return self.layout.retrieved(task) if self._index(task) else self.layout.sample(task)

    def _job(
        self,
        stage: str,
        inputs: Sequence[str | None],
        task: str,
        arguments: dict[str, Any],
        loads: Sequence[Load] = (),
    ) -> Job:
        arguments = {"name": task, "settings": self.config.settings.task[task]} | arguments
        return Job(stage, list(filter(None, inputs)), arguments, self.config.code, loads)

    def _retriever_options(self) -> object:
        if not self.indexes:
            return None
        from ragtrust.retrieval.base import retriever_kind

        return retriever_kind(self.config.settings.retriever)[1]

    def _encoders(self) -> list[Checkpoint]:
        return _checkpoints(self._retriever_options())

    def _retrieves(self, task: str) -> bool:
        return type(self.tasks[task]).retrieve is not Task.retrieve

    def _local(self, names: Sequence[str]) -> list[ModelFile]:
        return [model for name in names if (model := self.config.models[name]).is_local]

    def _source_files(self, task: str) -> dict[str, str]:
        named = {name.rpartition("."): source for name, source in self.config.sources.items()}
        return {own: self.layout.source(_source_key(source)) for (of, _, own), source in named.items() if of == task}

    def _index_key(self, task: str) -> str | None:
        corpus, retriever = self.tasks[task].settings.corpus, self.config.settings.retriever
        if corpus is None or (source := self.config.sources.get(f"{task}.{corpus.source}")) is None:
            return None
        return f"{_source_key(source)}-{digest([corpus.reader, retriever.deciding_fields()])[:8]}"

    def _index(self, task: str) -> str | None:
        return self.layout.index(key) if (key := self._index_key(task)) else None


def _checkpoints(settings: object) -> list[Checkpoint]:
    return [named for named in needs(settings) if isinstance(named, Checkpoint)]


def _source_key(source: Source) -> str:
    return f"{source.name}-{digest(source.model_dump(exclude={'state'}))[:8]}"


def _module_hash(target: str) -> str:
    module = target.partition(":")[0]
    try:
        spec = importlib.util.find_spec(module)
    except ImportError:
        spec = None
    if spec is None or spec.origin is None:
        raise UserError(f"Cannot find the module of '{target}'. Write it as module:Name.")
    return file_sha256(Path(spec.origin))
