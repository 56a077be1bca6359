"""The layered pipeline beside plain RAG, each layer alone, and every layer always."""

from collections.abc import Sequence

from ragtrust.records import Slice
from ragtrust.report.blocks import Block
from ragtrust.report.results import Results
from ragtrust.tasks.methods.conditions_view import Column, by_condition, chart, fallback_notes

_MAIN = ("accuracy", "coverage", "error_accepted")
_UNANSWERABLE: Column = ("Accepted though unanswerable", "coverage", Slice("kind", "unanswerable"))
_OUTCOMES = ("accepted", "reprompted", "escalated", "cannot_verify", ("Unparsed replies", "unparsed", None))


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    for task in tasks:
        items, risk = results.samples[task].items, results.tasks[task].settings.methods.layered.risk
        about = (
            f"Per cent, and tokens a question, with 95% intervals. Risk profile: {risk}. "
            f"{sum(not item.data.answerable for item in items)} of the {len(items)} questions are unanswerable "
            "from the corpus. Accuracy is the share of all questions with an accepted, right answer."
        )
        notes = [about, *results.notes([task]), *fallback_notes(results, task)]
        blocks += [
            by_condition(
                results, task, task, "Answers under each policy", [*_MAIN, _UNANSWERABLE, "tokens"], notes, True
            ),
            chart(results, task, task, "Answers under each policy", _MAIN),
            by_condition(results, task, f"{task}_outcomes", "Outcomes, in per cent", _OUTCOMES, []),
        ]
    return blocks
