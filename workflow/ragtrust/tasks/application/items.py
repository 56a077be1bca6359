"""The questions that an application is tested on."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ragtrust.config.files import state_of
from ragtrust.data import corpus
from ragtrust.data.logs import Drawn
from ragtrust.records import Item, Trace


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


def items_of(drawn: Drawn) -> list[Item[Asked]]:
    return [
        Item(one.id, Asked(one.question, one.references, one.gold_docs, one.group, one.unanswerable, one.reworded))
        for one in drawn.entries
    ]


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
