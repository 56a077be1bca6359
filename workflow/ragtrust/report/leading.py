"""A corrected figure leads wherever people read it, with the judge's own second. `metrics.csv` keeps the two apart."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.records import Estimate
from ragtrust.report.blocks import Block, Cell, Chart, Key, Statement, Table, number
from ragtrust.report.corrected import BY_JUDGE, BY_LABELS, corrected_key, corrected_keys
from ragtrust.report.results import Results
from ragtrust.report.words import counted

_NOTE = "Only a score marked as corrected uses your labels. The others are the judge's alone."


def corrected(results: Results, key: Key) -> Estimate | None:
    return results.estimate(*corrected_key(key))


def leads(results: Results, key: Key) -> bool:
    return corrected(results, key) is not None and not results.tasks[key[1]].display.is_census


def leading(results: Results) -> Results:
    """The results as views get them: a figure has its corrected estimate, and still the judge's value for each item."""
    if not corrected_keys(results):
        return results
    scores = []
    for one in results.scores:
        keyed = (((one.model, one.task, figure.condition, figure.metric), figure) for figure in one.figures)
        figures = [
            replace(figure, estimate=found) if leads(results, key) and (found := corrected(results, key)) else figure
            for key, figure in keyed
        ]
        scores.append(replace(one, figures=figures))
    return replace(results, scores=scores)


def label_count(results: Results, key: Key) -> int:
    return found.n if (found := results.estimate(*corrected_key(key, BY_LABELS))) else 0


def by_judge(results: Results, key: Key, percent: bool = True) -> str:
    found = results.estimate(*corrected_key(key, BY_JUDGE))
    assert found is not None and found.value is not None
    return number(found.value, percent)


def correction(results: Results, key: Key, percent: bool = True) -> str:
    """What follows a corrected value in a sentence."""
    labels = counted(label_count(results, key), "label")
    return f"corrected by your {labels}; the judge alone gives {by_judge(results, key, percent)}"


def is_overruled(results: Results, key: Key, item: str) -> bool:
    """Whether a person found that the metric wholly holds for the item."""
    return (label := results.labels.get(key, {}).get(item)) is not None and label.value == 1


def marked(results: Results, blocks: Sequence[Block]) -> list[Block]:
    """Saying of each figure, test and count whether it is corrected or the judge's."""
    if not (keys := {key for key in corrected_keys(results) if leads(results, key)}):
        return list(blocks)

    def mark(block: Block) -> Block:
        if isinstance(block, Table) and {key[1::2] for key, _ in block.figures} & {key[1::2] for key in keys}:
            return _marked_table(results, block)
        if isinstance(block, Chart):
            return replace(block, title=f"{block.title} (corrected where a score has your labels)")
        if isinstance(block, Statement) and block.kind != "verdict" and keys & set(block.figures) and not block.quote:
            return replace(block, lead=f"{block.lead} That is by the judge alone.")
        return block

    return list(map(mark, blocks))


def _marked_table(results: Results, table: Table) -> Table:
    def mark(cell: Cell) -> Cell:
        if not (cell.figure and cell.shows_figure and leads(results, cell.figure)):
            return cell
        found = corrected(results, cell.figure)
        assert found is not None and found.value is not None
        judged = by_judge(results, cell.figure, cell.text == number(found.value))
        return replace(cell, detail=f"{cell.detail} corrected; judge {judged}")

    rows = [list(map(mark, row)) for row in table.rows]
    return replace(
        table, rows=rows, notes=[*table.notes, _NOTE], as_csv=table.as_csv and _marked_table(results, table.as_csv)
    )
