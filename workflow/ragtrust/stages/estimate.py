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
from ragtrust.runs import Run
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.prepared import Files, Prepared

_CHARACTERS_A_TOKEN = 4
_COLUMNS = ("Model", "Requests", "Distinct", "In the journal", "To ask", "Prompt tokens", "Reply tokens, at most")


def estimate(
    runs: list[Run],
    seed: int,
    notes: list[str],
    index_names: dict[str, str],
    samples: list[Path],
    rankings: list[Path],
    indexes: list[Path],
) -> None:
    files, rows = Files(index_names, indexes, samples, rankings), []
    prepared = {run.setup.label: Prepared(run.setup, files) for run in runs}
    for name in dict.fromkeys(run.base for run in runs):
        calls, lacking = list[Call](), dict[str, Call]()
        own = [(run.model, prepared[run.setup.label]) for run in runs if run.base == name and run.model]
        for model, setup in own:
            client = Client(model, JOURNAL, seed)
            calls += (made := list(map(client.call, setup.first_calls)))
            lacking |= {call.key: call for call in (*client.missing(made), *client.filtered(made))}
        distinct, missing = len({call.key for call in calls}), list(lacking.values())
        counts = [f"{count:,}" for count in (len(calls), distinct, distinct - len(missing), len(missing))]
        tokens = [
            _prompt_tokens(own[0][0], missing) if missing else "0",
            f"{sum(one.max_tokens for one in missing):,}",
        ]
        rows.append(list(map(Cell, [name, *counts, *tokens])))
    notes = [f"Tokens are those of the requests still to ask. With ~, one is {_CHARACTERS_A_TOKEN} characters.", *notes]
    print(terminal(Table("plan", "Single-turn requests", _COLUMNS, rows, notes)))


def _prompt_tokens(model: ModelFile, calls: Sequence[Call]) -> str:
    if not model.is_local:
        return f"~{sum(len(message.content) for call in calls for message in call.messages) // _CHARACTERS_A_TOKEN:,}"
    from transformers import AutoTokenizer

    arguments = loading_arguments(model, resolve_commit(model, JOURNAL))
    with explained(model):
        tokenizer = AutoTokenizer.from_pretrained(model.model, **arguments)
    return f"{sum(len(encode(tokenizer, call.messages, model.chat_template_args).tokens) for call in calls):,}"
