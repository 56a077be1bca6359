"""In a bundle, recorded hits stand in for a retriever that needs a model or a service."""

import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ragtrust import replay, storage
from ragtrust.config.schema import Section
from ragtrust.journal import Journal
from ragtrust.records import Hit
from ragtrust.retrieval.base import Retriever, open_index
from ragtrust.retrieval.seal import sealed
from ragtrust.retrieval.store import Store
from ragtrust.stages.layout import JOURNAL

ORIGINALS = Path("work", "_originals")
"""While a bundle is made: a link to the real index, under the name of each recorded one."""
_IDENTITY = "recorded.txt"
Search = tuple[str, str, int]
"""A hash of the added and removed documents, the text, and k."""


class Recorded(Retriever):
    takes_added = True

    class Options(Section):
        original: str
        """The real retriever's file, as JSON."""

    @classmethod
    def build(cls, store: Store, folder: Path, options: Any) -> None:
        identity = hashlib.sha256(options.original.encode())
        for document in store:
            identity.update(storage.digest([document.id, document.title, document.text]).encode())
        (folder / _IDENTITY).write_text(identity.hexdigest()[:32])

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        journal = _journal(JOURNAL.absolute() / "searches" / (self.folder / _IDENTITY).read_text())
        edit = storage.digest([sorted(self.removed), [[one.id, one.title, one.text] for one in self.added]])
        asked = [(edit, query, k) for query in queries]
        if missing := journal.missing(asked):
            if not (original := ORIGINALS / self.folder.name).exists():
                replay.refuse_to_ask(f"{len(missing):,} searches")
            with sealed(False):
                real = open_index(original.resolve())
            real = real.without(self.removed) if self.removed else real
            found = real.plus(self.added).search([query for _, query, _ in missing], k)
            for search, hits in zip(missing, found, strict=True):
                journal.add(search, [[hit.id, hit.score] for hit in hits])
        return [[Hit(*hit) for hit in journal.get(search)] for search in asked]


_journal = functools.cache(Journal[Search])
