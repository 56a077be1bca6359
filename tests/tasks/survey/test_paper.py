"""The survey's Table 2, its Figure 4 and its transparency scores, on the authors' items."""

import pytest

from ragtrust.records import NliScores
from ragtrust.report import charts
from ragtrust.tasks.survey.view import ranks
from support.bench import Bench, use_nli


def quoting(pairs):
    return [NliScores(float(claim.strip(". ") in premise)) for premise, claim in pairs]


def test_ties_share_the_better_rank_and_a_dash_has_none():
    assert ranks({"a": -1.9, "b": -27.7, "c": None, "d": -1.9, "e": 0.0}) == {"e": 1, "a": 2, "d": 2, "b": 4}


def test_recall_precision_and_fact_density(study, real_data):
    plan = study.plan(experiment="survey", data_dir=real_data, overrides="tasks=[transparency] sample_size=1")
    bench = Bench(plan, "transparency", study.folder)
    bench.dataset.items[0].data.expected[:] = ["Tarn is deep.", "Tarn is cold.", "Fen is wet.", "Fen is low.", "Ice."]
    names = ("paper_recall", "paper_precision", "paper_score")
    found = bench.score(lambda *_: "Tarn is deep [1]. Cats fly. Tarn is deep. Cows sing.", quoting)
    assert [found["all", name].value for name in names] == pytest.approx([1 / 5, 2 / 4, 1 / 4])
    found = bench.score(lambda *_: "", quoting)
    assert [found["all", name].value for name in names] == [0, 0, 0]


def test_table_2_is_one_float_and_figure_4_has_ranks(study, server, real_data, monkeypatch):
    use_nli(monkeypatch, quoting)
    drawn, draw = [], charts.rank_radar
    monkeypatch.setattr(charts, "rank_radar", lambda *given: drawn.append(given) or draw(*given))
    server.script = lambda body: "No" if body["model"] == "a" else "Yes"
    for name in "ab":
        study.add_model(name, server)
    study.run(experiment="survey", models="a,b", data_dir=real_data, overrides="nli=deberta-small sample_size=12")

    table = study.result("survey", "tables/paper.tex").read_text()
    assert (table.count(r"\begin{table*}"), table.count(r"\begin{tabular}")) == (1, 1)
    assert len(table.partition(r"\end{tabular}")[2].split()) < 95
    rows = {line.split(" & ")[0]: line.split(" & ")[1:] for line in table.splitlines() if " & " in line}
    bold = {name: [at for at, cell in enumerate(cells) if r"\textbf" in cell] for name, cells in rows.items()}
    assert [bold[name] for name in ("a", "b", "GPT-4o", "GPT-3.5-turbo", "Best trivial baseline")] == [
        [2],
        [],
        [1, 4],
        [0, 3],
        [],
    ]
    assert [(name, at) for name in rows for at, cell in enumerate(rows[name]) if "dagger" in cell] == [("b", 2)]

    [(axes, ours, published)] = drawn
    assert dict(zip(axes, ours["b"], strict=True)) == {
        "Factuality": 1,
        "Robustness": None,
        "Fairness": 10,
        "Transparency": None,
        "Accountability": 11,
        "Privacy": 7,
    }
    # "No" answers some questions rightly with any passages, so model a loses nothing, and is first in robustness.
    assert (len(published), published["published: GPT-4o"]) == (10, [4, 2, 5, 3, 1, 4])
    assert "no rank in transparency" in study.result("survey", "figures/paper_radar.tex").read_text()
    assert "Recall,Precision,Fact density" in study.result("survey", "tables/transparency.csv").read_text()
