"""One model, loaded once, answers the single-turn requests of all its tasks and variants, or one shard of them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import ModelFile
from ragtrust.models.client import Backends, Client, loading_key
from ragtrust.records import Request, Trace
from ragtrust.stages.layout import JOURNAL

Asking = tuple[str, str, ModelFile]
"""A run's key, the label of its requests, and its variant of the model."""


@dataclass(frozen=True)
class Answered:
    run: str
    item_id: str
    condition: str
    trace: Trace


def by_variant(runs: Sequence[Asking], requests: Sequence[Path]) -> list[tuple[ModelFile, list[tuple[str, Request]]]]:
    """Each variant of a model with the requests of all its runs, and those that share a load next to each other."""
    files, asked = {path.stem: path for path in requests}, defaultdict[str, list[tuple[str, Request]]](list)
    for key, label, model in sorted(runs, key=lambda run: loading_key(run[2])):
        asked[model.model_dump_json()] += [(key, request) for request in storage.read_lines(files[label], Request)]
    return [(ModelFile.model_validate_json(model), own) for model, own in asked.items()]


def generate(runs: list[Asking], seed: int, shard: int, shards: int, requests: list[Path], replies: Path) -> None:
    answered = []
    with closing(Backends()) as backends:
        for model, asked in by_variant(runs, requests):
            client = Client(model, JOURNAL, seed, backends)
            # By key, so that equal requests fall in one shard and are sent once.
            own = [(key, request) for key, request in asked if int(client.call(request).key, 16) % shards == shard]
            found = zip(own, client.ask([request for _, request in own]), strict=True)
            answered += [Answered(key, one.item_id, one.condition, Trace(**vars(reply))) for (key, one), reply in found]
    storage.write_lines(replies, answered)
