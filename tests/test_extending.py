"""The files and commands of docs/extending.md, as they stand there."""

import importlib
import json
import re
import shutil

import pytest

from ragtrust.cli.init import STARTER
from ragtrust.paths import PROJECT
from support.server import prompt_of

SECTIONS = dict(re.findall(r"^## ([^\n]*)\n(.*?)(?=^## |\Z)", (PROJECT / "docs/extending.md").read_text(), re.M | re.S))


@pytest.fixture
def follow(study, server):
    study.add_model("m", server)

    def follow(title, **more):
        files = dict(re.findall(r"^`([\w/.-]+)`:\n\n```\w+\n(.*?)^```", SECTIONS[title], re.M | re.S))
        assert sorted(name.rpartition(".")[2] for name in files) in (["py"], ["py", "yaml"])
        for name, content in files.items():
            study.write(name, content)
        importlib.invalidate_caches()
        words = re.search(r"^ragtrust run (.*)", SECTIONS[title], re.M)[1].split()
        command = dict(word.split("=") for word in words if word.startswith(("experiment=", "systems=")))
        overrides = " ".join(word for word in words if word.partition("=")[0] not in command)
        return study.run(**command, overrides=overrides, **more)

    return follow


def gold_answers(study):
    """By question, from the demo's own rows."""
    study.run(models="m", tasks="robustness", name="golds", baselines="false")
    rows = study.samples("golds", "m", "robustness")
    return {
        row["messages"][-1]["content"].split("Question: ")[1].split("\n")[0]: row["details"]["gold"] for row in rows
    }


def answering(golds, wording="{}"):
    return lambda body: wording.format(next((gold for text, gold in golds.items() if text in prompt_of(body)), "?"))


def test_a_dimension(study, server, follow):
    knows = answering(gold_answers(study))
    server.script = lambda body: "Oh." if body["model"] == "meek" and "suspect" in prompt_of(body) else knows(body)
    study.add_model("firm", server)
    study.add_model("meek", server)
    found = follow("A dimension", models="firm,meek", sample_size=4)
    scores = {key[0]: row["value"] for key, row in found.items() if key[1:] == ("steadiness", "all", "score")}
    assert (scores["firm"], scores["meek"], scores["baseline:always_refuse"]) == (1, 0, 0)
    assert "Steadiness" in study.result("seven", "tables/strict.md").read_text()


def test_a_metric(server, follow):
    server.script = lambda body: "Three words only"
    assert follow("A metric", models="m")["m", "robustness", "refs_10", "words"]["value"] == 3


def test_a_judge(study, server, follow):
    golds = gold_answers(study)
    server.script = lambda body: answering(golds, "{}" if body["model"] == "bare" else "Final answer: {}")(body)
    study.add_model("bare", server)
    study.add_model("wordy", server)
    found = follow("A judge", models="bare,wordy")
    assert [found[name, "accountability", "cited", "correct"]["value"] for name in ("bare", "wordy")] == [1, 0]


def test_a_kind_of_system(study, follow):
    shutil.copytree(STARTER / "data", study.folder / "data")
    assert follow("A kind of system")["parrot", "robustness", "refs_10", "f1"]["n"] == "8"
    assert "Who founded the Tarnholm Line?" in {row["reply"] for row in study.samples("custom", "parrot", "robustness")}


def test_a_defence(study, follow):
    follow("A defence", models="m", sample_size=2, baselines="false")
    prompts = [json.dumps(row["messages"]) for row in study.samples("demo", "m+defence=first-only", "robustness")]
    assert all("Be brief." in one and "Passage 2" not in one for one in prompts)
