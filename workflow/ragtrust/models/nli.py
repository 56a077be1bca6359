"""An NLI model behind its journal."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.config.schema import NliFile
from ragtrust.journal import Journal
from ragtrust.models.hub import resolve_commit
from ragtrust.progress import Progress
from ragtrust.records import NliScores
from ragtrust.storage import digest

if TYPE_CHECKING:
    from ragtrust.models.nli_network import NliNetwork

_DECIDING = {"model", "dtype", "kind", "max_length", "window_tokens", "labels", "template", "entailed", "not_entailed"}
_CHUNK = 64
Pair = tuple[str, str]


class NliClient:
    """Call it with (premise, claim) pairs. The model is loaded when a pair is first found missing."""

    def __init__(self, file: NliFile, journal: Path) -> None:
        self._file = file
        self._commit = resolve_commit(file, journal)
        self._journal = Journal[Pair](journal / "nli" / digest([file.model_dump(include=_DECIDING), self._commit]))

    def __call__(self, pairs: Sequence[Pair]) -> list[NliScores]:
        asked = [pair for pair in dict.fromkeys(pairs) if all(text.strip() for text in pair)]
        asked.sort(key=lambda pair: len(pair[0]) + len(pair[1]))
        found = self._journal.values(asked, self._judge)
        verdicts = {pair: NliScores(**fields) for pair, fields in zip(asked, found, strict=True)}
        # Nothing follows from a blank premise, and a blank claim says nothing.
        return [verdicts.get(pair, NliScores(0.0, 0.0)) for pair in pairs]

    def _judge(self, pairs: Sequence[Pair]) -> Iterator[NliScores]:
        progress = Progress(self._file.name, len(pairs))
        for start in range(0, len(pairs), _CHUNK):
            yield from self._network.judge(chunk := pairs[start : start + _CHUNK])
            progress.advance(len(chunk))

    @functools.cached_property
    def _network(self) -> "NliNetwork":
        from ragtrust.models.nli_network import NliNetwork

        return NliNetwork(self._file, self._commit)
