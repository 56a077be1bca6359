"""Which answers a measure of a ranking is over."""

import re
from collections.abc import Sequence

from ragtrust.records import MetricResult, Row
from ragtrust.report.explain import Behind, Figures
from ragtrust.report.reasons import joined
from ragtrust.report.words import counted

_MEASURE = re.compile(r"(auroc_gain|pearson|auroc|aurc|risk)_(.+)")


def behind_a_ranking(figure: MetricResult, rows: Sequence[Row], figures: Figures) -> Behind | None:
    if not (named := _MEASURE.fullmatch(figure.metric)):
        return None
    (measure, signal), part, n = named.groups(), figure.within[1], figure.estimate.n
    needed = ["accuracy", signal, *([part.value] if part and measure == "auroc_gain" else [])]
    graded = (row for row in rows if all(row.item_values.get(name) is not None for name in needed))
    trust = {row.item_id: row.item_values[signal] or 0.0 for row in graded}
    ranked = sorted(trust, key=lambda item: -trust[item])
    if measure != "risk":
        return Behind.counted(ranked, n, "The answers that have both a grade and this signal, the most trusted first.")
    if not 0 < n <= len(ranked):
        return None
    kept = [item for item in ranked if trust[item] >= trust[ranked[n - 1]]]
    tied = len(kept) > n and f"With those that tie for the last place, and count in part, they are {len(kept):,}."
    return Behind(kept, joined(f"The {counted(n, 'most trusted answer')}.", tied))
