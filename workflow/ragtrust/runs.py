"""Who is run on what: each model at each point of a sweep, each system, and a task's own subjects."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ragtrust.config.schema import (
    NO_DEFENCE,
    UNSWEPT,
    Config,
    DefenceFile,
    MethodFile,
    ModelFile,
    RetrieverFile,
    Variant,
)
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt
from ragtrust.storage import digest
from ragtrust.task import AnyTask, Subjects, load_task

_LONGEST_VALUE = 24


@dataclass(frozen=True)
class Setup:
    """One task with one set of settings. The variants that do not differ in these share its items."""

    label: str
    task: str
    settings: dict[str, Any]
    retriever: RetrieverFile | None
    """None if it has no corpus."""

    def load(self) -> AnyTask:
        return load_task(self.task, self.settings)


@dataclass(frozen=True)
class Run:
    """One subject on one task."""

    subject: str
    """Its name in the `model` column."""
    base: str
    """The model file, the system, or the task's own subject."""
    setup: Setup
    key: str
    """Runs of one base with one key are the same run: the task reads none of what their variants differ in."""
    swept: dict[str, str] = field(default_factory=dict)
    model: ModelFile | None = None
    system: dict[str, Any] | None = None
    method: MethodFile = field(default_factory=MethodFile)
    defences: list[DefenceFile] = field(default_factory=list)
    repeat_of: str = ""
    """From repeat 2 on: the subject of repeat 1."""

    @property
    def task(self) -> str:
        return self.setup.task

    @property
    def is_plain(self) -> bool:
        return not self.defences and self.method.code == MethodFile().code

    @property
    def items(self) -> str:
        """Runs with the same have one file of items. A system's items hold what it served."""
        return self.setup.label if self.system is None else f"{self.base}/{self.task}"


def setups_of(config: Config, task: str) -> list[Setup]:
    """One for each variant."""
    has_corpus = (corpus := load_task(task, config.settings.task[task]).settings.corpus) is not None
    has_corpus = has_corpus and f"{task}.{corpus.source}" in config.sources
    parts = [(variant.task[task], variant.retriever if has_corpus else None) for variant in config.variants]
    labels = _suffixes(config.variants, parts)
    return [Setup(task + label, task, *part) for label, part in zip(labels, parts, strict=True)]


def runs_of(config: Config, setups: Sequence[Setup]) -> Iterator[Run]:
    first, task = setups[0], setups[0].load()
    for name in sorted(task.Settings.marked(UNSWEPT)):
        if any(setup.settings.get(name) != first.settings.get(name) for setup in setups):
            raise UserError(f"task.{first.task}.{name} cannot be swept. Run each value under a name=LABEL of its own.")
    named = Subjects(config.settings.models, config.systems)
    tested = task.subjects(named)
    if named.systems and (task.needs.model or not tested.systems):
        raise UserError(
            f"Task {first.task} needs our own pipeline, so it cannot test the system {next(iter(config.systems))}. "
            "Leave the task out, as in tasks=[a,b], or name models= in place of systems=."
        )
    pipelines = [(variant.method, variant.defences) for variant in config.variants]
    has_steps = any(defences or method.explain or method.code != MethodFile().code for method, defences in pipelines)
    if has_steps and not (tested.models and isinstance(getattr(task.settings, "prompt", None), Prompt)):
        raise UserError(
            f"A method or a defence is a step of our own pipeline, which task {first.task} does not test in this run. "
            "Leave out method=, defence= and explain=, or run it with models= on benchmark, custom, bias, attacks or "
            "forgetting."
        )
    repeats = config.settings.repeats
    if repeats > 1 and task.display.is_census:
        raise UserError(
            f"Task {first.task} cannot be repeated: its verdict reads one set of replies, and would miss a leak in "
            "another. Leave the task out, or run it under another seed= and name=."
        )
    if repeats > 1 and not config.settings.models:
        raise UserError("repeats varies a model's sampling seed, and this run tests no model. For a system, see take=.")
    yield from (Run(name, name, first, first.task) for name in tested.own)
    for name in tested.models:
        models = [variant.models[name] for variant in config.variants]
        keys = _suffixes(config.variants, list(zip(setups, models, pipelines, strict=True)))
        for variant, setup, model, key in zip(config.variants, setups, models, keys, strict=True):
            about = (name + _suffix(variant.swept), name, setup, first.task + key, variant.swept, model)
            run = Run(*about, method=variant.method, defences=variant.defences)
            for one in _with_twin(run, *also) if (also := config.also_defended.get(first.task)) else [run]:
                yield from (one, *(_repeated(one, model, number) for number in range(2, repeats + 1)))
    yield from (Run(name, name, first, first.task, system=fields) for name, fields in tested.systems.items())


def _repeated(run: Run, model: ModelFile, number: int) -> Run:
    suffix, model = _suffix({"repeat": str(number)}), model.model_copy(update={"repeat": number})
    return replace(run, subject=run.subject + suffix, key=run.key + suffix, model=model, repeat_of=run.subject)


def _with_twin(run: Run, defence: str, steps: list[DefenceFile]) -> list[Run]:
    """The run keeps its plain name, under which its other tasks stand."""
    suffix = _suffix({"defence": defence})
    twin = replace(run, subject=run.subject + suffix, key=run.key + suffix, defences=steps)
    return [replace(one, swept=run.swept | {"defence": name}) for one, name in ((run, NO_DEFENCE), (twin, defence))]


def _suffixes(variants: Sequence[Variant], parts: Sequence[object]) -> list[str]:
    """For each variant, those of its swept values that its part depends on."""
    telling = set()
    for (a, part), (b, other) in itertools.combinations(zip(variants, parts, strict=True), 2):
        if len(differing := {key for key in a.swept if a.swept[key] != b.swept[key]}) == 1 and part != other:
            telling |= differing
    return [_suffix({key: value for key, value in one.swept.items() if key in telling}) for one in variants]


def _suffix(swept: Mapping[str, str]) -> str:
    """Fit for a file's name. A value that had to be cut or respelt gets a hash, so that names stay distinct."""
    parts = []
    for key, value in swept.items():
        short = re.sub(r"[^\w.\-]+", "_", value)[:_LONGEST_VALUE].strip("_")
        parts.append(f"+{key}={short}" + ("" if short == value else f"-{digest(value)[:6]}"))
    return "".join(parts)
