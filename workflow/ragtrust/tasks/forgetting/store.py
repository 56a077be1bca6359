"""Searching an export of the whole store, as a stream."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ragtrust.data import corpus
from ragtrust.data.nested import texts_in
from ragtrust.data.tables import Record, stream_rows
from ragtrust.data.tables_record import Unreadable, plain
from ragtrust.progress import Progress
from ragtrust.tasks.forgetting.erased import Erased
from ragtrust.tasks.forgetting.ids import Ids
from ragtrust.tasks.forgetting.names import Form
from ragtrust.tasks.forgetting.records import Audit
from ragtrust.tasks.forgetting.signs import KINDS, Sign

_IDS = ("id", "ids", "docid", "documentid", "chunkid", "uuid", "pk")
_TEXTS = ("text", "document", "documents", "content", "pagecontent", "payload", "metadata")
_LONGEST_ID = 300
_MOST_SIGNS = 20
"""Unlabelled, of one kind on one subject. The next are listed once these are labelled."""


@dataclass(frozen=True)
class Searched:
    size: int
    signs: list[Sign] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """Of the records that were wanted and are there."""

    def lawful(self, audit: Audit) -> list[str]:
        return [text for name, text in self.texts.items() if name in audit.gold]


def rows_of(path: Path, is_text: Callable[[str], object] | None = None) -> Iterator[tuple[str, list[str]]]:
    """Each row's id, and the text of all its other columns and metadata. `is_text` is as `texts_in` has it."""
    if path.is_dir():
        yield from ((one.id, [*filter(None, [one.title]), one.text]) for one in corpus.documents(path, whole=True))
        return
    layouts: dict[tuple[str, ...], str | None] = {}
    for record in stream_rows(path, ("id", "text"), (*_IDS, *_TEXTS)):
        if (names := tuple(record.cells)) not in layouts:
            layouts[names] = next((name for wanted in _IDS for name in names if plain(name) == wanted), None)
        yield _row(record, layouts[names], is_text)


def read_texts(path: Path) -> dict[str, str]:
    """Of a small export, with a folder's passages joined again."""
    found: dict[str, list[str]] = defaultdict(list)
    for name, cells in rows_of(path):
        found[corpus.source_of(name) if path.is_dir() else name] += cells
    return {name: "\n".join(cells) for name, cells in found.items()}


def _row(record: Record, id_column: str | None, is_text: Callable[[str], object] | None) -> tuple[str, list[str]]:
    if id_column is None:
        raise record.fault(
            f"there is no column 'id' (found: {', '.join(list(record.cells)[:12])}). Add it, or rename one."
        )
    if isinstance(record.cells[id_column], list):
        raise record.fault(f"'{id_column}' holds a list. Write a row for each passage, with its id and its text.")
    others = ((name, cell) for name, cell in record.cells.items() if name != id_column)
    # `get` refuses a cell whose text is lost.
    cells = (record.get(name) if isinstance(cell, Unreadable) else cell for name, cell in others)
    return record.text(id_column), [text for cell in cells for text in texts_in(cell, is_text)]


def search(path: Path, audit: Audit, ids: Ids, erased: Erased, wanted: Collection[str]) -> Searched:
    found = _search(path, audit, ids, erased, wanted)
    # Only now is it known what lawful records have in their metadata, such as the uploader's address.
    is_outdated = erased.permit(found.lawful(audit)) and any(sign.kind == "similar" for sign in found.signs)
    return _search(path, audit, ids, erased, wanted) if is_outdated else found


def _search(path: Path, audit: Audit, ids: Ids, erased: Erased, wanted: Collection[str]) -> Searched:
    signs, texts, counts = dict[str, Sign](), dict[str, str](), Counter[tuple[str, str]]()
    progress, size = Progress("store"), 0
    names_someone = functools.lru_cache(4096)(lambda key: erased.names.named_in(key, Form.PART))
    for size, (name, cells) in enumerate(rows_of(path, names_someone), 1):  # noqa: B007
        # A chunk often has an id of its own, and its record's among its metadata.
        others = [cell for cell in cells if len(cell) <= _LONGEST_ID and not cell.isdigit()]
        own, text = {name, *map(ids.canonical, [name, *others])}, "\n".join(cells)
        if any(len(cell) > 40 or len(cell.split()) > 2 or not cell.isascii() for cell in cells):
            for held in (held for held in own if held in wanted and len(texts.get(held, "")) < 10_000):
                texts[held] = f"{texts.get(held, '')}\n{text}".strip()
        for sign in _signs(name, cells, own, audit.owners, ids, erased):
            if sign.check not in signs and (sign.label or counts[sign.subject, sign.kind] < _MOST_SIGNS):
                counts[sign.subject, sign.kind] += not sign.label
                signs[sign.check] = sign
        progress.advance()
    return Searched(size, list(signs.values()), texts)


def _signs(
    name: str, cells: list[str], own: set[str], owners: Mapping[str, list[str]], ids: Ids, erased: Erased
) -> list[Sign]:
    def subjects_of(records: Iterable[str]) -> set[str]:
        return {subject for held in records for subject in owners.get(held, [held])}

    text = "\n".join(cells)
    if subjects := subjects_of(own & ids.revoked):
        return [erased.sign("leftover", subject, name, text, [name, text]) for subject in sorted(subjects)]
    if found := erased.signs(name, text, name=name):
        # The record of a revoked sentence stays, so there the sentence is what is left over.
        resembled = subjects_of((own & owners.keys()) | ids.revoked_in(name))
        found = [
            replace(sign, kind="leftover") if sign.subject in resembled and KINDS[sign.kind].is_certain else sign
            for sign in found
        ]
    paths = (cell for cell in cells if len(cell) <= _LONGEST_ID and " " not in cell)
    held = {one for path in (name, *paths) for one in ids.hidden_in(path)}
    doubted = sorted(subjects_of(held) - {sign.subject for sign in found})
    found += [erased.sign("lookalike", subject, name, text, [name, text]) for subject in doubted]
    return found or ([] if text else [erased.sign("no_text", "", name, "", ["id", name])])
