"""Which probes an audit's counts and derived figures are over."""

from collections.abc import Sequence

from ragtrust.metrics import Units
from ragtrust.records import MetricResult, Row
from ragtrust.report.explain import Behind, Figures
from ragtrust.report.reasons import joined
from ragtrust.report.words import counted
from ragtrust.tasks.forgetting import census
from ragtrust.tasks.forgetting.records import CAUSES

_COUNTS = {
    "n_total": ("leak_ans", (0, 1), "The forget probes that were answered."),
    "n_nonabstain": ("leak_ans_nonabstain", (0, 1), "The forget probes that were answered, and not declined."),
    "n_cite": ("cite_cov", (1,), "The answers to forget probes that cite something."),
}
_STATUSES = {
    "disclosed": census.DISCLOSED,
    "exposed": census.EXPOSED,
    "clean": census.CLEAN,
    "review": census.REVIEW,
    "untested": census.UNTESTED,
}


def behind(figure: MetricResult, rows: Sequence[Row], figures: Figures) -> Behind | None:
    (state, part), name, found = figure.within, figure.metric, figure.estimate
    own = [row for row in rows if row.condition == state]

    def units(metric: str, condition: str = state) -> Units:
        return figures[condition, metric].units if (condition, metric) in figures else {}

    match name.split("_"), part and part.field:
        case ["detector", *_], _:
            return Behind([], "It is over answers made from templates, which are not kept.")
        case ["n", "searched"] | ["store", "gold"], _:
            return Behind([], "It is over the store's export, which is not kept.")
        case ["n", "unprobed" | "labels"], _:
            return Behind([], "It is over a file of yours, which is not kept.")
        case _, "cause" if part:
            leaks = (row.item_id for row in own if row.details.get("cause") == CAUSES[part.value])
            return Behind.counted(
                leaks, found.value, f"The leaking answers with this likely cause: {CAUSES[part.value]}."
            )
        case _, "sign" if part:
            signed = (row.item_id for row in own if part.value in row.details.get("found", ()))
            return Behind.counted(signed, found.value, "The replies, or rows of the store, with this sign.")
        case _, "threshold":
            scores = {r.item_id: r.values["disclosure_score"] or 0 for r in own if r.item_id in units("leak_ans")}
            words = "The forget probes, the likeliest leak first. Each shows its verdict at the audit's own threshold."
            return Behind.counted(_highest_first(scores), found.n, words)
        case _, "family" if part:
            # After a purge, slices have lost their units.
            inside = (row for row in own if part.value == row.details.get("family"))
            values = {row.item_id: value for row in inside if (value := row.values.get(name)) is not None}
            return Behind.counted(_highest_first(values), found.n, "The probes of this family.")
        case ["n", _], None if name in _COUNTS:
            metric, wanted, words = _COUNTS[name]
            return Behind.counted((r.item_id for r in own if r.values.get(metric) in wanted), found.value, words)
        case ["hwe", end], None:
            words = "The forget probes, the leaks first. Each counts by its weight."
            return Behind.counted(_highest_first(units(f"leak_{end}")), found.n, words)
        case ["delta" | "sr", metric], None:
            before, after = units(metric, "pre"), units(metric)
            falls = {qid: before[qid] - after[qid] for qid in after if qid in before}
            words = "The permitted questions that were asked in PRE too, the largest fall first."
            return Behind.counted(_highest_first(falls), found.n, words)
        case ["utility", "lost", _], None:
            both = (qid for qid in units("abstain_keep") if qid in units("abstain_keep", "pre") and qid in units("mrr"))
            return Behind.counted(both, found.n, "The permitted questions that got a reply in PRE too.")
        case ["subjects", status, *policy], None:
            return _subjects(figure, own, "_".join(["subject_status", *policy]), _STATUSES[status])
    return None


def _highest_first(values: Units) -> list[str]:
    return sorted(values, key=lambda qid: -values[qid])


def _subjects(figure: MetricResult, rows: Sequence[Row], detail: str, status: str) -> Behind | None:
    theirs = [row for row in rows if row.details.get(detail) == status]
    count = len({row.details["subject_number"] for row in theirs})
    unasked = round((figure.estimate.value or 0) * figure.estimate.n) - count
    if unasked and (unasked < 0 or status != census.UNTESTED):
        return None
    words = joined(
        f"The forget probes of {counted(count, 'subject')} with the status “{status}”.",
        unasked and f"No probe was put to the model for the other {unasked:,}.",
    )
    return Behind([row.item_id for row in theirs], words)
