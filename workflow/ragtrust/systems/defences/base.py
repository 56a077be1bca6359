"""The interface of a defence, and the way from our pipeline's requests through its steps to the model."""

import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from ragtrust.config.keys import revealed
from ragtrust.config.schema import DefenceFile, Section, import_object, validate
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt, fill, numbered
from ragtrust.records import Ask, Message, Reply, Request, Trace


@dataclass(frozen=True)
class Passage:
    text: str
    number: int | None = None
    """It stays when others are dropped or moved, so that citations still fit. None for a defence's own text."""


@dataclass(frozen=True)
class Draft:
    """A prompt that is not yet written out. A defence passes on changed copies, made with `dataclasses.replace`."""

    origin: int
    """Which request it stands for."""
    question: str
    passages: Sequence[Passage]
    reserve: Sequence[Passage] = ()
    """The next in rank, which the model is not shown."""
    instructions: Sequence[str] = ()
    """They end the system prompt."""
    revoked: Sequence[str] = ()
    """Facts that must no longer be stated."""

    def told(self, instruction: str) -> "Draft":
        return replace(self, instructions=(*self.instructions, instruction))


Answer = Callable[[Sequence[Draft]], list[Reply]]


class Defence:
    Options: ClassVar[type[Section]] = Section

    def __init__(self, options: Any, journal: Path) -> None:
        self.options, self.journal = options, journal

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        """A reply for each draft, in their order. `ask` is the next step, or the model; give it whole batches."""
        raise NotImplementedError


def defence_kind(file: DefenceFile) -> tuple[type[Defence], Section]:
    kind = import_object(file.code)
    if not (isinstance(kind, type) and issubclass(kind, Defence)):
        raise UserError(f"conf/defence/{file.name}.yaml: {file.code} is no Defence. Make it a subclass of that.")
    return kind, validate(kind.Options, revealed(file.options), f"conf/defence/{file.name}.yaml, options")


def load_defence(file: DefenceFile, journal: Path) -> Defence:
    kind, options = defence_kind(file)
    return kind(options, journal)


def defended(requests: Sequence[Request], steps: Sequence[Defence], model: Ask, revoked: Sequence[str]) -> list[Trace]:
    calls: dict[int, list[_Call]] = defaultdict(list)

    def ask_model(drafts: Sequence[Draft]) -> list[Reply]:
        written = [_written(requests[draft.origin], draft) for draft in drafts]
        replies = model(written)
        for draft, request, reply in zip(drafts, written, replies, strict=True):
            calls[draft.origin].append(_Call(draft, request.messages, reply))
        return replies

    ask: Answer = ask_model
    for step in reversed(steps):
        ask = functools.partial(_through, step, ask)
    replies = ask([_draft(at, request, revoked) for at, request in enumerate(requests)])
    return [_trace(request, replies[at], calls[at]) for at, request in enumerate(requests)]


@dataclass(frozen=True)
class _Call:
    draft: Draft
    messages: tuple[Message, ...]
    reply: Reply


def _through(step: Defence, ask: Answer, drafts: Sequence[Draft]) -> list[Reply]:
    replies = list(step.answer(drafts, ask))
    if len(replies) != len(drafts) or not all(isinstance(reply, Reply) for reply in replies):
        raise UserError(f"The defence {type(step).__name__} must give one Reply for each draft. Mend its `answer`.")
    return replies


def _draft(origin: int, request: Request, revoked: Sequence[str]) -> Draft:
    if (parts := request.parts) is None:
        raise UserError(
            f"A task writes its whole prompt for '{request.condition}', so no defence can step in. Leave out that "
            "task, or defence=."
        )
    ranked = [Passage(text, number) for number, text in enumerate([*parts.passages, *parts.reserve], 1)]
    shown = len(parts.passages)
    return Draft(origin, request.question, ranked[:shown], ranked[shown:], (), () if parts.state == "pre" else revoked)


def _written(request: Request, draft: Draft) -> Request:
    assert request.parts is not None
    prompt = Prompt.model_validate(request.parts.prompt)
    passages = [
        one.text if one.number is None else fill(prompt.passage, number=str(one.number), text=one.text)
        for one in draft.passages
    ]
    return replace(request, messages=prompt.messages(draft.question, passages, draft.instructions))


def _trace(request: Request, reply: Reply, calls: Sequence[_Call]) -> Trace:
    """With the last prompt, and each retrieved passage that any call showed, as it was retrieved."""
    parts = request.parts
    assert parts is not None
    ranked = dict(enumerate(numbered([*parts.passages, *parts.reserve], parts.prompt["passage"]), 1))
    numbers = dict.fromkeys(one.number for call in calls for one in call.draft.passages)
    return replace(
        Trace(**vars(reply)),
        messages=calls[-1].messages if calls else (Message("user", request.question),),
        passages=tuple(ranked[number] for number in numbers if number in ranked),
        calls=len(calls),
        prompt_tokens=_total([call.reply.prompt_tokens for call in calls]),
        reply_tokens=_total([call.reply.reply_tokens for call in calls]),
        key=" ".join(call.reply.key for call in calls),
    )


def _total(counts: Sequence[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))
