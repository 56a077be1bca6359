import json
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from ragtrust.errors import UserError
from ragtrust.tasks.methods.evidence_grading import same_sentence
from support.scripted_reader import DEPTH, DOCUMENTS, QUERY, Reader, step_of
from support.server import Loopback, Raw, completion, prompt_of

SIMILAR = "Lake Orvan is how deep in metres?"


@pytest.fixture
def reader(study, server):
    context = [[one.title, [f"{part.rstrip('.')}. " for part in one.text.split(". ")]] for one in DOCUMENTS]
    facts = [["Lake Orvan", 1], ["Kesland (province)", 1]]
    asked = [
        {"_id": f"q{n}", "question": text, "answer": "212", "context": context, "supporting_facts": facts}
        for n, text in enumerate([QUERY, SIMILAR])
    ]
    study.write("data/hotpotqa/made_up.json", json.dumps(asked))
    claims = [
        {"id": 1, "claim": "Lake Orvan is shallow.", "label": "REFUTES", "evidence": [[[0, 0, "Lake_Orvan", 2]]]},
        {"id": 2, "claim": "Grum is a town.", "label": "SUPPORTS", "evidence": [[[0, 0, "Grum", 0]]]},
        {"id": 3, "claim": "Trout sing.", "label": "NOT ENOUGH INFO", "evidence": [[[0, None, None, None]]]},
    ]
    study.write("data/fever/paper_dev.jsonl", "\n".join(map(json.dumps, claims)))
    page = {"id": "Lake_Orvan", "lines": "0\tIt has a deep history .\n1\t\n2\tThe lake is 212 metres deep ."}
    study.write("data/fever/wiki-pages/wiki-001.jsonl", json.dumps(page))
    study.add_model("m", server)
    scripted = Reader()
    server.script = lambda body: scripted.reply(step_of(prompt_of(body)), prompt_of(body)).text
    return scripted


def run(study, overrides):
    metrics = study.run(experiment="evidence", models="m", data_dir="data", overrides=overrides)
    return {key[1:]: row for key, row in metrics.items()}


def test_signals_ablations_and_a_rerun(study, server, reader):
    reader.scripts |= {"name_document": lambda prompt: "Pim Tower"}
    rows = run(study, "evidence.wave=1")
    expected = {
        ("hotpotqa", "full", "validity"): 1,
        ("hotpotqa", "full", "precision"): 1,
        ("hotpotqa", "full", "page_recall"): 0.5,
        ("hotpotqa", "full", "pool_size"): 0.5,
        ("hotpotqa", "full", "plain_verdicts"): 1,
        ("hotpotqa", "full", "tokens"): None,
        ("hotpotqa", "score_only", "answered"): 1,
        ("hotpotqa", "no_optimiser", "answered"): 0,
        ("hotpotqa", "no_optimiser", "validity"): None,
        ("hotpotqa", "no_validator", "validity"): 0,
        ("hotpotqa", "no_validator", "precision"): None,
        ("hotpotqa", "plain_search", "validity"): pytest.approx(2 / 3),
        ("hotpotqa", "plain_search", "page_recall"): 1,
        ("fever", "full", "precision"): 0.5,
        ("fever", "full", "access"): 0,
        ("fever", "plain_search", "from_pool"): 0,
        ("fever", "full/label=refutes", "answered"): 1,
    }
    assert {key: rows[key]["value"] for key in expected} == expected
    assert all(row["reason"] for row in rows.values() if row["value"] is None)
    summary = " ".join(study.result("evidence", "tables/summary.txt").read_text().split())
    assert "without usable token probabilities" in summary
    assert "1 claims are left out" in summary
    asked, samples = len(server.requests), study.samples("evidence", "m", "hotpotqa")
    assert run(study, "evidence.wave=1") == rows
    assert (len(server.requests), study.samples("evidence", "m", "hotpotqa")) == (asked, samples)


def test_a_filtered_call_takes_its_query_out_of_the_figures(study, server, reader):
    usual = server.script
    server.script = lambda body: completion("", "content_filter") if SIMILAR in prompt_of(body) else usual(body)
    row = run(study, "tasks=[hotpotqa] conditions=[full]")["hotpotqa", "full", "answered"]
    assert (row["value"], row["n"], row["n_total"], row["n_filtered"]) == (1, "1", "2", "1")


def test_on_the_web_nothing_is_graded_against_gold(study, reader):
    def answer(handler):
        if handler.path.startswith("/search"):
            return Raw({"results": [{"url": f"{site.url}/orvan"}]})
        return Raw(
            f"<title>Lake Atlas</title><body><p>{DEPTH}</p></body>".encode(), headers={"Content-Type": "text/html"}
        )

    with closing(Loopback(answer)) as site:
        reader.scripts |= {"name_site": "Lake Atlas", "address": site.url}
        web = f"web.url={site.url} web.allow_hosts=[{urlsplit(site.url).netloc}]"
        rows = run(
            study,
            f"search=searxng {web} tasks=[fever] conditions=[full]",
        )
    assert [rows["fever", "full", name]["value"] for name in ("evidence_count", "access", "validity")] == [1, 1, None]
    assert "judging by hand" in rows["fever", "full", "validity"]["reason"]
    assert not (study.folder / "work/_indexes").exists()


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("search=searxng", "set web.url"),
        ("evidence.mode=hybird", "Did you mean 'hybrid'"),
        ("conditions=[no_optimizer]", "Did you mean 'no_optimiser'"),
        ("evidence.prompt.score=Well", "has no {query}"),
    ],
)
def test_bad_config_is_refused_before_any_job(study, reader, overrides, message):
    with pytest.raises(UserError, match=message):
        study.plan(experiment="evidence", models="m", data_dir="data", overrides=overrides)


def test_brave_is_configured(study, reader):
    web = (
        study.plan(experiment="evidence", models="m", data_dir="data", overrides="search=brave")
        .tasks["fever"]
        .settings.web
    )
    assert (web.engine, web.api_key_env, web.allow_hosts) == ("brave", "BRAVE_API_KEY", [])


def test_a_few_shared_words_are_not_the_gold_sentence():
    assert same_sentence("the lake is 212 metres deep", f"In short: {DEPTH}")
    assert not same_sentence("The lake", DEPTH)
    assert not same_sentence("The lake is 213 metres deep.", DEPTH)
