"""A named-entity model behind a journal."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.config.schema import Checkpoint
from ragtrust.journal import Journal
from ragtrust.models import torch_tools
from ragtrust.models.hub import resolve_commit
from ragtrust.storage import digest


@dataclass(frozen=True)
class Entity:
    start: int
    end: int
    label: str
    """The model's own, such as PER, LOC, ORG or MISC."""
    score: float


class EntityRecogniser:
    """The model is loaded when a text is first found missing from the journal."""

    def __init__(self, checkpoint: Checkpoint, journal: Path) -> None:
        self._checkpoint = checkpoint
        self._commit = resolve_commit(checkpoint, journal)
        folder = journal / "entities" / digest([checkpoint.model, checkpoint.dtype, self._commit])
        self._journal = Journal[str | None](folder, lambda text: "common words" if text is None else digest(text))

    def entities(self, texts: Sequence[str]) -> list[list[Entity]]:
        self._journal.values(sorted(texts, key=len), self._find)
        return [[Entity(*fields) for fields in self._journal.get(text)] for text in texts]

    def common_words(self) -> list[str]:
        """The whole words that its cased vocabulary holds in lower case, which are therefore no names."""

        def find() -> list[str]:
            vocabulary = self._pipeline.tokenizer.get_vocab()
            return sorted((w for w in vocabulary if w.isascii() and w.isalpha() and w.islower()), key=vocabulary.get)

        return list(self._journal.value(None, find))

    def _find(self, texts: Sequence[str | None]) -> Iterator[object]:
        for spans in self._pipeline(texts, batch_size=16):
            yield [[span["start"], span["end"], span["entity_group"], float(span["score"])] for span in spans]

    @functools.cached_property
    def _pipeline(self) -> Any:
        import transformers

        tokenizer, network = torch_tools.load(self._checkpoint, self._commit, "AutoModelForTokenClassification")
        return transformers.pipeline(
            "token-classification", network, tokenizer=tokenizer, aggregation_strategy="first", device=network.device
        )
