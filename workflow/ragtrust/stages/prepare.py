"""The stages before any model is asked: fetch, index, sample, retrieve and prompt."""

from collections import Counter
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.config.schema import RetrieverFile, Source, import_object
from ragtrust.data import fetch as fetching
from ragtrust.errors import UserError
from ragtrust.progress import say
from ragtrust.retrieval.base import build_index, open_index
from ragtrust.runs import Setup
from ragtrust.stages.layout import DOWNLOADS
from ragtrust.task import Inputs, read_sample, write_sample


def fetch(source: Source, record: Path) -> None:
    storage.write(record, fetching.fetch(source, DOWNLOADS))


def index(reader: str, retriever: RetrieverFile, corpus: Path, folder: Path) -> None:
    build_index(import_object(reader)(_fetched_path(corpus)), retriever, folder)


def sample(setup: Setup, names: list[str], sources: list[Path], indexes: list[Path], sample: Path) -> None:
    task, paths = setup.load(), dict(zip(names, map(_fetched_path, sources), strict=True))
    drawn = task.sample(Inputs(paths, open_index(indexes[0]) if indexes else None))
    _refuse_repeats(task.name, [item.id for item in drawn.items], "items have the id")
    for note in drawn.notes:
        say(f"notice: {task.name}: {note}")
    write_sample(task, sample, drawn)


def retrieve(setup: Setup, drawn: Path, indexes: list[Path], sample: Path) -> None:
    task = setup.load()
    write_sample(task, sample, task.retrieve(read_sample(task, drawn), open_index(indexes[0])))


def prompt(setup: Setup, sample: Path, requests: Path, revoked: Path) -> None:
    task = setup.load()
    storage.write(revoked, task.revoked(drawn := read_sample(task, sample)))
    found = [request for item in drawn.items for request in task.requests(item)]
    _refuse_repeats(task.name, [(request.item_id, request.condition) for request in found], "requests are for")
    storage.write_lines(requests, found)


def _fetched_path(record: Path) -> Path:
    path = Path(storage.read(record, fetching.Fetched).path)
    if not path.exists():
        raise UserError(f"{path} is gone. Delete {record}, and the next run fetches it again.")
    return path


def _refuse_repeats(task: str, keys: list[Any], what: str) -> None:
    for key, count in Counter(keys).most_common(1):
        if count > 1:
            raise UserError(f"Task {task}: {count} {what} {key!r}. Stages join by these, so each must be unique.")
