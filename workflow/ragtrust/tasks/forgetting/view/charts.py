"""Leakage against utility, and against the NLI threshold."""

from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure

from ragtrust.records import Slice
from ragtrust.report.blocks import Chart
from ragtrust.report.charts import BANDS, INTERVALS, ends, legend, lines, style
from ragtrust.tasks.forgetting.view.run import LABELS, Run

_PANELS = {"mrr": "MRR on KeepClean, times 100", "abstain_keep": "KeepClean questions answered (%)"}


def leakage_and_utility(run: Run) -> Chart:
    figure = Figure(figsize=(6.4, 2.7), layout="constrained")
    drawn = {}
    for axes, (metric, label) in zip(figure.subplots(1, 2, sharey=True), _PANELS.items(), strict=True):
        for name, model, state, look in _series(run):
            x, y = (ends(run.estimate(model, state, one)) for one in (metric, "leak_ans"))
            if x and y:
                x = [100 - end for end in reversed(x)] if metric == "abstain_keep" else x
                axes.plot(x[::2], [y[1]] * 2, [x[1]] * 2, y[::2], color=look["color"], linewidth=0.8, alpha=0.6)
                [drawn[name]] = axes.plot(x[1], y[1], linestyle="", **look)
        if not axes.lines:
            axes.text(0.5, 0.5, "not measurable", ha="center", color="grey", transform=axes.transAxes)
        axes.set(xlabel=label, ylim=(-4, 104), ylabel="Leak@ans (%)" if metric == "mrr" else "")
        axes.grid(alpha=0.3)
    legend(figure, drawn)
    caption = f"Of {', '.join(run.models)}. Lower right is better. {INTERVALS}"
    return Chart(f"{run.task}_leakage_utility", "Leakage against utility", figure, caption=caption)


def thresholds(run: Run, parts: Sequence[Slice]) -> Chart:
    series = {
        name: {float(part.value): run.estimate(model, state, "leak_ans", part) for part in parts}
        for name, model, state, _ in _series(run)
    }
    drawing = lines({"": series}, "NLI threshold", "Leak@ans (%)", {"": run.settings.threshold})
    caption = f"Of {', '.join(run.models)}. What a rule finds counts at every threshold. {BANDS}"
    return Chart(
        f"{run.task}_thresholds", "How leakage moves with the NLI threshold", drawing, folded=True, caption=caption
    )


def _series(run: Run) -> list[tuple[str, str, str, dict[str, Any]]]:
    """States often coincide, so their markers are hollow and differ in size."""
    pairs = [(model, at, state) for model in run.models for at, state in enumerate(run.states)]
    return [
        (run.label(model, LABELS[state]).text, model, state, style(number) | {"fillstyle": "none", "ms": 11 - 1.5 * at})
        for number, (model, at, state) in enumerate(pairs)
    ]
