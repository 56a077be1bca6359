"""From `--config` values to a validated config."""

import json
import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import Settings, validate
from ragtrust.errors import UserError, nearest

COMMAND_KEYS = ("experiment", "models", "data_dir", "overrides")
_FILE_KEYS = ("questions", "corpus", "probes", "aliases", "traces", "redirects", "labels")
_GROUPS = ("nli", "retriever", "system")


def check_command(command: Mapping[str, object]) -> None:
    for key in command:
        if key in Settings.model_fields and key not in COMMAND_KEYS:
            raise UserError(f'--config {key}= is an override. Write overrides="{key}={command[key]}".')
        if key not in COMMAND_KEYS:
            raise UserError(f"--config has no key '{key}'. {nearest(key, COMMAND_KEYS)}")


def compose(folders: ConfFolders, experiment: str, overrides: str, caller: Path) -> tuple[Settings, dict[str, Any]]:
    """The settings, and the experiment's own top-level options. Relative files lie under `caller`."""
    where = str(folders.find("experiment", experiment))
    words, verbatim = _split(overrides, folders)
    try:
        tree = _hydra(folders, experiment, words)
        for key, value in verbatim.items():
            if key not in tree:
                raise _unknown_override(key, experiment, tree)
            tree[key] = value.replace("${", r"\${")
        for key in map(str, tree):
            if _is_file_key(key) and isinstance(tree[key], str):
                base = caller if key in verbatim else folders.work
                tree[key] = str(base / Path(tree[key]).expanduser()).replace("${", r"\${")
        unresolved = json.dumps(OmegaConf.to_container(tree))
        values: Any = OmegaConf.to_container(tree, resolve=True, throw_on_missing=True)
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        raise UserError(f'Cannot compose {where} with overrides "{overrides}": {error}') from None

    # A key that no task refers to is a misspelling, which validation refuses.
    own = [key for key in values if key not in Settings.model_fields]
    options = {key: values.pop(key) for key in own if re.search(rf"\$\{{{re.escape(key)}[.}}]", unresolved)}
    return validate(Settings, _with_tasks_picked(values, experiment), where), options


def _is_file_key(key: str) -> bool:
    return key in _FILE_KEYS or key.endswith("_file")


def _split(overrides: str, folders: ConfFolders) -> tuple[list[str], dict[str, str]]:
    """Hydra's overrides, and the file names and patterns that bypass its grammar."""
    try:
        parts = shlex.split(overrides)
    except ValueError as error:
        raise UserError(f"overrides: {error}. They are split as a shell would split them.") from None
    words: list[str] = []
    verbatim: dict[str, str] = {}
    for word in parts:
        key, equals, value = word.partition("=")
        if not equals and not key.startswith("~"):
            raise UserError(f"overrides: '{word}' is not key=value. Quote a value that holds spaces.")
        if key == "experiment":
            raise UserError(f"Write --config {word}, outside overrides.")
        if key in _GROUPS:
            folders.find(key, value)
        # A pattern may also come quoted for Hydra.
        is_pattern = key == "id_pattern" and not re.fullmatch(r"(['\"]).*\1", value)
        if (_is_file_key(key) or is_pattern) and value != "null":
            verbatim[key] = value
        else:
            words.append(word)
    return words, verbatim


def _hydra(folders: ConfFolders, experiment: str, words: list[str]) -> DictConfig:
    # With either folder as the primary one, Hydra would not let WORK/conf shadow the project's files.
    ConfigStore.instance().store("ragtrust_root", {"defaults": ["config", "_self_"]})
    search = ",".join("'file://" + str(folder).replace("'", r"\'") + "'" for folder in folders.folders)
    base = [f"hydra.searchpath=[{search}]", f"experiment='{experiment}'"]
    with hydra.initialize(config_path=None, version_base="1.3"):
        try:
            tree = hydra.compose("ragtrust_root", [*base, *words], return_hydra_config=True)
        except HydraException:
            plain = hydra.compose("ragtrust_root", base)
            known = set(_dotted_keys(OmegaConf.to_container(plain)))
            for key in (word.partition("=")[0] for word in words if word[0] not in "+~"):
                if key not in known:
                    raise _unknown_override(key, experiment, plain) from None
            raise
    OmegaConf.set_struct(tree, False)
    chosen = tree.pop("hydra").runtime.choices
    for group in _GROUPS:
        if chosen.get(group):
            tree[group].name = chosen[group]
    return tree


def _unknown_override(key: str, experiment: str, tree: DictConfig) -> UserError:
    known = list(_dotted_keys(OmegaConf.to_container(tree)))
    alike = [name for name in known if name.count(".") == key.count(".")] or known
    return UserError(f"overrides: experiment {experiment} has no key '{key}'. {nearest(key, alike)}")


def _dotted_keys(tree: object, prefix: str = "") -> Iterator[str]:
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield f"{prefix}{key}"
            yield from _dotted_keys(value, f"{prefix}{key}.")


def _with_tasks_picked(values: dict[str, Any], experiment: str) -> dict[str, Any]:
    offered = values["task"]
    picked = list(offered) if values["tasks"] is None else values["tasks"]
    picked = list(dict.fromkeys(map(str, picked if isinstance(picked, list) else [picked])))
    for name in picked:
        if name not in offered:
            raise UserError(f"Experiment {experiment} has no task '{name}'. {nearest(name, offered)}")
    common = {"sample_size": values["sample_size"], "seed": values["seed"]}
    return values | {"tasks": picked, "task": {name: common | offered[name] for name in picked}}
