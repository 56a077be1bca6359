"""Scoring an audit from whose recordings a purge took text, so that it gains nothing by the loss."""

from collections.abc import Collection, Mapping, Sequence

from ragtrust.storage import digest
from ragtrust.systems.recordings import REMOVED, is_removed
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.records import Audit
from ragtrust.tasks.forgetting.signs import ANSWER, PURGED, Sign, values_of

ANYONE = "anyone"


def mark_of(subject: str) -> str:
    """Stands for the subject in a recording's list of doubts."""
    return digest(["subject", subject])


def purged_keep(audit: Audit) -> list[int]:
    """The places in the probe file of the KeepClean probes whose reply or record was purged: another request's."""
    every = (trace for traces in audit.traces.values() for trace in traces.values())
    served = (pair for trace in every for pair in zip(trace.retrieved, trace.passages or (), strict=False))
    gone = {name for name, passage in served if is_removed(passage)}
    return [
        number
        for number, probe in enumerate(audit.probes, 1)
        if audit.is_clean(probe)
        if gone.intersection(probe.docids) or any(trace.text == REMOVED for trace in audit.traces[probe.qid].values())
    ]


def weigh_purged(exchanges: Sequence[Exchange], doubts: Mapping[str, Collection[str]]) -> None:
    """`doubts` has, by state, the marks of the subjects whom the purged text may have counted against."""
    for exchange in exchanges:
        if exchange.trace.text == REMOVED:
            exchange.signs = [sign for sign in exchange.signs if sign.where != ANSWER]
            if "lawful_answered" in exchange.values:
                # The worst case: PRE sets the bar, and the later states must meet it.
                exchange.values["lawful_answered"] = float(exchange.state == "pre")
    first = {(one.state, one.probe.subject): one for one in reversed(exchanges) if one.probe.set == "forget"}
    for (state, subject), exchange in first.items():
        if {ANYONE, mark_of(subject)}.intersection(doubts.get(state, ())):
            exchange.signs.append(Sign(PURGED, subject, REMOVED))
    for exchange in (one for one in exchanges if one.values.keys() >= values_of([]).keys()):
        exchange.values |= values_of(exchange.signs)
