"""Reciprocal rank fusion of several retrievers (Cormack et al. 2009)."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from ragtrust.config.schema import RetrieverFile, Section, import_object
from ragtrust.records import Hit
from ragtrust.retrieval.base import Retriever, ranked, retriever_kind
from ragtrust.retrieval.store import Store


class Part(Section):
    code: str
    options: Any = Field({}, validate_default=True)

    @field_validator("options")
    @classmethod
    def _as_its_retriever_reads_them(cls, options: Any, info: ValidationInfo) -> Any:
        """So that a fault is refused before any job starts, and `prefetch` finds a part's model."""
        if "code" not in info.data:
            return options
        return retriever_kind(RetrieverFile(name="fused", code=info.data["code"], options=options))[1]


class FusedOptions(Section):
    parts: dict[str, Part] = Field(min_length=2)
    depth: int = Field(100, ge=1)
    """Hits taken from each part. It does not grow with k, so that a longer list starts with the shorter one."""
    rank_offset: int = Field(60, ge=0)


def _parts(folder: Path, options: FusedOptions) -> Iterator[tuple[type[Retriever], Path, Section]]:
    for number, (_, part) in enumerate(sorted(options.parts.items())):
        yield import_object(part.code), folder / f"part{number}", part.options


class Fused(Retriever):
    Options = FusedOptions
    takes_added = True

    @classmethod
    def build(cls, store: Store, folder: Path, options: Any) -> None:
        for kind, subfolder, own in _parts(folder, options):
            subfolder.mkdir(exist_ok=True)
            kind.build(store, subfolder, own)

    @functools.cached_property
    def _retrievers(self) -> list[Retriever]:
        parts = _parts(self.folder, self.options)
        return [
            kind(self.store, subfolder, own).without(self.removed).plus(self.added) for kind, subfolder, own in parts
        ]

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        rankings = [part.search(queries, self.options.depth if k > 0 else 0) for part in self._retrievers]
        return [self._fuse(lists, k) for lists in zip(*rankings, strict=True)]

    def _fuse(self, lists: Sequence[list[Hit]], k: int) -> list[Hit]:
        scores: dict[str, float] = defaultdict(float)
        for hits in lists:
            for rank, hit in enumerate(hits, 1):
                scores[hit.id] += 1 / (self.options.rank_offset + rank)
        return ranked(map(Hit, scores, scores.values()), k)
