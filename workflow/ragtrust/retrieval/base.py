"""The retriever interface, and indexes on disk."""

import json
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ragtrust.config.keys import revealed
from ragtrust.config.schema import RetrieverFile, Section, import_object, validate
from ragtrust.errors import UserError
from ragtrust.records import Document, Hit
from ragtrust.retrieval.seal import refuse_if_sealed
from ragtrust.retrieval.store import Store, hashes

INDEX_FORMAT = 2


def indexed_text(document: Document) -> str:
    return f"{document.title}\n{document.text}" if document.title else document.text


class Retriever:
    Options: ClassVar[type[Section]] = Section
    takes_added: ClassVar[bool] = False
    """Whether `search` ranks the documents in `added` too."""
    added: Sequence[Document] = ()

    def __init__(self, store: Store, folder: Path, options: Any, removed: Collection[str] = ()) -> None:
        self.store = store
        self.folder = folder
        self.options = options
        self.removed = frozenset(removed)

    @classmethod
    def build(cls, store: Store, folder: Path, options: Any) -> None:
        """Write whatever `search` needs beside the store."""

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        """Up to k hits a query, best first, never padded with documents that do not match."""
        raise NotImplementedError

    def without(self, ids: Collection[str]) -> "Retriever":
        """What a rebuild without these documents would give, statistics included. The store keeps them."""
        other = type(self)(self.store, self.folder, self.options, self.removed | set(ids))
        other.added = self.added
        return other

    def plus(self, documents: Sequence[Document]) -> "Retriever":
        """What a rebuild with these documents too would give. They have ids of their own, and nothing is written."""
        if documents and not self.takes_added:
            raise UserError(
                f"The retriever {type(self).__name__} cannot search planted documents. Have its `search` rank "
                "`self.added` too and set `takes_added`, or use one of ours."
            )
        other = self.without(())
        other.added = (*self.added, *documents)
        return other

    def best(self, rows: NDArray[Any], scores: NDArray[Any], k: int) -> list[Hit]:
        if len(rows) > k:
            contenders = scores >= np.partition(scores, -k)[-k]
            rows, scores = rows[contenders], scores[contenders]
        order = np.lexsort((self.store.id_hashes[rows], -scores))[:k]
        return list(map(Hit, self.store.ids(rows[order].tolist()), scores[order].tolist()))


def ranked(hits: Iterable[Hit], k: int) -> list[Hit]:
    """The best k, with ties broken as `Retriever.best` breaks them."""
    listed = list(hits)
    order = np.lexsort((hashes(hit.id for hit in listed), np.array([-hit.score for hit in listed])))
    return [listed[at] for at in order[:k]]


def retriever_kind(file: RetrieverFile) -> tuple[type[Retriever], Section]:
    kind = import_object(file.code)
    return kind, validate(kind.Options, revealed(file.options), f"conf/retriever/{file.name}.yaml, options")


def build_index(documents: Iterable[Document], file: RetrieverFile, folder: Path) -> Retriever:
    kind, options = retriever_kind(file)
    kind.build(Store.build(documents, folder), folder, options)
    # Written last, so that its presence shows a whole index.
    (folder / "index.json").write_text(json.dumps({"format": INDEX_FORMAT, "retriever": file.deciding_fields()}))
    return open_index(folder)


def open_index(folder: Path) -> Retriever:
    refuse_if_sealed()
    try:
        description = json.loads((folder / "index.json").read_text())
    except (OSError, json.JSONDecodeError):
        raise UserError(f"{folder} is not a whole index. Delete it, and it will be built again.") from None
    if description["format"] > INDEX_FORMAT:
        raise UserError(f"{folder} was built by a newer ragtrust. Upgrade, or delete it to build it again.")
    kind, options = retriever_kind(RetrieverFile.model_validate(description["retriever"]))
    return kind(Store(folder), folder, options)
