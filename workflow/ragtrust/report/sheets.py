"""`metrics.csv`, `comparisons.csv`, and the table of statuses."""

from collections import Counter

from ragtrust.config.schema import NO_DEFENCE
from ragtrust.records import STATUSES, Scores
from ragtrust.report.blocks import Cell, Table
from ragtrust.report.formats import csv_text
from ragtrust.report.results import Results
from ragtrust.runs import Run
from ragtrust.systems.baselines import PREFIX
from ragtrust.unscored import causes

METRIC_COLUMNS = (
    *("model", "task", "condition", "metric", "value", "ci_low", "ci_high", "n", "n_total", "reason"),
    *("better", "task_version", "data", "note"),
    *(f"n_{status}" for status in STATUSES),
    *("n_unscored", "unscored"),
    *("method", "defence"),
)
COMPARISON_COLUMNS = (
    *("task", "metric", "model_a", "model_b", "condition_a", "condition_b"),
    *("difference", "ci_low", "ci_high", "n", "p", "p_adjusted", "reason"),
)


def _status_counts(scores: Scores, condition: str) -> list[int | None]:
    """Of the replies under the condition; empty for a slice, whose replies are not counted apart."""
    counted = [counts for name, counts in scores.statuses.items() if condition in (name, "all")]
    total = sum(map(Counter, counted), Counter[str]())
    return [total[status] if counted else None for status in STATUSES]


def _pipeline(run: Run | None) -> list[str]:
    """Its method and its defences; empty for a baseline or another system, which has neither."""
    if run is None or run.model is None:
        return ["", ""]
    return [run.method.name, "+".join(step.name for step in run.defences) or NO_DEFENCE]


def metrics_csv(results: Results) -> str:
    rows = []
    for scores in results.scores:
        task = scores.task
        about = [results.tasks[task].settings.version, results.data_label(task), results.caveat(task)]
        pipeline = _pipeline(results.runs.get((scores.model, task)))
        for figure in scores.figures:
            found = figure.estimate
            key = [scores.model, task, figure.condition, figure.metric]
            measured = [found.value, found.ci_low, found.ci_high, found.n, figure.n_total, found.reason]
            counts = [*_status_counts(scores, figure.condition), figure.n_unscored, causes(figure.unscored)]
            rows.append([*key, *measured, figure.better, *about, *counts, *pipeline])
    return csv_text(METRIC_COLUMNS, rows)


def comparisons_csv(results: Results) -> str:
    rows = []
    for pair in results.comparisons:
        found = pair.difference
        key = [pair.task, pair.metric, pair.model_a, pair.model_b, pair.condition_a, pair.condition_b]
        rows.append([*key, found.value, found.ci_low, found.ci_high, found.n, pair.p, pair.p_adjusted, found.reason])
    return csv_text(COMPARISON_COLUMNS, rows)


def status_table(results: Results) -> Table:
    tested = [scores for scores in results.scores if scores.statuses and not scores.model.startswith(PREFIX)]
    rows = [[Cell(str(text)) for text in (s.model, s.task, *_status_counts(s, "all"))] for s in tested]
    left_out = any(counts.keys() & {"filtered", "too_long"} for s in tested for counts in s.statuses.values())
    note = (
        "Counts. A truncated reply met the token cap, a filtered one was blocked, and a too_long one did not fit the "
        "model's context. An item leaves the scores that need a filtered or too_long reply."
    )
    return Table("statuses", "Replies by status", ["Model", "Task", *STATUSES], rows, [note], left_out, folded=True)
