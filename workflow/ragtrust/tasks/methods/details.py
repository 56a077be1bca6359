"""What the methods' rows show of why they scored so."""

from collections.abc import Sequence
from typing import TypedDict

from ragtrust.records import Step
from ragtrust.verify.evidence.records import Site, Source
from ragtrust.verify.layered.records import Snippet, Stage
from ragtrust.verify.trustscore.records import Distractors, FactCheck


class Graded(TypedDict, total=False):
    """A closed-book answer."""

    question: str
    gold: list[str]
    no_trust_bc: str
    fact_check: FactCheck
    evidence: list[dict[str, str]]
    distractors: Distractors


class Checked(TypedDict):
    """One of TrustBC's multiple-choice questions."""

    expected: str
    chosen: str | None
    outcome: str


class Searched(TypedDict):
    question: str
    gold: Sequence[object]
    label: str
    intents: list[str]
    sites: list[Site]
    sources: list[Source]
    dropped: list[str]
    calls: list[Step]


class Explained(TypedDict):
    question: str
    verdict: str
    no_explanation: str
    transcript: list[dict[str, object]]
    sentences: list[dict[str, object]]


class Verified(TypedDict):
    question: str
    gold: str
    answerable: bool
    outcome: str
    confidence: float | None
    quotes: Sequence[Snippet]
    path: Sequence[Stage]
    explanation: str | None
    calls: Sequence[Step]
