"""SearXNG and Brave. An outage stops the run: it is never taken for a search that found nothing."""

import re
from contextlib import closing
from typing import Any

from ragtrust.errors import UserError
from ragtrust.http import Http, Response, key_in
from ragtrust.verify.evidence.settings import WebSettings

_BRAVE_WORDS, _BRAVE_CHARACTERS = 50, 400
_CONTROL, _TRIES = "wikipedia", 2
"""A query for which every engine that works has results."""
_KEPT = "What was found so far is kept."


def plain_words(query: str) -> str:
    """The query without what an engine would take for a command or an operator."""
    spaced = re.sub(r"(?<=[^\W\d]):|\"", " ", query)
    return " ".join(filter(None, (word.lstrip("!:<-") for word in spaced.split())))


def search(settings: WebSettings, query: str, host: str | None) -> list[str]:
    """The URLs on the first page of results. `site:` is only a wish, so the caller checks each host."""
    words = plain_words(query)
    if not words:
        return []
    engine = _searxng if settings.engine == "searxng" else _brave
    try:
        return [result["url"] for result in engine(settings, words, host) if isinstance(result.get("url"), str)]
    except (KeyError, TypeError, AttributeError, ValueError):
        raise UserError(f"{settings.url} does not answer as {settings.engine} does. Check web.url.") from None


def _searxng(settings: WebSettings, words: str, host: str | None) -> Any:
    """Some engine is often down. No results count only if an engine that works has answered this very query."""
    for _ in range(_TRIES):
        found = _ask_searxng(settings, f"site:{host} {words}" if host else words)
        if found["results"] or not (down := dict(found.get("unresponsive_engines") or ())):
            return found["results"]
        working = {name for hit in _ask_searxng(settings, _CONTROL)["results"] for name in hit.get("engines", ())}
        if working - down.keys():
            return []
    causes = "; ".join(f"{name}: {cause}" for name, cause in down.items())
    raise UserError(f"SearXNG at {settings.url} has engines down ({causes}). Run again later. {_KEPT}")


def _ask_searxng(settings: WebSettings, query: str) -> Any:
    # Its limiter allows a program four requests an hour, so waiting is no use.
    response = _get(settings, "/search", {"q": query, "format": "json", "pageno": "1"}, {}, waits_for_quota=False)
    remedies = {
        403: "Add json to search.formats in the server's settings.yml.",
        429: "Set server.limiter to false in its settings.yml, or add this machine to pass_ip in its limiter.toml.",
    }
    return _json(settings, response, remedies.get(response.status))


def _brave(settings: WebSettings, words: str, host: str | None) -> Any:
    if not settings.storage_rights:
        raise UserError(
            "Brave's standard terms may forbid storing its results and evaluating AI models with them, and ragtrust "
            "does both. Nothing was sent. If your plan allows them, set web.storage_rights=true; else use SearXNG."
        )
    key = key_in(settings.api_key_env, "web")
    query = " ".join((f"site:{host} {words}" if host else words).split()[:_BRAVE_WORDS])[:_BRAVE_CHARACTERS]
    response = _get(settings, "/res/v1/web/search", {"q": query, "count": "20"}, {"X-Subscription-Token": key})
    # 422 stands for a bad key and for a bad parameter alike.
    code = str(response.json()["error"]["code"]) if response.status == 422 else ""
    is_denied = response.status in (401, 403) or "TOKEN" in code
    remedy = f"Check the key in {settings.api_key_env}." if is_denied else code and f"It refused the query: {code:.60}."
    found = _json(settings, response, remedy)
    # With no results there is no `web` at all.
    return [] if found.get("type") == "search" and not found.get("web") else found["web"]["results"]


def _get(
    settings: WebSettings, path: str, fields: dict[str, str], headers: dict[str, str], waits_for_quota: bool = True
) -> Response:
    def again(response: Response) -> bool:
        return response.may_pass and (waits_for_quota or response.status != 429)

    with closing(Http(settings.retries, settings.timeout_seconds)) as http:
        return http.send("GET", (settings.url or "").rstrip("/") + path, again, params=fields, headers=headers)


def _json(settings: WebSettings, response: Response, remedy: str | None) -> Any:
    if not response.status:
        raise UserError(f"Cannot reach {settings.url}. Check web.url and the connection. {_KEPT}")
    if response.status != 200:
        remedy = remedy or "Check web.url and any quota, or run again later."
        raise UserError(f"{settings.url} answered HTTP {response.status}. {remedy} {_KEPT}")
    return response.json()
