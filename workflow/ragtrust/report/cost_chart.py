"""A chart of scores against what they cost."""

import math
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from ragtrust.records import Estimate
from ragtrust.report.charts import ends, style

_PANEL, _MOST_ACROSS = (2.5, 2.2), 3
_LEGEND_LINE, _LEGEND_CHARACTER, _LEGEND_MARKER = 0.2, 0.075, 0.6
"""In inches."""
_HOLLOW: dict[str, Any] = {"fillstyle": "none", "linestyle": ""}


def against_cost(
    panels: Mapping[str, Mapping[str, tuple[Estimate | None, Estimate | None]]], across: str, up: str
) -> Figure:
    """A panel for each key, with a point for each name: its cost on a log scale, and its score times 100."""
    names = list(dict.fromkeys(name for panel in panels.values() for name in panel))
    looks = {name: style(at) | _HOLLOW for at, name in enumerate(names)}
    columns = 2 if len(panels) == 4 else min(_MOST_ACROSS, len(panels))
    rows, entry = math.ceil(len(panels) / columns), _LEGEND_MARKER + _LEGEND_CHARACTER * max(map(len, names))
    width = max(0.6 + _PANEL[0] * columns, entry + 0.2)
    lines = math.ceil(len(names) / max(1, int(width / entry)))
    height = 0.3 + _PANEL[1] * rows + _LEGEND_LINE * lines
    figure = Figure(figsize=(width, height), layout="constrained")
    grid = figure.subplots(rows, columns, squeeze=False, sharey=True).ravel()
    points = {
        title: {
            name: (cost.value, ends(score))
            for name, (cost, score) in panel.items()
            if cost and cost.value and ends(score)
        }
        for title, panel in panels.items()
    }
    costs = [cost for panel in points.values() for cost, _ in panel.values()] or [1.0]
    spread = max(costs) / min(costs)
    ticks = (1, 2, 5) if spread < 10 else (1, 3) if spread < 100 else (1,)
    for at, (axes, (title, panel)) in enumerate(zip(grid, points.items(), strict=False)):
        for name, (cost, (low, value, high)) in panel.items():
            axes.vlines(cost, low, high, looks[name]["color"], alpha=0.4, linewidth=1)
            axes.plot(cost, value, **looks[name])
        if missing := len(panels[title]) - len(panel):
            axes.text(0.5, 0.9, f"{missing} not drawn", ha="center", color="grey", transform=axes.transAxes)
        axes.set(title=title, xscale="log", xlim=(min(costs) / 1.6, max(costs) * 1.6), xlabel=across)
        axes.set_ylabel(up if at % columns == 0 else "")
        axes.xaxis.set_major_locator(LogLocator(subs=ticks))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.grid(alpha=0.3)
    for unused in grid[len(panels) :]:
        unused.set_visible(False)
    handles = [Line2D([], [], **look) for look in looks.values()]
    figure.legend(handles, names, loc="outside lower center", ncols=math.ceil(len(names) / lines), frameon=False)
    return figure
