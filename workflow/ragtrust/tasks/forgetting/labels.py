"""A reviewer's labels of an audit's doubts: reading them, and counting those that were used."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from ragtrust.data.tables import Record, read_table
from ragtrust.metrics import NEEDS_REVIEW
from ragtrust.progress import say
from ragtrust.records import Row
from ragtrust.report.label_files import label_files
from ragtrust.tasks.forgetting.signs import HARMLESS, LABELS, LEAK, signs_in

_ALSO = dict.fromkeys(("yes", "y", "true", "1"), LEAK) | dict.fromkeys(("no", "n", "false", "0"), HARMLESS)


def page_key(check: str, state: str) -> str:
    """A label from the report's page is of one probe in one state, and not of one text."""
    return f"{check} in {state}"


def read_labels(path: Path) -> dict[str, str]:
    """By check, or by `page_key`. The labels of other metrics correct their figures, and change no verdict."""
    found: dict[str, tuple[str, Record]] = {}
    columns = ("item_id", "metric", "label"), ("check", "condition")
    for record in (record for file in label_files([path]) for record in read_table(file, *columns)):
        if record.get("metric") == NEEDS_REVIEW and record.get("label"):
            label = _ALSO.get(record.get("label").casefold()) or record.choice("label", LABELS)
            check, state = record.text("check").casefold(), record.get("condition").casefold()
            if (first := found.setdefault(page_key(check, state) if state else check, (label, record)))[0] != label:
                raise record.fault(f"{first[1].place} gives the same text another label. Keep one of the two.")
    return {key: label for key, (label, _) in found.items()}


def count_labels(labels: Mapping[str, str], rows: Sequence[Row], from_page: Sequence[str]) -> None:
    """Gives each row the number of labels that it is the first to use. `from_page` has a key for the first rows."""
    left = set(labels)
    for row, key in zip_longest(rows, from_page):
        applied = {sign.check for sign in signs_in(row.details) if sign.label and sign.label == labels.get(sign.check)}
        if used := left & {key, *applied}:
            row.values["labels_used"] = len(used)
            left -= used
    if left:
        say(f"notice: forgetting: {unused(len(left), len(labels))}")


def unused(count: int, total: int) -> str:
    return (
        f"{count:,} of {total:,} labels were not used: their text does not occur in this run, or holds no doubt that "
        "they can settle. `ragtrust review` lists what is still open."
    )
