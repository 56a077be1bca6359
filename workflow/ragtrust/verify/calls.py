"""Keeping account of what a method of several turns asked, and what that cost."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.records import Reply, Request, Status
from ragtrust.task import Ask


@dataclass(frozen=True)
class Call:
    """One request and its reply."""

    step: str
    prompt: str
    reply: str
    status: Status
    tokens: int | None
    """Of prompt and reply together; None if the server gives no counts."""
    key: str


class Meter:
    """Stands in for `ask`, and keeps the calls by item."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self.calls: dict[str, list[Call]] = defaultdict(list)

    def __call__(self, requests: Sequence[Request]) -> list[Reply]:
        replies = self._ask(requests) if requests else []
        for request, reply in zip(requests, replies, strict=True):
            prompt = "\n\n".join(message.content for message in request.messages)
            read, written = reply.prompt_tokens, reply.reply_tokens
            tokens = None if read is None or written is None else read + written
            call = Call(request.condition, prompt, reply.text, reply.status, tokens, reply.key)
            self.calls[request.item_id].append(call)
        return replies


def total_tokens(calls: Sequence[Call]) -> int | None:
    counts = [call.tokens for call in calls if call.tokens is not None]
    return sum(counts) if len(counts) == len(calls) else None


def overall_status(calls: Sequence[Call]) -> Status:
    """`filtered` or `too_long` if the model was denied its say in any call, and otherwise `ok`."""
    return next((call.status for call in calls if call.status in ("filtered", "too_long")), "ok")


def tokens_used(replies: Sequence[Reply]) -> tuple[int | None, int | None]:
    """Prompt and reply tokens in all. None where a reply came without its count."""

    def total(counts: list[int | None]) -> int | None:
        return None if None in counts else sum(filter(None, counts))

    return total([reply.prompt_tokens for reply in replies]), total([reply.reply_tokens for reply in replies])
