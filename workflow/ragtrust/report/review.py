"""What a labeller is shown of an item, and the check that ties a label to it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ragtrust.metrics import ALL
from ragtrust.records import MetricResult, Row
from ragtrust.storage import digest

CORRECTED = "corrected"
TEXTS = ("question", "reply", "passages", "reference")
QUESTION_FIELDS = ("question", "query", "claim")
_GOLD = ("reference", "gold", "fact", "expected")

Key = tuple[str, str, str, str]
"""A figure's model, task, condition and metric."""


@dataclass(frozen=True)
class Label:
    value: float
    check: str
    """Only the replies' part, where the label's file does not show what else the labeller saw."""

    def __str__(self) -> str:
        return {1.0: "yes", 0.0: "no"}.get(self.value, str(self.value))


Labels = dict[Key, dict[str, Label]]
"""By figure and item."""


def checks(rows: Iterable[Row]) -> dict[str, str]:
    """For each item, `REPLIES-REST`: a hash of its id and replies, and one of all else that a labeller is shown.

    A check ties a label to that text, and survives a spreadsheet that spoils the id. Items are reviewed in its order,
    which is as good as random. Release a35b89a wrote the first part alone, so that part must never change."""
    found = {}
    for item, own in by_item(rows).items():
        replies = sorted([row.condition, row.reply] for row in own)
        rest = sorted([row.condition, *_beside_reply(row)] for row in own)
        found[item] = f"k{digest([item, replies])[:12]}-{digest(rest)[:8]}"
    return found


def of_replies(check: str) -> str:
    """The part of a check that covers the id and the replies."""
    return check.partition("-")[0]


def by_item(rows: Iterable[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.item_id].append(row)
    return found


def shown(rows: Sequence[Row], condition: str) -> dict[str, str]:
    """One item's cells in a review file, with nothing of the judge's verdict."""
    own = [row for row in rows if condition in (ALL, row.condition)] or rows
    texts = [(f"{row.condition.upper()}: " * (len(own) > 1), _texts(row)) for row in own]
    return {column: "\n\n".join(where + one[column] for where, one in texts if one[column]) for column in TEXTS}


def numbered(passages: Iterable[str]) -> str:
    return "\n\n".join(f"[{number}] {text}" for number, text in enumerate(passages, 1))


def reference(row: Row) -> str:
    gold = next((row.details[name] for name in _GOLD if row.details.get(name)), "")
    return " | ".join(map(str, gold)) if isinstance(gold, list | tuple) else str(gold)


def _texts(row: Row) -> dict[str, str]:
    asked = "\n".join(one.content for one in row.messages if one.role == "user")
    if "turn" in row.details and len(row.messages) > 1:
        asked = "\n".join(f"{one.role.upper()}: {one.content}" for one in row.messages)
    return {
        "question": asked or str(row.details.get("question", "")),
        "reply": row.reply,
        "passages": numbered(row.details.get("passages") or ()),
        "reference": reference(row),
    }


def _beside_reply(row: Row) -> list[str]:
    """The page also shows what it finds in a system message, and a question that is only among the details."""
    others = (one.content for one in row.messages if one.role != "user")
    questions = (str(row.details.get(name, "")) for name in QUESTION_FIELDS)
    of_an_audit = (
        text for name in ("served", "tool_calls") for text in row.details.get(name, ()) if "set" in row.details
    )
    return [" ".join(text.split()) for text in (*_texts(row).values(), *others, *questions, *of_an_audit)]


def can_be_labelled(figure: MetricResult) -> bool:
    return (
        bool(figure.units)
        and not figure.within[1]
        and figure.span == 1
        and all(0 <= one <= 1 for one in figure.units.values())
    )
