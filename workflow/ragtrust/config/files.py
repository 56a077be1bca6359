"""Finding the files that a config names, and noticing when they change."""

import os
import re
from pathlib import Path
from typing import Any

import yaml
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ragtrust.config.schema import DatasetFile, ModelFile, Source, validate
from ragtrust.errors import UserError, nearest
from ragtrust.paths import PACKAGE, PROJECT
from ragtrust.storage import digest, file_sha256

NAME_PATTERN = r"\w[\w.+\-]*"
_MOST_FILES_WATCHED = 20_000


class ConfFolders:
    """`WORK/conf`, then the project's `conf`."""

    def __init__(self, work: Path) -> None:
        self.work = work.resolve()
        self.folders = [path for path in dict.fromkeys([self.work / "conf", PROJECT / "conf"]) if path.is_dir()]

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

    def load(self, group: str, name: str) -> dict[str, Any]:
        path = self.find(group, name)
        try:
            content = OmegaConf.to_container(OmegaConf.create(_decode(path)), resolve=True)
        except (yaml.YAMLError, OmegaConfBaseException, AssertionError) as error:
            raise UserError(f"{path} is not valid YAML; mend it. {error}") from None
        if not isinstance(content, dict):
            raise UserError(f"{path} must hold `field: value` lines, not a list.")
        return {str(field): value for field, value in content.items()}

    def model(self, name: str) -> ModelFile:
        fields = self.load("model", name) | {"name": name}
        model = validate(ModelFile, fields, str(self.find("model", name)))
        return model.model_copy(update=self.local_checkpoint(model.model)) if model.is_local else model

    def local_checkpoint(self, model: str) -> dict[str, str]:
        """The fields to set where `model` is a folder, absolute or relative to the working directory."""
        folder = self.work / Path(model).expanduser()
        return {"model": str(folder), "folder_state": state_of(folder)} if folder.is_dir() else {}

    def source(self, reference: str, data_dir: Path | None, made_up: bool) -> Source:
        """Resolve `dataset.file`."""
        name, _, role = reference.rpartition(".")
        where = str(self.find("dataset", name))
        dataset = validate(DatasetFile, self.load("dataset", name), where)
        if role not in dataset.files:
            raise UserError(f"{where} has no file '{role}'. {nearest(role, dataset.files)}")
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


def _decode(path: Path) -> str:
    raw = path.read_bytes()
    try:
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def user_source(name: str, path: Path) -> Source:
    if not path.exists():
        raise UserError(f"{path} (given as {name}) does not exist. Check the path.")
    files = [Path(folder, name) for folder, _, names in os.walk(path) for name in names] if path.is_dir() else [path]
    # A copy can keep a file's size and mtime, but no write leaves its ctime as it was.
    stats = ((str(file), file.stat()) for file in sorted(files) if file.exists())
    state = digest([(file, found.st_size, found.st_mtime_ns, found.st_ctime_ns) for file, found in stats])
    return Source(name=name, path=str(path), state=state, origin="user")


def state_of(path: Path) -> str:
    """Of a data set or a checkpoint, without reading it. It is in the journal's keys, so a moved copy must keep it."""
    if not path.is_dir():
        return f"{path.stat().st_size}-{path.stat().st_mtime_ns}"
    files = sorted(f"{folder}/{name}" for folder, _, names in os.walk(path) for name in names)
    if len(files) > _MOST_FILES_WATCHED:
        return digest(files)
    return digest([(name, state_of(Path(name))) for name in files if Path(name).exists()])


def code_hash(work: Path) -> str:
    """Covers the package and the user's plug-ins, since Snakemake does not see imported code."""
    files = [*PACKAGE.rglob("*.py"), *(PACKAGE / "report").glob("templates/*"), *work.glob("plugins/**/*.py")]
    return digest([file_sha256(path) for path in sorted(files)])
