"""Rows in the layouts of other tools, given our columns."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ragtrust.data.logs import columns
from ragtrust.data.logs.events import is_chat
from ragtrust.data.logs.values import BLANK, decoded, first
from ragtrust.data.tables import Record

WHOLE = ("messages", "turns", "conversation", "user_input", "tasks", "conversationalTestCases")
"""A JSON object with one of these is a row, and no wrapper around a list of rows."""
_REQUEST = ("request", "body", "request_body")
_RESPONSE = ("response", "response_body", "completion", "output")
_RESPONSE_MARKS = ("choices", "stop_reason", "stopReason")
_REPLIES = ("output", "choices", "content")
_TOTAL = ("total_tokens", "totalTokens")
_TOKEN_PARTS = (
    *("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens"),
    *("prompt_tokens", "completion_tokens"),
)
_OF_MTRAG = ("task_id", "targets", "predictions", "Answerability", "answerability")
READ = (
    *_REQUEST,
    *_RESPONSE,
    "system",
    "instructions",
    *_RESPONSE_MARKS,
    *_REPLIES,
    *_OF_MTRAG,
    "usage",
    "object",
    "previous_response_id",
)
"""The columns that a layout may read."""
_MARKS = frozenset((*READ, "citations", "conversation"))
_CITED_ONLY = "the passages are only those that the reply cites, since Bedrock returns no others"


@dataclass(frozen=True)
class Laid:
    """A row with our columns."""

    row: Record
    source: Mapping[str, Any]
    """Its cells as they were, to slice by."""
    doubts: tuple[str, ...] = ()
    prompt: Any = None
    """A system prompt that stands beside the messages."""
    is_call: bool = False
    """It is one call to a model, so the reply may be in a later row."""
    response: str = ""
    previous: str = ""
    """The ids by which OpenAI's Responses are chained."""


def laid_out(records: Iterable[Record], of_questions: bool) -> Iterator[Laid]:
    for record in (row for one in records for row in _rows(one, of_questions)):
        try:
            laid, is_plain = Laid(record, record.cells), record.cells.keys().isdisjoint(_MARKS)
            yield laid if is_plain else _chat(_bedrock(_api(_mtrag(laid))))
        except (AttributeError, KeyError, TypeError):
            raise record.fault("it is not laid out as its tool writes it. Export the log again.") from None


def _rows(record: Record, of_questions: bool) -> Iterator[Record]:
    """The test cases in DeepEval's record of a run, the tasks in mtRAG's file, and any other row as it is."""
    run = record.cells.get("testRunData", record.cells)
    lists = {name: one for name, one in run.items() if isinstance(one, list)} if isinstance(run, Mapping) else {}
    if lists.keys() & {"testCases", "conversationalTestCases"}:
        for name, place in (("testCases", "test case"), ("conversationalTestCases", "conversational test case")):
            for number, case in enumerate(lists.get(name, []), 1):
                yield Record(record.path, f"{place} {number}", case if isinstance(case, dict) else {})
    elif lists.keys() >= {"tasks", "documents"}:
        try:
            yield from _joined(record, lists, of_questions)
        except (KeyError, TypeError) as error:
            raise record.fault(f"its tasks, documents and evaluations do not match as mtRAG's do: {error}.") from None
    else:
        yield record


def _joined(record: Record, lists: Mapping[str, list[Any]], of_questions: bool) -> Iterator[Record]:
    documents = {one["document_id"]: one for one in lists["documents"]}
    tasks = {
        task["task_id"]: task | {"contexts": [documents[one["document_id"]] for one in task["contexts"]]}
        for task in lists["tasks"]
    }
    if of_questions or "evaluations" not in lists:
        yield from (Record(record.path, f"task {number}", task) for number, task in enumerate(tasks.values(), 1))
        return
    for number, one in enumerate(lists["evaluations"], 1):
        own = {"id": f"{one['task_id']}/{one['model_id']}", "answer": one["model_response"], "group": one["model_id"]}
        yield Record(record.path, f"evaluation {number}", tasks[one["task_id"]] | own)


def _with(laid: Laid, used: Iterable[str], own: Mapping[str, Any], **more: Any) -> Laid:
    """The row's own value for one of our columns comes first."""
    gone = set(used)
    cells = {name: cell for name, cell in laid.row.cells.items() if name not in gone}
    there = {columns.column_of(name) for name, cell in cells.items() if cell not in (None, "")}
    cells |= {name: cell for name, cell in own.items() if cell is not None and columns.column_of(name) not in there}
    return replace(laid, row=replace(laid.row, cells=cells), **more)


def _mtrag(laid: Laid) -> Laid:
    cells = laid.row.cells
    if "task_id" not in cells or not is_chat(asked := decoded(cells.get("input"))) or "speaker" not in asked[0]:
        return laid
    own = {
        "id": cells["task_id"],
        "conversation": str(cells["task_id"]).partition("<::>")[0],
        "reference": [one["text"] for one in decoded(cells.get("targets")) or []],
        "answer": next((one["text"] for one in decoded(cells.get("predictions")) or []), None),
        "unanswerable": "UNANSWERABLE" in str(first(cells, _OF_MTRAG[-2:])),
    }
    return _with(laid, _OF_MTRAG, own)


def _object(cells: Mapping[str, Any], names: Iterable[str]) -> tuple[str, dict[str, Any]]:
    return next(((name, one) for name in names if isinstance(one := decoded(cells.get(name)), dict)), ("", {}))


def _is_response(fields: Mapping[str, Any]) -> bool:
    has_choices = isinstance(choices := decoded(fields.get("choices")), list) and any(
        isinstance(one, dict) and "message" in one for one in choices
    )
    has_items = "usage" in fields and is_chat(decoded(fields.get("output")))
    return has_choices or has_items or fields.get("object") == "response" or bool(fields.keys() & _RESPONSE_MARKS[1:])


def _api(laid: Laid) -> Laid:
    """A request to OpenAI, Anthropic or Bedrock with its response, each in a column or spread over the row."""
    cells, own, used = laid.row.cells, dict[str, Any](), list[str]()
    name, request = _object(cells, _REQUEST)
    if first(request, ("messages", "input")) is None or "question" in columns.layout(tuple(cells)):
        request = dict(cells)
    else:
        own["input"] = first(request, ("messages", "input"))
        used.append(name)
    name, response = _object(cells, _RESPONSE)
    status = response.get("status_code")
    # OpenAI's Batch API wraps each response.
    response = body if status and isinstance(body := response.get("body"), dict) else response
    if response and (used or _is_response(response)) and "answer" not in cells:
        own["output"] = response
        used.append(name)
    elif _is_response(cells) and (name := next((one for one in _REPLIES if one in cells), "")):
        response = dict(cells)
        own["output"] = (
            {key: decoded(cells[key]) for key in ("role", name) if key in cells} if name != "output" else None
        )
        used += [*_RESPONSE_MARKS, "usage", "object", *([name, "role"] if name != "output" else [])]
    elif not used:
        return laid
    usage = usage if isinstance(usage := decoded(response.get("usage")), dict) else {}
    own["tokens"] = first(usage, _TOTAL) or sum(usage.get(part) or 0 for part in _TOKEN_PARTS) or None
    own["error"] = f"HTTP {status}" if isinstance(status, int) and status >= 400 else None
    own["session_id"] = first(response, ("sessionId",)) or first(_object(response, ["conversation"])[1], ["id"])
    if isinstance(cells.get("conversation"), dict):
        used.append("conversation")
    prompt = "system" if "messages" in request else "instructions"
    return _with(
        laid,
        [*used, prompt, "previous_response_id"],
        own,
        prompt=request.get(prompt) or response.get("instructions"),
        is_call=_is_response(response),
        response=str(response.get("id") or "") if "output" in response else "",
        previous=str(request.get("previous_response_id") or response.get("previous_response_id") or ""),
    )


def _bedrock(laid: Laid) -> Laid:
    """A response of `retrieve_and_generate`."""
    cells = laid.row.cells
    name, response = _object(cells, ("output", "response"))
    is_nested = "citations" in response
    marks = decoded(response["citations"] if is_nested else cells.get("citations"))
    if not (isinstance(marks, list) and any(isinstance(one, dict) and "retrievedReferences" in one for one in marks)):
        return laid
    references = (one for mark in marks for one in mark.get("retrievedReferences") or [])
    found = list(dict.fromkeys((_location(one), (one.get("content") or {}).get("text")) for one in references))
    own = {
        # With nothing cited, what was retrieved is not known.
        "passages": [{"id": name, "text": text} for name, text in found] or None,
        "citations": list(dict.fromkeys(name for name, _ in found if name)),
        "output": response.get("output") if is_nested else None,
        "session_id": response.get("sessionId"),
    }
    return _with(laid, [name] if is_nested else ["citations"], own, doubts=(_CITED_ONLY,))


def _location(reference: Mapping[str, Any]) -> Any:
    places = (one for one in (reference.get("location") or {}).values() if isinstance(one, dict))
    return next((first(place, ("uri", "url", "id", "query")) for place in places), None)


def _chat(laid: Laid) -> Laid:
    """Some tools keep the messages under `conversation`, and Anthropic keeps the system prompt beside them."""
    cells = laid.row.cells
    if is_chat(decoded(cells.get("conversation"))) and cells.get("messages") in BLANK:
        laid = _with(laid, ["conversation"], {"messages": cells["conversation"]})
    if "system" in cells and "messages" in cells and "question" not in columns.layout(tuple(cells)):
        return _with(laid, ["system"], {}, prompt=cells["system"])
    return laid
