"""One figure in two runs, as samples for the test, with and without its unscored items."""

import functools
import math
from collections.abc import Mapping
from dataclasses import dataclass

from ragtrust.records import MetricResult
from ragtrust.trends import unpaired
from ragtrust.trends.unpaired import Sample
from ragtrust.unscored import extreme, unchecked


@dataclass(frozen=True)
class Side:
    figure: MetricResult
    clusters: Mapping[str, str]

    def sample(self, units: Mapping[str, float], low: float, span: float) -> Sample:
        groups = [self.clusters.get(item, item) for item in units] if self.clusters else None
        return Sample.of([(value - low) / span for value in units.values()], groups)

    def lacking(self, is_low: bool) -> list[str]:
        """The items that could lie at that extreme. A blank reply may be worse than it scored, but never better."""
        is_worst = self.figure.better == ("higher" if is_low else "lower")
        causes = unchecked(self.figure, is_low) if is_worst else self.figure.unscored or {}
        return [item for items in causes.values() for item in items]


@dataclass(frozen=True)
class Sides:
    """Both must have units."""

    before: Side
    after: Side

    @functools.cached_property
    def bounds(self) -> tuple[float, float]:
        """The metric's; for a time or a count, the extremes that the two runs show."""
        figures = self.before.figure, self.after.figure
        low, high = min(extreme(one, True) for one in figures), max(extreme(one, False) for one in figures)
        return (low, high) if math.isfinite(high - low) else self._seen

    @property
    def span(self) -> float:
        return self.bounds[1] - self.bounds[0] or 1.0

    @property
    def can_differ(self) -> bool:
        """A figure with one value on every item of both runs is no test, and must not use up the level."""
        return self._seen[0] < self._seen[1]

    @functools.cached_property
    def p(self) -> float:
        """On the scored items."""
        return unpaired.p_value(*map(self._sample, self._ordered))

    @functools.cached_property
    def p_at_worst(self) -> float:
        """With each unscored item at the extreme that works against the change."""
        lower, higher = self._ordered
        if not (lower.lacking(False) or higher.lacking(True)):
            return self.p
        return max(self.p, unpaired.p_value(self._sample(lower, False), self._sample(higher, True)))

    @functools.cached_property
    def slack(self) -> float:
        """The most that the unscored items could move the change."""
        before, after = (
            [abs(self._sample(side, is_low).mean - self._sample(side).mean) for is_low in (True, False)]
            for side in (self.before, self.after)
        )
        return self.span * max(before[0] + after[1], before[1] + after[0])

    def could_miss(self, level: float) -> float:
        least = self.span * unpaired.could_miss(self._sample(self.before), self._sample(self.after), level) + self.slack
        return least if least < self.bounds[1] - self.bounds[0] else math.inf

    @functools.cached_property
    def _seen(self) -> tuple[float, float]:
        values = [*self.before.figure.units.values(), *self.after.figure.units.values()]
        return min(values), max(values)

    @property
    def _ordered(self) -> list[Side]:
        return sorted((self.before, self.after), key=lambda side: self._sample(side).mean)

    @functools.cached_property
    def _scored(self) -> list[Sample]:
        return [side.sample(side.figure.units, self.bounds[0], self.span) for side in (self.before, self.after)]

    def _sample(self, side: Side, is_low: bool | None = None) -> Sample:
        """Of the scored items alone, or with the others at the low or the high extreme."""
        if is_low is None or not (lacking := side.lacking(is_low)):
            return self._scored[side is self.after]
        filled = side.figure.units | dict.fromkeys(lacking, self.bounds[not is_low])
        return side.sample(filled, self.bounds[0], self.span)
