"""A run's config and command, without what ties them to one machine or needs a model or a key."""

import shlex
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.config.overrides import overrides_in
from ragtrust.config.schema import Config, ModelFile, RetrieverFile, Settings
from ragtrust.errors import UserError
from ragtrust.models.client import identity_of
from ragtrust.models.hub import stored_commit
from ragtrust.stages.layout import JOURNAL

Place = tuple[str, ...]
"""The keys that lead to a value of the config."""
RECORDED = "ragtrust.sharing.searches:Recorded"
_NEED_NO_MODEL = ("ragtrust.retrieval.bm25:", "ragtrust.retrieval.rank_bm25:")


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, (*place, str(key)))
    else:
        yield place, value


def is_outside(text: str) -> bool:
    """Whether it is a path that leaves the study's folder."""
    parts = Path(text).parts
    is_absolute = text.startswith("/") and len(parts) > 1 and any(one.name == parts[1] for one in Path("/").iterdir())
    return is_absolute or text.startswith("~/") or ".." in parts


def without_tasks(config: Config, left_out: Collection[str]) -> Config:
    """The experiment's own keys go too, since they may be about those tasks."""
    if not left_out:
        return config

    def kept(by_task: Mapping[str, Any]) -> dict[str, Any]:
        return {task: value for task, value in by_task.items() if task not in left_out}

    tasks = kept(config.settings.task)
    settings = config.settings.model_copy(update={"task": tasks, "tasks": list(tasks), "own_overrides": {}})
    variants = [one.model_copy(update={"task": kept(one.task)}) for one in config.variants]
    sources = {name: one for name, one in config.sources.items() if name.rpartition(".")[0] in tasks}
    return config.model_copy(update={"settings": settings, "variants": variants, "sources": sources, "options": {}})


def portable(config: Config, study: Path, paths: Mapping[str, str], packed: Mapping[str, str]) -> dict[str, Any]:
    """`paths` has each source's file. `packed` has, by that file, its place in the bundle if it has one."""

    def moved(value: Any, place: Place) -> Any:
        if isinstance(value, list):
            return [moved(part, place) for part in value]
        if isinstance(value, dict):
            if {"backend", "model", "folder_state"} <= value.keys():
                value = _model(ModelFile.model_validate(value), study / JOURNAL)
            own = {key: moved(part, (*place, key)) for key, part in value.items()}
            return _retriever(own) if place[-1:] == ("retriever",) and "task" not in place else own
        if not isinstance(value, str):
            return value
        names_a_file = place[-1] == "logs" or place[-2:-1] == ("files",)
        return packed.get(str(study / Path(value).expanduser()) if names_a_file else value) or _bare(value)

    fields: dict[str, Any] = moved(config.model_dump(mode="json"), ())
    for name in config.sources:
        fields["sources"][name] |= {"path": packed.get(paths[name]), "state": ""}
    fields["also_defended"] = {
        task: one for task, one in fields["also_defended"].items() if task in config.settings.task
    }
    fields["settings"] |= {"name": config.name, "track": False}
    return fields


def _model(model: ModelFile, journal: Path) -> dict[str, Any]:
    """With the name of its replies in the journal, after which it needs neither its folder nor its keys."""
    # A model that the run never asked may have no commit, or no key on this machine.
    with suppress(UserError):
        if not model.is_local or stored_commit(model, journal):
            address = model.base_url and model.base_url.partition("?")[0]
            unused: dict[str, Any] = {"headers": {}, "base_url": address, "python": None, "trust_remote_code": False}
            model = model.model_copy(update=unused | {"journal_id": identity_of(model, journal)[0]})
    return model.model_dump(mode="json")


def _retriever(fields: dict[str, Any]) -> dict[str, Any]:
    if fields["code"].startswith((*_NEED_NO_MODEL, RECORDED)):
        return fields
    original = storage.to_json(RetrieverFile.model_validate(fields).deciding_fields())
    return fields | {"code": RECORDED, "options": {"original": original}}


def _bare(text: str) -> str:
    """With only the last name of each path in it."""
    return ",".join(Path(part).name.strip(".") if is_outside(part.strip()) else part for part in text.split(","))


def command_line(command: Mapping[str, str], left_out: Collection[str]) -> str:
    named = [f"{key}={command[key]}" for key in ("experiment", "models", "systems") if key in command]
    words = []
    for key, equals, value in (word.partition("=") for word in overrides_in(command)):
        first, *rest = key.lstrip("+~").rpartition("@")[2].split(".")
        is_shared = first in Settings.model_fields and not (first == "task" and (not rest or rest[0] in left_out))
        words += [key + equals + _bare(value)] * (is_shared or not left_out)
    return shlex.join(["ragtrust", "run", *named, *words])
