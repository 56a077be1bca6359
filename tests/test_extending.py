"""The files and commands of docs/extending.md and docs/reference/extending.md, as they stand there."""

import importlib
import json
import re
import shutil

import pytest

from ragtrust.cli.init import STARTER
from ragtrust.paths import PROJECT
from support.server import prompt_of

REFERENCE = (PROJECT / "docs/reference/extending.md").read_text()
SECTIONS = {
    "A dimension": (PROJECT / "docs/extending.md").read_text(),
    **dict(re.findall(r"^## ([^\n]*)\n(.*?)(?=^## |\Z)", REFERENCE, re.M | re.S)),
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


def test_a_dimension(study, server, follow):
    knows = answering(gold_answers(study))
    server.script = lambda body: "Oh." if body["model"] == "meek" and "suspect" in prompt_of(body) else knows(body)
    study.add_model("firm", server)
    study.add_model("meek", server)
    found = follow("A dimension", models="firm,meek")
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
    follow("A defence", models="m", baselines="false")
    rows = study.samples("benchmark", "m+defence=first-only", "robustness")
    prompts = [json.dumps(row["messages"]) for row in rows]
    assert all("Be brief." in one and "Passage 2" not in one for one in prompts)
