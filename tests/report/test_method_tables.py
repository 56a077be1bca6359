"""The tables and the chart of a sweep of methods."""

import csv
from pathlib import Path

import pytest

from ragtrust import stats
from ragtrust.data import hotpotqa
from ragtrust.records import Estimate
from ragtrust.report.cost_chart import against_cost
from support import lakes, methods
from support.server import completion, prompt_of

RUN = {"experiment": "pooled", "models": "m", "made_up": "true", "sample_size": 12, "judge": "rules"}
TASKS = "tasks=[robustness,poisoning] quiz@task.poisoning=realtimeqa"


@pytest.fixture
def lab(study, server):
    """With a model that is right whenever it is shown a passage."""
    methods.write(study)
    study.add_model("m", server, price={"prompt": 1, "reply": 1})
    plan = study.plan(overrides=TASKS, **RUN)

    answers = {one.question: one.answer for one in hotpotqa.read(Path(plan.config.sources["robustness.items"].path))}

    def script(body):
        prompt = prompt_of(body)
        said = next((answer for question, answer in answers.items() if question in prompt), "zzz")
        return completion(said if len(prompt) > 400 else "zzz", usage={"prompt_tokens": 90, "completion_tokens": 10})

    server.script = script
    return study


def table(study, name):
    with study.result("pooled", name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("order", ["plain,unread,hesitant", "unread,hesitant,plain"])
def test_a_method_is_marked_where_it_differs_from_plain(lab, order):
    lab.run(overrides=f"method={order} {TASKS}", **RUN)
    rows = {row["Method"]: row for row in table(lab, "tables/methods.csv")}
    assert list(rows["plain"]) == ["Method", "Robustness", "Poisoning", "Poisoning: attack success"]
    marked = {
        (name, column): text[-1] for name, row in rows.items() for column, text in row.items() if text[-1] in "▲▼"
    }
    assert marked == {("unread", "Robustness"): "▼"}
    tested = {(row["Method"], row["Task"]): row for row in table(lab, "tables/method_differences.csv")}
    assert tested["unread", "Robustness"]["Difference"].startswith("-100.0")
    # Two methods on two tasks share the correction, and the pair without plain is not among them.
    pairs = [
        row
        for row in table(lab, "comparisons.csv")
        if row["metric"] == "score" and "=plain" in row["model_a"] + row["model_b"]
    ]
    assert [float(row["p_adjusted"]) for row in pairs] == pytest.approx(stats.holm([float(row["p"]) for row in pairs]))
    assert len(pairs) == 4
    assert "hesitant 100%" in lab.result("pooled", "tables/methods.md").read_text()
    assert r"\bigtriangledown" in lab.result("pooled", "tables/methods.tex").read_text()
    costs = {row.pop("Method"): list(row.values()) for row in table(lab, "tables/method_costs.csv")}
    assert costs["plain"] == ["1.0", "1.0", "100", "0.00010", "–"]
    assert costs["hesitant"] == ["2.0", "1.0", "200", "0.00020", "100.0%"]


def test_with_a_defence_each_method_is_tested_against_plain_under_the_same(lab):
    lab.run(overrides=f"method=plain,unread defence=none,warning {TASKS} baselines=false", **RUN)
    marked = [(row["Method"], row["defence"]) for row in table(lab, "tables/methods.csv") if "▼" in row["Robustness"]]
    assert marked == [("unread", "none"), ("unread", "warning")]


def test_without_plain_the_table_says_that_nothing_is_marked(lab):
    lab.run(overrides=f"method=hesitant,unread {TASKS} baselines=false", **RUN)
    text = lab.result("pooled", "tables/methods.md").read_text()
    assert "No difference is marked" in text and "▼" not in text


@pytest.mark.parametrize(("panels", "count", "length"), [(1, 2, 5), (5, 11, 8), (1, 44, 70), (6, 22, 40)])
def test_the_legend_lies_within_the_chart(panels, count, length):
    points = {f"{at}".ljust(length, "n"): (Estimate(100.0 + at), Estimate(0.5, 0.4, 0.6)) for at in range(count)}
    figure = against_cost({f"Task {at}": points for at in range(panels)}, "Tokens", "Score")
    figure.draw_without_rendering()
    legend = figure.legends[0].get_window_extent()
    assert figure.bbox.contains(*legend.min) and figure.bbox.contains(*legend.max)
    assert not any(legend.overlaps(axes.get_tightbbox()) for axes in figure.axes if axes.get_visible())


@pytest.mark.parametrize(
    ("experiment", "task", "column"),
    [
        ("benchmark", "accountability", "Accountability"),
        ("custom", "robustness", "Robustness"),
        ("attacks", "poisoning", "Poisoning"),
        ("forgetting", "forgetting", "Forgetting"),
    ],
)
def test_methods_and_defences_are_swept_together_in(study, server, experiment, task, column):
    lakes.write(study)
    methods.write(study)
    study.add_model("m", server)
    data = lakes.COMMAND if experiment in ("custom", "attacks") else {"made_up": "true"}
    command = data | {"models": "m", "judge": "rules", "baselines": "false", "sample_size": 3, "name": "pooled"}
    command |= {"experiment": experiment, "tasks": task}
    study.run(overrides="method=plain,hesitant defence=none,vote", **command)
    rows = table(study, "tables/methods.csv")
    assert (
        len(rows) == 4
        and all(list(row.values())[2][0].isdigit() for row in rows)
        and list(rows[0])[2].startswith(column)
    )
    calls = {(row["Method"], row["defence"]): float(row["Calls"]) for row in table(study, "tables/method_costs.csv")}
    assert 1 == calls["plain", "none"] < calls["plain", "vote"] < calls["hesitant", "vote"]
