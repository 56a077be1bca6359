"""The text of Word, PowerPoint and Excel files."""

import contextlib
import itertools
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ragtrust.data.office.numbering import Numbering
from ragtrust.data.office.package import Package, local, opened
from ragtrust.data.office.text import Reader, table_row
from ragtrust.data.tables_binary import sheets
from ragtrust.data.tables_record import Unreadable
from ragtrust.errors import UserError

_UNREAD_PARTS = {
    "chart": r"/charts/chart\w*\.xml$",
    "diagram": r"/diagrams/data\d*\.xml$",
    "embedded file": r"/embeddings/.",
    "pivot cache": r"/pivotcachedefinition\d*\.xml$",
    "linked workbook": r"/externallink\d*\.xml$",
}
_UNNAMED_SHEET = re.compile(r"(?:Sheet|Tabelle|Feuil|Hoja|Foglio|Blad|Planilha) ?\d*")
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|K[\w+-]{6}|\d+|(.))')
_WIDEST_GAP = 20
"""Columns. The empty cells of a row are shown, so that its values line up with the header's, up to this many."""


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
    except (UserError, MemoryError):
        raise
    except Exception as error:  # A damaged file raises errors of any kind.
        raise UserError(
            f"{path} is damaged or locked ({error}). Save it again, or move it out of the folder."
        ) from error


def word(path: Path) -> Content:
    """With its headers, footers, notes, text boxes and comments."""
    with opening(path), opened(path) as package:
        reader, main = Reader(package, Numbering(package)), package.main
        after = package.related(main, "footer", "footnotes", "endnotes", "comments")
        parts = dict.fromkeys([*package.related(main, "header").values(), main, *after.values()])
        texts = [text for part in parts for text in reader.read(part)]
        inserted = len(package.related(main, "aFChunk"))
    unread = [f"{inserted} inserted file(s)"] * bool(inserted) + ["its tracked deletions"] * reader.has_deletions
    return Content("\n\n".join(texts), unread=[*_unread_parts(package), *unread])


def slides(path: Path) -> Content:
    """With the speaker's notes and comments, and once each, what the slides' templates show."""
    with opening(path), opened(path) as package:
        reader, by_id = Reader(package), package.related(package.main, "slide")
        listed = (name for one in package.tree(package.main).iterfind(".//{*}sldId") for name in one.attrib.values())
        shown = dict.fromkeys(by_id[name] for name in (*listed, *by_id) if name in by_id)
        parts = [one for slide in shown for one in (slide, *package.related(slide, "notesSlide", "comments").values())]
        layouts = _related_to_any(package, list(shown), "slideLayout")
        templates = [*layouts, *_related_to_any(package, layouts, "slideMaster")]
        texts = [text for part in dict.fromkeys(parts) for text in reader.read(part)]
        texts += dict.fromkeys(text for part in templates for text in reader.read(part, is_template=True))
    # A line on a slide stands alone.
    return Content("\n".join(texts).replace("\n", "\n\n"), unread=_unread_parts(package))


def workbook(path: Path) -> Content:
    """Hidden sheets too; and the sheets' comments, text boxes, headers and footers."""
    with opening(path), opened(path) as package:
        reader, texts, lost = Reader(package), list[str](), list[str]()
        for name, rows in sheets(path, hidden_too=True):
            texts += [] if _UNNAMED_SHEET.fullmatch(name) else [name]
            for place, cells in rows:
                texts.append(reader.allowance.spend(table_row(_spaced(cells))))
                lost += [place for cell in cells.values() if isinstance(cell, Unreadable) and not cell.shown]
        for sheet in dict.fromkeys(package.related(package.main, "worksheet", "chartsheet").values()):
            texts += map(reader.allowance.spend, package.parse(sheet, _Margins()))
            threads = package.related(sheet, "threadedComment")
            parts = [*package.related(sheet, "drawing", "comments").values(), *threads.values()]
            # For its older versions, Excel adds a copy of each thread as a note.
            found = (text for part in dict.fromkeys(parts) for text in reader.read(part))
            texts += [text for text in found if not (threads and text.startswith("[Threaded comment]"))]
    unread = [*_unread_parts(package), *(f"a formula without its value in {place}" for place in lost[:3])]
    return Content("\n\n".join(texts), unread=unread)


class _Margins:
    """A parser target for what a sheet prints at the top and foot of its pages."""

    def __init__(self) -> None:
        self._texts, self._is_inside = list[list[str]](), False

    def start(self, tag: str, _: object) -> None:
        self._is_inside = local(tag).endswith(("Header", "Footer"))
        if self._is_inside:
            self._texts.append([])

    def data(self, text: str) -> None:
        if self._is_inside:
            self._texts[-1].append(text)

    def close(self) -> list[str]:
        """Without the codes for fonts, places and page numbers."""
        meanings = {"&": "&", **dict.fromkeys("LCR", "\n\n")}
        return [_HEADER_CODE.sub(lambda code: meanings.get(code[1], ""), "".join(one)) for one in self._texts]


def _spaced(cells: dict[int, object]) -> Iterator[str]:
    for before, column in itertools.pairwise([-1, *cells]):
        yield from [""] * min(column - before - 1, _WIDEST_GAP)
        yield cell.shown if isinstance(cell := cells[column], Unreadable) else str(cell)


def _related_to_any(package: Package, parts: list[str], kind: str) -> list[str]:
    return list(dict.fromkeys(one for part in parts for one in package.related(part, kind).values()))


def _unread_parts(package: Package) -> list[str]:
    counts = {kind: sum(bool(re.search(form, name)) for name in package.names) for kind, form in _UNREAD_PARTS.items()}
    return [f"{count} {kind}(s)" for kind, count in counts.items() if count]
