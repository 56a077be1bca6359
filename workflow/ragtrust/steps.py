"""Programs that yield their calls, so that the calls of many can be served in one batch."""

import inspect
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, TypeVar

from ragtrust.errors import UserError

T = TypeVar("T")
Steps = Generator[list[Any], list[Any], T]
"""Yields a list of calls, is sent a list of their results, and returns its own result."""
Log = list[tuple[Any, Any]]
"""Calls, each with its result."""


def gather(programs: Iterable[Steps[T]]) -> Steps[list[T]]:
    """Their results, in order. Each step holds the next calls of every unfinished program."""
    running = list(programs)
    results: dict[int, T] = {}
    heard: dict[int, Any] = dict.fromkeys(range(len(running)))
    while heard:
        waiting = {}
        for at, own in heard.items():
            try:
                waiting[at] = _listed(running[at].send(own))
            except StopIteration as finished:
                results[at] = finished.value
        batch = [call for calls in waiting.values() for call in calls]
        answers = iter((yield batch) if batch else ())
        heard = {at: [next(answers) for _ in calls] for at, calls in waiting.items()}
    return [results[at] for at in range(len(running))]


def run_batched(programs: Iterable[Steps[T]], serve: Callable[[Sequence[Any]], Sequence[Any]]) -> list[T]:
    steps = gather(programs)
    try:
        calls = next(steps)
        while True:
            calls = steps.send(list(serve(calls)))
    except StopIteration as finished:
        results: list[T] = finished.value
        return results


def relayed(program: Steps[T], handle: Callable[[Any], Steps[Any]]) -> Steps[T]:
    """The program, with each of its calls put to `handle`, which may change, serve or pass on the call."""
    results = None
    while True:
        try:
            calls = _listed(program.send(results))  # type: ignore[arg-type]
        except StopIteration as finished:
            result: T = finished.value
            return result
        results = [(yield from handle(calls[0]))] if len(calls) == 1 else (yield from gather(map(handle, calls)))


def recorded(program: Steps[T], log: Log) -> Steps[T]:
    def noted(call: object) -> Steps[object]:
        [result] = yield [call]
        log.append((call, result))
        return result

    return relayed(program, noted)


def as_steps(found: Steps[T] | T) -> Steps[T]:
    """A hook with no call to make may be a plain function."""
    return (yield from found) if inspect.isgenerator(found) else found  # type: ignore[return-value]


def _listed(calls: object) -> Sequence[Any]:
    if not isinstance(calls, list | tuple):
        kind = type(calls).__name__
        raise UserError(f"A plug-in yields a {kind}. Yield a list of calls, as in `[result] = yield [call]`.")
    return calls
