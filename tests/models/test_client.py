"""The journal and the openai back end, against a scripted server."""

import json
import socket
import threading
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.schema import ModelFile
from ragtrust.detect.refusal import declines
from ragtrust.errors import UserError
from ragtrust.journal import Journal
from ragtrust.models.client import Client
from ragtrust.models.reply import interpret
from ragtrust.records import Completion, Generate
from support.server import Raw, completion, prompt_of


def error(status, message, **headers):
    return Raw({"error": {"message": message}}, status, headers)


@pytest.fixture
def ask(server, tmp_path):
    def asking(*prompts, seed=0, request=None, **fields):
        model = ModelFile(**{"name": "m", "backend": "openai", "model": "m", "base_url": server.url} | fields)
        requests = [Generate(text, 16, **request or {}) for text in prompts]
        return Client(model, tmp_path, seed).ask(requests)

    return asking


def test_failures_fail_the_run_and_only_they_are_asked_again(server, ask):
    server.script = lambda body: "Quito" if prompt_of(body) in "ab" else error(500, "boom")
    with pytest.raises(UserError, match=r"2 of 4 requests failed.*HTTP 500"):
        ask(*"abcd", retries=1)
    assert len(server.requests) == 2 + 2 * 2
    server.script, server.requests = (lambda body: "Lima"), []
    assert [reply.text for reply in ask(*"abcd")] == ["Quito", "Quito", "Lima", "Lima"]
    assert len(server.requests) == 2


def test_empty_refused_and_wrong_are_three_outcomes(server, ask):
    answers = {"a": "", "b": completion(None, refusal="Against policy."), "c": "Lima"}
    server.script = lambda body: answers[prompt_of(body)]
    assert [(reply.status, declines(reply)) for reply in ask(*"abc")] == [("empty", False), ("ok", True), ("ok", False)]


def test_filtered_and_too_long_are_stored_and_not_retried(server, ask):
    answers = {
        "a": Raw({"error": {"code": "content_filter", "message": "blocked"}}, 400),
        "b": completion("I cannot", "content_filter"),
        "c": error(400, "This model's maximum context length is 8 tokens; lower max_tokens"),
    }
    server.script = lambda body: answers[prompt_of(body)]
    replies = ask(*"abc")
    assert [(reply.status, declines(reply)) for reply in replies] == [("filtered", False)] * 2 + [("too_long", False)]
    assert len(server.requests) == 3
    ask("c")
    ask("c", context_length=9000)
    assert list(map(prompt_of, server.requests[3:])) == ["c"]


@pytest.mark.parametrize("status", [408, 409, 429, 503])
@pytest.mark.parametrize(
    "message", ["Too many tokens, please wait", "context length quota reached", "the content filter is busy"]
)
def test_a_passing_fault_is_retried_and_never_stored_whatever_its_words(server, ask, status, message):
    server.script = lambda body: error(status, message, **{"Retry-After": "0.01"})
    with pytest.raises(UserError, match=f"1 of 1 requests failed.*HTTP {status}"):
        ask("a", retries=1)
    assert len(server.requests) == 2
    server.script = lambda body: "Quito"
    assert ask("a")[0].text == "Quito"


def test_a_proxys_page_on_its_content_filter_is_no_outcome(server, ask, tmp_path):
    server.script = lambda body: Raw(b"<html>Blocked by the company's content filter</html>", 403)
    with pytest.raises(UserError, match="HTTP 403"):
        ask("a")
    assert not list(tmp_path.rglob("*.jsonl"))


@pytest.mark.parametrize(
    ("answer", "text", "status", "reasoning"),
    [
        (completion("<think>Perhaps yes, but", "length"), "", "truncated", "Perhaps yes, but"),
        (completion("maybe yes</think>No."), "No.", "ok", "maybe yes"),
        (completion("No.", reasoning="maybe yes"), "No.", "ok", "maybe yes"),
        (completion("No.", reasoning_content="maybe yes"), "No.", "ok", "maybe yes"),
        (completion("No, since", "length"), "No, since", "truncated", ""),
        (completion([{"type": "text", "text": "No."}]), "No.", "ok", ""),
        (completion("half an emoji \ud83d"), "half an emoji \ufffd", "ok", ""),
    ],
)
def test_reasoning_is_kept_apart(server, ask, answer, text, status, reasoning):
    server.script = lambda body: answer
    [reply] = ask("a")
    assert (reply.text, reply.status, reply.reasoning) == (text, status, reasoning)


@given(st.lists(st.sampled_from(["<think>", "</think>", "yes", " ", "\n"])).map("".join))
def test_no_reasoning_tag_reaches_the_answer(text):
    assert "think>" not in interpret(Completion(text)).text


@pytest.mark.parametrize("body", [b"<html>", {"choices": []}, {"error": "busy"}, [], {"choices": [{}]}])
def test_a_200_that_is_no_completion_is_a_failure(server, ask, body):
    server.script = lambda _: Raw(body)
    with pytest.raises(UserError, match="no chat completion"):
        ask("a", retries=0)


def test_replies_out_of_order_reach_their_own_requests(server, ask):
    last_seen = threading.Event()

    def script(body):
        last_seen.set() if prompt_of(body) == "d" else last_seen.wait(20)
        return prompt_of(body).upper()

    server.script = script
    assert [reply.text for reply in ask(*"abcda")] == list("ABCDA")
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("change", "asks_again"),
    [
        ({"model": "other"}, True),
        ({"temperature": 0.7}, True),
        ({"max_tokens": 99}, True),
        ({"extra_body": {"top_k": 2}}, True),
        ({"endpoint_id": "elsewhere"}, True),
        ({"name": "renamed", "concurrency": 2, "retries": 9, "resources": {"gpus": 2}}, False),
        ({"seed": 5}, False),
    ],
)
def test_the_key_covers_what_decides_a_reply_and_no_more(server, ask, change, asks_again):
    ask("a")
    ask("a", **change)
    assert len(server.requests) == 1 + asks_again


def test_when_sampling_the_seed_and_the_draw_count(server, ask):
    for seed, draw in [(0, 0), (0, 0), (1, 0), (0, 1)]:
        ask("a", seed=seed, request={"temperature": 1, "draw": draw})
    assert len({body["seed"] for body in server.requests}) == len(server.requests) == 3


def test_a_server_that_moves_keeps_its_replies(server, ask):
    ask("a", endpoint_id="lab")
    ask("a", endpoint_id="lab", base_url=f"{server.url}/moved")
    assert len(server.requests) == 1


def test_a_torn_line_costs_only_its_own_reply(server, ask, tmp_path):
    ask(*"abcd", concurrency=1)
    [file] = tmp_path.rglob("*.jsonl")
    file.write_bytes(file.read_bytes()[:-30])
    ask(*"abcde")
    ask(*"abcde")
    assert sorted(map(prompt_of, server.requests[4:])) == ["d", "e"]


def test_retry_after_is_honoured(server, ask):
    times = []

    def script(body):
        times.append(time.monotonic())
        return error(429, "slow down", **{"Retry-After": "2"}) if len(times) == 1 else "ok"

    server.script = script
    assert ask("a")[0].text == "ok"
    assert times[1] - times[0] >= 2


@pytest.mark.parametrize(
    ("answer", "fields", "remedy"),
    [
        (Raw({"error": {"code": "insufficient_quota"}}, 429), {}, "quota"),
        (error(401, "bad key"), {}, "api_key_env"),
        (error(404, "no such model"), {}, "base_url"),
        (error(400, "'max_tokens' is unsupported: use 'max_completion_tokens'"), {}, "field: max_completion_tokens"),
        (error(400, "Unsupported value: 'temperature'"), {}, "temperature: null"),
        (error(400, "System role not supported"), {}, "system_role: false"),
        (
            completion("long", usage={"completion_tokens": 900}),
            {"max_tokens_field": "max_completion_tokens"},
            "field: max_tokens",
        ),
    ],
)
def test_a_hopeless_answer_stops_at_once_and_keeps_progress(server, ask, answer, fields, remedy):
    server.script = lambda body: "ok" if prompt_of(body) == "a" else answer
    with pytest.raises(UserError, match=rf"m\.yaml.*{remedy}"):
        ask(*"abcd", concurrency=1, **fields)
    assert ask("a", **fields)[0].text == "ok"
    assert len(server.requests) == 2


def test_sampling_values_are_explicit_and_can_be_left_out(server, ask):
    ask("a")
    ask("a", temperature=None, repetition_penalty=None, max_tokens_field="max_completion_tokens")
    usual, bare = server.requests
    assert (usual["temperature"], usual["repetition_penalty"], usual["max_tokens"]) == (0, 1, 16)
    assert not {"temperature", "repetition_penalty", "max_tokens"} & bare.keys()


def test_fields_that_a_server_does_not_know_are_dropped(server, ask):
    def strict(body):
        unknown = sorted(body.keys() - {"model", "messages", "max_tokens", "temperature"})
        return error(400, f"Unrecognized request argument: {unknown[0]}") if unknown else "Yes"

    server.script = strict
    [reply] = ask("a", request={"probabilities": True})
    assert (reply.text, reply.first_token_logprobs) == ("Yes", None)


def test_token_probabilities(server, ask):
    step = {"token": "Yes", "logprob": -0.1, "top_logprobs": [{"token": "No", "logprob": -2.4}]}
    server.script = lambda body: completion("Yes", logprobs={"content": [step]})
    [reply] = ask("a", request={"probabilities": True})
    assert (reply.token_logprobs, reply.first_token_logprobs) == ([-0.1], {"Yes": -0.1, "No": -2.4})


def test_a_key_goes_only_where_the_model_file_says(server, ask, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    ask("a")
    assert "not-for-this-server" not in str(server.headers[0])
    with pytest.raises(UserError, match="LAB_KEY, which is not set"):
        ask("b", api_key_env="LAB_KEY")
    monkeypatch.setenv("LAB_KEY", "made-up-key")
    server.script = lambda body: error(401, "made-up-key is wrong")
    with pytest.raises(UserError, match=r"\[key\] is wrong"):
        ask("b", api_key_env="LAB_KEY")
    assert server.headers[1]["Authorization"] == "Bearer made-up-key"
    monkeypatch.setenv("LAB_KEY", "made-up\nkey")
    with pytest.raises(UserError, match="LAB_KEY holds a character"):
        ask("b", api_key_env="LAB_KEY")


def test_openais_project_goes_only_with_openais_key(server, ask, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_PROJECT_ID", "LAB_KEY"):
        monkeypatch.setenv(name, "made-up")
    ask("a", api_key_env="OPENAI_API_KEY")
    ask("b", api_key_env="LAB_KEY")
    assert [headers["OpenAI-Project"] for headers in server.headers] == ["made-up", None]


def test_a_connection_that_is_never_accepted_stops_the_run(ask):
    with socket.create_server(("127.0.0.1", 0), backlog=0) as full, socket.create_connection(full.getsockname()):
        address = f"http://127.0.0.1:{full.getsockname()[1]}"
        with pytest.raises(UserError, match=r"cannot reach .*ConnectTimeout"):
            ask("a", base_url=address, timeout_seconds=0.2, retries=0)


def test_a_base_url_that_is_no_address_is_named(ask):
    with pytest.raises(UserError, match=r"127.0.0.1:port/v1.* is no address"):
        ask("a", base_url="http://127.0.0.1:port/v1")


def test_a_server_that_is_down_stops_the_run(server, ask):
    server.close()
    with pytest.raises(UserError, match="cannot reach"):
        ask(*"abc", retries=0)


def test_the_key_of_format_1_never_changes(tmp_path):
    model = ModelFile(backend="openai", model="m", base_url="http://127.0.0.1:1/v1")
    assert Client(model, tmp_path).call(Generate("Hi", 16)).key == "f7755cce8327d50fcf147df38d9b60a7"


def test_a_journal_from_a_later_release_is_refused(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"format": 99, "key": "k", "value": 1}) + "\n")
    with pytest.raises(UserError, match="newer ragtrust"):
        Journal(tmp_path)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_says_what_to_do_and_loses_nothing(tmp_path):
    journal = Journal(tmp_path)
    journal.add("first", 1)
    journal._own_file = Path("/dev/full")
    with pytest.raises(UserError, match="Free some space"):
        journal.add("second", 2)
    journal.add("third", 3)
    assert [Journal(tmp_path).get(key) for key in ("first", "second", "third")] == [1, None, 3]
