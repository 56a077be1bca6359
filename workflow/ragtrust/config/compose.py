"""From an experiment's name and its overrides to validated settings."""

import functools
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ragtrust.config.files import ConfFolders, hide_keys
from ragtrust.config.overrides import COMMAND_KEYS, Sweep
from ragtrust.config.schema import MODEL_FIELDS_WITH_KEYS, CriterionFile, Settings, names_in, validate
from ragtrust.errors import UserError, nearest

_GROUPS = ("nli", "retriever", "system")
_OPTIONAL = [name for name, field in Settings.model_fields.items() if not field.is_required()]
"""No file need hold these. An experiment whose tasks refer to such a key keeps it as its own."""
_OPTIONAL_FILES = ("logs", "reviewed")
_FILE_KEYS = ("questions", "corpus", "probes", "aliases", "traces", "redirects", "labels")
_TEXT_KEYS = ("id_pattern", "name", "criteria", "group_by")
"""The values of all these are taken as typed, and bypass Hydra's grammar."""
_CRITERIA = "ragtrust.tasks.application.criteria:Criteria"


class Composer:
    def __init__(self, folders: ConfFolders, experiment: str, words: Sequence[str], caller: Path) -> None:
        """Relative files lie under `caller`."""
        self._folders, self._experiment, self._caller = folders, experiment, caller
        self._where = str(folders.find("experiment", experiment))
        self._verbatim: dict[str, str] = {}
        self.sweep = Sweep.of([word for word in map(self._for_hydra, words) if word])

    def settings(self, words: Sequence[str]) -> tuple[Settings, dict[str, Any]]:
        """With the experiment's own top-level options."""
        try:
            tree = self._tree(words)
            for key, value in self._verbatim.items():
                if key not in tree and key not in _OPTIONAL:
                    raise self._unknown(key, tree)
                tree[key] = value.replace("${", r"\${")
            for key, fields in (("model", MODEL_FIELDS_WITH_KEYS), ("retriever", ["options"])):
                if isinstance(tree.get(key), DictConfig):
                    hide_keys(tree[key], fields)
            unresolved: Any = OmegaConf.to_container(tree)
            for key in (key for key in unresolved if _names_a_file(key, unresolved) and isinstance(tree[key], str)):
                folder = self._caller if key in self._verbatim else self._folders.work
                tree[key] = str(folder / Path(tree[key]).expanduser()).replace("${", r"\${")
            values: Any = OmegaConf.to_container(tree, resolve=True, throw_on_missing=True)
        except (HydraException, OmegaConfBaseException) as error:
            raise UserError(f'Cannot compose {self._where} with the overrides "{" ".join(words)}": {error}') from None

        # A key that no task refers to is a misspelling, which validation refuses.
        own = [key for key in values if key not in Settings.model_fields or key in _OPTIONAL]
        options = {key: values.pop(key) for key in own if self._refers_to(key, unresolved)}
        return validate(
            Settings, _with_tasks_picked(self._with_criteria(values), self._experiment), self._where
        ), options

    def _with_criteria(self, values: dict[str, Any]) -> dict[str, Any]:
        """The task `criteria` runs exactly when some are named, whichever other tasks are picked."""
        tasks, picked = dict(values["task"]), values["tasks"]
        if (own := tasks.get("criteria", {})).get("code") != _CRITERIA:
            return values
        if not (names := names_in(own["criteria"])):
            if "criteria" in names_in(picked):
                raise UserError(
                    "The task criteria needs some. Name files of conf/criterion, as in criteria=completeness."
                )
            del tasks["criteria"]
            return values | {"task": tasks}
        files = [self._folders.read(CriterionFile, "criterion", name).model_dump() for name in names]
        tasks["criteria"] = own | {"criteria": files}
        return values | {"task": tasks, "tasks": picked and [*names_in(picked), "criteria"]}

    @staticmethod
    def _refers_to(key: str, tree: object) -> bool:
        return bool(re.search(rf"\$\{{(?:oc\.select:)?{re.escape(key)}[.,}}]", json.dumps(tree)))

    def _for_hydra(self, word: str) -> str:
        """Empty for a file's name or a text, which bypasses Hydra's grammar."""
        key, _, value = word.partition("=")
        is_own = key.isidentifier() and (key in _OPTIONAL_FILES or key not in (*Settings.model_fields, *_GROUPS))
        is_file = is_own and (_names_a_file(key, {}) or _names_a_file(key, self._plain))
        # A text may also come quoted for Hydra.
        is_ours = key in _OPTIONAL_FILES and not self._refers_to(key, self._plain)
        is_text = (is_ours or key in _TEXT_KEYS) and not re.fullmatch(r"(['\"]).*\1", value)
        if (is_file or is_text) and value != "null":
            self._verbatim[key] = value
            return ""
        if key in ("tasks", "models", "systems") and re.fullmatch(r"[\w.+,\-]+", value) and value != "null":
            word = f"{key}=[{value}]"
        return f"++{word}" if key.partition(".")[0] in _OPTIONAL and key != "model" else word

    @functools.cached_property
    def _plain(self) -> Any:
        return OmegaConf.to_container(self._tree([]))

    def _tree(self, words: Sequence[str]) -> DictConfig:
        choices = [word for word in words if word.partition("=")[0] in _GROUPS]
        for word in choices:
            self._folders.find(*word.split("=", 1))
        # Hydra would take these keys for choices among the folders of their names, which no defaults list has.
        named = [word for word in words if word.lstrip("+").startswith(("judge=", "method=", "defence="))]
        base, words = [f"experiment='{self._experiment}'"], [word for word in words if word not in named]
        try:
            tree = self._folders.compose(["config"], [*base, *words])
        except HydraException:
            plain = self._folders.compose(["config"], [*base, *choices])
            for key in (word.partition("=")[0] for word in words if word[0] not in "+~" and word not in choices):
                if "@" not in key and key not in set(_dotted_keys(OmegaConf.to_container(plain))):
                    raise self._unknown(key, plain) from None
            raise
        tree.merge_with_dotlist([word.lstrip("+") for word in named])
        chosen = tree.pop("hydra").runtime.choices
        for group in filter(chosen.get, _GROUPS):
            tree[group].name = chosen[group]
        return tree

    def _unknown(self, key: str, tree: DictConfig) -> UserError:
        known = [*_dotted_keys(OmegaConf.to_container(tree)), *COMMAND_KEYS, *_OPTIONAL]
        alike = [name for name in known if name.count(".") == key.count(".") and not name.startswith("hydra")]
        return UserError(
            f"Experiment {self._experiment} has no key '{key}'. {nearest(key, set(alike or known) - {key})}"
        )


def _names_a_file(key: str, tree: Any) -> bool:
    """By its name, or since some task has it among its `files`."""
    files = (task.get("files") for task in (tree.get("task") or {}).values() if isinstance(task, dict))
    return (
        key in _FILE_KEYS
        or key.endswith("_file")
        or any(f"${{{key}}}" in one.values() for one in files if isinstance(one, dict))
    )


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
