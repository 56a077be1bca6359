"""The title and text of each kind of document. Paragraphs are parted by blank lines."""

import email
import email.headerregistry
import email.policy
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.message import EmailMessage
from pathlib import Path

from ragtrust.data import corpus_office as office
from ragtrust.data.corpus_office import Content
from ragtrust.data.tables_encoding import encoding_in, encoding_of

_UNSEEN = ("script", "style", "template", "noscript", "svg", "nav", "title")
_INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u", "wbr"}

# As plain text, since the parser of address lists drops parts of a malformed one, or raises.
_HEADERS = email.headerregistry.HeaderRegistry()
for _name in ("from", "to", "cc", "date"):
    _HEADERS.map_to_type(_name, email.headerregistry.UnstructuredHeader)  # type: ignore[arg-type]
_POLICY = email.policy.default.clone(header_factory=_HEADERS)


def _plain(path: Path) -> Content:
    return Content(path.read_text(encoding_of(path)))


def _markdown(path: Path) -> Content:
    text = path.read_text(encoding_of(path))
    heading = re.match(r"(?:---\n.*?\n---\n)?\s*# +([^\n]+)", text, re.DOTALL)
    # Headings, list items and rows of tables need no blank line to stand apart.
    apart = re.sub(r"^(#{1,6} .*)$|^(?=[ \t]*(?:[-*+] |\|))", lambda line: f"\n{line[0]}\n", text, flags=re.MULTILINE)
    return Content(apart, heading[1] if heading else "")


def _html(path: Path) -> Content:
    declared = re.search(rb"<meta[^>]+charset=[\"']?(?!utf)([\w-]{4,})", path.read_bytes()[:2048], re.IGNORECASE)
    return _visible(path.read_text(encoding_of(path, declared[1].decode() if declared else None)))


def _visible(html: str) -> Content:
    """All the text outside menus. An article extractor would drop short pages, tables and contact details."""
    from bs4 import BeautifulSoup

    page = BeautifulSoup(f"<!DOCTYPE html>{html}", "lxml", huge_tree=True)
    title = page.title.get_text() if page.title else ""
    for tag in page.find_all(_UNSEEN):
        tag.clear()
    for tag in (tag for tag in page.find_all(True) if tag.name not in _INLINE):
        gap = " " if tag.name in ("td", "th", "br") else "\n\n"
        tag.insert(0, gap)
        tag.append(gap)
    return Content(page.get_text(), title)


def _pdf(path: Path) -> Content:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    with office.opening(path):
        pages = [(page.extract_text(), page) for page in pypdf.PdfReader(path).pages]
        scans = [number for number, (text, page) in enumerate(pages, 1) if not text.strip() and len(page.images)]
    return Content("\n\n".join(text for text, _ in pages), unread=[f"page {number}, a scan" for number in scans])


def _mail(path: Path) -> Content:
    raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    if b"\0" in raw[:100]:
        raw = path.read_text(encoding_of(path)).encode()
    mail = email.message_from_bytes(raw, policy=_POLICY)
    others = (part for part in mail.walk() if part.get_content_maintype() not in ("text", "multipart", "message"))
    unread = [f"the attachment {part.get_filename() or part.get_content_type()}" for part in others]
    return Content("\n\n".join(_texts(mail, path)), str(mail.get("Subject", "")), unread)


def _texts(part: EmailMessage, path: Path) -> Iterator[str]:
    """The headers and every part of text, those of forwarded mail too. Of alternatives, the first that has any."""
    yield "\n".join(f"{name}: {value}" for name in ("From", "To", "Cc", "Date") for value in part.get_all(name, []))
    if part.is_multipart():
        inner = ["\n\n".join(_texts(one, path)) for one in part.get_payload()]  # type: ignore[arg-type]
        filled = [text for text in inner if text.strip()]
        yield from filled[:1] if part.get_content_subtype() == "alternative" else filled
    # A multipart mail whose boundary is missing has its text as one part.
    elif part.get_content_maintype() in ("text", "multipart"):
        text = _decoded(part, path)
        yield _visible(text).text if part.get_content_subtype() == "html" else text


def _decoded(part: EmailMessage, path: Path) -> str:
    raw = part.get_payload(decode=True)
    assert isinstance(raw, bytes)
    # `get_content` would put a mark in place of each letter that a missing or wrong charset does not cover.
    with suppress(LookupError, UnicodeDecodeError):
        return raw.decode(part.get_content_charset("ascii"))
    return raw.decode(encoding_in(raw, path), "replace")


READERS: dict[str, Callable[[Path], Content]] = {
    **dict.fromkeys((".txt", ".text", ".rst"), _plain),
    **dict.fromkeys((".md", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm"), _html),
    ".pdf": _pdf,
    ".eml": _mail,
    ".docx": office.word,
    ".pptx": office.slides,
    **dict.fromkeys((".xlsx", ".xlsm"), office.workbook),
}
