"""Finding and reading the files of conf/."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import yaml
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ragtrust.config import keys, yaml_limits
from ragtrust.config.schema import (
    MODEL_FIELDS_WITH_KEYS,
    NAME_PATTERN,
    CheckpointT,
    DatasetFile,
    ModelFile,
    SectionT,
    Source,
    validate,
)
from ragtrust.config.user_files import state_of
from ragtrust.errors import UserError, nearest
from ragtrust.paths import PROJECT

_MAY_HOLD_KEYS = {
    "model": MODEL_FIELDS_WITH_KEYS,
    **dict.fromkeys(("retriever", "judge", "method", "defence"), ("options",)),
}


class ConfFolders:
    """`WORK/conf`, then the project's `conf`."""

    def __init__(self, work: Path) -> None:
        self.work = work.resolve()
        self.folders = [path for path in dict.fromkeys([self.work / "conf", PROJECT / "conf"]) if path.is_dir()]
        # All of the user's at once, since Hydra opens whichever a `defaults` list names.
        for path in (self.work / "conf").rglob("*.yaml"):
            if path.is_file():
                yaml_limits.refuse_if_too_large(path)

    def names(self, group: str) -> list[str]:
        return sorted({path.stem for folder in self.folders for path in (folder / group).glob("*.yaml")})

    def find(self, group: str, name: str) -> Path:
        if not re.fullmatch(NAME_PATTERN, name):
            raise UserError(f"'{name}' cannot name a {group}: use letters, digits and . _ + - only.")
        for folder in self.folders:
            if (path := folder / group / f"{name}.yaml").is_file():
                return path
            if (other := path.with_suffix(".yml")).is_file():
                raise UserError(f"{other}: config files must end in .yaml. Rename it.")
        raise UserError(f"There is no conf/{group}/{name}.yaml. {nearest(name, self.names(group))}")

    def compose(self, defaults: list[Any], overrides: Sequence[str] = ()) -> DictConfig:
        """By Hydra, whose own config comes with it under `hydra`."""
        import hydra
        from hydra.core.config_store import ConfigStore
        from hydra.core.global_hydra import GlobalHydra

        # With either folder as the primary one, Hydra would not let WORK/conf shadow the project's files.
        ConfigStore.instance().store("ragtrust_root", {"defaults": [*defaults, "_self_"]})
        search = ",".join("'file://" + str(folder).replace("'", r"\'") + "'" for folder in self.folders)
        # The program that calls us may be a Hydra application itself.
        theirs, GlobalHydra.instance().hydra = GlobalHydra.instance().hydra, None
        try:
            with hydra.initialize(config_path=None, version_base="1.3"):
                tree = hydra.compose(
                    "ragtrust_root", [f"hydra.searchpath=[{search}]", *overrides], return_hydra_config=True
                )
        except yaml.YAMLError as error:
            raise UserError(f"A file in conf/ is not valid YAML; fix it. {error}") from None
        finally:
            GlobalHydra.instance().hydra = theirs
        OmegaConf.set_struct(tree, False)
        return tree

    def load(self, group: str, name: str) -> dict[str, Any]:
        """One file, with what its `defaults` bring in, as a run would have it."""
        path = self.find(group, name)
        try:
            tree = OmegaConf.create(_decode(path))
            if isinstance(tree, DictConfig) and "defaults" in tree:
                tree = self.compose([{f"{group}@file": name}]).file
            if isinstance(tree, DictConfig):
                hide_keys(tree, tree if group == "system" else _MAY_HOLD_KEYS.get(group, ()))
            content = OmegaConf.to_container(tree, resolve=True)
        except (yaml.YAMLError, OmegaConfBaseException, HydraException, AssertionError) as error:
            raise UserError(f"{path} is not valid YAML; fix it. {error}") from None
        if not isinstance(content, dict):
            raise UserError(f"{path} must hold `field: value` lines, not a list.")
        return {str(field): value for field, value in content.items()}

    def read(self, kind: type[SectionT], group: str, name: str, /, **changes: Any) -> SectionT:
        """That file validated, and named after it if its kind has a name."""
        fields = self.load(group, name) | changes | ({"name": name} if "name" in kind.model_fields else {})
        return validate(kind, fields, f"{self.find(group, name)}{' with its overrides' * bool(changes)}")

    def model(self, name: str, /, **changes: Any) -> ModelFile:
        model = self.read(ModelFile, "model", name, **changes)
        if unusable := ", ".join(model.unusable_fields):
            raise UserError(f"{self.find('model', name)}: backend {model.backend} cannot use {unusable}. Remove it.")
        if model.repeat > 1:
            raise UserError(f"{self.find('model', name)}: 'repeat' is set by the run. Remove it, and give repeats=N.")
        if model.journal_id:
            raise UserError(f"{self.find('model', name)}: 'journal_id' is set in bundles alone. Remove it.")
        query = dict(parse_qsl(urlsplit(model.base_url or "").query))
        # Google's servers take a key under this bare name.
        sent = dict(model) | {"params": {"api_key" if one == "key" else one: query[one] for one in query}}
        keys.refuse_written_keys(sent, self.find("model", name))
        return self.located(model) if model.is_local else model

    def located(self, checkpoint: CheckpointT) -> CheckpointT:
        """With its path and state if `model` is a folder, absolute or relative to the working directory."""
        folder = self.work / Path(checkpoint.model).expanduser()
        return checkpoint.model_copy(
            update={"model": str(folder), "folder_state": state_of(folder)} if folder.is_dir() else {}
        )

    def source(self, reference: str, data_dir: Path | None, made_up: bool) -> Source:
        """Resolve `dataset.file`."""
        name, _, role = reference.rpartition(".")
        dataset = self.read(DatasetFile, "dataset", name)
        if role not in dataset.files:
            raise UserError(f"{self.find('dataset', name)} has no file '{role}'. {nearest(role, dataset.files)}")
        file = dataset.files[role]
        if data_dir is None:
            return Source(name=reference, licence=dataset.licence, file=file)
        folder = data_dir / name
        path = next((path for pattern in file.names for path in sorted(folder.glob(pattern))), None)
        if path is None:
            raise UserError(
                f"{folder / file.names[0]} is missing (looked for {', '.join(file.names)}). Put {dataset.title} "
                f"there, from {' or '.join(file.urls)}, or leave out data_dir to download it."
            )
        if made_up:
            return Source(name=reference, licence="MIT", path=str(path), state=state_of(path), origin="made up")
        return Source(name=reference, licence=dataset.licence, path=str(path), state=state_of(path), file=file)


def hide_keys(tree: DictConfig, fields: Iterable[Any]) -> None:
    unresolved: Any = OmegaConf.to_container(tree)
    for field in set(fields) & unresolved.keys():
        tree[field] = keys.hidden(unresolved[field], (str(field),))


def _decode(path: Path) -> str:
    raw = path.read_bytes()
    try:
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
