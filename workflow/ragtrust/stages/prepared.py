"""What the jobs before `generate` left for each setup."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.records import Dataset, Generate
from ragtrust.runs import Setup
from ragtrust.runtime.searcher import Searcher
from ragtrust.stages.interact import first_calls, searcher_for
from ragtrust.task import AnyTask, read_dataset


@dataclass(frozen=True)
class Files:
    """A rule's inputs. Those of a setup are named after its label."""

    index_names: dict[str, str]
    indexes: Sequence[Path]
    samples: Sequence[Path] = ()
    rankings: Sequence[Path] = ()

    def index(self, label: str) -> Path | None:
        return next((path for path in self.indexes if path.name == self.index_names.get(label)), None)

    def searcher(self, label: str, task: AnyTask) -> Searcher:
        return searcher_for(task, self.index(label), _named(self.rankings, label))


@dataclass(frozen=True)
class Prepared:
    setup: Setup
    files: Files

    @functools.cached_property
    def task(self) -> AnyTask:
        return self.setup.load()

    @functools.cached_property
    def dataset(self) -> Dataset[Any]:
        path = _named(self.files.samples, self.setup.label)
        assert path is not None
        return read_dataset(self.task, path)

    @functools.cached_property
    def searcher(self) -> Searcher:
        return self.files.searcher(self.setup.label, self.task)

    @functools.cached_property
    def first_calls(self) -> list[Generate]:
        return first_calls(self.task, self.dataset, self.searcher)


def _named(paths: Sequence[Path], label: str) -> Path | None:
    return next((path for path in paths if path.stem == label), None)
