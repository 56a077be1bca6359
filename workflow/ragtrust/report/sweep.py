"""A sweep's variants side by side: one table, the paired tests, and a chart for each swept number."""

import re
from collections import defaultdict

from ragtrust.records import Estimate
from ragtrust.report import charts, methods
from ragtrust.report.blocks import Block, Cell, Chart, Table, figure_cell
from ragtrust.report.plain import paired_tests
from ragtrust.report.results import Results
from ragtrust.runs import Run


def sections(results: Results) -> list[Block]:
    runs = [run for run in results.runs.values() if run.model or run.system is not None]
    if not (keys := list(dict.fromkeys(key for run in runs for key in run.swept))):
        return []
    varied = dict.fromkeys(run.task for run in runs if run.swept)
    runs = [run for run in runs if run.task in varied]
    headline = {task: one for task in varied if (one := _headline(results, task))}
    titles = {task: f"{task.capitalize()}: {results.metric(task, key[1]).label}" for task, key in headline.items()}
    rows = [
        [
            Cell(run.base),
            *(Cell(run.swept.get(key, "")) for key in keys),
            *(figure_cell(results, (subject, task, *key)) for task, key in headline.items()),
        ]
        for subject, run in {run.subject: run for run in runs}.items()
    ]
    notes = ["Times 100, with 95% intervals. Baselines and other systems have the first variant's settings."]
    blocks: list[Block] = []
    for key in keys:
        heeding = {run.task for run in runs if f"+{key}=" in run.key}
        if deaf := [task for task in headline if task not in heeding]:
            notes.append(f"{key} has no effect on {', '.join(deaf)}.")
        if heeding and all(re.fullmatch(r"-?[\d.]+(e-?\d+)?", run.swept[key]) for run in runs if run.swept):
            panels = {titles[t]: _series(results, runs, key, t, headline[t]) for t in headline if t in heeding}
            drawing = charts.lines(panels, key, "Score × 100")
            blocks.append(Chart(f"sweep_{key}", f"The score against {key}", drawing, caption=charts.BANDS))
    of_methods = methods.sections(results, headline) if methods.METHOD in keys and headline else []
    if all(results.tasks[task].display.shows_variants for task in headline):
        return [*of_methods, *blocks]
    columns = ["Model", *keys, *titles.values()]
    table = Table("sweep", "The variants", columns, rows, notes, headline=not of_methods, folded=bool(of_methods))
    tests = paired_tests(results, "sweep_differences", "Differences between the variants", headline)
    return [*of_methods, table, tests, *blocks]


def _headline(results: Results, task: str) -> tuple[str, str] | None:
    figures = next(scores.figures for scores in results.scores if scores.task == task)
    keys = [(figure.condition, figure.metric) for figure in figures]
    wanted = results.tasks[task].display.headline
    return wanted if wanted in keys else next(iter(keys), None)


def _series(
    results: Results, runs: list[Run], key: str, task: str, figure: tuple[str, str]
) -> dict[str, dict[float, Estimate | None]]:
    """A line for each model and each combination of the other values that matter to the task."""
    series: dict[str, dict[float, Estimate | None]] = defaultdict(dict)
    for run in (run for run in runs if run.task == task and run.swept):
        others = (f"{name}={value[:30]}" for name, value in run.swept.items() if name != key and f"+{name}=" in run.key)
        series[", ".join([run.base, *others])][float(run.swept[key])] = results.estimate(run.subject, task, *figure)
    return series
