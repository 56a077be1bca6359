"""What an experiment will ask of each model, counted before any is loaded."""

from collections.abc import Sequence
from pathlib import Path

from ragtrust.config.schema import ModelFile
from ragtrust.models.backend import Call
from ragtrust.models.chat import encode
from ragtrust.models.client import Client
from ragtrust.models.hub import explained, loading_arguments, resolve_commit
from ragtrust.report.blocks import Cell, Table
from ragtrust.report.formats import terminal
from ragtrust.stages.generate import Asking, by_variant
from ragtrust.stages.layout import JOURNAL

_CHARACTERS_A_TOKEN = 4
_COLUMNS = ("Model", "Requests", "Distinct", "In the journal", "To ask", "Prompt tokens", "Reply tokens, at most")


def estimate(
    runs: dict[str, list[Asking]],
    seed: int,
    uncounted: list[str],
    systems: list[str],
    defended: list[str],
    requests: list[Path],
) -> None:
    rows = []
    for name, own in runs.items():
        calls, lacking, variants = list[Call](), dict[str, Call](), by_variant(own, requests)
        for model, asked in variants:
            client = Client(model, JOURNAL, seed)
            calls += (made := [client.call(request) for _, request in asked])
            lacking |= {call.key: call for call in (*client.missing(made), *client.filtered(made))}
        distinct, missing = len({call.key for call in calls}), list(lacking.values())
        counts = [f"{count:,}" for count in (len(calls), distinct, distinct - len(missing), len(missing))]
        tokens = [
            _prompt_tokens(variants[0][0], missing) if missing else "0",
            f"{sum(one.max_tokens for one in missing):,}",
        ]
        rows.append(list(map(Cell, [name, *counts, *tokens])))
    notes = [f"Tokens are those of the requests still to ask. With ~, one is {_CHARACTERS_A_TOKEN} characters."]
    if systems:
        notes.append(f"Not counted, since what a system is asked depends on what it serves: {', '.join(systems)}.")
    if defended:
        notes.append(
            "Not counted, since a defence makes its own requests, one for each of those without it, or with `vote` "
            f"up to k + 1: {', '.join(defended)}."
        )
    if uncounted:
        notes.append(f"Not counted, since each turn's requests depend on the replies before: {', '.join(uncounted)}.")
    print(terminal(Table("plan", "Single-turn requests", _COLUMNS, rows, notes)))


def _prompt_tokens(model: ModelFile, calls: Sequence[Call]) -> str:
    if not model.is_local:
        return f"~{sum(len(message.content) for call in calls for message in call.messages) // _CHARACTERS_A_TOKEN:,}"
    from transformers import AutoTokenizer

    arguments = loading_arguments(model, resolve_commit(model, JOURNAL))
    with explained(model):
        tokenizer = AutoTokenizer.from_pretrained(model.model, **arguments)
    return f"{sum(len(encode(tokenizer, call.messages, model.chat_template_args).tokens) for call in calls):,}"
