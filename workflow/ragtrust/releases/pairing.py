"""Which item of the later run is which of the earlier one."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from ragtrust.records import MetricResult

LEAST_SHARED = 0.9
"""Of either run's items, the share that must pair and have a figure."""


@dataclass(frozen=True)
class Pairing:
    """Of one task. Both runs' items go by their ids in the later run."""

    later_ids: dict[str, str]
    """For each id of the earlier run."""
    earlier_ids: dict[str, str]
    """For each paired id of the later run."""
    n_later: int
    clashes: int
    """How many ids stand for another question in each run."""

    @classmethod
    def of(cls, earlier: Mapping[str, str], later: Mapping[str, str]) -> Self:
        """From each run's questions by id. Items pair by id if the question is the same, and otherwise by question."""
        both = earlier.keys() & later.keys()
        pairs = {item: item for item in both if earlier[item] == later[item] or not (earlier[item] and later[item])}
        clashes, waiting = len(both) - len(pairs), defaultdict[str, deque[str]](deque)
        for item in (item for item in earlier if item not in pairs and earlier[item]):
            waiting[earlier[item]].append(item)
        for item in [item for item in later if item not in pairs]:
            if waiting[later[item]]:
                pairs[item] = waiting[later[item]].popleft()
        gone = {item: f"{item} (earlier run)" for item in earlier}
        return cls(gone | {old: new for new, old in pairs.items()}, pairs, len(later), clashes)

    @property
    def gone(self) -> set[str]:
        """The earlier items that the later run lacks."""
        return set(self.later_ids.values()) - self.earlier_ids.keys()

    def renamed(self, earlier: MetricResult) -> MetricResult:
        def later(item: str) -> str:
            return self.later_ids.get(item, item)

        return replace(
            earlier,
            units={later(item): value for item, value in earlier.units.items()},
            clusters={later(item): cluster for item, cluster in earlier.clusters.items()},
            unscored={cause: list(map(later, items)) for cause, items in (earlier.unscored or {}).items()},
            blank={later(item): value for item, value in earlier.blank.items()},
        )

    @property
    def is_enough(self) -> bool:
        return not self.clashes and len(self.earlier_ids) >= LEAST_SHARED * max(len(self.later_ids), self.n_later)

    def __str__(self) -> str:
        shared = f"{len(self.earlier_ids):,} items pair, of {len(self.later_ids):,} before and {self.n_later:,} now."
        clashes = f" {self.clashes:,} ids stand for another question in each run, as row numbers do after an insertion."
        return shared + clashes * bool(self.clashes)
