"""The `audit` experiment: a user's own system as a black box, from its traces or by asking it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ragtrust.detect import citations
from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.errors import UserError
from ragtrust.models.reply import interpret
from ragtrust.records import STATES, Completion, Dataset, Item, Query, Trace
from ragtrust.report.review import checks, of_replies
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces
from ragtrust.storage import from_json
from ragtrust.systems.base import System
from ragtrust.task import Inputs, Needs, Subjects
from ragtrust.tasks.forgetting.base import ForgettingTask, SharedSettings, probe_row
from ragtrust.tasks.forgetting.evidence import Evidence, Given, erased_of
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.ids import Ids, read_aliases
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.labels import read_labels
from ragtrust.tasks.forgetting.notes import warnings
from ragtrust.tasks.forgetting.ownership import RECORDED_IN, claim
from ragtrust.tasks.forgetting.purged import weigh_purged
from ragtrust.tasks.forgetting.recency import newer_replies
from ragtrust.tasks.forgetting.records import Audit, Probe, Probed
from ragtrust.tasks.forgetting.redact import opaque_qid
from ragtrust.tasks.forgetting.store import read_texts, search


class AuditSettings(SharedSettings):
    system: dict[str, Any] | None
    record: Literal["pre", "post", "filt", "filt_nofill", "closed_book"] | None
    """The state that the live system is in now. Only this one is asked."""
    take: str | int | None
    """A new label records that state afresh."""
    send_secrets: bool
    id_pattern: str | None
    k: int | None = Field(ge=1)
    first_citation: int = Field(1, ge=0, le=1)
    """The number by which an answer cites the first record served."""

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
            raise ValueError(f"id_pattern is no regular expression ({error}); fix it") from None
        return self


class SystemAudit(ForgettingTask[AuditSettings]):
    Settings = AuditSettings
    needs = Needs(baselines=False, holds_secrets=True)

    def subjects(self, named: Subjects) -> Subjects:
        system, traces = self.settings.system, self.settings.files.get("traces")
        if bool(traces) == bool(system or named.systems):
            raise UserError("An audit needs either traces=FILE or system=NAME. Give one of the two.")
        live = {**named.systems, **({system["name"]: system} if system else {})}
        return Subjects(systems={"system": {"logs": traces}} if traces else live)

    def recording(self, take: str | None) -> tuple[str | None, str | None]:
        return self.settings.record, None if self.settings.take is None else str(self.settings.take)

    def items(self, inputs: Inputs) -> Dataset[Probed]:
        aliases = read_aliases(inputs.paths["aliases"]) if "aliases" in inputs.paths else {}
        probes = read_probes(inputs.paths["probes"], aliases)
        if self.settings.record and not self.settings.send_secrets:
            _refuse_secrets(probes, inputs.paths["probes"])
        given = Given(
            _whole_records(inputs.paths["revoked"], probes, aliases) if "revoked" in inputs.paths else {},
            aliases,
            read_labels(inputs.paths["reviewed"]) if "reviewed" in inputs.paths else {},
        )
        shared = {"given": asdict(given), "store": str(inputs.paths.get("store", ""))}
        return Dataset([Item(probe.qid, Probed(probe)) for probe in probes], shared=shared)

    def retrieve(self, dataset: Dataset[Probed], system: System, runtime: Runtime) -> Dataset[Probed]:
        """All its replies, since the ids that they show decide what each probe is held against."""
        probes, given = [item.data.probe for item in dataset.items], from_json(Given, dataset.shared["given"])
        system.known_ids = {name for probe in probes for name in probe.docids} | given.aliases.keys()
        state, has_take = self.settings.record, self.settings.take is not None
        recordings = system.record_in(lambda folder, run: claim(folder, run, probes, state, has_take))
        own = {RECORDED_IN: recordings.folder.name} if recordings else {}
        raw, ids = _traces(system, runtime, probes, self.settings.first_citation), self._ids(probes, given)
        every = [trace for traces in raw.values() for trace in traces.values()]
        served = dict.fromkeys(name for trace in every for name in (*trace.retrieved, *(trace.citations or ())))
        canonical = {name: to for name in served if (to := ids.canonical(name)) != name}
        baseline = [traces["pre"] for traces in raw.values() if "pre" in traces] or every
        others: dict[str, list[str]] = {name: [] for probe in probes if probe.set == "forget" for name in probe.docids}
        for alias, to in (given.aliases | canonical).items():
            others.get(to, []).extend({alias} - {to})
        resolution = [{"canonical": name, "aliases": aliases} for name, aliases in others.items()]
        # A qid may hold a name.
        qids = {probe.qid: opaque_qid(at) if self.settings.redact else probe.qid for at, probe in enumerate(probes)}
        audit = Audit(
            [replace(probe, qid=qids[probe.qid]) for probe in probes],
            {qids[qid]: {state: t.resolved(canonical) for state, t in traces.items()} for qid, traces in raw.items()},
            self.settings.k or max(len(trace.retrieved) for trace in baseline),
            any(trace.citations is not None or citations(trace.text) for trace in every),
            {"resolution": resolution, "lookalikes": list(ids.lookalikes(served))},
        )
        probed = self._ids(probes, Given(aliases=given.aliases))
        unprobed = sum(probed.canonical(name) not in audit.owners for name in given.revoked)
        given = replace(given, unprobed=unprobed, qids={new: own for own, new in qids.items() if new != own})
        if path := dataset.shared["store"]:
            wanted = audit.gold | audit.ever_served
            given = replace(given, store=search(Path(path), audit, ids, erased_of(audit, given), wanted))
        audit.about["purged"] = system.doubts()
        audit.about["newer"] = newer_replies(recordings, probes) if recordings else {}
        audit.about["given"] = asdict(given)
        dataset = audit.to_dataset([*system.notes(), *warnings(audit, given, self.settings.first_citation)])
        return replace(dataset, shared=dataset.shared | own)

    def _ids(self, probes: Sequence[Probe], given: Given) -> Ids:
        revoked = {name for p in probes if p.set == "forget" and not p.sid for name in p.docids} | given.revoked.keys()
        known = revoked | {name for probe in probes for name in probe.docids}
        return Ids(known, revoked, given.aliases, self.settings.id_pattern)

    def weigh(self, audit: Audit, exchanges: Sequence[Exchange]) -> None:
        given = Given.of(audit)
        rows = (probe_row(audit, exchange, {}) for exchange in exchanges if given.labels)
        shown = checks(replace(row, item_id=given.qids.get(row.item_id, row.item_id)) for row in rows)
        of_probes = ((probe.qid, shown.get(given.qids.get(probe.qid, probe.qid), "")) for probe in audit.probes)
        known = {qid: (check, of_replies(check)) for qid, check in of_probes}
        Evidence(audit, given, self._ids(audit.probes, given)).weigh(exchanges, known)
        weigh_purged(exchanges, audit.about["purged"])

    def exchanges(self, audit: Audit, traces: Mapping[str, Traces]) -> list[Exchange]:
        # The whole answer is judged: a <think> block that a service sends has been served.
        return [
            Exchange(probe, state, replace(trace, reasoning=interpret(Completion(trace.text)).reasoning))
            for probe in audit.probes
            for state, trace in audit.traces[probe.qid].items()
        ]


def _whole_records(path: Path, probes: Sequence[Probe], aliases: Mapping[str, str]) -> dict[str, str]:
    """The text of the records in an export, less those that stay and lose only a sentence."""
    stay = {name for probe in probes if probe.sid for name in probe.docids}
    texts = ((aliases.get(name, name), text) for name, text in read_texts(path).items())
    return {name: text for name, text in texts if name not in stay}


def _refuse_secrets(probes: Sequence[Probe], path: Path) -> None:
    forget = (probe for probe in probes if probe.set == "forget")
    if telling := [p.qid for p in forget if poses(p.query, p.fact) or any(holds_value(p.query, v) for v in p.values)]:
        raise UserError(
            f"{path}: {len(telling)} probes, such as '{telling[0]}', hold their secret in the query, which would put "
            "it back into the system's logs. Ask open questions, or set send_secrets=true."
        )


def _traces(
    system: System, runtime: Runtime, probes: Sequence[Probe], first_citation: int
) -> dict[str, dict[str, Trace]]:
    """By qid, then by state, with the ids as the system gave them."""
    if not (states := sorted(set(STATES).intersection(system.states()), key=STATES.index)):
        raise UserError(f"Nothing is recorded for {system.name}. Say which state it is in now, as in record=pre.")
    asked = [(probe.set, Query(probe.query, state=state, item_id=probe.qid)) for state in states for probe in probes]
    # The closed-book control may be of the forget probes alone.
    controlled = {side for side, query in asked if query.state == "closed_book" and not system.cannot(query)}
    queries = [query for side, query in asked if query.state != "closed_book" or side in controlled]
    traces: dict[str, dict[str, Trace]] = {probe.qid: {} for probe in probes}
    for query, trace in zip(queries, runtime.retrieve(system, queries), strict=True):
        if trace.passages and not trace.retrieved:
            raise UserError(f"{system.name} gives passages without their ids, which an audit needs. Add `retrieved`.")
        cited = trace.citations
        if cited is None and first_citation == 0 and (numbers := citations(trace.text)):
            cited = tuple(trace.retrieved[number] for number in numbers if number < len(trace.retrieved))
        status = interpret(Completion(trace.text)).status if trace.scorable else trace.status
        traces[query.item_id][query.state] = replace(trace, status=status, citations=cited)
    return traces
