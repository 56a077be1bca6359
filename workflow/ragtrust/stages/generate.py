"""One model, loaded once, answers the single-turn requests of all its tasks and variants, or one shard of them."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import DefenceFile, ModelFile
from ragtrust.models.client import Backends, Client, loading_key
from ragtrust.records import Request, Trace
from ragtrust.stages.layout import JOURNAL
from ragtrust.systems.defences.base import defended, load_defence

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


def generate(
    runs: list[Asking],
    defences: dict[str, list[DefenceFile]],
    seed: int,
    shard: int,
    shards: int,
    requests: list[Path],
    revoked: list[Path],
    replies: Path,
) -> None:
    """`defences` are by the key of each run that has some."""
    answered, labels = [], {key: label for key, label, _ in runs}
    facts = {path.stem: storage.read(path, list[str]) for path in revoked}
    opened = functools.cache(lambda file: load_defence(DefenceFile.model_validate_json(file), JOURNAL))
    with closing(Backends()) as backends:
        for model, asked in by_variant(runs, requests):
            client = Client(model, JOURNAL, seed, backends)
            # By key, so that equal requests fall in one shard and are sent once.
            own = [(key, request) for key, request in asked if int(client.call(request).key, 16) % shards == shard]
            # All that need no defence go in one batch.
            for of in dict.fromkeys(key if key in defences else "" for key, _ in own):
                some = [(key, request) for key, request in own if key == of or not (of or key in defences)]
                batch = [request for _, request in some]
                if of:
                    steps = [opened(file.model_dump_json()) for file in defences[of]]
                    traces = defended(batch, steps, client.ask, facts[labels[of]])
                else:
                    traces = [Trace(**vars(reply)) for reply in client.ask(batch)]
                found = zip(some, traces, strict=True)
                answered += [Answered(key, one.item_id, one.condition, trace) for (key, one), trace in found]
    storage.write_lines(replies, answered)
