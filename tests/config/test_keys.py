"""No key reaches a file, however it was passed."""

import json
from contextlib import closing

import pytest

from ragtrust.errors import UserError
from support.audits import files_holding
from support.server import Loopback, Raw

KEY = "made-up-key-123"
FAIRNESS = "tasks=[fairness] sample_size=1 baselines=false judge=rules"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("PLAIN", KEY)


def test_a_whole_run_sends_the_key_and_keeps_it_nowhere(study, server):
    heard = []

    def answer(handler):
        heard.append((handler.headers, json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))))
        return Raw({"answer": "No"})

    secret = "${oc.env:PLAIN}"
    study.add_model("a", server, headers={"Authorization": f"Token {secret}"})
    with closing(Loopback(answer)) as service:
        file = {"url": service.url, "answer": "answer", "body": {"q": "{query}", "auth": {"api_key": secret}}}
        study.write("conf/system/mine.yaml", file | {"headers": {"Ocp-Apim-Subscription-Key": secret}})
        study.write("log.csv", "question,answer\nIs it deep?,no\n")
        study.write("corpus.csv", "id,text\n1,It is not deep.\n")
        overrides = "questions=log.csv corpus=corpus.csv tasks=[robustness] baselines=false judge=rules track=true"
        printed = study.snakemake(
            experiment="custom", models="a", systems="mine", overrides=f"{overrides} +model.extra_body.meta.id={secret}"
        )
    assert server.requests[0]["meta"] == {"id": KEY}
    assert server.headers[0].get_all("Authorization") == [f"Token {KEY}"]
    assert (heard[0][0]["Ocp-Apim-Subscription-Key"], heard[0][1]["auth"]) == (KEY, {"api_key": KEY})
    assert (study.folder / "mlflow.db").exists()
    assert (files_holding(study.folder, KEY), KEY in printed) == ([], False)


def test_an_error_that_quotes_the_key_does_not_show_it(study, server):
    study.add_model("a", server, extra_body={"user": "${oc.env:PLAIN}"})
    server.script = lambda body: Raw({"error": {"message": f"{KEY} is unknown"}}, 401)
    with pytest.raises(UserError, match=r"\{env:PLAIN\} is unknown"):
        study.run(models="a", overrides=FAIRNESS)


def test_another_value_of_a_hidden_variable_gives_new_replies(study, server, monkeypatch):
    study.add_model("a", server, extra_body={"tenant": "${oc.env:PLAIN}"})
    versions = []
    for value in ("north", "south"):
        monkeypatch.setenv("PLAIN", value)
        versions.append(study.plan(models="a", overrides=FAIRNESS).jobs.generate("a", "1-of-1").version)
        study.run(models="a", overrides=FAIRNESS)
    assert versions[0] != versions[1]
    assert {body["tenant"] for body in server.requests} == {"north", "south"}


@pytest.mark.parametrize(
    "fields",
    [
        {"extra_body": {"provider": [{"api_key": KEY}]}},
        {"headers": {"Ocp-Apim-Subscription-Key": KEY}},
        {"base_url": "http://127.0.0.1:1/v1?key=${oc.env:PLAIN}"},
    ],
)
def test_a_key_that_would_be_stored_is_refused(study, server, fields):
    study.add_model("a", server, **fields)
    with pytest.raises(UserError, match="would be stored with the results") as caught:
        study.plan(models="a")
    assert KEY not in str(caught.value)


def test_what_is_no_key_stays_as_it_is(study, server):
    extra = {"stop_token": "END", "max_new_tokens": 3, "sort_key": "date", "tag": "${oc.env:UNSET_HERE,none}"}
    study.add_model("a", server, model="${oc.env:PLAIN}", extra_body=extra)
    model = study.plan(models="a").config.models["a"]
    assert (model.model, model.extra_body) == (KEY, extra | {"tag": "none"})
