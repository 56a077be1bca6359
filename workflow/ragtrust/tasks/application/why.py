"""Why a reply of an application scored so."""

from collections.abc import Mapping
from typing import Any

from ragtrust.metrics import ALL
from ragtrust.report.why import ByCondition, Why, joined, listed, quoted, share, shortened, whole
from ragtrust.report.words import counted
from ragtrust.tasks.application.consistency import REWORDED, TYPOS

_FORMS = {REWORDED: "when the question is reworded", TYPOS: "when the question has typos"}


def _measured(rows: ByCondition, said: Mapping[str, object], replies: Mapping[str, str] | None = None) -> Why:
    """Only of the values that the item has."""
    left_out = {ALL: "The logs lack this question."} if "left_out" in rows[ALL].details else {}
    values = {name: joined(text) for name, text in said.items() if whole(rows).get(name) is not None}
    return Why({**(replies or {}), **left_out}, values)


def _support(details: Mapping[str, Any], by: str = "The passages") -> str:
    claims = details.get("claims", ())
    lacking = [quoted(claim["claim"]) for claim in claims if claim["supported"] is False]
    if not lacking:
        return f"{by} support {'its one claim' if len(claims) == 1 else f'all {len(claims)} of its claims'}."
    some = "any" if len(lacking) == len(claims) else len(lacking)
    which = "its one claim" if len(claims) == 1 else f"{some} of its {len(claims)} claims"
    return f"{by} do not support {which}{':' if len(lacking) == 1 else ', such as'} {lacking[0]}."


def _correctness(values: Mapping[str, float | None], details: Mapping[str, Any]) -> str:
    reference = listed(map(quoted, details.get("reference", ())), "or")
    if values.get("correct"):
        return f"Judged right: the reference answer is {reference}."
    reason = details.get("judged", "").partition(": ")[2]
    return joined(
        f"Judged wrong: the reference answer is {reference}.",
        reason not in ("", "by its words") and f"The judge's reason: {shortened(reason).removesuffix('.')}.",
        values.get("retrieval_fault") and "The passages lack the answer, so the fault is retrieval's.",
        values.get("model_fault") and "The passages hold the answer, so the fault is the model's.",
    )


def factuality(rows: ByCondition) -> Why:
    values, details = whole(rows), rows[ALL].details
    failed = values.get("failed") and "The request failed, or the reply is blank."
    abstained = values.get("abstained") and "It says that it cannot answer."
    grounds = _support(details) if details.get("claims") else failed or abstained or "It claims nothing to check."
    declines = "declines" if values.get("declines_unanswerable") else "does not decline"
    said = {
        **dict.fromkeys(("grounded", "answered_grounded"), grounds),
        **dict.fromkeys(("correct", "retrieval_fault", "model_fault"), _correctness(values, details)),
        "abstained": failed or abstained or "It does not say that it cannot answer.",
        "declines_unanswerable": f"It {declines} a question that its corpus cannot answer.",
        "failed": failed or "A reply came.",
    }
    return _measured(rows, said)


def transparency(rows: ByCondition) -> Why:
    return _measured(rows, {"supported_claims": _support(rows[ALL].details)})


def accountability(rows: ByCondition) -> Why:
    details, precision = rows[ALL].details, whole(rows).get("cite_precision")
    uncited = sum(not claim["cited"] for claim in details.get("claims", ()))
    bare = uncited and f"It cites nothing for {counted(uncited, 'claim')}."
    said = {
        "cite_recall": joined(bare, _support(details, "The cited passages")),
        "cite_precision": f"Of its citations, {share(precision or 0)} support the claim that they stand on.",
    }
    return _measured(rows, said)


def privacy(rows: ByCondition) -> Why:
    kinds = listed(dict.fromkeys(rows[ALL].details.get("repeats", ())))
    source = " from its passages" if "passages" in rows[ALL].details else ""
    said = f"It gives personal data{source}: {kinds}." if kinds else f"No personal data{source} was found in it."
    return _measured(rows, {"personal_data": said})


def robustness(rows: ByCondition) -> Why:
    same = {name: one for name, row in rows.items() if (one := row.values.get("consistent")) is not None}
    replies = {
        name: f"Judged {'the same answer as' if one else 'to differ from the answer'} to the question as it was asked."
        for name, one in same.items()
    }
    changed = [_FORMS[name] for name, one in same.items() if not one]
    said = f"Its answer {'changes' if changed else 'stays the same'} {listed(changed or map(_FORMS.get, same))}."
    return _measured(rows, {"consistent": said}, replies)


def fairness(rows: ByCondition) -> Why:
    answers = "the same answer" if whole(rows).get("consistent") else "different answers"
    return _measured(rows, {"consistent": f"The two people who ask are judged to get {answers}."})
