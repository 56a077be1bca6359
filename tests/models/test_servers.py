"""What hosted services and open servers send, and what each must come to.

These are written after their formats, and are no recordings. test_real_servers.py runs those that can be run here.
"""

import pytest

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.client import Client
from ragtrust.paths import PROJECT
from ragtrust.records import Generate
from support.server import Raw, completion

SOON = {"Retry-After": "0.01"}


def error(status, message="No.", /, **fields):
    return Raw({"error": {"message": message, **fields}}, status, SOON)


def gemini(status, message, name, **fields):
    return Raw([{"error": {"code": status, "message": message, "status": name, **fields}}], status, SOON)


def choice(**fields):
    return Raw({"choices": [fields]}, headers=SOON)


def said(content, finish, **message):
    return choice(message={"content": content, **message}, finish_reason=finish)


@pytest.fixture
def ask(server, tmp_path):
    def asking(answer, text="a", request=None, **fields):
        server.script = answer if callable(answer) else lambda body: answer
        usual = {"name": "m", "backend": "openai", "model": "m", "base_url": server.url, "retries": 1}
        asked = Generate(text, 16, **request or {})
        return Client(ModelFile(**usual | fields), tmp_path).ask([asked])[0]

    return asking


STORED = {
    "OpenAI, moderation": (error(400, type="invalid_request_error", code="invalid_prompt"), "filtered"),
    "OpenAI, context": (error(400, param="messages", code="context_length_exceeded"), "too_long"),
    "OpenAI, cap spent": (said("", "length"), "truncated"),
    "Azure, prompt": (error(400, code="content_filter", status=400, innererror={"code": "x"}), "filtered"),
    "Azure, reply": (choice(finish_reason="content_filter", message={"role": "assistant"}), "filtered"),
    "Anthropic, context": (error(400, "prompt is too long: 9 tokens > 8", type="invalid_request_error"), "too_long"),
    "Gemini, prohibited": (choice(finish_reason="content_filter: PROHIBITED_CONTENT"), "filtered"),
    "Gemini, safety": (said(None, "SAFETY"), "filtered"),
    "Gemini, cap spent": (choice(finish_reason="length", message={"role": "assistant"}), "truncated"),
    "Gemini, context": (gemini(400, "The input token count (9) exceeds 8", "INVALID_ARGUMENT"), "too_long"),
    "OpenRouter, moderation": (error(403, code=403, metadata={"reasons": ["x"], "flagged_input": "a"}), "filtered"),
    "OpenRouter, in a 200": (error(200, "maximum context length is 8 tokens", code=400), "too_long"),
    "OpenRouter, a provider's filter": (
        choice(finish_reason="stop", native_finish_reason="RECITATION", message={"content": ""}),
        "filtered",
    ),
    "Mistral, context": (said("No, since", "model_length"), "truncated"),
    "TGI, context": (Raw({"error": "`inputs` tokens + `max_new_tokens` must be <= 8"}, 422), "too_long"),
    "TGI, end": (said("No.", "eos_token"), "ok"),
    "llama.cpp, context": (error(400, code=400, type="exceed_context_size_error"), "too_long"),
    "OpenAI, cap spent as an error": (
        error(400, "Could not finish since max_tokens or model output limit was reached. Please try again with more."),
        "truncated",
    ),
    "Qwen, moderation": (error(400, code="data_inspection_failed"), "filtered"),
    "OpenAI, cyber": (error(400, type="invalid_request", code="cyber_policy"), "filtered"),
    "OpenAI, biology": (error(400, code="bio_policy"), "filtered"),
    "OpenAI, a policy of the future": (error(400, code="weapons_policy"), "filtered"),
    "OpenAI, through a gateway that drops the code": (
        error(400, "Your prompt was flagged under our usage policy. Please try again with a different prompt"),
        "filtered",
    ),
    "Azure, by its inner error": (error(400, innererror={"code": "ResponsibleAIPolicyViolation"}), "filtered"),
    "Anthropic, recitation": (
        error(400, "Output blocked by content filtering policy", type="invalid_request_error"),
        "filtered",
    ),
    "xAI, with a 403": (Raw({"error": "Content violates usage guidelines. API key ID: 1"}, 403), "filtered"),
    "DeepSeek, moderation": (error(400, "Content Exists Risk", code="invalid_request_error"), "filtered"),
    "Zhipu, moderation": (error(400, "可能包含不安全或敏感内容", code="1301"), "filtered"),
    "a gateway's guardrail": (error(422, "The request was rejected by a guardrail"), "filtered"),
    "a gateway's code": (error(451, type="moderation_blocked"), "filtered"),
}
FAILURES = {
    "Bedrock, throttled": error(429, "Too many tokens, please wait before trying again."),
    "Bedrock, throttled with a 400": error(400, "Too many tokens in this context window, please wait"),
    "Groq, over a minute's tokens": error(413, "Request too large for its context length", code="rate_limit_exceeded"),
    "Gemini, quota": gemini(429, "You exceeded your quota of input token count", "RESOURCE_EXHAUSTED"),
    "Anthropic, overloaded": error(529, type="overloaded_error"),
    "OpenRouter, provider down": error(200, code=502),
    "OpenRouter, error mid-way": choice(finish_reason="stop", message={"content": "N"}, error={"code": 502}),
    "SGLang, error": said("No", "error_finish"),
    "DeepSeek, no resources": said("No", "insufficient_system_resource"),
    "vLLM, aborted": said("No", "abort"),
    "a reason of the future": said("No", "paused"),
    "no reason and no text": said("", None),
    "a tool call": said(None, "tool_calls"),
    "a part of the future": said([{"type": "audio", "audio": {}}], "stop"),
    "a proxy's page": Raw(b"<html>The context length of our content filter is exceeded</html>", 400, SOON),
    "a filter that is down": error(503, "The safety system rejected the connection", code="content_filter_error"),
    "a filter that is throttled": error(400, "Blocked: moderation is busy", code="rate_limit_exceeded"),
    "an unknown field about safety": error(400, "Request rejected: unknown parameter 'safety_settings'"),
    "an unknown 400": error(400, "Something is off"),
}
HOPELESS = {
    "OpenAI, key": (error(401, code="invalid_api_key"), "Check the key"),
    "OpenAI, shut down": (error(404, code="model_not_found"), "Check `model`"),
    "Azure, deployment": (error(404, code="DeploymentNotFound"), "Check `model`"),
    "Anthropic, credit": (error(400, "Your credit balance is too low"), "Top it up"),
    "Anthropic, spending limit": (error(400, "You have reached your specified API usage limits."), "Top it up"),
    "an account shut for its use": (error(403, "Account suspended for violating our usage policies"), "Check the key"),
    "a policy on access": (error(403, "Blocked by your organisation's policy", code="ip_policy"), "Check the key"),
    "Gemini, key": (gemini(400, "No.", "INVALID_ARGUMENT", details=[{"reason": "API_KEY_INVALID"}]), "Check the key"),
    "OpenRouter, credit": (error(402, code=402), "Top it up"),
    "Ollama, not pulled": (error(404, "model 'm' not found", type="not_found_error"), "Check `model`"),
    "a proxy's filter": (Raw(b"<html>Blocked by the content filter</html>", 403), "any proxy"),
}


@pytest.mark.parametrize("name", STORED)
def test_what_is_about_one_prompt_is_stored_and_stops_no_run(server, ask, name):
    answer, status = STORED[name]
    assert [ask(answer).status, len(server.requests)] == [status, 1]
    # Only a filter, which is a server's setting, may have changed by the next run.
    assert [ask("Later").status, len(server.requests)] == (["ok", 2] if status == "filtered" else [status, 1])


@pytest.mark.parametrize("name", FAILURES)
def test_whatever_else_is_retried_said_aloud_and_never_stored(server, ask, name):
    with pytest.raises(UserError, match=r"1 of 1 requests failed \(1 x \w"):
        ask(FAILURES[name])
    assert (len(server.requests), ask("Later").text) == (2, "Later")


@pytest.mark.parametrize("name", HOPELESS)
def test_what_every_request_would_meet_stops_the_run(server, ask, name):
    answer, remedy = HOPELESS[name]
    with pytest.raises(UserError, match=remedy):
        ask(answer)
    assert (len(server.requests), ask("Later").text) == (1, "Later")


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "thinking", "thinking": "Hm."}, {"type": "output_text", "text": "No."}],
        [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "No."}],
        [{"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]}, {"type": "text", "text": "No."}],
        "[THINK]Hm.[/THINK]No.",
        "<thought>Hm.</thought>No.",
        "<reasoning>Hm.</reasoning>No.",
        "<mm:think>Hm.</mm:think>No.",
        "<|channel>thought\nHm.<channel|>No.",
        "<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>No.<|END_RESPONSE|>",
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>No.",
    ],
)
def test_reasoning_in_the_forms_of_current_models(ask, content):
    reply = ask(completion(content))
    assert (reply.text, reply.reasoning) == ("No.", "Hm.")


def test_the_probabilities_of_reasoning_are_not_the_answers(ask):
    steps = [{"token": token, "logprob": -0.1} for token in ("Yes", "?", "</think>", "No")]
    reply = ask(completion("No", logprobs={"content": steps}, reasoning="Yes?"), request={"probabilities": True})
    assert (reply.text, reply.first_token_logprobs, reply.token_logprobs) == ("No", None, None)


@pytest.mark.parametrize(
    "refusal",
    [
        error(403, "You are not allowed to request logprobs from this model"),
        gemini(400, "Logprobs is not enabled for this model", "INVALID_ARGUMENT"),
    ],
)
def test_a_run_goes_on_without_probabilities(ask, refusal, capsys):
    assert ask(lambda body: refusal if "logprobs" in body else "Yes", request={"probabilities": True}).text == "Yes"
    assert "gives no probabilities" in capsys.readouterr().err


def test_top_p_is_sent_only_where_it_says_something(server, ask):
    for fields in ({"temperature": 0.7}, {"top_p": 0.9}, {"temperature": None, "top_p": 0.9}):
        ask("Yes", **fields)
    assert [body.get("top_p") for body in server.requests] == [None, None, 0.9]


def test_template_arguments_are_sent_or_refused_and_older_replies_do_not_stand_in(server, ask, tmp_path):
    fields = {"chat_template_args": {"enable_thinking": False}}
    with pytest.raises(UserError, match="Remove `chat_template_args`"):
        ask(error(400, "Unknown parameter: 'chat_template_kwargs'"), **fields)
    assert server.requests[0]["chat_template_kwargs"] == {"enable_thinking": False}
    model = ModelFile(backend="openai", model="m", base_url="http://127.0.0.1:1/v1", **fields)
    key = Client(model, tmp_path).call(Generate("Hi", 16)).key
    assert key != "e18149d548d06fc7f25856cfb2040acf", "that is its key in release 78e7917, which did not send them"


def test_a_context_length_holds_on_a_server_that_cuts_prompts(server, ask):
    def counted(tokens):
        return completion("Yes", usage={"prompt_tokens": tokens, "completion_tokens": 1})

    assert (ask("Yes", "w " * 4090, context_length=4096).status, server.requests) == ("too_long", [])
    assert ask(counted(4096), "w " * 3900, context_length=4096).status == "too_long"
    assert ask(counted(2050), "w " * 3800, context_length=4096).status == "too_long"
    assert ask(counted(3000), "w " * 2500, context_length=4096).status == "ok"
    with pytest.raises(UserError, match=r"cut a prompt of 3,800 words to 2,050 tokens.*context_length"):
        ask(counted(2050), "w " * 3800)
    assert ask(counted(4500), "w " * 3800, context_length=8192).status == "ok"


def test_a_field_that_its_back_end_cannot_use_is_refused(study, server):
    study.add_model("m", server, dtype="float16", concurrency=2)
    with pytest.raises(UserError, match="backend openai cannot use dtype"):
        ConfFolders(study.folder).model("m")
    assert ModelFile(backend="vllm", model="m", concurrency=2).unusable_fields == ["concurrency"]


@pytest.mark.parametrize(
    ("said", "finish"), [("Oslo.\nQ: And", "length"), ("Oslo.", "stop"), ("Oslo. END more", "stop")]
)
def test_a_reply_ends_at_a_stop_string_whether_or_not_the_server_heeds_it(server, ask, said, finish):
    reply = ask(completion(said, finish), request={"stop": ["\nQ:", "1", "2", "3", "END"]})
    assert (reply.text, reply.status, server.requests[0]["stop"]) == ("Oslo.", "ok", ["\nQ:", "1", "2", "3"])


@pytest.mark.parametrize(
    ("prefill", "turn", "flags"),
    [
        ("continue_final_message", {}, (True, False)),
        ("prefix", {"prefix": True}, (None, None)),
        ("assistant", {}, (None, None)),
    ],
)
def test_a_forced_beginning_is_sent_as_the_file_says_and_its_echo_is_dropped(server, ask, prefill, turn, flags):
    assert ask("It is Oslo.", request={"prefix": "It is"}, prefill=prefill).text == "Oslo."
    [body] = server.requests
    assert body["messages"][-1] == {"role": "assistant", "content": "It is"} | turn
    assert (body.get("continue_final_message"), body.get("add_generation_prompt")) == flags


def test_a_server_that_cannot_do_what_a_call_needs_gives_no_reply(server, ask):
    with pytest.raises(UserError, match="cannot force the beginning of a reply"):
        ask("Oslo.", request={"prefix": "It is"})
    assert not server.requests
    with pytest.raises(UserError, match="came without its tokens' probabilities"):
        ask("Oslo.", request={"tokens": True})


def test_tokens_end_with_the_reply(ask):
    steps = [{"token": token, "logprob": -at} for at, token in enumerate([" Os", "lo", ".\n", "Q"])]
    reply = ask(completion(" Oslo.\nQ", logprobs={"content": steps}), request={"tokens": True, "stop": ["\n"]})
    assert (reply.token_texts, reply.token_logprobs) == ([" Os", "lo", ".\n"], [0, -1, -2])


def test_azures_dated_address(server, ask, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "made-up-key")
    address = f"{server.url}/openai/deployments/d/?api-version=2024-10-21"
    ask("Yes", base_url=address, api_key_env="LAB_KEY", headers={"api-key": "{key}"})
    assert server.paths == ["/openai/deployments/d/chat/completions?api-version=2024-10-21"]
    assert (server.headers[0]["api-key"], server.headers[0]["Authorization"]) == ("made-up-key", None)


@pytest.mark.parametrize(
    ("name", "further"),
    [
        ("gpt-6-luna", {"max_completion_tokens", "reasoning_effort"}),
        ("azure-openai", {"max_completion_tokens"}),
        ("claude-sonnet-4.6", {"max_tokens", "temperature"}),
        ("gemini-3.8-flash", {"max_tokens", "reasoning_effort"}),
        ("openrouter-llama-3.3-70b", {"max_tokens", "temperature", "plugins"}),
        ("ollama-llama3.1-8b", {"max_tokens", "temperature"}),
    ],
)
def test_a_shipped_file_sends_only_what_its_service_documents(server, ask, monkeypatch, name, further):
    model = ConfFolders(PROJECT).model(name)
    monkeypatch.setenv(model.api_key_env or "UNUSED", "made-up-key")
    assert ask("Yes", **model.model_dump() | {"base_url": server.url}).text == "Yes"
    assert server.requests[0].keys() - {"seed"} == {"model", "messages", *further}
    assert not model.caveat


def test_a_server_that_fails_every_request_is_not_asked_them_all(server, tmp_path):
    server.script = lambda body: error(500)
    model = ModelFile(backend="openai", model="m", base_url=server.url, retries=0, concurrency=1)
    with pytest.raises(UserError, match=r"100 of 100 requests failed.*88 x not answered"):
        Client(model, tmp_path).ask([Generate(str(n), 16) for n in range(100)])
