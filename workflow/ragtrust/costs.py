"""What our pipeline spends on a query: calls, searches, tokens and money. Every task that asks it reports these."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Self

from ragtrust.config.schema import Price
from ragtrust.metrics import ALL, Metric, known
from ragtrust.records import MetricResult, Trace, Values

NO_COUNTS = "a reply came without its token counts"
_MONEY = re.compile(r"cost_([a-z]{3})")


def _count(name: str, label: str, meaning: str, lack: str) -> Metric:
    """With no better direction, so that no gate holds a release back for it."""
    return Metric(name, label, meaning, "count", "", if_empty=lack, blocks=False, if_unscored=lack, reads_reply=False)


CALLS = _count("calls", "Calls", "Calls to the model for one query.", "the system does not show its calls")
SEARCHES = _count("searches", "Searches", "Searches for one query.", "the system does not show its searches")
TOKENS = _count("tokens", "Tokens", "Tokens read and written for one query.", NO_COUNTS)
FELL_BACK = Metric(
    "fell_back",
    "Fell back",
    "The share of queries on which the model broke the method's format, and plain RAG answered.",
    "mean",
    "",
    blocks=False,
    reads_reply=False,
)


def money(currency: str) -> Metric:
    """The currency is in its name, so that two currencies are never compared."""
    code = currency.upper()
    return _count(f"cost_{code.lower()}", f"Cost in {code}", "One query's tokens, at the model's price.", NO_COUNTS)


def cost_metric(name: str) -> Metric | None:
    priced = _MONEY.fullmatch(name)
    return money(priced[1]) if priced else {one.name: one for one in (CALLS, SEARCHES, TOKENS, FELL_BACK)}.get(name)


def charge(price: Price, prompt_tokens: float, reply_tokens: float) -> float:
    return (prompt_tokens * price.prompt + reply_tokens * price.reply) / 1e6


@dataclass(frozen=True)
class Usage:
    """Of one query. A reply counts whether it came from the model or from the journal."""

    item_id: str
    calls: int | None
    searches: int | None
    prompt_tokens: int | None
    reply_tokens: int | None
    fell_back: bool

    @classmethod
    def of(cls, item_id: str, trace: Trace) -> Self:
        return cls(item_id, trace.calls, trace.searches, trace.prompt_tokens, trace.reply_tokens, trace.fell_back)

    @property
    def tokens(self) -> int | None:
        return (
            None if self.prompt_tokens is None or self.reply_tokens is None else self.prompt_tokens + self.reply_tokens
        )

    def cost(self, price: Price) -> float | None:
        prompt, reply = self.prompt_tokens, self.reply_tokens
        return None if prompt is None or reply is None else charge(price, prompt, reply)


@dataclass(frozen=True)
class Costing:
    """Which costs a run of our pipeline reports."""

    can_fall_back: bool = False
    price: Price | None = None

    def results(self, usages: Sequence[Usage], n_total: int) -> list[MetricResult]:
        """An item's value is the mean over its queries. It has none if any of them lacks its count."""
        readers: dict[Metric, Callable[[Usage], float | None]] = {
            CALLS: lambda one: one.calls,
            SEARCHES: lambda one: one.searches,
            TOKENS: lambda one: one.tokens,
        }
        if price := self.price:
            readers[money(price.currency)] = lambda one: one.cost(price)
        if self.can_fall_back:
            readers[FELL_BACK] = lambda one: one.fell_back
        by_item = defaultdict[str, list[Usage]](list)
        for usage in usages:
            by_item[usage.item_id].append(usage)
        results = []
        for metric, read in readers.items():
            values = {item: list(map(read, own)) for item, own in by_item.items()}
            units = {item: fmean(one or 0 for one in own) for item, own in values.items() if None not in own}
            result = metric.over(ALL, units, by_item.keys(), if_empty="" if usages else "no query was put")
            results.append(replace(result, n_total=n_total))
        return results


def of_reply(trace: Trace) -> Values:
    """For a task that reports calls and tokens by condition too. Another system may give only its total of tokens."""
    counted = Usage.of("", trace).tokens
    return known({CALLS.name: trace.calls, TOKENS.name: trace.tokens if counted is None else counted})
