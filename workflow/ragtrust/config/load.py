"""The whole config of a run, with every name in it resolved before any job starts."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import RUNS_NLI, judge_file
from ragtrust.config.methods import defence_files, method_file
from ragtrust.config.overrides import overrides_in
from ragtrust.config.schema import (
    NO_DEFENCE,
    REVIEWED,
    Config,
    JudgeFile,
    Settings,
    Source,
    TaskSettings,
    Variant,
)
from ragtrust.config.user_files import allow_plugins, user_source
from ragtrust.errors import UserError
from ragtrust.paths import DEMO_DATA
from ragtrust.records import Role

_DATA = "RAGTRUST_DATA"
_WHO_OR_WHAT = {"models", "systems", "logs", "tasks", "task"}
_LOGS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet")


def load_config(command: Mapping[str, str], work: Path, caller: Path) -> Config:
    """`command` holds the `--config` values, and `caller` is where they were typed."""
    from ragtrust.config.compose import Composer

    allow_plugins(work)
    folders, experiment = ConfFolders(work), command.get("experiment", "demo")
    words = overrides_in(command)
    typed = {*command, *(word.partition("=")[0] for word in words)}
    composer = Composer(folders, experiment, words, caller)
    points = composer.sweep.points()
    swept, first_words = next(points)
    first, options = composer.settings(first_words)
    if own := _own_overrides(first, typed):
        composer = Composer(folders, experiment, [*words, *own], caller)
        swept, first_words = next(points := composer.sweep.points())
        first, options = composer.settings(first_words)

    where = {key: caller if key in typed else folders.work for key in ("logs", "reviewed")}
    named, logs = _names(command, "systems", first.systems), _logs(first.logs, where["logs"])
    if shared := set(named) & set(logs):
        raise UserError(f"'{min(shared)}' names both a log and a system, so their results would mix. Rename one file.")
    systems = [*named, *logs]
    # Whoever names only systems does not want the experiment's default model run too.
    only_systems = systems and typed & {"systems", "logs"} and "models" not in typed
    models = _names(command, "models", [] if only_systems else first.models)
    reviewed = enumerate(_paths(first.reviewed, where["reviewed"]))
    if shared := set(models) & set(systems):
        raise UserError(
            f"'{min(shared)}' names both a model and a system, so their results would mix. Rename one file."
        )
    _refuse_if_too_large(composer.sweep.size, first, len(models))
    variants = [_variant(swept, first, first, folders, models)]
    variants += [_variant(swept, composer.settings(words)[0], first, folders, models) for swept, words in points]
    # A defence that the user names takes its place.
    also = {} if "defence" in typed or first.defence != NO_DEFENCE else first.also_defended

    settings = first.model_copy(update={"models": models, "systems": systems, "nli": folders.located(first.nli)})
    return Config(
        experiment=experiment,
        settings=settings,
        options=options,
        models=variants[0].models,
        sources=_sources(settings, folders, _data_dir(settings, command, caller))
        | {f"{REVIEWED}{at or ''}": user_source("reviewed", path) for at, path in reviewed},
        published=folders.load("published", settings.published) if settings.published else {},
        judges=_judges(settings, folders),
        systems={name: folders.load("system", name) for name in named} | logs,
        variants=variants,
        also_defended={task: (name, defence_files(folders, name)) for task, name in also.items()},
    )


def _own_overrides(settings: Settings, typed: set[str]) -> list[str]:
    if {key.lstrip("+~").partition(".")[0] for key in typed} & _WHO_OR_WHAT:
        return []
    # A judge that is named reads for every role, and a size or a seed holds for every task.
    wider = {"judge": "judges.", "sample_size": ".sample_size", "seed": ".seed"}
    given_way = [part for key, part in wider.items() if key in typed]
    own = settings.own_overrides.items()
    return [f"{key}={value}" for key, value in own if key not in typed and not any(part in key for part in given_way)]


def _names(command: Mapping[str, str], key: str, default: list[str]) -> list[str]:
    names = command[key].strip("[]").split(",") if key in command else default
    return list(dict.fromkeys(name.strip() for name in names if name.strip()))


def _paths(given: str | None, folder: Path) -> list[Path]:
    """One path, or several with commas between them."""
    parts = [] if not given else [given] if (folder / Path(given).expanduser()).exists() else given.split(",")
    return [folder / Path(part.strip()).expanduser() for part in parts]


def _logs(given: str | None, folder: Path) -> dict[str, dict[str, str]]:
    """As the files of conf/system would describe them."""
    found: dict[str, dict[str, str]] = {}
    for path in _paths(given, folder):
        files = [path]
        if path.is_dir() and not (files := sorted(one for one in path.glob("[!.~]*") if one.suffix.lower() in _LOGS)):
            raise UserError(f"{path} (given as logs) holds no file that ends in {', '.join(_LOGS)}. Name the file.")
        for file in files:
            name = re.sub(r"[^\w.+\- ]", "_", file.stem)
            if (first := found.setdefault(name, {"logs": str(file)})["logs"]) != str(file):
                raise UserError(f"{first} and {file} would both be the system '{name}'. Rename one, or run each alone.")
    return found


def _refuse_if_too_large(size: int, settings: Settings, models: int) -> None:
    if size > settings.max_variants:
        jobs = len(settings.tasks) * (2 * size + 2 * models) + models * settings.shards
        raise UserError(
            f"This sweep has {size} variants of each model, and up to about {jobs} jobs. The limit is "
            f"{settings.max_variants} variants. Sweep fewer values, or add max_variants={size}."
        )


def _variant(swept: dict[str, str], own: Settings, first: Settings, folders: ConfFolders, models: list[str]) -> Variant:
    for key in Settings.model_fields:
        if key not in ("task", "retriever", "model", "method", "defence") and getattr(own, key) != getattr(first, key):
            raise UserError(
                f"{key} cannot be swept, since variants must share their items and judges to be compared. "
                "Run each value under a name=LABEL of its own."
            )
    files = {name: folders.model(name, **own.model) for name in models}
    method, defences = method_file(folders, own.method), defence_files(folders, own.defence)
    method = method.model_copy(update={"explain": own.explain or method.explain})
    return Variant(swept=swept, retriever=own.retriever, task=own.task, models=files, method=method, defences=defences)


def _judges(settings: Settings, folders: ConfFolders) -> dict[str, JudgeFile]:
    names = dict.fromkeys(get_args(Role), settings.judge) | settings.judges
    files = {name: judge_file(folders, name) for name in set(names.values())}
    # A paper's own scoring keeps its NLI model, unless no model is to be loaded at all.
    paper = files["rules"] if settings.judge == "rules" else RUNS_NLI
    return {role: files[name] for role, name in names.items()} | {"entailment": paper}


def _data_dir(settings: Settings, command: Mapping[str, str], caller: Path) -> Path | None:
    if settings.made_up:
        return DEMO_DATA
    if not (named := command.get("data_dir", os.environ.get(_DATA))):
        return None
    folder = (caller / Path(named).expanduser()).resolve()
    if not folder.is_dir():
        key = "data_dir" if "data_dir" in command else _DATA
        raise UserError(f"{key} {folder} is not a folder. Check the path, or leave it out to download the data.")
    return folder


def _sources(settings: Settings, folders: ConfFolders, data_dir: Path | None) -> dict[str, Source]:
    """By `task.name`, where name is the task's own for the file."""
    sources = {}
    for task, fields in settings.task.items():
        common = TaskSettings.common(task, fields)
        own = {name: path for name, path in common.files.items() if path is not None}
        for name, reference in common.sources.items():
            if name not in own:
                sources[f"{task}.{name}"] = folders.source(reference, data_dir, settings.made_up)
        for name, path in own.items():
            sources[f"{task}.{name}"] = user_source(name, folders.work / path)
    return sources
