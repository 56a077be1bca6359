"""Conversations in which the assistant's messages have a `label`."""

from collections.abc import Iterator

from ragtrust.data.logs import conversations
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.events import Said, events_in
from ragtrust.data.logs.messages import ASSISTANT
from ragtrust.data.tables import Record
from ragtrust.storage import digest


def labelled_turns(row: Record) -> Iterator[tuple[Entry, bool]]:
    """Each turn that has a label, as a run reads it, with whether its passages support it."""
    events = events_in(row.cells["messages"], row, "messages")
    name = row.get("id") or digest(row.cells["messages"])[:12]
    whole = Entry("", id=name, conversation=name, group=row.get("group"))
    replies = (one for one in events if isinstance(one, Said) and one.role == ASSISTANT and one.text)
    entries = (entry for entry in conversations.turns(row, whole, events) if entry.answer or entry.hidden)
    for entry, reply in zip(entries, replies, strict=True):
        if (own := Record(row.path, f"{row.place}, turn {entry.id}", reply.fields)).get("label"):
            yield entry, own.yes_or_no("label")
