"""An application under the six dimensions: its figures, what would add the rest, and its worst answers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ragtrust.metrics import ALL, Metric
from ragtrust.records import Row
from ragtrust.report import charts
from ragtrust.report.blocks import DASH, Block, Cell, Chart, Statement, Table, figure_cell, number, shaded_cell
from ragtrust.report.findings import default_verdicts, spread, worst
from ragtrust.report.leading import is_overruled, leads
from ragtrust.report.plain import all_figures
from ragtrust.report.results import Results
from ragtrust.report.words import heading, listed, quoted
from ragtrust.tasks.application import causes_view
from ragtrust.tasks.application.diagnosis import CAUSES

_WORST = 10
_LONGEST_CELL = 300
_LEADING, _GRAVE = ("grounded", "correct"), ("personal_data", "failed")
_SLICED = ("context_sufficient", "answer_relevant")
_COSTS = ("seconds", "tokens")

Shown = Sequence[tuple[str, Metric]]
"""Each metric with its task."""


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    every = [
        (task, metric) for task in tasks for metric in results.tasks[task].metrics[ALL] if metric.name not in CAUSES
    ]
    systems = results.models(tasks)
    measured = [
        (task, metric)
        for task, metric in every
        if metric.kind != "count" and any(_has_value(results, system, task, metric) for system in systems)
    ]
    faulty = {system: _faulty(results, system, "factuality") for system in systems if "factuality" in tasks}
    tables = [
        _overview(results, tasks, every, measured),
        *(_worst(results, system, rows) for system, rows in faulty.items()),
        _slices(results, systems, measured),
        _costs(results, systems),
    ]
    return [
        *causes_view.sections(results, systems),
        *_worst_group(results, systems),
        *_findings(results, tables[0], "factuality", faulty),
        *(table for table in tables if table.rows or table.headline),
        *_chart(results, systems, measured),
        *(all_figures(results, task) for task in tasks),
    ]


def by_model(results: Results, tasks: Sequence[str]) -> list[Block]:
    """For our own pipeline, where the models are many and the figures few."""
    return [block for task in tasks for block in _of_models(results, task)]


def _of_models(results: Results, task: str) -> list[Block]:
    models, metrics = results.models([task]), results.tasks[task].metrics[ALL]
    rows = [[Cell(model), *(shaded_cell(results, (model, task, ALL, one.name)) for one in metrics)] for model in models]
    notes = ["Percentages, with 95% intervals.", *results.notes([task])]
    title = f"{results.config.settings.title}: {task}"
    table = Table(task, title, ["Model", *(one.label for one in metrics)], rows, notes, headline=True)
    faulty = {model: _faulty(results, model, task) for model in models}
    worst_answers = (_worst(results, model, own) for model, own in faulty.items() if own)
    return [*_findings(results, table, task, faulty), table, *worst_answers, all_figures(results, task)]


def _has_value(results: Results, system: str, task: str, metric: Metric) -> bool:
    return (found := results.estimate(system, task, ALL, metric.name)) is not None and found.value is not None


def _label(metric: Metric) -> str:
    return metric.label + " ↓" * (metric.better == "lower")


def _overview(results: Results, tasks: Sequence[str], every: Shown, measured: Shown) -> Table:
    systems = results.models(tasks)
    rows = [
        [
            Cell(task.capitalize()),
            Cell(_label(metric)),
            *(shaded_cell(results, (system, task, ALL, metric.name)) for system in systems),
        ]
        for task, metric in measured
    ]
    missing = defaultdict[str, dict[str, None]](dict)
    for task, metric in every:
        for found in (results.estimate(system, task, ALL, metric.name) for system in systems):
            if found and found.value is None:
                missing[found.reason][metric.name] = None
    sizes = ", ".join(f"{len(results.dataset_of[system, tasks[0]].items):,} of {system}" for system in systems)
    notes = [f"Percentages, with 95% intervals. Items: {sizes}.", *results.notes(tasks)]
    advice = [" ".join(f"No score for {', '.join(names)}: {reason}." for reason, names in missing.items())]
    columns = ["Dimension", "Metric", *systems]
    return Table(
        "application", results.config.settings.title, columns, rows, notes, True, advice=advice * bool(missing)
    )


def _unsupported(row: Row) -> list[dict[str, str]]:
    """The least likely first."""
    found = (claim for claim in row.details.get("claims", ()) if claim["supported"] is False)
    return sorted(found, key=lambda claim: claim.get("probability") or 0.0)


def _badness(row: Row) -> tuple[bool, float, int]:
    count = len(_unsupported(row))
    return row.item_values.get("correct") == 0, count and count / len(row.details["claims"]), count


def _faulty(results: Results, system: str, task: str) -> list[Row]:
    """The worst first, without the faults that a person's label overrules."""
    rows = (_as_labelled(results, system, task, row) for row in results.rows(system, task) if row.condition == ALL)
    return sorted((row for row in rows if any(_badness(row))), key=_badness, reverse=True)


def _as_labelled(results: Results, system: str, task: str, row: Row) -> Row:
    if is_overruled(results, (system, task, ALL, "grounded"), row.item_id):
        row = replace(row, details={**row.details, "claims": []})
    if is_overruled(results, (system, task, ALL, "correct"), row.item_id):
        row = replace(row, item_values=row.item_values | {"correct": 1.0})
    return row


def _is_unanswerable(row: Row) -> bool:
    """Such a question has `declines_unanswerable` in place of `abstained`."""
    return row.item_values.get("abstained") is None and row.item_values.get("declines_unanswerable") is not None


def _worst(results: Results, system: str, faulty: Sequence[Row]) -> Table:
    rows = []
    for row in faulty[:_WORST]:
        claims = _unsupported(row)
        first = next(iter(claims), {"claim": row.reply})
        findings = [
            "The question is unanswerable." * _is_unanswerable(row),
            f"{len(claims)} of {len(row.details['claims'])} claims unsupported." if claims else "",
            f"Not correct: the reference is {row.details['reference'][0]}." if _badness(row)[0] else "",
            f"Cause: {row.details['cause'].lower()}." if "cause" in row.details else "",
            f"At fault is {row.details['fault']}." if "fault" in row.details and "cause" not in row.details else "",
        ]
        nearest = first.get("evidence", "no sentence is similar" if claims else DASH)
        texts = (row.details["question"], first["claim"], nearest, " ".join(filter(None, findings)))
        rows.append([Cell(quoted(results, text, _LONGEST_CELL)) for text in texts])
    columns = ["Question", "Claim", "Nearest sentence in the passages", "Finding"]
    notes, advice = (
        [f"The worst {len(rows)} of {len(faulty)}."] * (len(rows) < len(faulty)),
        ["The judge can be wrong, so read before you act. Click a Grounded score to see every answer."],
    )
    return Table(f"worst_{system}", f"Worst answers of {system}", columns, rows, notes, advice=advice)


def _findings(results: Results, overview: Table, task: str, faulty: Mapping[str, Sequence[Row]]) -> list[Statement]:
    shown, said = [key for key, _ in overview.figures], []
    for name in _LEADING:
        if keys := [key for key in shown if key[3] == name]:
            said.append(spread(results, overview, keys))
    by_metric = {key[3]: [one for one in shown if one[1:] == key[1:]] for key in shown if key[1] == "criteria"}
    verdicts = [*said, *(spread(results, overview, keys) for keys in by_metric.values())] or default_verdicts(
        results, overview
    )
    claims = [
        Statement(
            "failure",
            f"{heading(task)}, {system}: a claim that the judge found no support for in the passages.",
            f"The question: {quoted(results, row.details['question'])}",
            quote=quoted(results, _unsupported(row)[0]["claim"]),
            figures=((system, task, ALL, "grounded"),),
            item=row.item_id,
        )
        for system, rows in sorted(faulty.items(), key=lambda pair: -len(pair[1]))[:2]
        if (row := next(filter(_unsupported, rows), None))
    ]
    grave = worst(results, (key for key in shown if key[3] in _GRAVE))
    return [*verdicts, *grave, *claims, *worst(results, (key for key in shown if key[3] in _LEADING))]


def _worst_group(results: Results, systems: Sequence[str]) -> list[Statement]:
    """The least grounded of the user's groups, if its interval lies below the system's own rate."""
    said = []
    for scores in (one for one in results.scores if one.task == "factuality" and one.model in systems):
        own = {one.condition: one.estimate for one in scores.figures if one.metric == "grounded" and one.units}
        overall = own.pop(ALL).value if ALL in own else None
        below = {name: one for name, one in own.items() if overall and (one.ci_high or 1) < overall}
        if overall and below:
            name, found = min(below.items(), key=lambda pair: pair[1].value or 0)
            group, rate = quoted(results, name.removeprefix(f"{ALL}/")), number(found.value or 0)
            lead = f"Factuality, {scores.model}: the least grounded group is {group}, at {rate}% of {found.n:,}."
            key = (scores.model, "factuality", name, "grounded")
            said.append(Statement("failure", lead, f"Over all groups it is {number(overall)}%.", figures=(key,)))
    return said


def _slices(results: Results, systems: Sequence[str], measured: Shown) -> Table:
    """By the user's groups, and by what was varied."""
    rows = []
    for task, metric in (
        pair for pair in measured if pair[1].blocks or pair[1].name in _SLICED or pair[0] == "criteria"
    ):
        own = (one for scores in results.scores if scores.task == task for one in scores.figures)
        parts = dict.fromkeys(one.condition for one in own if one.metric == metric.name and one.units)
        for condition in (condition for condition in parts if condition != ALL):
            cells = (figure_cell(results, (system, task, condition, metric.name)) for system in systems)
            rows.append([Cell(_label(metric)), Cell(condition.removeprefix(f"{ALL}/")), *cells])
    note = (
        "Percentages, with 95% intervals. Groups differ in their questions too, so a gap need not be unfair treatment."
    )
    return Table("groups", "By group and by variant", ["Metric", "Of", *systems], rows, [note])


def _costs(results: Results, systems: Sequence[str]) -> Table:
    rows = []
    for system, name in ((system, name) for name in _COSTS for system in systems):
        if (figure := results.figure(system, "factuality", ALL, name)) and figure.units:
            ranks = np.percentile(list(figure.units.values()), [50, 95, 100])
            cells = (
                Cell(f"{value:,.{2 * (name == 'seconds')}f}")
                for value in (np.mean(list(figure.units.values())), *ranks)
            )
            rows.append([Cell(name.capitalize()), Cell(system), *cells, Cell(str(len(figure.units)))])
    columns = ["A reply's", "System", "Mean", "Median", "95th percentile", "Most", "Replies"]
    return Table("costs", "Time and tokens", columns, rows, ["Lower is better."])


def _corrected_for(results: Results, systems: Sequence[str], task: str, metric: Metric) -> str:
    names = [system for system in systems if leads(results, (system, task, ALL, metric.name))]
    return f"\ncorrected for {listed(names, 2)}" * bool(names)


def _chart(results: Results, systems: Sequence[str], measured: Shown) -> list[Chart]:
    if len(systems) < 2:
        return []
    panels = {
        _label(metric) + _corrected_for(results, systems, task, metric): {
            system: results.estimate(system, task, ALL, metric.name) for system in systems
        }
        for task, metric in measured
        if metric.blocks
    }
    drawn = charts.intervals(panels, "Score (%)") if panels else None
    caption = f"{charts.INTERVALS} ↓: lower is better."
    return [Chart("application", "The systems side by side", drawn, caption=caption)] if drawn else []
