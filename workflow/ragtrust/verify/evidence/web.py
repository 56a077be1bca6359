"""Searching the web. Results and pages are journalled, so a run can be replayed without a network."""

import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ragtrust.http import in_parallel
from ragtrust.journal import Journal
from ragtrust.storage import digest, valid_unicode
from ragtrust.verify.evidence import engines, guard
from ragtrust.verify.evidence.fetcher import Fetcher
from ragtrust.verify.evidence.records import Page
from ragtrust.verify.evidence.settings import WebSettings

_URL = re.compile(r"\b[a-z][a-z0-9+.-]{0,20}://[^\s<>\"'`*(),]+", re.I)
_BARE_HOST = re.compile(r"(?<![\w@.-])(?:[\w-]{1,63}\.)+[a-z]{2,24}\b(?::\d+)?", re.I)


class WebSearch:
    """A site is a host, with its subdomains."""

    is_web = True

    def __init__(
        self, settings: WebSettings, journal: Path = Path("journal"), fetch: Callable[[str], Page] | None = None
    ) -> None:
        self._settings = settings
        self._fetch = fetch or Fetcher(settings)
        limits = settings.model_dump(include={"allow_hosts", "timeout_seconds", "max_bytes"})
        folder = journal / "web" / digest(str(settings.snapshot))
        self._journal = Journal[Any](folder, key_for_now=lambda address: digest([address, limits]))

    def locate(self, text: str) -> str | None:
        if found := _URL.search(text) or _BARE_HOST.search(text):
            # "[https://a.example](...)" is Markdown; "http://[::1]" is an address.
            url = found[0].rstrip(".;:!?" if "[" in found[0] else ".;:!?]")
            try:
                return guard.parse(url if "://" in url else f"https://{url}").root
            except guard.Refused:
                pass
        return None

    def site_of(self, address: str) -> str:
        try:
            return guard.parse(address if "://" in address else f"https://{address}").authority.removeprefix("www.")
        except guard.Refused:
            return ""

    def covers(self, site: str, address: str) -> bool:
        wanted = self.site_of(site.removeprefix("*.").lstrip("."))
        return bool(wanted) and f".{self.site_of(address)}".endswith(f".{wanted}")

    def find(self, query: str, k: int, site: str | None = None) -> list[str]:
        host = self.site_of(site) if site else None
        asked = [self._settings.engine, query, host]
        found = self._journal.value(asked, lambda: [*map(valid_unicode, engines.search(self._settings, query, host))])
        urls = [url for url in dict.fromkeys(found) if "://" in url and self.site_of(url)]
        return [url for url in urls if site is None or self.covers(site, url)][:k]

    def open(self, addresses: Sequence[str]) -> list[Page]:
        return [Page(**fields) for fields in self._journal.values(addresses, self._fetch_all)]

    def _fetch_all(self, addresses: Sequence[str]) -> None:
        def store(address: str, page: Page) -> None:
            self._journal.add(address, page, for_now=bool(page.failure))

        in_parallel(addresses, self._fetch, store, self._settings.concurrency, threading.Event())
