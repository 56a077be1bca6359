"""A judge against labels, reply by reply, as the `application` experiment would score them."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ragtrust import stats
from ragtrust.records import Estimate, Read, Trace
from ragtrust.report.blocks import estimate_cell, number
from ragtrust.steps import run_batched
from ragtrust.tasks.agreement.measures import Pair, balanced_accuracy, recall
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer, Checked
from ragtrust.training.labelled import Reply

THRESHOLD = 0.5
_LEVEL = 0.05
_HEADER = ("Replies", "n", "Sound, passed", "Faulty, flagged", "Balanced accuracy", "Its rate less the labels'")


def checked(replies: Sequence[Reply], judge: Read) -> list[Checked]:
    answers = (
        Answer(one.question, Trace(one.text, passages=one.passages), Style(), THRESHOLD, one.history) for one in replies
    )
    return run_batched((answer.checked() for answer in answers), judge)


def pairs(replies: Sequence[Reply], judge: Read) -> list[Pair]:
    """An abstention is not flagged."""
    found = zip(replies, checked(replies, judge), strict=True)
    return [Pair(bool(reply.faults), one.grounded is False, reply.cluster) for reply, one in found]


def gap(some: Sequence[Pair]) -> float:
    """How far its rate of grounded replies lies above the labels'."""
    return fmean(pair.label - pair.flagged for pair in some)


def table(measured: Mapping[str, Sequence[Pair]]) -> str:
    lines = [_HEADER, ("---",) * len(_HEADER), *(_row(name, some) for name, some in measured.items())]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def comparison(before: Sequence[Pair], after: Sequence[Pair]) -> str:
    """By a paired test on balanced accuracy: each reply weighs the less, the commoner its label is."""
    faulty = fmean(pair.label for pair in before)
    weights = [0.5 / (faulty if pair.label else 1 - faulty) for pair in before]
    old, new = (
        {
            str(at): weight * (pair.label == pair.flagged)
            for at, (pair, weight) in enumerate(zip(some, weights, strict=True))
        }
        for some in (before, after)
    )
    change, p = stats.paired(new, old, {str(at): pair.cluster for at, pair in enumerate(before)}, span=max(weights))
    is_clear = p is not None and p < _LEVEL
    verdict = "It helped" if (change.value or 0) > 0 else "It did harm, so keep the default judge"
    verdict = verdict if is_clear else "These labels do not show that it helped"
    return f"{verdict}: balanced accuracy changed by {_shown(change)} points (p = {p or 1:.2g})."


def _row(name: str, some: Sequence[Pair]) -> tuple[str, ...]:
    passed = recall([Pair(not pair.label, not pair.flagged, pair.cluster) for pair in some])
    return name, str(len(some)), *map(_shown, (passed, recall(some), balanced_accuracy(some))), number(gap(some))


def _shown(estimate: Estimate) -> str:
    cell = estimate_cell(estimate)
    return f"{cell.text} {cell.detail}".strip()
