"""A user's table of questions, whose `answer` is the right one."""

import re
from collections.abc import Sequence
from pathlib import Path

from ragtrust.data.tables import Record, read_table

_GOLD_IN_LOGS = ("ground_truth", "ground_truths")
"""Ragas 0.1 has the right answer here, and the system's reply in `answer`."""
_OBJECT = re.compile(r"""\{\s*(['"])\w+\1\s*:.*\}""", re.DOTALL)


def read_questions(path: Path, optional: Sequence[str]) -> list[Record]:
    records = read_table(path, ("question", "answer"), (*optional, *_GOLD_IN_LOGS))
    for record in records:
        if gold := next(filter(record.has, _GOLD_IN_LOGS), None):
            raise record.fault(
                f"it has both 'answer' and '{gold}', as a log has, where 'answer' is the system's reply. Delete "
                f"'answer' and rename '{gold}' to that, or score the log with experiment=application logs=FILE."
            )
        if isinstance(cell := record.cells["answer"], str) and _OBJECT.fullmatch(cell.strip()):
            raise record.fault("'answer' holds an object where text should be. Write the text alone, or a|b for two.")
    return records
