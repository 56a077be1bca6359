"""The title and text of each kind of document. Paragraphs are parted by blank lines."""

import email
import email.headerregistry
import email.policy
import logging
import re
from collections.abc import Callable
from html.parser import HTMLParser
from pathlib import Path

from ragtrust.data.tables_encoding import encoding_of
from ragtrust.errors import UserError

_UNSEEN = {"script", "style", "template", "noscript", "svg", "nav", "title"}
_INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u", "wbr"}

# As plain text, since the parser of address lists drops parts of a malformed one, or raises.
_HEADERS = email.headerregistry.HeaderRegistry()
for _name in ("from", "to", "cc", "date"):
    _HEADERS.map_to_type(_name, email.headerregistry.UnstructuredHeader)  # type: ignore[arg-type]
_POLICY = email.policy.default.clone(header_factory=_HEADERS)


class _VisibleText(HTMLParser):
    """All the text outside menus. An article extractor would drop short pages, tables and contact details."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.title = ""
        self.parts: list[str] = []
        self._unseen: list[str] = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self._unseen.append(tag)
        self._part(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen:
            del self._unseen[self._unseen.index(tag) :]
        self._part(tag)

    def handle_data(self, data: str) -> None:
        if self._unseen == ["title"]:
            self.title += data
        elif not self._unseen:
            self.parts.append(data)

    def _part(self, tag: str) -> None:
        if tag not in _INLINE:
            self.parts.append(" " if tag in ("td", "th", "br") else "\n\n")


def _plain(path: Path) -> tuple[str, str]:
    return "", path.read_text(encoding_of(path))


def _markdown(path: Path) -> tuple[str, str]:
    text = path.read_text(encoding_of(path))
    heading = re.match(r"(?:---\n.*?\n---\n)?\s*# +([^\n]+)", text, re.DOTALL)
    # Headings, list items and rows of tables need no blank line to stand apart.
    apart = re.sub(r"^(#{1,6} .*)$|^(?=[ \t]*(?:[-*+] |\|))", lambda line: f"\n{line[0]}\n", text, flags=re.MULTILINE)
    return heading[1] if heading else "", apart


def _html(path: Path) -> tuple[str, str]:
    raw = path.read_bytes()
    declared = re.search(rb"<meta[^>]+charset=[\"']?([\w-]+)", raw[:2048], re.IGNORECASE)
    try:
        html = raw.decode(encoding_of(path) if b"\0" in raw[:100] else "utf-8-sig")
    except UnicodeDecodeError:
        # Browsers read a page that says Latin-1 as Windows-1252.
        name = declared[1].decode().lower().replace("iso-8859-1", "cp1252") if declared else "utf-8"
        try:
            html = raw.decode(name)
        except (LookupError, UnicodeDecodeError):
            html = path.read_text(encoding_of(path))
    page = _VisibleText(html)
    return page.title, "".join(page.parts)


def _pdf(path: Path) -> tuple[str, str]:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        return "", "\n\n".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    except Exception as error:  # A damaged PDF raises errors of any kind.
        raise UserError(
            f"{path} is damaged or locked ({error}). Save it again, or move it out of the folder."
        ) from error


def _mail(path: Path) -> tuple[str, str]:
    """Headers and body, without attachments."""
    raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    if b"\0" in raw[:100]:
        raw = path.read_text(encoding_of(path)).encode()
    mail = email.message_from_bytes(raw, policy=_POLICY)
    text = ""
    if body := mail.get_body(("plain", "html")):
        payload = body.get_payload(decode=True)
        assert isinstance(payload, bytes)
        try:
            text = payload.decode(body.get_content_charset() or "utf-8")
        except (LookupError, UnicodeDecodeError):
            text = payload.decode("cp1252", "replace")
        if body.get_content_subtype() == "html":
            text = "".join(_VisibleText(text).parts)
    headers = [f"{name}: {value}" for name in ("From", "To", "Cc", "Date") for value in mail.get_all(name, [])]
    return str(mail.get("Subject", "")), "\n".join([*headers, "", text])


READERS: dict[str, Callable[[Path], tuple[str, str]]] = {
    ".txt": _plain,
    ".text": _plain,
    ".rst": _plain,
    ".md": _markdown,
    ".markdown": _markdown,
    ".html": _html,
    ".htm": _html,
    ".pdf": _pdf,
    ".eml": _mail,
}
