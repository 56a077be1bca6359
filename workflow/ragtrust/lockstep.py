"""Running many conversations at once, so that a model or a judge always gets a batch."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar

from ragtrust.records import Reply, Request

T = TypeVar("T")
Asked = TypeVar("Asked")
Heard = TypeVar("Heard")

Conversation = Generator[list[Request], list[Reply], T]
"""Yields its next requests, is sent their replies, and returns its result."""


def together(
    conversations: Iterable[Generator[list[Asked], list[Heard], T]], ask: Callable[[Sequence[Asked]], list[Heard]]
) -> list[T]:
    """The results, in order. Each batch holds the next requests of every unfinished conversation."""
    running = list(conversations)
    results: dict[int, T] = {}
    replies: dict[int, list[Heard] | None] = dict.fromkeys(range(len(running)))
    while replies:
        waiting = {}
        for at, heard in replies.items():
            try:
                waiting[at] = next(running[at]) if heard is None else running[at].send(heard)
            except StopIteration as finished:
                results[at] = finished.value
        batch = [request for requests in waiting.values() for request in requests]
        answers = iter(ask(batch) if batch else [])
        replies = {at: [next(answers) for _ in requests] for at, requests in waiting.items()}
    return [results[at] for at in range(len(running))]


def noting(
    conversation: Generator[list[Asked], list[Heard], T], record: list[tuple[Asked, Heard]]
) -> Generator[list[Asked], list[Heard], T]:
    """The same conversation, which fills `record` with all that it asks and hears."""
    try:
        asked = next(conversation)
        while True:
            heard = yield asked
            record += zip(asked, heard, strict=True)
            asked = conversation.send(heard)
    except StopIteration as finished:
        result: T = finished.value
        return result
