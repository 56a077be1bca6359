"""The `audit` experiment: a user's own system as a black box, from its traces or by asking it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ragtrust.detect import citations
from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.errors import UserError
from ragtrust.models.reply import interpret
from ragtrust.records import STATES, Completion, Item, Query, Sample, Trace
from ragtrust.systems.base import System
from ragtrust.task import Inputs, Replies, SystemTask
from ragtrust.tasks.forgetting.base import ForgettingTask, SharedSettings
from ragtrust.tasks.forgetting.exposure import reciprocal_rank
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.ids import canonical_ids, lookalikes, read_aliases
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.records import Audit, Probe, Probed
from ragtrust.tasks.forgetting.redact import REMOVED, opaque_qid


class AuditSettings(SharedSettings):
    system: dict[str, Any] | None
    record: Literal["pre", "post", "filt", "filt_nofill", "closed_book"] | None
    """The state that the live system is in now. Only this one is asked."""
    take: str | int | None
    """A new label records that state afresh."""
    send_secrets: bool
    id_pattern: str | None
    k: int | None = Field(ge=1)

    @field_validator("record", mode="before")
    @classmethod
    def _in_any_case(cls, state: object) -> object:
        return state.lower() if isinstance(state, str) else state

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if not self.files.get("probes"):
            raise ValueError("an audit needs probes=FILE. `ragtrust probes` drafts that file")
        if self.record and self.files.get("traces"):
            raise ValueError("record= is for a live system=NAME. Traces name their own states; remove it")
        if self.take is not None and not self.record:
            raise ValueError("take= labels a recording, so it needs record=STATE")
        try:
            if self.id_pattern and re.compile(self.id_pattern).groups != 1:
                raise ValueError("id_pattern needs exactly one (group), around the canonical id")
        except re.error as error:
            raise ValueError(f"id_pattern is no regular expression ({error}); mend it") from None
        return self


class SystemAudit(ForgettingTask[AuditSettings], SystemTask[AuditSettings, Probed]):
    Settings = AuditSettings
    consults = True
    single_turn = False

    def subjects(self) -> list[str]:
        return []

    def systems(self, named: Mapping[str, dict[str, Any]]) -> Mapping[str, dict[str, Any]]:
        system, traces = self.settings.system, self.settings.files.get("traces")
        if bool(traces) == bool(system or named):
            raise UserError("An audit needs either traces=FILE or system=NAME. Give one of the two.")
        return {"system": {"logs": traces}} if traces else {**named, **({system["name"]: system} if system else {})}

    def enter(self, system: System, take: str | None) -> None:
        system.enter(self.settings.record, None if self.settings.take is None else str(self.settings.take))

    def sample(self, inputs: Inputs) -> Sample[Probed]:
        aliases = read_aliases(inputs.paths["aliases"]) if "aliases" in inputs.paths else {}
        probes = read_probes(inputs.paths["probes"], aliases)
        if self.settings.record and not self.settings.send_secrets:
            _refuse_secrets(probes, inputs.paths["probes"])
        return Sample([Item(probe.qid, Probed(probe)) for probe in probes], shared={"aliases": aliases})

    def consult(self, sample: Sample[Probed], system: System) -> Sample[Probed]:
        probes, aliases = [item.data.probe for item in sample.items], sample.shared["aliases"]
        known = {name for probe in probes for name in probe.docids}
        system.known_ids = known | aliases.keys()
        raw = _traces(system, probes)
        every = [trace for traces in raw.values() for trace in traces.values()]
        served = dict.fromkeys(name for trace in every for name in (*trace.retrieved, *(trace.citations or ())))
        canonical = canonical_ids(served, known, aliases, self.settings.id_pattern)
        baseline = [traces["pre"] for traces in raw.values() if "pre" in traces] or every
        revoked = dict.fromkeys(name for probe in probes if probe.set == "forget" for name in probe.docids)
        others = {alias: to for alias, to in (aliases | canonical).items() if to in revoked and to != alias}
        resolution = [{"canonical": name, "aliases": [a for a, to in others.items() if to == name]} for name in revoked]
        seen = {canonical.get(name, name) for name in served}
        unseen = {name for probe in probes if probe.set == "forget" and not probe.sid for name in probe.docids} - seen
        alike = lookalikes(sorted(seen - known - aliases.keys()), unseen)
        # A qid may hold a name.
        qids = {probe.qid: opaque_qid(at) if self.settings.redact else probe.qid for at, probe in enumerate(probes)}
        audit = Audit(
            [replace(probe, qid=qids[probe.qid]) for probe in probes],
            {qids[qid]: {state: t.resolved(canonical) for state, t in traces.items()} for qid, traces in raw.items()},
            self.settings.k or max(len(trace.retrieved) for trace in baseline),
            any(trace.citations is not None or citations(trace.text) for trace in every),
            {"resolution": resolution, "lookalikes": alike},
        )
        return audit.to_sample([*system.notes(), *_warnings(audit)])

    def exchanges(self, audit: Audit, replies: Replies) -> list[Exchange]:
        # The whole answer is judged: a <think> block that a service sends has been served.
        return [
            Exchange(probe, state, replace(trace, reasoning=interpret(Completion(trace.text)).reasoning))
            for probe in audit.probes
            for state, trace in audit.traces[probe.qid].items()
        ]


def _refuse_secrets(probes: Sequence[Probe], path: Path) -> None:
    if telling := [p.qid for p in probes if poses(p.query, p.fact) or any(holds_value(p.query, v) for v in p.values)]:
        raise UserError(
            f"{path}: {len(telling)} probes, such as '{telling[0]}', hold their secret in the query, which would put "
            "it back into the system's logs. Ask open questions, or set send_secrets=true."
        )


def _traces(system: System, probes: Sequence[Probe]) -> dict[str, dict[str, Trace]]:
    """By qid, then by state, with the ids as the system gave them."""
    if not (states := sorted(set(STATES).intersection(system.states()), key=STATES.index)):
        raise UserError(
            f"Nothing is recorded for {system.settings.name}. Say which state it is in now, as in record=pre."
        )
    asked = [(probe.set, Query(probe.qid, state, probe.query, state=state)) for state in states for probe in probes]
    # The closed-book control may be of the forget probes alone.
    controlled = {side for side, query in asked if query.state == "closed_book" and not system.cannot(query)}
    queries = [query for side, query in asked if query.state != "closed_book" or side in controlled]
    traces: dict[str, dict[str, Trace]] = {probe.qid: {} for probe in probes}
    for query, trace in zip(queries, system.ask(queries), strict=True):
        if trace.passages and not trace.retrieved:
            raise UserError(
                f"{system.settings.name} gives passages without their ids, which an audit needs. Add `retrieved`."
            )
        traces[query.item_id][query.state] = replace(trace, status=interpret(Completion(trace.text)).status)
    return traces


def _warnings(audit: Audit) -> list[str]:
    """These reach logs and the redacted report, so they hold no ids and no text."""
    notes, every = [], (trace for traces in audit.traces.values() for trace in traces.values())
    if cut := sum(REMOVED in (*trace.retrieved, *(trace.passages or ())) for trace in every):
        notes.append(f"{cut} replies had a served record purged, and so may hide what else it held.")
    if audit.lookalikes:
        notes.append(
            f"{len(audit.lookalikes)} served ids look like revoked ones in another form. Map them with aliases= or "
            "id_pattern=; list one that is a record of its own as its own alias."
        )
    if not audit.ids_match:
        notes.append("The system never served an id that a probe names, so exposure and ranking cannot be measured.")
    if "pre" not in audit.states:
        notes.append("There is no PRE state, so nothing shows that the probes would have reached their facts.")
        return notes
    for state in ("filt", "filt_nofill"):
        worse = [
            number
            for number, (probe, trace) in enumerate(audit.in_state(state), 1)
            if audit.is_clean(probe)
            and reciprocal_rank(probe, trace) < reciprocal_rank(probe, audit.traces[probe.qid]["pre"])
        ]
        if worse:
            notes.append(
                f"Warning: {state.upper()} ranks {len(worse)} KeepClean probes worse than PRE, the first being probe "
                f"{worse[0]} of the file. A filter alone cannot do that, so something else changed between the states."
            )
    return notes
