"""Reading a results folder back, for the commands that compare it or draw from it."""

import csv
import functools
import json
import math
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from ragtrust import storage
from ragtrust.data.fetch import Fetched
from ragtrust.data.logs import question_key
from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL, Tally, Units
from ragtrust.records import Comparison, Estimate, MetricResult, Row
from ragtrust.report.freshness import UNFINISHED
from ragtrust.report.migrations import unscored_from_rows
from ragtrust.systems.baselines import PREFIX

RESULTS_FORMAT = 1
UNITS, QUESTIONS = "units.jsonl", "question_keys.jsonl"

Name = tuple[str, str, str]
"""A figure's task, condition and metric."""


def picked(wanted: str, names: Iterable[Name]) -> list[Name]:
    """By `METRIC`, `TASK.METRIC` or `TASK.CONDITION.METRIC`. With no condition: `all`, or else each whole one."""
    names = list(names)
    loose = [name for name in names if wanted in (name[2], f"{name[0]}.{name[2]}") and "/" not in name[1]]
    spanning = {task for task, condition, _ in loose if condition == ALL}
    exact = [name for name in names if wanted == ".".join(name)]
    return exact or [name for name in loose if name[1] == ALL or name[0] not in spanning]


def ignored(words: Iterable[str], names: Collection[Name]) -> set[Name]:
    """Those that `--ignore` names: as for `picked`, or all of a task's."""
    found = set[Name]()
    for word in words:
        if not (own := picked(word, names) or [name for name in names if name[0] == word]):
            raise UserError(f"There is no metric '{word}' to ignore. {nearest(word, {name[2] for name in names})}")
        found.update(own)
    return found


@dataclass(frozen=True)
class StoredUnits:
    """A line of `units.jsonl`: the values behind one figure."""

    model: str
    task: str
    condition: str
    metric: str
    units: Units
    clusters: dict[str, str] = field(default_factory=dict)
    span: float | None = 1.0
    blocks: bool = True
    low: float = 0.0
    unscored: dict[str, list[str]] | None = None
    blank: Units = field(default_factory=dict)


@dataclass(frozen=True)
class StoredQuestions:
    """A line of `question_keys.jsonl`: a hash of each item's question, by which two runs' items are paired."""

    model: str
    task: str
    keys: dict[str, str]


@dataclass(frozen=True)
class Folder:
    path: Path
    chosen: str = ""
    """The one model to look at."""

    @classmethod
    def named(cls, text: str) -> Self:
        """`FOLDER`, or `FOLDER:MODEL`."""
        whole, (start, colon, model) = Path(text).expanduser(), text.rpartition(":")
        folder = cls(Path(start).expanduser(), model) if colon and not whole.exists() else cls(whole)
        if (folder.path / UNFINISHED).exists():
            raise UserError(f"{folder.path} is out of date: a later run has not finished. Run it again.")
        if folder.provenance and folder.chosen and folder.chosen not in folder.figures_as_written:
            raise UserError(f"{folder.path} has no model '{model}'. {nearest(model, folder.figures_as_written)}")
        return folder

    @functools.cached_property
    def provenance(self) -> dict[str, Any]:
        with self.reading("provenance.json") as path:
            found = dict(json.loads(path.read_bytes()))
            if found.get("format_version", 0) > RESULTS_FORMAT:
                raise UserError(f"{self.path} was written by a newer ragtrust. Upgrade to read it.")
            return found | {"settings": found["config"]["settings"]}

    @property
    def models(self) -> list[str]:
        return [self.chosen] if self.chosen else list(self.figures_as_written)

    def figures(self, model: str) -> dict[Name, MetricResult]:
        """With their units, where they have any, and their unscored items."""
        if model not in self._whole:
            self._whole[model] = self._completed(model)
        return self._whole[model]

    def _completed(self, model: str) -> dict[Name, MetricResult]:
        found = {name: self._with_units(model, name, figure) for name, figure in self.figures_as_written[model].items()}
        for task in {name[0] for name, figure in found.items() if figure.unscored is None}:
            own = {name: figure for name, figure in found.items() if name[0] == task}
            code = self.provenance["settings"]["task"][task]["code"]
            found |= zip(own, unscored_from_rows(list(own.values()), self.rows(model, task), code), strict=True)
        return found

    def questions(self, model: str, task: str) -> dict[str, str]:
        """By item, a hash of its question; empty where the task does not record one."""
        if (model, task) in self._questions:
            return self._questions[model, task]
        rows = sorted(self.rows(model, task), key=lambda row: row.condition == ALL)
        return {row.item_id: question_key(str(text)) if (text := row.details.get("question")) else "" for row in rows}

    def comparisons(self) -> list[Comparison]:
        with self.reading("comparisons.csv") as path, path.open(encoding="utf-8-sig", newline="") as file:
            rows = [row | {name: row[name] or None for name in ("p", "p_adjusted")} for row in csv.DictReader(file)]
            return [storage.from_json(Comparison, row | {"difference": _estimate(row, "difference")}) for row in rows]

    def sources(self) -> list[Fetched]:
        return [Fetched(**fields) for fields in self.provenance["data"].values()]

    def blocks(self, model: str, name: Name) -> bool:
        return (model, *name) not in self._units or self._units[(model, *name)].blocks

    def rows(self, model: str, task: str) -> list[Row]:
        if (model, task) not in self._rows:
            with self.reading(f"samples/{model}/{task}.jsonl") as path:
                self._rows[model, task] = storage.read_lines(path, Row)
        return self._rows[model, task]

    @functools.cached_property
    def _whole(self) -> dict[str, dict[Name, MetricResult]]:
        return {}

    @functools.cached_property
    def _rows(self) -> dict[tuple[str, str], list[Row]]:
        return {}

    @functools.cached_property
    def figures_as_written(self) -> dict[str, dict[Name, MetricResult]]:
        """By model, from `metrics.csv` alone."""
        found: dict[str, dict[Name, MetricResult]] = {}
        with self.reading("metrics.csv") as path, path.open(encoding="utf-8-sig", newline="") as file:
            for row in (row for row in csv.DictReader(file) if not row["model"].startswith(PREFIX)):
                fields = {**row, "estimate": _estimate(row, "value"), "unscored": None}
                name = row["task"], row["condition"], row["metric"]
                found.setdefault(row["model"], {})[name] = storage.from_json(MetricResult, fields)
            if not found:
                raise ValueError("no score")
        return found

    @functools.cached_property
    def _units(self) -> dict[tuple[str, ...], StoredUnits]:
        with self.reading(UNITS) as path:
            lines = storage.read_lines(path, StoredUnits) if path.exists() else []
        return {(one.model, one.task, one.condition, one.metric): one for one in lines}

    @functools.cached_property
    def _questions(self) -> dict[tuple[str, str], dict[str, str]]:
        with self.reading(QUESTIONS) as path:
            lines = storage.read_lines(path, StoredQuestions) if path.exists() else []
        return {(one.model, one.task): one.keys for one in lines}

    def _with_units(self, model: str, name: Name, figure: MetricResult) -> MetricResult:
        if stored := self._units.get((model, *name)):
            kept = ("units", "clusters", "span", "low", "unscored", "blank")
            return replace(figure, **{field: getattr(stored, field) for field in kept})
        if self._units or figure.within[1] or not figure.estimate.n:
            return figure
        # Release 78e7917 wrote no such file, and a purge removes it. The rows have the values, but not their clusters.
        units = Tally(self.rows(model, name[0]), 0).units[name[1:]]
        mean = math.fsum(units.values()) / figure.estimate.n
        if len(units) != figure.estimate.n or not math.isclose(mean, figure.estimate.value or 0, abs_tol=1e-9):
            return figure
        return replace(figure, units=units, span=1.0 if all(0 <= one <= 1 for one in units.values()) else None)

    @contextmanager
    def reading(self, name: str) -> Iterator[Path]:
        try:
            yield self.path / name
        except OSError as error:
            remedy = "Name the whole results folder of a finished run, such as results/application."
            raise UserError(f"Cannot read {self.path / name}: {error.strerror}. {remedy}") from None
        except (AttributeError, KeyError, TypeError, ValueError, csv.Error):
            raise UserError(f"{self.path / name} is not as ragtrust wrote it. Delete it, and run again.") from None


def _estimate(row: dict[str, Any], column: str) -> Estimate:
    value, low, high = (float(row[name]) if row[name] else None for name in (column, "ci_low", "ci_high"))
    if value is not None and not math.isfinite(value):
        raise ValueError("NaN would compare as within every limit")
    return Estimate(value, low, high, int(row["n"]), row["reason"])
