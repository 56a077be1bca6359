"""Detectors against people's labels: agreement, threshold curves, and the rates that other reports quote."""

from collections.abc import Iterator, Sequence
from typing import Any

from ragtrust import storage
from ragtrust.judges.base import need_nli
from ragtrust.judges.rates import TITLES, Rate, detector
from ragtrust.records import Slice, sliced
from ragtrust.report import charts
from ragtrust.report.blocks import Attachment, Block, Cell, Chart, Table, estimate_cell
from ragtrust.report.results import Results
from ragtrust.tasks.agreement.base import CURVES, DEFAULT, ERRORS, KAPPA, THRESHOLDS, DetectorTask

_COLUMNS = {metric.name: metric.label for metric in (*CURVES, KAPPA, ERRORS)}
_HELD_OUT = "llama2new"


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    detectors = {task: results.models([task]) for task in tasks}
    whole = [(task, name, "") for task in tasks for name in detectors[task]]
    groups = {task: sorted({item.data.group for item in results.samples[task].items} - {""}) for task in tasks}
    sliced = [(task, name, group) for task in tasks for group in groups[task] for name in detectors[task]]
    held_out = [key for key in sliced if key[2] == _held_out(_task(results, key[0]))]
    notes = [*results.notes(tasks), "Times 100, with 95% intervals that allow for items sharing a question or page."]
    public = {name: task for name in tasks if not (task := _task(results, name)).has_own_labels}
    notes += [f"{name}: {task.data}. {task.meaning}." for name, task in public.items()]
    if any(results.tasks[task].uses_nli for task in tasks):
        notes.append(f"The NLI model is {results.config.settings.nli.name}.")
    blocks: list[Block] = [_table(results, "detectors", results.config.settings.title, [*held_out, *whole], notes)]
    if sliced:
        blocks.append(_table(results, "groups", "By group", sliced, []))
    if curves := [(task, name) for task, name, _ in whole if results.figure(name, task, "all/threshold=0.5", "f1")]:
        blocks.append(_curves(results, curves))
    lines = (storage.to_json(rate) + "\n" for task in tasks for rate in _rates(results, task))
    return [*blocks, Attachment("error_rates.jsonl", "".join(lines))]


def _task(results: Results, name: str) -> DetectorTask[Any]:
    task = results.tasks[name]
    assert isinstance(task, DetectorTask)
    return task


def _held_out(task: DetectorTask[Any]) -> str:
    """The group to quote, where the others would flatter rules that were tuned on them."""
    return _HELD_OUT if task.kind == "refusal" and not task.has_own_labels else ""


def _condition(group: str) -> str:
    return sliced("all", Slice("group", group) if group else None)


def _table(results: Results, name: str, title: str, keys: Sequence[tuple[str, str, str]], notes: list[str]) -> Table:
    rows = []
    for task, subject, group in keys:
        cells, items = [], 0
        for metric in _COLUMNS:
            figure = results.figure(*(key := (subject, task, _condition(group), metric)))
            assert figure is not None
            cell, items = estimate_cell(figure.estimate), figure.n_total
            cells.append(Cell(cell.text, cell.detail, hint=cell.hint, figure=key))
        label = f"{task}: {group}" if group else task
        label += ", held out" if group and group == _held_out(_task(results, task)) else ""
        rows.append([Cell(label), Cell(subject), Cell(str(items)), *cells])
    return Table(name, title, ["Task", "Detector", "Items", *_COLUMNS.values()], rows, notes, name == "detectors")


def _curves(results: Results, curves: Sequence[tuple[str, str]]) -> Chart:
    conditions = {at: sliced("all", Slice("threshold", str(at))) for at in THRESHOLDS}
    panels = {
        f"{task}: {name}": {
            metric.label: {
                at: results.estimate(name, task, condition, metric.name) for at, condition in conditions.items()
            }
            for metric in CURVES
        }
        for task, name in curves
    }
    used = {f"{task}: {name}": _task(results, task).detectors()[name].threshold or 0.0 for task, name in curves}
    drawing = charts.lines(panels, "Threshold", "Times 100, with 95% intervals", used)
    return Chart("thresholds", "Precision, recall and F1 by threshold", drawing)


def _rates(results: Results, name: str) -> Iterator[Rate]:
    task = _task(results, name)
    data = "your own file" if task.has_own_labels else task.data
    group = _held_out(task)
    for subject, how in task.detectors().items():
        kept_as, reads = subject, task.uses_nli and not subject.startswith("baseline")
        if subject == DEFAULT:
            kept_as, reads = detector(task.kind, results.judges(name)[task.kind]), need_nli(results.judges(name))
            if kept_as in TITLES:
                continue
        errors, recall = (results.figure(subject, name, _condition(group), key) for key in ("error_rate", "recall"))
        if errors and recall and 0 < recall.estimate.n < errors.estimate.n:
            wrong, found = errors.estimate, recall.estimate
            yield Rate(
                kept_as,
                f"held-out {data}" if group else data,
                results.config.settings.nli.name if reads else "",
                how.threshold,
                n=wrong.n,
                errors=round((wrong.value or 0) * wrong.n),
                positives=found.n,
                misses=round((1 - (found.value or 0)) * found.n),
                ci_low=round(wrong.ci_low or 0, 4),
                ci_high=round(wrong.ci_high or 0, 4),
            )
