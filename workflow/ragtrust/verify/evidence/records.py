"""What a search for evidence finds."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from ragtrust.records import Step

Origin = Literal["generator", "replacement", "online", "pool"]
Outcome = Literal[
    "untried", "no_address", "no_such_site", "wrong_address", "barred", "unreachable", "no_evidence", "valid"
]


@dataclass(frozen=True)
class Page:
    """A web page or a document, or the reason why it could not be read."""

    address: str
    """After any redirects."""
    title: str = ""
    text: str = ""
    failure: str = ""
    age_days: int | None = None
    """When it was fetched, if it bears a date."""


@dataclass(frozen=True)
class Quote:
    text: str
    """A sentence, exactly as it stands on the page."""
    score: float | None
    """1 + P(yes), or 2 where the server gives no probabilities. None if no model judged it."""


@dataclass(frozen=True)
class Source:
    """A page, with the evidence on it."""

    address: str
    title: str
    site: str
    origin: Origin
    quotes: tuple[Quote, ...] = ()
    prior: float = 0.5
    """How often its site gave evidence before."""
    age_days: int | None = None


@dataclass
class Site:
    """A place to look, and what came of looking there."""

    name: str
    origin: Origin
    search: str
    """What to search it for."""
    address: str = ""
    outcome: Outcome = "untried"
    detail: str = ""
    reachable: bool | None = None
    consistent: bool | None = None
    """Whether the site at the address goes by the name."""


@dataclass
class Evidence:
    """All that was found for one query."""

    query: str
    sources: list[Source] = field(default_factory=list)
    """Best first."""
    sites: list[Site] = field(default_factory=list)
    intents: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    """What the model offered as quotes, though it is not on the page."""
    counts: Counter[str] = field(default_factory=Counter)
    """Of `unparsed` replies, `extracted` lines, `verdicts`, `plain_verdicts`, and `pool_size` past queries."""
    calls: list[Step] = field(default_factory=list)

    @property
    def from_pool(self) -> bool:
        """Whether the sites of past queries were all that it took."""
        return bool(self.sources) and {site.origin for site in self.sites} == {"pool"}
