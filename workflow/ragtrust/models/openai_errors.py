"""What a server's error means. Its status and its code decide; its words count only where a server has no code."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from ragtrust.http import Response

Kind = Literal["filtered", "too_long", "spent", "denied", "absent", "refused", "unknown"]
"""The first two are about the prompt, and are stored. `refused` is about a field, perhaps."""

_CODES: dict[Kind, set[str]] = {
    "spent": {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"},
    "unknown": {"rate_limit_exceeded", "rate_limit_error", "resource_exhausted", "throttlingexception"},
    "denied": {"api_key_invalid", "invalid_api_key", "authentication_error"},
    "absent": {"model_not_found", "deploymentnotfound"},
    "filtered": {"content_filter", "content_policy_violation", "invalid_prompt", "data_inspection_failed"},
    "too_long": {"context_length_exceeded", "exceed_context_size_error", "string_above_max_length"},
}
_WORDS: dict[Kind, re.Pattern[str]] = {
    "unknown": re.compile(r"rate.limit|throttl|per minute|please wait|try again", re.I),
    "spent": re.compile(r"credit balance", re.I),
    "denied": re.compile(r"\bAPI.key\b", re.I),
    "too_long": re.compile(
        r"context[_ ](?:length|window|size)|maximum model length|(?:prompt|input) is too long"
        r"|input token count|`inputs` (?:tokens|must have less than)",
        re.I,
    ),
    "filtered": re.compile(r"content management policy", re.I),
}
_BY_STATUS: dict[int, Kind] = {401: "denied", 402: "spent", 403: "denied", 404: "absent", 405: "absent", 410: "absent"}
_ABOUT_THE_REQUEST = (400, 413, 422)


@dataclass(frozen=True)
class ServerError:
    kind: Kind
    status: int
    text: str


def error_in(response: Response) -> ServerError | None:
    """A gateway may send a 200 first, and then an error with its own status."""
    fields, status = _fields(response.text), response.status
    if response.ok:
        if not (fields and isinstance(code := fields.get("code"), int) and 400 <= code < 600):
            return None
        status = code
    return ServerError(_kind(status, fields, response.text), status, response.text)


def _kind(status: int, fields: dict[str, Any] | None, text: str) -> Kind:
    # A page that is no JSON is a proxy's, and says nothing of the prompt.
    if fields is None:
        return _BY_STATUS.get(status, "refused" if status in _ABOUT_THE_REQUEST else "unknown")
    details = [one for one in fields.get("details") or () if isinstance(one, dict)]
    codes = {str(one.get(name)).lower() for one in (fields, *details) for name in ("code", "type", "status", "reason")}
    by_code = next((kind for kind, known in _CODES.items() if codes & known), None)
    # OpenRouter's moderation.
    if status == 403 and isinstance(about := fields.get("metadata"), dict) and "flagged_input" in about:
        return "filtered"
    if status not in _ABOUT_THE_REQUEST:
        return "spent" if by_code == "spent" else _BY_STATUS.get(status, "unknown")
    return by_code or next((kind for kind, words in _WORDS.items() if words.search(text)), "refused")


def _fields(text: str) -> dict[str, Any] | None:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        return None
    # Gemini's comes in a list.
    body = body[0] if isinstance(body, list) and body else body
    if not isinstance(body, dict):
        return None
    return body["error"] if isinstance(body.get("error"), dict) else body
