"""`report.html`: one page that needs no other file."""

import base64
import functools
import io
import json
import re
from collections.abc import Callable, Collection, Sequence

import jinja2
from markupsafe import Markup

from ragtrust import __version__
from ragtrust.detect.address import mask_addresses
from ragtrust.report.blocks import Block, Chart, Table
from ragtrust.report.differences import LEVEL, differences
from ragtrust.report.items import Key, task_items
from ragtrust.report.results import Results
from ragtrust.storage import valid_unicode

MOST_CHARACTERS = 60_000_000
"""Of the items' text. It is not compressed, so that a plain search of the file shows what the page gives away."""
MOST_TABLE_ROWS = 500
_MOST_ROWS_UNFOLDED = 25


def page(results: Results, blocks: Sequence[Block]) -> str:
    settings = results.config.settings
    mask: Callable[[str], str] = functools.lru_cache(4096)(mask_addresses) if settings.mask_emails else str
    shown = [block for block in blocks if isinstance(block, Table | Chart)]
    tables = [block for block in shown if isinstance(block, Table)]
    named = (cell.figure for table in tables for row in table.rows for cell in row if cell.figure)
    linked = {key for key in named if results.figure(*key)}
    compared = ((table, found) for table in tables if (found := differences(results, table)))

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ragtrust.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Whatever the template prints is masked, so a new field cannot be forgotten.
        finalize=lambda value: mask(value) if type(value) is str else value,
    )
    templates.filters["png"] = _png
    # So that a long name wraps between its parts on a phone.
    templates.filters["parted"] = lambda text: Markup("<wbr>").join(re.split(r"(?<=[:_/+])", mask(text)))
    templates.filters["link"] = lambda keys: json.dumps([[mask(part) for part in key] for key in keys])
    templates.tests["table"] = lambda block: isinstance(block, Table)
    templates.tests["folded"] = _folded
    html = templates.get_template("report.html").render(
        settings=settings,
        experiment=results.config.experiment,
        version=__version__,
        blocks=shown,
        linked=linked,
        compared=next(compared, (None, [])),
        level=LEVEL,
        most_rows=MOST_TABLE_ROWS,
        tasks=_tasks(results, linked, mask),
    )
    return valid_unicode(html)


def _tasks(results: Results, linked: Collection[Key], mask: Callable[[str], str]) -> list[dict[str, object]]:
    tasks: list[dict[str, object]] = []
    left = MOST_CHARACTERS
    for done, name in enumerate(results.tasks):
        data = task_items(results, name, linked, mask, left // (len(results.tasks) - done))
        # With no `<`, nothing in the data can end its script element.
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
        left -= len(text)
        with_text = sum("rows" in item for item in data["items"])
        tasks.append({"name": name, "total": data["total"], "with_text": with_text, "json": Markup(text)})
    return tasks


def _folded(table: Table) -> bool:
    """Long tables start closed, as do those that the page says in short elsewhere."""
    return not table.headline and (table.folded or len(table.rows) > _MOST_ROWS_UNFOLDED)


def _png(chart: Chart) -> Markup:
    image = io.BytesIO()
    chart.drawing.savefig(image, format="png", dpi=120)
    return Markup("data:image/png;base64," + base64.b64encode(image.getvalue()).decode())
