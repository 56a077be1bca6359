"""An item's score with its reasons, and the one way from its traces to its rows."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ragtrust.metrics import ALL, Metric, marks, settled
from ragtrust.records import UNSURE, Case, Finding, Row, Trace, Values
from ragtrust.steps import Log, Steps, as_steps, recorded

Traces = Mapping[str, Trace]
"""One item's, by condition."""


@dataclass(frozen=True)
class Reason:
    condition: str
    metric: str
    value: float | None
    """The value that it explains. If the metric ends with another, the reason is not shown."""
    text: str


@dataclass(frozen=True)
class Score:
    """Each field is by condition. `all` holds what spans the item's conditions."""

    values: dict[str, Values] = field(default_factory=lambda: defaultdict(dict))
    details: dict[str, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    """What the values rest on, for the report and `samples/`."""
    reasons: list[Reason] = field(default_factory=list)
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Sentences on a reply that belong to none of its values. They go if a judge was unsure of the item."""
    findings: list[tuple[Case, Finding]] = field(default_factory=list)

    def set(self, metric: str, value: float | None, reason: str = "", condition: str = ALL) -> "Score":
        self.values[condition][metric] = value = None if value is None else float(value)
        self.reasons.append(Reason(condition, metric, value, reason))
        return self

    @property
    def unsure(self) -> dict[str, str]:
        """The roles whose judges could not decide, each with a reason."""
        return {case.role: found.reason for case, found in self.findings if found.label == UNSURE}


def with_findings(scoring: Steps[Score] | Score) -> Steps[Score]:
    log: Log = []
    score = yield from recorded(as_steps(scoring), log)
    score.findings.extend(pair for pair in log if isinstance(pair[0], Case))
    return score


def rows_of(item_id: str, traces: Traces, score: Score, metrics: Mapping[str, Metric]) -> list[Row]:
    unsure, rows = score.unsure, list[Row]()
    values = {condition: settled(score.values[condition], unsure, metrics) for condition in {ALL, *traces}}

    def reasons(condition: str) -> dict[str, str]:
        own = (one for one in score.reasons if one.condition == condition and one.text and one.value is not None)
        return {one.metric: one.text for one in own if values[condition].get(one.metric) == one.value}

    whole = values[ALL] | marks(unsure)
    doubts = {"unsure": [f"{role}: {reason}" for role, reason in unsure.items()]} if unsure else {}
    for condition, trace in traces.items():
        said = [
            *(reasons(condition).values() if condition != ALL else ()),
            *(() if unsure else score.remarks[condition]),
        ]
        fields = {
            "values": {} if condition == ALL else values[condition],
            "item_values": whole,
            "details": score.details[condition] | doubts | _workings(trace),
            "reason": " ".join(dict.fromkeys(filter(None, said))),
            "item_reasons": {} if rows else reasons(ALL),
        }
        rows.append(row_of(item_id, condition, trace, **fields))
    return rows


def _workings(trace: Trace) -> dict[str, Any]:
    found = {"steps": trace.steps if has_steps(trace) else None, "influence": trace.influence}
    return {name: value for name, value in found.items() if value is not None}


def row_of(item_id: str, condition: str, trace: Trace, **fields: Any) -> Row:
    prompt, passages = "\n".join(message.content for message in trace.messages), trace.passages or ()
    places = ((prompt.rfind(trace.question), trace.question), *((prompt.find(one), one) for one in passages))
    spans = tuple((at, at + len(text)) if at >= 0 else (0, 0) for at, text in places) if trace.key else ()
    said = (trace.messages, trace.text, trace.status, trace.reasoning)
    return Row(item_id, condition, *said, key=trace.key, spans=spans, **fields)


def has_steps(trace: Trace) -> bool:
    """Whether it did more than search once and answer, which its prompt shows already."""
    return [step.kind for step in trace.steps] not in ([], ["generate"], ["search", "generate"])
