"""Exact cosine search over the embeddings of a sentence-transformers model."""

import functools
import itertools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from ragtrust.config.schema import Checkpoint
from ragtrust.config.user_files import state_of
from ragtrust.devices import device_for
from ragtrust.errors import UserError
from ragtrust.progress import Progress
from ragtrust.records import Document, Hit
from ragtrust.retrieval.base import Retriever, ranked
from ragtrust.retrieval.store import Store, mapped

_BLOCK = 1024
_SCORES_AT_ONCE = 1 << 27
# Equal documents must tie, whatever rounding their batches gave them.
_DECIMALS = 5


class DenseOptions(Checkpoint):
    """A checkpoint, so that `prefetch` finds it."""

    name: str = "retriever"
    query_prefix: str | None = None
    document_prefix: str | None = None
    """None leaves these to the model's own config."""
    window_words: int = Field(150, ge=10)
    """A longer document is embedded in overlapping windows, and scores as its best one."""
    min_score: float = Field(0.0, ge=-1, lt=1)
    """A hit's cosine is above this."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if "batch_tokens" in self.model_fields_set:
            raise ValueError("'batch_tokens' does not apply to a retriever; remove it")
        if "resources" in self.model_fields_set:
            raise ValueError("'resources' belongs at the top of the retriever's file, beside `options`; move it")
        return self

    @model_validator(mode="before")
    @classmethod
    def _note_a_folder(cls, fields: Any) -> Any:
        is_folder = isinstance(model := fields.get("model"), str) and model and Path(model).is_dir()
        return fields | {"folder_state": state_of(Path(model).resolve())} if is_folder else fields


class Encoder:
    def __init__(self, options: DenseOptions, commit: str | None) -> None:
        import transformers
        from sentence_transformers import SentenceTransformer

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._model = SentenceTransformer(
                options.model,
                revision=commit,
                device=device_for(options),
                trust_remote_code=options.trust_remote_code,
                model_kwargs={"dtype": "float32" if options.dtype == "auto" else options.dtype},
            )
        except (OSError, ValueError) as error:
            raise _cannot_load(options, error) from error
        self._options = options
        self._queries: dict[str, NDArray[np.float32]] = {}

    def documents(self, texts: list[str]) -> NDArray[np.float32]:
        vectors = self._model.encode_document(texts, prompt=self._options.document_prefix, normalize_embeddings=True)
        return np.asarray(vectors, dtype=np.float32)

    def queries(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Remembered, so that an audit's states are all searched with the same vectors."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._queries]:
            vectors = self._model.encode_query(new, prompt=self._options.query_prefix, normalize_embeddings=True)
            self._queries.update(zip(new, np.asarray(vectors, dtype=np.float32), strict=True))
        return np.stack([self._queries[text] for text in texts])


load_encoder = functools.cache(Encoder)


def windows(document: Document, size: int) -> list[str]:
    """Each under the title. A blank document has none, and so is never found."""
    words, overlap = document.text.split(), size // 5
    starts = range(0, max(len(words) - overlap, 1), size - overlap)
    texts = (" ".join([document.title, *words[start : start + size]]).strip() for start in starts)
    return [text for text in texts if text]


class Dense(Retriever):
    Options = DenseOptions
    takes_added = True

    @classmethod
    def build(cls, store: Store, folder: Path, options: Any) -> None:
        commit = _commit(options)
        built_with = {"model": options.model, "commit": commit, "folder_state": options.folder_state}
        (folder / "dense.json").write_text(json.dumps(built_with))
        counts = np.fromiter((len(windows(document, options.window_words)) for document in store), np.int64)
        np.save(folder / "dense_counts.npy", counts)
        texts = (text for document in store for text in windows(document, options.window_words))
        progress = Progress("embed", int(counts.sum()))
        with (folder / "dense_vectors.f32").open("wb") as file:
            while block := list(itertools.islice(texts, _BLOCK)):
                file.write(load_encoder(options, commit).documents(block).tobytes())
                progress.advance(len(block))

    def search(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        found = self._search_store(queries, k)
        for document in self.added:
            if texts := windows(document, self.options.window_words):
                vectors = self._encoder().documents(texts)
                for query, hits in zip(queries, found, strict=True):
                    score = round(float((vectors @ self._encoder().queries([query])[0]).max()), _DECIMALS)
                    hits += [Hit(document.id, score)] if query.strip() and score > self.options.min_score else []
        return [ranked(hits, k) for hits in found] if self.added else found

    def _search_store(self, queries: Sequence[str], k: int) -> list[list[Hit]]:
        counts = mapped(self.folder / "dense_counts.npy")
        rows = np.flatnonzero(counts)
        asked = [query for query in dict.fromkeys(queries) if query.strip()]
        if k <= 0 or not len(rows) or not asked:
            return [[] for _ in queries]
        vectors = np.memmap(self.folder / "dense_vectors.f32", np.float32, "r").reshape(int(counts.sum()), -1)
        starts = (np.cumsum(counts) - counts)[rows]
        # A vector depends on no other document, so leaving one out is the same as rebuilding without it.
        kept = ~np.isin(rows, self.store.rows(self.removed))
        embedded, step = self._encoder().queries(asked), max(1, _SCORES_AT_ONCE // len(vectors))
        found = []
        for first in range(0, len(asked), step):
            for cosines in embedded[first : first + step] @ vectors.T:
                scores = np.maximum.reduceat(cosines, starts).astype(np.float64).round(_DECIMALS)
                matching = kept & (scores > self.options.min_score)
                found.append(self.best(rows[matching], scores[matching], k))
        hits = dict(zip(asked, found, strict=True))
        return [list(hits.get(query, [])) for query in queries]

    def _encoder(self) -> Encoder:
        built_with = json.loads((self.folder / "dense.json").read_text())
        if built_with["folder_state"] != self.options.folder_state:
            raise UserError(
                f"{self.options.model} has changed since it embedded the corpus. "
                "Delete work/_indexes, and the next run embeds it again."
            )
        return load_encoder(self.options, built_with["commit"])


def _commit(options: DenseOptions) -> str | None:
    """Stored with the index, so that queries meet the weights that embedded the documents."""
    if options.folder_state:
        return None
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(options.model, "config.json", revision=options.revision)).parent.name
    except (OSError, ValueError) as error:
        raise _cannot_load(options, error) from error


def _cannot_load(options: DenseOptions, error: Exception) -> UserError:
    cause = " ".join(str(error).split())[:400]
    return UserError(f"conf/retriever: cannot load {options.model} ({cause}). Check `model` and the connection.")
