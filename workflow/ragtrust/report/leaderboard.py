"""A table of models by scores as a paper prints it: the best in bold, significance marked, and a short note."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ragtrust.records import Comparison
from ragtrust.report.blocks import Cell, Key, Table
from ragtrust.report.differences import LEVEL, is_real, sides
from ragtrust.report.leading import leads
from ragtrust.report.results import Results
from ragtrust.report.trivial import BEST

PUBLISHED = "published: "
"""Starts the label of a row that is quoted from a paper."""
_WORSE, _UNTESTED = "†", "‡"


def for_paper(results: Results, table: Table) -> Table:
    """Published rows are a group of their own, with their own best, since they have no items to pair with ours."""
    ours = [row for row in table.rows if row[0].text != BEST and not row[0].text.startswith(PUBLISHED)]
    published: list[Sequence[Cell]] = [
        [Cell(label.text.removeprefix(PUBLISHED)), *cells]
        for label, *cells in table.rows
        if label.text.startswith(PUBLISHED)
    ]
    baseline = [[Cell("Best trivial baseline"), *cells] for label, *cells in table.rows if label.text == BEST]
    tests = _Tests(results, {frozenset(sides(pair)): pair for pair in results.comparisons})
    ours, published = _with_best(ours), _with_best(published)
    ours = [[tests.marked(cell, [other[at] for other in ours]) for at, cell in enumerate(row)] for row in ours]

    legend = ["Higher is better."]
    if any(cell.is_best for row in [*ours, *published] for cell in row):
        legend.append(f"Bold: the best{' of its group' * bool(published)}.")
    if len(ours) > 1:
        legend.append(f"{_WORSE}: significantly below the best run (paired test, Holm-adjusted p < {LEVEL}).")
    if any(cell.mark == _UNTESTED for row in ours for cell in row):
        legend.append(f"{_UNTESTED}: not tested against it.")
    rows = [*ours, *baseline, *published]
    groups = {len(ours): ""} if baseline else {}
    groups |= {len(ours) + len(baseline): "As published"} if published else {}
    return replace(table, rows=rows, groups=groups, terms={}, notes=[" ".join(legend), *table.notes])


def value(cell: Cell) -> float | None:
    """As printed, so that two scores that look equal tie."""
    return float(cell.text) if any(map(str.isdigit, cell.text)) else None


def _with_best(rows: Sequence[Sequence[Cell]]) -> list[Sequence[Cell]]:
    """In each column of scores, unless all of it ties."""
    columns: list[Sequence[Cell]] = list(zip(*rows, strict=True))
    for at, cells in list(enumerate(columns))[1:]:
        if len(values := {one for cell in cells if (one := value(cell)) is not None}) > 1:
            columns[at] = [replace(cell, is_best=value(cell) == max(values)) for cell in cells]
    return list(zip(*columns, strict=True))


@dataclass(frozen=True)
class _Tests:
    results: Results
    pairs: dict[frozenset[Key], Comparison]

    def marked(self, cell: Cell, column: Sequence[Cell]) -> Cell:
        best = next((one.figure for one in column if one.is_best), None)
        if not (best and cell.figure and cell.shows_figure) or cell.is_best:
            return cell
        pair = self.pairs.get(frozenset(map(self._tested_as, (best, cell.figure))))
        # The tests are on the judge's values, and say nothing of a score that labels have corrected.
        if pair is None or pair.p_adjusted is None or leads(self.results, best) or leads(self.results, cell.figure):
            return replace(cell, mark=_UNTESTED)
        # On the items that both have, the order can be the other way round.
        lead = (pair.difference.value or 0) * (1 if sides(pair)[0] == self._tested_as(best) else -1)
        return replace(cell, mark=_WORSE) if is_real(pair) and lead > 0 else cell

    def _tested_as(self, key: Key) -> Key:
        """Variants that share a run on a task are tested once, under the first one's name."""
        own = self.results.runs[key[:2]]
        first = next(run for run in self.results.runs.values() if (run.base, run.key) == (own.base, own.key))
        return first.subject, *key[1:]
