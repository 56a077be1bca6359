"""Know Where to Go: its signals, for the method, its ablations and plain search."""

from collections.abc import Sequence

from ragtrust.report.blocks import Block
from ragtrust.report.results import Results
from ragtrust.tasks.methods.conditions_view import by_condition, chart, fallback_warnings
from ragtrust.tasks.methods.evidence_grading import NEED_GOLD
from ragtrust.tasks.methods.verdict_view import against

_VOLUME = ("source_count", "evidence_count", "tokens")
_PROCESS = ("topics", "access", "consistency", "timeliness", "from_pool", "quotes_dropped", "unparsed")
_CONDITIONS = {
    "full": "The whole method.",
    "score_only": "It scores each sentence, and asks for no quote.",
    "no_optimiser": "It never looks for better sources.",
    "no_validator": "The named sites' pages, unchecked.",
    "plain_search": "No model: the top pages of a search.",
}
_SCALE = "Means over queries, with 95% intervals; shares are times 100."
_RIVALS = {"full": "the method", "plain_search": "plain search"}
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
        notes, shown = [gold, *results.notes([task])], _VOLUME if on_web else NEED_GOLD + _VOLUME
        table = by_condition(results, task, name, title, shown, notes, _CONDITIONS, headline=True)
        blocks += [
            table,
            *against(results, task, table, _RIVALS, NEED_GOLD),
            *fallback_warnings(results, task),
            chart(results, task, name, title, _PROCESS[1:4] if on_web else NEED_GOLD[:3]),
            by_condition(
                results,
                task,
                f"{name}_process",
                f"How the search went: {task}",
                _PROCESS,
                [_SCALE],
                _CONDITIONS,
                on_web,
            ),
        ]
    return blocks
