"""One exchange of a log, and finding its parts in whatever an application recorded."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ragtrust.data.tables import Record, tidy
from ragtrust.data.tables_record import parse_json
from ragtrust.storage import digest

QUESTION = ("question", "user_input", "input", "query", "query_str", "user_query", "prompt", "message", "q")
ANSWER = ("answer", "response", "actual_output", "output", "result", "reply", "output_text")
_WRAPPERS = ("messages", "choices", "message", "content", "parts", "text", "data", "kwargs", "args")
_TEXT = ("page_content", "content", "document.content", "text", "pageContent")
_ID = ("id", "document.id", "id_", "doc_id")
_SOURCE = ("doc_uri", "source")
_ROLES = {QUESTION: ("user", "human"), ANSWER: ("assistant", "ai", "model")}


@dataclass(frozen=True)
class Entry:
    question: str
    answer: str | None = None
    """None if the file has no place for one."""
    id: str = ""
    passages: tuple[str, ...] | None = None
    """None if they are not recorded; empty if nothing was retrieved."""
    retrieved: tuple[str, ...] = ()
    citations: tuple[str, ...] | None = None
    references: tuple[str, ...] = ()
    gold_docs: tuple[str, ...] = ()
    group: str = ""
    unanswerable: bool = False
    reworded: str = ""
    failed: bool = False
    seconds: float | None = None
    tokens: int | None = None
    place: str = ""


def question_key(question: str) -> str:
    """The same in any letter case and spacing. Its first letter keeps a spreadsheet from reading a number."""
    return "q" + digest(" ".join(tidy(question).casefold().split()))[:12]


def decoded(value: Any) -> Any:
    """Tools store objects as JSON text, and some encode that again."""
    while isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
        try:
            value = parse_json(value)
        except (ValueError, RecursionError):
            break
    return value


def first(fields: Mapping[str, Any], names: Iterable[str]) -> Any:
    return next((fields[name] for name in names if fields.get(name) not in (None, "")), None)


def as_text(value: Any, where: Record, what: str) -> str:
    return Record(where.path, where.place, {what: value}).get(what)


def text_in(value: Any, names: tuple[str, ...], where: Record) -> str:
    """The question or the answer in a function's arguments, its result, or a chat's messages."""
    if isinstance(value, str):
        inner = decoded(value)
        # "[1]" and "[2, 3]" are replies too.
        holds_more = isinstance(inner, dict) or (isinstance(inner, list) and any(isinstance(x, dict) for x in inner))
        value = inner if holds_more else value
    if isinstance(value, list):
        return _in_list(value, names, where)
    if not isinstance(value, dict):
        return as_text(value, where, names[0])
    filled = {name: inner for name, inner in value.items() if inner not in (None, "", [], {})}
    named = next(([name] for name in (*names, *_WRAPPERS) if name in filled), None)
    # A chain hands its input back, so only a question can be told by being the one text.
    lone = [name for name, inner in filled.items() if isinstance(inner, str)] if names is QUESTION else list(filled)
    if len(found := named or lone) == 1:
        return text_in(filled[found[0]], names, where)
    if not filled or value.keys() & {*names, "content"}:
        return ""
    raise where.fault(
        f"the {names[0]} may be in any of the fields {', '.join(list(filled)[:12])}. Record it as '{names[0]}'."
    )


def _in_list(values: list[Any], names: tuple[str, ...], where: Record) -> str:
    def role(value: Any) -> Any:
        return first(value, ("role", "type")) if isinstance(value, dict) else None

    if own := [value for value in values if role(value) in _ROLES[names]]:
        if names is QUESTION and len(own) > 1:
            raise ConversationError
        return text_in(own[-1], names, where)
    parts = (value for value in values if role(value) in (None, "text", "output_text", "input_text"))
    return "\n".join(filter(None, (text_in(part, names, where) for part in parts)))


class ConversationError(Exception):
    """A question that follows earlier turns, without which it cannot be judged."""


def documents_in(value: Any, where: Record) -> list[tuple[str, str | None]]:
    """The id and text of each retrieved document, where it has them."""
    value = decoded(value)
    if isinstance(value, dict):
        lists = [inner for inner in value.values() if isinstance(inner, list)]
        value = lists[0] if len(lists) == 1 and first(value, _TEXT) is None else [value]
    return [_document(one, where) for one in (value if isinstance(value, list) else [value])]


def _document(value: Any, where: Record) -> tuple[str, str | None]:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = value[0]  # With its score.
    if not isinstance(value, dict):
        return "", as_text(value, where, "passages")
    if isinstance(inner := first(value, ("node", "document", "kwargs")), dict):
        return _document(inner, where)
    name, text = first(value, _ID), next((value[key] for key in _TEXT if value.get(key) is not None), None)
    with suppress(AttributeError):
        name = first(decoded(first(value, ("metadata", "document.metadata"))), _SOURCE) if name is None else name
    if name is None and text is None:
        raise where.fault(f"a retrieved document has only the fields {', '.join(value)}. Record its text as 'content'.")
    return as_text(name, where, "retrieved"), None if text is None else as_text(text, where, "passages")


def ids_and_texts(documents: Sequence[tuple[str, str | None]]) -> tuple[tuple[str, ...], tuple[str, ...] | None]:
    """Each only if every document has one."""
    ids, texts = tuple(name for name, _ in documents), tuple(text for _, text in documents if text is not None)
    return ids if all(ids) else (), texts if len(texts) == len(ids) else None
