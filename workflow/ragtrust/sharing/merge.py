"""Several bundles as one run: the same items and settings, with the models of all."""

import copy
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ragtrust.errors import UserError
from ragtrust.sharing.archive import EXPECTED, MANIFEST, files_in
from ragtrust.sharing.portable import Place, leaves

_OF_THE_MACHINE = {"resources", "device", "batch_tokens", "concurrency", "retries", "timeout_seconds", "api_key_env"}
_OF_THE_RUN = (
    "name",
    "title",
    "models",
    "shards",
    "max_variants",
    "next_step",
    "own_overrides",
    "also_defended",
    "logs",
)
_MOST_NAMED = 3


def merged(configs: Mapping[Path, dict[str, Any]]) -> dict[str, Any]:
    """By each bundle's file. The first gives the run its name."""
    (first, config), *others = configs.items()
    config = copy.deepcopy(config)
    for name, other in others:
        if found := _differences(config, other):
            more = f"; and {len(found) - _MOST_NAMED} more" * (len(found) > _MOST_NAMED)
            raise UserError(
                f"{first} and {name} cannot be merged, since their items or settings differ: "
                f"{'; '.join(found[:_MOST_NAMED])}{more}. Run both with one command, changing only models=."
            )
        for own, theirs in zip([config, *config["variants"]], [other, *other["variants"]], strict=True):
            own["models"] = theirs["models"] | own["models"]
        config["settings"]["models"] = list(dict.fromkeys(config["settings"]["models"] + other["settings"]["models"]))
    return config


def _differences(a: dict[str, Any], b: dict[str, Any]) -> list[str]:
    for what, read in (("the tasks are", lambda one: list(one["settings"]["task"])), ("the sweep is", _sweep)):
        if read(a) != read(b):
            return [f"{what} {read(a)} against {read(b)}"]
    shared = a["models"].keys() & b["models"].keys()
    own, theirs = ({at: value for at, value in leaves(one) if _decides(at, shared)} for one in (a, b))
    # Sources first, and then the shortest places, since the others follow from those.
    places = sorted(own | theirs, key=lambda at: (at[0] != "sources", len(at)))
    named = {at: ".".join(at).removeprefix("settings.") for at in places if own.get(at) != theirs.get(at)}
    return [f"{name} is {own.get(at)!r:.60} against {theirs.get(at)!r:.60}" for at, name in named.items()]


def _sweep(config: dict[str, Any]) -> list[dict[str, str]]:
    return [one["swept"] for one in config["variants"]]


def _decides(place: Place, shared_models: set[str]) -> bool:
    inner = place[2:] if place[0] == "variants" else place
    # The experiment's own keys decide only through the tasks' settings.
    if inner[0] == "options" or (inner[0] == "models" and inner[1] not in shared_models):
        return False
    # A server's address decides through `journal_id`, unless `endpoint_id` stands for it.
    is_local = _OF_THE_MACHINE.intersection(place) or place[-1] == "base_url"
    return not (is_local or (place[0] == "settings" and place[1] in _OF_THE_RUN))


def add_files(unpacked: Path, study: Path, archive: Path) -> None:
    """Journals are joined. Any other file that two bundles hold must be the same in both."""
    for path in files_in(unpacked):
        place = path.relative_to(unpacked)
        if place.parts[0] in (MANIFEST, EXPECTED):
            continue
        (target := study / place).parent.mkdir(parents=True, exist_ok=True)
        if not target.exists():
            shutil.move(path, target)
        elif place.parts[0] == "journal" and place.suffix == ".jsonl":
            with path.open("rb") as lines, target.open("ab") as joined:
                shutil.copyfileobj(lines, joined)
        elif path.read_bytes() != target.read_bytes():
            what = f"the commit of a model, {path.read_text()!r:.250}," if place.parent.name == "revisions" else place
            raise UserError(f"{archive} cannot be merged: {what} is not the same as in an earlier bundle.")
