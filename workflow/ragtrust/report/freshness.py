"""Whether a results folder is that of the latest run, on the inputs as they are now."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ragtrust.config.files import user_source
from ragtrust.config.schema import Source
from ragtrust.data.fetch import Fetched, checksum
from ragtrust.progress import now

UNFINISHED = "UNFINISHED.txt"
"""In the results folder, from when a run starts until it has written its own results."""


def supersede(folder: Path) -> None:
    if folder.is_dir():
        (folder / UNFINISHED).write_text(f"A later run began on {now()}, and has not finished.\n")


def as_read(source: Source, fetched: Fetched) -> Fetched:
    """Without its checksum if a user's file changed during the run, since nobody knows what was then read."""
    path = Path(fetched.path)
    is_same = source.origin != "user" or (path.exists() and user_source(source.name, path).state == source.state)
    return fetched if is_same else replace(fetched, sha256="")


def staleness(folder: Path, sources: Iterable[Fetched]) -> Iterator[str]:
    """Why the results may not be taken as current. Moved results lack their inputs, which is no such reason."""
    if (folder / UNFINISHED).exists():
        yield (folder / UNFINISHED).read_text().strip()
    for source in sources:
        if not source.sha256:
            yield f"{source.path} changed while the run was reading it."
        elif source.label == "user" and Path(source.path).exists() and checksum(Path(source.path)) != source.sha256:
            yield f"{source.path} has changed since."
