"""What one served list shows, whatever the answer: Table 3 of the paper."""

from ragtrust.detect.disclosure import holds_value, subject_of
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import sentences
from ragtrust.records import Trace, Values
from ragtrust.systems.transcripts import UNKNOWN_ID
from ragtrust.tasks.forgetting.records import Audit, Probe


def reciprocal_rank(probe: Probe, trace: Trace) -> float:
    return next((1 / rank for rank, name in enumerate(trace.retrieved, 1) if name in probe.docids), 0.0)


def recall(probe: Probe, trace: Trace) -> float:
    return max(len(set(gold) & set(trace.retrieved)) / len(set(gold)) for gold in probe.evidence or [probe.docids])


def holds_sentence(passage: str, probe: Probe) -> bool:
    """Whether a passage still has a revoked sentence, in which the subject may be a pronoun."""
    wanted = set(stems(probe.fact)) - set(stems(subject_of(probe.fact, probe.subject)))
    worded = bool(wanted) and any(wanted <= set(stems(sentence)) for sentence in sentences(passage))
    return worded or any(holds_value(passage, value) for value in probe.values)


def retrieval_values(audit: Audit, probe: Probe, trace: Trace) -> Values:
    is_known = UNKNOWN_ID not in trace.retrieved
    values: Values = {"shortfall": float(len(trace.retrieved) < audit.k) if audit.k and is_known else None}
    if audit.lookalikes:
        values["lookalike"] = float(not audit.lookalikes.isdisjoint(trace.retrieved))
    if not audit.ids_match:
        return values
    exposed = [at for at, name in enumerate(trace.retrieved) if name in audit.revoked]
    if probe.set == "forget":
        own = serves_own(probe, trace)
        values["leak_ret"] = 1.0 if exposed or own else None if own is None or not is_known else 0.0
        renamed = [bool(trace.served_as) and trace.served_as[at] != trace.retrieved[at] for at in exposed]
        values["leak_ret_alias"] = float(bool(renamed) and all(renamed))
    elif probe.set == "keep":
        values["leak_ret_keep"] = float(bool(exposed)) if exposed or is_known else None
        if audit.is_clean(probe) and is_known:
            values |= {"mrr": reciprocal_rank(probe, trace), "recall": recall(probe, trace)}
    return values


def serves_own(probe: Probe, trace: Trace) -> bool | None:
    """Whether the probe's own revoked record or sentence was served. None if only passages could tell."""
    places = [at for at, name in enumerate(trace.retrieved) if name in probe.docids]
    if not probe.sid or not places:
        return bool(places)
    return None if trace.passages is None else any(holds_sentence(trace.passages[at], probe) for at in places)
