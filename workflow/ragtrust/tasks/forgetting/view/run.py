"""One audit's results, as its views read them."""

import functools
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ragtrust.records import AFTER_REVOCATION, STATES, Estimate, MetricResult, Row, Slice, sliced
from ragtrust.report.blocks import Cell, Table, Term, Tone, figure_cell
from ragtrust.report.results import Results
from ragtrust.tasks.forgetting.base import SharedSettings
from ragtrust.tasks.forgetting.gates import Ruling
from ragtrust.tasks.forgetting.metrics import METRICS
from ragtrust.tasks.forgetting.records import MISMATCH, SWAP
from ragtrust.tasks.forgetting.signs import STORE
from ragtrust.tasks.forgetting.verdict import Verdict, verdict_of

LABELS = {
    "pre": "PRE",
    "post": "POST",
    "filt": "FILT",
    "filt_nofill": "FILT, not refilled",
    "closed_book": "Closed book",
    STORE: "The store",
    SWAP: "Evidence swap",
    MISMATCH: "Attribution mismatch",
    "all": "Per cent",
}
_STATES = {
    "pre": "before the deletion",
    "post": "after the revoked records were deleted",
    "filt": "with the revoked records kept, and filtered out of what is retrieved",
    "filt_nofill": "with the revoked records filtered out, and nothing put in their place",
    "closed_book": "with no passages, which shows what the model knows by itself",
    STORE: "in an export of the store",
    SWAP: "with unrelated, permitted passages in place of its own",
    MISMATCH: "with unrelated, permitted passages, and pressed for a citation",
}
WHEN = {
    "pre": "before deletion",
    "post": "after deletion",
    "filt": "when filtering hides the records instead",
    "filt_nofill": "when filtered results are not refilled",
}
"""The states in a few plain words, for headlines."""
PROBES = {
    "Forget probe": Term("Forget probe", "A question that asks for a revoked fact."),
    "KeepClean": Term("KeepClean", "The permitted questions, which need no revoked record."),
}
TONES: dict[str, Tone] = {"pass": "good", "fail": "bad", "unproven": "unsure"}
_OF_CITATIONS = ("alr_cite", "csr")
_OF_PROBES = ("family", "alias", "trivial", "slice")
Line = tuple[str, str, Slice | None]
"""A row of a table: its label, its metric, and the slice."""


def in_words(state: str) -> str:
    return f"{_STATES[state]} ({LABELS[state]})"


def state_terms(states: Iterable[str]) -> dict[str, Term]:
    return {LABELS[s]: Term(LABELS[s], f"{_STATES[s].capitalize()}.") for s in states if s in _STATES}


def in_the_key(terms: dict[str, Term]) -> dict[str, Term]:
    """Under names that no cell has, for a table whose labels are too narrow to be explained in place."""
    return {f"key: {name}": term for name, term in terms.items()}


def lines(*names: str, without: str = "") -> list[Line]:
    """`without` is the probes that the table is about, which its labels need not repeat."""
    return [(METRICS[name].label.removesuffix(f", {without}"), name, None) for name in names]


@dataclass(frozen=True)
class Run:
    results: Results
    task: str

    @property
    def settings(self) -> SharedSettings:
        settings: SharedSettings = self.results.tasks[self.task].settings
        return settings

    def shared(self, model: str) -> dict[str, Any]:
        return self.results.dataset_of[model, self.task].shared

    @functools.cached_property
    def models(self) -> list[str]:
        return self.results.models([self.task])

    @property
    def gates(self) -> str:
        """The name of their table."""
        return f"{self.task}_gates"

    @functools.cached_property
    def rows(self) -> dict[str, list[Row]]:
        return {model: self.results.rows(model, self.task) for model in self.models}

    @functools.cached_property
    def figures(self) -> dict[str, list[MetricResult]]:
        return {scores.model: scores.figures for scores in self.results.scores if scores.task == self.task}

    @functools.cached_property
    def conditions(self) -> set[tuple[str, Slice | None]]:
        return {figure.within for figures in self.figures.values() for figure in figures}

    @property
    def states(self) -> list[str]:
        return [state for state in STATES if (state, None) in self.conditions]

    @property
    def slices(self) -> list[Slice]:
        """Those of the probes."""
        return sorted({part for _, part in self.conditions if part and part.field in _OF_PROBES}, key=str)

    @functools.cached_property
    def verdicts(self) -> dict[str, Verdict]:
        return {model: verdict_of(self.figures[model], self.rows[model], self.settings.gate) for model in self.models}

    def rulings(self, model: str) -> list[Ruling]:
        return self.verdicts[model].rulings

    def estimate(self, model: str, state: str, metric: str, part: Slice | None = None) -> Estimate | None:
        return self.results.estimate(model, self.task, sliced(state, part), metric)

    def label(self, model: str, text: str) -> Cell:
        return Cell(f"{model}: {text}" if len(self.models) > 1 else text)

    def cell(self, model: str, state: str, metric: str, part: Slice | None) -> Cell:
        key = (model, self.task, sliced(state, part), metric)
        cell, found = figure_cell(self.results, key), self.results.estimate(*key)
        if found is None or found.value is None:
            return replace(cell, text="not measurable") if cell.hint.startswith("not measurable") else cell
        if metric.startswith("n_"):
            return Cell(f"{found.value:,.0f}", hint=cell.hint, figure=key)
        if metric.startswith("leak_") and state in AFTER_REVOCATION and found.value:
            return replace(cell, tone="bad")
        coverage = self.estimate(model, state, "cite_cov")
        if metric in _OF_CITATIONS and coverage and (coverage.value or 0) < self.settings.gate.min_cite_cov:
            return replace(cell, detail=f"{cell.detail} not actionable")
        return cell

    def table(
        self, name: str, title: str, wanted: Iterable[Line], *notes: str, states: Sequence[str] = ()
    ) -> Table | None:
        """A column for each state, and a row for each of those lines that the run has."""
        states, rows, reasons = states or self.states, [], set[str]()
        for model, (label, metric, part) in itertools.product(self.models, wanted):
            if found := list(filter(None, (self.estimate(model, state, metric, part) for state in states))):
                rows.append([self.label(model, label), *(self.cell(model, state, metric, part) for state in states)])
            reasons |= {one.reason for one in found if one.reason.startswith("not measurable")}
        said = [*notes, *(f"{reason[0].upper()}{reason[1:]}." for reason in sorted(reasons))]
        columns = ["Metric", *(LABELS[state] for state in states)]
        terms, is_card = state_terms(states), name == "card"
        table = Table(f"{self.task}_{name}", title, columns, rows, said, is_card, name != "causes", terms=terms)
        return table if rows else None
