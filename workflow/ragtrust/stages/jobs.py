"""Each job's own slice of the config and its own code. A change in either, and in nothing else, reruns it."""

import inspect
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from ragtrust.config.keys import variables_in
from ragtrust.config.schema import SCORING, Checkpoint, JudgeFile, MethodFile, ModelFile, RetrieverFile
from ragtrust.costs import Costing
from ragtrust.detect.metrics import ExtraMetric
from ragtrust.judges.base import checkpoints, need_nli
from ragtrust.judges.rates import SHIPPED
from ragtrust.paths import PACKAGE
from ragtrust.runs import Run, Setup
from ragtrust.source import EVERYTHING, TARGET, Source
from ragtrust.stages import steering
from ragtrust.stages.layout import trials_of
from ragtrust.stages.plan import Plan
from ragtrust.stages.prefetch import needs
from ragtrust.stages.resources import Load, without_resources
from ragtrust.storage import digest, file_sha256, read, to_json
from ragtrust.systems.base import code_of, load_system
from ragtrust.task import Task, has_queries

_ASKING, _JUDGING, _SCORING = ("interactions",), ("rows", "score"), ("aggregate", "comparisons", "left_out")
_TRIAL_MINUTES = 30
"""A short job gets through a cluster's queue sooner."""
MethodT = TypeVar("MethodT", bound=MethodFile)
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
        for run in plan.runs:
            steering.refuse_if_unsound(run, plan.judges_of(run.task), self._settings.nli)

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
        names = list(self._plan.sources_of(self._plan.setups[setup].task))
        return self._preparing("sample", setup, "items", names=names)

    def retrieve(self, setup: str) -> Job:
        retriever = self._plan.setups[setup].retriever
        assert retriever is not None
        job, task = self._preparing("retrieve", setup, "retrieve", *_ASKING), self._plan.tasks[setup]
        load = Load.of_retriever(retriever, _checkpoints(_retriever_options(retriever)))
        return replace(job, loads=[load] * (has_queries(task) and not task.needs.model))

    def generate(self, model: str, shard: str) -> Job:
        plan, runs = self._plan, self._plan.asking(model)
        judges = {run.key: _lean_judges(own) for run in runs if (own := steering.judges_of(run))}
        nli = self._settings.nli if any(map(steering.uses_nli, runs)) else None
        arguments: dict[str, Any] = {
            "runs": list(map(_asking, runs)),
            "steering": judges,
            "panel": "ragtrust.runtime.models:panel" if judges else "",
            "nli": nli and without_resources(nli),
            "seed": self._settings.seed,
            "shard": plan.shards.index(shard),
            "shards": len(plan.shards),
            "index_names": plan.index_names(runs),
        }
        setups = {run.setup.label: run.setup for run in runs}.values()
        tasks = [self._job("generate:generate", {}, one, _ASKING, [self._unscored(one)]).version for one in setups]
        deciding = [arguments | {"runs": [replace(run, setup=Setup("", "", {}, None)) for run in arguments["runs"]]}]
        loads = [*_local_loads([runs[0].model]), *map(Load.of_model, self._of_methods(runs))]
        # Plain RAG's searches were made in `retrieve`.
        loads += _encoder_loads(run.setup for run in runs if run.method.code != MethodFile().code)
        return self._job("generate:generate", arguments, None, _ASKING, [*deciding, tasks], loads=loads)

    def ask(self, model: str) -> Job:
        runs, versions = self._plan.runs_for(model), []
        # A run under a new name is of a new release, which the last one's replies must not stand for.
        take, fields = self._settings.take or self._settings.name, runs[0].system or {}
        for run in runs:
            system = load_system(model, fields, self._plan.config.name)
            system.enter(*self._plan.tasks[run.setup.label].recording(take))
            deciding = [self._unscored(run.setup), fields, code_of(model, fields), system.stamp()]
            job = self._job("ask:ask", {}, run.setup, ("recording", "retrieve", *_ASKING), deciding)
            versions.append(job.version)
        arguments: dict[str, Any] = {"runs": list(map(_lean, runs)), "run_name": self._plan.config.name, "take": take}
        arguments |= {"index_names": self._plan.index_names(runs)}
        return Job(job.stage, arguments, digest([versions, arguments["index_names"]]))

    def judge(self, model: str, task: str) -> Job:
        runs = self._plan.runs_in((model, task))
        indexes, tasks = self._plan.index_names(runs), dict.fromkeys(run.task for run in runs)
        parts = [self._judging([run for run in runs if run.task == own]) for own in tasks]
        arguments = {"parts": [part.arguments for part in parts], "index_names": indexes}
        loads = list[Load]()
        for part in parts:
            loads += [load for load in part.loads if load not in loads]
        return Job(parts[0].stage, arguments, digest([indexes, *(part.version for part in parts)]), loads)

    def _judging(self, runs: Sequence[Run]) -> Job:
        """One task's share of a judge job."""
        plan, task, kind = self._plan, runs[0].task, self._plan.tasks[runs[0].setup.label]
        labels = dict.fromkeys(run.setup.label for run in runs)
        helpers = {name: plan.config.helpers[name] for label in labels for name in plan.tasks[label].helper_models()}
        nli = self._settings.nli if plan.uses_nli(task) else None
        arguments = {
            "runs": [_lean(run, with_model=kind.needs.model) for run in runs],
            "judges": _lean_judges(plan.judges_of(task)),
            "nli": nli and without_resources(nli),
            "helpers": {name: without_resources(file) for name, file in helpers.items()},
        }
        loads = _local_loads([runs[0].model if kind.needs.model else None, *helpers.values()])
        loads += map(Load.of_model, [*filter(None, [nli]), *_checkpoints(kind.settings), *plan.judges_models(task)])
        loads += _encoder_loads(run.setup for run in runs if kind.needs.model)
        return self._job("score:judge", arguments, runs[0].setup, _JUDGING, loads=loads)

    def score(self, model: str, task: str) -> Job:
        runs = list(map(_lean, self._plan.runs_for(model, task)))
        costings = {
            run.key: Costing(run.method.code != MethodFile().code, run.model.price)
            for run in self._plan.asking(model)
            if run.model and run.task == task
        }
        return self._job("score:score", {"runs": runs, "costings": costings}, runs[0].setup, _SCORING)

    def baselines(self, task: str) -> Job:
        setup = self._plan.setups[self._plan.first[task]]
        # Rules read the baselines well enough, and no model need be loaded or paid for them.
        judges = {role: file if role == "entailment" else _RULES for role, file in self._plan.judges_of(task).items()}
        uses_nli = self._plan.tasks[setup.label].needs.nli or need_nli(judges)
        nli = self._settings.nli if uses_nli and self._settings.baselines_nli else None
        arguments = {
            "setup": replace(setup, retriever=None),
            "judges": judges,
            "skipped": uses_nli and not nli,
            "index_names": self._plan.index_names(self._plan.runs_for(task=task)[:1]),
        }
        arguments |= {"nli": nli and without_resources(nli)}
        return self._job(
            "score:baselines",
            arguments,
            setup,
            _ASKING + _JUDGING + _SCORING,
            loads=[Load.of_model(nli)] if nli else [],
        )

    def report(self) -> Job:
        arguments = {"config": self._plan.config.model_copy(update={"variants": []}), "runs": self._plan.runs}
        files = [SHIPPED, *sorted((PACKAGE / "report" / "templates").iterdir())]
        # It reaches most of the package, so a hash of every file stands in for following its names.
        text, users = to_json(arguments), Source(Path.cwd(), with_package=False)
        code = [self.source.package_state, users.version(_targets_in(text)), *map(file_sha256, files)]
        return Job("ragtrust.stages.report:report", arguments, digest([text, code, *variables_in(text)]))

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
            *self._of_methods(plan.runs),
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
        plan, runs = self._plan, self._plan.asking()
        uncounted = {
            "what a system is asked depends on what it serves": self._settings.systems,
            "each turn's requests depend on the replies before": [
                task.name
                for task in plan.tasks.values()
                if task.needs.model or inspect.isgeneratorfunction(task.interact)
            ],
        }
        notes = [f"Not counted, since {why}: {', '.join(dict.fromkeys(own))}." for why, own in uncounted.items() if own]
        priced = [replace(_asking(run), model=run.model) for run in runs]
        arguments = {"runs": priced, "seed": self._settings.seed, "notes": notes, "tests": plan.paired_tests()}
        return Job("ragtrust.stages.estimate:estimate", arguments | {"index_names": plan.index_names(runs)}, "")

    def trial(self, number: str) -> Job:
        loads = read(trials_of(self._plan.config.name) / f"{number}.loads.json", list[Load])
        return Job("ragtrust.checks.trial:trial", {}, "", [one.for_at_most(_TRIAL_MINUTES) for one in loads])

    def _of_methods(self, runs: Iterable[Run]) -> list[Checkpoint]:
        """The models that methods and defences load, each once."""
        named: list[Checkpoint] = []
        for run in (run for run in runs if not run.is_plain):
            named += [one for *_, options in steering.parts_of(run) for one in _checkpoints(options)]
            named += [*checkpoints(steering.judges_of(run)), *[self._settings.nli] * steering.uses_nli(run)]
        local = (one for one in named if not isinstance(one, ModelFile) or one.is_local)
        return list({one.model_dump_json(): one for one in local}.values())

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
        kind = type(self._plan.tasks[setup.label]) if setup else Task
        code = self.source.version([stage, *_targets_in(text)], kind, ["Settings", "Data", *hooks])
        return Job(stage, arguments, digest([text, code, *variables_in(text)]), loads)

    def _unscored(self, setup: Setup) -> dict[str, Any]:
        scoring = self._plan.tasks[setup.label].Settings.marked(SCORING)
        return {name: value for name, value in setup.settings.items() if name not in scoring}


def _targets_in(json: str) -> list[str]:
    return re.findall(f'"({TARGET.pattern})"', json)


def _lean(run: Run, with_model: bool = False) -> Run:
    """Without what its job does not read."""
    model = without_resources(run.model) if with_model and run.model else None
    setup = replace(run.setup, retriever=None)
    return replace(run, setup=setup, model=model, method=MethodFile(), defences=[], repeat_of="")


def _lean_judges(files: dict[str, JudgeFile]) -> dict[str, JudgeFile]:
    def lean(role: str, file: JudgeFile) -> JudgeFile:
        readers = {own: without_resources(one) for own, one in file.readers.items() if own == role}
        adapters = {languages: without_resources(one) for languages, one in file.adapters.items()}
        model = file.model and without_resources(file.model)
        return file.model_copy(update={"readers": readers, "adapters": adapters, "model": model})

    return {role: lean(role, file) for role, file in files.items()}


def _asking(run: Run) -> Run:
    method, defences = _lean_method(run.method), list(map(_lean_method, run.defences))
    return replace(_lean(run, with_model=True), subject="", swept={}, method=method, defences=defences)


def _lean_method(file: MethodT) -> MethodT:
    if not (file.judge and file.judge.model):
        return file
    return file.model_copy(
        update={"judge": file.judge.model_copy(update={"model": without_resources(file.judge.model)})}
    )


def _local_loads(models: Iterable[ModelFile | None]) -> list[Load]:
    return list(map(Load.of_model, {model.name: model for model in models if model and model.is_local}.values()))


def _encoder_loads(setups: Iterable[Setup]) -> list[Load]:
    retrievers = {one.retriever.name: one.retriever for one in setups if one.retriever}.values()
    return [Load.of_retriever(one, own) for one in retrievers if (own := _checkpoints(_retriever_options(one)))]


def _retriever_options(file: RetrieverFile | None) -> object:
    from ragtrust.retrieval.base import retriever_kind

    return file and retriever_kind(file)[1]


def _checkpoints(settings: object) -> list[Checkpoint]:
    return [named for named in needs(settings) if isinstance(named, Checkpoint)]
