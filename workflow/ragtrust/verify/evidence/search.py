"""The search interface, and its implementation over a local index."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Protocol

from ragtrust.data.corpus import source_of
from ragtrust.detect.text import content_words
from ragtrust.records import Batched
from ragtrust.steps import Steps
from ragtrust.verify.evidence.records import Page

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever

_NAMESAKES = 50
_WITHIN_SITE = 1000


class Sites(Protocol):
    is_web: bool
    """If so, the model gives the address of a site that it named. If not, `locate` takes the name."""

    def locate(self, text: str) -> str | None:
        """The address of the site that a model's text points to."""

    def site_of(self, address: str) -> str:
        """The site that a page belongs to. Pages of different sites count as independent."""

    def covers(self, site: str, address: str) -> bool:
        """Whether the page lies within the site."""


class Search(Sites, Protocol):
    def find(self, query: str, k: int, site: str | None = None) -> list[str]:
        """The addresses of up to k pages, best first."""

    def open(self, addresses: Sequence[str]) -> list[Page]: ...


class Browser(Protocol):
    """A search as steps, so that the pages of all queries are opened together."""

    @property
    def sites(self) -> Sites: ...

    def find(self, query: str, k: int, site: str | None = None) -> Steps[list[str]]: ...

    def open(self, addresses: Sequence[str]) -> Steps[list[Page]]: ...


@dataclass(frozen=True)
class SearchBrowser:
    sites: Search

    def find(self, query: str, k: int, site: str | None = None) -> Steps[list[str]]:
        found: list[str] = (yield [Batched(self._find_each, (query, k, site))])[0]
        return found

    def open(self, addresses: Sequence[str]) -> Steps[list[Page]]:
        return (yield [Batched(self._open_each_once, address) for address in addresses])

    def _find_each(self, asked: Sequence[tuple[str, int, str | None]]) -> list[list[str]]:
        return [self.sites.find(*one) for one in asked]

    def _open_each_once(self, addresses: Sequence[str]) -> list[Page]:
        distinct = list(dict.fromkeys(addresses))
        pages = dict(zip(distinct, self.sites.open(distinct), strict=True))
        return [pages[address] for address in addresses]


class CorpusSites:
    """A corpus as a small web: each document, or each file that was cut into passages, is a site."""

    is_web = False

    def locate(self, text: str) -> str | None:
        return None

    def site_of(self, address: str) -> str:
        return source_of(address)

    def covers(self, site: str, address: str) -> bool:
        return source_of(address) == site


class LocalSearch(CorpusSites):
    """Over an index, in which it can also find a site by its name."""

    def __init__(self, retriever: "Retriever") -> None:
        self._retriever = retriever

    def locate(self, text: str) -> str | None:
        """By title. Failing that, by a title without its bracketed qualifier, or by a file's name."""
        wanted = content_words(text)
        documents = [self._retriever.store[hit.id] for hit in self._retriever.search([text], _NAMESAKES)[0]]
        names = [(document.title, document) for document in documents]
        names += [(re.sub(r"\([^()]*\)$", "", document.title), document) for document in documents]
        names += [(PurePosixPath(source_of(document.id)).stem, document) for document in documents]
        return next((source_of(document.id) for name, document in names if content_words(name) == wanted), None)

    def find(self, query: str, k: int, site: str | None = None) -> list[str]:
        if site is None:
            return [hit.id for hit in self._retriever.search([query], k)[0]]
        if self._has(site):
            return [site]
        ranked = [hit.id for hit in self._retriever.search([query], _WITHIN_SITE)[0] if self.covers(site, hit.id)]
        return ranked[:k] or list(filter(self._has, [f"{site}#1"]))

    def open(self, addresses: Sequence[str]) -> list[Page]:
        return [self._page(address) for address in addresses]

    def _has(self, address: str) -> bool:
        return address in self._retriever.store and address not in self._retriever.removed

    def _page(self, address: str) -> Page:
        if not self._has(address):
            return Page(address, failure="not in the corpus")
        document = self._retriever.store[address]
        return Page(address, document.title, document.text)
