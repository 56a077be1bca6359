"""The layered pipeline beside plain RAG, each layer alone, and every layer always."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.records import Slice
from ragtrust.report.blocks import Block, Term
from ragtrust.report.results import Results
from ragtrust.tasks.methods.conditions_view import Column, by_condition, chart, fallback_warnings
from ragtrust.tasks.methods.verdict_view import against

_MAIN = ("accuracy", "coverage", "error_accepted")
_CONDITIONS = {
    "layered": "It answers from checked quotes, and tries again or debates only when in doubt.",
    "plain_rag": "Any answer from the top passages is accepted.",
    "evidence_only": "Any answer from checked quotes is accepted.",
    "trustscore_only": "An answer from the top passages must pass TrustScore.",
    "debate_only": "Any answer after a debate is accepted.",
    "everything": "Every layer, always.",
}
_RIVALS = {"layered": "the layered pipeline", "plain_rag": "plain RAG"}
_SCALE = "With 95% intervals."
_ACCEPTED = Term("Accepted though unanswerable", "The system accepts an answer that the corpus cannot back.", "lower")
_UNANSWERABLE: Column = (_ACCEPTED.name, "coverage", Slice("kind", "unanswerable"))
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
        notes, columns = [about, *results.notes([task])], [*_MAIN, _UNANSWERABLE, "tokens", "wrong_accepted"]
        table = by_condition(results, task, task, "Answers under each policy", columns, notes, _CONDITIONS, True)
        table = replace(table, terms={**table.terms, _ACCEPTED.name: _ACCEPTED})
        blocks += [
            table,
            *against(results, task, table, _RIVALS, ("accuracy", "wrong_accepted")),
            *fallback_warnings(results, task),
            chart(results, task, task, "Answers under each policy", _MAIN),
            by_condition(results, task, f"{task}_outcomes", "Outcomes, in per cent", _OUTCOMES, [_SCALE], _CONDITIONS),
        ]
    return blocks
