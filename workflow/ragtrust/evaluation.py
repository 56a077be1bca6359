"""The `application` experiment as one function, for a notebook or a test."""

import re
import shlex
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.config.load import load_config
from ragtrust.config.schema import names_in
from ragtrust.data.logs import Log
from ragtrust.data.logs.objects import write_log
from ragtrust.errors import UserError
from ragtrust.judges.base import kind_of
from ragtrust.metrics import ALL
from ragtrust.records import Estimate, Row, Scores
from ragtrust.runtime.models import Models, panel
from ragtrust.runtime.runtime import Runtime
from ragtrust.stages.interact import by_item, with_black_box
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.plan import Plan
from ragtrust.stages.score import scores_of
from ragtrust.systems.base import load_system
from ragtrust.task import Inputs
from ragtrust.unscored import bound, causes


@dataclass(frozen=True)
class Evaluation:
    figures: dict[str, Estimate]
    """By metric. One that the columns do not allow has no value, and a `reason`."""
    groups: dict[str, dict[str, Estimate]]
    items: list[dict[str, Any]]
    """In order: `id`, `question`, `answer`, each metric's value or None, `claims`, `cause` and `reasons`."""
    notes: list[str]
    unscored: dict[str, dict[str, list[str]]]
    """For each metric that has a value: the ids of the rows that it should cover and does not, by cause."""
    slices: dict[str, dict[str, dict[str, Estimate]]]
    """By the columns of `group_by`, and then as `groups`."""
    bounds: dict[str, tuple[float | None, float | None]]
    """Each metric that has a value, with its blank and unscored rows at their lowest and at their highest."""


def evaluate(
    rows: Iterable[Mapping[str, Any]] | Any, *overrides: str, judge: str = "default", directory: str | Path = "."
) -> Evaluation:
    """Score an application's exchanges: dicts or a DataFrame, with the columns of a log.

    `overrides` are as on the command line, such as "sample_size=100"; without that one, every row is scored.
    `directory` holds `conf/` and the journal."""
    work = Path(directory).expanduser().resolve()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "rows.jsonl")
        try:
            sliced = [name for word in overrides if word.startswith("group_by=") for name in names_in(word[9:])]
            write_log(rows, path, sliced)
            order = [entry.id for entry in Log(path)]
            words = shlex.join([f"judge={judge}", f"sample_size={len(order)}", *overrides, f"logs={path}"])
            plan = Plan(load_config({"experiment": "application", "overrides": words}, work, Path.cwd()))
            if plan.config.settings.reviewed:
                raise UserError("evaluate takes no labels. Save the rows as a log, and give reviewed= to ragtrust run.")
            return _evaluation(order, *_scored(plan, work / JOURNAL))
        except UserError as error:
            raise UserError(re.sub(r"^The table, \w+", "Row", str(error).replace(str(path), "The table"))) from None


def _scored(plan: Plan, journal: Path) -> tuple[list[Scores], list[Row], list[str]]:
    config, scores, rows, notes = plan.config, [], [], []
    [(name, fields)] = config.systems.items()
    system, settings = load_system(name, fields), config.settings
    for label in plan.tasks:
        for role, file in plan.judges_of(label).items():
            kind_of(file, role)
    with Models(journal) as models:
        judges = panel(models, config.judges, settings.nli, settings.seed, config.experiment)
        runtime = Runtime(judge=judges, nli=models.nli(settings.nli))
        for task in plan.tasks.values():
            drawn = task.items(Inputs({key: Path(one) for key, one in task.settings.files.items() if one}))
            dataset, answered = with_black_box(task, drawn, system, runtime)
            rows += (own := task.rows(dataset, by_item(answered), runtime, name))
            scores.append(scores_of(task, name, dataset, own))
            notes += [*dataset.notes, *system.notes(), *judges.notices()]
    return scores, rows, list(dict.fromkeys(notes))


def _evaluation(order: list[str], scores: list[Scores], rows: list[Row], notes: list[str]) -> Evaluation:
    results = [one for own in scores for one in own.figures if one.within[0] == ALL]
    figures = {one.metric: one.estimate for one in results if one.condition == ALL}
    slices = dict[str, dict[str, dict[str, Estimate]]]()
    for one in results:
        if part := one.within[1]:
            slices.setdefault(part.field, {}).setdefault(part.value, {})[one.metric] = one.estimate
    items = dict[str, dict[str, Any]]()
    for row in (row for row in rows if row.condition == ALL):
        texts = {"id": row.item_id, "question": row.details["question"], "answer": row.reply}
        read = {"claims": row.details.get("claims", []), "cause": row.details.get("cause"), "reasons": {}}
        item = items.setdefault(row.item_id, texts | dict.fromkeys(figures) | read)
        item.update(row.item_values, reasons=item["reasons"] | dict(row.item_reasons))
    whole = [one for one in results if one.condition == ALL and one.estimate.value is not None]
    unscored = {one.metric: one.unscored or {} for one in whole}
    bounds = {one.metric: (bound(one, is_low=True), bound(one, is_low=False)) for one in whole}
    notes += [f"{name} leaves out unscored rows ({causes(own)})." for name, own in unscored.items() if own]
    ordered = [items[name] for name in order if name in items]
    return Evaluation(figures, slices.get("group", {}), ordered, notes, unscored, slices, bounds)
