"""`report.html`: one page that needs no other file."""

import base64
import functools
import json
import re
from collections.abc import Callable, Collection, Sequence

import jinja2
from markupsafe import Markup, escape

from ragtrust import __version__
from ragtrust.detect.address import mask_addresses
from ragtrust.report.blocks import DASH, Block, Chart, Statement, Table, measured
from ragtrust.report.differences import LEVEL
from ragtrust.report.items import Key, task_items
from ragtrust.report.layout import is_number, label_columns, parts
from ragtrust.report.notices import unsaid
from ragtrust.report.results import Results
from ragtrust.report.terms import ARROWS
from ragtrust.storage import valid_unicode

MOST_CHARACTERS = 60_000_000
"""Of the items' text. It is not compressed, so that a plain search of the file shows what the page gives away."""
MOST_TABLE_ROWS = 500
_MOST_COLUMNS, _MOST_LETTERS, _LETTERS_OF_A_FIGURE = 10, 88, 8
"""As many as A4 holds."""


def page(results: Results, blocks: Sequence[Block]) -> str:
    settings = results.config.settings
    mask: Callable[[str], str] = functools.lru_cache(4096)(mask_addresses) if settings.mask_emails else str
    shown = [block for block in blocks if isinstance(block, Table | Chart)]
    said = [block for block in blocks if isinstance(block, Statement)]
    named = [key for block in shown if isinstance(block, Table) for key, _ in block.figures]
    linked = {key for key in [*named, *(key for one in said for key in one.figures)] if measured(results, key)}

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ragtrust.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Whatever the template prints is masked, so a new field cannot be forgotten.
        finalize=lambda value: mask(value) if type(value) is str else value,
    )
    templates.filters["png"] = lambda chart: Markup("data:image/png;base64," + base64.b64encode(chart.png).decode())
    templates.filters["parts"] = lambda table: parts(table, functools.partial(_fits, table))
    templates.filters["unsaid"] = lambda table: unsaid(table, said)
    templates.filters.update(labels=label_columns, reasons=_reasons, anchor=_anchor)
    # So that a long name wraps between its parts on a phone.
    templates.filters["parted"] = lambda text: Markup("<wbr>").join(re.split(r"(?<=[:_/+])", mask(text)))
    # Only for our own advice, since users' backticks are text.
    templates.filters["coded"] = lambda text: Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(mask(text)))))
    templates.filters["link"] = lambda keys: json.dumps([[mask(part) for part in key] for key in keys])
    templates.tests["table"] = lambda block: isinstance(block, Table)
    templates.tests["figure"] = is_number
    html = templates.get_template("report.html").render(
        settings=settings,
        experiment=results.config.experiment,
        version=__version__,
        said=said,
        blocks=[block for block in shown if not _is_for_reference(block)],
        reference=[block for block in shown if _is_for_reference(block)],
        arrows=ARROWS,
        linked=linked,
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


def _fits(table: Table, places: Sequence[int]) -> bool:
    """A column is as wide as the longest part of its heading that cannot wrap."""
    widths = (max(_LETTERS_OF_A_FIGURE, *map(len, re.split(r"[\s:_/+-]", table.columns[at]))) for at in places)
    return len(places) <= _MOST_COLUMNS and sum(widths) <= _MOST_LETTERS


def _is_for_reference(block: Table | Chart) -> bool:
    return block.folded and not (isinstance(block, Table) and block.headline)


def _anchor(block: Table | Chart) -> str:
    """A chart may have its table's name."""
    return f"part-{block.name}" + "-chart" * isinstance(block, Chart)


def _reasons(table: Table) -> dict[str, str]:
    """A letter for each reason why a cell has no value."""
    hints = dict.fromkeys(cell.hint for row in table.rows for cell in row if cell.text == DASH and cell.hint)
    return {hint: "abcdefghijklmnopqrstuvwxyz"[at % 26] * (1 + at // 26) for at, hint in enumerate(hints)}
