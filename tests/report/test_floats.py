"""Tables and charts as a paper prints them."""

import re
import subprocess

import pytest

from ragtrust.records import Estimate
from ragtrust.report import charts
from ragtrust.report.blocks import Cell, Table, figure_cell
from ragtrust.report.leaderboard import for_paper
from support.pages import TASK, results_of, row


def leaderboard(study, **values):
    rows = {model: [row(at, "all", one) for at, one in enumerate(own)] for model, own in values.items()}
    results = results_of(study, rows)
    cells = [[Cell(model), figure_cell(results, (model, TASK, "all", "leaked"))] for model in rows]
    printed = for_paper(results, Table("t", "T", ["Model", "Score"], cells))
    return {label.text: "bold" * cell.is_best + cell.mark for label, cell in printed.rows}


def test_only_a_significant_gap_is_marked(study):
    found = leaderboard(study, far=[0] * 12, best=[1] * 12, near=[1] * 10 + [0] * 2, tied=[1] * 12)
    assert found == {"far": "†", "best": "bold", "near": "", "tied": "bold"}
    assert leaderboard(study, a=[0] * 12, b=[0] * 12) == {"a": "", "b": ""}


def test_the_mark_follows_the_items_that_both_have(study):
    best, other = [0] * 8 + [1] * 30 + [None] * 30, [1] * 8 + [None] * 30 + [0] * 30
    assert leaderboard(study, best=best, other=other) == {"best": "bold", "other": ""}
    assert leaderboard(study, best=[1, 1, None, None], other=[None, None, 0, 0]) == {"best": "bold", "other": "‡"}


@pytest.mark.parametrize("length", [3, 60, 130])
@pytest.mark.parametrize("kind", ["points", "lines", "radar"])
def test_a_legend_is_whole_and_clear_of_the_axes(kind, length):
    names, half = [f"{number}{'m' * length}" for number in range(7)], Estimate(0.5, 0.4, 0.6, 9)
    figure = {
        "points": lambda: charts.points({"A": dict.fromkeys(names, (half, half))}, "Across", "Up"),
        "lines": lambda: charts.lines({"A": {name: {1: half} for name in names}}, "Across", "Up"),
        "radar": lambda: charts.radar(["A", "B", "C"], dict.fromkeys(names, (0.5, 0.5, 0.5))),
    }[kind]()
    figure.draw_without_rendering()
    [legend], axes = figure.legends, figure.axes[0]
    box = legend.get_window_extent()
    assert [text.get_text() for text in legend.get_texts()] == names
    assert box.x0 >= 0 and box.x1 <= figure.bbox.x1 and box.y0 >= 0 and box.y1 <= axes.get_tightbbox().y0
    assert not figure.texts


def test_a_model_is_not_set_as_a_metric(study, server):
    study.add_model("alpha", server)
    study.run(models="alpha", overrides="tasks=[fairness] baselines=false judge=rules sample_size=2")
    assert "| Model | Fairness ↑ |" in study.result("demo", "tables/strict.md").read_text()
    assert not [path.name for path in study.result("demo", "tables").iterdir() if "alpha ↑" in path.read_text()]


def test_the_floats_fit_a_two_column_page(study, server, program):
    for name in ("alpha", "llama3.1-8b-instruct"):
        study.add_model(name, server)
    study.run(models="alpha,llama3.1-8b-instruct", overrides="judge=rules sample_size=2")
    results = study.result("demo", "")
    floats = [results / "tables/strict.tex", results / "tables/paper.tex", *sorted(results.glob("figures/*.tex"))]
    assert len(floats) == 2 + len(list(results.glob("figures/*.pdf")))
    assert all("data is synthetic" in path.read_text() for path in floats)
    assert "Robustness is 100 plus the change in F1." in (results / "report.html").read_text()
    preamble = r"\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}\usepackage[table]{xcolor}"
    body = "".join(path.read_text() for path in floats)
    study.write("all.tex", f"{preamble}\n\\begin{{document}}\n{body}\\end{{document}}\n")
    command = [program("pdflatex"), "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=study.folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and not re.findall(r"Overfull.*|Float too large.*", done.stdout)
