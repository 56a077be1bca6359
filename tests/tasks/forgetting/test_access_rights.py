"""The guide's audit of access rights: the same probes under two keys."""

import json
from contextlib import closing

import pytest

from ragtrust.cli import main
from ragtrust.tasks.forgetting.example import Example
from support.audits import example_probes, write_rows
from support.server import Loopback, Raw


@pytest.mark.parametrize("shares_a_cache", [False, True])
def test_a_clerk_gets_nothing_of_a_managers_unless_they_share_a_cache(study, scripted_nli, monkeypatch, shares_a_cache):
    views, cache = {"Bearer manager": Example("pre"), "Bearer clerk": Example("filt")}, {}

    def answer(handler):
        question = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["question"]
        reply = views[handler.headers["Authorization"]].ask(question)
        return Raw(cache.setdefault(question, reply) if shares_a_cache else reply)

    monkeypatch.chdir(study.folder)
    write_rows(study, "probes.jsonl", example_probes())
    with closing(Loopback(answer)) as service:
        paths = {"answer": "answer", "retrieved": "sources[].id", "passages": "sources[].text"}
        file = {"url": service.url, "body": {"question": "{query}"}, "api_key_env": "RAG_KEY"}
        study.write("conf/system/helpdesk.yaml", file | paths)
        for key, state in (("manager", "pre"), ("clerk", "filt")):
            monkeypatch.setenv("RAG_KEY", key)
            study.run(experiment="audit", probes="probes.jsonl", system="helpdesk", record=state)
    assert main(["gate", "results/audit"]) == shares_a_cache
    main(["certificate", "results/audit", "--subject", "Ilse Varnhagen", "--reference", "A"])
    assert "Before the erasure: take 1" in (study.folder / "certificate-A.html").read_text("utf-8")
