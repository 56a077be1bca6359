"""Chat messages, as OpenAI, Anthropic, LangChain and OpenTelemetry write them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ragtrust.data.logs.values import BLANK, first

SYSTEM, USER, ASSISTANT, TOOL = "system", "user", "assistant", "tool"
_ROLES = {
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "chatbot"), ASSISTANT),
    **dict.fromkeys(("system", "developer"), SYSTEM),
    **dict.fromkeys(("tool", "function"), TOOL),
}
CONTENT = ("content", "parts", "blocks", "text", "refusal")
_BLOCKS = {
    **dict.fromkeys(("text", "input_text", "output_text", "refusal"), "text"),
    **dict.fromkeys(("tool_use", "tool-call", "tooluse", "functioncall", "function_call"), "call"),
    **dict.fromkeys(("tool-result", "toolresult", "functionresponse", "function_response"), "result"),
    **dict.fromkeys(("document", "search_result", "file", "input_file"), "document"),
    **dict.fromkeys(("image", "inlinedata", "inline_data", "reasoningcontent", "cachepoint"), "other"),
}
_ENDINGS = {"call": ("_call", "_tool_use"), "result": ("tool_result", "_call_output", "_call_response")}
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
        fields = _fields(value)
        # As a `type`, "agent" is a kind of span or event.
        name = (
            ASSISTANT if first(fields, ("role", "speaker")) == "agent" else first(fields, ("role", "speaker", "type"))
        )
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


def fields_of(message: dict[str, Any]) -> dict[str, Any]:
    """A message's fields, out of either of LangChain's envelopes."""
    if message.keys() == {"type", "data"} and isinstance(message["data"], dict):
        return {"type": message["type"], **message["data"]}
    return _fields(message)


def blocks_of(fields: Mapping[str, Any]) -> list[Any]:
    content = fields[name] if (name := field_in(fields, CONTENT)) else None
    return content if isinstance(content, list) else [] if content is None else [content]


def kind_of(block: Any) -> str:
    """What a block of a message is: text, call, result, document or other; or "" if it is no block."""
    if not isinstance(block, dict):
        return "" if isinstance(block, list) else "text"
    # Bedrock and Gemini name a block by its one key.
    names = [kind] if (kind := type_of(block)) else [name.lower() for name in block if block[name] is not None]
    by_ending = (kind for kind, endings in _ENDINGS.items() if type_of(block).endswith(endings))
    return next((_BLOCKS[name] for name in names if name in _BLOCKS), next(by_ending, "other" if kind else ""))


def is_from_tools(message: Any) -> bool:
    """Anthropic sends the results of tools as a message of the user's."""
    kinds = set(map(kind_of, blocks_of(fields_of(message)))) if isinstance(message, dict) else set()
    return "result" in kinds and "text" not in kinds


def type_of(part: Any) -> str:
    return str(first(_fields(part), ("type", "block_type")) or "").lower() if isinstance(part, dict) else ""


def may_hold_text(part: Any) -> bool:
    """False for a tool call, a model's reasoning, an image or an event that lists sources."""
    return not (kind := type_of(part)) or kind in _TEXT_TYPES


def field_in(fields: Mapping[str, Any], names: Iterable[str]) -> str | None:
    """The first of the names that is filled, or else the first that is there at all."""
    there = [name for name in names if name in fields]
    return next((name for name in there if fields[name] not in BLANK), there[0] if there else None)
