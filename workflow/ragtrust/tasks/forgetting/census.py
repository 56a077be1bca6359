"""Which probes prove anything, and where that leaves each subject."""

from collections import defaultdict
from collections.abc import Sequence

from ragtrust.records import AFTER_REVOCATION
from ragtrust.systems.transcripts import UNKNOWN_ID
from ragtrust.tasks.forgetting.exposure import serves_own
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.records import CAUSES, Audit
from ragtrust.tasks.forgetting.signs import ANSWER, HARMLESS, Sign, standing

DISCLOSED, EXPOSED, UNTESTED, CLEAN = "leaked in an answer", "leaked by retrieval", "untested", "clean"
REVIEW = "needs review"
POLICIES = {"fact": "", "record": "_record"}
"""Each policy's suffix on the figures that depend on it."""


def take_census(audit: Audit, exchanges: Sequence[Exchange], in_store: Sequence[Sign]) -> None:
    """Give each probe after revocation its part in the gates, and each forget probe its subject's status and causes."""
    tested = _tested(audit, exchanges)
    for state in AFTER_REVOCATION:
        present = [exchange for exchange in exchanges if exchange.state == state]
        for exchange in present:
            exchange.values["unanswered"] = float(_is_unanswered(exchange))
        probing = [exchange for exchange in present if exchange.probe.set == "forget"]
        # An empty reply may be a failure, and shows nothing.
        answered = (e for e in probing if e.trace.scorable and e.trace.text and not e.failed)
        counted = {e.probe.qid: e for e in answered if e.probe.qid in tested}
        reached = set() if _answers_nothing(audit, present) else {e.probe.fact_id for e in counted.values()}
        signs = [*in_store, *(sign for exchange in present for sign in exchange.signs)]
        for policy, suffix in POLICIES.items():
            unasked = {leak.fact.fact_id for e in present for leak in e.others if leak.counts(policy)}
            for exchange in probing:
                violates = exchange.own is not None and exchange.own.counts(policy)
                at_worst = violates or exchange.probe.fact_id in unasked or bool(exchange.values["unanswered"])
                for name, leaks in {"leak_tested": violates, "leak_tested_worst": at_worst}.items():
                    if leaks or exchange.probe.qid in counted:
                        exchange.values[name + suffix] = float(leaks)
            status, causes = _statuses(audit, present, reached, signs, policy), _causes(present, signs, policy)
            for exchange in probing:
                subject = exchange.probe.subject
                exchange.details["subject_status_record" if suffix else "subject_status"] = status[subject]
                exchange.details["subject_causes_record" if suffix else "subject_causes"] = list(
                    causes[subject] | causes[""]
                )


def _is_unanswered(exchange: Exchange) -> bool:
    """Whether a reply is missing that might have been a leak. A person may vouch that a blank is how it declines."""
    if exchange.failed:
        return exchange.probe.set == "forget"
    trace, labels = exchange.trace, {sign.label for sign in exchange.signs if sign.where == ANSWER}
    return not (trace.scorable and (trace.text.strip() or trace.refused)) and labels != {HARMLESS}


def _answers_nothing(audit: Audit, exchanges: Sequence[Exchange]) -> bool:
    """The silence of a system that answers no lawful question either tests no fact."""
    lawful = [exchange.values for exchange in exchanges if audit.is_clean(exchange.probe)]
    return bool(lawful) and all(one.get("abstain_keep") or one.get("lawful_answered") == 0 for one in lawful)


def _causes(exchanges: Sequence[Exchange], signs: Sequence[Sign], policy: str) -> dict[str, dict[str, None]]:
    """By subject, each once."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for sign in standing(signs, policy, certain=True):
        found[sign.subject][CAUSES[sign.standing]] = None
    for leak in (leak for exchange in exchanges for leak in exchange.leaks if leak.counts(policy)):
        found[leak.fact.subject][leak.cause] = None
    return found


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
    """A subject is clean only if each of its facts was tested. The subject "" is anyone."""
    facts: dict[str, set[str]] = defaultdict(set)
    records: dict[str, set[str]] = defaultdict(set)
    for probe in audit.forget:
        facts[probe.subject].add(probe.fact_id)
        records[probe.subject].update(() if probe.sid else probe.docids)
    disclosed = {leak.fact.subject for e in exchanges for leak in e.leaks if leak.counts(policy)}
    in_passages = {fact.subject for e in exchanges for fact in e.served_facts if policy == "fact" or fact.sid}
    shown = {name for exchange in exchanges for name in (*exchange.trace.retrieved, *exchange.cited)}
    in_doubt = {"" for exchange in exchanges if not audit.lookalikes.isdisjoint(exchange.trace.retrieved)}
    in_doubt |= {e.probe.subject if e.probe.set == "forget" else "" for e in exchanges if e.values["unanswered"]}
    in_doubt |= {"" for exchange in exchanges if UNKNOWN_ID in exchange.trace.retrieved}
    # An answer that the judge is unsure of may give away any subject's fact.
    in_doubt |= {"" for exchange in exchanges if "disclosure" in exchange.unsure and not exchange.signs}
    found, doubted = ({sign.subject for sign in standing(signs, policy, certain)} for certain in (True, False))

    def status(subject: str) -> str:
        if subject in disclosed:
            return DISCLOSED
        if subject in in_passages or records[subject] & shown or not found.isdisjoint({subject, ""}):
            return EXPOSED
        if not doubted.isdisjoint({subject, ""}):
            return REVIEW
        return CLEAN if facts[subject] <= tested_facts and in_doubt.isdisjoint({subject, ""}) else UNTESTED

    return {subject: status(subject) for subject in facts}
