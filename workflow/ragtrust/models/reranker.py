"""A cross-encoder behind a journal."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ragtrust.config.schema import Checkpoint
from ragtrust.journal import Journal
from ragtrust.models import torch_tools
from ragtrust.models.hub import resolve_commit
from ragtrust.progress import Progress
from ragtrust.storage import digest

Pair = tuple[str, str]
_BATCH = 16


class Reranker:
    """The model is loaded when a pair is first found missing from the journal."""

    def __init__(self, checkpoint: Checkpoint, journal: Path) -> None:
        self._checkpoint = checkpoint
        self._commit = resolve_commit(checkpoint, journal)
        self._journal = Journal[Pair](journal / "ranks" / digest([checkpoint.model, checkpoint.dtype, self._commit]))

    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        """From 0 to 1: how well each passage suits the question before it."""
        self._journal.values(sorted(pairs, key=lambda pair: len(pair[0]) + len(pair[1])), self._score)
        return list(map(self._journal.get, pairs))

    def _score(self, pairs: Sequence[Pair]) -> Iterator[float]:
        import torch

        (tokenizer, network), progress = self._loaded, Progress(self._checkpoint.name, len(pairs))
        for start in range(0, len(pairs), _BATCH):
            questions, passages = map(list, zip(*pairs[start : start + _BATCH], strict=True))
            tokens = tokenizer(questions, passages, padding=True, truncation=True, return_tensors="pt")
            with torch.inference_mode():
                logits = network(**tokens.to(network.device)).logits.float()
            yield from (logits.sigmoid() if logits.shape[1] == 1 else logits.softmax(1))[:, -1].tolist()
            progress.advance(len(questions))

    @functools.cached_property
    def _loaded(self) -> tuple[Any, Any]:
        return torch_tools.load(self._checkpoint, self._commit, "AutoModelForSequenceClassification")
