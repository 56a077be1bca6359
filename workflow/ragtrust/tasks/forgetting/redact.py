"""Rows without their text."""

from dataclasses import replace

from ragtrust.records import Row
from ragtrust.systems.recordings import REMOVED as REMOVED

WITHOUT_TEXT = frozenset(
    {
        "set",
        "family",
        "subject_number",
        "subject_status",
        "subject_status_record",
        "subject_causes",
        "subject_causes_record",
        "how",
        "cause",
        "abstention",
        "found",
        "labels",
        "own_searches",
    }
)


def opaque_qid(position: int) -> str:
    return f"probe-{position + 1}"


def redacted(row: Row) -> Row:
    """Only listed details stay, so that a new one cannot slip through."""
    details = {name: value for name, value in row.details.items() if name in WITHOUT_TEXT}
    return replace(row, messages=(), spans=(), reply=REMOVED, reasoning="", details=details | {"question": REMOVED})
