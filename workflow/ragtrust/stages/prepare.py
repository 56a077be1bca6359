"""The stages before any model is asked: fetch, index, sample and retrieve."""

from collections import Counter
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import RetrieverFile, Source, import_object
from ragtrust.data import fetch as fetching
from ragtrust.errors import UserError
from ragtrust.progress import say
from ragtrust.retrieval.base import build_index, open_index
from ragtrust.runs import Setup
from ragtrust.runtime.runtime import Runtime
from ragtrust.stages.interact import first_calls, plain, searcher_for
from ragtrust.stages.layout import DOWNLOADS
from ragtrust.task import Inputs, read_dataset, write_dataset


def fetch(source: Source, record: Path) -> None:
    storage.write(record, fetching.fetch(source, DOWNLOADS))


def index(reader: str, retriever: RetrieverFile, corpus: Path, folder: Path) -> None:
    build_index(import_object(reader)(_fetched_path(corpus)), retriever, folder)


def sample(setup: Setup, names: list[str], sources: list[Path], indexes: list[Path], sample: Path) -> None:
    task, paths = setup.load(), dict(zip(names, map(_fetched_path, sources), strict=True))
    drawn = task.items(Inputs(paths, open_index(indexes[0]) if indexes else None))
    for name, count in Counter(item.id for item in drawn.items).most_common(1):
        if count > 1:
            raise UserError(f"Task {task.name}: {count} items have the id {name!r}. Each must be unique.")
    for note in drawn.notes:
        say(f"notice: {task.name}: {note}")
    write_dataset(task, sample, drawn)


def retrieve(setup: Setup, drawn: Path, indexes: list[Path], sample: Path, rankings: Path) -> None:
    """Plain RAG's searches are made here and kept, so that no job that holds a model makes them."""
    searcher = searcher_for(task := setup.load(), indexes[0])
    dataset = task.retrieve(read_dataset(task, drawn), plain(task), Runtime(searcher=searcher))
    first_calls(task, dataset, searcher)
    write_dataset(task, sample, dataset)
    storage.write(rankings, searcher.rankings)


def _fetched_path(record: Path) -> Path:
    path = Path(storage.read(record, fetching.Fetched).path)
    if not path.exists():
        raise UserError(f"{path} is gone. Delete {record}, and the next run fetches it again.")
    return path
