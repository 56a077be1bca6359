"""Saying, beside the main table, that many replies were empty, cut off or left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ragtrust.report.blocks import Block, Table
from ragtrust.report.results import Results

_MANY = 0.25
_UNBEGUN = "unbegun"
_KINDS = {
    _UNBEGUN: "reached the cap before any answer, as when a model reasons first. Raise `max_tokens` in its file",
    "truncated": "were cut off at the cap, and are scored as they stand. Raise `max_tokens` in its file",
    "empty": "were empty",
    "filtered": "were blocked by a filter, and are left out",
    "too_long": "did not fit its context, and are left out. Give it a longer one and set `context_length`, or lower k",
    "error": "were errors, and are left out",
}


def with_warnings(blocks: Sequence[Block], results: Results) -> list[Block]:
    main = next((block for block in blocks if isinstance(block, Table) and block.headline), None)
    return [replace(main, notes=[*warnings(results), *main.notes]) if main and one is main else one for one in blocks]


def warnings(results: Results) -> Iterator[str]:
    counts, tasks = defaultdict[str, Counter[str]](Counter), defaultdict[str, list[str]](list)
    for scores in (scores for scores in results.scores if (scores.model, scores.task) in results.runs):
        own = sum(map(Counter, scores.statuses.values()), Counter[str]())
        if own and own.total() - own["ok"] >= _MANY * own.total():
            tasks[scores.model].append(scores.task)
            rows = results.rows(scores.model, scores.task)
            counts[scores.model].update(
                _UNBEGUN if row.status == "truncated" and not row.reply else row.status for row in rows
            )
    for model, own in counts.items():
        kinds = "; ".join(f"{count:,} {_KINDS[kind]}" for kind, count in own.most_common() if kind in _KINDS)
        yield f"Warning: of {model}'s {own.total():,} replies in {', '.join(tasks[model])}, {kinds}."
