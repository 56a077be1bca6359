"""Labelled replies in one shape, whatever their source, and the split that keeps some from training."""

from dataclasses import dataclass
from typing import Literal

from ragtrust.records import Case, Message
from ragtrust.storage import digest
from ragtrust.tasks.agreement.base import is_held_out

Span = tuple[int, int]
Part = Literal["train", "dev", "test"]
Label = Literal["yes", "no", "other"]
_DEV_SHARE = 0.15


@dataclass(frozen=True)
class Reply:
    """For the support role."""

    cluster: str
    """Replies that share one, such as a question or a document, stay in one part."""
    question: str
    passages: tuple[str, ...]
    text: str
    faults: tuple[Span, ...] = ()
    """What the passages do not support. An empty span marks where a condition was dropped."""
    no_claims: tuple[Span, ...] | None = None
    """None if the labels do not tell them from supported claims."""
    is_located: bool = True
    """False if a fault lies somewhere in its span, and the rest of the span may be sound."""
    history: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Reading:
    """For the other roles."""

    cluster: str
    case: Case
    labels: tuple[Label, ...]
    """Those that count as right."""


def part_of(cluster: str, keeps_test: bool = True) -> Part:
    """The test part is the half that `detectors` calls held out. The dev part sets the thresholds."""
    if keeps_test and is_held_out(cluster):
        return "test"
    return "dev" if int(digest(["dev", cluster])[:4], 16) < _DEV_SHARE * 16**4 else "train"
