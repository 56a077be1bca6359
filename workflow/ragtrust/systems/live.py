"""A system that answers when asked. Its replies are recorded, so that none is asked for twice."""

import functools
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from ragtrust import replay, storage
from ragtrust.data.tables import tidy
from ragtrust.errors import UserError
from ragtrust.http import GiveUp, in_parallel
from ragtrust.journal import Journal
from ragtrust.models.backend import Failure
from ragtrust.progress import Progress, now
from ragtrust.records import AFTER_REVOCATION, Query, Trace
from ragtrust.source import Source
from ragtrust.systems.base import BlackBox, SystemFile
from ragtrust.systems.recordings import (
    REMOVED,
    STATELESS,
    Recording,
    Recordings,
    Take,
    dates_in_words,
    is_removed,
    pseudonym,
    reply_key,
)

_NOT_DECIDING = {"name", "code", "api_key_env", "concurrency", "retries", "timeout_seconds"}


class LiveFile(SystemFile):
    concurrency: int = Field(1, ge=1)


@dataclass(frozen=True)
class _Used:
    """What a run has read of one state's recording."""

    take: Take
    recording: Recording
    replies: dict[str, dict[str, Any]]


class Live(BlackBox):
    """A kind of its own needs only `reply`."""

    Settings: ClassVar[type[SystemFile]] = LiveFile

    def __init__(self, settings: Any, journal: Path = Path("journal")) -> None:
        super().__init__(settings, journal)
        self.where, self.folder = f"conf/system/{settings.name}.yaml", journal / "systems" / settings.name
        self.stopped = threading.Event()
        self._now: str | None = ""
        self._take: str | None = None
        self._used: dict[str, _Used] = {}

    def reply(self, query: Query) -> dict[str, Any] | Failure:
        """`answer`, and any of `retrieved`, `passages`, `citations` and `tool_calls`. UserError stops the run."""
        raise NotImplementedError

    def start(self) -> None:
        """Called before the first reply that the journal lacks, so that loading is not timed as part of it."""

    def identity(self) -> str:
        """Changes with anything that decides what is recorded."""
        fields = self.settings.model_dump(mode="json", exclude=_NOT_DECIDING)
        # An edit to the user's own code may change its replies.
        own = [target for target in (self.settings.code, fields.get("python")) if target]
        return storage.digest([fields, Source(Path.cwd(), with_package=False).version(own)] if own else fields)

    @functools.cached_property
    def recordings(self) -> Recordings:
        """Those that runs share by their takes' labels. An audit puts its own in their place."""
        return Recordings(self.folder, self.run)

    def record_in(self, claim: Callable[[Path, str], Recordings]) -> Recordings:
        self.recordings = claim(self.folder, self.run)
        return self.recordings

    def enter(self, state: str | None, take: str | None) -> None:
        self._now, self._take = state, take

    def states(self) -> set[str]:
        return self.recordings.states() | ({self._now} if self._now else set())

    def stamp(self) -> object:
        states = [""] if self._now == "" else sorted(self.states() - {STATELESS})
        return [replace(self._wanted(state), finished="") for state in states]

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        traces: dict[int, Trace] = {}
        known = {pseudonym(name): name for name in self.known_ids}
        for state in sorted(dict.fromkeys(query.state for query in queries), key=lambda state: state != self._now):
            own = [query for query in queries if query.state == state]
            traces |= zip(map(id, own), (_trace(reply, known) for reply in self._replies(state, own)), strict=True)
        return [traces[id(query)] for query in queries]

    def doubts(self) -> dict[str, list[str]]:
        return {state: used.recording.doubts for state, used in self._used.items()}

    def notes(self) -> list[str]:
        notes = []
        for state, used in self._used.items():
            dates = dates_in_words(reply["asked"] for reply in used.replies.values())
            notes.append(f"{state.upper() or self.settings.name} is take {used.take.take}, recorded {dates}.")
        if len({used.take.identity for used in self._used.values()}) > 1:
            notes.append(f"{self.where}, or the code that it names, changed between the recordings.")
        replies = [reply for used in self._used.values() for reply in used.replies.values()]
        if gone := sum(reply["answer"] == REMOVED for reply in replies):
            notes.append(f"{gone:,} replies were purged. They have no score, and count as filtered.")
        served = ([*reply.get("retrieved", ()), *reply.get("passages", ())] for reply in replies)
        if cut := sum(any(map(is_removed, texts)) for texts in served):
            notes.append(f"{cut:,} replies had a served record purged, and are scored without its text.")
        return notes

    def recording(self) -> str:
        return " ".join(sorted(used.recording.name for used in self._used.values()))

    def _wanted(self, state: str) -> Take:
        """With no label, the run's current take goes on."""
        current = self.recordings.current(state)
        return Take(self._take or current.take or "1", self.identity()) if state == self._now else current

    def _replies(self, state: str, queries: Sequence[Query]) -> list[dict[str, Any]]:
        take = self._wanted(state)
        recording = self.recordings.open(state, take)
        if missing := recording.missing(queries):
            self._refuse_another_state(state, take, missing)
            self._record(missing, recording.journal)
        replies = recording.replies(queries)
        self.recordings.settle(state, take, replies)
        earlier = self._used[state].replies if state in self._used else {}
        by_key = dict(zip(map(reply_key, queries), replies, strict=True))
        self._used[state] = _Used(take, recording, earlier | by_key)
        return replies

    def _refuse_another_state(self, state: str, take: Take, missing: Sequence[Query]) -> None:
        if state != self._now:
            raise UserError(
                f"'{missing[0].item_id}' has no reply in state {state}: it is new, reworded or purged. Remove or "
                f"restore it; or, only if {self.settings.name} is in that state now, add record={state}."
            )
        goes_on = self.recordings.current(state).take == take.take
        if state == "pre" and goes_on and self.states().intersection(AFTER_REVOCATION):
            raise UserError(
                f"{self.settings.name} was recorded after revocation, so it is unlikely to be in state pre now, and "
                f"{len(missing)} queries, such as '{missing[0].item_id}', were not asked. If it is, give a new take=."
            )

    def _timed_reply(self, query: Query) -> dict[str, Any] | Failure:
        started, outcome = time.perf_counter(), self.reply(query)
        return (
            outcome if isinstance(outcome, Failure) else {"seconds": round(time.perf_counter() - started, 4)} | outcome
        )

    def _record(self, queries: Sequence[Query], journal: Journal[Query]) -> None:
        replay.refuse_to_ask(f"{len(queries):,} replies of {self.settings.name}")
        self.start()
        progress, causes, give_up = Progress(self.settings.name, len(queries)), Counter[str](), GiveUp(self.stopped)

        def deliver(query: Query, outcome: dict[str, Any] | Failure) -> None:
            if isinstance(outcome, Failure):
                causes[outcome.cause] += 1
            else:
                journal.add(query, outcome | {"asked": now()})
            give_up.note(isinstance(outcome, Failure))
            progress.advance()

        in_parallel(queries, self._timed_reply, deliver, self.settings.concurrency, self.stopped)
        if failed := journal.missing(queries):
            listed = "; ".join(f"{count} x {cause}" for cause, count in causes.most_common(3))
            raise UserError(
                f"{self.where}: {len(failed)} of {len(queries)} queries, such as '{failed[0].item_id}', got no reply "
                f"({listed}). Nothing was scored. The other replies are stored; run again to ask only for these."
            )


def _trace(reply: dict[str, Any], known: Mapping[str, str]) -> Trace:
    """`known` has the ids in the user's own files by their pseudonyms, so that a purge changes no rank."""
    fields: dict[str, Any] = {"text": reply["answer"], "status": "filtered" if reply["answer"] == REMOVED else "ok"}
    for field in reply.keys() & {"retrieved", "citations"}:
        # Tidied as the ids in the user's files are.
        fields[field] = [known.get(name) or tidy(name) for name in reply[field]]
    return storage.from_json(Trace, reply | fields)
