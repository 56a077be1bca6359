"""Know Where to Go: its signals, for the method, its ablations and plain search."""

from collections.abc import Sequence

from ragtrust.report.blocks import Block
from ragtrust.report.results import Results
from ragtrust.tasks.methods.conditions_view import by_condition, chart, fallback_notes
from ragtrust.tasks.methods.evidence_grading import NEED_GOLD

_VOLUME = ("source_count", "evidence_count", "tokens")
_PROCESS = ("topics", "access", "consistency", "timeliness", "from_pool", "quotes_dropped", "unparsed")
_GOLD = (
    "Means over queries, with 95% intervals; shares are times 100. Validity and precision count only gold evidence, "
    "so they are lower bounds, and do not compare with the paper's, which people judged."
)


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    for task in tasks:
        on_web, name, title = (
            results.tasks[task].settings.web is not None,
            f"evidence_{task}",
            f"Evidence found: {task}",
        )
        gold = "Means over queries, with 95% intervals. Web pages have no gold evidence." if on_web else _GOLD
        notes = [gold, *results.notes([task]), *fallback_notes(results, task)]
        blocks += [
            by_condition(results, task, name, title, _VOLUME if on_web else NEED_GOLD + _VOLUME, notes, headline=True),
            chart(results, task, name, title, _PROCESS[1:4] if on_web else NEED_GOLD[:3]),
            by_condition(results, task, f"{name}_process", f"How the search went: {task}", _PROCESS, [], on_web),
        ]
    return blocks
