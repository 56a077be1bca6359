"""The trained judge's encoder behind its journal."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ragtrust.config.schema import AdapterFile
from ragtrust.journal import Journal
from ragtrust.models.encoding import Input, Output
from ragtrust.models.hub import resolve_commit
from ragtrust.progress import Progress
from ragtrust.storage import digest

if TYPE_CHECKING:
    from ragtrust.models.adapter_network import AdapterNetwork

_CHUNK = 64
Asked = tuple[str, str, tuple[str, ...], bool]


class AdapterClient:
    """An `Encode`. The model is loaded when an input is first found missing. The journal holds no text."""

    def __init__(self, file: AdapterFile, journal: Path) -> None:
        self._file, self._commit = file, resolve_commit(file, journal)
        self._journal = Journal[Asked](journal / "nli" / digest([file.model, self._commit, file.dtype, file.sha256]))

    def __call__(self, inputs: Sequence[Input], exact: bool) -> list[list[Output]]:
        asked = [(one.premise, one.preface, one.hypotheses, exact) for one in inputs]
        return [[_output(*fields) for fields in found] for found in self._journal.values(asked, self._encode)]

    def _encode(self, asked: Sequence[Asked]) -> Iterator[list[list[Any]]]:
        progress = Progress(f"judge {self._file.name}", len(asked))
        for start in range(0, len(asked), _CHUNK):
            chunk = asked[start : start + _CHUNK]
            for outputs in self._network([Input(*one[:3]) for one in chunk], chunk[0][3]):
                yield [[one.yes, one.no, one.other, *one.doubted] for one in outputs]
            progress.advance(len(chunk))

    @functools.cached_property
    def _network(self) -> "AdapterNetwork":
        from ragtrust.models.adapter_network import AdapterNetwork

        return AdapterNetwork(self._file, self._commit)


def _output(yes: float, no: float, other: float, start: int, end: int) -> Output:
    return Output(yes, no, other, (start, end))
