"""A live system's replies on disk: a folder for each state and take, and the take that each run is on."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.errors import UserError
from ragtrust.journal import Journal
from ragtrust.progress import DATE
from ragtrust.records import Query

RECORDING_FORMAT = 1
STATELESS = "live"
TAKE, CURRENT = "take.json", "current.json"

REMOVED = "[removed]"
"""Stands where a purge took a text out. A reply with this answer has no score."""
DOUBTS = "doubts.json"
"""Beside an audit's replies: marks of the subjects whom text that a purge took out may have counted against."""


@dataclass(frozen=True)
class Take:
    """One recording of a state."""

    take: str
    identity: str
    finished: str = ""
    """When it was first whole. Each reply has its own date."""
    format: int = RECORDING_FORMAT

    @property
    def folder_name(self) -> str:
        return storage.digest([self.take, self.identity])


def read_take(path: Path) -> Take:
    if (take := storage.read(path, Take)).format > RECORDING_FORMAT:
        raise UserError(f"{path} was written by a newer ragtrust. Upgrade to read it.")
    return take


def reply_key(query: Query) -> str:
    asked = query.question if query.passages is None else [query.question, list(query.passages)]
    return storage.digest([[[one.role, one.content] for one in query.history], asked] if query.history else asked)


def pseudonym(name: str) -> str:
    """Stands for an id that a purge took out. Distinct ids stay distinct, so that ranks and pairs still hold."""
    return f"[removed {storage.digest(name)[:10]}]"


def is_removed(text: str) -> bool:
    return text.startswith(REMOVED[:-1]) and text.endswith("]")


class Recording:
    """The replies of one take. New ones go in `folder`; `earlier` is a folder of the same take that is only read."""

    def __init__(self, folder: Path, earlier: Path | None = None) -> None:
        self.folder, self.journal = folder, Journal(folder, reply_key)
        self._parts = [*([(earlier, Journal(earlier, reply_key))] if earlier else []), (folder, self.journal)]

    def missing(self, queries: Iterable[Query]) -> list[Query]:
        for _, journal in self._parts:
            queries = journal.missing(queries)
        return list(queries)

    def replies(self, queries: Sequence[Query]) -> list[dict[str, Any]]:
        """Each with the date on which it was `asked`."""
        found: dict[int, dict[str, Any]] = {}
        for folder, journal in self._parts:
            finished = read_take(folder / TAKE).finished if (folder / TAKE).exists() else ""
            for at, query in enumerate(queries):
                if at not in found and (reply := journal.get(query)):
                    found[at] = reply if "asked" in reply else reply | {"asked": _date(journal.begun(query), finished)}
        return [found[at] for at in range(len(queries))]

    def moments(self, queries: Sequence[Query]) -> list[float]:
        """For each of the queries that has a reply, when the run that asked it began. Dates have only minutes."""
        found = ([journal.begun(query) for _, journal in self._parts if journal.get(query)] for query in queries)
        return [moments[0] for moments in found if moments]

    @property
    def doubts(self) -> list[str]:
        paths = (folder / DOUBTS for folder, _ in self._parts)
        return [mark for path in paths if path.exists() for mark in storage.read(path, list[str])]

    @property
    def name(self) -> str:
        """That of its first file, which no other recording has."""
        return min((path.stem for folder, _ in self._parts for path in folder.glob("*.jsonl")), default="")


def _date(begun: float, finished: str) -> str:
    """Releases up to a35b89a dated only a whole take, and anew whenever it grew. A file's name has the true day."""
    own = datetime.fromtimestamp(begun, UTC).strftime(DATE)
    return finished if finished and finished[:10] <= own[:10] else own


def dates_in_words(dates: Iterable[str]) -> str:
    """The last moment of each day, with the day's count of replies if there are several days."""
    ordered = sorted(dates)
    counts, last = Counter(date[:10] for date in ordered), {date[:10]: date for date in ordered}
    if len(counts) == 1:
        return f"on {ordered[-1]}"
    return " and ".join(f"on {last[day]} ({n:,} {'reply' if n == 1 else 'replies'})" for day, n in counts.items())


@dataclass(frozen=True)
class Recordings:
    """The takes in one folder, as one run sees them. No other run can change which of them it is on."""

    folder: Path
    run: str = ""
    """Empty where the folder is one run's alone."""
    inherited: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """By state, the folders of takes elsewhere that are this run's too, the current one last."""

    def states(self) -> set[str]:
        """Those that have a whole take."""
        own = {path.parent.name for path in self.folder.glob(f"*/{CURRENT}")}
        return own | {state for state in self.inherited if self.current(state).take}

    def current(self, state: str) -> Take:
        """The run's last take; for a run that has had none, one with its name, or else the last that was recorded."""
        folder = self.folder / (state or STATELESS)
        if (own := self._pointer(state)).exists():
            return read_take(own)
        named = [take for take in map(read_take, folder.glob(f"*/{TAKE}")) if take.take == self.run]
        others = [*(path / TAKE for path in self.inherited.get(state, ())), folder / CURRENT]
        takes = [read_take(path) for path in others if path.exists()] + sorted(named, key=lambda take: take.finished)
        return takes[-1] if takes else Take("", "")

    def open(self, state: str, take: Take) -> Recording:
        return self._open(state, take.folder_name)

    def moments(self, state: str, queries: Sequence[Query]) -> dict[str, list[float]]:
        """Those of each of a state's takes, whole or not, by its folder's name."""
        folders = [*(self.folder / state).glob("*/"), *self.inherited.get(state, ())]
        return {folder.name: self._open(state, folder.name).moments(queries) for folder in folders}

    def settle(self, state: str, take: Take, replies: Sequence[Mapping[str, Any]]) -> None:
        """Make a whole take the run's current one."""
        path = self.folder / (state or STATELESS) / take.folder_name / TAKE
        if not path.exists():
            storage.write(path, take := replace(take, finished=max(reply["asked"] for reply in replies)))
            storage.write(path.parent.with_name(CURRENT), take)
        storage.write(self._pointer(state), read_take(path))

    def _open(self, state: str, name: str) -> Recording:
        earlier = next((path for path in self.inherited.get(state, ()) if path.name == name), None)
        return Recording(self.folder / (state or STATELESS) / name, earlier)

    def _pointer(self, state: str) -> Path:
        return self.folder / (state or STATELESS) / (f"runs/{self.run}.json" if self.run else CURRENT)
