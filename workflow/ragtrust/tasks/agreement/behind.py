"""Which labelled texts each measure of agreement is over."""

from collections.abc import Callable, Sequence

from ragtrust.metrics import ALL
from ragtrust.records import MetricResult, Row
from ragtrust.report.explain import Behind, Figures
from ragtrust.tasks.agreement.base import ERRORS

_OVER: dict[str, tuple[Callable[[bool, bool], bool], str]] = {
    "precision": (lambda label, flag: flag, "The texts to which the detector says yes"),
    "recall": (lambda label, flag: label, "The texts to which the label says yes"),
    "false_alarm_rate": (lambda label, flag: not label, "The texts to which the label says no"),
    "f1": (lambda label, flag: label or flag, "The texts to which the label or the detector says yes"),
}


def behind(figure: MetricResult, rows: Sequence[Row], figures: Figures) -> Behind | None:
    part = figure.within[1]
    threshold = float(part.value) if part and part.field == "threshold" else None
    judged = figures[figure.condition if threshold is None else ALL, ERRORS.name].units

    def pair(row: Row) -> tuple[bool, bool]:
        flag = row.values["flagged"] if threshold is None else (row.values["detector_score"] or 0) >= threshold
        return bool(row.values["label"]), bool(flag)

    counts, words = _OVER.get(figure.metric, (lambda *_: True, "All the texts that the detector judged"))
    pairs = {row.item_id: pair(row) for row in rows if row.item_id in judged}
    ids = sorted((name for name in pairs if counts(*pairs[name])), key=lambda name: len(set(pairs[name])) == 1)
    moved = f" The threshold here is {threshold:g}; each text shows its verdict at the usual one." if threshold else ""
    return Behind.counted(ids, figure.estimate.n, f"{words}, the disagreements first.{moved}")
