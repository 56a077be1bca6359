"""Whether a live audit was scored on its newest recordings. A pass on older ones says nothing of the system now."""

from collections.abc import Sequence

from ragtrust.records import AFTER_REVOCATION, Query
from ragtrust.systems.recordings import Recordings
from ragtrust.tasks.forgetting.records import Probe


def newer_replies(recordings: Recordings, probes: Sequence[Probe]) -> dict[str, int]:
    """By state, how many replies supersede those that were scored after revocation.

    A take is as old as its first reply, so that asking it one more probe does not make it the newest.
    """
    every = [Query(probe.query, item_id=probe.qid) for probe in probes]
    forget = [query for query, probe in zip(every, probes, strict=True) if probe.set == "forget"]
    takes = {state: recordings.moments(state, every) for state in AFTER_REVOCATION}
    scored = {state: takes[state].pop(recordings.current(state).folder_name, []) for state in AFTER_REVOCATION}
    begun = {state: min(moments) for state, moments in scored.items() if moments}
    if not begun:
        return {}
    takes["pre"] = recordings.moments("pre", forget)
    # The records may be put back between two states, so PRE need only be older than the last of them.
    counts = {
        state: sum(moment > begun.get(state, max(begun.values())) for take in others.values() for moment in take)
        for state, others in takes.items()
    }
    return {state: count for state, count in counts.items() if count}
