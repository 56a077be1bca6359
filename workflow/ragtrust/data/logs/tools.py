"""The tool calls of a conversation, each with its result."""

from collections import defaultdict, deque

from ragtrust.data.logs.events import Call, Result
from ragtrust.data.logs.results import written
from ragtrust.data.logs.values import decoded
from ragtrust.records import Status, Step


class Tools:
    def __init__(self) -> None:
        self.calls, self.results = list[Call](), dict[int, Result]()
        self._waiting = defaultdict[str, deque[int]](deque)

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def call(self, call: Call) -> None:
        self._waiting[call.id].append(len(self.calls))
        self.calls.append(call)

    def answer(self, result: Result) -> Call:
        """The call that it answers. A result or a call without an id takes the earliest that is left."""
        name = result.id if result.id in self._waiting else "" if result.id else next(iter(self._waiting), "")
        if name not in self._waiting:
            self.call(Call(name, result.tool or "tool", None))
        at = self._waiting[name].popleft()
        if not self._waiting[name]:
            del self._waiting[name]
        self.results[at] = result
        return self.calls[at]

    def steps(self, start: int) -> tuple[Step, ...]:
        return tuple(self._step(self.calls[at], self.results.get(at)) for at in range(start, len(self.calls)))

    @staticmethod
    def _step(call: Call, result: Result | None) -> Step:
        reply = written(decoded(result.value)) if result else ""
        status: Status = "error" if result and result.failed else "ok" if reply else "empty"
        return Step(call.tool, written(decoded(call.arguments)), reply, status, kind="search")
