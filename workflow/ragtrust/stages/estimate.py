"""What an experiment will ask of each model, counted or bounded before any is loaded."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ragtrust.config.schema import PLAIN, ModelFile
from ragtrust.costs import charge
from ragtrust.models.backend import Call
from ragtrust.models.chat import encode, fold_system
from ragtrust.models.client import Client
from ragtrust.models.hub import explained, loading_arguments, resolve_commit
from ragtrust.records import Message
from ragtrust.report.blocks import DASH, Cell, Table
from ragtrust.report.formats import terminal
from ragtrust.report.power import items_table
from ragtrust.runs import Run
from ragtrust.runtime.tracing import MOST_CALLS
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.defences.base import pipeline
from ragtrust.systems.method import Reader

Count = Callable[[tuple[Message, ...]], int]
"""A prompt's tokens."""
_CHARACTERS_A_TOKEN = 4
# A method states its calls and not their size, so the bound on its tokens assumes these.
_GROWTH, _OWN_TOKENS, _LEAST_CAP = 3, 1000, 256
_COLUMNS = ("Model", "Requests", "Distinct", "In the journal", "To ask", "Prompt tokens", "Reply tokens, at most")
_NO_BOUND = "no bound"
_TOKENS = f"Tokens are those of the requests still to ask. With ~, one is {_CHARACTERS_A_TOKEN} characters."
_BOUNDS = (
    "≤ is a method's or a defence's worst case, with nothing taken off for the journal. For tokens and cost it assumes "
    f"that the average prompt is at most {_GROWTH} times plain RAG's plus {_OWN_TOKENS:,} tokens, and that no reply's "
    f"cap is above {_LEAST_CAP}, the task's, and every option that ends in `tokens`."
)
_EXPLAINS = "explain=true has no bound: it answers again for each passage, and each sentence of those that decide."
_JUDGES = "Not counted: the requests of judges, and retries."


@dataclass(frozen=True)
class Due:
    """What is still to ask of one model, by one pipeline."""

    requests: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    cost: float = 0.0

    def __add__(self, other: "Due") -> "Due":
        return Due(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))

    @classmethod
    def of(cls, model: ModelFile, requests: int, prompt_tokens: int, reply_tokens: int) -> "Due":
        return cls(
            requests,
            prompt_tokens,
            reply_tokens,
            charge(model.price, prompt_tokens, reply_tokens) if model.price else 0,
        )


def estimate(
    runs: list[Run],
    seed: int,
    notes: list[str],
    tests: int,
    index_names: dict[str, str],
    samples: list[Path],
    rankings: list[Path],
    indexes: list[Path],
) -> None:
    """`tests` is how many paired tests of a score share Holm's correction."""
    files, rows, unbounded = Files(index_names, indexes, samples, rankings), [], list[str]()
    prepared = {run.setup.label: Prepared(run.setup, files) for run in runs}
    has_prices = any(run.model and run.model.price for run in runs)
    for base in dict.fromkeys(run.base for run in runs):
        pipelines = defaultdict[str, list[Run]](list)
        for run in (run for run in runs if run.base == base):
            pipelines[_name(run)].append(run)
        model = _model(next(run for run in runs if run.base == base))
        count, dues = _counter(model), list[Due | None]()
        for name, own in pipelines.items():
            if own[0].is_plain and not own[0].method.explain:
                counts, exact = _counted(own, prepared, seed, count)
                dues.append(exact)
                rows.append([name, *(f"{one:,}" for one in counts), *_texts(exact, model, "")])
            else:
                dues.append(most := _total([bounded(run, prepared[run.setup.label], count) for run in own]))
                texts = _texts(most, model, "≤")
                rows.append([name, texts[0], DASH, DASH, *texts])
                unbounded += [name] * (most is None and not own[0].method.explain)
        if len(dues) > 1:
            rows.append([f"{base}, in all", "", "", "", *_texts(_total(dues), model, "≤")])
    said = [_TOKENS, *[_BOUNDS] * any(not run.is_plain for run in runs)]
    said += [_EXPLAINS] * any(run.method.explain for run in runs)
    if unbounded:
        said.append(
            f"No bound is stated for {', '.join(unbounded)}, so a query may take up to {MOST_CALLS:,} requests. "
            "Give the method, and each defence, a `most_calls`."
        )
    columns = [*_COLUMNS, *["Cost, at most"] * has_prices]
    cells = [list(map(Cell, row[: len(columns)])) for row in rows]
    print(terminal(Table("plan", "Single-turn requests", columns, cells, [*said, *notes, _JUDGES])))
    print(terminal(items_table(tests)))


def bounded(run: Run, setup: Prepared, count: Count) -> Due | None:
    """The most that a run with a method or a defence asks. None if one of them states no bound."""
    model, due = _model(run), Due()
    system = pipeline(run.method, run.defences, Reader.of(setup.task.settings), JOURNAL)
    caps = [cap for file in (run.method, *run.defences) for cap in _caps_in(file.options)]
    for call in setup.first_calls:
        if run.method.explain or (most := system.most_calls(len(call.passages or ()))) is None:
            return None
        most, prompt = min(most, MOST_CALLS), _GROWTH * count(call.messages) + _OWN_TOKENS
        reply = model.max_tokens or max(call.max_tokens, _LEAST_CAP, *caps)
        due += Due.of(model, most, most * min(prompt, model.context_length or prompt), most * reply)
    return due


def _counted(runs: Sequence[Run], prepared: Mapping[str, Prepared], seed: int, count: Count) -> tuple[list[int], Due]:
    """Plain RAG's requests, the distinct ones, and those in the journal; and what is left."""
    calls, lacking = list[Call](), dict[str, Due]()
    for run in runs:
        client = Client(model := _model(run), JOURNAL, seed)
        calls += (made := list(map(client.call, prepared[run.setup.label].first_calls)))
        for call in (*client.missing(made), *client.filtered(made)):
            lacking[call.key] = Due.of(model, 1, count(tuple(call.messages)), call.max_tokens)
    distinct = len({call.key for call in calls})
    return [len(calls), distinct, distinct - len(lacking)], sum(lacking.values(), Due())


def _total(dues: Sequence[Due | None]) -> Due | None:
    return None if None in dues else sum(filter(None, dues), Due())


def _texts(due: Due | None, model: ModelFile, sign: str) -> list[str]:
    if due is None:
        return [_NO_BOUND] * 4
    about = "~" * (not model.is_local and due.prompt_tokens > 0)
    cost = (
        f"{sign}{about}{max(due.cost, 0.01 * bool(due.cost)):,.2f} {model.price.currency}"
        if model.price
        else "no price"
    )
    return [f"{sign}{due.requests:,}", f"{sign}{about}{due.prompt_tokens:,}", f"{sign}{due.reply_tokens:,}", cost]


def _name(run: Run) -> str:
    steps = [*[run.method.name] * (run.method.name != PLAIN), *(one.name for one in run.defences)]
    return " + ".join([run.base, *steps, *["explain"] * run.method.explain])


def _model(run: Run) -> ModelFile:
    assert run.model is not None
    return run.model


def _caps_in(options: Mapping[str, object]) -> Iterator[int]:
    for name, value in options.items():
        if isinstance(value, Mapping):
            yield from _caps_in(value)
        elif isinstance(value, int) and str(name).endswith("tokens"):
            yield value


def _counter(model: ModelFile) -> Count:
    if not model.is_local:
        return lambda messages: -(-sum(len(one.content) for one in messages) // _CHARACTERS_A_TOKEN)

    @functools.cache
    def tokenizer() -> object:
        from transformers import AutoTokenizer

        with explained(model):
            return AutoTokenizer.from_pretrained(
                model.model, **loading_arguments(model, resolve_commit(model, JOURNAL))
            )

    @functools.cache
    def count(messages: tuple[Message, ...]) -> int:
        said = messages if model.system_role else fold_system(messages)
        return len(encode(tokenizer(), said, model.chat_template_args).tokens)

    return count
