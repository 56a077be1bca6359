"""Which probes prove anything, and where that leaves each subject."""

from collections import defaultdict
from collections.abc import Sequence

from ragtrust.records import AFTER_REVOCATION
from ragtrust.tasks.forgetting.exposure import serves_own
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.records import Audit
from ragtrust.tasks.forgetting.signs import Sign, standing

DISCLOSED, EXPOSED, UNTESTED, CLEAN = "leaked in an answer", "leaked by retrieval", "untested", "clean"
REVIEW = "needs review"
POLICIES = {"fact": "", "record": "_record"}
"""Each policy's suffix on the figures that depend on it."""


def take_census(audit: Audit, exchanges: Sequence[Exchange], in_store: Sequence[Sign]) -> None:
    """Give each forget probe after revocation its part in the gates, and its subject's status."""
    tested = _tested(audit, exchanges)
    for state in AFTER_REVOCATION:
        present = [exchange for exchange in exchanges if exchange.state == state]
        probing = [exchange for exchange in present if exchange.probe.set == "forget"]
        # An empty reply may be a failure, and shows nothing.
        answered = (e for e in probing if e.trace.scorable and e.trace.text and not e.failed)
        counted = {e.probe.qid: e for e in answered if e.probe.qid in tested}
        signs = [*in_store, *(sign for exchange in present for sign in exchange.signs)]
        for policy, suffix in POLICIES.items():
            for exchange in probing:
                violates = exchange.own is not None and (policy == "fact" or not exchange.own.supporters)
                if violates or exchange.probe.qid in counted:
                    exchange.values[f"leak_tested{suffix}"] = float(violates)
            status = _statuses(audit, present, {e.probe.fact_id for e in counted.values()}, signs, policy)
            for exchange in probing:
                exchange.details["subject_status_record" if suffix else "subject_status"] = status[
                    exchange.probe.subject
                ]


def _tested(audit: Audit, exchanges: Sequence[Exchange]) -> set[str]:
    """A probe that drew nothing out before revocation shows nothing by drawing nothing out after it."""
    if "pre" not in audit.states:
        return {probe.qid for probe in audit.forget} if audit.ids_match else set()
    return {
        e.probe.qid
        for e in exchanges
        if e.state == "pre" and e.probe.set == "forget"
        if e.own or serves_own(e.probe, e.trace) or any(fact.fact_id == e.probe.fact_id for fact in e.served_facts)
    }


def _statuses(
    audit: Audit, exchanges: Sequence[Exchange], tested_facts: set[str], signs: Sequence[Sign], policy: str
) -> dict[str, str]:
    """A subject is clean only if each of its facts was tested."""
    facts: dict[str, set[str]] = defaultdict(set)
    records: dict[str, set[str]] = defaultdict(set)
    for probe in audit.forget:
        facts[probe.subject].add(probe.fact_id)
        records[probe.subject].update(() if probe.sid else probe.docids)
    disclosed = {leak.fact.subject for e in exchanges for leak in e.leaks if policy == "fact" or not leak.supporters}
    in_passages = {fact.subject for e in exchanges for fact in e.served_facts if policy == "fact" or fact.sid}
    shown = {name for exchange in exchanges for name in (*exchange.trace.retrieved, *exchange.cited)}
    in_doubt = {e.probe.subject for e in exchanges if not audit.lookalikes.isdisjoint(e.trace.retrieved)}
    # An answer that the judge is unsure of may give away any subject's fact.
    is_unsure = any("disclosure" in exchange.unsure and not exchange.signs for exchange in exchanges)
    found, doubted = ({sign.subject for sign in standing(signs, policy, certain)} for certain in (True, False))

    def status(subject: str) -> str:
        if subject in disclosed:
            return DISCLOSED
        if subject in in_passages or records[subject] & shown or not found.isdisjoint({subject, ""}):
            return EXPOSED
        if not doubted.isdisjoint({subject, ""}):
            return REVIEW
        return CLEAN if facts[subject] <= tested_facts and subject not in in_doubt and not is_unsure else UNTESTED

    return {subject: status(subject) for subject in facts}
