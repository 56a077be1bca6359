"""The Generator: from a query to intents, expanded queries, names of sites, and their addresses.

No page's text reaches these prompts, so a page cannot steer where the search goes next.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.detect import yes_no
from ragtrust.records import Generate
from ragtrust.steps import Steps
from ragtrust.verify.evidence.reading import listed
from ragtrust.verify.evidence.records import Evidence, Outcome, Site
from ragtrust.verify.evidence.search import Sites
from ragtrust.verify.evidence.settings import EvidenceSettings

_SELF_CHECKS: dict[str, Outcome] = {"site_exists": "no_such_site", "address_fits": "wrong_address"}


@dataclass(frozen=True)
class Generator:
    evidence: Evidence
    sites: Sites
    settings: EvidenceSettings

    def propose(self) -> Steps[list[Site]]:
        evidence, most = self.evidence, self.settings.sites_per_intent
        [evidence.intents] = yield from self._lists("intents", [{}], self.settings.intents)
        expanded = yield from self._lists("expand", [{"intent": intent} for intent in evidence.intents], 1)
        searches = [search for own in expanded for search in own] or [evidence.query]
        names = yield from self._lists(f"name_{self._kind}", [{"query": search} for search in searches], most)
        named = zip(searches, names, strict=True)
        return (yield from self._located([Site(name, "generator", search) for search, own in named for name in own]))

    def replace(self, failed: Sequence[Site]) -> Steps[list[Site]]:
        """The self-critical strategy: tell the model which site failed, and take another."""
        tried = "; ".join(site.name for site in self.evidence.sites if site.origin in ("generator", "replacement"))
        asked = [{"query": site.search, "name": site.name, "tried": tried} for site in failed]
        named = zip(failed, (yield from self._lists(f"replace_{self._kind}", asked, 1)), strict=True)
        return (yield from self._located([Site(name, "replacement", old.search) for old, own in named for name in own]))

    @property
    def _kind(self) -> str:
        return "site" if self.sites.is_web else "document"

    def _located(self, named: Sequence[Site]) -> Steps[list[Site]]:
        """Those with a new name, each with an address or the reason why it has none."""
        fresh = []
        for site in named:
            if all(site.name.casefold() != other.name.casefold() for other in self.evidence.sites):
                self.evidence.sites.append(site)
                fresh.append(site)
        if not self.sites.is_web:
            for site in fresh:
                site.address = self.sites.locate(site.name) or ""
                if not site.address:
                    site.outcome, site.reachable, site.detail = "unreachable", False, "no document has this title"
            return fresh
        replies = yield self._calls("address", [{"name": site.name} for site in fresh], self.settings.line_tokens)
        for site, reply in zip(fresh, replies, strict=True):
            # A cap may cut example.com.au to example.com, so the last word of a cut reply is not read.
            whole = " ".join(reply.text.split()[:-1]) if reply.status == "truncated" else reply.text
            site.address = self.sites.locate(whole) or ""
            if not site.address:
                site.outcome = "no_address"
                self.evidence.counts["unparsed"] += 1
        yield from self._self_check(fresh)
        return fresh

    def _self_check(self, sites: Sequence[Site]) -> Steps[None]:
        for step, outcome in _SELF_CHECKS.items():
            standing = [site for site in sites if site.outcome == "untried"]
            asked = [{"name": site.name, "address": site.address} for site in standing]
            for site, reply in zip(
                standing, (yield self._calls(step, asked, self.settings.verdict_tokens)), strict=True
            ):
                verdict = yes_no(reply.text)
                self.evidence.counts["unparsed"] += verdict is None
                if verdict is False:
                    site.outcome = outcome

    def _lists(self, step: str, asked: Sequence[dict[str, str]], most: int) -> Steps[list[list[str]]]:
        counted = [values | {"count": str(most)} for values in asked]
        lists = [listed(reply, most) for reply in (yield self._calls(step, counted, self.settings.line_tokens * most))]
        self.evidence.counts["unparsed"] += lists.count([])
        return lists

    def _calls(self, step: str, asked: Sequence[dict[str, str]], limit: int) -> list[Generate]:
        return [self.settings.prompt.call(step, limit, False, **{"query": self.evidence.query} | one) for one in asked]
