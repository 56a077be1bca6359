"""SearXNG and Brave. An outage stops the run: it is never taken for a search that found nothing."""

import re
from contextlib import closing
from typing import Any

from ragtrust.errors import UserError
from ragtrust.http import Http, key_in
from ragtrust.verify.evidence.settings import WebSettings

_BRAVE_WORDS, _BRAVE_CHARACTERS = 50, 400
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
    fields = {"q": f"site:{host} {words}" if host else words, "format": "json", "pageno": "1"}
    found = _get(settings, "/search", fields, {}, "Add json to search.formats in the server's settings.yml.")
    if not found["results"] and found.get("unresponsive_engines"):
        if host is None:
            down = "; ".join(": ".join(map(str, engine)) for engine in found["unresponsive_engines"])
            raise UserError(f"SearXNG at {settings.url} has engines down ({down}). Run again later. {_KEPT}")
        # Some engine is often down. If the others answer without the site, the site has nothing.
        _searxng(settings, words, None)
    return found["results"]


def _brave(settings: WebSettings, words: str, host: str | None) -> Any:
    key = key_in(settings.api_key_env, "web")
    query = " ".join((f"site:{host} {words}" if host else words).split()[:_BRAVE_WORDS])[:_BRAVE_CHARACTERS]
    remedy = f"Check the key in {settings.api_key_env}."
    found = _get(settings, "/res/v1/web/search", {"q": query, "count": "20"}, {"X-Subscription-Token": key}, remedy)
    # With no results there is no `web` at all.
    return [] if found.get("type") == "search" and not found.get("web") else found["web"]["results"]


def _get(settings: WebSettings, path: str, fields: dict[str, str], headers: dict[str, str], if_denied: str) -> Any:
    url = (settings.url or "").rstrip("/") + path
    with closing(Http(settings.retries, settings.timeout_seconds)) as http:
        response = http.send("GET", url, params=fields, headers=headers)
    if not response.status:
        raise UserError(f"Cannot reach {settings.url}. Check web.url and the connection. {_KEPT}")
    if response.status != 200:
        remedy = if_denied if response.status in (401, 403, 422) else "Check web.url and any quota, or run again later."
        raise UserError(f"{settings.url} answered HTTP {response.status}. {remedy} {_KEPT}")
    return response.json()
