"""Nearness of words and names, by a sentence encoder behind a journal."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ragtrust.config.schema import Checkpoint
from ragtrust.journal import Journal
from ragtrust.models import torch_tools
from ragtrust.models.hub import resolve_commit
from ragtrust.storage import digest


class Embeddings:
    """The model is loaded when a result is first found missing from the journal."""

    def __init__(self, checkpoint: Checkpoint, journal: Path) -> None:
        self._checkpoint = checkpoint
        self._commit = resolve_commit(checkpoint, journal)
        self._journal = Journal[object](
            journal / "embeddings" / digest([checkpoint.model, checkpoint.dtype, self._commit])
        )
        self._vectors: dict[str, Any] = {}

    def cosines(self, text: str, others: Sequence[str]) -> list[float]:
        key = ["cosines", text, list(others)]
        return list(self._journal.value(key, lambda: [round(cosine, 4) for cosine in self._cosines(text, others)]))

    def neighbours(self, text: str, vocabulary: Sequence[str], count: int) -> list[str]:
        """The nearest of the vocabulary, nearest first."""

        def nearest() -> list[str]:
            cosines = dict(zip(vocabulary, self._cosines(text, vocabulary), strict=True))
            return sorted(vocabulary, key=lambda word: -cosines[word])[:count]

        return list(self._journal.value(["nearest", text, list(vocabulary), count], nearest))

    def _cosines(self, text: str, others: Sequence[str]) -> list[float]:
        import torch

        tokenizer, network = self._model
        missing = sorted({text, *others} - self._vectors.keys())
        for batch in torch_tools.batches(missing, len, 2 * torch_tools.batch_budget(self._checkpoint, network)):
            inputs = tokenizer(batch, padding=True, truncation=True, return_tensors="pt").to(network.device)
            with torch.inference_mode():
                pooled = (network(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
            self._vectors.update(zip(batch, torch.nn.functional.normalize(pooled.float()).cpu().numpy(), strict=True))
        return [float(self._vectors[text] @ self._vectors[other]) for other in others]

    @functools.cached_property
    def _model(self) -> tuple[Any, Any]:
        return torch_tools.load(self._checkpoint, self._commit, "AutoModel")
