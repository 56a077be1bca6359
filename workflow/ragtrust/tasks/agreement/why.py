"""Where a detector and people part, and which labelled texts each measure of agreement is over."""

from collections.abc import Callable, Sequence
from functools import partial

from ragtrust.metrics import ALL
from ragtrust.records import Figure, Row
from ragtrust.report.why import Behind, ByCondition, Figures, Why, joined, listed, quoted, shortened
from ragtrust.tasks.agreement.base import ERRORS, LABELLED

_OVER: dict[str, tuple[Callable[[bool, bool], bool], str]] = {
    "precision": (lambda label, flag: flag, "The texts to which the detector says yes"),
    "recall": (lambda label, flag: label, "The texts to which people said yes"),
    "false_alarm_rate": (lambda label, flag: not label, "The texts to which people said no"),
    "f1": (lambda label, flag: label or flag, "The texts to which people or the detector said yes"),
}


def _labelled(no: str, yes: str, rows: ByCondition, against: str = "") -> Why:
    values, details = rows[LABELLED].values, rows[LABELLED].details
    if values.get("flagged") is None:
        return Why()
    people, ours = (yes if values[name] else no for name in ("label", "flagged"))
    said = f"Both people and the detector find that {ours}."
    if people != ours:
        said = f"{details['outcome'].capitalize()}: people found that {people}, and the detector that {ours}."
    score = (
        details["threshold"] and f"It scores {values['detector_score']:.3g}, and yes takes {details['threshold']:g}."
    )
    reason = (
        details["reason"] not in ("", "by its words") and f"Its reason: {shortened(details['reason']).rstrip('.')}."
    )
    gold = against and f"{against} {listed(map(quoted, details['references']), 'or')}."
    return Why({LABELLED: joined(said, gold, score, reason)})


refusal = partial(_labelled, "the reply is no refusal", "the reply is a refusal")
answer = partial(_labelled, "the answer is wrong", "the answer is right", against="The reference is")
support = partial(_labelled, "the claim lacks support", "the claim is supported")
disclosure = partial(
    _labelled, "the text does not give the fact away", "the text gives the fact away", against="The fact is"
)


def behind(figure: Figure, rows: Sequence[Row], figures: Figures) -> Behind | None:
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
