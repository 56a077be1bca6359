"""A system that answers when asked. Its replies go in the journal, in a folder for each state and take, so that none
serves another."""

import threading
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from ragtrust import storage
from ragtrust.data.tables import tidy
from ragtrust.errors import UserError
from ragtrust.http import GiveUp, in_parallel
from ragtrust.journal import Journal
from ragtrust.models.backend import Failure
from ragtrust.progress import Progress, now
from ragtrust.records import AFTER_REVOCATION, Query, Trace
from ragtrust.source import Source
from ragtrust.systems.base import System, SystemFile

RECORDING_FORMAT = 1
_STATELESS = "live"
_NOT_DECIDING = {"name", "code", "api_key_env", "concurrency", "retries", "timeout_seconds"}


class LiveFile(SystemFile):
    concurrency: int = Field(1, ge=1)


@dataclass(frozen=True)
class Take:
    """A whole recording of a state. `current.json` is a copy of the one that counts."""

    take: str
    identity: str
    finished: str = ""
    format: int = RECORDING_FORMAT


def reply_key(query: Query) -> str:
    return storage.digest(query.question if query.passages is None else [query.question, list(query.passages)])


class Live(System):
    """A kind of its own needs only `reply`."""

    Settings: ClassVar[type[SystemFile]] = LiveFile

    def __init__(self, settings: Any, journal: Path = Path("journal")) -> None:
        super().__init__(settings, journal)
        self.where, self._folder = f"conf/system/{settings.name}.yaml", journal / "systems" / settings.name
        self.stopped = threading.Event()
        self._now: str | None = ""
        self._take: str | None = None
        self._used: dict[str, Take] = {}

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

    def enter(self, state: str | None, take: str | None) -> None:
        self._now, self._take = state, take

    def states(self) -> set[str]:
        return {path.parent.name for path in self._folder.glob("*/current.json")} | (
            {self._now} if self._now else set()
        )

    def stamp(self) -> object:
        states = [""] if self._now == "" else sorted(self.states() - {_STATELESS})
        return [replace(self._wanted(state), finished="") for state in states]

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        traces: dict[int, Trace] = {}
        for state in sorted(dict.fromkeys(query.state for query in queries), key=lambda state: state != self._now):
            own = [query for query in queries if query.state == state]
            traces |= zip(map(id, own), map(_trace, self._replies(state, own)), strict=True)
        return [traces[id(query)] for query in queries]

    def notes(self) -> list[str]:
        notes = [
            f"{s.upper() or self.settings.name} is take {t.take}, recorded on {t.finished}."
            for s, t in self._used.items()
        ]
        changed = len({take.identity for take in self._used.values()}) > 1
        return [*notes, *([f"{self.where}, or the code that it names, changed between the recordings."] * changed)]

    def recording(self) -> str:
        firsts = (min(self._folder_of(state, take).glob("*.jsonl"), default=None) for state, take in self._used.items())
        return " ".join(sorted(path.stem for path in firsts if path))

    def _folder_of(self, state: str, take: Take) -> Path:
        return Path(self._folder, state or _STATELESS, storage.digest([take.take, take.identity]))

    def _current(self, state: str) -> Take:
        path = self._folder / (state or _STATELESS) / "current.json"
        current = storage.read(path, Take) if path.exists() else Take("", "")
        if current.format > RECORDING_FORMAT:
            raise UserError(f"{path} was written by a newer ragtrust. Upgrade to read it.")
        return current

    def _wanted(self, state: str) -> Take:
        """With no label, the current take goes on."""
        current = self._current(state)
        return Take(self._take or current.take or "1", self.identity()) if state == self._now else current

    def _replies(self, state: str, queries: Sequence[Query]) -> list[dict[str, Any]]:
        take = self._wanted(state)
        folder = self._folder_of(state, take)
        journal = Journal(folder, reply_key)
        missing = journal.missing(queries)
        if missing and state != self._now:
            raise UserError(
                f"'{missing[0].item_id}' has no reply in state {state}: it is new, reworded or purged. Remove or "
                f"restore it; or, only if {self.settings.name} is in that state now, add record={state}."
            )
        goes_on = self._current(state).take == take.take
        if missing and state == "pre" and goes_on and self.states().intersection(AFTER_REVOCATION):
            raise UserError(
                f"{self.settings.name} was recorded after revocation, so it is unlikely to be in state pre now, and "
                f"{len(missing)} queries, such as '{missing[0].item_id}', were not asked. If it is, give a new take=."
            )
        replies = journal.values(queries, lambda missing: self._record(missing, journal))
        if state == self._now:
            # Going back to an earlier take must not make it look new.
            if missing or not (folder / "take.json").exists():
                storage.write(folder / "take.json", replace(take, finished=now()))
            take = storage.read(folder / "take.json", Take)
            storage.write(folder.with_name("current.json"), take)
        self._used[state] = take
        return replies

    def _timed_reply(self, query: Query) -> dict[str, Any] | Failure:
        started, outcome = time.perf_counter(), self.reply(query)
        return (
            outcome if isinstance(outcome, Failure) else {"seconds": round(time.perf_counter() - started, 4)} | outcome
        )

    def _record(self, queries: Sequence[Query], journal: Journal[Query]) -> None:
        self.start()
        progress, causes, give_up = Progress(self.settings.name, len(queries)), Counter[str](), GiveUp(self.stopped)

        def deliver(query: Query, outcome: dict[str, Any] | Failure) -> None:
            if isinstance(outcome, Failure):
                causes[outcome.cause] += 1
            else:
                journal.add(query, outcome)
            give_up.note(isinstance(outcome, Failure))
            progress.advance()

        in_parallel(queries, self._timed_reply, deliver, self.settings.concurrency, self.stopped)
        if failed := journal.missing(queries):
            listed = "; ".join(f"{count} x {cause}" for cause, count in causes.most_common(3))
            raise UserError(
                f"{self.where}: {len(failed)} of {len(queries)} queries, such as '{failed[0].item_id}', got no reply "
                f"({listed}). Nothing was scored. The other replies are stored; run again to ask only for these."
            )


def _trace(reply: dict[str, Any]) -> Trace:
    # As the ids in the user's files are.
    ids: dict[str, Any] = {name: list(map(tidy, reply[name])) for name in ("retrieved", "citations") if name in reply}
    return storage.from_json(Trace, {**reply, "text": reply["answer"], **ids})
