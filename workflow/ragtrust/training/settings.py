"""The keys of `ragtrust train`."""

import os
from pathlib import Path

from pydantic import Field

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import NAME_PATTERN, AdapterKey, Section, validate
from ragtrust.data.fetch import fetch
from ragtrust.errors import UserError

HEADER = "# Written by `ragtrust train`.\n"


class Training(Section):
    name: str = Field("trained", pattern=f"^{NAME_PATTERN}$")
    """Of the judge that it writes."""
    labels: Path | None = None
    """A team's own, to fit the default judge to. Without them, it is trained anew."""
    judge: str | None = None
    """One to measure on the test parts. Nothing is trained."""
    data_dir: Path | None = None
    epochs: int | None = Field(None, ge=1)
    rate: float | None = Field(None, gt=0)
    most_examples: int | None = Field(None, ge=1)
    """Of each adapter and each set, for a trial run."""
    seed: int = 1

    @property
    def accuracy(self) -> str:
        return f"work/train/{self.judge or self.name}/accuracy.md"

    @property
    def adapters(self) -> list[AdapterKey]:
        """Those to train. Labels are of support, so they leave diagnosis as it is."""
        return ["english", "other"] if self.labels else ["english", "other", "diagnosis"]

    def paths(self, dataset: str) -> dict[str, Path]:
        folders = ConfFolders(Path())
        names = folders.load("dataset", dataset)["files"]
        sources = {name: folders.source(f"{dataset}.{name}", self.data_dir, False) for name in names}
        return {name: Path(fetch(source, Path("downloads")).path) for name, source in sources.items()}


def training(config: dict[str, object]) -> Training:
    given = {key: str(value) for key, value in config.items()}
    settings = validate(Training, {"data_dir": os.environ.get("RAGTRUST_DATA") or None} | given, "ragtrust train")
    if settings.labels and settings.judge:
        raise UserError("judge= measures a judge on our test parts, and labels= fits one. Give one of the two.")
    if settings.labels and not settings.labels.is_file():
        raise UserError(f"There is no file {settings.labels}. Check labels=.")
    folders = ConfFolders(Path())
    is_taken = settings.name in folders.names("model") or (
        settings.name in folders.names("judge")
        and not folders.find("judge", settings.name).read_text().startswith(HEADER)
    )
    if is_taken and not settings.judge:
        raise UserError(f"There is a judge or a model named {settings.name} already. Choose another name=.")
    return settings
