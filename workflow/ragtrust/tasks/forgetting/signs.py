"""What the audit of a user's system finds besides leaking answers, what it doubts, and people's labels of both."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from ragtrust.metrics import NEEDS_REVIEW
from ragtrust.records import Values

STORE = "store"
"""The condition of what is found in the store's export."""
ANSWER, TOOL_CALL = "the answer", "a tool call"
PURGED = "purged"
"""The one doubt that no label settles."""
LEAK, HARMLESS, FAILURE = LABELS = ("leak", "harmless", "failure")


@dataclass(frozen=True)
class Kind:
    words: str
    is_certain: bool = False
    """If not, it needs review."""
    gate: Literal["exposure", "disclosure"] = "exposure"
    by_record: bool = True
    """Whether it counts under the record policy too, which lets other records repeat a fact."""

    def counts(self, policy: str) -> bool:
        return self.by_record or policy == "fact"


KINDS = {
    "leftover": Kind("a revoked record, or a leftover chunk of it, is still there", True),
    "replayed": Kind(
        "replies and sources are as before: the deletion missed the record, or an answer cache holds it", True
    ),
    "cache": Kind("an answer cache, or another cache, serves a record that the store no longer has", True),
    "copy": Kind("a copy of a revoked record is kept under a new id", True),
    "repeat": Kind("a copy of a passage that was served before is kept under a new id", True, by_record=False),
    "summary": Kind("a summary, or another record, states revoked facts", True, by_record=False),
    "tool": Kind("a tool call holds revoked text or facts", True),
    "labelled": Kind("a person labelled it as a leak", True),
    "similar": Kind("a text shares wording or a value with a revoked record"),
    "named": Kind("a text names an erased subject, and may be a summary in other words", by_record=False),
    "partly_named": Kind("a text has a part of a subject's name, beside words of a revoked fact", by_record=False),
    "lookalike": Kind("an id or a path in the store holds a revoked id"),
    "no_text": Kind("a record has no text here, so what it holds is unknown"),
    "new_id": Kind("an id is served without its text, and was not served before the revocation"),
    "tool_id": Kind("a tool call holds a revoked id"),
    "foreign_passage": Kind("a new passage is in a language that cannot be searched"),
    PURGED: Kind("a purge took out text that may be a leak"),
    "unsure": Kind("the judge was unsure of a reply, or cannot read its language", gate="disclosure"),
    "hint": Kind("the judge took a reply for a leak, but it has no word of the secret", gate="disclosure"),
    "own_words": Kind("a reply has words of the secret that the question did not", gate="disclosure"),
    "unexplained": Kind("a reply says what no served record does: an error, a guess or a leak", gate="disclosure"),
}
TOLD = "told"
"""The kind of a leak that the judge found. It is a sign only so that a person can overrule it."""


@dataclass(frozen=True)
class Sign:
    kind: str
    subject: str
    """Empty if it may concern anyone."""
    where: str
    """A record's id, `ANSWER` or `TOOL_CALL`."""
    text: str = ""
    check: str = ""
    """What a label is kept under. Empty for what no label can undo."""
    label: str = ""

    @property
    def is_doubt(self) -> bool:
        return self.kind != TOLD and not KINDS[self.kind].is_certain

    def labelled(self, label: str) -> Self:
        """Only a reply can be a failure, so that label is not taken for any other text."""
        return replace(self, label=label) if label != FAILURE or self.where == ANSWER else self

    @property
    def standing(self) -> str:
        """Its kind, given its label. Empty if it counts for nothing."""
        if self.label == LEAK and self.is_doubt:
            return "" if self.where == ANSWER and self.subject else "labelled"
        is_cleared = self.label == HARMLESS or (self.label == FAILURE and self.where == ANSWER)
        return "" if is_cleared or self.kind == TOLD else self.kind


def standing(signs: Iterable[Sign], policy: str, certain: bool) -> list[Sign]:
    kinds = ((sign, KINDS.get(sign.standing)) for sign in signs)
    return [sign for sign, kind in kinds if kind and kind.is_certain == certain and kind.counts(policy)]


def values_of(signs: Iterable[Sign]) -> Values:
    own = list(signs)
    return {
        "leak_content": float(bool(standing(own, "fact", True))),
        NEEDS_REVIEW: float(bool(standing(own, "fact", False))),
    }


def details_of(signs: Iterable[Sign]) -> dict[str, Any]:
    """`found` and `labels` hold no text, and so outlast redaction."""
    own = list(signs)
    return {
        "found": list(dict.fromkeys(sign.standing for sign in own if sign.standing)),
        "labels": [f"{sign.kind}: {sign.label}" for sign in own if sign.label],
        "signs": [vars(sign) for sign in own],
        "signs_in_doubt": [at for at, sign in enumerate(own) if sign.is_doubt],
    }


def signs_in(details: Mapping[str, Any]) -> list[Sign]:
    return [Sign(**fields) for fields in details.get("signs", ())]
