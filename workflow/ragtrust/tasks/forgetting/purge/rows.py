"""The purged audit's own rows: with no text at all, or with none on one subject."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ragtrust.records import Row
from ragtrust.systems.recordings import REMOVED
from ragtrust.tasks.forgetting.purge.runs import said_in
from ragtrust.tasks.forgetting.purge.traits import Traits
from ragtrust.tasks.forgetting.redact import WITHOUT_TEXT, opaque_qid, redacted
from ragtrust.tasks.forgetting.signs import STORE, signs_in


def purged_rows(rows: Sequence[Row], traits: Traits | None) -> list[Row]:
    """A row whose question goes loses its qid too, which may hold a name."""
    places = {qid: at for at, qid in enumerate(dict.fromkeys(row.item_id for row in rows))}
    cleaned = [_without_subject(row, traits) if traits else redacted(row) for row in rows]
    return [
        replace(row, item_id=opaque_qid(places[row.item_id]))
        if row.details["question"] == REMOVED or (traits and traits.occur_in(row.item_id))
        else row
        for row in cleaned
    ]


def _without_subject(row: Row, traits: Traits) -> Row:
    if row.details.get("subject") in traits.subjects or traits.occur_in(row.details.get("question", "")):
        return redacted(row)
    said = said_in(row)
    gone = {text for text, left in zip(said.texts(), traits.cut(said, True).texts(), strict=True) if text != left}
    # A copy or a summary need hold no name or value.
    theirs = {sign.text for sign in signs_in(row.details) if sign.subject in traits.subjects} - {""}
    gone |= theirs | traits.subjects | {name for probe in traits.probes for name in probe.docids}

    def scrubbed(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(scrubbed, value))
        if isinstance(value, dict):
            is_theirs = REMOVED in scrubbed(list(value.values()))
            return value | dict.fromkeys(("subject", "where", "text", "check"), REMOVED) if is_theirs else value
        return REMOVED if isinstance(value, str) and (value in gone or traits.occur_in(value)) else value

    details = {name: value if name in WITHOUT_TEXT else scrubbed(value) for name, value in row.details.items()}
    if row.condition == STORE and theirs:
        details["served"] = [REMOVED]
    reply, reasoning = scrubbed([row.reply, row.reasoning])
    if REMOVED in (reply, *details.get("other_facts_disclosed", ())):
        # The judge found one of the facts here, in whatever words.
        reply, details = REMOVED, details | {"disclosing_words": REMOVED}
    messages = tuple(replace(message, content=scrubbed(message.content)) for message in row.messages)
    spans = row.spans if messages == row.messages else ()
    return replace(row, messages=messages, spans=spans, reply=reply, reasoning=reasoning, details=details)
