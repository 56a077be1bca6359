"""The ids and texts of retrieved documents, in whatever shape a retriever returned them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ragtrust.data.logs.values import as_text, decoded, first, is_cut, is_python_object, is_redacted
from ragtrust.data.tables import Record

_TEXT = ("page_content", "content", "document.content", "text", "pageContent")
_ID = ("id", "document.id", "id_", "doc_id", "document_id")
_SOURCE = ("doc_uri", "source")
_SOURCED = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.S)

Found = tuple[str, str | None]
"""A document's id or "", and its text if that is recorded."""


def documents_in(value: Any, where: Record) -> list[Found]:
    value = decoded(value)
    if isinstance(value, dict) and first(value, _TEXT) is None:
        lists = [name for name, inner in value.items() if isinstance(inner, list)]
        if len(lists) == 1 and lists[0].lower().endswith("ids"):
            return [(as_text(name, where, "retrieved"), None) for name in value[lists[0]]]
        value = value[lists[0]] if len(lists) == 1 else value
    if is_cut(value):
        raise where.fault("the retrieved documents are cut short. Raise the exporter's limit on a value's length.")
    return [found for one in (value if isinstance(value, list) else [value]) for found in _documents(one, where)]


def passages_in(value: Any, where: Record) -> list[Found]:
    """As `documents_in`, for a list of passages, in which DeepEval writes a passage's source before its text."""
    found = ((name, text, _SOURCED.fullmatch(text or "")) for name, text in documents_in(value, where))
    return [(sourced[1], sourced[2]) if sourced else (name, text) for name, text, sourced in found]


def block_document(block: dict[str, Any], where: Record, unnamed: str = "") -> Found:
    """Anthropic's `document` or `search_result`, by the name that a citation gives it. A file has no text here."""
    source = block.get("source")
    name = source if isinstance(source, str) else first(block, ("title", "file_id", "filename")) or unnamed
    if isinstance(source, dict):
        body = source.get("data") if source.get("type") == "text" else source.get("content")
    else:
        body = block.get("content")
    parts = [one.get("text") if isinstance(one, dict) else one for one in body] if isinstance(body, list) else [body]
    texts = [None if part is None else _text(part, where) for part in parts]
    return as_text(name, where, "retrieved"), None if None in texts else "\n".join(filter(None, texts))


def _documents(value: Any, where: Record) -> Iterator[Found]:
    if not isinstance(value, list):
        yield _document(value, where)
        return
    # A document with its score, or the results of one query among several.
    own = [one for one in value if isinstance(one, str | list | dict)]
    if len(own) > 1 and not all(isinstance(one, dict) for one in own):
        raise where.fault("a retrieved document is a list of several values. Give one flat list of passages.")
    yield from (_document(one, where) for one in own)


def _document(value: Any, where: Record) -> Found:
    if not isinstance(value, dict):
        return "", _text(value, where)
    if isinstance(inner := first(value, ("node", "document", "kwargs")), dict):
        return _document(inner, where)
    name, text = first(value, _ID), next((value[key] for key in _TEXT if value.get(key) is not None), None)
    if name is None and isinstance(metadata := decoded(first(value, ("metadata", "document.metadata"))), dict):
        name = first(metadata, _SOURCE)
    if name is None and text is None:
        fields = ", ".join(list(value)[:12]) or "none"
        raise where.fault(
            f"a retrieved document has no id or text (its fields: {fields}). Record its text as 'content'."
        )
    return "" if is_redacted(name) else as_text(name, where, "retrieved"), None if text is None else _text(text, where)


def _text(value: Any, where: Record) -> str | None:
    return None if is_redacted(value) or is_python_object(value) else as_text(value, where, "passages")


def ids_and_texts(documents: Sequence[Found]) -> tuple[tuple[str, ...], tuple[str, ...] | None]:
    """Each only if every document has one."""
    ids, texts = tuple(name for name, _ in documents), tuple(text for _, text in documents if text is not None)
    return ids if all(ids) else (), texts if len(texts) == len(ids) else None
