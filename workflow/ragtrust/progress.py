"""Progress as plain lines, which stay readable in logs and when jobs share a terminal."""

import functools
import sys
import time
from datetime import UTC, datetime

WARNING = "warning: "


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@functools.cache
def warn(text: str) -> None:
    """Once a process. A run repeats these lines at its end."""
    say(WARNING + " ".join(text.split()))


class Progress:
    def __init__(self, label: str, total: int | None = None, every_seconds: float = 15) -> None:
        self._label, self._total, self._every = label, total, every_seconds
        self._done = 0
        self._start = self._last = time.monotonic()

    def advance(self, count: int = 1) -> None:
        self._done += count
        now = time.monotonic()
        if now - self._last >= self._every or self._done == self._total:
            self._last = now
            of_total = f" of {self._total:,}" if self._total else ""
            say(f"{self._label}: {self._done:,}{of_total} in {now - self._start:.0f} s")
