"""How far a run is: a bar of its jobs, and the count of the one that has run longest."""

from dataclasses import dataclass, field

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
    "baselines": "scoring the baselines",
    "report": "writing the report",
    "track": "exporting to MLflow",
    "prefetch": "getting the models",
}
_WIDTH = 16
_ENOUGH = 32


@dataclass
class Running:
    rule: str
    subject: str
    count: str = ""

    def hear(self, line: str) -> None:
        if part := PART.fullmatch(line):
            self.subject, self.count = part["name"], ""
        elif counted := COUNTED.fullmatch(line):
            done, total, seconds = (int(one.replace(",", "")) for one in counted.groups())
            self.count = f"{done:,} of {total:,}"
            # The first replies of a batch come together, after the wait for all of them.
            if min(_ENOUGH, total / 4) <= done < total:
                self.count += f", about {duration(seconds * (total - done) / done)} left"

    def __str__(self) -> str:
        doing = " ".join(filter(None, [_DOING.get(self.rule, "preparing"), self.subject]))
        return f"{doing}: {self.count}" if self.count else doing


@dataclass
class Status:
    total: int
    done: int = 0
    running: dict[int, Running] = field(default_factory=dict)
    """By the job's number, the earliest first."""

    def end(self, number: int) -> None:
        self.done += self.running.pop(number, None) is not None

    def __str__(self) -> str:
        bar = ("#" * (_WIDTH * self.done // max(self.total, 1))).ljust(_WIDTH, ".")
        return ", ".join([f"{bar} {self.done} of {self.total} steps", *map(str, list(self.running.values())[:1])])


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
