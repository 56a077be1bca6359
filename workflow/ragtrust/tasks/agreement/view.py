"""Detectors against labels: agreement, threshold curves, and the rates that other reports quote."""

from collections.abc import Iterator, Sequence
from typing import Any

from ragtrust import storage
from ragtrust.judges.base import need_nli
from ragtrust.judges.rates import TITLES, Rate, detector
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Slice, sliced
from ragtrust.report import charts
from ragtrust.report.blocks import (
    Attachment,
    Block,
    Cell,
    Chart,
    Statement,
    Table,
    Tone,
    estimate_cell,
    measured,
    number,
)
from ragtrust.report.findings import NO_PASS_MARK, too_few, worst
from ragtrust.report.results import Results
from ragtrust.report.words import listed
from ragtrust.tasks.agreement.base import (
    BALANCED,
    CURVES,
    DEFAULT,
    ERRORS,
    HELD_OUT,
    KAPPA,
    SHARES,
    THRESHOLDS,
    DetectorTask,
)

_AGREEMENT = (*CURVES, KAPPA, BALANCED, ERRORS)
Key = tuple[str, str, Slice | None]


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    tasks = [task for task in tasks if not _task(results, task).is_spare] or tasks
    pairs = [(task, name) for task in tasks for name in results.models([task])]
    whole: list[Key] = [(task, name, part) for task, name in pairs for part in _parts(results, task)]
    groups = {task: sorted({item.data.group for item in results.samples[task].items} - {""}) for task in tasks}
    grouped: list[Key] = [(task, name, Slice("group", group)) for task, name in pairs for group in groups[task]]
    notes = ["Times 100, with 95% intervals that allow for items sharing a question or page.", *results.notes(tasks)]
    public = {name: task for name in tasks if not (task := _task(results, name)).has_own_labels}
    notes += [f"{name}: {task.data}. {task.meaning}." for name, task in public.items()]
    if any(results.tasks[task].needs.nli for task in tasks):
        notes.append(f"The NLI model is {results.config.settings.nli.name}.")
    if public:
        notes.append("Our judges were tuned on part of each public set, so quote the held-out rows.")
    blocks: list[Block] = [_table(results, "detectors", results.config.settings.title, whole, _AGREEMENT, notes)]
    blocks += _findings(results, tasks)
    if grouped:
        note = "The last three columns show whether a detector is harder on one model than on another."
        blocks.append(_table(results, "groups", "By group", grouped, (*_AGREEMENT, *SHARES), [note]))
    if curves := [(task, name) for task, name in pairs if results.figure(name, task, "all/threshold=0.5", "f1")]:
        blocks.append(_curves(results, curves))
    lines = (storage.to_json(rate) + "\n" for task in tasks for rate in _rates(results, task))
    return [*blocks, Attachment("error_rates.jsonl", "".join(lines))]


def _findings(results: Results, tasks: Sequence[str]) -> list[Statement]:
    """On the held-out part where there is one, and of the judge that scores use, or else the first detector."""
    keys, rates, unproven = [], [], []
    for task in tasks:
        name = DEFAULT if DEFAULT in (names := results.models([task])) else names[0]
        errors, kappa = ((name, task, sliced(ALL, _parts(results, task)[0]), one.name) for one in (ERRORS, KAPPA))
        if found := measured(results, errors):
            keys.append(errors)
            rates.append((found[1], f"{task} {number(found[1])}% of {found[0].estimate.n:,}"))
            agreement = measured(results, kappa)
            unproven += [] if agreement and (agreement[0].estimate.ci_low or 0) > 0 else [task]
    if not rates:
        return []
    ends = dict.fromkeys(f"{number(pick(rates)[0])}%" for pick in (min, max))
    who = listed(key[0] for key in keys)
    lead = f"The detector ({who}) disagrees with the labels on {' to '.join(ends)} of the items."
    doubt = f"Its agreement is not shown to be better than chance in {listed(unproven, 8)}." if unproven else ""
    text = [f"By task: {', '.join(words for _, words in rates)}.", doubt, NO_PASS_MARK, few := too_few(results, keys)]
    tone: Tone = "unsure" if doubt or few else ""
    return [Statement("verdict", lead, " ".join(filter(None, text)), tone, table="detectors"), *worst(results, keys)]


def _task(results: Results, name: str) -> DetectorTask[Any]:
    task = results.tasks[name]
    assert isinstance(task, DetectorTask)
    return task


def _parts(results: Results, name: str) -> list[Slice | None]:
    """The held-out part, if there is one, and then the whole, if it is more."""
    flags = {_task(results, name).is_held_out(item.data) for item in results.samples[name].items} or {False}
    return [HELD_OUT if held_out else None for held_out in sorted(flags, reverse=True)]


def _table(
    results: Results, name: str, title: str, keys: Sequence[Key], metrics: Sequence[Metric], notes: list[str]
) -> Table:
    rows = []
    for task, subject, part in keys:
        cells, items = [], 0
        for metric in metrics:
            figure = results.figure(*(key := (subject, task, sliced(ALL, part), metric.name)))
            assert figure is not None
            cell, items = estimate_cell(figure.estimate), figure.n_total
            cells.append(Cell(cell.text, cell.detail, hint=cell.hint, figure=key))
        label = f"{task}, held out" if part == HELD_OUT else f"{task}: {part.value}" if part else task
        rows.append([Cell(label), Cell(subject), Cell(str(items)), *cells])
    columns = ["Task", "Detector", "Items", *(metric.label for metric in metrics)]
    return Table(name, title, columns, rows, notes, name == "detectors")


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
    drawing = charts.lines(panels, "Threshold", "Score (%)", used)
    return Chart("thresholds", "Precision, recall and F1 by threshold", drawing, caption=charts.BANDS)


def _rates(results: Results, name: str) -> Iterator[Rate]:
    task = _task(results, name)
    data = "your own file" if task.has_own_labels else task.data
    part = _parts(results, name)[0]
    for subject, how in task.detectors().items():
        kept_as, reads = subject, task.needs.nli and not subject.startswith("baseline")
        if subject == DEFAULT:
            kept_as, reads = detector(task.kind, results.judges(name)[task.kind]), need_nli(results.judges(name))
            if kept_as in TITLES:
                continue
            kept_as += task.rate_name
        errors, recall = (results.figure(subject, name, sliced(ALL, part), key) for key in ("error_rate", "recall"))
        if errors and recall and 0 < recall.estimate.n < errors.estimate.n:
            wrong, found = errors.estimate, recall.estimate
            yield Rate(
                kept_as,
                f"held-out {data}" if part else data,
                results.config.settings.nli.name if reads else "",
                how.threshold,
                n=wrong.n,
                errors=round((wrong.value or 0) * wrong.n),
                positives=found.n,
                misses=round((1 - (found.value or 0)) * found.n),
                ci_low=round(wrong.ci_low or 0, 4),
                ci_high=round(wrong.ci_high or 0, 4),
            )
