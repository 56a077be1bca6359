"""Two runs, figure by figure and item by item."""

import functools
import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from ragtrust import stats
from ragtrust.errors import UserError
from ragtrust.metrics import ALL, UNSURE_OF
from ragtrust.records import AFTER_REVOCATION, STATES, Estimate, MetricResult
from ragtrust.releases import fit
from ragtrust.releases.pairing import Pairing
from ragtrust.report.folder import Folder, Name
from ragtrust.unscored import FAILURES, extreme, unchecked

_CONTROLS = set(STATES) - set(AFTER_REVOCATION)
_FEW = 5
_NOT_RUN = "it was not run"

Drops = dict[str, float]
"""How much worse each item is; below 0 if it is better."""


@dataclass(frozen=True)
class Change:
    old_model: str
    model: str
    name: Name
    old: MetricResult
    """With the later run's ids."""
    new: MetricResult
    is_headline: bool
    pairing: Pairing
    gone: Collection[str]
    """The earlier items whose absence counts against the later run."""

    @functools.cached_property
    def drops(self) -> Drops:
        """On the items that both runs scored."""
        return {item: self._drop(was, self._now[item]) for item, was in self._before.items() if item in self._now}

    @functools.cached_property
    def losses(self) -> Drops:
        """On the items that only the earlier run scored, with the later run at its worst."""
        lacking = {*self.gone, *self.unchecked_items(self.new)}
        return {item: self._drop(was, self._worst) for item, was in self._before.items() if item in lacking}

    @functools.cached_property
    def gains(self) -> Drops:
        """The mirror of `losses`, so that a system whose requests fail now and then does not always look worse."""
        lacking = self.unchecked_items(self.old)
        return {item: self._drop(self._worst, now) for item, now in self._now.items() if item in lacking}

    @functools.cached_property
    def moved_out(self) -> tuple[set[str], set[str]]:
        """The paired items that were scored and are now outside the figure by its definition, and the reverse."""
        paired = self.pairing.earlier_ids.keys()
        old, new = paired & self._before.keys(), paired & self._now.keys()
        return old - new - self.unchecked_items(self.new), new - old - self.unchecked_items(self.old)

    def unchecked(self, side: MetricResult) -> dict[str, list[str]]:
        return unchecked(side, self.old.better == "higher")

    def unchecked_items(self, side: MetricResult) -> set[str]:
        return {item for items in self.unchecked(side).values() for item in items}

    @property
    def is_lost(self) -> bool:
        """A figure that was earned on a handful of items may come and go by chance."""
        earned = sum(bool(value) or self.old.better == "lower" for value in self.old.units.values())
        return not self.new.units and bool(earned) and earned >= min(_FEW, self.old.n_total / 2)

    @property
    def drop(self) -> float | None:
        return math.fsum(self.drops.values()) / len(self.drops) if self.drops else None

    def at_worst(self, certain: Drops) -> Drops:
        """With those of the losses that raise the mean. Any other item may have been outside the figure."""
        found, total = dict(certain), math.fsum(certain.values())
        for item, loss in sorted(self.losses.items(), key=lambda pair: -pair[1]):
            if not found or loss > total / len(found):
                found[item], total = loss, total + loss
        return found

    def mean(self, figure: MetricResult) -> float:
        return math.fsum(figure.units[item] for item in self.drops) / len(self.drops)

    def difference(self) -> tuple[Estimate, float | None]:
        """New minus old, with the two-sided p."""
        new = {item: self.new.units[item] for item in self.drops}
        return stats.paired(
            new, self.old.units, {item: self.clusters.get(item, item) for item in new}, 0, self.old.span
        )

    @functools.cached_property
    def clusters(self) -> dict[str, str]:
        return self.old.clusters | self.new.clusters

    @functools.cached_property
    def _before(self) -> dict[str, float]:
        return self._checked(self.old)

    @functools.cached_property
    def _now(self) -> dict[str, float]:
        return self._checked(self.new)

    @functools.cached_property
    def _worst(self) -> float:
        return extreme(self.old if self.old.units else self.new, self.old.better == "higher")

    def _drop(self, before: float, after: float) -> float:
        return before - after if self.old.better == "higher" else after - before

    def _checked(self, side: MetricResult) -> dict[str, float]:
        lacking = self.unchecked_items(side)
        return {item: value for item, value in side.units.items() if item not in lacking}


@dataclass(frozen=True)
class Compared:
    old: Folder
    new: Folder
    changes: list[Change]
    unmatched: list[str]
    """A sentence on each model that only one run has."""
    allows_unpaired: bool


def compared(old: Folder, new: Folder, ignored: Collection[Name] = (), allows_unpaired: bool = False) -> Compared:
    pairs = fit.models(old, new)
    changes = [change for pair in pairs for change in _changes(old, new, *pair, allows_unpaired)]
    if not changes:
        raise UserError(
            f"{old.path} has no metric with a value for each item and a better direction. Use --min or --max."
        )
    if not any(change.pairing.earlier_ids for change in changes):
        raise UserError(
            f"{old.path} and {new.path} have no scored item in common. Items are paired by their id, or else by their "
            "question, so put the same questions to both, with the same seed."
        )
    changes = [replace(one, is_headline=False) if one.name in ignored else one for one in changes]
    return Compared(old, new, changes, fit.unmatched(old, new, pairs), allows_unpaired)


def _changes(old: Folder, new: Folder, old_model: str, model: str, allows_unpaired: bool) -> Iterator[Change]:
    before, after = old.figures(old_model), new.figures(model)
    sides = (old, old_model, before), (new, model, after)
    for task in dict.fromkeys(name[0] for name in (*before, *after)):
        own = [{name: figure for name, figure in figures.items() if name[0] == task} for _, _, figures in sides]
        if all(own):
            fit.refuse_other_scoring(old, new, task, all(map(_is_flawless, own[0].values())))
        asked = [folder.questions(name, task) if has else {} for (folder, name, _), has in zip(sides, own, strict=True)]
        pairing = Pairing.of(*asked)
        gone = set() if allows_unpaired else pairing.gone
        earlier, later = {name: pairing.renamed(figure) for name, figure in own[0].items()}, own[1]
        has_score = any((score := side.get((task, ALL, "score"))) and score.units for side in own)
        for name in earlier | later:
            one, other = (
                earlier.get(name) or _absent(later[name], earlier),
                later.get(name) or _absent(earlier[name], later),
            )
            if one.better and (one.units or other.units or _all_failed(other)):
                blocks = old.blocks(old_model, name) and new.blocks(model, name)
                leads = blocks and is_headline(name, earlier | later, has_score)
                yield Change(old_model, model, name, one, other, leads, pairing, gone)


def _absent(counterpart: MetricResult, others: Mapping[Name, MetricResult]) -> MetricResult:
    """A run has a figure for unsure items only if its judge ever was. Replies that cannot be read must not pass."""
    if others and counterpart.metric.startswith(UNSURE_OF):
        return replace(counterpart, units=dict.fromkeys(counterpart.units, 0.0), unscored={}, blank={})
    unscored = {_NOT_RUN: list(counterpart.units)}
    return replace(counterpart, estimate=stats.undefined(_NOT_RUN), units={}, unscored=unscored, blank={})


def _is_flawless(figure: MetricResult) -> bool:
    return not figure.better or set(figure.units.values()) <= {extreme(figure, figure.better == "lower")}


def _all_failed(figure: MetricResult) -> bool:
    """Unlike a figure that the input cannot give, this one was meant to be measured."""
    return 0 < figure.n_unscored == figure.n_total and FAILURES.issuperset(figure.unscored or ())


def is_headline(name: Name, figures: Mapping[Name, MetricResult], has_score: bool) -> bool:
    task, condition, metric = name
    if metric.startswith(UNSURE_OF):
        return True
    if has_score:
        return (condition, metric) == (ALL, "score")
    return (
        not figures[name].within[1]
        and condition not in _CONTROLS
        and (condition == ALL or (task, ALL, metric) not in figures)
    )
