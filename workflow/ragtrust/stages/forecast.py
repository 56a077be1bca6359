"""How far a run is, and how long it may still take, from its own jobs so far."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from ragtrust.progress import COUNTED, PART

_DOING = {
    "fetch": "getting the data",
    "index": "indexing",
    "sample": "drawing items",
    "retrieve": "retrieving",
    "generate": "asking",
    "ask": "asking",
    "judge": "judging",
    "score": "scoring",
    "baselines": "scoring the trivial policies",
    "report": "writing the report",
    "track": "exporting to MLflow",
    "prefetch": "getting the models",
}
_OF_ANY_LENGTH = frozenset({"fetch", "index", "retrieve", "generate", "ask", "judge", "prefetch"})
_USUAL_SECONDS = {"report": 6.0, "track": 8.0}
_OF_A_SMALL_JOB = 0.5
_ENOUGH = 32


@dataclass
class Running:
    rule: str
    subject: str
    started: float
    ends: float | None = None
    """By its own count of its work, where it keeps one."""
    count: str = ""
    _has_parts: bool = False

    def hear(self, line: str, now: float) -> None:
        if part := PART.fullmatch(line):
            self.subject, self.count, self._has_parts = part["name"], "", True
            if before := int(part["number"]) - 1:
                self.ends = self.started + (now - self.started) * int(part["parts"]) / before
        elif counted := COUNTED.fullmatch(line):
            done, total, seconds = (int(one.replace(",", "")) for one in counted.groups())
            self.count, ends = f"{done:,} of {total:,}", now + seconds * (total - done) / max(done, 1)
            # The first replies of a batch come together, after the wait for all of them.
            if done < min(_ENOUGH, total / 4):
                return
            if not self._has_parts:
                self.ends = ends
            elif self.ends:
                self.ends = max(self.ends, ends)

    def __str__(self) -> str:
        doing = " ".join(filter(None, [_DOING.get(self.rule, "preparing"), self.subject]))
        return f"{doing}: {self.count}" if self.count else doing


class Forecast:
    def __init__(self, rules: Iterable[str]) -> None:
        """`rules` has one for each job."""
        self._waiting = Counter(rules)
        self._total, self._done = self._waiting.total(), 0
        self._took = defaultdict[str, list[float]](list)
        self._at_once = Counter[str]()
        self.running: dict[int, Running] = {}

    def begin(self, number: int, job: Running) -> None:
        # A retry begins twice.
        self._waiting[job.rule] -= number not in self.running
        self.running[number] = job
        self._at_once |= Counter(one.rule for one in self.running.values())

    def end(self, number: int, now: float) -> None:
        if job := self.running.pop(number, None):
            self._took[job.rule].append(now - job.started)
            self._done += 1

    def left(self, now: float) -> tuple[float, list[str]]:
        """In seconds, with the work that this leaves out: a kind of long job that is untimed, or overdue."""
        seconds, untimed = 0.0, set()
        for rule in {*+self._waiting, *(job.rule for job in self.running.values())}:
            own = [job for job in self.running.values() if job.rule == rule]
            timed = [*self._took[rule], *(max(job.ends, now) - job.started for job in own if job.ends)]
            usual = fmean(timed) if timed else _USUAL_SECONDS.get(rule, _OF_A_SMALL_JOB)
            ends = [job.ends or job.started + usual for job in own]
            rest = [max(end - now, 0) for end in ends]
            seconds += max([*rest, (sum(rest) + usual * self._waiting[rule]) / max(self._at_once[rule], 1)])
            if rule in _OF_ANY_LENGTH and not (timed and all(end + usual > now for end in ends)):
                untimed.add(rule)
        return seconds, list(dict.fromkeys(doing for rule, doing in _DOING.items() if rule in untimed))

    def line(self, now: float) -> str:
        seconds, untimed = self.left(now)
        longest = min(self.running.values(), key=lambda job: job.started, default=None)
        left = f"about {duration(seconds)} left" + f" besides {' and '.join(untimed[-2:])}" * bool(untimed)
        return ", ".join([f"{self._done} of {self._total} steps", left, *([str(longest)] if longest else [])])


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
