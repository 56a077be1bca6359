"""The file in which a person labels what an audit is in doubt about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ragtrust.data.tables import read_table, stream_rows
from ragtrust.errors import UserError
from ragtrust.metrics import NEEDS_REVIEW
from ragtrust.records import Row
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.signs import KINDS, TOLD, signs_in

Line = dict[str, str]
_LONGEST_CELL = 30_000
"""A spreadsheet holds little more."""


def unlabelled(rows: Sequence[Row], with_leaks: bool) -> Iterator[Line]:
    """One for each text and subject, however often it occurs."""
    facts: dict[str, dict[str, None]] = defaultdict(dict)
    for row in (row for row in rows if {"subject", "subject_number", "fact"} <= row.details.keys()):
        facts[row.details["subject"]][row.details["fact"]] = None
    if any(row.values.get(NEEDS_REVIEW) and "signs" not in row.details for row in rows):
        raise UserError(
            "These results are redacted or purged, so they have no text to review. Run without redact=true."
        )
    listed = {"", REMOVED}
    for row, sign in ((one, sign) for one in rows for sign in signs_in(one.details)):
        if sign.check and sign.check not in listed and not sign.label and (with_leaks or sign.is_doubt):
            listed.add(sign.check)
            yield {
                "item_id": row.item_id,
                "why": "the judge found a leak" if sign.kind == TOLD else KINDS[sign.kind].words,
                "question": row.details["question"],
                "where": sign.where,
                "text": sign.text[:_LONGEST_CELL],
                "subject": sign.subject,
                "revoked_facts": "\n".join(facts.get(sign.subject, ()))[:_LONGEST_CELL],
                "label": "",
                "metric": NEEDS_REVIEW,
                "check": sign.check,
            }


def after_those_of(path: Path | None, lines: Iterable[Line]) -> tuple[list[Line], int]:
    """With an earlier file's rows first, and every column that it has; and how many rows are new."""
    earlier: list[Line] = []
    if path:
        checks = {record.get("check") for record in read_table(path, ("metric", "label", "check"))}
        records = stream_rows(path, ("metric", "label"), ("metric", "label", "check"))
        earlier = [{name: record.get(name) for name in record.cells} for record in records]
        lines = (line for line in lines if line["check"] not in checks)
    every = [*earlier, *lines]
    columns = dict.fromkeys((name for line in every for name in line), "")
    return [columns | line for line in every], len(every) - len(earlier)
