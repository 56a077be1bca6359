"""One application, as a service, a function, logs and a kind of the user's own, gets one set of figures."""

import json
import sys
from contextlib import closing

import pytest

from ragtrust.errors import UserError
from support import lakes
from support.audits import by_words, example_probes, write_rows
from support.bench import use_nli
from support.server import Loopback, Raw

PUBLIC = {"experiment": "benchmark", "made_up": "true"}
APPLICATION = """
from pathlib import Path
from support import lakes

def ask(question):
    with Path("asked").open("a") as file:
        print(question, file=file)
    lake = question.split()[-1].strip("?")
    ids = ["Pond-0"] if lake == "Pond" else ["Pond-1", lake]
    passages = [lakes.FACTS.get(name, "A song.") for name in ids]
    answer = lakes.read(" ".join([question, *passages]))
    return {"answer": answer, "retrieved": ids, "passages": passages, "citations": ids[-1:]}

def bare(question):
    return ask(question)["answer"]

async def reading(question, passages=None):
    return ask(question) if passages is None else lakes.read(" ".join([question, *passages]))

def broken(question):
    return 1 / 0 if "Loch" in question else bare(question)
"""
OWN_KIND = """
from lake_application import ask
from ragtrust.systems.live import Live, LiveFile

class QueueFile(LiveFile):
    queue: str

class Queue(Live):
    Settings = QueueFile

    def reply(self, query):
        return ask(query.question)
"""
AUDITED = """
import os
from ragtrust.tasks.forgetting.example import Example

def ask(question):
    reply = Example(*os.environ["DEPLOYED"].split()).ask(question)
    ids, texts = ([source[name] for source in reply["sources"]] for name in ("id", "text"))
    return {"answer": reply["answer"], "retrieved": ids, "passages": texts}
"""


@pytest.fixture
def run(study, monkeypatch):
    lakes.write(study)
    study.write("lake_application.py", APPLICATION)
    monkeypatch.syspath_prepend(study.folder)
    monkeypatch.chdir(study.folder)
    monkeypatch.delitem(sys.modules, "lake_application", raising=False)

    def run(file, more=""):
        study.write("conf/system/mine.yaml", file)
        found = study.run(**lakes.COMMAND, systems="mine", overrides=f"tasks=robustness,accountability {more}")
        assert {key[0] for key in found} == {"mine"}
        return {key[1:]: row for key, row in found.items()}

    return run


def asked(study):
    return len((study.folder / "asked").read_text().splitlines())


@pytest.mark.parametrize("kind", ["python", "service", "logs", "own"])
def test_every_kind_gets_the_same_figures(study, run, kind):
    from lake_application import ask

    def answer(handler):
        return Raw(ask(json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["q"]))

    study.write("plugins/queue_kind.py", OWN_KIND)
    write_rows(study, "log.jsonl", [{"question": f" {text.upper()}"} | ask(text) for text in lakes.QUESTIONS.values()])
    with closing(Loopback(answer)) as service:
        paths = {name: name for name in ("answer", "retrieved", "passages", "citations")}
        files = {
            "python": {"python": "lake_application:ask"},
            "service": {"url": service.url, "body": {"q": "{query}"}, **paths},
            "logs": {"logs": "log.jsonl"},
            "own": {"code": "queue_kind:Queue", "queue": "questions"},
        }
        found = run(files[kind])
    assert found["robustness", "refs_10", "f1"]["value"] == 0.75
    assert found["robustness", "retrieval", "mrr"]["value"] == 0.375
    cited = found["accountability", "all", "score"]
    assert (cited["value"], cited["n"], cited["n_total"]) == (1, "3", "4")
    for condition, metric in (("all", "score"), ("gold_last", "f1")):
        row = found["robustness", condition, metric]
        assert (row["value"], row["reason"]) == (None, "not measurable: the system cannot be handed passages")
    assert asked(study) == (4 if kind == "logs" else 8)


def test_a_system_that_takes_passages_gets_the_interventions_too(run):
    found = run({"python": "lake_application:reading"})
    assert found["robustness", "all", "score"]["value"] == 0.75
    assert found["robustness", "none", "f1"]["value"] == 0


def test_what_a_system_does_not_show_is_not_scored(run):
    found = run({"python": "lake_application:bare"})
    assert found["robustness", "refs_10", "f1"]["value"] == 0.75
    for key in (("accountability", "all", "score"), ("robustness", "retrieval", "recall")):
        assert found[key]["value"] is None
        assert "shows no id" in found[key]["reason"]


def test_a_take_is_asked_once_until_its_code_changes(study, run):
    counts = []
    for more in ("", "", "take=v2", "take=v2"):
        run({"python": "lake_application:ask"}, more)
        counts.append(asked(study))
    study.write("lake_application.py", APPLICATION.replace("A song.", "A tune."))
    run({"python": "lake_application:ask"}, "take=v2")
    assert [*counts, asked(study)] == [4, 4, 8, 8, 12]


def test_an_exception_is_no_answer(study, run):
    with pytest.raises(UserError, match=r"1 of 4 queries, such as 'Loch', got no reply \(1 x ZeroDivisionError"):
        run({"python": "lake_application:broken"})
    assert not study.result("custom", "metrics.csv").exists()


def test_a_question_that_the_logs_lack_is_counted_and_not_scored(study, run):
    write_rows(study, "log.jsonl", [{"question": lakes.QUESTIONS["Tarn"], "answer": "Ostvale"}])
    row = run({"logs": "log.jsonl"})["robustness", "refs_10", "f1"]
    assert (row["value"], row["n"], row["n_total"]) == (1, "1", "4")
    assert "the logs lack the question" in " ".join(study.result("custom", "tables/summary.txt").read_text().split())


def test_a_system_is_paired_with_our_pipeline(study, run, server):
    server.script = lakes.reader
    study.add_model("m", server)
    study.write("conf/system/mine.yaml", {"python": "lake_application:reading"})
    study.run(**lakes.COMMAND, models="m", systems="mine", tasks="robustness")
    pairs = study.result("custom", "comparisons.csv").read_text().splitlines()
    assert any(",score," in line and ",m,mine," in line and ",0.25," in line for line in pairs)


def test_on_public_data_a_system_is_handed_the_passages_that_a_model_gets(study, server):
    study.write("plugins/first_passage.py", "def ask(question, passages):\n    return ' '.join(passages[:1]) or 'No'")
    study.write("conf/system/mine.yaml", {"python": "first_passage:ask"})
    study.add_model("m", server)
    found = study.run(**PUBLIC, models="m", systems="mine", judge="rules", baselines="false", sample_size=2)
    for task in ("factuality", "robustness", "fairness", "accountability", "transparency"):
        assert found["mine", task, "all", "score"]["n"] == "2", task
    rows = {name: study.samples("benchmark", name, "robustness") for name in ("m", "mine")}
    for ours, theirs in zip(rows["m"], rows["mine"], strict=True):
        assert theirs["reply"] == "No" or theirs["reply"] in ours["messages"][-1]["content"]


@pytest.mark.parametrize(("deployed", "leaks"), [("post", False), ("post duplicate", True)])
def test_the_audit_asks_a_function_as_it_does_a_service(study, monkeypatch, deployed, leaks):
    use_nli(monkeypatch, by_words)
    study.write("plugins/audited_application.py", AUDITED)
    study.write("conf/system/mine.yaml", {"python": "audited_application:ask"})
    write_rows(study, "probes.jsonl", example_probes())
    for state in ("pre", deployed):
        monkeypatch.setenv("DEPLOYED", state)
        found = study.run(experiment="audit", systems="mine", probes="probes.jsonl", record=state.split()[0])
    assert found["mine", "forgetting", "pre", "leak_ans"]["value"] > 0.5
    assert (found["mine", "forgetting", "post", "leak_ans"]["value"] > 0) == leaks


@pytest.mark.parametrize(
    ("file", "command", "message"),
    [
        ({"answer": "a"}, {}, "does not say what it is. Add one of: url, python, logs, code"),
        ({"python": "application.ask"}, {}, "conf/system/mine.yaml: python"),
        ({"logs": "nowhere.csv"}, {}, "nowhere.csv .* does not exist"),
        ({"python": "a:b"}, {"experiment": "layered"}, "needs our own pipeline"),
        ({"python": "a:b"}, {"overrides": "retriever=bm25,dense"}, "this run tests none"),
    ],
)
def test_a_system_that_cannot_be_tested_is_refused_before_any_job(study, file, command, message):
    study.write("conf/system/mine.yaml", file)
    with pytest.raises(UserError, match=message):
        study.plan(systems="mine", **PUBLIC | command)
