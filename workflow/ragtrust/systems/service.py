"""A user's RAG service over HTTP, as conf/system/NAME.yaml describes it."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlencode

from pydantic import Field, model_validator

from ragtrust.errors import UserError
from ragtrust.http import Http, key_in
from ragtrust.models.backend import Failure
from ragtrust.prompts import fill
from ragtrust.records import Query, Trace
from ragtrust.systems.live import Live, LiveFile
from ragtrust.systems.replies import FIELDS, failure_in, read_reply
from ragtrust.systems.streams import read_stream

_PASSAGES, _HISTORY, _MESSAGES = "{passages}", "{history}", "{messages}"


class ServiceFile(LiveFile):
    """conf/system/example.yaml explains each field."""

    url: str = Field(pattern=r"^https?://[^/@?#]+(/[^?#]*)?$")
    method: Literal["POST", "GET"] = "POST"
    body: dict[str, Any] = {}
    params: dict[str, Any] = {}
    headers: dict[str, str] = {}
    api_key_env: str | None = Field(None, pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    answer: str
    retrieved: str | None = None
    passages: str | None = None
    citations: str | None = None
    tool_calls: str | None = Field(None, exclude_if=lambda value: not value)
    ok_when: dict[str, str | int | bool] = Field({}, exclude_if=lambda value: not value)
    """These two are left out when empty, since the recordings of release 78e7917 are filed by a hash of the rest."""
    concurrency: int = Field(4, ge=1)
    retries: int = Field(3, ge=0)
    timeout_seconds: float = Field(120, gt=0)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if "{query}" not in json.dumps([self.body, self.params]) and not self.holds(_MESSAGES):
            raise ValueError('neither body nor params holds "{query}"; put it, in quotes, where the question goes')
        if self.body and self.method == "GET":
            raise ValueError("a GET request has no body; use params")
        if self.sends_key and not self.api_key_env:
            raise ValueError("{key} needs api_key_env, the name of the variable that holds the key")
        return self

    def holds(self, placeholder: str) -> bool:
        """As a whole value of the body, since a list takes its place."""
        return json.dumps(placeholder) in json.dumps(self.body)

    @property
    def sends_key(self) -> bool:
        return "{key}" in json.dumps([self.headers, self.params, self.body])


class Service(Live):
    """Redirects are not followed: one would take the key and the question to an address that the user never named."""

    Settings = ServiceFile
    settings: ServiceFile

    def __init__(self, settings: ServiceFile, journal: Path = Path("journal")) -> None:
        super().__init__(settings, journal)
        self.takes_passages = settings.holds(_PASSAGES)
        self.takes_history = settings.holds(_HISTORY) or settings.holds(_MESSAGES)
        self._http = Http(settings.retries, settings.timeout_seconds)
        self.stopped = self._http.stopped

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        with closing(self._http):
            return super().ask(queries)

    def reply(self, query: Query) -> dict[str, Any] | Failure:
        """A failure's cause holds nothing of the reply, which may be private."""
        file, key = self.settings, key_in(self.settings.api_key_env, self.where)

        def filled(part: Any) -> Any:
            if isinstance(part, dict):
                return {k: filled(v) for k, v in part.items() if v != _PASSAGES or query.passages is not None}
            if isinstance(part, list):
                return list(map(filled, part))
            if part == _PASSAGES:
                return query.passages
            if part in (_HISTORY, _MESSAGES):
                return list(map(vars, query.history if part == _HISTORY else query.messages))
            return fill(part, query=query.question, key=key) if isinstance(part, str) else part

        headers = ({"Authorization": f"Bearer {key}"} if key and not file.sends_key else {}) | filled(file.headers)
        url = f"{file.url}?{urlencode(filled(file.params), doseq=True)}" if file.params else file.url
        response = self._http.send(file.method, url, json=filled(file.body) or None, headers=headers)
        if response.status in (401, 403, 404, 405) or 300 <= response.status < 400:
            remedy = "api_key_env and headers" if response.status in (401, 403) else "url and method"
            raise UserError(f"{self.where}: {file.url} answered HTTP {response.status}. Check {remedy}.")
        if not response.ok:
            return Failure(f"HTTP {response.status}" if response.status else response.text)
        paths = {name: path for name in FIELDS if (path := getattr(file, name)) is not None}
        try:
            body = response.json()
        except ValueError:
            return read_stream(response.text, paths, file.ok_when, key)
        return failure_in([body], file.ok_when) or read_reply(body, paths, key)
