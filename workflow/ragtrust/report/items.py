"""The items behind a task's figures, as the JSON that the page's script reads."""

import contextlib
import gc
import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ragtrust.metrics import Metric
from ragtrust.records import Estimate, MetricResult, Row
from ragtrust.report.blocks import estimate_cell
from ragtrust.report.error_rates import ErrorRates
from ragtrust.report.explain import Behind, Explainer
from ragtrust.report.item_texts import ItemTexts
from ragtrust.report.leading import correction, leading, leads
from ragtrust.report.results import Results
from ragtrust.report.review import can_be_labelled, checks
from ragtrust.storage import digest
from ragtrust.systems.baselines import PREFIX

Key = tuple[str, str, str, str]
"""A figure's model, task, condition and metric."""

MOST_ITEMS = 20_000


@contextlib.contextmanager
def _uncollected() -> Iterator[None]:
    """Millions of small objects with no cycles: the collector would go over them again and again, for nothing."""
    with contextlib.ExitStack() as after:
        if gc.isenabled():
            gc.disable()
            after.callback(gc.enable)
        yield


@_uncollected()
def task_items(
    results: Results, task: str, linked: Collection[Key], mask: Callable[[str], str], budget: int
) -> dict[str, Any]:
    """Items keep their text until about `budget` characters are spent, and after that only their values."""
    results, explainer = leading(results), Explainer(results.tasks[task])
    rows = {model: results.rows(model, task) for model in results.models([task])}
    figures = list(_figures(results, task, linked, explainer, rows))
    by_item: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for model, own in rows.items():
        for row in own:
            by_item[row.item_id][model].append(row)
    ids = dict.fromkeys(by_item)
    for _, figure, behind in figures:
        ids |= dict.fromkeys(behind.items if behind else figure.units)

    texts, spent = ItemTexts(results, task, explainer, mask), 0
    held: dict[str, dict[str, Any]] = {}
    for id_ in _most_wanted(ids, rows, [figure for _, figure, _ in figures]):
        held[id_] = {"id": texts.mask(id_)}
        if texts.size + spent < budget:
            held[id_] |= texts.item(id_, by_item[id_])
            spent += len(json.dumps(held[id_], separators=(",", ":"), check_circular=False))
    # Only a whole page can be labelled.
    if len(held) == len(ids) and all("rows" in item for item in held.values()):
        for model, own in rows.items():
            for id_, check in checks(own).items():
                held[id_].setdefault("check", {})[model] = check

    places = {id_: place for place, id_ in enumerate(id_ for id_ in ids if id_ in held)}
    conditions = dict.fromkeys(row.condition for own in rows.values() for row in own)
    distinct = {(figure.condition, figure.metric): figure for _, figure, _ in figures}
    named = {key: explainer.metric(figure) for key, figure in distinct.items()}
    rates = ErrorRates(results)
    errors = {name: rates.of_figure(task, name) for name in {name for _, name in named}}
    return {
        "task": task,
        "total": len(ids),
        "models": list(dict.fromkeys([*rows, *(model for model, *_ in figures)])),
        "conditions": list(dict.fromkeys(map(mask, conditions))),
        "figures": [
            _figure(model, figure, behind, named[figure.condition, figure.metric], places, mask)
            | _labels(results, (model, task, figure.condition, figure.metric), texts.mask)
            for model, figure, behind in figures
        ],
        "about": [
            {
                "condition": mask(condition),
                "metric": mask(name),
                "label": mask(metric.label),
                "meaning": mask(metric.meaning),
                "kind": metric.kind,
                "isShare": metric.kind != "count" and metric.bounds == (0, 1),
                "errors": mask(errors[name]),
            }
            for (condition, name), metric in named.items()
        ],
        "items": [held[id_] for id_ in places],
        "lines": texts.lines,
    }


def _figures(
    results: Results, task: str, linked: Collection[Key], explainer: Explainer, rows: Mapping[str, list[Row]]
) -> Iterator[tuple[str, MetricResult, Behind | None]]:
    """Each with its model. Of a baseline, which has no rows, only those that a table shows."""
    for scores in (scores for scores in results.scores if scores.task == task):
        own, model = {(figure.condition, figure.metric): figure for figure in scores.figures}, scores.model
        for key, figure in own.items():
            if not model.startswith(PREFIX) or (model, task, *key) in linked:
                yield model, figure, explainer.behind(figure, rows.get(model, ()), own)


def _most_wanted(ids: Iterable[str], rows: Mapping[str, list[Row]], figures: Sequence[MetricResult]) -> list[str]:
    """Answered items first, and among them those with a fault."""
    answered = {row.item_id for own in rows.values() for row in own if row.reply}
    faulty = {unit for one in figures if one.better == "lower" for unit, value in one.units.items() if value > 0}
    return sorted(ids, key=lambda id_: (id_ not in answered, id_ not in faulty))[:MOST_ITEMS]


def _figure(
    model: str,
    figure: MetricResult,
    behind: Behind | None,
    metric: Metric,
    places: Mapping[str, int],
    mask: Callable[[str], str],
) -> dict[str, Any]:
    by_value = defaultdict(list)
    for unit, value in figure.units.items():
        if unit in places:
            by_value[value].append(places[unit])
    return {
        "model": model,
        "condition": mask(figure.condition),
        "metric": mask(figure.metric),
        "better": figure.better,
        "scales": _scales(figure.estimate, metric),
        "n": figure.estimate.n,
        "reason": mask(figure.estimate.reason),
        "reviewable": can_be_labelled(figure),
        "units": list(by_value.items()) if figure.units else None,
        "unscored": [
            [mask(why), [places[one] for one in own if one in places]]
            for why, own in (figure.unscored or {}).items()
            if figure.estimate.value is not None
        ],
        "behind": behind and [mask(behind.words), [places[id_] for id_ in behind.items if id_ in places]],
    }


def _labels(results: Results, key: Key, mask: Callable[[str], str]) -> dict[str, Any]:
    """The labels that the run was given, and a name for the figure in the browser's storage that gives nothing away."""
    given = [[mask(item), str(label), label.check] for item, label in results.labels.get(key, {}).items()]
    scales = {"percent": True, "plain": False} if leads(results, key) else {}
    corrected = {scale: correction(results, key, percent) for scale, percent in scales.items()}
    return {"storageName": digest(key)[:12], "given": given, "corrected": corrected}


def _scales(estimate: Estimate, metric: Metric) -> dict[str, tuple[str, str]]:
    """The value and its interval in each way that a table may print them, the likeliest first."""
    if estimate.value is None:
        return {}
    cells = {"percent": estimate_cell(estimate, True), "plain": estimate_cell(estimate, False)}
    scales = {name: (cell.text, cell.detail) for name, cell in cells.items()}
    if metric.kind == "count":
        cell = estimate_cell(estimate, False, is_count=True)
        return {"count": (cell.text, cell.detail)}
    if metric.kind == "statistic" and estimate.ci_low is None and estimate.value == int(estimate.value):
        scales["count"] = (f"{estimate.value:,.0f}", "")
    likeliest = "count" if "count" in scales and estimate.value > 1 else "plain" if metric.bounds[1] > 1 else "percent"
    return {likeliest: scales[likeliest]} | scales
