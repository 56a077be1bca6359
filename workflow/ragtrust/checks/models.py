"""Trying a language model with a few of the requests that the run would make."""

import tempfile
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from ragtrust import devices
from ragtrust.checks.findings import Said, size
from ragtrust.config.schema import Checkpoint, ModelFile
from ragtrust.models.client import CAP_SPENT, Client
from ragtrust.models.fit import fit_of
from ragtrust.models.hub import resolve_commit
from ragtrust.records import Generate, Message, Reply
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.prefetch import bytes_lacking

_STAND_IN = Generate((Message("system", "Be brief."), Message("user", "Is ice cold? Why?")), 256)
_LONGER_CONTEXT = "They would be left out. Give it a longer context and set `context_length`, or lower k."


def has_weights(checkpoint: Checkpoint) -> Iterator[Said]:
    """It says nothing if the weights are here."""
    commit = resolve_commit(checkpoint, JOURNAL)
    if not checkpoint.folder_state and (count := bytes_lacking(checkpoint, commit)):
        yield "fetches", f"{checkpoint.model}: {size(count)} of weights."


def can_load(checkpoint: Checkpoint) -> Iterator[Said]:
    """It says nothing if the weights are here, and there is a device for them."""
    yield from has_weights(checkpoint)
    if getattr(checkpoint, "backend", "") == "vllm":
        return
    if (checkpoint.resources.gpus or checkpoint.device.startswith("cuda")) and not devices.visible():
        yield "untried", "It asks for a GPU, and there is none here. On a cluster, give `check` the run's profile."
    else:
        devices.device_for(checkpoint)


def tried(model: ModelFile, requests: Mapping[str, Sequence[Generate]], seed: int) -> Iterator[Said]:
    """`requests` are by task. Their replies are stored, so the run does not ask for them again."""
    if model.caveat:
        yield "note", f"{model.name}.yaml: {model.caveat}"
    if model.backend == "openai":
        model = model.model_copy(update={"retries": min(model.retries, 1)})
    every = [request for own in requests.values() for request in own]
    if model.is_local:
        yield from (lacks := list(can_load(model)))
        lacks_gpu = yield from _fitted(model, every, seed)
        if lacks or lacks_gpu:
            yield "untried", "Its config and tokenizer load. It was asked nothing, for lack of its weights or a GPU."
            return
    with closing(Client(model, JOURNAL, seed)) as client:
        # A stored reply would show nothing of today's key or server.
        unasked = ([one for one in own if client.missing([client.call(one)])] for own in requests.values())
        picked = [one for own in unasked if own for one in [max(own, key=_length), *sorted(own, key=_length)[:-1][:1]]]
        replies = client.ask(picked)
    if not picked:
        with tempfile.TemporaryDirectory() as scratch, closing(Client(model, Path(scratch), seed)) as client:
            replies = client.ask([_STAND_IN])
    yield from _read(model, replies)


def _fitted(model: ModelFile, requests: Sequence[Generate], seed: int) -> Generator[Said, None, bool]:
    calls = list(map(Client(model, JOURNAL, seed).call, requests or [_STAND_IN]))
    fit = fit_of(model, resolve_commit(model, JOURNAL), calls)
    if over := [count for count in fit.needed if fit.context and count > fit.context]:
        cause = f"{len(over):,} of {len(calls):,} requests need more than its {fit.context:,} tokens of context"
        yield "skews", f"{cause}, and up to {max(over):,}. {_LONGER_CONTEXT}"
    return fit.lacks_gpu


def _read(model: ModelFile, replies: Sequence[Reply]) -> Iterator[Said]:
    counts = Counter("unbegun" if one.status == "truncated" and not one.text else one.status for one in replies)
    of = f"of {len(replies)} trial requests"
    if counts["unbegun"]:
        yield "skews", f"{model.name}.yaml: {CAP_SPENT}"
    if counts["too_long"] and not model.is_local:
        yield "skews", f"{counts['too_long']} {of} did not fit its context. {_LONGER_CONTEXT}"
    if counts["truncated"]:
        yield "note", f"{counts['truncated']} {of} were cut off at the cap. `max_tokens` in its file raises that."
    if counts["empty"] or counts["filtered"]:
        count = counts["empty"] + counts["filtered"]
        yield "skews" if 2 * count > len(replies) else "note", f"{count} {of} got an empty reply, or were filtered."
    if said := next((one.text for one in replies if one.text), ""):
        yield "ok", f"It answered {counts['ok'] + counts['truncated']} {of}, such as with {said[:60]!r}."


def _length(request: Generate) -> int:
    return sum(len(message.content) for message in request.messages) + 4 * request.max_tokens
