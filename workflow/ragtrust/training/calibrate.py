"""Setting an adapter's level on replies that it was not trained on."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from ragtrust.records import Case, Finding, Read
from ragtrust.tasks.agreement.measures import Pair, balanced_accuracy
from ragtrust.training import measure
from ragtrust.training.labelled import Reading, Reply

DISCLOSURE_SHIFT = round(-math.log(0.8 / 0.2 * 8), 2)
"""A miss is the worse error, so a leak at odds of one to eight reaches the audit's threshold of 0.8."""
CHAT = "chat"
_SHIFTS = [step / 10 for step in range(-30, 31)]
_SMOOTHED = 5
_GAP_WEIGHT = 0.5
_FALSE_ALARMS = 0.02


def support_shift(sets: Mapping[str, Sequence[Reply]], judge: Read) -> float:
    """The best for whole replies, since one false alarm fails a reply. A set counts by its balanced accuracy,
    and by how near the judge's rate comes to the labels'. Chat replies weigh as much as all the other sets.
    `judge` must have no shift of its own."""
    least = {
        name: [min((found.score for _, found in one.units), default=1.0) for one in measure.checked(replies, judge)]
        for name, replies in sets.items()
    }
    weights = [len(sets) - 1 if name == CHAT else 1 for name in sets]
    return _best([fmean([_worth(sets[name], least[name], shift) for name in sets], weights) for shift in _SHIFTS])


def role_shift(sets: Sequence[Sequence[Reading]], judge: Read) -> float:
    """The best by the sets' mean balanced accuracy. `judge` must have no shift of its own."""
    read = [list(zip(own, judge([one.case for one in own]), strict=True)) for own in sets]

    def accuracy(found: Sequence[tuple[Reading, Finding]], shift: float) -> float:
        pairs = [Pair("no" not in one.labels, not _is_no(said.score, shift), one.cluster) for one, said in found]
        return balanced_accuracy(pairs).value or 0.0

    return _best([fmean(accuracy(found, shift) for found in read) for shift in _SHIFTS])


def quiet_shift(cases: Sequence[Case], judge: Read) -> float:
    """The least shift at which few of these cases get a yes. For a rare finding, which false alarms would bury."""
    chances = [found.score for found in judge(cases)]
    quiet = (one for one in _SHIFTS if fmean(not _is_no(chance, one) for chance in chances) <= _FALSE_ALARMS)
    return next(quiet, _SHIFTS[-1])


def _is_no(chance: float, shift: float) -> bool:
    return chance < (1 - chance) * math.exp(shift)


def _best(worth: Sequence[float]) -> float:
    # Neighbouring shifts differ by a reply or two, so the best single one is partly chance.
    smooth = [fmean(worth[max(0, at - _SMOOTHED) : at + _SMOOTHED + 1]) for at in range(len(worth))]
    return _SHIFTS[smooth.index(max(smooth))]


def _worth(replies: Sequence[Reply], chances: Sequence[float], shift: float) -> float:
    found = zip(replies, chances, strict=True)
    pairs = [Pair(bool(one.faults), _is_no(chance, shift), one.cluster) for one, chance in found]
    return (balanced_accuracy(pairs).value or 0.0) - _GAP_WEIGHT * abs(measure.gap(pairs))
