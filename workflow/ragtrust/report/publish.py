"""Writing the results folder."""

import dataclasses
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import import_object
from ragtrust.detect.address import mask_addresses
from ragtrust.report import formats, review, sheets, sweep
from ragtrust.report.blocks import Attachment, Block, Cell, Chart, Table
from ragtrust.report.error_rates import ErrorRates
from ragtrust.report.folder import UNITS, StoredUnits
from ragtrust.report.page import page
from ragtrust.report.provenance import provenance
from ragtrust.report.results import Results
from ragtrust.report.unanswered import with_warnings

_TABLE_FORMATS = {"md": formats.markdown, "tex": formats.latex, "csv": formats.table_csv}


def publish(results: Results, folder: Path, journal: Path) -> None:
    blocks = _blocks(results)
    tables = [block for block in blocks if isinstance(block, Table)]
    files = {
        "metrics.csv": sheets.metrics_csv(results),
        "comparisons.csv": sheets.comparisons_csv(results),
        "provenance.json": json.dumps(provenance(results, journal), indent=2) + "\n",
        "report.html": page(results, blocks),
        "tables/summary.txt": "\n".join(formats.terminal(table) for table in tables if table.headline),
        **{f"tables/{table.name}.{end}": write(table) for table in tables for end, write in _TABLE_FORMATS.items()},
        **{block.name: block.content for block in blocks if isinstance(block, Attachment)},
    }
    for name, content in files.items():
        with storage.replacing(folder / name) as scratch:
            scratch.write_text(content, "utf-8", newline="")
    for name in ("figures", "samples"):
        (folder / name).mkdir(exist_ok=True)
    for chart in (block for block in blocks if isinstance(block, Chart)):
        chart.drawing.savefig(folder / "figures" / f"{chart.name}.png", dpi=160)
        chart.drawing.savefig(folder / "figures" / f"{chart.name}.pdf", metadata={"CreationDate": None})
    storage.write_lines(folder / UNITS, _units(results))
    for task in results.tasks:
        for model in results.models([task]):
            storage.write_lines(folder / "samples" / model / f"{task}.jsonl", results.rows(model, task))


def _units(results: Results) -> Iterator[StoredUnits]:
    for scores in (scores for scores in results.scores if (scores.model, scores.task) in results.runs):
        for one in (one for one in scores.figures if one.units):
            blocks = results.metric(scores.task, one.metric).blocks
            yield StoredUnits(
                scores.model, scores.task, one.condition, one.metric, one.units, one.clusters, one.span, blocks
            )


def _blocks(results: Results) -> list[Block]:
    by_view = defaultdict(list)
    for name, task in results.tasks.items():
        by_view[task.view].append(name)
    blocks = [block for view, tasks in by_view.items() for block in import_object(view)(results, tasks)]
    blocks = [*ErrorRates(results).beside([*sweep.sections(results), *blocks]), sheets.status_table(results)]
    blocks[1:1] = review.sections(results)
    blocks = with_warnings(blocks, results)
    blocks.sort(key=lambda block: isinstance(block, Table) and block.last)
    masks = results.config.settings.mask_emails
    return [_masked(block) if masks and isinstance(block, Table) else block for block in blocks]


def _masked(table: Table) -> Table:
    def masked(cell: Cell) -> Cell:
        texts = {field: mask_addresses(getattr(cell, field)) for field in ("text", "detail", "hint")}
        return Cell(shade=cell.shade, figure=cell.figure, **texts)

    rows = [list(map(masked, row)) for row in table.rows]
    columns, notes = (list(map(mask_addresses, texts)) for texts in (table.columns, table.notes))
    return dataclasses.replace(table, title=mask_addresses(table.title), columns=columns, rows=rows, notes=notes)
