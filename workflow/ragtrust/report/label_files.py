"""Reading the files given as `reviewed=`. Each label is used, refused, or named in a notice."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust.config.schema import REVIEWED
from ragtrust.data.tables import Record, stream_rows, tidy
from ragtrust.data.tables_record import plain
from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL, NEEDS_REVIEW
from ragtrust.records import MetricResult, Row
from ragtrust.report.review import TEXTS, Key, Label, by_item, can_be_labelled, checks, numbered, of_replies, shown

_OF_AN_AUDIT = "forgetting.reviewed"
_REQUIRED = ("item_id", "metric", "label")
_COLUMNS = {plain(name): name for name in (*_REQUIRED, "model", "task", "condition", "check", *TEXTS)}
_SAID = {**dict.fromkeys(("yes", "y", "true"), 1.0), **dict.fromkeys(("no", "n", "false"), 0.0)}
_LONGEST_CELL = 32_000
"""A spreadsheet cuts a cell off a little after this many characters."""
_DRAW_ANEW = "Use the file with the run that it was drawn from, or draw a new one with `ragtrust review`."


def given_labels(sources: Mapping[str, str]) -> tuple[list[Path], bool]:
    """The paths of labels among a run's sources, and whether it is an audit, which has them as its own file."""
    paths = [Path(path) for name, path in sources.items() if name.startswith((REVIEWED, _OF_AN_AUDIT))]
    return paths, _OF_AN_AUDIT in sources


def label_files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for its files, less the hidden ones and a spreadsheet's locks."""
    return [file for path in paths for file in (sorted(path.glob("[!.~]*")) if path.is_dir() else [path])]


@dataclass(frozen=True)
class _Items:
    """Of one model on one task."""

    rows: dict[str, list[Row]]
    checks: dict[str, str]
    by_replies: dict[str, str]

    def of(self, record: Record) -> str | None:
        check = record.get("check").casefold()
        item = self.by_replies.get(of_replies(check)) if check else record.get("item_id")
        return item if item in self.rows else None


class LabelReader:
    def __init__(
        self, figures: Mapping[Key, MetricResult], rows: Callable[[str, str], list[Row]], is_audit: bool
    ) -> None:
        """An audit reads its `needs_review` rows itself. Those from the page are only kept, to be shown there again."""
        self._keys = [key for key, figure in figures.items() if can_be_labelled(figure)]
        self._rows, self._is_audit = rows, is_audit
        self._items = functools.cache(self._read_items)
        self._first: dict[tuple[Key, str], Record] = {}
        self.labels = defaultdict[Key, dict[str, Label]](dict)
        self.notices: list[str] = []

    def read(self, paths: Sequence[Path]) -> None:
        is_used = False
        for path in label_files(paths):
            records = list(_records(path))
            for record in records:
                self._add(record)
            has_labels = any(one.get("label") or self._is_doubt(one) for one in records)
            self.notices += [f"{path.name} has no label."] * (not has_labels) + list(self._strays(records))
            is_used |= has_labels
        if not is_used:
            strays = (notice for notice in self.notices if not notice.endswith("has no label."))
            cause = f"{', '.join(map(str, paths))} has no label yet. Write yes or no in its column 'label'."
            raise UserError(" ".join([cause, *strays]))

    def _read_items(self, model: str, task: str) -> _Items:
        own = checks(rows := self._rows(model, task))
        return _Items(by_item(rows), own, {of_replies(check): item for item, check in own.items()})

    def _is_doubt(self, record: Record) -> bool:
        return self._is_audit and record.get("metric") == NEEDS_REVIEW

    def _add(self, record: Record) -> None:
        if self._is_doubt(record):
            return self._keep_doubt(record)
        if (value := _value(record)) is None:
            return None
        if record.get("metric") == NEEDS_REVIEW:
            raise record.fault("it labels an audit's doubt, and this run is no audit. Give the file to that audit.")
        key = _figure_of(record, self._keys)
        items = self._items(*key[:2])
        if (item := items.of(record)) is None:
            which = " with the reply that was labelled" * bool(record.get("check"))
            raise record.fault(f"this run's {key[3]} has no item '{record.get('item_id')}'{which}. {_DRAW_ANEW}")
        check, first = items.checks[item], self._first.setdefault((key, item), record)
        is_tied = _is_tied(record, check, shown(items.rows[item], key[2]))
        if self.labels[key].setdefault(item, Label(value, of_replies(check))).value != value:
            where = f"{first.path}, " * (first.path != record.path) + first.place
            raise record.fault(f"an earlier row ({where}) gives '{item}' another label. Keep one of the two.")
        if is_tied:
            self.labels[key][item] = Label(value, check)
        return None

    def _keep_doubt(self, record: Record) -> None:
        key = (record.get("model"), record.get("task"), record.get("condition"), NEEDS_REVIEW)
        value = _SAID.get(record.get("label").casefold())
        if key in self._keys and value is not None:
            items, check = self._items(*key[:2]), record.get("check")
            if (item := items.of(record)) and check in (items.checks[item], of_replies(items.checks[item])):
                self.labels[key][item] = Label(value, check)

    def _strays(self, records: Sequence[Record]) -> Iterator[str]:
        """A notice for each column that seems to hold labels, in rows that have none under `label`."""
        words = [{name: _word(record, name) for name in record.cells} for record in records]
        # Ones and zeros count only in a column that holds nothing else, which row numbers are not.
        mixed = {name for own in words for name, word in own.items() if word not in (*_SAID, "0", "1", "")}
        rows = defaultdict(list)
        for record, own in (pair for pair in zip(records, words, strict=True) if not pair[0].get("label")):
            for name, word in own.items():
                is_label = word in _SAID or (word in ("0", "1") and name not in mixed)
                if is_label and name != "item_id" and not self._shows(record, name):
                    rows[name].append(record)
        for name, own_rows in rows.items():
            yield (
                f"{own_rows[0].path.name} seems to have labels in the column '{name[:40]}', which is not read: "
                f"{len(own_rows):,}, from {own_rows[0].place}. If so, move them to the column 'label'."
            )

    def _shows(self, record: Record, column: str) -> bool:
        """Whether the cell is the item's own text, as a reply of "No" is."""
        if column not in TEXTS:
            return False
        for model, task, condition, _ in (key for key in self._keys if key[3] == record.get("metric")):
            items = self._items(model, task)
            if (item := items.of(record)) and _is_same(record, column, shown(items.rows[item], condition)[column]):
                return True
        return False


def _records(path: Path) -> Iterator[Record]:
    """With every column, so that labels in the wrong one can be found."""
    for record in stream_rows(path, _REQUIRED, list(_COLUMNS.values())):
        cells = {_COLUMNS.get(plain(name), name): cell for name, cell in record.cells.items()}
        if len(cells) < len(record.cells):
            raise record.fault("two columns have the same name. Rename or delete one.")
        if lacking := [name for name in _REQUIRED if name not in cells]:
            there = ", ".join(name[:40] for name in list(cells)[:12])
            raise UserError(f"{path} has no column '{lacking[0]}' (found: {there}). Add it, or rename one.")
        yield replace(record, cells=cells)


def _word(record: Record, column: str) -> str:
    is_plain = isinstance(record.cells[column], str | int | float | None)
    return record.get(column).casefold() if is_plain else "?"


def _value(record: Record) -> float | None:
    if (said := record.get("label").casefold()) in _SAID or not said:
        return _SAID.get(said)
    if not said[0].isdecimal() or (number := record.number("label")) is None or number > 1:
        raise record.fault(f"the label is '{said[:80]}'. Write yes, no or a number from 0 to 1, or leave it empty.")
    return number


def _figure_of(record: Record, keys: Sequence[Key]) -> Key:
    """A run of one model takes labels under any name, since a log may have been renamed."""
    for column, at in (("metric", 3), ("task", 1), ("condition", 2), ("model", 0)):
        said, there = record.get(column), {key[at] for key in keys}
        if not said and column == "condition" and ALL in there:
            said = ALL
        if said not in there:
            said = next((one for one in sorted(there) if plain(one) == plain(said) != ""), said)
        if said in there:
            keys = [key for key in keys if key[at] == said]
        elif len(there) != 1 or (said and not (column == "model" and record.get("check"))):
            cause = f"this run has no score to correct with the {column} '{said}'" if said else f"'{column}' is needed"
            raise record.fault(f"{cause}. {nearest(said, there)}")
    return keys[0]


def _is_tied(record: Record, check: str, texts: Mapping[str, str]) -> bool:
    """Whether the row proves that its label was made for these texts. One that proves otherwise is refused."""
    given, item = record.get("check").casefold(), record.get("item_id")
    if given != of_replies(given):
        if given != check:
            cause = f"'{item}' was labelled with another question, other passages or another reference than this run's"
            raise record.fault(f"{cause}. {_DRAW_ANEW}")
        return True
    # The check of release a35b89a covers only the replies, and a file made by hand has none. Its own columns may tell.
    columns = [name for name in TEXTS if name != "reply" or not given]
    same = {name for name in columns if _is_same(record, name, texts[name])}
    is_drawn = bool(given) and any(record.cells.get(name) for name in TEXTS)
    for name in (name for name in columns if name not in same and record.has(name)):
        if is_drawn or _contradicts(record, name, texts):
            raise record.fault(
                f"'{item}' was labelled with other text under '{name}' than this run has. {_DRAW_ANEW} If a "
                "spreadsheet only reformatted or emptied that column, delete the column."
            )
    return same == set(columns)


def _contradicts(record: Record, column: str, texts: Mapping[str, str]) -> bool:
    """A file made by hand may leave a cell empty, or hold just a part of our pipeline's prompt."""
    parts = _parts(record, column)
    if column == "question" or (column == "passages" and not texts[column]):
        return not all(_spaced(part) in _spaced(texts["question"]) for part in parts)
    return bool(parts and texts[column])


def _is_same(record: Record, column: str, text: str) -> bool:
    forms = [] if isinstance(record.cells.get(column), list | dict) else [record.get(column)]
    if parts := _parts(record, column):
        forms += [numbered(parts), " | ".join(parts)]
    return any(_reads_as(form, text) for form in forms)


def _parts(record: Record, column: str) -> list[str]:
    """The cell as a log would have it, which may be a list. None where the entries are objects."""
    try:
        return record.texts(column) if column in ("passages", "reference") else [record.text(column)]
    except UserError:
        return []


def _reads_as(cell: str, text: str) -> bool:
    """But for what saving does to a cell: it is guarded against formulas, cut off, or loses letters to its encoding."""
    ours, theirs = (_spaced(one).lstrip("'").lstrip() for one in (text, cell))
    ours = ours[: len(theirs)] if len(cell) >= _LONGEST_CELL else ours
    pairs = zip(ours, theirs, strict=False)
    return ours == theirs or (
        len(ours) == len(theirs) and all(a == b or (b == "?" and not a.isascii()) for a, b in pairs)
    )


def _spaced(text: str) -> str:
    return " ".join(tidy(text).split())
