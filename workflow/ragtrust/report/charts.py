"""Charts that views share. They draw axes and legends alone: a caption belongs to the `Chart`."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from ragtrust.records import Estimate

# Names are text, never mathematics; and journals want TrueType fonts.
matplotlib.rcParams.update({"text.parse_math": False, "pdf.fonttype": 42, "font.size": 9, "axes.titlesize": 9})
_MARKERS = "os^Dv<>PXh"
INTERVALS = "Lines are 95% intervals."
BANDS = "Bands are 95% intervals."


def style(number: int) -> dict[str, Any]:
    """A colour and a marker, so that series differ in grey print too."""
    return {"color": f"C{number % 10}", "marker": _MARKERS[(number + number // 10) % 10]}


def _grid(
    count: int, width: float, height: float, margins: tuple[float, float], most: int = 3, share_y: bool = True
) -> tuple[Figure, Any]:
    columns = min(most, count)
    rows = -(-count // columns)
    figure = Figure(figsize=(margins[0] + width * columns, margins[1] + height * rows), layout="constrained")
    grid = figure.subplots(rows, columns, squeeze=False, sharey=share_y).ravel()
    for unused in grid[count:]:
        unused.set_visible(False)
    return figure, grid


def legend(figure: Figure, drawn: Mapping[str, Artist]) -> None:
    """Under the axes, in as many columns as fit. The figure grows to hold it, so that no name is cut off."""
    if not drawn:
        return
    width, height = figure.get_size_inches()
    for columns in range(min(len(drawn), 4), 0, -1):
        box = figure.legend(
            list(drawn.values()), list(drawn), loc="outside lower center", ncols=columns, frameon=False, fontsize=8
        )
        across, up = (side / figure.dpi + 0.15 for side in box.get_window_extent().size)
        if across <= width or columns == 1:
            figure.set_size_inches(max(width, across), height + up)
            return
        box.remove()


def _label(grid: Any, up: str) -> None:
    for axes in grid:
        if axes.get_subplotspec().is_first_col():
            axes.set_ylabel(textwrap.fill(up, 32))


def _title(text: str, most: int) -> str:
    return "\n".join(textwrap.fill(line, most) for line in text.splitlines())


def ends(estimate: Estimate | None, scale: float = 100) -> list[float]:
    """Its lower end, value and upper end, or nothing if it has no value."""
    if estimate is None or (value := estimate.value) is None:
        return []
    return [scale * (value if end is None else end) for end in (estimate.ci_low, value, estimate.ci_high)]


def intervals(
    panels: Mapping[str, Mapping[str, Estimate | None]],
    across: str,
    bounds: Mapping[str, Sequence[float]] | None = None,
) -> Figure:
    """A panel for each key, with a row for each name: its value and interval, times 100 unless it has `bounds`."""
    names = list(dict.fromkeys(name for panel in panels.values() for name in panel))
    margin = max(1.4, 0.07 * max(map(len, names), default=0))
    figure, grid = _grid(len(panels), 1.9, 0.8 + 0.22 * len(names), (margin, 0.2))
    for axes, (title, panel) in zip(grid, panels.items(), strict=False):
        reach = list(bounds[title] if bounds else (0, 100))
        for row, name in enumerate(names):
            if span := ends(panel.get(name), 1 if bounds else 100):
                axes.plot(span, [row] * 3, markevery=[1], **style(row))
                reach += span
            else:
                axes.text(reach[0], row, "not measured", va="center", color="grey", fontsize=8)
        room = (max(reach) - min(reach)) / 25
        axes.set(title=_title(title, 24), xlim=(min(reach) - room, max(reach) + room), ylim=(len(names) - 0.5, -0.5))
        axes.set_yticks(range(len(names)), names)
        axes.grid(axis="x", alpha=0.3)
    for axes in grid[: len(panels)][-3:]:
        axes.set_xlabel(across)
    return figure


def lines(
    panels: Mapping[str, Mapping[str, Mapping[float, Estimate | None]]],
    across: str,
    up: str,
    marked: Mapping[str, float] | None = None,
) -> Figure:
    """A panel for each key, with a line for each name, times 100. `marked` has a panel's value to point out."""
    names = list(dict.fromkeys(name for panel in panels.values() for name in panel))
    figure, grid = _grid(len(panels), 2.3, 2.3, (1.3 if len(panels) == 1 else 0.6, 0.2))
    drawn = {}
    for axes, (title, panel) in zip(grid, panels.items(), strict=False):
        for name, line in panel.items():
            # Series often coincide, so their markers are hollow and differ in size.
            look = style(at := names.index(name)) | {"fillstyle": "none", "markersize": max(3, 8 - at)}
            if points := [(x, *span) for x, estimate in sorted(line.items()) if (span := ends(estimate))]:
                places, lows, values, highs = zip(*points, strict=True)
                [drawn[name]] = axes.plot(places, values, **look)
                axes.fill_between(places, lows, highs, color=look["color"], alpha=0.12, linewidth=0)
        if not axes.lines:
            axes.text(0.5, 0.5, "not measured", ha="center", color="grey", transform=axes.transAxes)
        if marked:
            drawn["In use"] = axes.axvline(marked[title], color="grey", linestyle=":")
        elif len(ticks := sorted({x for line in panel.values() for x in line})) <= 10:
            axes.set_xticks(ticks)
        axes.set(title=_title(title, 30), xlabel=textwrap.fill(across, 30))
        axes.grid(alpha=0.3)
    _label(grid, up)
    legend(figure, drawn)
    return figure


@dataclass(frozen=True)
class Panel:
    title: str
    lines: Sequence[tuple[str, Sequence[Estimate | None]]]
    """Each with its name, and an estimate for each run."""
    scale: float = 100
    apart: Collection[int] = ()
    """The runs whose values are not comparable with the others'. No line joins them."""


def over_runs(runs: Sequence[str], panels: Sequence[Panel]) -> Figure:
    """Each panel has the runs across, in order, and a scale of its own. A missing value leaves a gap."""
    figure, grid = _grid(len(panels), 3.7, 2.9, (2 if len(panels) == 1 else 0.2, 0.3), share_y=False)
    ticks = range(len(runs) - 1, -1, -len(runs) // 8)
    # Long names often differ only at the end, as dates do.
    tails = [runs[at] if len(runs[at]) <= 12 else f"…{runs[at][-11:]}" for at in ticks]
    names = tails if len(set(tails)) == len(tails) else [_elided(runs[at], 24) for at in ticks]
    slant = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if len(names) * max(map(len, names)) > 40 else {}
    for axes, panel in zip(grid, panels, strict=False):
        apart, drawn = np.isin(range(len(runs)), list(panel.apart)), []
        for number, (_, estimates) in enumerate(panel.lines):
            low, value, high = np.array([ends(one, panel.scale) or [np.nan] * 3 for one in estimates]).T
            # Side by side, so that one line's intervals do not hide another's.
            places, look = np.arange(len(runs)) + 0.06 * number, style(number) | {"markersize": 4}
            axes.vlines(places, low, high, np.where(apart, "grey", look["color"]), alpha=0.4)
            axes.plot(places[apart], value[apart], "x", color="grey")
            drawn += axes.plot(places, np.where(apart, np.nan, value), **look)
        if len(drawn) > 1:
            bottom, top = axes.get_ylim()
            axes.set_yticks([tick for tick in axes.get_yticks() if bottom <= tick <= top])
            axes.set_ylim(bottom - 0.13 * len(drawn) * (top - bottom), top)
            labels = [_elided(name, 34) for name, _ in panel.lines]
            axes.legend(drawn, labels, loc="lower left", fontsize=7, frameon=False)
        axes.set_title(textwrap.fill(_elided(panel.title, 80), 42), fontsize=9)
        axes.set_xticks(ticks, names, fontsize=8, **slant)
        axes.set_xlim(-0.5, len(runs) - 0.5)
        axes.grid(axis="y", alpha=0.3)
    return figure


def _elided(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 3]}…{text[most // 3 - most + 1 :]}"


def points(panels: Mapping[str, Mapping[str, tuple[Estimate | None, Estimate | None]]], across: str, up: str) -> Figure:
    """A panel for each key, with a point for each name and its intervals both ways, times 100."""
    names = list(dict.fromkeys(name for panel in panels.values() for name in panel))
    figure, grid = _grid(len(panels), 2.3, 2.3, (1.3 if len(panels) == 1 else 0.6, 0.2))
    drawn = {}
    for axes, (title, panel) in zip(grid, panels.items(), strict=False):
        for name, pair in panel.items():
            look, (x, y) = style(at := names.index(name)), map(ends, pair)
            if x and y:
                axes.plot(x, [y[1]] * 3, [x[1]] * 3, y, color=look["color"], alpha=0.3, linewidth=1)
                [drawn[name]] = axes.plot(x[1], y[1], "", **look, fillstyle="none", markersize=max(5, 11 - at))
        if not axes.lines:
            axes.text(0.5, 0.5, "not measured", ha="center", color="grey", transform=axes.transAxes)
        axes.set(title=title, xlabel=across, xlim=(-4, 104), ylim=(-6, 104))
        axes.grid(alpha=0.3)
    _label(grid, up)
    legend(figure, {name: drawn[name] for name in names if name in drawn})
    return figure


def radar(axes_names: Sequence[str], series: Mapping[str, Sequence[float | None]]) -> Figure:
    """Values from 0 to 1, shown times 100. A missing value leaves a gap, not a 0."""
    figure, axes = _web(axes_names, 3.6)
    radii = {name: [None if value is None else 100 * value for value in values] for name, values in series.items()}
    drawn = {name: _outline(axes, radii[name], markersize=4, **style(at)) for at, name in enumerate(series)}
    axes.set_ylim(-8, max([100, *(radius or 0 for own in radii.values() for radius in own)]) + 3)
    legend(figure, drawn)
    return figure


def rank_radar(
    axes_names: Sequence[str], ours: Mapping[str, Sequence[int | None]], published: Mapping[str, Sequence[int | None]]
) -> Figure:
    """Rank 1 is outermost. A missing rank leaves a gap."""
    figure, axes = _web(axes_names, 6.4)
    drawn = {}
    for at, (name, ranks) in enumerate(ours.items()):
        drawn[name] = _outline(axes, ranks, linewidth=2.2, markersize=6, markeredgecolor="black", zorder=3, **style(at))
    for at, (name, ranks) in enumerate(published.items(), len(ours)):
        drawn[name] = _outline(axes, ranks, linewidth=0.9, linestyle="--", markersize=5, fillstyle="none", **style(at))
    axes.set_yticks(range(1, len(drawn) + 1, 1 + len(drawn) // 8))
    axes.set_ylim(len(drawn) + 1, 0.5)
    legend(figure, drawn)
    return figure


def _web(names: Sequence[str], width: float) -> tuple[Figure, Any]:
    figure = Figure(figsize=(width, 0.5 * width + 1), layout="constrained")
    axes: Any = figure.add_subplot(projection="polar", theta_offset=np.pi / 2, theta_direction=-1)
    angles = np.linspace(0, 2 * np.pi, len(names), endpoint=False)
    axes.set_xticks(angles, names)
    for label, side in zip(axes.get_xticklabels(), np.sin(angles).round(3), strict=True):
        label.set_horizontalalignment("left" if side > 0 else "right" if side < 0 else "center")
    axes.set_rlabel_position(180 / len(names))
    axes.tick_params(axis="x", pad=0)
    axes.tick_params(axis="y", labelcolor="dimgrey", labelsize=7)
    axes.grid(alpha=0.4)
    return figure, axes


def _outline(axes: Any, radii: Sequence[float | None], **look: Any) -> Artist:
    closed = [np.nan if radius is None else radius for radius in (*radii, radii[0])]
    line: Artist = axes.plot(np.linspace(0, 2 * np.pi, len(closed)), closed, **look)[0]
    return line
