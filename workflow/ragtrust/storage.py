"""Reading and writing records, and the hashes that identify things."""

import functools
import hashlib
import json
import os
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from ragtrust.errors import UserError

T = TypeVar("T")


def digest(value: object) -> str:
    """A stable hash of a JSON value."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def valid_unicode(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def refuse_if_read_only(folder: Path) -> None:
    """The folder need not exist yet."""
    existing = next(filter(os.path.exists, (folder, *folder.parents)))
    if not os.access(existing, os.W_OK | os.X_OK):
        raise UserError(f"Cannot write to {existing.resolve()}. Change its permissions, or work in a writable copy.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(record: object) -> str:
    """A record, or a list or dict of records, on one line of ASCII."""
    return json.dumps(_adapter(Any).dump_python(record, mode="json"), allow_nan=False)


def write_as(path: Path, kind: Any, record: object) -> None:
    """Without the fields that hold their defaults, which reading it as that kind gives back."""
    write(path, _adapter(kind).dump_python(record, mode="json", exclude_defaults=True))


def from_json(kind: type[T], value: object) -> T:
    """Build a record from its parsed JSON."""
    record: T = _adapter(kind).validate_python(value)  # type: ignore[arg-type]
    return record


def write_lines(path: Path, records: Iterable[object], kind: Any = None) -> None:
    """With their `kind`, they are written as by `write_as`."""
    if kind:
        records = (_adapter(kind).dump_python(one, mode="json", exclude_defaults=True) for one in records)
    with replacing(path) as scratch, scratch.open("w") as file:
        file.writelines(to_json(record) + "\n" for record in records)


def read_lines(path: Path, kind: type[T]) -> list[T]:
    with path.open("rb") as file:
        return [from_json(kind, json.loads(line)) for line in file]


def write(path: Path, record: object) -> None:
    write_lines(path, [record])


def read(path: Path, kind: type[T]) -> T:
    return from_json(kind, json.loads(path.read_bytes()))


def shuffled(things: Iterable[T], seed: object, key: Callable[[T], object] = str) -> list[T]:
    """A seeded order in which each thing's place depends on no other thing."""
    return sorted(things, key=lambda thing: digest([seed, key(thing)]))
