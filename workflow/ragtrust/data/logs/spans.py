"""Spans as OTLP, OpenTelemetry's SDK, Phoenix, MLflow, Langfuse and LangSmith export them, brought to one shape."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from ragtrust.data.logs.columns import column_of
from ragtrust.data.logs.messages import field_in
from ragtrust.data.logs.slicing import Slicer
from ragtrust.data.logs.values import decoded, first, is_redacted, says_error
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import parse_json

_NAMES = {
    "trace": ("traceId", "trace_id", "context.trace_id"),
    "id": ("spanId", "span_id", "context.span_id", "id"),
    "parent": (
        *("parentSpanId", "parent_span_id", "parent_id", "parentId"),
        *("parentObservationId", "parent_observation_id", "parent_run_id"),
    ),
    "start": ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime"),
    "end": ("endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime"),
    "status": ("langfuse.observation.level", "status.code", "status.status_code", "status_code", "level"),
    "kind": (
        *("openinference.span.kind", "mlflow.spanType", "langfuse.observation.type", "gen_ai.operation.name"),
        *("llm.request.type", "traceloop.span.kind", "span_kind", "run_type", "type"),
    ),
    "input": (
        *("input.value", "mlflow.spanInputs", "langfuse.observation.input", "traceloop.entity.input"),
        *("gen_ai.retrieval.query.text", "gen_ai.input.messages", "gen_ai.tool.call.arguments", "langfuse.trace.input"),
        *("input", "inputs"),
    ),
    "output": (
        *("output.value", "mlflow.spanOutputs", "langfuse.observation.output", "traceloop.entity.output"),
        *("gen_ai.output.messages", "gen_ai.tool.call.result", "langfuse.trace.output", "output", "outputs"),
    ),
    "name": ("tool.name", "gen_ai.tool.name", "traceloop.entity.name", "name"),
    "session": (
        *("session.id", "gen_ai.conversation.id", "langfuse.session.id", "mlflow.trace.session", "sessionId"),
        *("traceloop.association.properties.session_id", "traceloop.association.properties.thread_id"),
        *("metadata.session_id", "metadata.thread_id", "metadata.conversation_id", "thread_id", "session_id"),
    ),
    "tokens": (
        *("llm.token_count.total", "llm.usage.total_tokens", "gen_ai.usage.total_tokens"),
        *("totalUsage", "total_tokens"),
    ),
    "usage": ("mlflow.chat.tokenUsage", "usageDetails", "usage_details", "langfuse.observation.usage_details"),
}
_TOKEN_PARTS = (
    ("gen_ai.usage.input_tokens", "llm.token_count.prompt", "gen_ai.usage.prompt_tokens"),
    ("gen_ai.usage.output_tokens", "llm.token_count.completion", "gen_ai.usage.completion_tokens"),
)
_DOCUMENT_LISTS = ("reranker.output_documents", "retrieval.documents", "gen_ai.retrieval.documents")
_KINDS = {
    **dict.fromkeys(("retriever", "retrieval", "vector_db_retrieve"), "retriever"),
    **dict.fromkeys(("llm", "chat", "chat_model", "generation", "generate_content"), "model"),
    **dict.fromkeys(("completion", "text_completion"), "model"),
    **dict.fromkeys(("embedding", "embeddings"), "embedding"),
    **dict.fromkeys(("tool", "execute_tool"), "tool"),
    **dict.fromkeys(("guardrail", "evaluator", "parser", "prompt", "memory", "event"), "step"),
    "reranker": "reranker",
}
"""Any other kind is a chain, which may take the question and give the reply."""
_NESTED = ("context", "status", "metadata")
_AS_JSON = ("mlflow.", "traceloop.entity.input", "traceloop.entity.output")
"""Attributes that hold JSON even for a plain text."""
_ALSO_OF_SPANS = ("input", "output", "context")
_EXPECTED = ("expected_response", "expected_answer")
HEADER = (*_NAMES["trace"], *_NAMES["parent"], "trace")


@dataclass(frozen=True)
class Span:
    place: str
    trace: str
    id: str
    parent: str
    kind: str
    start: float | None
    end: float | None
    failed: bool
    input: Any
    output: Any
    documents: Any
    tokens: int
    streamed: bool
    """Its output is the list of a generator's chunks."""
    name: str
    session: str
    columns: Mapping[str, str]
    """The values that the run slices by."""
    reference: Any = None


def holds_spans(cells: Mapping[str, Any]) -> bool:
    """A row with a trace's id may be a whole exchange, and one with a column such as `question` always is."""
    if cells.keys() & {"resourceSpans", "scopeSpans"} or _mlflow_trace(cells):
        return True
    if any(column_of(name) in ("question", "answer", "passages") for name in cells.keys() - _ALSO_OF_SPANS):
        return False
    has_trace = cells.keys() & {*_NAMES["trace"], "context"}
    # An export may leave out the parent of a span that has none.
    is_typed = str(cells.get("type")).lower() in (*_KINDS, "span", "chain", "agent") and first(cells, _NAMES["start"])
    return bool(has_trace and (is_typed or cells.keys() & {*_NAMES["parent"], "attributes", "spanId", "run_type"}))


def spans_of(row: Record, slicer: Slicer) -> Iterator[Span]:
    try:
        if trace := _mlflow_trace(row.cells):
            yield from _of_mlflow(trace, row, slicer)
        elif row.cells.keys() & {"resourceSpans", "scopeSpans"}:
            for batch in row.cells.get("resourceSpans", [row.cells]):
                shared = _untagged_pairs((batch.get("resource") or {}).get("attributes", []))
                for span in (span for scope in batch.get("scopeSpans", []) for span in scope.get("spans", [])):
                    own = _untagged_pairs(span.get("attributes", []))
                    yield _span({**span, "attributes": shared | own}, row, slicer)
        else:
            yield from (_span(run, row, slicer) for run in _runs(row.cells))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise row.fault("this is no span, unlike the file's first row. Export the traces again.") from None


def _mlflow_trace(cells: Mapping[str, Any]) -> Any:
    trace = decoded(cells.get("trace", cells))
    return trace if isinstance(trace, Mapping) and {"info", "data"} <= trace.keys() else None


def _of_mlflow(trace: Any, row: Record, slicer: Slicer) -> Iterator[Span]:
    assessed = (one for one in trace["info"].get("assessments") or [] if one.get("valid", True))
    expected = (one["expectation"] for one in assessed if one.get("assessment_name") in _EXPECTED)
    reference = next((one.get("value") for one in expected), None)
    shared = {**(trace["info"].get("tags") or {}), **(trace["info"].get("trace_metadata") or {})}
    return (_span(shared | span, row, slicer, reference) for span in trace["data"]["spans"])


def _runs(run: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """A span; or LangSmith's run with those inside it. Its `session_id` is the project, and no conversation."""
    if "run_type" not in run:
        yield run
        return
    yield {**run, "session_id": None, "metadata": (decoded(run.get("extra")) or {}).get("metadata")}
    for child in decoded(run.get("child_runs")) or []:
        yield from _runs(child)


def _untagged_pairs(pairs: list[Any]) -> dict[str, Any]:
    return {pair["key"]: _untagged(pair.get("value", {})) for pair in pairs}


def _untagged(value: Mapping[str, Any]) -> Any:
    if "arrayValue" in value:
        return list(map(_untagged, value["arrayValue"].get("values", [])))
    if "kvlistValue" in value:
        return _untagged_pairs(value["kvlistValue"].get("values", []))
    return next(iter(value.values()), None)


def _span(raw: Mapping[str, Any], row: Record, slicer: Slicer, reference: Any = None) -> Span:
    # Delimited text cannot tell a blank output from none.
    fields = {name.removeprefix("attributes."): one for name, one in raw.items() if one != "" or not row.separator}
    fields |= decoded(raw.get("attributes")) or {}
    for name in (name for name in fields if name.startswith(_AS_JSON) and isinstance(fields[name], str)):
        with suppress(ValueError, RecursionError):
            fields[name] = parse_json(fields[name])
    for name in _NESTED:
        if isinstance(inner := decoded(fields.get(name)), dict):
            fields |= {f"{name}.{key}": value for key, value in inner.items()}
    found = {name: first(fields, names) for name, names in _NAMES.items()}
    if found["trace"] is None or found["id"] is None:
        raise KeyError("trace")
    kind, documents = _KINDS.get(str(found["kind"]).lower(), ""), _documents(fields)
    statuses = (str(fields.get(name)).upper() for name in _NAMES["status"])
    return Span(
        row.place,
        str(found["trace"]),
        str(found["id"]),
        str(found["parent"] or ""),
        kind,
        _seconds(found["start"]),
        _seconds(found["end"]),
        any(status in ("2", "ERROR", "STATUS_CODE_ERROR", "STATUSCODE.ERROR") for status in statuses)
        or ("run_type" in raw and says_error(raw.get("error"))),
        found["input"],
        _output(fields),
        found["output"] if documents is None and kind in ("retriever", "reranker") else documents,
        _tokens(found, fields),
        "mlflow.chunk.item" in str(raw.get("events")),
        str(found["name"] or "tool"),
        "" if is_redacted(found["session"]) else str(found["session"] or ""),
        slicer.values(fields, row),
        reference,
    )


def _output(fields: Mapping[str, Any]) -> Any:
    """None if the span records none, and "" if it records a blank one."""
    name = field_in(fields, _NAMES["output"])
    output = fields[name] if name else None
    # Where the attribute was JSON, what is left as text is the reply, even if that looks like JSON in turn.
    return {"output": output} if output and isinstance(output, str) and str(name).startswith(_AS_JSON) else output


def _tokens(found: Mapping[str, Any], fields: Mapping[str, Any]) -> int:
    """Langfuse's kinds of usage do not overlap, so without a total they are summed."""
    usage = usage if isinstance(usage := decoded(found["usage"]), dict) else {}
    counts = (
        [found["tokens"]],
        [first(usage, ("total", "total_tokens"))],
        [count for count in usage.values() if isinstance(count, int)],
        [first(fields, names) for names in _TOKEN_PARTS],
    )
    return next(filter(None, (sum(int(float(count or 0)) for count in each) for each in counts)), 0)


def _documents(fields: Mapping[str, Any]) -> Any:
    """As a list, or as OpenInference flattens one."""
    for name in _DOCUMENT_LISTS:
        numbered: dict[int, dict[str, Any]] = {}
        for key, value in fields.items():
            if key.startswith(name) and (part := re.fullmatch(r"\.(\d+)\.(.+)", key.removeprefix(name))):
                numbered.setdefault(int(part[1]), {})[part[2]] = value
        if numbered or fields.get(name) not in (None, ""):
            return [numbered[number] for number in sorted(numbered)] or fields[name]
    return None


def _seconds(time: Any) -> float | None:
    if str(time).isdecimal():
        # pandas writes milliseconds, and the others nanoseconds.
        return int(time) / (1e9 if len(str(time)) > 16 else 1e3)
    with suppress(ValueError):
        moment = datetime.fromisoformat(str(time))
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None
