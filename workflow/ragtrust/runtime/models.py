"""The models of one process. Each is loaded once, when its journal first lacks an answer."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

from ragtrust import replay
from ragtrust.config.schema import AdapterFile, Checkpoint, JudgeFile, ModelFile, NliFile
from ragtrust.judges.base import Panel
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.client import Backends, Client
from ragtrust.models.encoding import Encode
from ragtrust.models.nli import NliClient
from ragtrust.progress import announce
from ragtrust.records import Ask, Nli
from ragtrust.runtime.runtime import NO_NLI

T = TypeVar("T")


class Models:
    def __init__(self, journal: Path) -> None:
        self.journal, self.backends = journal, Backends()
        self._opened: dict[tuple[object, ...], Any] = {}

    def ask(self, file: ModelFile, seed: int = 0, namespace: str = "replies") -> Ask:
        def client() -> Client:
            return Client(file, self.journal, seed, self.backends, namespace)

        return lambda calls: self._once(file, client, seed, namespace).ask(calls) if calls else []

    def nli(self, file: NliFile | None) -> Nli:
        if file is None:
            return lambda pairs: NO_NLI(pairs) if pairs else []
        return lambda pairs: self._once(file, lambda: self.open_nli(file))(pairs) if pairs else []

    def encode(self, file: AdapterFile) -> Encode:
        return lambda inputs, exact: self._once(file, lambda: self.open_adapter(file))(inputs, exact)

    def open_nli(self, file: NliFile) -> Nli:
        return NliClient(file, self.journal)

    def open_adapter(self, file: AdapterFile) -> Encode:
        return AdapterClient(file, self.journal)

    def close(self) -> None:
        self.backends.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _once(self, file: Checkpoint, make: Callable[[], T], *more: object) -> T:
        if (key := (type(file), file.model_dump_json(), *more)) not in self._opened:
            self._opened[key] = make()
        found: T = self._opened[key]
        return found


def panel(models: Models, files: Mapping[str, JudgeFile], nli: NliFile | None, seed: int = 0, task: str = "") -> Panel:
    """A judge's reasons quote the replies, so a run keeps them by task, where `ragtrust purge` finds an audit's."""

    def ask(file: ModelFile) -> Ask:
        if task and not file.is_local and not replay.is_on():
            announce(f"Replies, and what they are held against, are sent to the judge {file.name}.")
        return models.ask(file, seed, f"judges/{task}" if task else "replies")

    return Panel(files, lambda own: models.nli(own or nli), ask, models.encode)
