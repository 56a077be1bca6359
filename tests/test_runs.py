"""Sweeps: every variant in one experiment, with nothing done twice."""

import csv
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.errors import UserError
from ragtrust.report.tracking import export
from ragtrust.runs import _suffix
from support import lakes
from support.server import prompt_of

LOGGED = """
from pathlib import Path
from ragtrust.models.backend import Backend
from ragtrust.records import Completion

class Logged(Backend):
    def __init__(self, model, commit):
        super().__init__(model, commit)
        with Path("loads").open("a") as file:
            file.write("x")

    def generate(self, calls, deliver):
        for call in calls:
            deliver(call, Completion(f"at {call.temperature}"))
"""


@pytest.fixture
def command(study, server):
    lakes.write(study)
    server.script = lakes.reader
    study.add_model("m", server)
    return lambda sweep: lakes.COMMAND | {"models": "m", "overrides": f"tasks=robustness {sweep}"}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_variant_gets_the_figures_of_its_own_settings(study, server, command):
    found = study.run(**command("retriever=bm25,rank-bm25 task.robustness.k=1,3"))
    names = [f"m+retriever={retriever}+robustness.k={k}" for retriever in ("bm25", "rank-bm25") for k in (1, 3)]
    assert [found[name, "robustness", "all", "score"]["value"] for name in names] == [0.25, 0.75, 0.25, 0.75]
    assert [found[name, "robustness", "retrieval", "recall"]["value"] for name in names] == [0.25, 0.75, 0.25, 0.75]
    assert max(Counter(map(prompt_of, server.requests)).values()) == 1

    pairs = rows_of(study.result("custom", "comparisons.csv"))
    scores = {(row["model_a"], row["model_b"]): row for row in pairs if row["metric"] == "score"}
    assert len(scores) == 6
    assert float(scores[names[0], names[1]]["difference"]) == -0.5
    table = rows_of(study.result("custom", "tables/sweep.csv"))
    assert [(row["retriever"], row["robustness.k"]) for row in table][1:3] == [("bm25", "3"), ("rank-bm25", "1")]
    assert [path.name for path in study.result("custom", "figures").glob("sweep*.png")] == ["sweep_robustness.k.png"]

    server.requests.clear()
    alone = study.run(**command("task.robustness.k=3 name=alone"))
    assert not server.requests
    assert {key[1:]: row["value"] for key, row in alone.items()} == {
        key[1:]: row["value"] for key, row in found.items() if key[0] == names[1]
    }


def test_variants_share_indexes_and_one_job_a_model(study, command):
    rules = Counter(rule for rule, *_ in study.jobs(**command("retriever=bm25,rank-bm25 task.robustness.k=1,2,3")))
    assert (rules["index"], rules["retrieve"], rules["generate"], rules["judge"]) == (2, 6, 1, 1)


def test_sampling_values_are_swept_on_one_load(study, command):
    study.write("plugins/logged_loads.py", LOGGED)
    study.write("conf/model/m.yaml", {"backend": "logged_loads:Logged", "model": "m"})
    study.run(**command("model.temperature=0,0.7"))
    assert (study.folder / "loads").read_text() == "x"
    for value, reply in (("0", "at 0.0"), ("0.7", "at 0.7")):
        assert {row["reply"] for row in study.samples("custom", f"m+temperature={value}", "robustness")} == {reply}


@pytest.mark.parametrize(
    "sweep",
    ["prompt@task.robustness=robustness,terse", """\"task.robustness.prompt.system='Think, then say.','Be terse.'\""""],
)
def test_prompts_are_swept(study, command, sweep):
    study.write("conf/prompt/terse.yaml", {"prompt": {"system": "Be terse.", "user": "{passages}\n{question}"}})
    names = dict.fromkeys(key[0] for key in study.run(**command(sweep)))
    systems = [{row["messages"][0]["content"] for row in study.samples("custom", name, "robustness")} for name in names]
    assert [own == {"Be terse."} for own in systems] == [False, True]


def test_a_task_that_a_setting_does_not_reach_runs_once_and_says_so(study, command):
    found = study.run(**command("tasks=robustness,accountability task.robustness.k=1,3"))
    assert {key[0] for key in found if key[1] == "accountability"} == {"m+robustness.k=1", "m+robustness.k=3"}
    assert {row["task"] for row in rows_of(study.result("custom", "comparisons.csv"))} == {"robustness"}
    assert "robustness.k has no effect on accountability" in study.result("custom", "tables/summary.txt").read_text()


def test_mlflow_tells_variants_and_labels_apart(study, command, monkeypatch):
    from mlflow import MlflowClient

    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    study.run(**command("task.robustness.k=1,3 name=first"))
    ids = export(study.result("first", ""), study.folder)
    runs = list(map(MlflowClient(f"sqlite:///{study.folder}/mlflow.db").get_run, ids.values()))
    assert [run.info.run_name for run in runs] == ["first: m+robustness.k=1", "first: m+robustness.k=3"]
    assert [run.data.params["task/robustness/k"] for run in runs] == ["1", "3"]


def test_named_runs_stand_side_by_side(study, command):
    for name, k in (("narrow", 1), ("2026", 4)):
        study.run(**command(f"task.robustness.k={k} name={name}"))
    scores = [study.metrics(name)["m", "robustness", "all", "score"]["value"] for name in ("narrow", "2026")]
    assert scores == [0.25, 1.0]
    assert json.loads(study.result("narrow", "provenance.json").read_text())["config"]["experiment"] == "custom"


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("'task.robustness.k=range(1,41)' retriever=bm25,dense", r"80 variants .* about \d+ jobs.*max_variants=80"),
        ("'task.robustness.k=range(1,99999999)'", "The limit is 64"),
        ("seed=1,2", "seed cannot be swept"),
        ("judge=rules,default", "judge cannot be swept"),
        ("nli=deberta-small,roberta-large", "nli cannot be swept"),
        ("task.robustness.version=1,2", "task.robustness.version cannot be swept"),
        ("task.robustness.k=3,0", "k: Input should be greater"),
        ("retriever=bm25,dence", "Did you mean 'dense'"),
        ("model.temprature=0,1", "Did you mean 'temperature'"),
        ("name=../up", "it names a folder"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_job(study, command, sweep, message):
    with pytest.raises(UserError, match=message):
        study.plan(**command(sweep))


@given(st.lists(st.text(max_size=40), min_size=2, max_size=2, unique=True))
def test_distinct_values_give_distinct_names_fit_for_a_file(values):
    first, second = (_suffix({"key": value}) for value in values)
    assert first != second
    assert len(first) < 40
    assert not {"/", "\\", "\0", " ", "{", "}"} & set(first)
