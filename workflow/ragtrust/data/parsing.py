"""What the readers of published data sets share: one kind of message for a damaged file."""

import csv
import io
import json
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from ragtrust import limits
from ragtrust.errors import UserError

T = TypeVar("T")


def damaged(path: Path, cause: str) -> UserError:
    return UserError(f"{path} is damaged or in another format: {cause}. Replace it with a fresh copy.")


def _text(path: Path) -> str:
    limits.refuse_if_over(path, limits.JSON_BYTES, "Replace it with a fresh copy, or a part of one.")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise damaged(path, f"byte {error.start} is not UTF-8") from None


def json_value(path: Path) -> Any:
    return _parsed(path, _text(path))


def json_lines(path: Path) -> list[Any]:
    return [_parsed(path, line, number) for number, line in enumerate(_text(path).split("\n"), 1) if line.strip()]


def _parsed(path: Path, text: str, line: int = 0) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise damaged(path, f"line {line or error.lineno} is not JSON ({error.msg})") from None
    except (ValueError, RecursionError):
        raise damaged(path, "a value is nested too deeply or has too many digits") from None


def csv_rows(path: Path) -> list[dict[str, Any]]:
    try:
        return list(csv.DictReader(io.StringIO(_text(path)), strict=True))
    except csv.Error as error:
        raise damaged(path, str(error)) from None


def parquet_rows(path: Path) -> list[dict[str, Any]]:
    import datasets

    datasets.disable_progress_bars()
    datasets.logging.set_verbosity(datasets.logging.CRITICAL)
    with tempfile.TemporaryDirectory() as scratch:
        # A link with a plain name, since `datasets` takes a path as a glob pattern.
        link = Path(scratch, "table.parquet")
        link.symlink_to(path.resolve())
        try:
            rows: list[dict[str, Any]] = datasets.Dataset.from_parquet(str(link), cache_dir=scratch).to_list()
        except (datasets.exceptions.DatasetsError, ValueError, OSError) as error:
            raise damaged(path, str(error.__cause__ or error).strip()) from None
    return rows


def checked(path: Path, kind: type[T], rows: Iterable[Any], key: Callable[[T], object] | None = None) -> list[T]:
    """Validate each row as a `kind`. `key` must differ from row to row."""
    adapter = TypeAdapter(kind)
    records, seen = [], set()
    for number, row in enumerate(rows, 1):
        try:
            records.append(adapter.validate_python(row))
        except ValidationError as error:
            fault = error.errors()[0]
            field = ".".join(map(str, fault["loc"]))
            raise damaged(path, f"record {number}, {field or 'as a whole'}: {fault['msg']}") from None
        if key is not None:
            if (name := key(records[-1])) in seen:
                raise damaged(path, f"record {number} repeats the id {name}")
            seen.add(name)
    if not records:
        raise damaged(path, "it holds no records")
    return records
