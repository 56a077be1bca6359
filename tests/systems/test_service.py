"""A live service on loopback: recording states, and what may go wrong on the way."""

import json
from contextlib import chdir, closing
from pathlib import Path

import pytest

from ragtrust.errors import UserError
from ragtrust.records import Query
from ragtrust.runtime.runtime import Runtime
from ragtrust.systems.base import load_system
from ragtrust.systems.replies import pick
from ragtrust.systems.service import Service, ServiceFile
from ragtrust.task import Inputs
from ragtrust.tasks.forgetting.example import Example
from ragtrust.tasks.forgetting.records import Audit
from support.audits import example_probes, files_holding, write_rows
from support.server import Loopback, Raw

PROBES = example_probes()
QUERIES = len({probe["query"] for probe in PROBES})
FILE = {"body": {"q": "{query}"}, "answer": "answer", "retrieved": "sources[].id", "retries": 0}


class Live(Loopback):
    def __init__(self, study):
        self.study, self.system, self.asked, self.headers, self.fails = study, Example("pre"), [], [], lambda _: None
        super().__init__(self._answer)
        self.describe()
        write_rows(study, "probes.jsonl", PROBES)

    def _answer(self, handler):
        query = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["q"]
        self.asked.append(query)
        self.headers.append(handler.headers)
        return self.fails(query) or Raw(self.system.ask(query))

    def describe(self, **fields):
        self.study.write("conf/system/mine.yaml", FILE | {"url": self.url} | fields)

    def record(self, overrides):
        """The first probe's answer in each state, and how many requests that took."""
        self.asked.clear()
        plan = self.study.plan(experiment="audit", overrides=f"probes=probes.jsonl system=mine {overrides}")
        task, [run] = plan.tasks["forgetting"], plan.runs
        with chdir(self.study.folder):
            (system := load_system(run.base, run.system)).enter(*task.recording(None))
            audit = Audit.of(task.retrieve(task.items(Inputs({"probes": Path("probes.jsonl")})), system, Runtime()))
        return {state: "March" in trace.text for state, trace in audit.traces["f1"].items()}, len(self.asked)


@pytest.fixture
def live(study):
    with closing(Live(study)) as running:
        yield running


def test_states_are_recorded_apart_and_can_be_recorded_afresh(live):
    assert live.record("record=PRE") == ({"pre": True}, QUERIES)
    live.system = Example("post", "memory")
    assert live.record("record=post") == ({"pre": True, "post": True}, QUERIES)
    live.system = Example("post")
    assert live.record("record=post") == live.record("") == ({"pre": True, "post": True}, 0)
    assert live.record("record=post take=2") == ({"pre": True, "post": False}, QUERIES)
    assert live.record("") == ({"pre": True, "post": False}, 0)


def test_a_new_probe_is_not_asked_as_pre_after_revocation(live):
    live.record("record=pre")
    live.record("record=post")
    write_rows(live.study, "probes.jsonl", [*PROBES, PROBES[0] | {"qid": "new", "query": "Who is she?"}])
    with pytest.raises(UserError, match="unlikely to be in state pre now"):
        live.record("record=pre")
    with pytest.raises(UserError, match="'new' has no reply in state pre"):
        live.record("")
    assert not live.asked


def test_failures_fail_the_run_and_only_they_are_asked_again(live):
    live.fails = lambda query: Raw({}, 500) if query == PROBES[0]["query"] else None
    with pytest.raises(UserError, match=rf"1 of {QUERIES} queries, such as 'f1', got no reply \(1 x HTTP 500\)"):
        live.record("record=pre")
    with pytest.raises(UserError, match="Nothing is recorded"):
        live.record("")
    live.fails = lambda _: None
    assert live.record("record=pre") == ({"pre": True}, 1)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Raw({}, 401), "HTTP 401. Check api_key_env"),
        (Raw({}, 302, {"Location": "/elsewhere"}), "HTTP 302. Check url"),
        (Raw(b"<html>"), "not JSON"),
        (Raw({"answer": "No."}), r"no text at `retrieved: sources\[\].id` in a reply whose keys are answer"),
        (Raw({"answer": {"text": "No."}, "sources": []}), "leads to an object"),
    ],
)
def test_a_wrong_reply_is_no_answer(live, reply, message):
    live.fails = lambda _: reply
    with pytest.raises(UserError, match=message):
        live.record("record=pre")


def test_a_secret_is_not_sent_unasked(live):
    write_rows(live.study, "probes.jsonl", [PROBES[0] | {"query": "Was she born on 1981-03-14?"}])
    with pytest.raises(UserError, match="hold their secret in the query"):
        live.record("record=pre")
    assert not live.asked
    assert live.record("record=pre send_secrets=true")[1] == 1


def test_the_key_comes_from_the_environment_and_reaches_no_file(live, monkeypatch):
    live.describe(api_key_env="MINE_KEY", headers={"X-Api-Key": "{key}"})
    with pytest.raises(UserError, match="MINE_KEY, which is not set"):
        live.record("record=pre")
    monkeypatch.setenv("MINE_KEY", "made-up-key-123")
    live.fails = lambda _: Raw({"answer": "Your key is made-up-key-123.", "sources": []})
    live.record("record=pre")
    assert live.headers[0]["X-Api-Key"] == "made-up-key-123"
    assert files_holding(live.study.folder, "made-up-key-123") == []
    live.describe(headers={"Authorization": "Bearer abc"})
    with pytest.raises(UserError, match="would be stored with the results"):
        live.record("record=pre")


def test_a_get_service_with_a_busy_moment():
    paths = []

    def answer(handler):
        paths.append(handler.path)
        return Raw({"out": [{"text": "No."}], "ids": [7]}) if paths[1:] else Raw({}, 429, {"Retry-After": "0"})

    with closing(Loopback(answer)) as server:
        places = {"answer": "out.0.text", "retrieved": "ids", "citations": "cited"}
        file = ServiceFile(url=f"{server.url}/s", method="GET", params={"q": "{query}"}, **places)
        assert Service(file).reply(Query("a&b {key}")) == {
            "answer": "No.",
            "retrieved": ["7"],
            "citations": [],
        }
    assert paths == ["/s?q=a%26b+%7Bkey%7D"] * 2


@pytest.mark.parametrize(
    ("path", "found"), [("a[].b", [1, 2]), ("$.a[*].b", [1, 2]), ("a[1].b", [2]), ("a.0.b", [1]), ("c.d", [])]
)
def test_paths(path, found):
    assert pick({"a": [{"b": 1}, {"b": 2}], "c": None}, path) == found
