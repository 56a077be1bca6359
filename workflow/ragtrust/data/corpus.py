"""A user's corpus: a table of passages, or a folder of documents that is cut into passages."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ragtrust import limits
from ragtrust.data import beir
from ragtrust.data.corpus_formats import READERS
from ragtrust.data.tables import stream_table, tidy
from ragtrust.errors import UserError
from ragtrust.progress import warn
from ragtrust.records import Document

PASSAGE_WORDS = 120
_LONGEST_WORD = 40
# Coarsest first: paragraphs, sentences, lines, words.
_BREAKS = (r"\n\s*\n", r"(?<=[.!?])\s+|(?<=[。！？])", r"\n", r"\s+")


def documents(path: Path, whole: bool = False) -> Iterator[Document]:
    """From a folder, a passage's id is the file's path within it, `#`, and its number: `hr/leave.pdf#3`.

    With `whole`, a folder is refused if any of it cannot be read.
    """
    if beir.is_layout(path):
        return _from_table(path / beir.CORPUS)
    if path.is_dir():
        return _from_folder(path, whole)
    # A table may be saved as text or as a workbook, so only the other kinds are sure to be documents.
    if path.suffix.lower() in READERS.keys() - {".txt", ".text", ".xlsx", ".xlsm"}:
        raise UserError(f"{path} is one document, not a table of passages. Put it in a folder, and name the folder.")
    return _from_table(path)


def source_of(passage_id: str) -> str:
    """The file that a folder's passage was cut from."""
    return re.sub(r"#\d+$", "", passage_id)


def unread(path: Path, passage_ids: Iterable[str]) -> list[str]:
    """The files of a folder that gave no passage."""
    if not path.is_dir() or beir.is_layout(path):
        return []
    read = set(map(source_of, passage_ids))
    return [name for file in _files(path) if (name := tidy(file.relative_to(path).as_posix())) not in read]


def passages(text: str, level: int = 0) -> list[str]:
    """Pieces of up to `PASSAGE_WORDS` words, cut at the coarsest break that serves. No word is lost or repeated."""
    if _size(text) <= PASSAGE_WORDS:
        return ["\n\n".join(paragraphs(text))] if text.strip() else []
    if level == len(_BREAKS):
        step = PASSAGE_WORDS * _LONGEST_WORD // 2
        return [text[start : start + step] for start in range(0, len(text), step)]
    packed: list[str] = []
    room = 0
    for part in _split(text, _BREAKS[level]):
        for piece in passages(part, level + 1):
            if (size := _size(piece)) <= room:
                packed[-1] += (" " if level else "\n\n") + piece
                room -= size
            else:
                packed.append(piece)
                room = PASSAGE_WORDS - size
    return packed


def paragraphs(text: str) -> list[str]:
    """Each on one line. Their breaks are kept, since a heading or a table's row ends with no full stop."""
    return [" ".join(part.split()) for part in re.split(_BREAKS[0], text) if part.strip()]


def _split(text: str, pattern: str) -> Iterator[str]:
    """As `re.split`, without a list of all of a long text's words."""
    start = 0
    for gap in re.finditer(pattern, text):
        yield text[start : gap.start()]
        start = gap.end()
    yield text[start:]


def _size(text: str) -> int:
    """In words, and exact only up to a passage's. A long run without spaces counts as several."""
    return sum(1 + len(word) // _LONGEST_WORD for word in text.split(maxsplit=PASSAGE_WORDS))


def _from_table(path: Path) -> Iterator[Document]:
    places: dict[str, str] = {}
    has_text = False
    for record in stream_table(path, ("id", "text"), ("title",)):
        name = record.text("id")
        if name in places:
            raise record.fault(f"the id '{name}' is also on {places[name]}. Give each row its own.")
        places[name] = record.place
        document = Document(name, record.get("text"), record.get("title"))
        has_text = has_text or bool(document.text)
        yield document
    if not has_text:
        raise UserError(f"{path}: 'text' is empty on every row. Put each passage in that column.")


def _from_folder(folder: Path, whole: bool) -> Iterator[Document]:
    skipped, count = [], 0
    for path in _files(folder):
        name = tidy(path.relative_to(folder).as_posix())
        if path.is_dir():
            skipped.append(f"{name} (a link to a folder; copy its files in)")
            continue
        if (read := READERS.get(path.suffix.lower())) is None or (path.exists() and not path.is_file()):
            skipped.append(f"{name} (another kind of file)")
            continue
        try:
            limits.refuse_if_over(path, limits.DOCUMENT_BYTES, "Split it, or move it out of the folder.")
            content = read(path)
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}. Fix it, or move it out of the folder.") from None
        if not (pieces := passages(tidy(content.text))):
            skipped.append(f"{name} (no text; a scan needs OCR first)")
        elif content.unread:
            skipped.append(f"{name} (only {', '.join(content.unread[:5])})")
        count += len(pieces)
        for number, piece in enumerate(pieces, 1):
            yield Document(f"{name}#{number}", piece, " ".join(tidy(content.title).split()))
    if not count:
        raise UserError(f"{folder} holds no text in files of these kinds: {', '.join(READERS)}. Convert the files.")
    if skipped and whole:
        raise UserError(f"{folder} cannot be searched whole: {', '.join(skipped[:20])}. Convert those files to text.")
    if skipped:
        warn(f"corpus: left out all or part of {len(skipped)} of the files in {folder}: {', '.join(skipped[:20])}")


def _files(folder: Path) -> Iterator[Path]:
    """In a fixed order, without hidden files and the litter of macOS and Office. A link to a folder is not followed,
    since a change behind it would go unseen, and counts as a file so that it is reported."""

    def refuse(error: OSError) -> None:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}. Check its permissions.")

    for parent, subfolders, names in os.walk(folder, onerror=refuse):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__MACOSX")))
        names += [name for name in subfolders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))
