"""Writing the results folder."""

import importlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from ragtrust import storage
from ragtrust.data.logs import question_key
from ragtrust.report import formats, sheets
from ragtrust.report.blocks import Attachment, Chart, Table
from ragtrust.report.compose import blocks_of
from ragtrust.report.folder import QUESTIONS, UNITS, StoredQuestions, StoredUnits
from ragtrust.report.leaderboard import for_paper
from ragtrust.report.page import page
from ragtrust.report.provenance import provenance
from ragtrust.report.results import Results
from ragtrust.report.summary import summary


def import_writers() -> None:
    """What is otherwise imported only when the first chart or table is written."""
    for name in ("matplotlib.backends.backend_pdf", "fontTools.subset", "rich.table"):
        importlib.import_module(name)


def publish(results: Results, folder: Path, journal: Path, execution: Mapping[str, object] | None = None) -> None:
    """`execution` has the command and the jobs' hardware, for the provenance."""
    blocks = blocks_of(results)
    tables = [block for block in blocks if isinstance(block, Table)]
    charts, run = [block for block in blocks if isinstance(block, Chart)], results.config.name
    printed = [for_paper(results, table) if table.is_leaderboard else table for table in tables]
    files = {
        "metrics.csv": sheets.metrics_csv(results),
        "comparisons.csv": sheets.comparisons_csv(results),
        "provenance.json": json.dumps(provenance(results, journal) | dict(execution or {}), indent=2) + "\n",
        "report.html": page(results, blocks),
        "tables/summary.txt": summary(blocks),
        **{f"tables/{table.name}.md": formats.markdown(table) for table in tables},
        **{f"tables/{table.name}.csv": formats.table_csv(table) for table in tables},
        **{f"tables/{one.name}.tex": formats.latex(one, f"{run}-{one.name}") for one in printed},
        **{
            f"figures/{one.name}.tex": formats.latex_figure(
                one, f"{run}-{one.name}", f"results/{run}/figures/{one.name}.pdf"
            )
            for one in charts
        },
        **{block.name: block.content for block in blocks if isinstance(block, Attachment)},
    }
    for name, content in files.items():
        with storage.replacing(folder / name) as scratch:
            scratch.write_text(content, "utf-8", newline="")
    for name in ("figures", "samples"):
        (folder / name).mkdir(exist_ok=True)
    for chart in charts:
        (folder / "figures" / f"{chart.name}.png").write_bytes(chart.png)
        chart.drawing.savefig(folder / "figures" / f"{chart.name}.pdf", metadata={"CreationDate": None})
    storage.write_lines(folder / UNITS, _units(results))
    storage.write_lines(folder / QUESTIONS, _questions(results))
    for task in results.tasks:
        for model in results.models([task]):
            storage.write_lines(folder / "samples" / model / f"{task}.jsonl", results.rows(model, task))
    for one in (one for later in results.repeats.values() for one in later):
        storage.write_lines(folder / "samples" / one.model / f"{one.task}.jsonl", results.rows(one.model, one.task))


def _units(results: Results) -> Iterator[StoredUnits]:
    for scores in (scores for scores in results.scores if (scores.model, scores.task) in results.runs):
        for one in scores.figures:
            key = scores.model, scores.task, one.condition, one.metric
            blocks = results.blocks(scores.task, one.metric)
            yield StoredUnits(*key, one.units, one.clusters, one.span, blocks, one.low, one.unscored or {}, one.blank)


def _questions(results: Results) -> Iterator[StoredQuestions]:
    for (model, task), sample in results.dataset_of.items():
        asked = {
            item.id: item.data.get("question") if isinstance(item.data, dict) else getattr(item.data, "question", "")
            for item in sample.items
        }
        if asked and all(asked.values()):
            yield StoredQuestions(model, task, {name: question_key(str(text)) for name, text in asked.items()})
