"""Taking erased text out of live systems' recordings, which cannot be made again."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.journal import Journal, rewrite
from ragtrust.records import AFTER_REVOCATION
from ragtrust.systems.recordings import CURRENT, DOUBTS, read_take
from ragtrust.tasks.forgetting import ownership
from ragtrust.tasks.forgetting.census import CLEAN
from ragtrust.tasks.forgetting.purge.audits import StoredAudit
from ragtrust.tasks.forgetting.purge.runs import remove
from ragtrust.tasks.forgetting.purge.traits import Said, Traits
from ragtrust.tasks.forgetting.purged import ANYONE, mark_of
from ragtrust.tasks.forgetting.records import Probe


def takes_in(folder: Path) -> list[Path]:
    return sorted({path.parent for path in folder.rglob("*.jsonl*")})


def passages_in(folder: Path) -> set[tuple[str, str]]:
    """Each with its id."""
    replies = (reply for take in takes_in(folder) for reply in Journal[str](take).stored().values())
    return {pair for one in replies for pair in zip(one.get("retrieved", ()), one.get("passages", ()), strict=False)}


class Cutter:
    """Cuts erased text out of any run's recording. A mark stays in its place, so that nothing is asked again."""

    def __init__(
        self, traits: Traits, own: StoredAudit, audits: Sequence[StoredAudit], questions: Collection[str]
    ) -> None:
        self._traits, self._own, self._audits = traits, own, audits
        self._questions = {storage.digest(question): question for question in questions}

    def cut(self, system: str, take: Path) -> int:
        """Returns how many replies changed."""

        def change(key: str, reply: dict[str, Any]) -> dict[str, Any]:
            return self._reply(self._questions.get(key, ""), reply, system in self._own.rows)

        is_cut = any(change(key, reply) != reply for key, reply in Journal[str](take).stored().items())
        if is_cut and take.parent.name in AFTER_REVOCATION:
            earlier = storage.read(take / DOUBTS, list[str]) if (take / DOUBTS).exists() else []
            storage.write(take / DOUBTS, sorted({*earlier, *self._not_cleared(system, take)}))
        return rewrite(take, change)

    def _reply(self, question: str, reply: dict[str, Any], same_store: bool) -> dict[str, Any]:
        ids, cited = reply.get("retrieved", []), reply.get("citations", [])
        said = Said(question, reply["answer"], ids, reply.get("passages", []), reply.get("tool_calls", []))
        left = self._traits.cut(said, same_store)
        parts: Mapping[str, object] = {
            "answer": left.answer,
            "retrieved": left.ids,
            "passages": left.passages,
            "tool_calls": left.tool_calls,
            "citations": self._traits.cut(Said(ids=cited), same_store).ids,
        }
        return {name: parts.get(name, value) for name, value in reply.items()}

    def _not_cleared(self, system: str, take: Path) -> Iterator[str]:
        """The subjects whom the text that goes may count against: those whom this take was not found clean of."""
        files = {path.stem for path in take.glob("*.jsonl")}
        scored = [
            one for one in self._audits if files & set(one.provenance().get("recordings", {}).get(system, "").split())
        ]
        if not scored:
            yield ANYONE
        for audit in scored:
            for said in (row.details for row in audit.rows[system] if row.condition == take.parent.name):
                subject = audit.subjects.get(said.get("subject_number", 0))
                is_purged = subject in self._traits.subjects and audit is self._own
                # A subject with no name in unredacted rows was purged earlier, and was marked then.
                if (
                    said.get("subject_status", CLEAN) != CLEAN
                    and not is_purged
                    and (subject or audit.settings["redact"])
                ):
                    yield mark_of(subject) if subject else ANYONE


class OwnRecordings:
    """Those of the audit that is being purged, in one system's folder."""

    def __init__(self, system: Path, audit: StoredAudit) -> None:
        self._system, self._probes = system, audit.probes
        forget = [probe for probe in audit.probes if probe.set == "forget"]
        requests = ownership.requests_in(system, audit.name)
        if recorded_in := audit.dataset(system.name).shared.get(ownership.RECORDED_IN):
            requests = {folder: one for folder, one in requests.items() if folder.name == recorded_in}
        else:
            requests = {folder: one for folder, one in requests.items() if one.inherits and one.count(forget)}
        self._folders = list(requests)
        inherits = forget and (not recorded_in or any(request.inherits for request in requests.values()))
        is_alone = inherits and ownership.heirs(system, forget) <= {audit.name, audit.folder.name}
        unowned = ownership.unowned_takes(system, forget) if is_alone else {}
        self._unowned = [take for takes in unowned.values() for take in takes]
        self.takes = [*self._unowned, *(take for folder in self._folders for take in takes_in(folder))]

    def remove_all(self) -> int:
        """An unowned take that holds other audits' replies too loses only the forget probes'. Returns how many went."""
        asked, count = {storage.digest(probe.query) for probe in self._probes}, 0
        for take in self.takes:
            stored = Journal[str](take).stored()
            if take not in self._unowned or stored.keys() <= asked:
                count += len(stored)
                current = take.with_name(CURRENT)
                remove([current] if current.exists() and read_take(current).folder_name == take.name else [])
                remove([take])
        remove(self._folders)
        return count + self.remove_probes([probe for probe in self._probes if probe.set != "keep"])

    def remove_probes(self, theirs: Sequence[Probe]) -> int:
        subjects = {probe.subject for probe in theirs}
        others = [probe for probe in self._probes if probe.set == "keep" or probe.subject not in subjects]
        keys = set(map(storage.digest, {probe.query for probe in theirs} - {probe.query for probe in others}))
        count = sum(rewrite(take, lambda key, reply: None if key in keys else reply) for take in self.takes)
        for folder in filter(Path.exists, self._folders):
            ownership.disown(folder, theirs, others)
        return count
