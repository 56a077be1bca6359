"""MADR beside its baselines: how faithful, at what cost, and whether the differences are more than chance."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.report.blocks import DASH, Block, Cell, Table, Term, estimate_cell, figure_cell
from ragtrust.report.differences import LEVEL
from ragtrust.report.plain import all_figures
from ragtrust.report.results import Results
from ragtrust.tasks.methods.conditions_view import chart, variants
from ragtrust.tasks.methods.explanations import PLAIN_SCORES
from ragtrust.tasks.methods.verdict_view import against

_TITLE = "Faithfulness of the explanations"
_METHODS = {
    "zero_shot": "Zero-shot",
    "chain_of_thought": "Chain of thought",
    "self_refine": "Self-refine",
    "madr": "MADR",
}
_TERMS = {
    "Zero-shot": Term("Zero-shot", "It explains at once."),
    "Chain of thought": Term("Chain of thought", "It reasons first."),
    "Self-refine": Term("Self-refine", "It criticises and rewrites its own draft."),
    "MADR": Term("MADR", "Two debaters criticise the draft, which is then rewritten."),
}
_COSTS = ("requests", "prompt_tokens", "reply_tokens", "rounds")
_SHARES = ("agreed", "changed", "copied", "failed")
_UNPARSED = {"geval_unparsed": "the G-Eval ratings", "judge_unparsed": "the debate judge's verdicts"}
_OF_COSTS = [
    "Costs are means for one finished explanation, its draft included and its rating left out.",
    "Sentences that are copied from the evidence score as faithful.",
]


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    for task in tasks:
        scores = [*dict.fromkeys(f"geval_{name}" for name in results.tasks[task].settings.protocols), "nli_support"]
        table = _scores(results, task, scores)
        blocks += [
            table,
            *against(results, task, table, {"madr": "MADR", "zero_shot": "a zero-shot explanation"}, scores),
            chart(results, task, f"{task}_faithfulness", _TITLE, scores, _METHODS.__getitem__),
            _costs(results, task),
            *_gains(results, task),
            all_figures(results, task),
        ]
    return blocks


def _scores(results: Results, task: str, scores: Sequence[str]) -> Table:
    rows = [
        [Cell(model), Cell(_METHODS[method]), *(figure_cell(results, (model, task, method, s), False) for s in scores)]
        for model, method in variants(results, task)
    ]
    columns = ["Model", "Method", *(results.metric(task, name).label for name in scores)]
    terms = {row[1].text: _TERMS[row[1].text] for row in rows}
    return Table(f"{task}_faithfulness", _TITLE, columns, rows, _notes(results, task, scores), True, terms=terms)


def _costs(results: Results, task: str) -> Table:
    def cell(key: tuple[str, str, str, str]) -> Cell:
        full, found = figure_cell(results, key), results.estimate(*key)
        if key[3] in _SHARES or found is None or found.value is None:
            return full
        return replace(full, text=f"{found.value:,.1f}", detail="")

    names = _COSTS + _SHARES
    rows = [
        [Cell(model), Cell(_METHODS[method]), *(cell((model, task, method, name)) for name in names)]
        for model, method in variants(results, task)
    ]
    columns = ["Model", "Method", *(name.replace("_", " ").capitalize() + " (%)" * (name in _SHARES) for name in names)]
    return Table(f"{task}_costs", "What each method costs, and what it does", columns, rows, _OF_COSTS, headline=True)


def _notes(results: Results, task: str, scores: Sequence[str]) -> list[str]:
    notes = ["Means with 95% intervals. G-Eval is a model's rating from 1 to 5, and NLI support runs from 0 to 1."]
    for model, method in variants(results, task):
        if any(one.reason == PLAIN_SCORES for name in scores if (one := results.estimate(model, task, method, name))):
            notes.append(f"{model}: {PLAIN_SCORES}.")
        for metric, what in _UNPARSED.items():
            if (unparsed := results.estimate(model, task, method, metric)) and unparsed.value:
                notes.append(f"{model}, {_METHODS[method]}: {unparsed.value:.0%} of {what} could not be parsed.")
    return [*dict.fromkeys(notes), *results.notes([task])]


def _gains(results: Results, task: str) -> list[Table]:
    rows = [
        [
            *map(Cell, (each.model_a, results.metric(task, each.metric).label, _METHODS[each.condition_b])),
            estimate_cell(each.difference, False),
            Cell(DASH if each.p_adjusted is None else f"{each.p_adjusted:.3f}"),
        ]
        for each in results.comparisons
        if each.task == task and each.condition_a != each.condition_b
    ]
    columns = ["Model", "Score", "Baseline", "Difference", "Adjusted p"]
    note = f"With 95% intervals. Above 0 MADR is better, and significantly so where the adjusted p is under {LEVEL}."
    title = "MADR minus each baseline, on the same claims"
    return [Table(f"{task}_gains", title, columns, rows, [note], folded=True)] if rows else []
