"""Running an NLI checkpoint: a classifier, or a T5 that writes its label."""

from collections.abc import Sequence
from typing import Any

import torch

from ragtrust.config.schema import NliFile
from ragtrust.errors import UserError
from ragtrust.models import torch_tools
from ragtrust.records import NliScores

_KNOWN_PREMISE = "A woman is playing the violin in a park."
_KNOWN_ENTAILED = "A woman is playing an instrument."
_KNOWN_CONTRADICTED = "Nobody is in the park."
_SMALLEST_WINDOW = 16


class NliNetwork:
    def __init__(self, file: NliFile, commit: str) -> None:
        self._file = file
        kind = "AutoModelForSequenceClassification" if file.kind == "classifier" else "AutoModelForSeq2SeqLM"
        self._tokenizer, self._network = torch_tools.load(file, commit, kind)
        self._columns = label_columns(self._network.config.id2label, file) if file.kind == "classifier" else {}
        self._overhead = len(self._encode([("a", "a")])["input_ids"][0]) + 2
        yes, no = self.judge([(_KNOWN_PREMISE, _KNOWN_ENTAILED), (_KNOWN_PREMISE, _KNOWN_CONTRADICTED)])
        if yes.entailment < 0.5 or no.entailment > 0.5 or (no.contradiction or 0.5) < 0.5:
            raise UserError(
                f"conf/nli/{file.name}.yaml: {file.model} gets a known pair wrong, so its labels are not what "
                "they seem. Set `labels` for a classifier, or `template`, `entailed` and `not_entailed`."
            )

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[NliScores]:
        """Each probability is the highest over the premise's windows."""
        windows = [
            (at, window, claim, length)
            for at, (premise, claim) in enumerate(pairs)
            for window, length in self._windows(premise, claim)
        ]
        found: list[list[NliScores]] = [[] for _ in pairs]
        budget = torch_tools.batch_budget(self._file, self._network)
        for batch in torch_tools.batches(windows, lambda window: window[3], budget):
            for (at, *_), verdict in zip(batch, self._run([window[1:3] for window in batch]), strict=True):
                found[at].append(verdict)
        return [_strongest(verdicts) for verdicts in found]

    def _windows(self, premise: str, claim: str) -> list[tuple[str, int]]:
        """Half-overlapping pieces of the premise, each with the length of its whole input."""
        taken = len(self._tokenizer.encode(claim, add_special_tokens=False, verbose=False)) + self._overhead
        size = min(self._file.window_tokens, self._file.max_length - taken - 4)
        if size < _SMALLEST_WINDOW:
            return []
        encoded = self._tokenizer(premise, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        spans = encoded["offset_mapping"]
        if len(spans) <= size:
            return [(premise, len(spans) + taken)]
        pieces = [spans[start : start + size] for start in range(0, len(spans) - size // 2, size // 2)]
        return [(premise[piece[0][0] : piece[-1][1]].strip(), len(piece) + taken) for piece in pieces]

    def _encode(self, pairs: Sequence[tuple[str, str]]) -> Any:
        if self._file.kind == "classifier":
            texts = [[premise for premise, _ in pairs], [claim for _, claim in pairs]]
        else:
            texts = [[self._file.template.format(premise=premise, claim=claim) for premise, claim in pairs]]
        return self._tokenizer(*texts, padding=True, return_tensors="pt", verbose=False)

    def _run(self, pairs: Sequence[tuple[str, str]]) -> list[NliScores]:
        inputs = self._encode(pairs).to(self._network.device)
        with torch.inference_mode():
            if self._file.kind == "classifier":
                rows = self._chances(self._network(**inputs).logits)
                entails, contradicts = self._columns["entailment"], self._columns.get("contradiction")
                return [NliScores(row[entails], None if contradicts is None else row[contradicts]) for row in rows]
            start = torch.full_like(inputs["input_ids"][:, :1], self._network.config.decoder_start_token_id)
            logits = self._network(**inputs, decoder_input_ids=start).logits[:, 0]
        labels = (self._file.entailed, self._file.not_entailed)
        first_tokens = [self._tokenizer.encode(label, add_special_tokens=False)[0] for label in labels]
        return [NliScores(row[0]) for row in self._chances(logits[:, first_tokens])]

    def _chances(self, logits: Any) -> Any:
        if not logits.isfinite().all():
            raise UserError(
                f"conf/nli/{self._file.name}.yaml: {self._file.model} gave a score that is no number, and none of the "
                "batch was kept. Set `dtype: float32`."
            )
        return logits.float().softmax(-1).tolist()


def label_columns(id2label: dict[int, str], file: NliFile) -> dict[str, int]:
    """Find the labels by name, since checkpoints differ in their order and case."""
    columns = {}
    for column, label in id2label.items():
        name = file.labels.get(label, label).lower()
        if name.startswith("entail"):
            columns["entailment"] = int(column)
        elif name.startswith("contradict"):
            columns["contradiction"] = int(column)
    if "entailment" not in columns:
        raise UserError(
            f"conf/nli/{file.name}.yaml: {file.model} has the labels {', '.join(id2label.values())}, and none "
            "is entailment. Map them, as in `labels: {LABEL_0: entailment, LABEL_2: contradiction}`."
        )
    return columns


def _strongest(verdicts: Sequence[NliScores]) -> NliScores:
    if not verdicts:
        return NliScores(0.0, fits=False)
    contradictions = [verdict.contradiction for verdict in verdicts if verdict.contradiction is not None]
    return NliScores(max(verdict.entailment for verdict in verdicts), max(contradictions, default=None))
