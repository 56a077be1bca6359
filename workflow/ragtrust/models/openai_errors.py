"""What a server's error means. Its status and its code decide; its words count only where a server has no code."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from ragtrust.http import Response

Kind = Literal["filtered", "too_long", "length", "spent", "denied", "absent", "refused", "unknown"]
"""The first three are about the prompt, and are stored. `refused` is about a field, perhaps."""

_CODES: dict[Kind, set[str]] = {
    "spent": {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"},
    "unknown": {"rate_limit_exceeded", "rate_limit_error", "resource_exhausted", "throttlingexception"},
    "denied": {"api_key_invalid", "invalid_api_key", "authentication_error"},
    "absent": {"model_not_found", "deploymentnotfound"},
    "too_long": {"context_length_exceeded", "exceed_context_size_error", "string_above_max_length"},
}
_WORDS: dict[Kind, re.Pattern[str]] = {
    "length": re.compile(r"output limit was reached", re.I),
    "unknown": re.compile(r"rate.limit|throttl|per minute|please wait|try again", re.I),
    "spent": re.compile(r"credit balance|reached your .{0,30}(?:usage|spend\w*) limit", re.I),
    "denied": re.compile(r"\bAPI.key\b", re.I),
    "too_long": re.compile(
        r"context[_ ](?:length|window|size)|maximum model length|(?:prompt|input) is too long"
        r"|input token count|`inputs` (?:tokens|must have less than)",
        re.I,
    ),
}
# Each provider has its own codes and sentences for a refusal by policy, and adds more, so these match their parts.
_POLICY_CODE = re.compile(
    r"content.?(?:filter|policy|block|moderat)|policy.?violation|(?:cyber|bio|usage)_policy|moderation|guardrail|safety"
    r"|prohibited|sensitive|inspection.?failed|^invalid_prompt$"
)
_POLICY = re.compile(
    r"\b(?:(?:content|usage|acceptable.use|responsible.ai) (?:\w+ )?(?:polic|guideline|filter)\w*"
    r"|safety|moderation|guardrails?)\b",
    re.I,
)
_ENFORCED = re.compile(r"block|flag|violat|filtered|reject|refus|trigger|interven|against|not allowed", re.I)
_OBJECTIONABLE = re.compile(
    r"(?:inappropriate|sensitive|unsafe|harmful|prohibited) content|high.risk|content exists risk|敏感内容", re.I
)
_BANNED = re.compile(r"suspend|deactivat|terminated|banned|revoked", re.I)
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
    listed = fields["details"] if isinstance(fields.get("details"), list) else []
    details = [one for one in (*listed, fields.get("innererror")) if isinstance(one, dict)]
    codes = {str(one.get(name)).lower() for one in (fields, *details) for name in ("code", "type", "status", "reason")}
    by_code = next((kind for kind, known in _CODES.items() if codes & known), None)
    if by_code is None and _is_filtered(status, fields, codes):
        return "filtered"
    if status not in _ABOUT_THE_REQUEST:
        return "spent" if by_code == "spent" else _BY_STATUS.get(status, "unknown")
    return by_code or next((kind for kind, words in _WORDS.items() if words.search(text)), "refused")


def _is_filtered(status: int, fields: dict[str, Any], codes: set[str]) -> bool:
    """Whether a provider's policy refused this one prompt or its reply, and not the account or a field."""
    text = json.dumps(fields, ensure_ascii=False)
    if status not in (*_ABOUT_THE_REQUEST, 403, 451) or _BANNED.search(str(fields.get("message", text))):
        return False
    # OpenRouter's moderation.
    if isinstance(about := fields.get("metadata"), dict) and "flagged_input" in about:
        return True
    # In a 403, another policy may be the one that governs access.
    if any(_POLICY_CODE.search(code) or (code.endswith("_policy") and status != 403) for code in codes):
        return True
    return bool(_OBJECTIONABLE.search(text) or (_POLICY.search(text) and _ENFORCED.search(text)))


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
