"""The user's data and code: where they are, and whether they changed. Jobs need this, and none of Hydra."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from ragtrust import limits
from ragtrust.config.schema import Source
from ragtrust.errors import UserError
from ragtrust.storage import digest

ENCODING = "RAGTRUST_ENCODING"
"""The variable that names the encoding of those of the user's files that are in no UTF."""


def allow_plugins(work: Path) -> None:
    """Let `module:Name` in the config point into `WORK/plugins/`."""
    if (folder := str(work.resolve() / "plugins")) not in sys.path:
        sys.path.append(folder)


def user_source(name: str, path: Path) -> Source:
    if not path.exists():
        raise UserError(f"{path} (given as {name}) does not exist. Check the path.")
    if not (path.is_dir() or path.is_file()):
        raise UserError(f"{path} (given as {name}) is a pipe or a device, and can be read only once. Save it first.")
    files = list(_files_in(path)) if path.is_dir() else [path]
    # A copy can keep a file's size and mtime, but no write leaves its ctime as it was.
    stats = ((str(file), file.stat()) for file in sorted(files) if file.exists())
    seen = [(file, found.st_size, found.st_mtime_ns, found.st_ctime_ns) for file, found in stats]
    state = digest(seen) + os.environ.get(ENCODING, "")
    return Source(name=name, path=str(path), state=state, origin="user")


def _files_in(folder: Path) -> Iterator[Path]:
    count = 0
    for parent, _, names in os.walk(folder):
        if len(Path(parent).parts) - len(folder.parts) > limits.NESTING:
            raise UserError(f"{folder} has folders nested over {limits.NESTING} deep. Flatten it.")
        if (count := count + len(names)) > limits.FOLDER_FILES:
            raise UserError(f"{folder} holds over {limits.FOLDER_FILES:,} files. Put their text in one table.")
        yield from (Path(parent, name) for name in names)


def state_of(path: Path) -> str:
    """Of a data set or a checkpoint, without reading it. It is in the journal's keys, so a moved copy must keep it."""
    if not path.is_dir():
        return f"{path.stat().st_size}-{path.stat().st_mtime_ns}"
    files = sorted(f"{folder}/{name}" for folder, _, names in os.walk(path) for name in names)
    return digest([(name, state_of(Path(name))) for name in files if Path(name).exists()])
