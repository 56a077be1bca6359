"""Spans as OTLP, OpenTelemetry's SDK, Phoenix, MLflow and Langfuse export them, brought to one shape."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from ragtrust.data.logs.entry import decoded, first
from ragtrust.data.tables import Record

_NAMES = {
    "trace": ("traceId", "trace_id", "context.trace_id"),
    "id": ("spanId", "span_id", "context.span_id", "id"),
    "parent": ("parentSpanId", "parent_span_id", "parent_id", "parentObservationId"),
    "start": ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime"),
    "end": ("endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime"),
    "status": ("status.code", "status.status_code", "status_code", "level"),
    "kind": ("openinference.span.kind", "mlflow.spanType", "gen_ai.operation.name", "span_kind", "type"),
    "input": ("input.value", "mlflow.spanInputs", "gen_ai.retrieval.query.text", "gen_ai.input.messages", "input"),
    "output": ("output.value", "mlflow.spanOutputs", "gen_ai.output.messages", "output"),
    "tokens": ("llm.token_count.total", "mlflow.chat.tokenUsage.total_tokens", "totalUsage"),
}
_TOKEN_PARTS = (
    *("gen_ai.usage.input_tokens", "gen_ai.usage.output_tokens"),
    *("llm.token_count.prompt", "llm.token_count.completion"),
)
_DOCUMENT_LISTS = ("reranker.output_documents", "retrieval.documents", "gen_ai.retrieval.documents")
_KINDS = {
    **dict.fromkeys(("retriever", "retrieval"), "retriever"),
    **dict.fromkeys(("llm", "chat", "chat_model", "generation", "text_completion", "generate_content"), "model"),
    **dict.fromkeys(("embedding", "embeddings"), "embedding"),
    "reranker": "reranker",
}
_NESTED = ("context", "status", "mlflow.chat.tokenUsage")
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
    reference: Any = None


def holds_spans(cells: Mapping[str, Any]) -> bool:
    """A row with only a trace's id may be a whole exchange."""
    is_span = cells.keys() & {*_NAMES["parent"], "attributes", "spanId"} and cells.keys() & {*HEADER[:3], "context"}
    return bool(is_span or cells.keys() & {"resourceSpans", "scopeSpans"} or _mlflow_trace(cells))


def spans_of(row: Record) -> Iterator[Span]:
    try:
        if trace := _mlflow_trace(row.cells):
            yield from _of_mlflow(trace, row.place)
        elif row.cells.keys() & {"resourceSpans", "scopeSpans"}:
            scopes = (
                one for batch in row.cells.get("resourceSpans", [row.cells]) for one in batch.get("scopeSpans", [])
            )
            for span in (span for scope in scopes for span in scope.get("spans", [])):
                yield _span({**span, "attributes": _untagged_pairs(span.get("attributes", []))}, row.place)
        else:
            yield _span(row.cells, row.place)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise row.fault("this is no span, unlike the file's first row. Export the traces again.") from None


def _mlflow_trace(cells: Mapping[str, Any]) -> Any:
    trace = decoded(cells.get("trace", cells))
    return trace if isinstance(trace, Mapping) and {"info", "data"} <= trace.keys() else None


def _of_mlflow(trace: Any, place: str) -> Iterator[Span]:
    assessed = (one for one in trace["info"].get("assessments") or [] if one.get("valid", True))
    expected = (one["expectation"] for one in assessed if one.get("assessment_name") in _EXPECTED)
    reference = next((one.get("value") for one in expected), None)
    for span in trace["data"]["spans"]:
        yield _span({**span, "attributes": {k: decoded(v) for k, v in span["attributes"].items()}}, place, reference)


def _untagged_pairs(pairs: list[Any]) -> dict[str, Any]:
    return {pair["key"]: _untagged(pair.get("value", {})) for pair in pairs}


def _untagged(value: Mapping[str, Any]) -> Any:
    if "arrayValue" in value:
        return list(map(_untagged, value["arrayValue"].get("values", [])))
    if "kvlistValue" in value:
        return _untagged_pairs(value["kvlistValue"].get("values", []))
    return next(iter(value.values()), None)


def _span(raw: Mapping[str, Any], place: str, reference: Any = None) -> Span:
    fields = {name.removeprefix("attributes."): value for name, value in raw.items()}
    fields |= decoded(raw.get("attributes")) or {}
    for name in (name for name in _NESTED if isinstance(fields.get(name), dict)):
        fields |= {f"{name}.{key}": value for key, value in fields[name].items()}
    found = {name: first(fields, names) for name, names in _NAMES.items()}
    if found["trace"] is None or found["id"] is None:
        raise KeyError("trace")
    kind, documents = _KINDS.get(str(found["kind"]).lower(), ""), _documents(fields)
    return Span(
        place,
        str(found["trace"]),
        str(found["id"]),
        str(found["parent"] or ""),
        kind,
        _seconds(found["start"]),
        _seconds(found["end"]),
        str(found["status"]).upper() in ("2", "ERROR", "STATUS_CODE_ERROR"),
        found["input"],
        found["output"],
        found["output"] if documents is None and kind in ("retriever", "reranker") else documents,
        int(float(found["tokens"] or sum(float(fields.get(name) or 0) for name in _TOKEN_PARTS))),
        reference,
    )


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
