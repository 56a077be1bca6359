"""The survey's Table 2, its Figure 4, and the transparency scores of its second version."""

from collections.abc import Mapping, Sequence

from ragtrust.metrics import ALL
from ragtrust.report import charts
from ragtrust.report.blocks import Block, Cell, Chart, Table, figure_cell
from ragtrust.report.leaderboard import PUBLISHED, value
from ragtrust.report.results import Results
from ragtrust.systems.baselines import PREFIX
from ragtrust.tasks.dimensions import view

_TRANSPARENCY = {"Recall": "paper_recall", "Precision": "paper_precision", "Fact density": "paper_score"}


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks = view.sections(results, tasks)
    table = next(one for one in blocks if isinstance(one, Table))
    blocks = [
        _figure_4(results, tasks, table, one.name) if isinstance(one, Chart) and one.name == "paper_radar" else one
        for one in blocks
    ]
    blocks[1:1] = [_transparency(results, task) for task in tasks if task == "transparency"]
    return blocks


def ranks(scores: Mapping[str, float | None]) -> dict[str, int]:
    """The highest score is 1. Ties share the better rank, and a missing score has none."""
    known = {name: score for name, score in scores.items() if score is not None}
    return {name: 1 + sum(other > own for other in known.values()) for name, own in known.items()}


def _figure_4(results: Results, tasks: Sequence[str], table: Table, name: str) -> Chart:
    """It ranks the table's cells, so that the two cannot disagree."""
    rows = {label.text: cells for label, *cells in table.rows if not label.text.startswith(PREFIX)}
    published = [label for label in rows if label.startswith(PUBLISHED)]
    apart = [task for task in tasks if results.caveat(task)]
    by_task = [
        ranks({label: value(rows[label][at]) for label in (published if task in apart else rows)})
        for at, task in enumerate(tasks)
    ]
    ours = {label: [one.get(label) for one in by_task] for label in rows if label not in published}
    theirs = {label: [one.get(label) for one in by_task] for label in published}
    caption = [
        "Rank 1, the best, is outermost. Ties share a rank, and a dash in the table leaves a gap.",
        "Ranks ignore the intervals.",
        *([f"Dashed lines: {results.config.published['source']}."] if published else []),
        *(f"Our runs have no rank in {task}, which is {results.caveat(task)}." for task in apart),
        f"Items a dimension: {' or '.join(dict.fromkeys(str(len(results.samples[task].items)) for task in tasks))}.",
    ]
    drawing = charts.rank_radar(table.columns[1:], ours, theirs)
    return Chart(name, "The models' ranks by dimension", drawing, caption=" ".join(caption))


def _transparency(results: Results, task: str) -> Table:
    rows = [
        [Cell(model), *(figure_cell(results, (model, task, ALL, metric)) for metric in _TRANSPARENCY.values())]
        for model in results.models([task])
    ]
    notes = [
        "Times 100, with 95% intervals. The survey's second version leads with recall; its first gives fact density.",
        *results.notes([task]),
    ]
    title = "Transparency, as in the survey's second version"
    return Table(task, title, ["Model", *_TRANSPARENCY], rows, notes, is_leaderboard=True)
