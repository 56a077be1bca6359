"""Whether a results folder is that of the latest run, on the inputs as they are now."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ragtrust.data.fetch import Fetched, checksum
from ragtrust.progress import now

UNFINISHED = "UNFINISHED.txt"
"""In the results folder, from when a run starts until it has written its own results."""


def supersede(folder: Path) -> None:
    if folder.is_dir():
        (folder / UNFINISHED).write_text(f"A later run began on {now()}, and has not finished.\n")


def staleness(folder: Path, sources: Iterable[Fetched]) -> Iterator[str]:
    """Why the results may not be taken as current. Moved results lack their inputs, which is no such reason."""
    if (folder / UNFINISHED).exists():
        yield (folder / UNFINISHED).read_text().strip()
    for source in sources:
        if source.label == "user" and Path(source.path).exists() and checksum(Path(source.path)) != source.sha256:
            yield f"{source.path} has changed since."
