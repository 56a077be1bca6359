"""`tables/summary.txt`: the finding and the main table, on one screen of a terminal."""

import functools
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ragtrust.report import formats
from ragtrust.report.blocks import Block, Statement, Table
from ragtrust.report.notices import unsaid
from ragtrust.report.terms import key
from ragtrust.report.trivial import BEST
from ragtrust.report.words import counted, listed

WIDTH, MOST_LINES = 100, 52
_SIGNS = {"good": "[+]", "bad": "[x]", "unsure": "[?]", "": "[-]"}


@dataclass(frozen=True)
class _Extent:
    """How much is shown. The least holds every verdict and every warning."""

    reasons: bool = False
    differences: int = 0
    failures: int = 0
    rows: int = 3
    intervals: bool = False
    notes: int = 1
    every_column: bool = False
    listed_key: bool = False
    """Whether each term has a line of its own."""
    others: tuple[Table, ...] = ()


def summary(blocks: Sequence[Block]) -> str:
    said = [block for block in blocks if isinstance(block, Statement)]
    tables = [block for block in blocks if isinstance(block, Table) and block.headline]
    main = next(iter(tables), None)
    screen, extent = _Screen(said, main), _Extent()
    wanted: list[dict[str, Any]] = [
        {"differences": 1},
        *({"failures": count} for count in (1, 2, 3)),
        {"rows": 5},
        {"reasons": True},
        {"every_column": True},
        *({"rows": count} for count in range(6, min(len(main.rows) if main else 0, MOST_LINES) + 1)),
        {"intervals": True},
        *({"notes": count} for count in range(2, 16)),
    ]
    for more in wanted:
        extent = screen.either(replace(extent, **more), extent)
    for table in tables[1:]:
        extent = screen.either(replace(extent, others=(*extent.others, table)), extent)
    extent = screen.either(replace(extent, listed_key=True), extent)
    extent = screen.either(replace(extent, differences=3), extent)
    return "\n".join(screen.lines(extent)) + "\n"


def _wrapped(text: str, first: str = "") -> list[str]:
    words, rest = formats.printable(text), " " * (len(first) or 2)
    return textwrap.wrap(words, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


class _Screen:
    def __init__(self, said: Sequence[Statement], main: Table | None) -> None:
        self._main = main
        self._of = defaultdict[str, list[Statement]](list)
        for one in said:
            self._of[one.kind].append(one)
        self._grid = functools.cache(self._main_grid)

    def either(self, more: _Extent, less: _Extent) -> _Extent:
        return more if len(self.lines(more)) <= MOST_LINES else less

    def lines(self, extent: _Extent) -> list[str]:
        opening = self._all(f"{one.lead} {one.text}" for one in self._said("tested"))
        verdicts = [
            line
            for one in self._said("verdict")
            for line in _wrapped(f"{one.lead} {one.text * extent.reasons}", f"{_SIGNS[one.tone]} ")
        ]
        groups = [
            opening,
            verdicts,
            [*self._differences(extent.differences), *self._failures(extent.failures)],
            self._main_table(extent),
            *(self._other(table) for table in extent.others),
            self._all(one.lead for one in self._said("note", "warning")),
        ]
        return [line for group in groups if group for line in ("", *group)][1:]

    def _said(self, *kinds: str) -> list[Statement]:
        return [one for kind in kinds for one in self._of[kind]]

    def _all(self, texts: Iterable[str], first: str = "") -> list[str]:
        return [line for text in texts for line in _wrapped(text, first)]

    def _differences(self, most: int) -> list[str]:
        real, count = self._said("difference"), len(self._said("difference", "chance"))
        lead = f"Significant differences, after correction: {len(real) or 'none'} of the {count:,} tested."
        lead += " Among them:" * (0 < most < len(real))
        return [lead, *self._all((one.lead for one in real[:most]), "  - ")] if count else []

    def _failures(self, most: int) -> list[str]:
        texts = [one.lead + f" “{one.quote}”" * bool(one.quote) for one in self._said("failure")[:most]]
        return ["Worst failures:", *self._all(texts, "  - ")] if texts else []

    def _main_grid(self, rows: int, intervals: bool, every_column: bool, listed_key: bool, reasons: bool) -> list[str]:
        assert self._main is not None
        table, left = self._main, []
        own = [row for row in table.rows if row[0].text != BEST]
        shown = [*own[:rows], *(row for row in table.rows if row[0].text == BEST)]
        if len(own) > rows:
            left.append(counted(len(own) - rows, "more row"))
        if not intervals and any("[" in cell.detail for row in shown for cell in row):
            # A denominator that is not the whole sample stays.
            shown = [[replace(c, text=f"{c.text}{c.detail.rpartition(']')[2]}", detail="") for c in r] for r in shown]
            left.append("the intervals")
        grids = formats.grids(replace(table, rows=shown), WIDTH)
        if len(grids) > 1 and not every_column:
            grids = grids[:1]
            left.append("more columns")
        texts = {*(cell.text for row in table.rows[len(shown) :] for cell in row), BEST}
        texts -= {cell.text for row in shown for cell in row} - {BEST}
        told = " ".join(one.text for one in self._said("verdict")) * reasons
        terms = {
            text: replace(term, meaning="") if term.meaning in told else term
            for text, term in table.terms.items()
            if text not in texts
        }
        lines = [line for grid in grids for line in grid]
        pointer = [f"The report has {listed(left)}."] if left else []
        said = [*key(replace(table, terms=terms)), *pointer]
        return [*_wrapped(table.title), *lines, *self._all(said if listed_key else [" ".join(said)])]

    def _main_table(self, extent: _Extent) -> list[str]:
        if self._main is None:
            return []
        notes = unsaid(self._main, self._said("warning", "note"))
        grid = self._grid(extent.rows, extent.intervals, extent.every_column, extent.listed_key, extent.reasons)
        return [*grid, *self._all(notes[: extent.notes])]

    def _other(self, table: Table) -> list[str]:
        if len(table.rows) > MOST_LINES:
            return [""] * MOST_LINES
        lines = [line for grid in formats.grids(table, WIDTH) for line in grid]
        notes = [" ".join(key(table)), *unsaid(table, self._said("warning", "note"))]
        return [*_wrapped(table.title), *lines, *self._all(notes)]
