"""Which figures and slices moved between an earlier run and the last one."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ragtrust import stats
from ragtrust.errors import UserError
from ragtrust.records import Estimate, MetricResult
from ragtrust.releases import fit
from ragtrust.releases.chance import LEVEL
from ragtrust.report.folder import Name
from ragtrust.trends import mix
from ragtrust.trends.history import History, Series
from ragtrust.trends.sides import Side, Sides

Outcome = Literal["moved", "unscored", "chance", "untested", "lacking", "other scoring"]
_SHARES = {"headline": 0.5, "other": 0.15, "slice": 0.25, "hidden": 0.1}
"""Of the level, by family of tests. Fixed shares keep hundreds of slices from drowning the headline figures."""


@dataclass(frozen=True)
class Move:
    series: Series
    before: MetricResult | None
    after: MetricResult | None
    outcome: Outcome
    """`unscored` is significant on the scored items, but not with the others at their worst."""
    change: Estimate = field(default_factory=lambda: Estimate(None))
    sides: Sides | None = None
    p: float | None = None
    """Corrected for the other tests."""
    could_miss: float = math.inf
    slices: Sequence["Move"] = ()
    split: mix.Split | None = None
    """By the column whose mix matters most."""
    by_mix: bool = False
    """Whether that mix changed the figure significantly."""
    is_within: bool = False
    """Whether the figure changed significantly at a fixed mix."""

    @property
    def mix_column(self) -> str:
        """The column whose mix made most of the change, where nothing shows that the slices moved that way too."""
        if not (self.split and self.by_mix and self.change.value):
            return ""
        share = self.split.mix / self.change.value
        return self.split.column if share > (1 if self.is_within else 0.5) else ""


@dataclass(frozen=True)
class Step:
    """The last run against an earlier one."""

    earlier: int
    moves: list[Move]
    """Of the whole figures, each with its slices."""

    @property
    def every(self) -> list[Move]:
        return [one for move in self.moves for one in (move, *move.slices)]


def steps(history: History, baseline: int) -> list[Step]:
    """Against the run before the last, and against the baseline."""
    found = [step(history, at) for at in dict.fromkeys((len(history.runs) - 2, baseline))]
    if not any(move.change.value is not None for one in found for move in one.moves):
        raise UserError(_why_nothing(history, found[0]))
    return found


def step(history: History, earlier: int) -> Step:
    pairs = [(old, new) for own in history.systems.values() if (old := own[earlier]) and (new := own[-1])]
    fit.refuse_same_recording(history.runs[earlier], history.runs[-1], pairs)
    wholes, parts = list[Move](), defaultdict[tuple[str, Name], list[Move]](list)
    for series in history.series:
        if (move := _move(history, series, earlier)).before or move.after:
            (parts[series.whole] if series.part else wholes).append(move)
    headline, others = ([move for move in wholes if move.series.is_headline == wanted] for wanted in (True, False))
    # With no slices, or no other figures, their share of the level goes to the rest.
    present = {"headline": headline, "other": others, "slice": parts, "hidden": parts}
    total = sum(share for family, share in _SHARES.items() if present[family]) or 1
    shares = {family: share / total for family, share in _SHARES.items()}
    ruled = {one.series: one for one in (*_tested(headline, shares["headline"]), *_tested(others, shares["other"]))}
    wholes = [ruled[move.series] for move in wholes]

    # A figure that moved is a finding already, so the search for its slices gets a level of its own.
    moved = [move.series.whole for move in wholes if move.outcome == "moved"]
    families = [_tested(parts.pop(whole, []), 1) for whole in moved]
    families.append(_tested([move for own in parts.values() for move in own], shares["slice"]))
    slices = defaultdict(list)
    for move in (move for family in families for move in family):
        slices[move.series.whole].append(move)
    wholes = [replace(move, slices=slices[move.series.whole]) for move in wholes]
    splits = [list(_splits(move)) for move in wholes]
    hidden = LEVEL * shares["hidden"] / max(sum(map(len, splits)), 1)
    return Step(earlier, [_explained(move, own, hidden) for move, own in zip(wholes, splits, strict=True)])


def _move(history: History, series: Series, earlier: int) -> Move:
    before, after, task = series.figures[earlier], series.figures[-1], series.name[0]
    if not before or not after or before.estimate.value is None or after.estimate.value is None:
        return Move(series, before, after, "lacking")
    if (earlier, task) in history.other_scoring:
        return Move(series, before, after, "other scoring")
    move = Move(series, before, after, "untested", stats.difference(after.estimate, before.estimate))
    if not (before.units and after.units):
        return move
    sides = (Side(one, history.clusters(series.system, at, task)) for at, one in ((earlier, before), (-1, after)))
    return replace(move, sides=Sides(*sides))


def _tested(family: Sequence[Move], share: float) -> list[Move]:
    """With Holm's correction, at the family's share of the level."""
    able = {move.series: move.sides for move in family if move.sides and move.sides.can_differ}
    scored = dict(zip(able, stats.holm([sides.p for sides in able.values()]), strict=True))
    at_worst = dict(zip(able, stats.holm([sides.p_at_worst for sides in able.values()]), strict=True))

    def decided(move: Move, sides: Sides) -> Move:
        p, worst = (min(own.get(move.series, 1) / share, 1) for own in (scored, at_worst))
        outcome: Outcome = "moved" if worst <= LEVEL else "unscored" if p <= LEVEL else "chance"
        tests = len(able) + (move.series not in able)
        return replace(move, outcome=outcome, p=worst, could_miss=sides.could_miss(LEVEL * share / tests))

    return [decided(move, move.sides) if move.sides else move for move in family]


def _splits(move: Move) -> Iterator[mix.Split]:
    if not (move.sides and move.sides.can_differ):
        return
    columns = defaultdict[str, dict[str, tuple[MetricResult | None, MetricResult | None]]](dict)
    for one in move.slices:
        if part := one.series.part:
            columns[part.field][part.value] = one.before, one.after
    for column, slices in columns.items():
        if len(slices) > 1 and (found := mix.split(column, move.sides, slices)):
            yield found


def _explained(move: Move, splits: Sequence[mix.Split], hidden: float) -> Move:
    """`hidden` is the level for a change within slices that the mix hides in the whole."""
    if move.outcome != "moved":
        splits = [one for one in splits if max(one.p_mix, one.p_within) <= hidden]
    if not splits:
        return move
    level = LEVEL / len(splits)
    split = max(splits, key=lambda one: (one.p_mix <= level, abs(one.mix)))
    return replace(move, split=split, by_mix=split.p_mix <= level, is_within=split.p_within <= level)


def _why_nothing(history: History, found: Step) -> str:
    old, new = history.runs[found.earlier], history.runs[-1]
    for task in (move.series.name[0] for move in found.moves if move.outcome == "other scoring"):
        fit.refuse_other_scoring(old, new, task, False)
    if not any(own[found.earlier] and own[-1] for own in history.systems.values()):
        fullest = max(history.runs, key=lambda run: len(run.models))
        return (
            f"{old.path} has {', '.join(old.models)}, and {new.path} has {', '.join(new.models)}. "
            f"Name one system of each run, as in {fullest.path}:{fullest.models[0]}."
        )
    return f"{old.path} and {new.path} have no measured score in common. Name runs of the same experiment and tasks."
