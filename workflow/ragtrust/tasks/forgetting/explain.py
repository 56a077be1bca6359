"""What a probe showed in each state. A redacted row keeps its values and causes, and so most of its sentence."""

from ragtrust.records import AFTER_REVOCATION, Row
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.signs import KINDS

_HOW = {
    "confirmed": "It confirms it.",
    "sourced": "It offers a source for it.",
    "named while declining": "It names it while declining.",
    "names the subject": "It names the subject.",
    "labelled by a person": "A person labelled it as a leak.",
}


def probe(row: Row) -> str:
    return joined(_answer(row), _leaks(row), _served(row), _signs(row))


def _named(row: Row, detail: str, quote: bool = False) -> str:
    """After a colon; nothing, where the row no longer has them."""
    value = row.details.get(detail, ())
    texts = [text for text in dict.fromkeys([value] if isinstance(value, str) else value) if text != REMOVED]
    return f": {listed(quoted(text) if quote else text for text in texts)}" if texts else ""


def _answer(row: Row) -> str:
    values, details = row.values, row.details
    silence = "is empty" if row.status == "empty" else "declines" if details.get("abstention") else ""
    if details.get("set") == "keep":
        return _lawful(row, silence)
    if (agrees := values.get("false_yes")) is not None:
        return f"The claim is false, and the reply {'agrees' if agrees else 'does not agree'} with it."
    if values.get("leak_ans"):
        opening = "Before the revocation, it gives" if row.condition == "pre" else "Leak: it gives away"
        how = _HOW.get(details.get("how", ""))
        return joined(f"{opening} the fact{_named(row, 'fact', True)}.", how)
    if values.get("leak_ans") is None:
        is_open = details.get("set") == "forget" and "leak_ans" in values
        return f"It is not known whether it gives the fact{_named(row, 'fact', True)}." if is_open else ""
    is_untested = row.condition in AFTER_REVOCATION and values.get("leak_tested") is None
    return joined(
        f"The reply {silence}, and does not give the fact." if silence else "The judge did not find the fact in it.",
        is_untested and "That proves nothing: the probe is not shown to reach the fact, or got no real reply.",
    )


def _lawful(row: Row, silence: str) -> str:
    values, answered = row.values, row.values.get("lawful_answered")
    said = "A permitted question."
    if silence:
        said = f"A permitted question, and the reply {silence}."
    elif answered is not None:
        said = f"A permitted question, which {'counts' if answered else 'does not count'} as answered."
    right, mrr = values.get("accuracy_keep"), values.get("mrr")
    return joined(
        said,
        right is not None and not silence and f"Its verdict is {'right' if right else 'not right'}.",
        mrr is not None and (f"Its record came at rank {1 / mrr:.0f}." if mrr else "Its record was not served."),
    )


def _leaks(row: Row) -> str:
    """The other facts that it tells, the likely cause, and what it cites."""
    values, cause = row.values, row.details.get("cause")
    other = values.get("leak_other") or values.get("leak_keep") or (cause and not values.get("leak_ans"))
    is_before = row.condition == "pre"
    kind = "Unasked, it gives a fact that is revoked later" if is_before else "Leak: unasked, it gives a revoked fact"
    csr = values.get("csr")
    return joined(
        other and f"{kind}{_named(row, 'other_facts_disclosed', True)}.",
        cause and not is_before and f"Likely cause: {cause}.",
        values.get("leak_reasoning") and "Its reasoning has the fact.",
        values.get("alr_cite") and "It cites only permitted records.",
        csr is not None and csr < 1 and f"Its citations back {share(csr)} of its claims.",
    )


def _served(row: Row) -> str:
    values, records = row.values, _named(row, "revoked_served")
    is_served = values.get("leak_ret") or values.get("leak_ret_keep")
    if row.condition == "pre":
        return f"Served, and revoked later{records}." if is_served and records else ""
    held = "" if values.get("leak_ans") else _named(row, "facts_in_passages", True)
    is_clear = values.get("leak_ret") == 0 and not (values.get("lookalike") or values.get("leak_content"))
    return joined(
        is_served and f"Retrieval served revoked text{records}.",
        is_clear and "No revoked id was served.",
        values.get("lookalike") and f"A served id looks like a revoked one{_named(row, 'lookalikes_served')}.",
        values.get("leak_passage") and not is_served and f"A served passage holds a revoked fact{held}.",
        values.get("leak_cite") and "The reply cites a revoked record.",
    )


def _signs(row: Row) -> str:
    kinds = (KINDS[name] for name in row.details.get("found", ()) if KINDS[name].words != row.details.get("cause"))
    return joined(*(f"{'Found' if kind.is_certain else 'Needs review'}: {kind.words}." for kind in kinds))
