"""What the layered pipeline returns."""

from dataclasses import dataclass
from typing import Literal

from ragtrust.records import Step
from ragtrust.runtime.tracing import total

Outcome = Literal["accepted", "reprompted", "escalated", "cannot_verify"]
"""Accepted at once, after a second try, after a debate, or not at all."""


@dataclass(frozen=True)
class Snippet:
    text: str
    """Exactly as it stands in its source."""
    source: str
    title: str
    site: str
    supports: bool = False
    """Whether the quotes from its source entail the answer, alone or failing that with the others."""


@dataclass(frozen=True)
class Stage:
    name: str
    found: str


@dataclass(frozen=True)
class Result:
    question: str
    outcome: Outcome
    answer: str | None
    """None if it cannot be verified."""
    confidence: float | None
    """The answer's TrustOV: a rank, not a probability."""
    quotes: tuple[Snippet, ...]
    path: tuple[Stage, ...]
    explanation: str | None
    """MADR's, if one was asked for, or if a debate kept the answer. It is not checked against the quotes."""
    unparsed: int
    """Replies that could not be read."""
    plain_verdicts: int
    """Sentences that were scored without token probabilities."""
    calls: tuple[Step, ...]

    @property
    def tokens(self) -> int | None:
        return total(call.tokens for call in self.calls)
