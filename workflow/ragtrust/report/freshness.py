"""Whether a results folder is that of the latest run, on the inputs as they are now."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ragtrust.config.schema import Source
from ragtrust.config.user_files import user_source
from ragtrust.data.fetch import Fetched, checksum
from ragtrust.progress import now

UNFINISHED = "UNFINISHED.txt"
"""In the results folder, from when a run starts until it has written its own results."""
ALL_PURGED, EACH_PURGED = "All text has been purged.", "The text on every subject has been purged."
"""Notes in a task's summary. Stored results are known as purged by these words, so they must not change."""
AS_A_RECORD = "These results are purged, and stand as a record of their date."


def is_purged(folder: Path) -> bool:
    """Whether no subject is left. Such results cannot be made again, and are a record of their date."""
    for summary in folder.glob("*.json"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            if {ALL_PURGED, EACH_PURGED}.intersection(json.loads(summary.read_bytes())["notes"]):
                return True
    return False


def supersede(folder: Path, has_evidence: bool) -> None:
    """Only a run that may bring new evidence puts purged results out of date."""
    mark, began = folder / UNFINISHED, f"A later run began on {now()}, and has not finished."
    if not is_purged(folder):
        if folder.is_dir():
            mark.write_text(f"{began}\n")
    elif has_evidence and not mark.exists():
        mark.write_text(f"{began} To give it up and keep the purged results as a record, delete {mark}.\n")


def as_read(source: Source, fetched: Fetched) -> Fetched:
    """Without its checksum if a user's file changed during the run, since nobody knows what was then read."""
    path = Path(fetched.path)
    is_same = source.origin != "user" or (path.exists() and user_source(source.name, path).state == source.state)
    return fetched if is_same else replace(fetched, sha256="")


def has_changed(source: Fetched) -> bool:
    """Moved results lack their inputs, which is no change."""
    return source.label == "user" and Path(source.path).exists() and checksum(Path(source.path)) != source.sha256


def staleness(folder: Path, sources: Iterable[Fetched]) -> Iterator[str]:
    """Why the results may not be taken as current. Purged ones outlast their inputs."""
    if (folder / UNFINISHED).exists():
        yield (folder / UNFINISHED).read_text().strip()
    for source in sources:
        if not source.sha256:
            yield f"{source.path} changed while the run was reading it."
        elif has_changed(source) and not is_purged(folder):
            yield f"{source.path} has changed since."
