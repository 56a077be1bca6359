"""Scoring a bundle again. A job of a replay answers from the journal alone, and lists the entries that it read."""

import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ragtrust.errors import UserError

USED = Path("work", "_used")
Entry = tuple[str, str]
"""A file of the journal, and a key in it. The key is empty for a file that is read whole."""
_jobs: list[set[Entry]] = []


@contextmanager
def replaying() -> Iterator[None]:
    _jobs.append(used := set[Entry]())
    try:
        yield
    finally:
        _jobs.pop()
    USED.mkdir(parents=True, exist_ok=True)
    (USED / f"{uuid.uuid4().hex}.json").write_text(json.dumps(sorted(used)))


def is_on() -> bool:
    return bool(_jobs)


def note_used(file: Path, key: str = "") -> None:
    if _jobs:
        _jobs[-1].add((str(file), key))


def refuse_to_ask(what: str) -> None:
    if _jobs:
        raise UserError(f"The journal lacks {what}, and a replay asks no model and no server.")


def used_in(study: Path) -> set[Entry]:
    return {(file, key) for path in (study / USED).glob("*.json") for file, key in json.loads(path.read_bytes())}
