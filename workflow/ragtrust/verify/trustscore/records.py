"""What TrustScore is given, and what it finds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ragtrust.detect import is_refusal
from ragtrust.detect.text import words
from ragtrust.records import Generate, Reply

Outcome = Literal["kept", "changed", "unparsed", "failed"]
FactVerdict = Literal["supported", "neutral", "contradicted", "no_evidence"]


@dataclass(frozen=True)
class Answer:
    id: str
    question: str
    text: str
    context: str = ""
    """The passages behind an open-book answer, which the checks then show too."""

    @property
    def line(self) -> str:
        """The text as an option: on one line."""
        return " ".join(self.text.split())

    @property
    def lack(self) -> str:
        """Why there is nothing to verify, if so."""
        if not words(self.text):
            return "the answer is empty"
        return "the model declined to answer" if is_refusal(self.text) else ""


@dataclass(frozen=True)
class Distractors:
    """Wrong variants of one answer, the most plausible first."""

    options: tuple[str, ...]
    replaced: str = ""
    """The part of the answer that they replace."""
    tier: str = ""
    """Why that part was chosen."""
    sources: tuple[str, ...] = ()
    """Where each option's replacement came from."""


Distract = Callable[[Sequence[Answer]], list[Distractors]]


@dataclass(frozen=True)
class Check:
    """One multiple-choice question. `failed` means that it was filtered or too long."""

    request: Generate
    reply: Reply
    expected: str
    chosen: str | None
    outcome: Outcome


@dataclass(frozen=True)
class Consistency:
    score: float | None
    """TrustBC: 1 if every check kept the answer, 0 if one changed it, and otherwise None."""
    reason: str = ""
    distractors: Distractors = Distractors(())
    checks: tuple[Check, ...] = ()
    short: bool = False
    """Whether the distractors were too few to give each check a triple of its own."""


@dataclass(frozen=True)
class FactCheck:
    verdict: FactVerdict | None
    score: float | None
    """TrustFC."""
    reason: str = ""
    claim: str = ""
    supporting: tuple[str, ...] = ()
    """Ids of the documents that back the answer."""
    contradicting: tuple[str, ...] = ()
    two_way: bool = False
    """Whether the NLI model has no label for contradiction."""
    jointly: bool = False
    """Whether the `supporting` documents back the answer only together."""
