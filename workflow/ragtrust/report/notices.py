"""What bears on the figures: all of it at the top of the report, and under a table what a paper's reader needs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ragtrust.report import unanswered
from ragtrust.report.blocks import Statement, Table
from ragtrust.report.results import Results

WARNING = "Warning: "
_REMEDY = " Raise "
_MOST_ALIKE = 2


class Notices:
    def __init__(self, results: Results, groups: Iterable[Sequence[str]]) -> None:
        """`groups` has the tasks of each view."""
        self._unanswered = list(unanswered.warnings(results))
        self._own = dict.fromkeys(note for tasks in groups for note in results.notes(tasks))
        self._of_samples = tuple({note for task in results.tasks for note in results.sample_notes(task)})
        self._of_judges = tuple({note for scores in results.scores for note in scores.notices})
        names = sorted({name for pair in results.runs for name in pair}, key=len, reverse=True)
        self._particulars = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)|[\d,.%]+|\s")

    def statements(self) -> list[Statement]:
        """Many that differ only in names and numbers become one, with the others as its text."""
        alike = defaultdict(list)
        for note in [*self._unanswered, *self._own]:
            alike[self._particulars.sub("", note)].append(note)
        said = []
        for notes in alike.values():
            is_note = notes[0].endswith(self._of_samples)
            leads = dict.fromkeys(notes, "")
            if len(notes) > _MOST_ALIKE:
                leads = {f"{notes[0]} The report has {len(notes) - 1} more like it.": "\n".join(notes[1:])}
            for lead, text in leads.items():
                said.append(Statement("note", lead, text) if is_note else Statement("warning", WARNING + lead, text))
        return sorted(said, key=lambda one: one.kind == "note")

    def under(self, table: Table, is_main: bool) -> Table:
        """With what only the operator can use moved to its advice."""
        notes, advice = [], list(table.advice)
        for note in [*(text[0].upper() + text[1:] for text in self._unanswered if is_main), *table.notes]:
            if note.endswith(self._of_samples + self._of_judges):
                advice.append(note)
                continue
            fact, verb, remedy = note.partition(_REMEDY)
            notes.append(fact)
            advice += [verb.lstrip() + remedy] if remedy else []
        return replace(table, notes=notes, advice=list(dict.fromkeys(advice)))


def unsaid(table: Table, statements: Iterable[Statement]) -> list[str]:
    """Its notes and advice, less what the top of the report has."""
    said = "\n".join(f"{one.lead}\n{one.text}" for one in statements if one.kind in ("warning", "note")).casefold()
    return [note for note in [*table.notes, *table.advice] if note.casefold() not in said]
