"""The bodies of the chat completions API."""

import json
from typing import Any

from ragtrust.config.schema import ModelFile
from ragtrust.models.backend import Call, Failure
from ragtrust.records import Completion
from ragtrust.storage import from_json

# Gateways pass on their providers' own words. Any other reason is a failure.
_FINISHES = {
    **dict.fromkeys(("stop", "stop_sequence", "eos", "eos_token", "end", "end_turn", "complete"), "stop"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "model_length", "repetition"), "length"),
    "model_context_window_exceeded": "length",
    **dict.fromkeys(("content_filter", "content_filtered", "guardrail_intervened", "refusal", "sensitive"), "filtered"),
    **dict.fromkeys(("safety", "recitation", "prohibited_content", "blocklist", "spii"), "filtered"),
}
_ANSWERS, _THOUGHTS = ("text", "output_text"), ("thinking", "reasoning", "reasoning_text", "redacted_thinking")
_LOWEST_LOGPROB = -9999.0
_MOST_STOPS = 4
"""As OpenAI has it. The client cuts at the others."""


def request_body(model: ModelFile, call: Call) -> dict[str, Any]:
    messages: list[dict[str, Any]] = [{"role": message.role, "content": message.content} for message in call.messages]
    if call.prefix:
        messages.append(
            {"role": "assistant", "content": call.prefix} | ({"prefix": True} if model.prefill == "prefix" else {})
        )
    body = {
        "model": model.model,
        "messages": messages,
        "stop": list(call.stop[:_MOST_STOPS]) or None,
        model.max_tokens_field: call.max_tokens,
        "temperature": call.temperature,
        # Claude refuses it beside a temperature, and TGI refuses a 1.
        "top_p": model.top_p if model.top_p != 1 and call.temperature != 0 else None,
        "repetition_penalty": model.repetition_penalty,
        "seed": call.seed,
        "logprobs": call.probabilities or None,
        "top_logprobs": (call.probabilities and model.top_logprobs) or None,
        "chat_template_kwargs": model.chat_template_args or None,
    }
    if call.prefix and model.prefill == "continue_final_message":
        body |= {"continue_final_message": True, "add_generation_prompt": False}
    return {name: value for name, value in body.items() if value is not None}


def read_completion(text: str, call: Call | None = None) -> Completion | Failure:
    try:
        return _completion(json.loads(text), call)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        return Failure(f"the answer is no chat completion ({error})")


def _completion(body: Any, call: Call | None) -> Completion:
    if error := body.get("error") or (choice := body["choices"][0]).get("error"):
        raise ValueError(error)
    usage = body.get("usage") or {}
    counts = {"prompt_tokens": usage.get("prompt_tokens"), "reply_tokens": usage.get("completion_tokens")}
    finish = _finish(reason := choice.get("finish_reason"))
    if "filtered" in (finish, _finish(choice.get("native_finish_reason"))):
        return from_json(Completion, {"finish": "filtered", **counts})
    message = (choice.get("message") or {}) if finish == "length" else choice["message"]
    parts = _parts(message.get("content"))
    refusal, text = message.get("refusal") or _text(parts, "refusal"), _text(parts, *_ANSWERS)
    if not finish and (reason or not (text or refusal)):
        raise ValueError(f"finish_reason is {reason}")
    if not text and (others := {part.get("type") for part in parts} - {*_ANSWERS, *_THOUGHTS, "refusal"}):
        raise ValueError(f"its content is of the type {others.pop()}")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or _text(parts, *_THOUGHTS)
    steps = (choice.get("logprobs") or {}).get("content") or []
    # A server that sets the reasoning apart may still give the probabilities of its tokens.
    if reasoning and "".join(step["token"] for step in steps).strip()[:20] != text.strip()[:20]:
        steps = []
    first = next((step for step in steps if step["token"].strip()), None)
    tops = sorted([first, *(first.get("top_logprobs") or [])], key=_logprob) if first else []
    fields = {
        # Some servers repeat a forced beginning.
        "text": text.removeprefix(call.prefix if call else "") or refusal,
        "token_texts": [step["token"] for step in steps] if call and call.tokens else None,
        "finish": finish or "stop",
        "reasoning": reasoning,
        "refused": bool(refusal),
        "token_logprobs": [_logprob(step) for step in steps] or None,
        "first_token_logprobs": {top["token"]: _logprob(top) for top in tops} or None,
    }
    return from_json(Completion, fields | counts)


def _finish(reason: str | None) -> str | None:
    """Gemini adds a cause after a colon."""
    return _FINISHES.get((reason or "").partition(":")[0].lower())


def _parts(content: Any) -> list[dict[str, Any]]:
    return content if isinstance(content, list) else [{"type": "text", "text": content}]


def _text(parts: list[dict[str, Any]], *kinds: str) -> str:
    """A part has its text, or further parts, under `text`, `summary` or the name of its type."""
    held = (one.get("text") or one.get("summary") or one.get(one["type"]) for one in parts if one.get("type") in kinds)
    return "".join(_text(one, "text", "summary_text") if isinstance(one, list) else one or "" for one in held)


def _logprob(entry: dict[str, Any]) -> float:
    """llama.cpp writes null for a chance of 0."""
    return _LOWEST_LOGPROB if entry["logprob"] is None else max(_LOWEST_LOGPROB, float(entry["logprob"]))
