"""The questions that an application is tested on."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ragtrust.config.user_files import state_of
from ragtrust.data import corpus
from ragtrust.data.logs import Drawn, Entry
from ragtrust.data.logs.thread import OPENING
from ragtrust.records import Item, Message, Query, Trace


@dataclass(frozen=True)
class Asked:
    question: str
    references: tuple[str, ...] = ()
    gold_docs: tuple[str, ...] = ()
    group: str = ""
    unanswerable: bool = False
    reworded: str = ""
    variants: dict[str, str] = field(default_factory=dict)
    """The further questions for a live system, by condition."""
    passages: tuple[str, ...] | None = None
    """From the user's corpus, where the system shows only their ids."""
    is_missing: bool = False
    """From the log that should hold its reply."""
    conversation: str = ""
    turn: int = 0
    """Which of the user's messages the question is. 0 outside a conversation."""
    history: tuple[Message, ...] = ()
    is_interim: bool = False
    """The reply only leads up to a tool call, or greets a user who has not yet spoken."""
    is_scripted: bool = False
    """It is a turn of a script, so that its history comes from a live system's own replies."""
    is_pushback: bool = False
    pushback: str = ""
    """What the user says to dispute a live system's reply."""
    earlier: tuple[str, ...] = ()
    """The passages of a script's earlier turns."""
    columns: dict[str, str] = field(default_factory=dict)
    """Those to slice by."""


def items_of(drawn: Drawn) -> list[Item[Asked]]:
    return [Item(one.id, _asked(one)) for one in drawn.entries]


def _asked(entry: Entry) -> Asked:
    return Asked(
        *(entry.question, entry.references, entry.gold_docs, entry.group, entry.unanswerable, entry.reworded),
        conversation=entry.conversation,
        turn=entry.turn,
        history=entry.history,
        is_interim=entry.interim or entry.question == OPENING,
        is_scripted=entry.id == f"{entry.conversation}/{entry.turn}" and entry.answer is None,
        is_pushback=entry.pushback,
        columns=dict(entry.columns),
    )


def query_of(item: Item[Asked]) -> Query:
    return Query(item.data.question, history=item.data.history, item_id=item.id)


def with_passages(
    items: Sequence[Item[Asked]], traces: Mapping[str, Trace], path: Path
) -> tuple[list[Item[Asked]], list[str]]:
    """With a note on the ids that the corpus lacks. Some of a reply's passages would make the rest look unsupported."""
    wanted = {name: trace.retrieved for name, trace in traces.items() if trace.passages is None and trace.retrieved}
    ids = frozenset(name for own in wanted.values() for name in own)
    texts = _texts(path, state_of(path), ids) if ids else {}
    found = {name: tuple(texts[one] for one in own) for name, own in wanted.items() if texts.keys() >= set(own)}
    unfound = sorted(ids - texts.keys())
    notes = [f"The corpus lacks {len(unfound)} retrieved ids, such as '{name}'." for name in unfound[:1]]
    return [item.changed(passages=found.get(item.id)) for item in items], notes


@functools.lru_cache(1)
def _texts(path: Path, state: str, ids: frozenset[str]) -> dict[str, str]:
    """Read once for the six tasks. An id may name a whole file of a folder."""
    found = defaultdict(list)
    for document in corpus.documents(path):
        for name in ids & {document.id, corpus.source_of(document.id)}:
            found[name].append("\n".join(filter(None, [document.title, document.text])))
    return {name: "\n".join(texts) for name, texts in found.items()}
