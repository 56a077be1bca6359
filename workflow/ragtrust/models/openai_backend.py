"""Any OpenAI-compatible server, with many requests in flight."""

import os
import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.http import Http, Response, in_parallel, key_in
from ragtrust.models.backend import Backend, Call, Deliver, Failure
from ragtrust.models.openai_format import read_completion, refusal_to_serve, request_body
from ragtrust.records import Completion

# Sent only in case the server knows them. One that does not cannot be applying a penalty of its own.
_OPTIONAL_FIELDS = ("repetition_penalty", "top_logprobs", "logprobs", "seed")
_BILLED_TO = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_REMEDIES = {
    "max_completion_tokens": "`max_tokens_field: max_tokens`",
    "max_tokens": "`max_tokens_field: max_completion_tokens`",
    "temperature": "`temperature: null`",
    "repetition_penalty": "`repetition_penalty: null`",
    "system": "`system_role: false`",
}


class OpenAiBackend(Backend):
    def __init__(self, model: ModelFile, commit: str) -> None:
        super().__init__(model, commit)
        self._key = key_in(model.api_key_env, f"{model.name}.yaml")
        self._headers = {"Authorization": f"Bearer {self._key or 'none'}"}
        if model.api_key_env == "OPENAI_API_KEY":
            self._headers |= {header: value for header, name in _BILLED_TO.items() if (value := os.environ.get(name))}
        self._http = Http(model.retries, model.timeout_seconds, follow_redirects=True)
        self._dropped: set[str] = set()
        self._has_answered = False

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        if self.model.repetition_penalty != 1:
            self._dropped.discard("repetition_penalty")
        with closing(self._http):
            in_parallel(calls, self._ask, deliver, min(self.model.concurrency, len(calls)), self._http.stopped)

    def _ask(self, call: Call) -> Completion | Failure:
        body = {name: value for name, value in request_body(self.model, call).items() if name not in self._dropped}
        url = f"{(self.model.base_url or '').rstrip('/')}/chat/completions"
        response = self._http.send("POST", url, _is_worth_retrying, json=body, headers=self._headers)
        self._has_answered |= response.reached
        status, text = response.status, response.text
        if not self._has_answered:
            raise self._fatal(f"cannot reach {self.model.base_url}: {text}", "Start the server, or mend base_url.")
        if response.ok:
            found = read_completion(text)
            return self._within_cap(found, call) if isinstance(found, Completion) else Failure(self._safe(found.cause))
        if refusal := refusal_to_serve(status, text):
            return refusal
        if status in (400, 422) and self._drop_unknown_field(body, text):
            return self._ask(call)
        cause = f"HTTP {status}: {self._safe(text)}" if status else text
        self._stop_if_hopeless(status, text, cause)
        return Failure(cause)

    def _drop_unknown_field(self, body: dict[str, Any], text: str) -> bool:
        named = {name for name in _OPTIONAL_FIELDS if name in body and re.search(rf"\b{name}\b", text)}
        if "logprobs" in named:
            named.add("top_logprobs")
        if body.get("repetition_penalty") != 1:
            named.discard("repetition_penalty")
        self._dropped |= named
        return bool(named)

    def _stop_if_hopeless(self, status: int, text: str, cause: str) -> None:
        if status in (401, 403):
            raise self._fatal(cause, f"Check the key in {self.model.api_key_env or 'a variable named by api_key_env'}.")
        if status == 402 or "insufficient_quota" in text:
            raise self._fatal(cause, "The account's quota is used up. Top it up.")
        if status in (404, 405):
            raise self._fatal(cause, "Check `model`, and `base_url`, which usually ends in /v1.")
        if status in (400, 422):
            sent = {*_REMEDIES} - {"max_tokens", "max_completion_tokens"} | {self.model.max_tokens_field}
            for field, remedy in _REMEDIES.items():
                if field in sent and re.search(rf"\b{field}\b", text, re.IGNORECASE):
                    raise self._fatal(cause, f"Set {remedy} in the model file.")

    def _within_cap(self, completion: Completion, call: Call) -> Completion:
        used = completion.reply_tokens or 0
        if used > call.max_tokens and self.model.max_tokens_field == "max_completion_tokens":
            cause = f"the server ignores max_completion_tokens ({used} tokens for a cap of {call.max_tokens})"
            raise self._fatal(cause, f"Set {_REMEDIES['max_completion_tokens']} in the model file.")
        return completion

    def _fatal(self, cause: str, remedy: str) -> UserError:
        return UserError(f"{self.model.name}.yaml: {cause}. {remedy} The replies so far are stored.")

    def _safe(self, text: str) -> str:
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]


def _is_worth_retrying(response: Response) -> bool:
    if response.ok:
        return isinstance(read_completion(response.text), Failure)
    return response.may_pass and "insufficient_quota" not in response.text
