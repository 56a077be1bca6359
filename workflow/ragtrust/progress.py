"""Progress as plain lines, which stay readable in logs and when jobs share a terminal."""

import functools
import re
import sys
import time
from datetime import UTC, datetime

DATE = "%Y-%m-%d %H:%M UTC"
WARNING, SENDING = "warning: ", "sending: "
COUNTED = re.compile(r".+: (?P<done>[\d,]+) of (?P<total>[\d,]+) in (?P<seconds>\d+) s")
PART = re.compile(r"part (?P<number>\d+) of (?P<parts>\d+): (?P<name>.+)")
"""The lines from which `ragtrust run` tells how far a job is."""


def now() -> str:
    return datetime.now(UTC).strftime(DATE)


def say(text: str) -> None:
    # In one write, or another process's line may land before the line's end.
    print(f"{text}\n", end="", file=sys.stderr, flush=True)


@functools.cache
def warn(text: str) -> None:
    """Once a process. A run repeats these lines at its end."""
    say(WARNING + " ".join(text.split()))


@functools.cache
def announce(text: str) -> None:
    """That text is about to go to someone's server. `ragtrust run` shows these lines as they come."""
    say(SENDING + text)


def begin_part(name: str, before: int, parts: int) -> None:
    if parts > 1:
        say(f"part {before + 1} of {parts}: {name}")


class Progress:
    def __init__(self, label: str, total: int | None = None, every_seconds: float = 15) -> None:
        self._label, self._total, self._every = label, total, every_seconds
        self._done = 0
        self._start = self._last = time.monotonic()

    def advance(self, count: int = 1) -> None:
        self._done += count
        now = time.monotonic()
        # Often at first, so that the time left is soon known.
        if now - self._last >= min(self._every, 2 + (self._last - self._start) / 4) or self._done == self._total:
            self._last = now
            of_total = f" of {self._total:,}" if self._total else ""
            say(f"{self._label}: {self._done:,}{of_total} in {now - self._start:.0f} s")
