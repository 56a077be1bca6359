"""What the results of earlier releases did not record, worked out from their rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ragtrust.judges.base import LABELS
from ragtrust.metrics import Metric
from ragtrust.records import MetricResult, Row
from ragtrust.unscored import NOT_ASKED, Ledger

_APPLICATION = "ragtrust.tasks.application."
_NEEDS = {
    **dict.fromkeys(("grounded", "answered_grounded", "supported_claims", "cite_precision", "cite_recall"), "passages"),
    "correct": "reference",
}


def unscored_from_rows(figures: Sequence[MetricResult], rows: Sequence[Row], code: str) -> Iterator[MetricResult]:
    """For one task, whose class `code` names. Those rows do not say which items are outside a metric, so an item is
    unscored if it failed, left a judge unsure, was never asked, or lacks what an application's metric needs."""
    ids = dict.fromkeys([*(row.item_id for row in rows), *(item for figure in figures for item in figure.units)])
    unasked = {f"#{number}": NOT_ASKED for number in range(len(ids), max(figure.n_total for figure in figures))}
    ledger = Ledger([*ids, *unasked], rows, unasked)
    for figure in figures:
        is_bounded = figure.span is not None
        metric = Metric(figure.metric, "", "", judges=tuple(LABELS), if_unscored="", reads_reply=is_bounded)
        found = ledger.account(replace(figure, low=-1.0 if figure.span == 2 else 0.0), metric)
        if code.startswith(_APPLICATION) and (needed := _NEEDS.get(figure.metric)):
            known = {row.item_id for row in rows if needed in row.details}
            known.update(figure.units, *(found.unscored or {}).values())
            if lacking := [item for item in ids if item not in known]:
                found = replace(found, unscored={**(found.unscored or {}), f"it has no {needed}": lacking})
        yield found
