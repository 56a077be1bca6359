"""Each variant of a sweep beside its twin: the same variant with no defence, or with the method plain."""

from collections.abc import Collection
from dataclasses import replace

from ragtrust.records import Comparison
from ragtrust.report.blocks import Cell, Key, estimate_cell, shaded_cell
from ragtrust.report.differences import is_real, sides
from ragtrust.report.results import Results
from ragtrust.runs import Run

LOWER, HIGHER = "▼", "▲"


class Twins:
    def __init__(self, results: Results, tasks: Collection[str], key: str, reference: str) -> None:
        """A twin has `reference` as its value of the swept `key`."""
        runs = [run for run in results.runs.values() if run.task in tasks]
        named = {(run.task, run.base, *sorted(run.swept.items())): run for run in runs}
        self._results, self._reference = results, f"{key}={reference}"
        self.twins: dict[tuple[str, str], Run] = {}
        """By the model and the task of each run that has one."""
        for run in (run for run in runs if run.swept.get(key, reference) != reference):
            if twin := named.get((run.task, run.base, *sorted((run.swept | {key: reference}).items()))):
                self.twins[run.subject, run.task] = twin
        # A run that variants share is tested under the first one's name.
        first = {(run.base, run.key): run.subject for run in reversed(runs)}
        self._tested_as = {(run.subject, run.task): first[run.base, run.key] for run in runs}
        self._tests = {sides(pair): pair for pair in results.comparisons if pair.p_adjusted is not None}

    def test(self, key: Key) -> Comparison | None:
        """This variant minus its twin."""
        if (twin := self.twins.get(key[:2])) is None:
            return None
        a, b = ((self._tested_as[name, key[1]], *key[1:]) for name in (key[0], twin.subject))
        if (pair := self._tests.get((b, a))) is None:
            return self._tests.get((a, b))
        found = pair.difference
        value, low, high = (one and -one for one in (found.value, found.ci_high, found.ci_low))
        difference = replace(found, value=value, ci_low=low, ci_high=high)
        return replace(pair, model_a=pair.model_b, model_b=pair.model_a, difference=difference)

    def cell(self, key: Key) -> Cell:
        """With a mark where it differs significantly from its twin."""
        cell = shaded_cell(self._results, key)
        if (pair := self.test(key)) is None:
            return cell
        change = estimate_cell(pair.difference)
        mark = "" if not is_real(pair) else f" {LOWER if (pair.difference.value or 0) < 0 else HIGHER}"
        against = f"Against {self._reference}: {change.text} {change.detail}, adjusted p = {pair.p_adjusted:.2g}."
        return replace(cell, detail=cell.detail + mark, hint=f"{cell.hint}. {against}")
