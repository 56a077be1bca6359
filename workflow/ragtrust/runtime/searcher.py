"""The one place where an index is searched on a system's behalf, so that every search meets the query's edit."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.errors import UserError
from ragtrust.records import NO_EDIT, Document, Edit
from ragtrust.retrieval.seal import sealed
from ragtrust.storage import digest

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever
    from ragtrust.retrieval.store import Store

Rankings = dict[str, dict[str, tuple[int, list[str]]]]
"""By a hash of the edit, then by text: how many hits were asked for, and their ids."""
_SPARE_HITS = 4


@dataclass(frozen=True)
class Lookup:
    text: str
    k: int
    edit: Edit = NO_EDIT


class Searcher:
    """A shorter ranking is cut from a longer one, so the retriever is opened only for what `rankings` lacks."""

    def __init__(self, index: Path | None = None, k: int = 0, reserve: int = 0, rankings: Rankings | None = None):
        self._index, self.k, self.reserve = index, k, reserve
        self.rankings: Rankings = {} if rankings is None else rankings
        # Every condition, model and baseline meets the same hits.
        self._stored = functools.lru_cache(1 << 15)(lambda name: self.store[name])

    @functools.cached_property
    def store(self) -> "Store":
        from ragtrust.retrieval.store import Store

        return Store(self._folder)

    def retriever(self, edit: Edit = NO_EDIT) -> "Retriever":
        """With the edit's additions and deletions. For a task's own use: a system yields `Search`."""
        found = self._opened.without(edit.delete) if edit.delete else self._opened
        return found.plus(edit.add) if edit.add else found

    def document(self, name: str, edit: Edit = NO_EDIT) -> Document:
        return next((one for one in edit.add if one.id == name), None) or self._stored(name)

    def __call__(self, lookups: Sequence[Lookup]) -> list[list[str]]:
        """The ids that each finds, best first."""
        # By identity, since an audit's edit names thousands of documents.
        by_edit, found = defaultdict[int, list[int]](list), dict[int, list[str]]()
        for at, one in enumerate(lookups):
            by_edit[id(one.edit) if one.edit else 0].append(at)
        for places in by_edit.values():
            found |= zip(places, self._filtered([lookups[at] for at in places]), strict=True)
        return [found[at] for at in range(len(lookups))]

    def _filtered(self, lookups: Sequence[Lookup]) -> list[list[str]]:
        edit = lookups[0].edit
        hidden, known = frozenset(edit.filter), self.rankings.setdefault(_key(edit), {})

        def kept(one: Lookup) -> list[str]:
            ids = known[one.text][1]
            return [name for name in (ids if edit.refill else ids[: one.k]) if name not in hidden][: one.k]

        def depth_needed(one: Lookup) -> int:
            depth, ids = known.get(one.text, (0, []))
            if depth < one.k:
                return one.k + _SPARE_HITS * bool(hidden)
            return 3 * depth if edit.refill and len(ids) == depth and len(kept(one)) < one.k else 0

        while wanted := {(depth, one.text): None for one in lookups if (depth := depth_needed(one))}:
            retriever = self.retriever(edit)
            for depth in sorted({depth for depth, _ in wanted}):
                texts = [text for own, text in wanted if own == depth]
                for text, hits in zip(texts, retriever.search(texts, depth), strict=True):
                    known[text] = depth, [hit.id for hit in hits]
        return list(map(kept, lookups))

    @functools.cached_property
    def _opened(self) -> "Retriever":
        from ragtrust.retrieval.base import open_index

        with sealed(False):
            return open_index(self._folder)

    @property
    def _folder(self) -> Path:
        if self._index is None:
            raise UserError("A task's query has no passages, and the task has no corpus. Give it one of the two.")
        return self._index


def _key(edit: Edit) -> str:
    return digest([[[one.id, one.title, one.text] for one in edit.add], edit.delete])
