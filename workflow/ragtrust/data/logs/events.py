"""A list of messages in any tool's shape, as what happened: who said what, and what the tools gave."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ragtrust import limits
from ragtrust.data import pieces
from ragtrust.data.logs import columns
from ragtrust.data.logs.documents import Found, block_document, passages_in
from ragtrust.data.logs.messages import (
    ASSISTANT,
    CONTENT,
    SYSTEM,
    TOOL,
    USER,
    blocks_of,
    fields_of,
    kind_of,
    role_of,
    type_of,
)
from ragtrust.data.logs.values import BLANK, as_text, decoded, first, opened, says_error
from ragtrust.data.tables import Record

_CALL_ID = ("tool_call_id", "call_id", "tool_use_id", "toolUseId", "toolCallId", "id")
_TOOL = ("name", "tool_name", "toolName")
_ARGUMENTS = ("arguments", "args", "input", "input_parameters", "inputParameters", "queries", "action", "code")
_RESULT = ("content", "output", "outputs", "results", "result", "response", "text")
_CALLED = ("tools_called", "toolsCalled")
"""DeepEval lists on a reply the calls that were made for it, with or without their results."""
_CALLS = ("tool_calls", "toolCalls", "function_call", *_CALLED)
_CITED = ("file_id", "source", "url", "document_title")
_THOUGHT = ("thinking", "reasoning", "reasoning_content")
_NO_CONTENT = {"role", "type", "id", "name", "error", "annotations", *_CALLS, *_THOUGHT}
_PAIRS = (
    ("human", "user", "question", "input", "query"),
    ("ai", "assistant", "bot", "answer", "output", "response", "actual_output", "actualOutput"),
)
_IGNORED = ("reasoning", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response")
_STANDS_FOR_OTHERS = ("item_reference", "compaction")
_HOLDERS = (
    *("messages", "input", "inputs", "user_input", "contents", "args", "kwargs", "request"),
    *("output", "outputs", "response", "choices", "generations", "message"),
)
"""The fields of a function's arguments or result that may lead to messages."""
_TAGGED = re.compile(r"\s*<([\w-]+)>.*</\1>\s*", re.S)


@dataclass(frozen=True)
class Said:
    role: str
    text: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    """The message's own keys."""
    citations: tuple[str, ...] = ()
    thought: str = ""
    interim: bool = False
    """The assistant calls a tool next."""


@dataclass(frozen=True)
class Call:
    id: str
    tool: str
    arguments: Any


@dataclass(frozen=True)
class Result:
    id: str
    """That of its call, or "" for the earliest call that has no result yet."""
    tool: str
    value: Any
    """None if it is not recorded."""
    failed: bool = False
    is_counted: bool = False
    """Its documents are among the passages already."""


@dataclass(frozen=True)
class Shown:
    """Documents that reached the model by no tool call."""

    documents: Sequence[Found]


Event = Said | Call | Result | Shown
UNRECORDED = Shown([("", None)])


def said_by(role: str, event: Event) -> bool:
    return isinstance(event, Said) and event.role == role


def events_in(value: Any, where: Record, name: str) -> list[Event]:
    """`value` is a list of messages, or of pairs of question and reply. `name` is its column."""
    if not isinstance(messages := decoded(value), list):
        raise where.fault(f"'{name}' is no list of messages. Write a JSON list, each with a 'role' and a 'content'.")
    if len(messages) > limits.CONVERSATION_MESSAGES:
        raise where.fault(f"'{name}' has over {limits.CONVERSATION_MESSAGES:,} messages. Split it.")
    # A user may type "human", so pairs start with a role only if all of them do.
    are_exchanges = not all(role_of(one) for one in messages if isinstance(one, list))
    events, numbers = list[Event](), itertools.count()
    for number, message in enumerate(messages, 1):
        at = Record(where.path, f"{where.place}, message {number} of '{name}'", {})
        for one in _exchange(message, are_exchanges) or [message]:
            events += _of_message(one, at, numbers)
    return [
        replace(one, interim=True) if isinstance(one, Said) and isinstance(then, Call) else one
        for one, then in itertools.zip_longest(events, events[1:])
    ]


def is_chat(value: Any) -> bool:
    return isinstance(value, list) and any(map(_is_message, value))


def messages_in(value: Any) -> list[Any]:
    """The messages among a function's arguments or in its result, after any that it names as history."""
    value = opened(value)
    if is_chat(value):
        # A text beside messages is the user's, as LangChain takes it.
        return [{"role": USER, "content": one} if isinstance(one, str) else one for one in value]
    if isinstance(value, list):
        return next(filter(None, map(messages_in, value)), [])
    if not isinstance(value, dict):
        return []
    if _is_message(value):
        return [value]
    earlier = decoded(first(value, columns.NAMES["history"]))
    held = (messages_in(value[name]) for name in _HOLDERS if name in value)
    return [*(earlier if isinstance(earlier, list) else []), *next(filter(None, held), [])]


def _is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return bool(role_of(value))
    has_content = not fields_of(value).keys().isdisjoint((*CONTENT, *_CALLS))
    return (has_content and bool(_role(value))) or type_of(value).endswith(("_call", "_call_output"))


def _role(message: Any) -> str:
    return role_of(message) or (ASSISTANT if type_of(message) == "aimessagechunk" else "")


def _exchange(value: Any, are_exchanges: bool) -> list[Any]:
    """The two messages of a pair of question and reply."""
    if isinstance(value, list) and len(value) == 2 and are_exchanges:
        return [
            one if role_of(one) else {"role": role, "content": one}
            for role, one in zip((USER, ASSISTANT), value, strict=True)
        ]
    if isinstance(value, dict) and not (_role(value) or type_of(value)):
        asked, reply = (next((name for name in names if name in value), "") for names in _PAIRS)
        if asked and reply:
            return [{"role": USER, "content": value[asked]}, value | {"role": ASSISTANT, "content": value[reply]}]
    return []


def _of_message(message: Any, where: Record, numbers: Iterator[int]) -> list[Event]:
    role, kind = _role(message), type_of(message)
    if not role:
        if kind in _IGNORED:
            return []
        if kind in _STANDS_FOR_OTHERS:
            return [UNRECORDED]
        if kind and (found := _of_tool(message)):
            return found
        named = first(message, ("role", "speaker")) if isinstance(message, dict) else None
        cause = f"its role is '{str(named)[:40]}'" if named else "it has no role"
        raise where.fault(f"{cause}. Give it a 'role' of system, user, assistant or tool, and a 'content'.")
    fields = fields_of(message) if isinstance(message, dict) else {"content": message[1]}
    blocks = blocks_of(fields)
    tools = [event for block in blocks for event in _of_tool(block)]
    if role == TOOL:
        return tools or [_result(fields)]
    if not tools and fields.keys().isdisjoint(CONTENT) and (role != ASSISTANT or not _NO_CONTENT.issuperset(fields)):
        raise where.fault(f"it has no 'content' (its fields: {', '.join(list(fields)[:12])}). Record its text so.")
    thoughts = (first(one, _THOUGHT) for one in (fields, *blocks) if isinstance(one, dict))
    thought = "\n".join(one for one in thoughts if isinstance(one, str))
    said = Said(role, _text(blocks, role, where), fields, _citations(fields, blocks), thought)
    documents = [
        block_document(block, where, f"document-{next(numbers)}" if type_of(block) == "document" else "")
        for block in blocks
        if kind_of(block) == "document"
    ]
    shown = [*([Shown(documents)] if documents else []), *_listed(fields, where)]
    if role == USER and tools and _TAGGED.fullmatch(said.text):
        # A harness's note beside a tool's result, such as <system-reminder>, asks nothing.
        said = replace(said, role=SYSTEM)
    if role in (USER, SYSTEM):
        return [*tools, *([said] if said.text or not tools else []), *shown]
    # LangChain repeats Anthropic's blocks under `tool_calls`.
    if not tools and any(fields.get(name) for name in _CALLED):
        for call in _calls(fields, where):
            result = _result(call)
            tools += [_call(call)[0], replace(result, is_counted=bool(shown) and result.value is None)]
    tools = tools or [event for call in _calls(fields, where) for event in _call(call)]
    # A tool that the server ran has its result inside the message, and the text rests on it.
    done = max((at for at, one in enumerate(tools, 1) if isinstance(one, Result)), default=0)
    is_only_calls = not (said.text or thought) and done < len(tools)
    return [*shown, *tools[:done], *([] if is_only_calls else [said]), *tools[done:]]


def _text(blocks: Sequence[Any], role: str, where: Record) -> str:
    """Anthropic parts a sentence at each citation, but a tool call between two blocks parts two texts."""
    if any(not kind_of(block) for block in blocks):
        raise where.fault("its 'content' is neither a text nor a list of blocks with a 'type'. Record the text alone.")
    runs = itertools.groupby(blocks, key=lambda block: kind_of(block) == "text")
    join = "".join if role == ASSISTANT else "\n".join
    texts = [join(_piece(block, where) for block in run) for is_text, run in runs if is_text]
    whole = "".join(texts) if pieces.has_spaced_seam(texts) else "\n".join(filter(None, texts))
    return as_text(whole, where, "content")


def _piece(block: Any, where: Record) -> str:
    text = first(block, ("text", "content", "refusal")) if isinstance(block, dict) else block
    return text if isinstance(text, str) else as_text(text, where, "content")


def _citations(fields: Mapping[str, Any], blocks: Sequence[Any]) -> tuple[str, ...]:
    lists = (first(one, ("annotations", "citations")) for one in (fields, *blocks) if isinstance(one, dict))
    names = []
    for mark in (mark for marks in lists if isinstance(marks, list) for mark in marks):
        if not isinstance(mark, dict):
            names.append(mark)
        elif name := first(inner if isinstance(inner := mark.get("url_citation"), dict) else mark, _CITED):
            names.append(name)
        elif "document_index" in mark:
            names.append(f"document-{mark['document_index']}")
    return tuple(dict.fromkeys(str(name).strip() for name in names if name not in BLANK))


def _listed(fields: Mapping[str, Any], where: Record) -> list[Event]:
    """Passages on a message of its own, as DeepEval's turns have them."""
    names = (name for name in fields if columns.column_of(name) == "passages" and isinstance(fields[name], list))
    return [Shown(passages_in(fields[name], where)) for name in itertools.islice(names, 1)]


def _calls(fields: Mapping[str, Any], where: Record) -> list[dict[str, Any]]:
    more = more if isinstance(more := fields.get("additional_kwargs"), dict) else {}
    given: Any = next((one[name] for one in (fields, more) for name in _CALLS if one.get(name) not in BLANK), [])
    calls = calls if isinstance(calls := decoded(given), list) else [calls]
    if not all(isinstance(call, dict) for call in calls):
        raise where.fault("its 'tool_calls' are no list of objects. Give each a 'name' and its 'arguments'.")
    return calls


def _of_tool(block: Any) -> list[Event]:
    if (kind := kind_of(block)) not in ("call", "result"):
        return []
    # Bedrock and Gemini name a block by its one key.
    fields = block if type_of(block) else next((one for one in block.values() if isinstance(one, dict)), block)
    return _call(fields) if kind == "call" else [_result(fields)]


def _call(fields: Mapping[str, Any]) -> list[Event]:
    if isinstance(inner := first(fields, ("function", "custom")), dict):
        fields = {**fields, **inner}
    tool = first(fields, _TOOL) or type_of(fields).removesuffix("_call") or "tool"
    call = Call(str(first(fields, _CALL_ID) or ""), str(tool), first(fields, _ARGUMENTS))
    # A tool that the server runs has no `call_id`, and no other item holds its result.
    is_whole = type_of(fields).endswith("_call") and "status" in fields and "call_id" not in fields
    return [call, _result(fields)] if is_whole or first(fields, _RESULT) is not None else [call]


def _result(fields: Mapping[str, Any]) -> Result:
    value = next((fields[name] for name in _RESULT if fields.get(name) is not None), None)
    error = first(fields, ("is_error", "isError", "error"))
    failed = says_error(error) or fields.get("status") in ("error", "failed")
    if failed and value is None:
        value = fields.get("error") or ""
    if fields.get("artifact") not in BLANK:
        value = {"content": value, "artifact": fields["artifact"]}
    # A message's own `id` is not its call's.
    names = _CALL_ID[:-1] if role_of(dict(fields)) else _CALL_ID
    return Result(str(first(fields, names) or ""), str(first(fields, _TOOL) or ""), value, failed)
