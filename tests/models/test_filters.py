"""A server's filter can be lifted, so each run asks for the filtered prompts again."""

import pytest

from ragtrust.config.schema import ModelFile
from ragtrust.models.client import Client
from ragtrust.records import Generate
from support.server import Raw, prompt_of

BLOCKED = Raw({"error": {"code": "content_filter", "message": "blocked"}}, 400)
REQUESTS = [Generate(text, 16) for text in "abca"]


@pytest.fixture
def client(server, tmp_path, monkeypatch):
    """A new one stands for a new run."""
    monkeypatch.setenv("THE_KEY", "a-secret")
    server.script = lambda body: "Quito" if prompt_of(body) == "b" else BLOCKED
    model = ModelFile(name="m", backend="openai", model="m", base_url=server.url, retries=0, api_key_env="THE_KEY")
    return lambda: Client(model, tmp_path)


def asked(server):
    prompts, server.requests = sorted(map(prompt_of, server.requests)), []
    return "".join(prompts)


def test_each_run_asks_once_for_what_is_still_filtered_and_for_nothing_else(server, client, tmp_path):
    first = client()
    first.ask(REQUESTS), first.ask(REQUESTS)
    assert asked(server) == "abc"
    client().ask(REQUESTS)
    assert asked(server) == "ac"
    server.script = lambda body: "Lima" if prompt_of(body) == "a" else BLOCKED
    assert [reply.text for reply in client().ask(REQUESTS)] == ["Lima", "Quito", "", "Lima"]
    assert asked(server) == "ac"
    server.script = lambda body: "Bern"
    for expected in ("c", ""):
        replies = client().ask(REQUESTS)
        assert ([reply.text for reply in replies], asked(server)) == (["Lima", "Quito", "Bern", "Lima"], expected)
    # A purge finds a reply by its key.
    lines = [line for file in tmp_path.rglob("*.jsonl") for line in file.read_text().splitlines()]
    assert len(lines) == 3 + 2
    assert [replies[0].key in line for line in lines if "Lima" in line] == [True]


@pytest.mark.parametrize("fault", ["no key", "no server", "a refused key", "a failing server"])
def test_stored_replies_are_rescored_where_nothing_can_be_asked(server, client, monkeypatch, capsys, fault):
    before = client().ask(REQUESTS)
    if fault == "no key":
        monkeypatch.delenv("THE_KEY")
    elif fault == "no server":
        server.close()
    else:
        server.script = lambda body: Raw({"error": {"message": "No."}}, 401 if "key" in fault else 500)
    assert client().ask(REQUESTS) == before
    assert "warning: 2 filtered prompts could not be asked again" in capsys.readouterr().err


@pytest.mark.slow
def test_the_same_command_asks_again_until_nothing_is_filtered(study, server):
    study.add_model("m", server)
    command = {"models": "m", "overrides": "tasks=[factuality] sample_size=2 baselines=false track=false"}
    server.script = lambda body: "No" if body is server.requests[0] else BLOCKED
    study.snakemake(**command)
    answered, server.requests, server.script = server.requests[0], [], lambda body: "No"
    study.snakemake(**command)
    assert len(server.requests) == 5 and answered not in server.requests
    assert {row["status"] for row in study.samples("demo", "m", "factuality")} == {"ok"}
    assert "Nothing to be done" in study.snakemake(**command)
