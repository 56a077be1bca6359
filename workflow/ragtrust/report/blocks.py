"""What a view is made of. Each block is written once for every format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ragtrust.records import Estimate
from ragtrust.report.results import Results

if TYPE_CHECKING:
    import matplotlib.figure

DASH = "–"


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    """Set smaller, after the text: an interval, say."""
    shade: float | None = None
    """From 0 to 1; darker is better."""
    hint: str = ""
    """Shown on the page only: the denominator, or why there is no value."""
    figure: tuple[str, str, str, str] | None = None
    """The model, task, condition and metric that it shows."""


@dataclass(frozen=True)
class Table:
    name: str
    """The stem of its files under `tables/`."""
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    headline: bool = False
    """Whether to print it in the terminal too."""
    folded: bool = False
    """Whether it is for reference, and so starts closed on the page."""
    last: bool = False
    """Whether it ends the report."""


@dataclass(frozen=True)
class Chart:
    name: str
    """The stem of its files under `figures/`."""
    title: str
    drawing: "matplotlib.figure.Figure"


@dataclass(frozen=True)
class Attachment:
    """A further file in the results folder. It is not masked, and not exported to MLflow."""

    name: str
    content: str


Block = Table | Chart | Attachment


def number(value: float, percent: bool = True) -> str:
    return f"{value * 100:z.1f}" if percent else f"{value:z.3f}"


def estimate_cell(estimate: Estimate, percent: bool = True, is_count: bool = False) -> Cell:
    if estimate.value is None:
        return Cell(DASH, hint=estimate.reason)
    # Three decimals would be false precision for a count.
    numbers = (one for one in (estimate.value, estimate.ci_low, estimate.ci_high) if one is not None)
    value, *bounds = (f"{one:.{int(estimate.value < 100)}f}" if is_count else number(one, percent) for one in numbers)
    return Cell(value, f"[{', '.join(bounds)}]" if bounds else "", hint=f"n = {estimate.n}")


def figure_cell(
    results: Results, key: tuple[str, str, str, str], percent: bool = True, shade: float | None = None
) -> Cell:
    """One figure with its interval, and with its denominator wherever that is not the whole sample."""
    if (figure := results.figure(*key)) is None:
        return Cell(DASH)
    is_count = results.metric(key[1], key[3]).kind == "count"
    cell, n = estimate_cell(figure.estimate, percent, is_count), figure.estimate.n
    partial = f" n={n}" if figure.estimate.value is not None and n != figure.n_total else ""
    hint = (
        f"{cell.hint}. {results.metric(key[1], key[3]).meaning}".strip()
        if figure.estimate.value is not None
        else cell.hint
    )
    return Cell(cell.text, cell.detail + partial, shade, hint, key)
