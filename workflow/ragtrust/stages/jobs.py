"""Each job's own slice of the config and its own code. A change in either, and in nothing else, reruns it."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ragtrust.config.keys import variables_in
from ragtrust.config.schema import SCORING, Checkpoint, JudgeFile, ModelFile, RetrieverFile
from ragtrust.detect.metrics import ExtraMetric
from ragtrust.judges.base import need_nli
from ragtrust.judges.rates import SHIPPED
from ragtrust.paths import PACKAGE
from ragtrust.runs import Run, Setup
from ragtrust.source import EVERYTHING, TARGET, Source
from ragtrust.stages.plan import Plan
from ragtrust.stages.prefetch import needs
from ragtrust.stages.resources import Load, without_resources
from ragtrust.storage import digest, file_sha256, to_json
from ragtrust.systems.base import code_of, load_system
from ragtrust.systems.defences.base import defence_kind
from ragtrust.task import SystemTask, Task

_JUDGING, _SCORING = ("judge", "requests"), ("figures", "comparisons")
_RULES = JudgeFile(name="rules", code="ragtrust.judges.rules:Rules")


@dataclass(frozen=True)
class Job:
    stage: str
    """The function that it runs. Its rule adds the named inputs and outputs to the arguments."""
    arguments: dict[str, Any]
    version: str
    loads: Sequence[Load] = ()

    @property
    def gpus(self) -> int:
        return max((load.gpus_held for load in self.loads), default=0)


class Jobs:
    """A method for each rule, which takes that rule's wildcards."""

    def __init__(self, plan: Plan, prefetched: Path) -> None:
        self._plan, self._settings, self.source = plan, plan.config.settings, Source(Path.cwd())
        self._prefetched = prefetched
        # Refuse now what would otherwise fail in a job.
        for setup in plan.indexes.values():
            _retriever_options(setup.retriever)
        for task in plan.first:
            plan.uses_nli(task)
        _defence_models(plan.runs)

    def fetch(self, source: str) -> Job:
        """Downloads can take hours, so no change in the code repeats one."""
        return Job(
            "ragtrust.stages.prepare:fetch",
            {"source": self._plan.sources[source]},
            digest(to_json(self._plan.sources[source])),
        )

    def index(self, index: str) -> Job:
        setup = self._plan.indexes[index]
        assert setup.retriever is not None
        arguments = {
            "reader": self._plan.tasks[setup.label].settings.corpus.reader,
            "retriever": setup.retriever.deciding_fields(),
        }
        encoders = _checkpoints(_retriever_options(setup.retriever))
        return self._job(
            "prepare:index", arguments, loads=[Load.of_retriever(setup.retriever, encoders, one_core=not encoders)]
        )

    def sample(self, setup: str) -> Job:
        return self._preparing(
            "sample", setup, "sample", names=list(self._plan.sources_of(self._plan.setups[setup].task))
        )

    def retrieve(self, setup: str) -> Job:
        job, retriever = self._preparing("retrieve", setup, "retrieve"), self._plan.setups[setup].retriever
        assert retriever is not None
        return replace(
            job,
            loads=[Load.of_retriever(retriever, _checkpoints(_retriever_options(retriever)))] * self._retrieves(setup),
        )

    def prompt(self, setup: str) -> Job:
        return self._preparing("prompt", setup, "requests", "revoked")

    def generate(self, model: str, shard: str) -> Job:
        runs, shards = self._plan.asking(model), self._plan.shards
        arguments = {
            "runs": _asking(runs),
            "defences": {run.key: run.defences for run in runs if run.defences},
            "seed": self._settings.seed,
            "shard": shards.index(shard),
            "shards": len(shards),
        }
        loads = [*_local_loads([runs[0].model]), *map(Load.of_model, _defence_models(runs))]
        return self._job("generate:generate", arguments, loads=loads)

    def ask(self, model: str) -> Job:
        runs, versions = self._plan.runs_for(model), []
        # A run under a new name is of a new release, which the last one's replies must not stand for.
        take, fields = self._settings.take or self._settings.name, runs[0].system or {}
        for run in runs:
            kind = self._plan.tasks[run.setup.label]
            assert isinstance(kind, SystemTask)
            kind.enter(system := load_system(model, fields, self._plan.config.name), take)
            deciding = [self._unscored(run.setup), fields, code_of(model, fields), system.stamp()]
            job = self._job("ask:ask", {}, run.setup, ("enter", "consults", "consult", "queries"), deciding)
            versions.append(job.version)
        arguments = {"runs": list(map(_lean, runs)), "run_name": self._plan.config.name, "take": take}
        return Job(job.stage, arguments, digest(versions))

    def judge(self, model: str, task: str) -> Job:
        plan, runs = self._plan, self._plan.runs_in((model, task))
        labels = plan.searched_by((model, task))
        indexes = {label: name for label in labels for name in plan.index_of(label)}
        tasks = dict.fromkeys(run.task for run in runs)
        parts = [self._judging([run for run in runs if run.task == own], labels) for own in tasks]
        arguments = {"parts": [part.arguments for part in parts], "index_names": indexes}
        loads = list[Load]()
        for part in parts:
            loads += [load for load in part.loads if load not in loads]
        return Job(parts[0].stage, arguments, digest([indexes, *(part.version for part in parts)]), loads)

    def _judging(self, runs: Sequence[Run], searched: Sequence[str]) -> Job:
        """One task's share of a judge job."""
        plan, task, kind = self._plan, runs[0].task, self._plan.tasks[runs[0].setup.label]
        labels = [label for label in searched if plan.setups[label].task == task]
        helpers = {name: plan.config.helpers[name] for label in labels for name in plan.tasks[label].helper_models()}
        nli = self._settings.nli if plan.uses_nli(task) else None
        arguments = {
            "runs": [_lean(run, with_model=kind.converses) for run in runs],
            "judges": _lean_judges(plan.judges_of(task)),
            "nli": nli and without_resources(nli),
            "helpers": {name: without_resources(file) for name, file in helpers.items()},
        }
        loads = _local_loads([runs[0].model if kind.converses else None, *helpers.values()])
        loads += map(Load.of_model, [*filter(None, [nli]), *_checkpoints(kind.settings), *plan.judges_models(task)])
        searching = (plan.setups[label].retriever for label in labels if kind.converses or not self._retrieves(label))
        for retriever in {one.name: one for one in searching if one}.values():
            encoders = _checkpoints(_retriever_options(retriever))
            loads += [Load.of_retriever(retriever, encoders)] if encoders else []
        return self._job("score:judge", arguments, runs[0].setup, _JUDGING, loads=loads)

    def score(self, model: str, task: str) -> Job:
        runs = list(map(_lean, self._plan.runs_for(model, task)))
        return self._job("score:score", {"runs": runs}, runs[0].setup, _SCORING)

    def baselines(self, task: str) -> Job:
        setup = self._plan.setups[self._plan.first[task]]
        # Rules read the trivial policies well enough, and no model need be loaded or paid for them.
        judges = {role: file if role == "entailment" else _RULES for role, file in self._plan.judges_of(task).items()}
        uses_nli = self._plan.tasks[setup.label].uses_nli or need_nli(judges)
        nli = self._settings.nli if uses_nli and self._settings.baselines_nli else None
        arguments = {
            "setup": replace(setup, retriever=None),
            "judges": judges,
            "skipped": uses_nli and not nli,
        }
        arguments |= {"nli": nli and without_resources(nli)}
        return self._job(
            "score:baselines", arguments, setup, _JUDGING + _SCORING, loads=[Load.of_model(nli)] if nli else []
        )

    def report(self) -> Job:
        arguments = {"config": self._plan.config.model_copy(update={"variants": []}), "runs": self._plan.runs}
        files = [SHIPPED, *sorted((PACKAGE / "report" / "templates").iterdir())]
        return self._job("report:report", arguments, deciding=[arguments, *map(file_sha256, files)])

    def track(self) -> Job:
        return self._job("report:track", {}, deciding=[os.getenv("MLFLOW_TRACKING_URI")])

    def needs(self) -> list[Checkpoint | ExtraMetric]:
        """All that the run loads on this machine."""
        plan = self._plan
        models = [*(run.model for run in plan.runs), *plan.config.helpers.values()]
        named: list[Checkpoint | ExtraMetric] = [
            *(model for model in models if model and model.is_local),
            *[self._settings.nli] * any(map(plan.uses_nli, plan.first)),
            *(one for task in plan.first for one in plan.judges_models(task)),
            *_defence_models(plan.runs),
        ]
        for label, task in plan.tasks.items():
            named += [*needs(task.settings), *needs(_retriever_options(plan.setups[label].retriever))]
        return named

    def prefetch(self) -> Job:
        named = self.needs()
        remote = (one for one in named if isinstance(one, Checkpoint) and not one.folder_state)
        checkpoints = {
            (one.model, one.revision): one.model_dump(include={"name", "model", "revision"}) for one in remote
        }
        wanted = {
            "checkpoints": [*checkpoints.values()],
            "modules": [one.path for one in named if not isinstance(one, Checkpoint)],
        }
        return Job(
            "ragtrust.stages.prefetch:prefetch", wanted | {"identity": digest(wanted), "output": self._prefetched}, ""
        )

    def plan(self) -> Job:
        asking = self._plan.asking
        runs = {model: _asking(run for run in asking(model) if not run.defences) for model in self._settings.models}
        uncounted = [task for task, label in self._plan.first.items() if self._plan.tasks[label].converses]
        arguments = {
            "runs": runs,
            "seed": self._settings.seed,
            "uncounted": uncounted,
            "systems": self._settings.systems,
            "defended": list(dict.fromkeys(run.subject for run in asking() if run.defences)),
        }
        return Job("ragtrust.stages.estimate:estimate", arguments, "")

    def _preparing(self, stage: str, label: str, *hooks: str, **more: object) -> Job:
        setup = replace(self._plan.setups[label], retriever=None)
        return self._job(f"prepare:{stage}", {"setup": setup, **more}, setup, hooks, [self._unscored(setup), more])

    def _job(
        self,
        stage: str,
        arguments: dict[str, Any],
        setup: Setup | None = None,
        hooks: Iterable[str] = (EVERYTHING,),
        deciding: object = None,
        loads: Sequence[Load] = (),
    ) -> Job:
        """`deciding` stands in for the arguments where they hold more than the job reads."""
        stage, text = f"ragtrust.stages.{stage}", to_json(deciding or arguments)
        targets = [stage, *re.findall(f'"({TARGET.pattern})"', text)]
        kind = type(self._plan.tasks[setup.label]) if setup else object
        code = self.source.version(targets, kind, ["Settings", "Data", *hooks])
        return Job(stage, arguments, digest([text, code, *variables_in(text)]), loads)

    def _unscored(self, setup: Setup) -> dict[str, Any]:
        scoring = self._plan.tasks[setup.label].Settings.marked(SCORING)
        return {name: value for name, value in setup.settings.items() if name not in scoring}

    def _retrieves(self, label: str) -> bool:
        return type(self._plan.tasks[label]).retrieve is not Task.retrieve


def _lean(run: Run, with_model: bool = False) -> Run:
    """Without what its job does not read."""
    model = without_resources(run.model) if with_model and run.model else None
    return replace(run, setup=replace(run.setup, retriever=None), model=model, defences=[])


def _lean_judges(files: dict[str, JudgeFile]) -> dict[str, JudgeFile]:
    def lean(role: str, file: JudgeFile) -> JudgeFile:
        readers = {own: without_resources(one) for own, one in file.readers.items() if own == role}
        adapters = {languages: without_resources(one) for languages, one in file.adapters.items()}
        model = file.model and without_resources(file.model)
        return file.model_copy(update={"readers": readers, "adapters": adapters, "model": model})

    return {role: lean(role, file) for role, file in files.items()}


def _asking(runs: Iterable[Run]) -> list[tuple[str, str, ModelFile]]:
    return [(run.key, run.setup.label, without_resources(run.model)) for run in runs if run.model]


def _local_loads(models: Iterable[ModelFile | None]) -> list[Load]:
    return list(map(Load.of_model, {model.name: model for model in models if model and model.is_local}.values()))


def _defence_models(runs: Iterable[Run]) -> list[Checkpoint]:
    files = {file.name: file for run in runs for file in run.defences}
    return [one for file in files.values() for one in _checkpoints(defence_kind(file)[1])]


def _retriever_options(file: RetrieverFile | None) -> object:
    from ragtrust.retrieval.base import retriever_kind

    return file and retriever_kind(file)[1]


def _checkpoints(settings: object) -> list[Checkpoint]:
    return [named for named in needs(settings) if isinstance(named, Checkpoint)]
