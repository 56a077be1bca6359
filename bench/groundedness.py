"""Six real models' groundedness by the default judge, beside people's labels: the README's picture.

`python -m bench.groundedness FOLDER` keeps the judge's readings in FOLDER, and writes groundedness.png there."""

import sys
from pathlib import Path

from matplotlib.figure import Figure

from bench.grounding import held_out_rows
from ragtrust.api import evaluate
from ragtrust.records import Estimate
from ragtrust.report.blocks import estimate_cell, number
from ragtrust.report.charts import ends

MODELS = {
    "gpt-4-0613": "GPT-4",
    "gpt-3.5-turbo-0613": "GPT-3.5",
    "llama-2-13b-chat": "Llama 2 13B",
    "mistral-7B-instruct": "Mistral 7B",
    "llama-2-70b-chat": "Llama 2 70B",
    "llama-2-7b-chat": "Llama 2 7B",
}


def measured(study: Path, model: str) -> tuple[float, Estimate]:
    """By people and by the judge, over the replies that do not abstain."""
    rows = held_out_rows(study, model)
    found = evaluate(rows, "tasks=factuality", "diagnose=false", directory=study)
    labels = [row["people"] for row, item in zip(rows, found.items, strict=True) if item["grounded"] is not None]
    return sum(labels) / len(labels), found.figures["grounded"]


def picture(found: dict[str, tuple[float, Estimate]]) -> Figure:
    figure = Figure(figsize=(7.6, 2.9), layout="constrained")
    axes = figure.subplots()
    for row, (people, judged) in enumerate(found.values()):
        [ours] = axes.plot(ends(judged), [row] * 3, marker="o", markevery=[1], color="#1d4fb3")
        [theirs] = axes.plot(100 * people, row, "D", color="#d9730d", fillstyle="none", markersize=8, markeredgewidth=2)
    axes.set(xlim=(0, 100), ylim=(len(found) - 0.5, -0.5), xlabel="Answers whose every claim the passages support, %")
    axes.set_yticks(range(len(found)), list(found))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    names = ["ragtrust's local judge, with its 95% interval", "RAGTruth's human annotators"]
    figure.legend([ours, theirs], names, loc="outside upper center", ncols=2, frameon=False)
    return figure


def main(study: Path) -> None:
    found = {name: measured(study, model) for model, name in MODELS.items()}
    for name, (people, judged) in found.items():
        cell = estimate_cell(judged)
        print(f"| {name} | {judged.n} | {number(people)} | {cell.text} {cell.detail} |")
    picture(found).savefig(study / "groundedness.png", dpi=130)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
