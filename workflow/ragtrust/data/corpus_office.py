"""The text of Word, PowerPoint and Excel files."""

import contextlib
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.tables_binary import LARGEST_WORKBOOK, sheets
from ragtrust.data.tables_record import Unreadable
from ragtrust.errors import UserError

_DRAWN = {"chart": r"/charts/chart\w*\.xml$", "diagram": r"/diagrams/data\d*\.xml$", "embedded file": r"/embeddings/."}
_PLACEHOLDER = re.compile(r"----(?:media/\S+?|(?:foot|end)note\d+)----|^(?:foot|end)note\d+\)\t")


@dataclass(frozen=True)
class Content:
    text: str
    title: str = ""
    unread: Sequence[str] = ()
    """Its parts that may hold text and gave none."""


@contextlib.contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UserError:
        raise
    except Exception as error:  # A damaged file raises errors of any kind.
        raise UserError(
            f"{path} is damaged or locked ({error}). Save it again, or move it out of the folder."
        ) from error


def word(path: Path) -> Content:
    """With its headers, footers, notes, text boxes and comments."""
    from docx2python import docx2python

    with opening(path):
        unread = _drawn(path)
        with docx2python(path, duplicate_merged_cells=False) as file:
            rows = [row for table in file.document for row in table]
            comments = [comment[3] for comment in file.comments]
    rows = [[[_PLACEHOLDER.sub("", text) for text in cell] for cell in row] for row in rows]
    texts = ("\n\n".join(row[0]) if len(row) == 1 else _row(map(" ".join, row)) for row in rows)
    return Content("\n\n".join([*texts, *comments]), unread=unread)


def slides(path: Path) -> Content:
    """With the speaker's notes."""
    from pptx import Presentation

    with opening(path):
        unread, texts = _drawn(path), list[str]()
        for slide in Presentation(str(path)).slides:
            notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
            texts += [*_on(slide.shapes), notes.text if notes else ""]
    return Content(re.sub(r"[\n\v]", "\n\n", "\n".join(texts)), unread=unread)


def _on(shapes: Iterable[Any]) -> Iterator[str]:
    for shape in shapes:
        if shape.has_text_frame:
            yield shape.text_frame.text
        elif getattr(shape, "has_table", False):
            yield from (_row(cell.text for cell in row.cells) for row in shape.table.rows)
        else:
            yield from _on(getattr(shape, "shapes", ()))


def workbook(path: Path) -> Content:
    """Hidden sheets too."""
    with opening(path):
        unread = _drawn(path)
    rows = [row for sheet in sheets(path, hidden_too=True) for row in sheet]
    lost = (place for place, cells in rows for cell in cells if isinstance(cell, Unreadable) and not cell.shown)
    unread += [f"a formula without its value in {place}" for place in lost][:3]
    return Content("\n\n".join(_row(map(_as_text, cells)) for _, cells in rows), unread=unread)


def _as_text(cell: object) -> str:
    return cell.shown if isinstance(cell, Unreadable) else "" if cell is None else str(cell)


def _row(cells: Iterable[str]) -> str:
    return " | ".join(" ".join(cell.split()) for cell in cells).strip(" |")


def _drawn(path: Path) -> list[str]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_WORKBOOK:
            raise UserError(f"{path} unpacks to over 1 GiB. Split it, or move it out of the folder.")
        names = archive.namelist()
    counts = {kind: sum(bool(re.search(pattern, name)) for name in names) for kind, pattern in _DRAWN.items()}
    return [f"{count} {kind}(s)" for kind, count in counts.items() if count]
