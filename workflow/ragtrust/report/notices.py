"""What bears on the figures: all of it at the top of the report, and under a table what a paper's reader needs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ragtrust.report import unanswered
from ragtrust.report.blocks import Block, Statement, Table
from ragtrust.report.results import Results
from ragtrust.report.words import listed

WARNING = "Warning: "
_REMEDY = " Raise "
_MOST_ALIKE = 2


class Notices:
    def __init__(self, results: Results, views: Iterable[tuple[Sequence[str], Sequence[Block]]]) -> None:
        """Each view's tasks and blocks."""
        views, self._results = list(views), results
        self._unanswered = dict(unanswered.warnings(results))
        tables = (one for _, blocks in views for one in blocks if isinstance(one, Table) and one.headline)
        self._unscored = dict.fromkeys(note for table in tables for note in unanswered.unscored_notes(results, table))
        self._own = dict.fromkeys(note for view in views for note in _as_worded(results, *view))
        self._of_samples = tuple({note for task in results.tasks for note in results.dataset_notes(task)})
        self._of_runs = tuple(f"{scores.model}, {scores.task}: " for scores in results.scores)
        self._models = _any_of(model for model, _ in results.runs)
        self._places = _any_of([*results.tasks, *(name for scores in results.scores for name in scores.statuses)])

    def statements(self) -> list[Statement]:
        """Many that differ only in names and numbers become one, with the others as its text."""
        alike = defaultdict(list)
        for note in [*self._unanswered, *self._unscored, *self._own]:
            alike[re.sub(r"[\d,.%\s]+", "", self._places.sub("", self._models.sub("", note)))].append(note)
        said = []
        for first, *others in alike.values():
            leads = dict.fromkeys([first, *others], "")
            if len(others) >= _MOST_ALIKE:
                whose = listed((name for name in self._models.findall(" ".join(others)) if name not in first), 3)
                more = f"The report has {len(others)} more like it{whose and f', also on {whose}'}."
                leads = {f"{first} {more}": "\n".join(others)}
            for lead, text in leads.items():
                is_note = first.endswith(self._of_samples)
                said.append(Statement("note", lead, text) if is_note else Statement("warning", WARNING + lead, text))
        return said

    def under(self, table: Table, is_main: bool) -> Table:
        """With what only the operator can use moved to its advice."""
        shown = {cell.figure[:2] for row in table.rows for cell in row if cell.figure}
        # A main table of the user's own view may not say whose figures it has.
        bearing = (text for text, about in self._unanswered.items() if (about & shown if shown else is_main))
        parted = [(text[0].upper() + text[1:]).partition(_REMEDY) for text in bearing]
        own = [note for note in table.notes if note.endswith(self._of_samples) or note.startswith(self._of_runs)]
        notes = [*(note for note in table.notes if note not in own), *(fact for fact, _, _ in parted)]
        notes += unanswered.unscored_notes(self._results, table) if table.headline else []
        remedies = dict.fromkeys(verb.lstrip() + remedy for _, verb, remedy in parted if remedy)
        return replace(table, notes=notes, advice=[*remedies, *own, *table.advice])


def _as_worded(results: Results, tasks: Sequence[str], blocks: Sequence[Block]) -> list[str]:
    """As the view's tables have them, of its tasks together or of each alone, so that none is said twice."""
    shown = {note for block in blocks if isinstance(block, Table) for note in block.notes}
    together = results.notes(tasks)
    return together if shown.issuperset(together) else [note for task in tasks for note in results.notes([task])]


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(set(names), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def unsaid(table: Table, statements: Iterable[Statement]) -> list[str]:
    """Its notes and advice, less what the top of the report has."""
    said = "\n".join(f"{one.lead}\n{one.text}" for one in statements if one.kind in ("warning", "note")).casefold()
    return [note for note in [*table.notes, *table.advice] if note.casefold() not in said]
