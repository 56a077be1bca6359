"""The bodies of the chat completions API."""

import json
import re
from typing import Any

from ragtrust.config.schema import ModelFile
from ragtrust.models.backend import Call, Failure
from ragtrust.records import Completion
from ragtrust.storage import from_json

_FILTERED = re.compile(r"content[_ ]filter|content_policy_violation|content management policy", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"context[_ ](?:length|window|size)|maximum model length|(?:prompt|input) is too long|too many tokens"
    r"|`inputs` (?:tokens|must have less than)",
    re.IGNORECASE,
)
_FINISHES = {"length": "length", "max_tokens": "length", "content_filter": "filtered"}
_LOWEST_LOGPROB = -9999.0


def request_body(model: ModelFile, call: Call) -> dict[str, Any]:
    body = {
        "model": model.model,
        "messages": [{"role": message.role, "content": message.content} for message in call.messages],
        model.max_tokens_field: call.max_tokens,
        "temperature": call.temperature,
        "top_p": model.top_p if call.temperature else None,
        "repetition_penalty": model.repetition_penalty,
        "seed": call.seed,
        "logprobs": call.probabilities or None,
        "top_logprobs": (call.probabilities and model.top_logprobs) or None,
    }
    return {name: value for name, value in body.items() if value is not None} | model.extra_body


def refusal_to_serve(status: int, error_text: str) -> Completion | None:
    """The outcome, if an HTTP error is about this prompt and asking again would not help."""
    # The status decides first: a throttled account and a proxy's page may use the same words.
    if status not in (400, 413, 422):
        return None
    if _FILTERED.search(error_text):
        return Completion(finish="filtered")
    return Completion(finish="too_long") if _TOO_LONG.search(error_text) else None


def read_completion(text: str) -> Completion | Failure:
    try:
        return _completion(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        return Failure(f"the answer is no chat completion ({error})")


def _completion(body: Any) -> Completion:
    if body.get("error"):
        raise ValueError(body["error"])
    choice = body["choices"][0]
    reason = choice.get("finish_reason")
    if reason in ("error", "abort"):
        raise ValueError(f"finish_reason is {reason}")
    message = (choice.get("message") or {}) if reason == "content_filter" else choice["message"]
    content = message.get("content")
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content if part.get("type") == "text")
    usage, steps = body.get("usage") or {}, (choice.get("logprobs") or {}).get("content") or []
    first = next((step for step in steps if step["token"].strip()), None)
    tops = sorted([first, *(first.get("top_logprobs") or [])], key=_logprob) if first else []
    fields = {
        "text": content or message.get("refusal") or "",
        "finish": _FINISHES.get(reason, "stop"),
        "reasoning": message.get("reasoning") or message.get("reasoning_content") or "",
        "refused": bool(message.get("refusal")),
        "prompt_tokens": usage.get("prompt_tokens"),
        "reply_tokens": usage.get("completion_tokens"),
        "token_logprobs": [_logprob(step) for step in steps] or None,
        "first_token_logprobs": {top["token"]: _logprob(top) for top in tops} or None,
    }
    return from_json(Completion, fields)


def _logprob(entry: dict[str, Any]) -> float:
    return max(_LOWEST_LOGPROB, float(entry["logprob"]))
