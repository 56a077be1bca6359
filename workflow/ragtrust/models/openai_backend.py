"""Any OpenAI-compatible server, with many requests in flight."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any
from urllib.parse import quote

from ragtrust.config.keys import scrubbed
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.http import GiveUp, Http, Response, in_parallel, key_in
from ragtrust.models.backend import Backend, Call, Deliver, Failure
from ragtrust.models.openai_errors import ServerError, error_in
from ragtrust.models.openai_format import read_completion, request_body
from ragtrust.progress import say
from ragtrust.records import Completion

# Sent only in case the server knows them. One that does not cannot be applying a penalty of its own.
_OPTIONAL_FIELDS = ("repetition_penalty", "top_logprobs", "logprobs", "seed", "stop")
_BILLED_TO = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_REMEDIES = {
    "max_completion_tokens": "Set `max_tokens_field: max_tokens`",
    "max_tokens": "Set `max_tokens_field: max_completion_tokens`, or a `max_tokens` that the server takes,",
    "top_p": "Remove `top_p`, or set `temperature: null`,",
    "temperature": "Set `temperature: null`",
    "repetition_penalty": "Set `repetition_penalty: null`",
    "chat_template_kwargs": "Remove `chat_template_args`",
}
_SURELY_CUT = 1000
"""Tokens. No context is shorter, so a lower count is a server's slip and no sign of a cut."""


class OpenAiBackend(Backend):
    def __init__(self, model: ModelFile, commit: str) -> None:
        super().__init__(model, commit)
        self._key = key_in(model.api_key_env, f"{model.name}.yaml")
        address, mark, query = (model.base_url or "").partition("?")
        self._url = f"{address.rstrip('/')}/chat/completions{mark}{query.replace('{key}', quote(self._key))}"
        self._headers = self._with_key(model.headers)
        is_placed = "{key}" in str([model.headers, query]) or "authorization" in map(str.lower, model.headers)
        self._headers |= {} if is_placed else {"Authorization": f"Bearer {self._key or 'none'}"}
        if model.api_key_env == "OPENAI_API_KEY":
            self._headers |= {header: value for header, name in _BILLED_TO.items() if (value := os.environ.get(name))}
        # httpx2 keeps only the Authorization header from going to another host.
        self._http = Http(model.retries, model.timeout_seconds, follow_redirects=not model.headers)
        self._dropped: set[str] = set()
        self._has_answered = False

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        if self.model.repetition_penalty != 1:
            self._dropped.discard("repetition_penalty")
        give_up = GiveUp(self._http.stopped)

        def noted(call: Call, outcome: Completion | Failure) -> None:
            deliver(call, outcome)
            give_up.note(isinstance(outcome, Failure))

        with closing(self._http):
            in_parallel(calls, self._ask, noted, min(self.model.concurrency, len(calls)), self._http.stopped)

    def _ask(self, call: Call) -> Completion | Failure:
        # The server's tokenizer is unknown, but a word takes a token at least.
        if self._overflows(_words(call), call):
            return Completion(finish="too_long")
        body = {name: value for name, value in request_body(self.model, call).items() if name not in self._dropped}
        body |= self._with_key(self.model.extra_body)
        response = self._http.send(
            "POST", self._url, lambda found: self._is_unsettled(found, body), json=body, headers=self._headers
        )
        self._has_answered |= response.reached
        if not self._has_answered:
            cause = f"cannot reach {self.model.base_url}: {response.text}"
            raise self._fatal(cause, "Start the server, or fix base_url.")
        if (error := error_in(response)) is None:
            found = read_completion(response.text, call)
            return self._checked(found, call) if isinstance(found, Completion) else Failure(self._safe(found.cause))
        if error.kind in ("filtered", "too_long", "length"):
            return Completion(finish=error.kind)
        if unknown := self._needless_fields(error, body):
            if "logprobs" in unknown - self._dropped:
                say(f"notice: {self.model.name} gives no probabilities, and is asked without them")
            self._dropped |= unknown
            return self._ask(call)
        cause = f"HTTP {error.status}: {self._safe(error.text)}" if error.status else error.text
        if remedy := self._remedy(error, body):
            raise self._fatal(cause, remedy)
        return Failure(cause)

    def _is_unsettled(self, response: Response, body: dict[str, Any]) -> bool:
        if (error := error_in(response)) is None:
            return isinstance(read_completion(response.text), Failure)
        return error.kind in ("unknown", "refused") and not (
            self._needless_fields(error, body) or self._remedy(error, body)
        )

    def _needless_fields(self, error: ServerError, body: dict[str, Any]) -> set[str]:
        if error.kind != "refused" and error.status != 403:
            return set()
        named = {name for name in _OPTIONAL_FIELDS if name in body and _names(error, name)}
        named |= {"top_logprobs"} if "logprobs" in named else set()
        needed = {*self.model.extra_body, *(["repetition_penalty"] if body.get("repetition_penalty") != 1 else [])}
        return named.intersection(body) - needed

    def _remedy(self, error: ServerError, body: dict[str, Any]) -> str:
        """For an error that every other request would meet too."""
        if error.kind == "refused":
            remedies = {name: f"Fix `{name}` under `extra_body`" for name in self.model.extra_body}
            remedies = {name: text for name, text in _REMEDIES.items() if name in body} | remedies
            remedies["system"] = "Set `system_role: false`"
            return next((f"{text} in the model file." for name, text in remedies.items() if _names(error, name)), "")
        return {
            "denied": f"Check the key in {self.model.api_key_env or 'a variable named by api_key_env'}"
            + (", what it may use, and any proxy." if error.status == 403 else "."),
            "spent": "The account's quota is used up. Top it up.",
            "absent": "Check `model`, and `base_url`, which usually ends in /v1.",
        }.get(error.kind, "")

    def _checked(self, completion: Completion, call: Call) -> Completion:
        used, counted = completion.reply_tokens or 0, completion.prompt_tokens or 0
        if used > call.max_tokens and self.model.max_tokens_field == "max_completion_tokens":
            cause = f"the server ignores max_completion_tokens ({used} tokens for a cap of {call.max_tokens})"
            raise self._fatal(cause, f"{_REMEDIES['max_completion_tokens']} in the model file.")
        # Ollama cuts a long prompt, and shows it only in its count.
        is_cut = _SURELY_CUT <= counted < 0.8 * _words(call)
        if is_cut and not self.model.context_length:
            cause = f"the server cut a prompt of {_words(call):,} words to {counted:,} tokens"
            raise self._fatal(cause, "Give it a longer context, and set `context_length` to that.")
        return Completion(finish="too_long") if is_cut or self._overflows(counted, call) else completion

    def _overflows(self, tokens: int, call: Call) -> bool:
        return tokens + call.max_tokens > (self.model.context_length or float("inf"))

    def _with_key(self, fields: dict[str, Any]) -> dict[str, Any]:
        return dict(json.loads(json.dumps(fields).replace("{key}", json.dumps(self._key)[1:-1])))

    def _fatal(self, cause: str, remedy: str) -> UserError:
        return UserError(f"{self.model.name}.yaml: {cause}. {remedy} The replies so far are stored.")

    def _safe(self, text: str) -> str:
        return " ".join(scrubbed(text.replace(self._key, "[key]") if self._key else text).split())[:300]


def _names(error: ServerError, field: str) -> bool:
    return bool(re.search(rf"\b{re.escape(field)}\b", error.text, re.IGNORECASE))


def _words(call: Call) -> int:
    return sum(len(message.content.split()) for message in call.messages)
