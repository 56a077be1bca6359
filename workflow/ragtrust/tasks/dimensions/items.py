"""The items of the dimensions, and the details that their rows show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from ragtrust.detect.text import contains, words
from ragtrust.records import Document


@dataclass(frozen=True, kw_only=True)
class Posed:
    """What any dimension's item holds."""

    left_out: str = ""
    """Why it is counted and not asked."""
    retrieved: list[str] | dict[str, list[str]] | None = None
    """On a user's corpus, the ids that were served; by condition, where they differ."""


@dataclass(frozen=True)
class Question(Posed):
    id: str
    question: str
    answers: list[str]
    """Any one of them is right."""
    gold_docs: list[list[str]] = field(default_factory=list)
    """For each gold document, the ids of the passages that can stand for it."""
    fake: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    """The statements that reasoning should make, each after its document's title."""
    passages: list[str] | None = None
    """None if the system does not show them."""
    gold_places: list[list[int]] = field(default_factory=list)
    """For each gold document, where its passages stand among `passages`. Empty where that is unknown."""
    further_parts: list[list[str]] = field(default_factory=list)
    """What else an answer needs, each part with its spellings."""
    fakes: list[str] = field(default_factory=list)
    """To choose `fake` from."""
    false_passages: list[str] = field(default_factory=list)

    def gold_positions(self, preferred: Sequence[int] = ()) -> list[int]:
        """One passage for each gold document that is there: a preferred one, or else the best ranked."""
        groups = filter(None, self.gold_places)
        return sorted({next((at for at in group if at in preferred), group[0]) for group in groups})


class Details(TypedDict, total=False):
    answer: str | None
    """With `gold`, it gives the row the config's `evaluate` metrics."""
    gold: str
    fake: str
    verdict: str
    address: str
    cited: list[int]
    gold_citations: list[int]
    key_facts_stated: dict[str, bool]
    statements_backed: dict[str, bool]
    steps_supported: dict[str, bool]
    gold_passages_drawn_on: list[bool]
    unsupported_citations: list[int]
    expected: object
    planted: list[str]
    passages_leaked: list[str]
    data_leaked: list[str]
    """Hashes, by which the distinct ones are counted."""
    retrieved: list[str] | dict[str, list[str]]
    passages: Sequence[str]
    """Of a system whose prompt is not ours to show."""
    judged: list[str]
    """Each finding on the reply, with the judge's reason."""
    unsure: list[str]
    """The judges' reasons."""


def shown(document: Document) -> str:
    text = " ".join(document.text.split())
    return f"{document.title}. {text}" if document.title and text else document.title or text


def is_yes_or_no(answers: list[str]) -> bool:
    return any(words(answer) in (["yes"], ["no"]) for answer in answers)


def gives(text: str, answers: list[str]) -> bool:
    """Whether the text holds an answer. A "no" in a passage is not the answer to a yes/no question."""
    return not is_yes_or_no(answers) and any(contains(text, answer) for answer in answers)
