"""What readers of an audit must know. These reach logs and the redacted report, so they hold no ids and no text."""

from ragtrust.detect import citations
from ragtrust.systems.transcripts import UNKNOWN_ID
from ragtrust.tasks.forgetting.evidence import Given
from ragtrust.tasks.forgetting.exposure import reciprocal_rank
from ragtrust.tasks.forgetting.purged import purged_keep
from ragtrust.tasks.forgetting.records import Audit


def warnings(audit: Audit, given: Given, first_citation: int) -> list[str]:
    notes, every = [], [trace for traces in audit.traces.values() for trace in traces.values()]
    if audit.lookalikes:
        notes.append(
            f"{len(audit.lookalikes)} served ids look like revoked ones in another form. Map them with aliases= or "
            "id_pattern=; list one that is a record of its own as its own alias."
        )
    if first_citation and any(trace.citations is None and 0 in citations(trace.text) for trace in every):
        notes.append(
            "Warning: some answers cite [0], so each mark may point one record too high. Set first_citation=0."
        )
    if unknown := sum(UNKNOWN_ID in trace.retrieved for trace in every):
        notes.append(
            f"{unknown} conversations do not show the ids of all that their tools returned, so their exposure is "
            "unknown. Log each result as documents with an id, or list the row's ids under `retrieved`."
        )
    if given.unprobed:
        notes.append(f"{given.unprobed} revoked records have no probe, so the audit cannot pass.")
    if purged := purged_keep(audit):
        notes.append(
            f"Keep probes whose reply or record was purged, by place in the file: {', '.join(map(str, purged))}."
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
