"""Writing a file that the user will edit."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from ragtrust.errors import UserError


def refuse_to_replace(output: Path) -> None:
    if output.exists():
        raise UserError(f"{output} exists, and may hold your edits. Move it, or give another --output.")
    if output.suffix.lower() not in (".csv", ".jsonl"):
        raise UserError(f"Cannot write {output}. Give an --output that ends in .csv or .jsonl.")


def write_rows(output: Path, rows: Sequence[Mapping[str, object]]) -> None:
    from ragtrust.report.formats import csv_text

    if output.suffix.lower() == ".csv":
        cells = ([json.dumps(c, ensure_ascii=False) if isinstance(c, list) else c for c in r.values()] for r in rows)
        # Without the byte-order mark, Excel garbles accents.
        write_text(output, "\ufeff" + csv_text(list(rows[0]), cells), 0o600)
    else:
        write_text(output, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), 0o600)


def write_text(output: Path, text: str, mode: int = 0o666) -> None:
    write_bytes(output, text.encode(), mode)


def write_bytes(output: Path, content: bytes, mode: int = 0o666) -> None:
    from ragtrust.storage import replacing

    try:
        with replacing(output) as scratch:
            scratch.touch(mode)
            scratch.write_bytes(content)
    except OSError as error:
        raise UserError(f"Cannot write {output}: {error.strerror}. Name another file.") from None
