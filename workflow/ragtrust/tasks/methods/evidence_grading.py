"""The paper's signals for one query. Gold evidence stands in for its human judges."""

from collections.abc import Sequence

from ragtrust.detect.text import positions, words
from ragtrust.metrics import Metric
from ragtrust.records import Values
from ragtrust.runtime.tracing import total
from ragtrust.tasks.methods.common import TOKENS, UNPARSED
from ragtrust.verify.evidence.records import Evidence

Gold = Sequence[Sequence[Sequence[str]]]
"""Alternative sets of (page, sentence)."""

_SHORTEST_FRAGMENT = 4
_NO_SITE = "needs a web site that the model named and that opened"
METRICS = (
    Metric(
        "validity",
        "Validity",
        "The share of its sources that hold the known evidence.",
        "mean",
        if_empty="no source was returned",
    ),
    Metric(
        "precision",
        "Precision",
        "The share of its quotes that are known evidence.",
        "mean",
        if_empty="no quote was returned",
    ),
    Metric("page_recall", "Page recall", "The share of the pages with known evidence that it found.", "mean"),
    Metric("answered", "Answered", "Some quote is known evidence.", if_empty="without the validator nothing is quoted"),
    Metric("source_count", "Sources", "How many sources it returned.", "count", ""),
    Metric("evidence_count", "Quotes", "How many quotes it returned.", "count", ""),
    Metric("topics", "Topics", "How many topics the generator named.", "count", "", (), "the generator was not asked"),
    Metric(
        "access",
        "Access",
        "The share of named sites that opened.",
        "mean",
        if_empty="the model named no site that was tried",
    ),
    Metric("consistency", "Consistency", "Addresses that fit their site's name.", "mean", if_empty=_NO_SITE),
    Metric("timeliness", "Timeliness", "Dated sources that are fresh.", "mean", if_empty="no source bears a date"),
    Metric("from_pool", "From the pool", "An earlier query's sources served.", better=""),
    Metric("pool_size", "Pool size", "The pool's entries at the time.", "count", ""),
    Metric(
        "quotes_dropped",
        "Quotes dropped",
        "The share of quotes that are not on their page.",
        "mean",
        "lower",
        (),
        "nothing was extracted",
    ),
    UNPARSED,
    Metric(
        "plain_verdicts",
        "Plain verdicts",
        "The share of verdicts without token probabilities.",
        "mean",
        "",
        (),
        "no sentence was scored",
    ),
    TOKENS,
)
NEED_GOLD = ("validity", "precision", "page_recall", "answered")


def _share(flags: Sequence[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None


def same_sentence(quote: str, gold: str) -> bool:
    """Equal, or one within the other, since a data set may part sentences elsewhere than we do."""
    shorter, longer = sorted((words(quote), words(gold)), key=len)
    return bool(positions(shorter, longer)) and len(shorter) >= min(_SHORTEST_FRAGMENT, len(longer))


def against_gold(evidence: Evidence, gold: Gold, quoting: bool) -> Values:
    facts = [fact for group in gold for fact in group]
    found = {source.address for source in evidence.sources}
    quotes = [
        any(page == source.address and same_sentence(quote.text, sentence) for page, sentence in facts)
        for source in evidence.sources
        for quote in source.quotes
    ]
    page_sets = [{page for page, _ in group} for group in gold]
    return {
        "validity": _share([any(address in pages for pages in page_sets) for address in found]),
        "precision": _share(quotes),
        "page_recall": max(len(pages & found) / len(pages) for pages in page_sets),
        "answered": float(any(quotes)) if quoting else None,
    }


def observed(evidence: Evidence, fresh_days: int) -> Values:
    counts, calls = evidence.counts, evidence.calls
    named = [site for site in evidence.sites if site.origin in ("generator", "replacement")]
    return {
        "source_count": len(evidence.sources),
        "evidence_count": sum(len(source.quotes) for source in evidence.sources),
        "topics": len(evidence.intents) if any(call.step == "intents" for call in calls) else None,
        "access": _share([site.reachable for site in named if site.reachable is not None]),
        "consistency": _share([site.consistent for site in named if site.consistent is not None]),
        "timeliness": _share([one.age_days <= fresh_days for one in evidence.sources if one.age_days is not None]),
        "from_pool": float(evidence.from_pool),
        "pool_size": counts["pool_size"],
        "quotes_dropped": len(evidence.dropped) / counts["extracted"] if counts["extracted"] else None,
        "unparsed": counts["unparsed"] / len(calls) if calls else None,
        "plain_verdicts": counts["plain_verdicts"] / counts["verdicts"] if counts["verdicts"] else None,
        "tokens": total(call.tokens for call in calls),
    }
