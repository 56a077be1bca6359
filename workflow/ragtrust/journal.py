"""An append-only store of answers that were paid for.

Each writer appends to a file of its own and reads them all, so no lock is needed, on NFS too. The journal is
no Snakemake output, since those are deleted when a job fails.
"""

import json
import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from ragtrust import replay
from ragtrust.errors import UserError
from ragtrust.storage import digest, to_json, write_lines

JOURNAL_FORMAT = 1
T = TypeVar("T")


class Journal(Generic[T]):
    """A JSON value for each thing that was asked. A value that holds only under some limits, such as a context's
    length, goes under `key_for_now`, so that other limits ask for those again and for no others."""

    def __init__(
        self, folder: Path, key: Callable[[T], str] = digest, key_for_now: Callable[[T], str] | None = None
    ) -> None:
        self._folder, self._key, self._key_for_now = folder, key, key_for_now or key
        self._own_file = self._new_file()
        self._entries: dict[str, Any] = {}
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("*.jsonl")):
            self._read(path)

    def values(self, things: Sequence[T], compute: Callable[[list[T]], Iterable[object] | None]) -> list[Any]:
        """`compute` is called only if some are missing. It gives their values in order, or else calls `add`."""
        if missing := self.missing(things):
            replay.refuse_to_ask(f"{len(missing):,} entries of {self._folder.parent.name}")
        if missing and (found := compute(missing)) is not None:
            for thing, value in zip(missing, found, strict=True):
                self.add(thing, value)
        return list(map(self.get, things))

    def value(self, thing: T, compute: Callable[[], object]) -> Any:
        return self.values([thing], lambda _: [compute()])[0]

    def missing(self, things: Iterable[T]) -> list[T]:
        return list({self._key(thing): thing for thing in things if self.get(thing) is None}.values())

    def get(self, thing: T) -> Any:
        """The stored value, or None."""
        if self._entries.get(key := self._key(thing)) is None:
            key = self._key_for_now(thing)
        if key in self._files:
            replay.note_used(self._files[key], key)
        return self._entries.get(key)

    def stored(self) -> dict[str, Any]:
        """Every value, by its key."""
        return dict(self._entries)

    def begun(self, thing: T) -> float:
        """When the file that an earlier writer stored the value in was begun, in seconds since 1970."""
        return int(self._files[self._key(thing)].name.partition("-")[0]) / 1e9

    def add(self, thing: T, value: object, for_now: bool = False) -> None:
        key = self._key_for_now(thing) if for_now else self._key(thing)
        line = to_json({"format": JOURNAL_FORMAT, "key": key, "value": value})
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._own_file.open("a") as file:
                file.write(line + "\n")
        except OSError as error:
            # The file may now end in half a line, so nothing more is appended to it.
            failed, self._own_file = self._own_file, self._new_file()
            raise UserError(
                f"Cannot write to {failed}: {error.strerror}. Free some space or fix the permissions, "
                "and run again; what is already stored is kept."
            ) from error
        self._entries.setdefault(key, json.loads(line)["value"])
        self._files.setdefault(key, self._own_file)

    def _new_file(self) -> Path:
        # Names sort by age, so that every reader prefers the same one of two answers to a key.
        return self._folder / f"{time.time_ns():020d}-{uuid.uuid4().hex[:8]}.jsonl"

    def _read(self, path: Path) -> None:
        with path.open("rb") as file:
            for line in file:
                try:
                    entry = json.loads(line)
                    version, key = entry["format"], entry["key"]
                except (ValueError, KeyError, TypeError):
                    continue  # Torn by a kill or a full disk; that request is asked again.
                if version > JOURNAL_FORMAT:
                    raise UserError(f"{path} was written by a newer ragtrust. Upgrade to read it.")
                self._entries.setdefault(key, entry["value"])
                self._files.setdefault(key, path)


def rewrite(folder: Path, change: Callable[[str, Any], Any]) -> int:
    """For a purge, of every journal under the folder. `change` takes a key and its value, and returns the value to
    keep, or None. Returns how many entries changed. Files keep their names, which date them."""
    for leftover in folder.rglob(".*.jsonl.*"):
        leftover.unlink()
    return sum(_rewrite(path, change) for path in sorted(folder.rglob("*.jsonl")))


def _rewrite(path: Path, change: Callable[[str, Any], Any]) -> int:
    kept, changed = [], 0
    for line in path.read_bytes().splitlines():
        try:
            entry = json.loads(line)
        except ValueError:
            changed += 1  # A torn line serves nothing, and may hold text.
            continue
        value = change(entry["key"], entry["value"])
        changed += value != entry["value"]
        kept += [] if value is None else [entry | {"value": value}]
    if changed:
        write_lines(path, kept)
    return changed
