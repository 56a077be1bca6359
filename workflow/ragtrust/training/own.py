"""A team's own labels: a log with a `label` for each reply, or a file from `ragtrust review`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ragtrust import limits
from ragtrust.data.labelled_turns import labelled_turns
from ragtrust.data.logs import Entry, columns, question_key, rows
from ragtrust.data.tables import Record, stream_rows
from ragtrust.data.tables_record import plain
from ragtrust.errors import UserError
from ragtrust.storage import digest
from ragtrust.training.labelled import Reply

_KNOWN = [*(name for names in columns.NAMES.values() for name in names), "label", "reply"]
_NUMBERED = re.compile(r"(?:^|\n\n)\[\d+\] ")
_ASIDE = 0.3
_FEWEST = 5
"""Of each label, in each part."""


def labelled(path: Path) -> list[Reply]:
    """Rows without a label are left out. A reply that is given twice counts once."""
    found: dict[tuple[str, str, tuple[str, ...]], Reply] = {}
    for row, reply in _replies(path):
        first = found.setdefault((reply.question, reply.text, reply.passages), reply)
        if bool(first.faults) != bool(reply.faults):
            raise row.fault("an earlier row has the same reply and passages with the other label. Keep one.")
    return list(found.values())


def parts(path: Path) -> tuple[list[Reply], list[Reply]]:
    """Those to learn from, and those kept aside. The replies to one question stay together."""
    split: tuple[list[Reply], list[Reply]] = [], []
    for reply in labelled(path):
        split[int(digest(["aside", reply.cluster])[:4], 16) < _ASIDE * 16**4].append(reply)
    counts = [sum(bool(one.faults) == is_faulty for one in part) for part in split for is_faulty in (False, True)]
    if min(counts) < _FEWEST:
        raise UserError(
            f"{path} has too few labels: {counts[0]} yes and {counts[1]} no to learn from, and {counts[2]} and "
            f"{counts[3]} to keep aside. Each needs {_FEWEST} at the least. Label a few hundred replies."
        )
    return split


def _replies(path: Path) -> Iterator[tuple[Record, Reply]]:
    for row in stream_rows(path, ("question", "answer", "passages", "label"), _KNOWN):
        named = {plain(name): name for name in row.cells}
        if "messages" in row.cells and "label" not in named:
            yield from ((row, _of_entry(row, *turn)) for turn in labelled_turns(row))
            continue
        if "label" not in named:
            raise row.fault("there is no column 'label'. Add it, with yes for a reply that its passages support.")
        is_review = "metric" in named and "itemid" in named
        if row.get(named["label"]) and not (is_review and row.get(named["metric"]) != "grounded"):
            yield row, _reply(row, named, is_review)


def _reply(row: Record, named: dict[str, str], is_review: bool) -> Reply:
    # A review file has the passages as one numbered text.
    cells = {"question": "question", "answer": "reply", "passages": "passages"}
    texts: dict[str, Any] = {name: row.get(named.get(column, "")) for name, column in cells.items() if is_review}
    texts |= {"passages": _NUMBERED.split(texts["passages"])[1:]} if is_review else {}
    entry = rows.entry_of(replace(row, cells=texts) if is_review else row, (), False)
    return _of_entry(row, entry, row.yes_or_no(named["label"]), row.get(named.get("unsupported", "")))


def _of_entry(row: Record, entry: Entry, is_sound: bool, words: str = "") -> Reply:
    """`words` are those at fault, if they are known."""
    if not entry.answer or entry.passages is None or entry.hidden:
        raise row.fault("a labelled row needs its reply and its passages. Fill them in, or clear the label.")
    if excess := limits.excess_in([entry.question, entry.answer], entry.passages):
        raise row.fault(f"the exchange has {excess}. Shorten or delete it.")
    if words and (is_sound or words not in entry.answer):
        cause = "but the label is yes" if is_sound else "that the reply does not have"
        raise row.fault(f"'unsupported' holds words {cause}. Copy them from a faulty reply, or clear the cell.")
    start = entry.answer.find(words)
    faults = () if is_sound else ((start, start + len(words or entry.answer)),)
    cluster = entry.conversation or question_key(entry.question)
    return Reply(cluster, entry.question, entry.passages, entry.answer, faults, is_located=False, history=entry.history)
