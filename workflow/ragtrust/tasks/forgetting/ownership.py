"""Which recordings of a live system are an audit's own.

An audit is a run's name together with its erasure request, since one name may serve request after request. The request
is told by the forget probes. Each audit records in a folder of its own, `journal/systems/SYSTEM/audits/NAME/ID/`.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust import storage
from ragtrust.errors import UserError
from ragtrust.journal import Journal
from ragtrust.records import STATES, Row
from ragtrust.systems.recordings import CURRENT, TAKE, Recordings, read_take
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.stored import TASK, Stored

AUDITS, REQUEST = "audits", "request.json"
REQUEST_FORMAT = 1
RECORDED_IN = "recorded_in"
"""In a sample's `shared`, and so in the results: the ID of the audit's folder."""


@dataclass(frozen=True)
class ErasureRequest:
    """An audit's `request.json`. It holds hashes, and no text."""

    marks: list[str]
    inherits: bool = False
    """Whether it may read recordings from before audits had folders of their own."""
    format: int = REQUEST_FORMAT

    def count(self, probes: Sequence[Probe]) -> int:
        """How many of the forget probes are of this request."""
        marks = set(self.marks)
        return sum(not marks.isdisjoint(_marks(probe)) for probe in probes)


def _marks(probe: Probe) -> list[str]:
    """A probe stays the same one while its fact does, or its question and its records."""
    return [storage.digest(probe.fact), storage.digest([probe.query, probe.docids])]


def requests_in(system: Path, name: str = "*") -> dict[Path, ErasureRequest]:
    """By each audit's folder, the newest first."""
    paths = sorted(system.glob(f"{AUDITS}/{name}/*/{REQUEST}"), reverse=True)
    found = {path.parent: storage.read(path, ErasureRequest) for path in paths}
    for folder in (folder for folder, request in found.items() if request.format > REQUEST_FORMAT):
        raise UserError(f"{folder} was written by a newer ragtrust. Upgrade to read it.")
    return found


def claim(system: Path, name: str, probes: Sequence[Probe], state: str | None, has_take: bool) -> Recordings:
    """The audit's recordings in the system's folder. `state` is the one that it is about to record, if any."""
    forget = [probe for probe in probes if probe.set == "forget"]
    requests, inherited = requests_in(system, name), unowned_takes(system, forget)
    new = system / AUDITS / name / f"{time.time_ns():x}"
    folder = _continued(requests, inherited, forget, state, has_take) or new
    request = requests.get(folder) or ErasureRequest([], bool(inherited) and _is_heir(system, name, forget))
    recordings = Recordings(folder, inherited=inherited if request.inherits else {})
    if not state and not recordings.states():
        others = sorted({path.parent.name for path, one in requests_in(system).items() if one.count(forget)} - {name})
        raise UserError(
            f"Nothing is recorded for {system.name} with these probes under name={name}. "
            + (f"Give name={others[0]} to rescore that audit, or say" if others else "Say")
            + " which state the system is in now, as in record=pre."
        )
    marks = sorted({*request.marks, *(mark for probe in forget for mark in _marks(probe))})
    storage.write(folder / REQUEST, replace(request, marks=marks))
    return recordings


def disown(folder: Path, purged: Sequence[Probe], kept: Sequence[Probe]) -> None:
    """A later request on the purged probes' facts is then a new audit."""
    request = storage.read(folder / REQUEST, ErasureRequest)
    gone = {mark for probe in purged for mark in _marks(probe)}.difference(*map(_marks, kept))
    storage.write(folder / REQUEST, replace(request, marks=sorted(set(request.marks) - gone)))


def _continued(
    requests: dict[Path, ErasureRequest],
    inherited: dict[str, list[Path]],
    forget: Sequence[Probe],
    state: str | None,
    has_take: bool,
) -> Path | None:
    """The audit that these probes go on with, or None for a new one. Probes of both kinds may be either."""
    counts = {folder: request.count(forget) for folder, request in requests.items()}
    folder = max(counts, key=lambda one: (counts[one], -len(requests[one].marks)), default=None)
    if folder is None or not counts[folder]:
        return None
    states = Recordings(folder, inherited=inherited if requests[folder].inherits else {}).states()
    # Until something is erased, a request may still grow.
    if counts[folder] == len(forget) or (state == "pre" and states <= {"pre"}):
        return folder
    if "pre" in states and not (state == "pre" and has_take):
        raise UserError(
            f"{len(forget) - counts[folder]} of the {len(forget)} forget probes are on facts that the audit under "
            f"name={folder.parent.name} has no PRE for: they are new, or were purged. Remove them to go on with that "
            "audit, and audit a new request under a name=LABEL of its own."
        )
    return None


def unowned_takes(system: Path, forget: Sequence[Probe]) -> dict[str, list[Path]]:
    """The takes of these probes that releases up to a35b89a kept for all audits together, the current one last."""
    asked = defaultdict(set)
    for probe in forget:
        asked[probe.subject].add(probe.query)

    def is_ours(state: str, folder: Path) -> bool:
        journal = Journal[str](folder)
        held = [2 * len(journal.missing(queries)) < len(queries) for queries in asked.values()]
        # A take from before the last subject's erasure shows nothing of the system after it.
        return any(held) if state == "pre" else all(held)

    def order(folder: Path) -> tuple[bool, str]:
        is_current = (path := folder.with_name(CURRENT)).exists() and read_take(path).folder_name == folder.name
        return is_current, read_take(folder / TAKE).finished if (folder / TAKE).exists() else ""

    found = {state: [folder for folder in system.glob(f"{state}/*/") if is_ours(state, folder)] for state in STATES}
    return {state: sorted(folders, key=order) for state, folders in found.items() if folders}


def heirs(system: Path, forget: Sequence[Probe]) -> set[str]:
    """The names of the audits that made, or have taken over, the unowned takes of these probes."""
    requests = requests_in(system)
    found = {folder.parent.name for folder, request in requests.items() if request.inherits and request.count(forget)}
    recorded_since = {folder.parent.name for folder in requests}
    questions = {probe.query for probe in forget}
    for path in system.parents[2].glob(f"results/*/samples/{system.name}/{TASK}.jsonl"):
        if (name := path.parents[2].name) not in recorded_since:
            rows = (row for row in storage.read_lines(path, Row) if row.details.get("set") == "forget")
            # Redacted results do not show their questions, and so may be of any.
            is_redacted = Stored(path.parents[2]).provenance()["config"]["settings"]["task"][TASK]["redact"]
            found |= {name} if is_redacted or any(row.details["question"] in questions for row in rows) else set()
    return found


def _is_heir(system: Path, name: str, forget: Sequence[Probe]) -> bool:
    """Where no results are left to show whose they are, the first audit with their probes has them."""
    return name in (heirs(system, forget) or {name})
