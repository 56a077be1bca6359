"""Which items of a figure have no score and why, and what the figure could be with them.

An item without a value is unscored, unless its task put it outside the metric and nothing went wrong with it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from ragtrust.metrics import ALL, NO_VALUE, UNSURE_OF, Metric
from ragtrust.records import MetricResult, Row

BLANK = "the reply is blank"
ERROR = "the request failed"
NOT_ASKED = "it was not asked"
_BY_STATUS = {
    "error": ERROR,
    "filtered": "a filter blocked or hid it",
    "too_long": "it did not fit the context",
}
JUDGE_UNSURE = "a judge was unsure"
FAILURES = {*_BY_STATUS.values(), BLANK, JUDGE_UNSURE}
"""The causes that lie in a reply. The others lie in the input, as a missing column does."""


class Ledger:
    """What became of each sampled item of one task and one system."""

    def __init__(self, items: Iterable[str], rows: Iterable[Row], left_out: Mapping[str, str] = {}) -> None:
        """`left_out` says, by item, why it was never asked."""
        self._items, self._left_out = dict.fromkeys(items), left_out
        self._rows = defaultdict[str, dict[str, list[Row]]](dict)
        self._blank = defaultdict[str, set[str]](set)
        for row in rows:
            for condition in {ALL, row.condition}:
                self._rows[condition].setdefault(row.item_id, []).append(row)
                if _is_blank(row):
                    self._blank[condition].add(row.item_id)

    def account(
        self, figure: MetricResult, metric: Metric | None = None, unasked: Mapping[str, str] = {}
    ) -> MetricResult:
        """The figure with its `unscored` and `blank`. `unasked` says, by condition, why a system was not asked."""
        condition, unscored = figure.within[0], defaultdict(list)
        why = why_unasked(unasked, condition)
        candidates, expects_values = self._candidates(figure, metric)
        for item, presumed in ((item, cause) for cause, items in candidates.items() for item in items):
            rows = self._rows[condition].get(item, [])
            cause = self._left_out.get(item) or _failure(rows, condition, metric)
            if not cause and expects_values and not _is_outside(rows, condition, figure.metric):
                cause = why or (presumed if presumed != NO_VALUE else _lack(figure, bool(rows)))
            if cause:
                unscored[cause].append(item)
        blank = self._blank[condition] if metric is None or metric.reads_reply else ()
        earned = {item: value for item, value in figure.units.items() if item in blank}
        span = figure.span if figure.units or expects_values else None
        return replace(figure, span=span, unscored=dict(unscored), blank=earned)

    def _candidates(self, figure: MetricResult, metric: Metric | None) -> tuple[dict[str, list[str]], bool]:
        """The items that may be unscored, by the cause to presume, and whether each should have a value of its own."""
        if figure.unscored is not None:
            return figure.unscored, True
        lacking = [item for item in self._items if item not in figure.units]
        is_mean = figure.units or (figure.estimate.value is None and not (metric and metric.kind == "statistic"))
        is_whole = figure.n_total == len(self._items) and figure.units.keys() <= self._items.keys()
        if is_mean and is_whole:
            return {metric.if_unscored if metric else NO_VALUE: lacking}, True
        # Nothing says which items it covers, so any that failed may be one of them.
        return {"": lacking if figure.estimate.n < figure.n_total else []}, False


def why_unasked(unasked: Mapping[str, str], condition: str) -> str:
    """Why a system was not asked under the condition; for `all`, under any."""
    return next(iter(unasked.values()), "") if condition == ALL else unasked.get(condition, "")


def _is_blank(row: Row) -> bool:
    was_asked = row.status == "empty" or (row.status not in _BY_STATUS and bool(row.messages))
    return was_asked and not any(map(str.isalnum, row.reply))


def _failure(rows: Sequence[Row], condition: str, metric: Metric | None) -> str:
    if failed := next((row for row in rows if row.status in _BY_STATUS), None):
        return _BY_STATUS[failed.status]
    marks = (name for row in rows for name, value in (row.item_values | row.values).items() if value)
    roles = {name.removeprefix(UNSURE_OF) for name in marks if name.startswith(UNSURE_OF)}
    if roles and (metric is None or roles.intersection(metric.judges)):
        return JUDGE_UNSURE
    return BLANK if (metric is None or metric.reads_reply) and any(map(_is_blank, rows)) else ""


def _is_outside(rows: Sequence[Row], condition: str, name: str) -> bool:
    given = [row.values for row in rows if row.condition == condition]
    given += [row.item_values for row in rows if condition == ALL]
    return any(values.get(name, 0) is None for values in given)


def _lack(figure: MetricResult, was_asked: bool) -> str:
    return figure.estimate.reason if figure.estimate.value is None else NO_VALUE if was_asked else NOT_ASKED


def causes(unscored: Mapping[str, Collection[str]] | None) -> str:
    """As in "4: the request failed; 1: a judge was unsure"."""
    commonest = sorted((unscored or {}).items(), key=lambda pair: -len(pair[1]))
    return "; ".join(f"{len(items):,}: {cause}" for cause, items in commonest if items)


def extreme(figure: MetricResult, is_low: bool) -> float:
    """The least or the most that an item can score; infinite if nothing bounds it."""
    if is_low:
        return figure.low if min(figure.units.values(), default=figure.low) >= figure.low else -math.inf
    high = math.inf if figure.span is None else figure.low + figure.span
    return high if max(figure.units.values(), default=high) <= high else math.inf


def unchecked(figure: MetricResult, is_low: bool) -> dict[str, list[str]]:
    """By cause: the unscored items, and those that a blank reply keeps from the extreme."""
    end, found = extreme(figure, is_low), dict(figure.unscored or {})
    if earned := [item for item, value in figure.blank.items() if value != end]:
        found[BLANK] = [*found.get(BLANK, ()), *earned]
    return found


def bound(figure: MetricResult, is_low: bool) -> float | None:
    """The value with every unscored item and every blank reply at the low or the high extreme.

    None if the figure has no value, or if nothing bounds it, as with a correlation that lacks items."""
    value, n, end = figure.estimate.value, figure.estimate.n, extreme(figure, is_low)
    if value is None or not (figure.n_unscored or figure.blank):
        return value
    if math.isinf(end) or (figure.span is None and not figure.units):
        return None
    total = value * n + math.fsum(end - one for one in figure.blank.values()) + end * figure.n_unscored
    return total / (n + figure.n_unscored)
