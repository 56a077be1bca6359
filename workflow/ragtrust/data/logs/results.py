"""From a tool's result to passages: one for each document, or else one for the whole result."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ragtrust.data.logs.documents import Found, block_document
from ragtrust.data.logs.events import Call, Result
from ragtrust.data.logs.messages import fields_of, kind_of, type_of
from ragtrust.data.logs.values import BLANK, as_text, decoded, first, is_python_object, is_redacted, says_error
from ragtrust.data.tables import Record, tidy

_TEXT = ("page_content", "pageContent", "content", "text", "snippet", "passage", "chunk", "body")
_ID = ("id", "id_", "doc_id", "document_id", "_id", "file_id", "doc_uri", "source", "url")
_LISTS = ("results", "documents", "docs", "hits", "matches", "chunks", "passages", "sources", "contexts", "data")
_QUERY = {"", "query", "queries", "q", "question", "search", "search_query", "input", "text", "keywords"}
_BOOKKEEPING = {*_QUERY, "count", "total", "k", "took", "response_time", "request_id", "object", "has_more", "success"}
_OF_RANKING = {"score", "relevance_score", "similarity", "distance", "rank", "embedding", "type", "attributes"}
_IDENTIFIER = re.compile(r"(?i:(.*_)?(id|sku|code|number))|.*[a-z]Id")
_MOST_WORDS, _LONGEST_VALUE, _SHORT_TEXT = 3, 60, 300


def passages_of(call: Call, result: Result, asked: Sequence[str], where: Record) -> list[Found]:
    """`asked` are the user's latest messages."""
    parts = [] if result.is_counted else _parts(result.value)
    return [found for part in parts for found in _passages(part, call, result.failed, asked, where)]


def written(value: Any) -> str:
    """As JSON, with its letters and digits as they were logged."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_written(name)}: {_written(one)}" for name, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    return tidy(value) if isinstance(value, str) else "" if value is None else _written(value)


def _written(value: Any) -> str:
    if isinstance(value, dict | list):
        return written(value)
    if isinstance(value, str):
        return json.dumps(tidy(value), ensure_ascii=False)
    return json.dumps(value) if isinstance(value, bool | None) else str(value)


def _parts(value: Any) -> Iterator[Any]:
    """The result without the content blocks, or the envelope of MCP or LangChain, that it comes in."""
    value = decoded(value)
    if isinstance(value, dict) and value.keys() == {"content", "artifact"}:
        documents, shown = _documents(value["artifact"]), written(value["content"])
        # The model sees only the content.
        is_shown = documents and all(tidy(first(one, _TEXT)) in shown for one in documents)
        yield from _parts(documents if is_shown else value["content"])
    elif isinstance(value, dict) and "content" in value and {"content", "isError", "structuredContent"} >= value.keys():
        yield from _parts(value["content"])
    elif isinstance(value, list) and value and all(map(_is_block, value)):
        for block in value:
            if type_of(block) in ("document", "search_result"):
                yield block
            else:
                yield from _parts(first(block, ("text", "json")))
    else:
        yield value


def _is_block(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    if type_of(value) in ("text", "input_text", "output_text"):
        return "text" in value and first(value, _ID[2:]) is None
    is_media = type_of(value) in ("image", "input_image", "image_url", "input_file", "web_search_result")
    return is_media or _is_document_block(value) or value.keys() == {"json"} or value.keys() == {"text"}


def _is_document_block(value: Any) -> bool:
    return kind_of(value) == "document" and (
        isinstance(value.get("source"), dict) or (type_of(value) == "search_result" and "source" in value)
    )


def _passages(value: Any, call: Call, failed: bool, asked: Sequence[str], where: Record) -> list[Found]:
    if value is None or is_redacted(value) or is_python_object(value):
        return [("", None)]
    arguments = _flat(decoded(call.arguments))
    if failed or (isinstance(value, dict) and says_error(value.get("error"))):
        return [("", f"{call.tool} failed: {_without_echo(value, arguments)}")]
    if _is_document_block(value):
        return [block_document(value, where)]
    if (documents := _documents(value)) is not None:
        return [_document(one, where) for one in documents]
    # A tool that hands back what the assistant wrote, such as `final_answer`, is no source.
    if not (text := written(value)) or any(text == written(one) for _, one in arguments):
        return []
    is_prose = isinstance(value, str) and any(map(str.isalpha, text))
    named = [
        f"{name}: {written(one)}".removeprefix(": ")
        for name, one in arguments
        if _names_a_thing(name, written(one), asked) and not (is_prose and (name in _QUERY or written(one) in text))
    ]
    if is_prose and not (len(text) <= _SHORT_TEXT and (named or " " not in text)):
        return [("", _without_echo(value, arguments))]
    about = f" ({', '.join(named)})" if named else ""
    return [("", f"{call.tool}{about} returned: {_without_echo(value, arguments)}")]


def _without_echo(value: Any, arguments: Sequence[tuple[str, Any]]) -> str:
    """A result may repeat the assistant's own words, as in "No results for 'Pro is free'"."""
    phrases = [one for _, one in arguments if isinstance(one, str) and len(one.split()) >= _MOST_WORDS]
    if isinstance(value, dict):
        return written({name: one for name, one in value.items() if one not in phrases})
    text = written(value)
    for phrase in phrases:
        text = re.sub(rf"(?<=['\"“]){re.escape(phrase)}(?=['\"”])", "…", text) if phrase in text else text
    return text


def _flat(value: Any, name: str = "") -> list[tuple[str, Any]]:
    """The arguments' plain values, each with its own name."""
    if isinstance(value, dict):
        return [pair for key, one in value.items() for pair in _flat(one, str(key))]
    if isinstance(value, list):
        return [pair for one in value for pair in _flat(one, name)]
    return [] if value in BLANK else [(name, value)]


def _names_a_thing(name: str, value: str, asked: Sequence[str]) -> bool:
    """Whether an argument says what the result is about. A sentence or a number of the assistant's may be invented."""
    if len(value) > _LONGEST_VALUE or len(value.split()) > _MOST_WORDS:
        return False
    if value.isalpha() or (_IDENTIFIER.fullmatch(name[:80]) and " " not in value):
        return True
    whole = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.I)
    return any(map(whole.search, asked))


def _documents(value: Any) -> list[dict[str, Any]] | None:
    """None unless the result is a list of documents and nothing else."""
    if isinstance(value, dict):
        filled = [name for name, one in value.items() if name in _LISTS or one not in BLANK]
        rest = [name for name in filled if name not in _BOOKKEEPING and (name, value[name]) != ("status", "ok")]
        if len(rest) == 1 and rest[0] in _LISTS:
            return _documents(inner) if isinstance(inner := value[rest[0]], list) else None
        return _documents([value]) if first(value, _ID) is not None else None
    if not isinstance(value, list):
        return None
    # A list of short texts is one fact, such as the names of the plans.
    if all(isinstance(one, str) for one in value):
        is_prose = not value or any(len(one.split()) > _MOST_WORDS or one.endswith((".", "。")) for one in value)
        return [{"text": one} for one in value if one.strip()] if is_prose else None
    found = [_opened(one) for one in value]
    return found if all(isinstance(first(one, _TEXT), str) for one in found) else None


def _opened(document: Any) -> dict[str, Any]:
    """A document's fields, with its metadata beside them."""
    if isinstance(document, list) and len(document) == 2 and not isinstance(document[1], str | list | dict):
        document = document[0]
    if not isinstance(document, dict):
        return {}
    fields = fields_of(inner if isinstance(inner := first(document, ("node", "document")), dict) else document)
    metadata = metadata if isinstance(metadata := fields.get("metadata"), dict) else {}
    return metadata | {name: one for name, one in fields.items() if one is not metadata and one not in BLANK}


def _document(fields: dict[str, Any], where: Record) -> Found:
    """The model saw its title and other fields too, so a claim may rest on them."""
    body = next(name for name in _TEXT if fields.get(name) not in (None, ""))
    key = next((name for name in _ID if not isinstance(fields.get(name), dict | list | None)), "")
    name = "" if not key or is_redacted(fields[key]) else as_text(fields[key], where, "retrieved")
    if is_redacted(text := as_text(fields[body], where, "passages")):
        return name, None
    title = written(fields.get("title"))
    others = (f"{one}: {written(fields[one])}" for one in fields if one not in {body, key, "title", *_OF_RANKING})
    return name, "\n".join(filter(None, ["" if text.startswith(title) else title, text, *others]))
