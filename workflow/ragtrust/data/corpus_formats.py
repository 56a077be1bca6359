"""The title and text of each kind of document. Paragraphs are parted by blank lines."""

import email
import email.headerregistry
import email.policy
import io
import itertools
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.message import EmailMessage
from pathlib import Path
from typing import Any

from ragtrust import limits
from ragtrust.data import corpus_office as office
from ragtrust.data.corpus_office import Content
from ragtrust.data.tables_encoding import encoding_in, encoding_of
from ragtrust.errors import UserError

_UNSEEN = ("script", "style", "template", "noscript", "svg", "nav", "title")
_INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u", "wbr"}
_BYTES_A_STEP = 4
"""About the least that one drawing step takes in a PDF."""

# As plain text, since the parser of address lists drops parts of a malformed one, or raises.
_HEADERS = email.headerregistry.HeaderRegistry()
for _name in ("from", "to", "cc", "date"):
    _HEADERS.map_to_type(_name, email.headerregistry.UnstructuredHeader)  # type: ignore[arg-type]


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
    return _visible(path.read_text(encoding_of(path, declared[1].decode() if declared else None)), path)


def _visible(html: str, path: Path) -> Content:
    from lxml import etree

    parser = etree.HTMLParser(target=_Page(path), huge_tree=True)
    parser.feed(f"<!DOCTYPE html>{html}")
    content: Content = parser.close()
    return content


class _Page:
    """A parser target for all text outside menus. An article extractor would drop short pages, tables and addresses."""

    def __init__(self, path: Path) -> None:
        self._path, self._text, self._title = path, io.StringIO(), list[str]()
        self._depth = self._unseen = self._titles = 0
        self._is_title = False

    def start(self, tag: str, _: object) -> None:
        self._depth += 1
        if self._depth > limits.HTML_NESTING:
            raise UserError(f"{self._path} has tags nested over {limits.HTML_NESTING:,} deep. Save it as text.")
        self._titles += tag == "title"
        self._cross(tag, 1)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._cross(tag, -1)

    def data(self, text: str) -> None:
        if self._is_title:
            self._title.append(text)
        elif not self._unseen:
            self._text.write(text)

    def close(self) -> Content:
        return Content(self._text.getvalue(), "".join(self._title))

    def _cross(self, tag: str, step: int) -> None:
        self._unseen += step * (tag in _UNSEEN)
        self._is_title = tag == "title" and self._titles == step == 1
        if tag not in _INLINE:
            self._text.write(" " if tag in ("td", "th", "br") else "\n\n")


def _pdf(path: Path) -> Content:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    most, spent = limits.in_proportion(path, limits.PDF_CONTENT_A_BYTE, limits.PDF_CONTENT_ALWAYS), 0

    def spend(size: int) -> None:
        nonlocal spent
        if (spent := spent + size) > most:
            raise UserError(
                f"{path} unpacks to over {most:,} bytes of pages, the most for a file of its size. Save it as text."
            )

    def text_of(page: Any) -> str:
        # A page can draw one form many times, which its own size does not show.
        text: str = page.extract_text(visitor_operand_before=lambda *_: spend(_BYTES_A_STEP))
        spend(len(text))
        return text

    with office.opening(path):
        pages = pypdf.PdfReader(path).pages
        if len(pages) > limits.PDF_PAGES:
            raise UserError(f"{path} has over {limits.PDF_PAGES:,} pages. Split it.")
        for content in (page.get_contents() for page in pages):
            spend(0 if content is None else len(content.get_data()))
        texts = list(map(text_of, pages))
        scans = [at + 1 for at, text in enumerate(texts) if not text.strip() and len(pages[at].images)]
    return Content("\n\n".join(texts), unread=[f"page {number}, a scan" for number in scans])


def _mail(path: Path) -> Content:
    raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    if b"\0" in raw[:100]:
        raw = path.read_text(encoding_of(path)).encode()
    mail = email.message_from_bytes(raw, policy=_policy(path))
    others = (part for part in mail.walk() if part.get_content_maintype() not in ("text", "multipart", "message"))
    unread = [f"the attachment {part.get_filename() or part.get_content_type()}" for part in others]
    return Content("\n\n".join(_texts(mail, path)), str(mail.get("Subject", "")), unread)


def _policy(path: Path) -> "email.policy.EmailPolicy[Any]":
    """One that stops the parser at a limit."""
    parts = itertools.count(1)

    def header(name: str, value: str) -> Any:
        if len(value) > limits.MAIL_HEADER_CHARACTERS:
            raise UserError(
                f"{path} has a header of over {limits.MAIL_HEADER_CHARACTERS:,} characters. Save it as text."
            )
        return _HEADERS(name, value)

    class Part(EmailMessage):
        depth = 0

        def attach(self, payload: Any) -> None:
            payload.depth = self.depth + 1
            if next(parts) > limits.MAIL_PARTS or payload.depth > limits.NESTING:
                cause = f"over {limits.MAIL_PARTS:,} parts, or parts nested over {limits.NESTING} deep"
                raise UserError(f"{path} has {cause}. Split it.")
            super().attach(payload)

    return email.policy.default.clone(header_factory=header, message_factory=Part)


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
        yield _visible(text, path).text if part.get_content_subtype() == "html" else text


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
