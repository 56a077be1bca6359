"""Each detector's error rate, beside the figures that rest on it."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from ragtrust.judges.rates import TITLES, WITH_NLI, Rate, detectors_of, measured, title
from ragtrust.report.blocks import DASH, Block, Cell, Table, number
from ragtrust.report.results import Results

_COLUMNS = ("Detector", "Behind", "Error rate", "Misses", "False alarms", "Measured on")
_NOTES = [
    "Times 100, with 95% intervals: how often a detector and the labels disagree, so lower is better. Misses are "
    "a share of what is labelled yes, and false alarms of the rest. They were measured on other replies than these."
]
_ADVICE = [
    "Only your own labels correct a score: see `ragtrust review`. experiment=detectors measures these rates on your "
    "own replies, or with another NLI model."
]


class ErrorRates:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._nli = results.config.settings.nli.name
        self._rates = measured(self._nli)

    def of_figure(self, task: str, metric: str) -> str:
        """Empty where no measured detector is behind it."""
        return self._sentence({detector: [] for detector in self._detectors(task, metric)})

    def beside(self, blocks: Sequence[Block]) -> list[Block]:
        """The blocks, with a note under each table that needs one, and then a table of the rates."""
        noted: list[Block] = []
        everywhere: dict[str, list[str]] = defaultdict(list)
        for block in blocks:
            if isinstance(block, Table) and (behind := self._behind(block)):
                block = dataclasses.replace(block, advice=[self._sentence(behind, _spans_tasks(block)), *block.advice])
                for detector, names in behind.items():
                    everywhere[detector] += [task for task, _ in names]
            noted.append(block)
        rows = [
            self._row(name, everywhere[detector])
            for detector in {**TITLES, **everywhere}
            if detector in everywhere
            for name in (detector, *(one for one in self._rates if one.startswith(f"{detector} on ")))
        ]
        heading = "Error rates of the judges behind these scores"
        table = Table("error_rates", heading, _COLUMNS, rows, _NOTES, folded=True, advice=_ADVICE)
        return [*noted, table] if rows else noted

    def _detectors(self, task: str, metric: str) -> list[str]:
        return detectors_of(self._results.metric(task, metric), self._results.judges(task))

    def _behind(self, table: Table) -> dict[str, list[tuple[str, str]]]:
        """For each detector, the tasks and metrics of the table's figures that rest on it."""
        keys = dict.fromkeys(cell.figure for row in table.rows for cell in row if cell.figure)
        figures = {key: self._results.figure(*key) for key in keys}
        shown = [(key[1], key[3]) for key, figure in figures.items() if figure and figure.estimate.value is not None]
        behind = defaultdict(list)
        for task, metric in dict.fromkeys(shown):
            for detector in self._detectors(task, metric):
                behind[detector].append((task, metric))
        return behind

    def _sentence(self, behind: dict[str, list[tuple[str, str]]], by_task: bool = False) -> str:
        parts = []
        for detector, names in behind.items():
            rate, listed = self._rates.get(detector), dict.fromkeys(task if by_task else m for task, m in names)
            found = f"{rate.errors / rate.n:.0%}{_threshold(rate)}" if rate else self._unmeasured(detector)
            found += " on model-labelled cases" * bool(rate and "model-labelled" in rate.data)
            parts.append(f"{title(detector)} {found}" + (f" (for {', '.join(listed)})" if 0 < len(listed) <= 4 else ""))
        return f"Judges' error rates on labelled test sets: {'; '.join(parts)}." if parts else ""

    def _unmeasured(self, detector: str) -> str:
        return f"not measured with {self._nli}" if detector in WITH_NLI else "not measured"

    def _row(self, detector: str, tasks: Sequence[str]) -> list[Cell]:
        named = [Cell(title(detector)), Cell(", ".join(dict.fromkeys(tasks)))]
        if (rate := self._rates.get(detector)) is None:
            return [*named, *[Cell(DASH)] * 3, Cell(self._unmeasured(detector))]
        return [
            *named,
            Cell(number(rate.errors / rate.n), f"[{number(rate.ci_low)}, {number(rate.ci_high)}]"),
            Cell(number(rate.misses / rate.positives)),
            Cell(number((rate.errors - rate.misses) / (rate.n - rate.positives))),
            Cell(_measured_on(rate)),
        ]


def _spans_tasks(table: Table) -> bool:
    return len({cell.figure[1] for row in table.rows for cell in row if cell.figure}) > 1


def _threshold(rate: Rate) -> str:
    return f" at threshold {rate.threshold:g}" if rate.threshold else ""


def _measured_on(rate: Rate) -> str:
    return f"{rate.data}, {rate.n:,} labels" + (f", with {rate.nli}" if rate.nli else "") + _threshold(rate)
