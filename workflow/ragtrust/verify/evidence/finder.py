"""Generator, Validator and Optimiser in turn."""

import dataclasses
from collections.abc import Sequence

from ragtrust.detect.text import contains, content_words
from ragtrust.records import Ask
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.tracing import generations
from ragtrust.steps import Log, Steps, gather, recorded
from ragtrust.verify.evidence.generator import Generator
from ragtrust.verify.evidence.pool import Entry, History, ResourcePool, Trial
from ragtrust.verify.evidence.records import Evidence, Page, Quote, Site, Source
from ragtrust.verify.evidence.search import Browser, Search, SearchBrowser
from ragtrust.verify.evidence.settings import EvidenceSettings
from ragtrust.verify.evidence.validator import Validator

_MOST_RECALLED = 5


def find_sources(
    queries: Sequence[str], ask: Ask, search: Search, settings: EvidenceSettings, pool: ResourcePool | None = None
) -> list[Evidence]:
    """Sources and quotes for each query, in their order. Without a pool, no query learns from another."""
    if isinstance(queries, str):
        raise TypeError("Pass a list of queries, such as [query].")
    found, browser = dict[str, Evidence](), SearchBrowser(search)
    for number, batch in pool.waves(queries, settings.wave) if pool else [(1, list(dict.fromkeys(queries)))]:
        history = pool.before(number) if pool else History([])
        finders = (Finder(query, browser, settings, history) for query in batch)
        recalled = (
            history.recall(batch, settings.similarity) if "history" in _strategies(settings) else [[]] * len(batch)
        )
        found |= zip(batch, Runtime(ask).run(map(Finder.run, finders, recalled)), strict=True)
        if pool and settings.validator:
            pool.learn([_entry(found[query], number, search) for query in batch])
    return [found[query] for query in queries]


def _entry(evidence: Evidence, wave: int, search: Search) -> Entry:
    tried = [site for site in evidence.sites if site.address and site.reachable is not None]
    trials = (Trial(search.site_of(site.address), site.address, site.outcome == "valid") for site in tried)
    quotes = {source.address: [quote.text for quote in source.quotes] for source in evidence.sources}
    return Entry(evidence.query, wave, tuple(dict.fromkeys(trials)), quotes)


def goes_by(name: str, site: str, title: str) -> bool:
    """Whether a site's name shows in its host, in full or as initials, or in its front page's title."""
    parts = content_words(name)
    initials = "".join(part[0] for part in parts if part not in ("of", "for", "and"))
    in_host = "".join(parts) in "".join(content_words(site)) or (len(initials) > 1 and initials in site.split("."))
    return in_host or contains(title, name)


def _strategies(settings: EvidenceSettings) -> Sequence[str]:
    """The Optimiser acts on the Validator's findings, so it cannot run without one."""
    return settings.strategies if settings.validator else []


class Finder:
    """For one query."""

    def __init__(self, query: str, browser: Browser, settings: EvidenceSettings, history: History) -> None:
        self.evidence, self.browser, self.sites = Evidence(query), browser, browser.sites
        self.settings, self.history = settings, history
        self.quotes: dict[str, tuple[Quote, ...]] = {}
        """By page, so that none is read twice."""

    def run(self, recalled: Sequence[Trial] = ()) -> Steps[Evidence]:
        """`recalled` are the sites that served similar queries."""
        evidence, log = self.evidence, Log()
        evidence.sites += [Site(one.site, "pool", evidence.query, one.address) for one in recalled[:_MOST_RECALLED]]
        yield from recorded(self._search(), log)
        evidence.sources.sort(key=lambda one: (-max((quote.score or 0 for quote in one.quotes), default=0), -one.prior))
        evidence.calls, evidence.counts["pool_size"] = generations(log), len(self.history.entries)
        return evidence

    def _search(self) -> Steps[None]:
        generator, strategies = Generator(self.evidence, self.sites, self.settings), _strategies(self.settings)
        yield from self._visit(list(self.evidence.sites))
        named = (yield from generator.propose()) if self.settings.generator and self._wants_more else []
        yield from self._visit(named)
        for _ in range(self.settings.replace_rounds if "replace" in strategies else 0):
            named = yield from generator.replace([site for site in named if site.outcome != "valid"])
            yield from self._visit(named)
        if "online" in strategies and self._wants_more:
            yield from self._search_everywhere()

    @property
    def _wants_more(self) -> bool:
        return len({source.site for source in self.evidence.sources}) < self.settings.enough

    def _permitted(self, address: str) -> bool:
        return self.settings.permits(self.sites, address)

    def _visit(self, sites: Sequence[Site]) -> Steps[None]:
        """Search within each site."""
        for site in (site for site in sites if site.outcome == "untried"):
            if not self._permitted(site.address):
                site.outcome, site.detail = "barred", "by allow_sites or block_sites"
            elif self.history.prior(self.sites.site_of(site.address)) < self.settings.min_prior:
                site.outcome, site.detail = "barred", "its prior is under min_prior"
        standing = [site for site in sites if site.outcome == "untried"]
        # Searching comes first: with no network it stops the run, before any site is stored as dead.
        found = yield from gather(self.browser.find(site.search, self.settings.k, site.address) for site in standing)
        yield from self._read(standing, found)
        if self.sites.is_web:
            named = [site for site in standing if site.origin != "pool"]
            for site, front in zip(named, (yield from self.browser.open([one.address for one in named])), strict=True):
                self._judge_front_page(site, front)

    def _judge_front_page(self, site: Site, front: Page) -> None:
        if not front.failure:
            site.reachable = True
            site.outcome = "no_evidence" if site.outcome == "unreachable" else site.outcome
        elif not site.reachable:
            site.detail = front.failure
        if site.reachable:
            site.consistent = goes_by(site.name, self.sites.site_of(front.address), front.title)

    def _search_everywhere(self) -> Steps[None]:
        """The online strategy."""
        by_site, query = dict[str, list[str]](), self.evidence.query
        for address in filter(self._permitted, (yield from self.browser.find(query, self.settings.k))):
            by_site.setdefault(self.sites.site_of(address), []).append(address)
        roots = {name: self.sites.locate(own[0]) if self.sites.is_web else name for name, own in by_site.items()}
        self.evidence.sites += (sites := [Site(name, "online", query, root or name) for name, root in roots.items()])
        yield from self._read(sites, list(by_site.values()))

    def _read(self, sites: Sequence[Site], addresses: Sequence[Sequence[str]]) -> Steps[None]:
        wanted = list(dict.fromkeys(address for own in addresses for address in own if self._permitted(address)))
        pages = dict(zip(wanted, (yield from self.browser.open(wanted)), strict=True))
        for address, page in pages.items():
            if not self._permitted(page.address):
                pages[address] = dataclasses.replace(page, failure="it redirects to a barred site")
        unread = {page.address: page for page in pages.values() if not (page.failure or page.address in self.quotes)}
        if self.settings.validator:
            quotes = yield from Validator(self.evidence, self.settings).quotes(list(unread.values()))
            self.quotes.update(zip(unread, quotes, strict=True))
        for site, own in zip(sites, addresses, strict=True):
            self._settle(site, [pages[address] for address in own if address in pages])

    def _settle(self, site: Site, pages: Sequence[Page]) -> None:
        site.reachable = any(not page.failure for page in pages)
        site.detail = "; ".join(dict.fromkeys(page.failure for page in pages if page.failure))
        if self.settings.validator:
            pages = [page for page in pages if self.quotes.get(page.address) and not page.failure]
            site.outcome = "valid" if pages else "no_evidence" if site.reachable else "unreachable"
        for page in pages:
            if all(page.address != source.address for source in self.evidence.sources):
                name, quotes = self.sites.site_of(page.address), self.quotes.get(page.address, ())
                self.evidence.sources.append(
                    Source(page.address, page.title, name, site.origin, quotes, self.history.prior(name), page.age_days)
                )
