"""Finding the question in a function's arguments or a chat's messages."""

import re
from collections.abc import Collection
from typing import Any

from ragtrust.data.logs.messages import (
    USER,
    WRAPPERS,
    content_of,
    field_in,
    is_from_tools,
    kind_of,
    may_hold_text,
    role_of,
)
from ragtrust.data.logs.values import BLANK, as_text, opened
from ragtrust.data.tables import Record

NAMES = (
    *("question", "user_input", "input", "query", "query_str", "user_query", "user_question", "user_message"),
    *("q", "inputs"),
)
_SETTING = re.compile(r"self|cls|lang(uage)?|locale|model|role|type|name|user|context|instructions|system\w*|(\w*_)?id")
_IDENTIFIER = re.compile(r"[\w.@:/+-]+", re.A)


def question_in(value: Any, where: Record, searched: Collection[str] = ()) -> str:
    """The latest question, or "". `searched` are the retrievers' queries, which tell it from other texts."""
    value = opened(value)
    if role_of(value) not in ("", USER):
        return ""
    value = content_of(value)
    if isinstance(value, dict):
        return _in_fields(value, where, searched)
    if isinstance(value, list):
        return _in_list(value, where, searched)
    return as_text(value, where, "question")


def named_question(name: str, value: Any, where: Record, searched: Collection[str] = ()) -> str:
    """As `question_in`, for a field that is named as the question. Code or JSON that a user typed there stays text."""
    inner = opened(value)
    if isinstance(value, str) and name not in ("input", "inputs"):
        is_chat = any(map(role_of, inner if isinstance(inner, list) else [inner]))
        if not (is_chat or (isinstance(inner, dict) and field_in(inner, (*NAMES, "messages")))):
            return as_text(value, where, "question")
    return question_in(inner, where, searched)


def _in_list(values: list[Any], where: Record, searched: Collection[str]) -> str:
    if any(map(role_of, values)):
        own = [one for one in values if (role_of(one) == USER and not is_from_tools(one)) or isinstance(one, str)]
        return question_in(own[-1], where, searched) if own else ""
    if len(values) == 1 and kind_of(values[0]) not in ("call", "result", "document"):
        return question_in(values[0], where, searched)
    if all(isinstance(part, dict) for part in values):
        return "\n".join(filter(None, (question_in(part, where) for part in values if may_hold_text(part))))
    return _in_call(values, {}, where, searched)


def _in_fields(fields: dict[str, Any], where: Record, searched: Collection[str]) -> str:
    if name := field_in(fields, NAMES):
        if fields[name] not in BLANK or fields.get("messages") in BLANK:
            return named_question(name, fields[name], where, searched)
    elif isinstance(args := fields.get("args", []), list) and fields.keys() & {"args", "kwargs"}:
        others = {name: one for name, one in fields.items() if name not in ("args", "kwargs")}
        return _in_call(
            args, others | (more if isinstance(more := fields.get("kwargs"), dict) else {}), where, searched
        )
    return _in_call([], fields, where, searched)


def _in_call(args: list[Any], kwargs: dict[str, Any], where: Record, searched: Collection[str]) -> str:
    """A named question comes first, then a text that can be told from the other arguments."""
    given = {f"args[{at}]": one for at, one in enumerate(args)} | kwargs
    given = {name: one for name, one in given.items() if one not in BLANK and not _SETTING.fullmatch(name)}
    for fields in (kwargs, *given.values()):
        if isinstance(fields, dict) and (name := field_in(fields, NAMES)) and fields[name] not in BLANK:
            return named_question(name, fields[name], where, searched)
    texts = {name: as_text(one, where, "question") for name, one in given.items() if isinstance(one, str)}
    by_position = [name for name in texts if name.startswith("args[")]
    # Beside a text that is given by position, `prompt` or `messages` may be a template or the earlier turns.
    if not by_position and (name := field_in(given, ("prompt", "message", *WRAPPERS))):
        return named_question(name, given[name], where, searched)
    chats = [one for one in given.values() if isinstance(one, list) and any(map(role_of, one))]
    worded = [name for name, text in texts.items() if not _IDENTIFIER.fullmatch(text)]
    if len(chats) == 1 and not worded:
        return question_in(chats[0], where)
    # The first text by position, unless another argument could as well be the question.
    leads = by_position and (worded == by_position[:1] or (not worded and len(by_position) == 1))
    for found in (
        {text for text in texts.values() if text in searched},
        {texts[by_position[0]]} if leads else set(),
        {text for text in texts.values() if text.endswith(("?", "？", "؟"))},
        set(texts.values()),
    ):
        if len(found) == 1:
            return named_question("", found.pop(), where)
    if texts or any(isinstance(one, list | dict) for one in given.values()):
        raise where.fault(f"the question may be in any of {', '.join(list(given)[:12])}. Record it as 'question'.")
    return ""
