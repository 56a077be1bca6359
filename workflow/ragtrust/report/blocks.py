"""What a view is made of. Each block is written once for every format."""

import functools
import io
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ragtrust.metrics import UNSURE_OF, Metric, declared_under
from ragtrust.records import Better, Estimate, MetricResult
from ragtrust.report.results import Results
from ragtrust.unscored import causes

if TYPE_CHECKING:
    import matplotlib.figure

DASH = "–"
Key = tuple[str, str, str, str]
"""A figure's model, task, condition and metric."""
Tone = Literal["good", "bad", "unsure", ""]


@dataclass(frozen=True)
class Term:
    """What a heading or a label stands for."""

    name: str
    meaning: str
    better: Better = ""


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    """Set smaller, after the text: an interval, say."""
    shade: float | None = None
    """From 0 to 1, on the figure's own scale. It is blue, or red where the tone is bad."""
    hint: str = ""
    """Shown on the page only: the denominator, or why there is no value."""
    figure: Key | None = None
    """The figure that it shows, or would show."""
    tone: Tone = ""
    is_best: bool = False
    """Set in bold in LaTeX."""
    mark: str = ""
    """A sign of significance, raised after the text in LaTeX."""

    @property
    def shows_figure(self) -> bool:
        """False of a dash, and of a value that is withheld."""
        return self.figure is not None and any(char.isdigit() for char in self.text)


@dataclass(frozen=True)
class Table:
    name: str
    """The stem of its files under `tables/`."""
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    headline: bool = False
    """Whether to print it in the terminal too, as far as there is room. A view's first is its main table."""
    folded: bool = False
    """Whether it is for reference, and so starts closed at the end of the page."""
    last: bool = False
    """Whether it ends the report."""
    terms: Mapping[str, Term] = field(default_factory=dict)
    """By the text of a heading or a label. Those of its figures' metrics are added."""
    advice: Sequence[str] = ()
    """Notes for whoever ran it, which a paper has no use for."""
    as_csv: "Table | None" = None
    """What programs read, where that has more rows or other columns than people are shown."""
    is_leaderboard: bool = False
    """Whether it has a row a model and a few scores, of which higher is better. `leaderboard.py` sets it for LaTeX."""
    groups: Mapping[int, str] = field(default_factory=dict)
    """The rows that start a group in LaTeX, each with its heading, if it has one."""

    @property
    def figures(self) -> Iterator[tuple[Key, Cell]]:
        return ((cell.figure, cell) for row in self.rows for cell in row if cell.figure and cell.shows_figure)


@dataclass(frozen=True)
class Chart:
    name: str
    """The stem of its files under `figures/`."""
    title: str
    drawing: "matplotlib.figure.Figure"
    folded: bool = False
    """As a table's."""
    caption: str = ""
    """Follows the title, in the page and in LaTeX. The drawing holds none of it."""

    @functools.cached_property
    def png(self) -> bytes:
        image = io.BytesIO()
        self.drawing.savefig(image, format="png", dpi=160)
        # Laying out takes half the time, and holds for the PDF too.
        self.drawing.set_layout_engine(None)
        return image.getvalue()


@dataclass(frozen=True)
class Statement:
    """Part of the finding that opens the report. A view with no verdict is given one, and its worst figures."""

    kind: Literal["tested", "verdict", "difference", "chance", "failure", "warning", "note"]
    lead: str
    """A sentence that can stand alone."""
    text: str = ""
    tone: Tone = ""
    """Good only where a test was passed."""
    quote: str = ""
    figures: tuple[Key, ...] = ()
    """Whose items it opens."""
    table: str = ""
    """The name of the table that bears it out."""
    item: str = ""
    """The one that it quotes, which then opens alone."""


@dataclass(frozen=True)
class Attachment:
    """A further file in the results folder. It is not masked, and not exported to MLflow."""

    name: str
    content: str


Block = Table | Chart | Statement | Attachment


def number(value: float, percent: bool = True) -> str:
    return f"{value * 100:z.1f}" if percent else f"{value:z.3f}"


def metric_of(results: Results, key: Key) -> Metric:
    if key[3].startswith(UNSURE_OF):
        return Metric(key[3], key[3], "The share of the items on which this judge could not decide.", better="lower")
    found = declared_under(results.tasks[key[1]].metrics, key[2].partition("/")[0], key[3])
    return found or results.metric(key[1], key[3])


def measured(results: Results, key: Key) -> tuple[MetricResult, float] | None:
    """The figure and its value, if it has one."""
    figure = results.figure(*key)
    return None if figure is None or figure.estimate.value is None else (figure, figure.estimate.value)


def count_decimals(value: float) -> int:
    """Three would be false precision for a count. A fraction of a cent still shows two digits."""
    return 1 - math.floor(math.log10(value)) if 0 < value < 0.1 else int(value < 100)


def estimate_cell(estimate: Estimate, percent: bool = True, is_count: bool = False) -> Cell:
    if estimate.value is None:
        return Cell(DASH, hint=estimate.reason)
    numbers = (one for one in (estimate.value, estimate.ci_low, estimate.ci_high) if one is not None)
    value, *bounds = (
        f"{one:.{count_decimals(estimate.value)}f}" if is_count else number(one, percent) for one in numbers
    )
    return Cell(value, f"[{', '.join(bounds)}]" if bounds else "", hint=f"n = {estimate.n}")


def figure_cell(results: Results, key: Key, percent: bool = True, shade: float | None = None) -> Cell:
    """One figure with its interval; with its denominator if that is not the whole sample, and its unscored items."""
    if (figure := results.figure(*key)) is None:
        return Cell(DASH)
    is_count = results.metric(key[1], key[3]).kind == "count"
    cell, n = estimate_cell(figure.estimate, percent, is_count), figure.estimate.n
    partial = f" n={n}" if figure.estimate.value is not None and n != figure.n_total else ""
    if figure.estimate.value is None or not figure.n_unscored:
        return Cell(cell.text, cell.detail + partial, shade, cell.hint, key)
    hint = f"{cell.hint}. Unscored, {causes(figure.unscored)}"
    return Cell(cell.text, f"{cell.detail}{partial} ({figure.n_unscored} unscored)", shade, hint, key)


def shaded_cell(results: Results, key: Key) -> Cell:
    """Times 100. The more of a good thing, the bluer; the more of a bad one, the redder."""
    cell, found = figure_cell(results, key), measured(results, key)
    if found is None or not found[0].better:
        return cell
    shade = min(max(found[1], 0.0), 1.0)
    return Cell(cell.text, cell.detail, shade, cell.hint, key, "bad" if found[0].better == "lower" else "")
