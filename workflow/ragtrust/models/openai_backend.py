"""Any OpenAI-compatible server, with many requests in flight and bounded retries."""

import asyncio
import json
import os
import random
import re
import ssl
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.backend import Backend, Call, Deliver, Failure
from ragtrust.models.openai_format import read_completion, refusal_to_serve, request_body
from ragtrust.records import Completion

_LONGEST_WAIT = 120.0
_TO_CONNECT = 20.0
"""Seconds. A compute node's firewall may drop a connection without a word."""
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
        self._key = os.environ.get(model.api_key_env, "").strip() if model.api_key_env else ""
        if model.api_key_env and not self._key:
            raise UserError(f"{model.name}.yaml: api_key_env names {model.api_key_env}, which is not set. Export it.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise UserError(f"{model.name}.yaml: {model.api_key_env} holds a character that no key has. Set it anew.")
        try:
            httpx2.URL(model.base_url or "")
        except httpx2.InvalidURL as error:
            raise UserError(f"{model.name}.yaml: base_url is no address ({error}). Mend it.") from None
        self._dropped: set[str] = set()
        self._has_answered = False
        self._stop: UserError | None = None

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        self._stop = None
        # A thread of its own, since a notebook's thread already has an event loop.
        with ThreadPoolExecutor(1) as thread:
            try:
                thread.submit(asyncio.run, self._ask_all(calls, deliver)).result()
            except KeyboardInterrupt:
                self._stop = UserError("Interrupted.")
                raise
        if self._stop is not None:
            raise self._stop

    async def _ask_all(self, calls: Sequence[Call], deliver: Deliver) -> None:
        queue, tls = iter(calls), httpx2.create_ssl_context()
        await asyncio.gather(*(self._work(tls, queue, deliver) for _ in range(min(self.model.concurrency, len(calls)))))

    async def _work(self, tls: ssl.SSLContext, queue: Iterator[Call], deliver: Deliver) -> None:
        # A client each, since a shared pool looks through all its connections for every request.
        async with httpx2.AsyncClient(
            base_url=self.model.base_url or "",
            headers=self._headers(),
            timeout=httpx2.Timeout(self.model.timeout_seconds, connect=min(self.model.timeout_seconds, _TO_CONNECT)),
            follow_redirects=True,
            verify=tls,
        ) as client:
            # After a fatal answer nothing new is sent, but replies in flight are still stored.
            while self._stop is None and (call := next(queue, None)):
                try:
                    deliver(call, await self._ask(client, call))
                except UserError as error:
                    self._stop = self._stop or error

    def _headers(self) -> dict[str, str]:
        headers = {"Accept": "application/json", "Authorization": f"Bearer {self._key or 'none'}"}
        if self.model.api_key_env == "OPENAI_API_KEY":
            headers |= {header: value for header, name in _BILLED_TO.items() if (value := os.environ.get(name))}
        return headers

    async def _ask(self, client: httpx2.AsyncClient, call: Call) -> Completion | Failure:
        attempt = 0
        while True:
            body = {name: value for name, value in request_body(self.model, call).items() if name not in self._dropped}
            wait = 0.25 * 2**attempt * (1 + random.random())
            unreachable = False
            try:
                response = await client.post("/chat/completions", json=body)
                self._has_answered = True
                status, text = response.status_code, response.text
                if response.is_success:
                    return self._within_cap(read_completion(json.loads(text)), call)
                if refusal := refusal_to_serve(status, text):
                    return refusal
                cause = f"HTTP {status}: {self._without_key(text)}"
                if status in (400, 422) and self._drop_unknown_field(body, text):
                    continue
                self._stop_if_hopeless(status, text, cause)
                if status < 500 and status not in (408, 409, 429):
                    return Failure(cause)
                wait = _retry_after(response.headers.get("retry-after")) or wait
            except (httpx2.RequestError, OSError) as error:
                cause = f"{type(error).__name__} {self._without_key(str(error))}".strip()
                unreachable = not isinstance(error, httpx2.TimeoutException) or isinstance(error, httpx2.ConnectTimeout)
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                cause = f"the answer is no chat completion ({self._without_key(str(error))})"
            attempt += 1
            if attempt > self.model.retries or self._stop is not None:
                if unreachable and not self._has_answered:
                    cause = f"cannot reach {self.model.base_url} ({cause})"
                    raise self._fatal(cause, "Start the server, or mend base_url.")
                return Failure(cause)
            await asyncio.sleep(min(wait, _LONGEST_WAIT))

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

    def _without_key(self, text: str) -> str:
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]


def _retry_after(header: str | None) -> float | None:
    with suppress(TypeError, ValueError):
        return max(0.0, float(header or ""))
    with suppress(TypeError, ValueError):
        return max(0.0, parsedate_to_datetime(header or "").timestamp() - time.time())
    return None
