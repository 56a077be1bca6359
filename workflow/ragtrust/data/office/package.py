"""The parts of an Office file. Nothing is unpacked to disk."""

import functools
import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

from ragtrust import limits
from ragtrust.errors import UserError


@functools.lru_cache(4096)
def local(tag: str) -> str:
    """A name without its namespace, which differs between the usual and the Strict form of a file."""
    return tag.rpartition("}")[2]


def attribute(attributes: dict[str, str], name: str) -> str:
    return next((value for key, value in attributes.items() if local(key) == name), "")


class Package:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._archive = path, archive
        # Part names ignore case.
        self._members = {member.filename.lower(): member for member in archive.infolist()}
        self.names = self._members.keys()

    @property
    def main(self) -> str:
        """The part that is the document, the presentation or the workbook."""
        return next(iter(self.related("", "officeDocument").values()))

    def related(self, part: str, *kinds: str) -> dict[str, str]:
        """The parts of these kinds that a part refers to, by the id of the reference and in the order of the kinds."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = (
            [one for one in self.tree(listing) if one.get("TargetMode") != "External"] if listing in self.names else []
        )
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, unquote(link.attrib["Target"])))
            .lstrip("/")
            .lower()
            for kind in kinds
            for link in links
            if link.attrib["Type"].endswith(f"/{kind}")
        }

    def tree(self, part: str) -> ElementTree.Element:
        return self.parse(part, ElementTree.TreeBuilder())  # type: ignore[no-any-return]

    def parse(self, part: str, target: object) -> Any:
        """Streams the part's elements to a parser target, and gives its result."""
        parser = ElementTree.XMLParser(target=target)
        for block in self._blocks(part):
            parser.feed(block)
        return parser.close()

    def refuse_if_too_large(self) -> None:
        if sum(member.file_size for member in self._archive.infolist()) > limits.OFFICE_UNPACKED_BYTES:
            raise UserError(f"{self.path} unpacks to over {limits.in_words(limits.OFFICE_UNPACKED_BYTES)}. Split it.")
        # Parsing costs by the tag, and counting tags is a hundred times as fast.
        most, tags = limits.in_proportion(self.path, limits.OFFICE_TAGS_A_BYTE, limits.OFFICE_TAGS_ALWAYS), 0
        for block in (block for name in self.names if name.endswith((".xml", ".rels")) for block in self._blocks(name)):
            if (tags := tags + block.count(b"<")) > most:
                raise UserError(
                    f"{self.path} unpacks to over {most:,} XML tags, the most for a file of its size. "
                    "Delete its empty or repeated paragraphs or cells, or save it as text or CSV."
                )

    def _blocks(self, part: str) -> Iterator[bytes]:
        with self._archive.open(self._members[part]) as file:
            yield from iter(functools.partial(file.read, limits.MIB), b"")


@contextmanager
def opened(path: Path) -> Iterator[Package]:
    with zipfile.ZipFile(path) as archive:
        (package := Package(path, archive)).refuse_if_too_large()
        yield package
