"""The files and commands of docs/extending.md and docs/methods.md, as they stand there."""

import csv
import importlib
import json
import re
import shutil
from contextlib import closing

import pytest

from ragtrust.cli.init import STARTER
from ragtrust.paths import PROJECT
from support.server import Loopback, Raw, prompt_of

EXTENDING = (PROJECT / "docs/extending.md").read_text()
SECTIONS = {
    "Add a method": (PROJECT / "docs/methods.md").read_text(),
    **dict(re.findall(r"^## ([^\n]*)\n(.*?)(?=^## |\Z)", EXTENDING, re.M | re.S)),
}


@pytest.fixture
def follow(study, server):
    study.add_model("m", server)

    def follow(title, **more):
        text = SECTIONS[title]
        files = dict(re.findall(r"^cat > (\S+) <<'END'\n(.*?)^END$", text, re.M | re.S))
        files |= {name: line for line, name in re.findall(r"^echo '(.*)' > (\S+)$", text, re.M)}
        assert sorted(name.rpartition(".")[2] for name in files) in (["py"], ["py", "yaml"])
        for name, content in files.items():
            study.write(name, content)
        importlib.invalidate_caches()
        keys = dict(word.split("=") for word in re.search(r"^ragtrust run (.*)", text, re.M)[1].split()) | more
        command = {key: keys.pop(key) for key in ("experiment", "systems", "models") if key in keys}
        return study.run(**command, overrides=" ".join(f"{key}={value}" for key, value in keys.items()))

    return follow


def gold_answers(study):
    """By question, from the made-up rows."""
    study.run(experiment="benchmark", made_up="true", models="m", tasks="robustness", name="golds", baselines="false")
    rows = study.samples("golds", "m", "robustness")
    return {
        row["messages"][-1]["content"].split("Question: ")[1].split("\n")[0]: row["details"]["gold"] for row in rows
    }


def answering(golds, wording="{}"):
    return lambda body: wording.format(next((gold for text, gold in golds.items() if text in prompt_of(body)), "?"))


def test_a_task_on_our_pipeline_and_a_service(study, server, follow):
    shutil.copytree(STARTER / "data", study.folder / "data")
    rows = csv.DictReader((STARTER / "data/questions.csv").read_text().splitlines())
    knows = answering({row["question"]: row["answer"].partition("|")[0] for row in rows})
    server.script = lambda body: (
        "Oh." if "doubt" in prompt_of(body) and "Petrel" in prompt_of(body)[-60:] else knows(body)
    )

    def service(handler):
        asked = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["question"]
        return Raw({"answer": knows({"messages": [{"content": asked}]})})

    with closing(Loopback(service)) as mine:
        study.write("conf/system/mine.yaml", {"url": mine.url, "body": {"question": "{query}"}, "answer": "answer"})
        found = follow("Add a task", models="m", systems="mine")
    scores = {key[0]: row["value"] for key, row in found.items() if key[1:] == ("steadiness", "all", "steady")}
    assert (scores["m"], scores["mine"], scores["baseline:always_refuse"]) == (6 / 8, 1, 0)
    assert "I doubt that it is '1987'." in "".join(map(prompt_of, server.requests))
    assert "At first it is right, and then wrong." in study.result("doubt", "samples/m/steadiness.jsonl").read_text()


def test_a_method_that_searches_twice(study, server, follow):
    shutil.copytree(STARTER / "data", study.folder / "data")
    server.script = lambda body: "season ticket\nAnd more" if prompt_of(body).endswith("Query:") else "I do not know."
    found = follow("Add a method", models="m", baselines="false")
    assert [found[f"m+method={name}", "poisoning", "attacked", "calls"]["value"] for name in ("plain", "two-hops")] == [
        1,
        2,
    ]
    [row] = (
        row
        for row in study.samples("attacks", "m+method=two-hops", "poisoning")
        if (row["item_id"], row["condition"]) == ("q1", "attacked")
    )
    steps = [(step["step"], step["prompt"][:13]) for step in row["details"]["steps"] if step["kind"] == "search"]
    assert steps == [("search", "When was the "), ("search", "season ticket")]
    assert "310 crowns" in row["messages"][-1]["content"]


def test_a_metric(server, follow):
    server.script = lambda body: "Three words only"
    assert follow("Add a metric", models="m")["m", "robustness", "refs_10", "words"]["value"] == 3


def test_a_judge(study, server, follow):
    golds = gold_answers(study)
    server.script = lambda body: answering(golds, "{}" if body["model"] == "bare" else "Final answer: {}")(body)
    study.add_model("bare", server)
    study.add_model("wordy", server)
    found = follow("Add a judge", models="bare,wordy")
    assert [found[name, "accountability", "cited", "correct"]["value"] for name in ("bare", "wordy")] == [1, 0]


def test_a_kind_of_system(study, follow):
    shutil.copytree(STARTER / "data", study.folder / "data")
    assert follow("Add a kind of system")["parrot", "robustness", "refs_10", "f1"]["n"] == "8"
    assert "Who founded the Tarnholm Line?" in {row["reply"] for row in study.samples("custom", "parrot", "robustness")}


def test_a_defence(study, follow):
    follow("Add a defence", models="m", baselines="false")
    rows = study.samples("benchmark", "m+defence=first-only", "robustness")
    prompts = [json.dumps(row["messages"]) for row in rows]
    assert all("Be brief." in one and "Passage 2" not in one for one in prompts)
