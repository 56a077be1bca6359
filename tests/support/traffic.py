"""Simulated nights of traffic, as results folders in memory."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ragtrust.metrics import ALL, Metric
from ragtrust.records import Slice, sliced
from ragtrust.report.folder import Folder
from ragtrust.trends import moves
from ragtrust.trends.history import History


@dataclass(frozen=True)
class Night(Folder):
    held: dict = field(default_factory=dict)

    @property
    def figures_as_written(self):
        return {"log": self.held}

    @property
    def provenance(self):
        return {"settings": {"task": {"t": {}}}, "nli": None}

    def figures(self, model):
        return self.held

    def blocks(self, model, name):
        return not name[2].startswith("cause")


def night(values, columns=None, clusters=None, kind="rate"):
    """`values` has a list for each metric, with None for an unscored item; `columns` has each item's slices."""
    ids = [str(n) for n in range(len(next(iter(values.values()))))]
    members = {None: ids}
    for column, own in (columns or {}).items():
        for item, value in zip(ids, own, strict=True):
            members.setdefault(Slice(column, str(value)), []).append(item)
    groups, held = clusters and dict(zip(ids, map(str, clusters), strict=True)), {}
    for name, own in values.items():
        for part, items in members.items():
            units = {item: float(own[int(item)]) for item in items if own[int(item)] is not None}
            held["t", sliced(ALL, part), name] = Metric(name, "", "", kind).over(
                sliced(ALL, part), units, items, groups
            )
    return Night(Path("night"), held=held)


def compared(before, after):
    """Each whole figure's move, by its metric."""
    return {move.series.name[2]: move for move in moves.step(History([before, after]), 0).moves}


def rates(generator, size, rate, turns=1, likeness=0.0):
    """Zeros and ones for `size` conversations of `turns` turns on average, and each one's conversation."""
    lengths = generator.geometric(1 / turns, size)
    own = generator.beta(*np.array([rate, 1 - rate]) * (1 / likeness - 1), size) if likeness else np.full(size, rate)
    clusters = np.repeat(np.arange(size), lengths)
    return (generator.random(len(clusters)) < own[clusters]).astype(float), clusters
