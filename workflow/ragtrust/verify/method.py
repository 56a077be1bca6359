"""What the settings of a verification method share."""

from pathlib import Path
from typing import Any, ClassVar, Self

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import Section, validate


class MethodSettings(Section):
    """conf/method/NAME.yaml, with conf/prompt/NAME.yaml as its `prompt`."""

    stem: ClassVar[str]

    @classmethod
    def load(cls, work: Path = Path(), **changes: Any) -> Self:
        """From `work/conf`, or else the project's files. `changes` replace top-level fields."""
        folders = ConfFolders(work)
        fields = {"prompt": folders.load("prompt", cls.stem)} | folders.load("method", cls.stem) | changes
        return validate(cls, fields, f"conf/method/{cls.stem}.yaml or conf/prompt/{cls.stem}.yaml")
