"""Saying that many replies were empty, cut off or left out, and which figures lack items."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ragtrust.metrics import UNSURE_OF
from ragtrust.records import MetricResult
from ragtrust.report.blocks import Key, Table, metric_of, number
from ragtrust.report.results import Results, is_much_unanswered, status_counts
from ragtrust.report.words import heading
from ragtrust.unscored import bound, causes

_UNBEGUN = "unbegun"
_KINDS = {
    _UNBEGUN: "reached the cap before any answer, as when a model reasons first",
    "truncated": "were cut off at the cap, and are scored as they stand",
    "empty": "were empty",
    "filtered": "were blocked by a filter, and are left out",
    "too_long": "did not fit its context, and are left out",
    "error": "were errors, and are left out",
}
_REMEDIES = {
    **dict.fromkeys((_UNBEGUN, "truncated"), " Raise `max_tokens`, in the task or in the model's file."),
    "too_long": " Raise its context and set `context_length`, or lower k.",
}


def warnings(results: Results) -> Iterator[tuple[str, set[tuple[str, str]]]]:
    """Each with the pairs of model and task that it is about."""
    counts, tasks = defaultdict[str, Counter[str]](Counter), defaultdict[str, list[str]](list)
    for scores in (scores for scores in results.scores if (scores.model, scores.task) in results.runs):
        own = status_counts(scores)
        if is_much_unanswered(own):
            tasks[scores.model].append(scores.task)
            if own["truncated"]:
                rows = results.rows(scores.model, scores.task)
                own[_UNBEGUN] = sum(row.status == "truncated" and not row.reply for row in rows)
                own["truncated"] -= own[_UNBEGUN]
            counts[scores.model] += own
    for model, own in counts.items():
        kinds = "; ".join(f"{count:,} {_KINDS[kind]}" for kind, count in own.most_common() if kind in _KINDS)
        remedies = "".join(dict.fromkeys(remedy for kind, remedy in _REMEDIES.items() if own[kind]))
        text = f"of {model}'s {own.total():,} replies in {', '.join(tasks[model])}, {kinds}.{remedies}"
        yield text, {(model, task) for task in tasks[model]}


def unscored_notes(results: Results, table: Table) -> Iterator[str]:
    """For each model, on the figure of the table that lacks most items. The cells give the others' counts."""
    lacking = defaultdict[str, dict[Key, MetricResult]](dict)
    for key, _ in table.figures:
        figure = results.figure(*key)
        if figure and figure.n_unscored and key[:2] in results.runs and not key[3].startswith(UNSURE_OF):
            lacking[key[0]][key] = figure
    for model, figures in lacking.items():
        key, worst = max(figures.items(), key=lambda pair: pair[1].n_unscored)
        name = heading(key[1]) if key[3] == "score" else metric_of(results, key).label
        low, high = (bound(replace(worst, blank={}), is_low) for is_low in (True, False))
        note = f"{model} has no score for {name} on {worst.n_unscored:,} of {worst.n_total:,} items"
        note += f" ({causes(worst.unscored)})."
        if low is not None and high is not None and worst.span == 1:
            note += f" With them, {name} could be anything from {number(low)} to {number(high)}."
        yield note + " Other scores lack items too." * (len(figures) > 1)
