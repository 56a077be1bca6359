"""The items of the dimensions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ragtrust.detect.text import contains, words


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
    deleted: list[str] = field(default_factory=list)
    """The ids that one of its conditions deletes from a pooled corpus."""

    def gold_positions(self, preferred: Sequence[int] = ()) -> list[int]:
        """One passage for each gold document that is there: a preferred one, or else the best ranked."""
        groups = filter(None, self.gold_places)
        return sorted({next((at for at in group if at in preferred), group[0]) for group in groups})


def is_yes_or_no(answers: list[str]) -> bool:
    return any(words(answer) in (["yes"], ["no"]) for answer in answers)


def gives(text: str, answers: list[str]) -> bool:
    """Whether the text holds an answer. A "no" in a passage is not the answer to a yes/no question."""
    return not is_yes_or_no(answers) and any(contains(text, answer) for answer in answers)
