"""The verdict on each headline figure of a comparison. A figure holds only on evidence."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from ragtrust.metrics import ALL
from ragtrust.releases import chance
from ragtrust.releases.changes import Change, Compared
from ragtrust.releases.pairing import LEAST_SHARED
from ragtrust.report.blocks import number
from ragtrust.report.folder import Name
from ragtrust.unscored import FAILURES, causes

Outcome = Literal["holds", "fails", "cannot tell"]
ROUNDING = 1e-9
_LARGE_DROP = 0.1
_ENOUGH_PAIRED, _ENOUGH_SCORED = 200, 100
"""From these sizes on, the test alone decides. A noisy system would otherwise be stopped too often by large drops."""
_NO_WORSE, _COMPARABLE = "no worse than before", "comparable"
_IF_MEANT = "If that is meant, add --allow-unpaired."


@dataclass(frozen=True)
class Ruling:
    model: str
    name: Name
    test: str
    outcome: Outcome
    why: str
    tested: chance.Tested | None = None


def exit_code(rulings: Iterable[Ruling]) -> int:
    outcomes = {one.outcome for one in rulings}
    return 1 if "fails" in outcomes else 2 if "cannot tell" in outcomes else 0


def on_changes(found: Compared) -> list[Ruling]:
    headline = [change for change in found.changes if change.is_headline]
    clusters = [change.clusters for change in headline]
    tests = chance.tested([change.drops for change in headline], clusters)
    # Spoilt items must not raise the number of figures that share the level, or they would hide a drop elsewhere.
    spoilt = {(one.model, item) for one in headline for item in _spoilt(one)}
    intact = [{item: drop for item, drop in one.drops.items() if (one.model, item) not in spoilt} for one in headline]
    shares = [test.figures for test in chance.tested(intact, clusters)] if spoilt else [0] * len(headline)
    return [
        Ruling(change.model, change.name, _NO_WORSE, *_outcome(change, test, share, found.allows_unpaired), test)
        for change, test, share in zip(headline, tests, shares, strict=True)
    ]


def on_pairing(found: Compared, gated: Sequence[Change]) -> Iterator[Ruling]:
    """Whether the runs have the same models and questions."""
    if found.allows_unpaired:
        return
    for why in found.unmatched:
        yield Ruling("", ("models", ALL, ""), _COMPARABLE, "cannot tell", f"{why} {_IF_MEANT}")
    for (model, task), pairing in {(one.model, one.name[0]): one.pairing for one in gated}.items():
        if not pairing.is_enough:
            yield Ruling(model, (task, ALL, ""), _COMPARABLE, "cannot tell", f"{pairing} {_IF_MEANT}")


def on_membership(found: Compared, gated: Sequence[Change]) -> Iterator[Ruling]:
    """Whether many items left a figure unnoticed. One that now abstains is noticed, since another figure gets worse."""
    worse = {(one.model, item) for one in found.changes for item, drop in one.drops.items() if drop > 0}
    for change in () if found.allows_unpaired else gated:
        left, entered = change.moved_out
        count = sum((change.model, item) not in worse for item in left) - len(entered)
        if count > (1 - LEAST_SHARED) * change.old.n_total + ROUNDING:
            why = f"{count:,} items that had a score are now outside it, as when they are marked unanswerable."
            yield Ruling(change.model, change.name, _COMPARABLE, "cannot tell", f"{why} {_IF_MEANT}")


def on_size(rulings: Sequence[Ruling], found: Compared) -> Iterator[Ruling]:
    """Whether a model's items could show any drop at all."""
    spans = {(one.model, one.name): one.old.span for one in found.changes}
    for model in dict.fromkeys(one.model for one in rulings):
        own = [(one.tested, spans[model, one.name]) for one in rulings if one.model == model]
        if all(test is None or (span is not None and test.unseen >= span) for test, span in own):
            why = "The items are too few to show any drop. Use more, or set your own limit with --max-drop."
            yield Ruling(model, ("items", ALL, ""), "enough", "cannot tell", why)


def lacking(change: Change) -> str:
    """A sentence, if either run scored too few of its items."""
    for when, side in (("later", change.new), ("earlier", change.old)):
        if (count := len(change.unchecked_items(side))) > (1 - LEAST_SHARED) * side.n_total + ROUNDING:
            why = causes(change.unchecked(side))
            return f"The {when} run has no score for {count:,} of {side.n_total:,} items ({why}). {_IF_MEANT}"
    return ""


def _spoilt(change: Change) -> Iterator[str]:
    yield from (*change.losses, *change.new.blank)
    yield from (item for cause, items in change.unchecked(change.new).items() if cause in FAILURES for item in items)


def _are_few(change: Change) -> bool:
    independent = {change.clusters.get(item, item) for item in change.drops}
    return len(change.pairing.earlier_ids) < _ENOUGH_PAIRED or len(independent) < _ENOUGH_SCORED


def _large(span: float | None) -> float:
    """Ten points, on a scale from 0 or -1 to 1. No drop of a count is large in itself."""
    return math.inf if span is None else _LARGE_DROP * max(span / 2, 1)


def _outcome(change: Change, test: chance.Tested, figures: int, allows_unpaired: bool) -> tuple[Outcome, str]:
    """`figures` is how many share the level on the items that nothing spoilt; 0 if nothing was."""
    moved = "No item has it in both runs."
    if allows_unpaired and not change.pairing.n_later:
        return "holds", moved
    if change.is_lost:
        return "fails", f"It is lost: {change.new.estimate.reason}."
    if change.drops:
        moved = f"From {change.mean(change.old):.4g} to {change.mean(change.new):.4g} on {len(change.drops):,} items."
    if test.is_worse:
        return "fails", f"It is worse (p = {test.p:.2g}). {moved}"
    if not allows_unpaired and (why := lacking(change)):
        return "cannot tell", why
    # Both runs' unscored items count at their worst, so a service with occasional failures still passes.
    with_unscored = change.drops | change.gains | change.losses
    unscored = f"the {len(change.losses):,} items that only the earlier run scored"
    if figures and any(chance.is_worse_alone(own, change.clusters, figures) for own in (change.drops, with_unscored)):
        return "cannot tell", f"It is significantly worse if {unscored} are at their worst."
    if not _are_few(change):
        return "holds", moved
    for own, proviso in ((change.drops, ""), (change.at_worst(change.drops | change.gains), f" with {unscored}")):
        if own and fmean(own.values()) > _large(change.old.span) + ROUNDING:
            needed = chance.items_needed(own, change.clusters, test.figures)
            fell = f"It is worse by {number(fmean(own.values()))} points{proviso}"
            return "cannot tell", f"{fell}, but {len(own):,} items cannot rule out chance. About {needed:,} would tell."
    return "holds", moved
