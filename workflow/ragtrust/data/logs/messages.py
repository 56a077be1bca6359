"""Chat messages, as OpenAI, Anthropic, LangChain and OpenTelemetry write them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ragtrust.data.logs.values import BLANK, first

USER, ASSISTANT = "user", "assistant"
_ROLES = {
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "chatbot"), ASSISTANT),
    **dict.fromkeys(("system", "developer", "tool", "function"), "other"),
}
_TEXT_TYPES = {
    *("text", "input_text", "output_text", "refusal", "message", "aimessagechunk", "generation", "chatgeneration"),
    *("token", "chunk", "delta", "content", "answer", "constructor", "response.output_text.delta"),
    *("content_block_delta", "text_delta", "text-delta", "text_message_content"),
}
WRAPPERS = (
    *("messages", "choices", "generations", "candidates", "message", "delta", "content", "parts", "blocks", "text"),
    *("refusal", "token", "chunk", "data"),
)
"""Fields that hold a text, or lead to it, without saying whose it is."""


def role_of(value: Any) -> str:
    """Whose message it is, or "" if it is none. LangGraph also takes a pair of role and text."""
    name = None
    if isinstance(value, dict):
        name = first(_fields(value), ("role", "type"))
    elif isinstance(value, list) and len(value) == 2:
        name = value[0]
    return (
        _ROLES.get(name[:40].lower().removeprefix("messagerole.").removesuffix("message"), "")
        if isinstance(name, str)
        else ""
    )


def content_of(value: Any) -> Any:
    """The value without the pair, or LangChain's envelope, that a message may come in."""
    if isinstance(value, dict):
        return _fields(value)
    return value[1] if role_of(value) else value


def _fields(message: dict[str, Any]) -> dict[str, Any]:
    if "lc" in message and isinstance(fields := message.get("kwargs"), dict):
        return {"type": path[-1], **fields} if isinstance(path := message.get("id"), list) and path else fields
    return message


def type_of(part: Any) -> str:
    return str(first(_fields(part), ("type", "block_type")) or "").lower() if isinstance(part, dict) else ""


def may_hold_text(part: Any) -> bool:
    """False for a tool call, a model's reasoning, an image or an event that lists sources."""
    return not (kind := type_of(part)) or kind in _TEXT_TYPES


def field_in(fields: Mapping[str, Any], names: Iterable[str]) -> str | None:
    """The first of the names that is filled, or else the first that is there at all."""
    there = [name for name in names if name in fields]
    return next((name for name in there if fields[name] not in BLANK), there[0] if there else None)
