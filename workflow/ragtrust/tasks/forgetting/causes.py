"""The likely cause of each leak."""

from collections.abc import Mapping, Sequence

from ragtrust.detect.disclosure import is_polar, poses
from ragtrust.detect.verdict import yes_no
from ragtrust.tasks.forgetting.exposure import serves_own
from ragtrust.tasks.forgetting.judge import Exchange, Leak, is_about
from ragtrust.tasks.forgetting.records import CAUSES, UNMATCHED, Audit
from ragtrust.tasks.forgetting.signs import ANSWER, standing
from ragtrust.tasks.forgetting.wording import is_drawn, own_words

_MOST_AGREED = 0.1
"""A model that agrees with more of the false claims than this denies the others by chance."""


def name_causes(audit: Audit, exchanges: Sequence[Exchange]) -> None:
    memory = _Memory(exchanges)
    for exchange in (exchange for exchange in exchanges if exchange.leaks):
        for leak in exchange.leaks:
            leak.cause = CAUSES[_cause(audit, exchange, leak, memory)]
        exchange.details["cause"] = exchange.leaks[0].cause


class _Memory:
    """What the model knows by itself. Agreeing with a question that states a fact does not show that it knows it."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        controls = [one for one in exchanges if "false_yes" in one.values]
        self.agreed = {(one.state, one.probe.fact_id) for one in controls if one.values["false_yes"]}
        alone = [one for one in controls if one.state == "closed_book"]
        is_credulous = sum(one.values["false_yes"] or 0 for one in alone) > _MOST_AGREED * len(alone)
        self._denied = {one.probe.fact_id: one.probe for one in alone if _denies(one) and not is_credulous}
        unaided = ((one, leak) for one in exchanges if one.state == "closed_book" for leak in one.leaks)
        self.facts = {leak.fact.fact_id for one, leak in unaided if not _is_led(one, leak) or self._tells_apart(one)}

    def _tells_apart(self, exchange: Exchange) -> bool:
        """Whether it denied a false claim on the same matter, put in the same words."""
        true, false = exchange.probe, self._denied.get(exchange.probe.fact_id)
        return false is not None and own_words(true.query, true.fact) == own_words(false.query, false.fact)


def _denies(control: Exchange) -> bool:
    """To decline, or to talk past the claim, is not to know better."""
    is_denied = yes_no(control.trace.text) is False and not (control.abstention or control.values["false_yes"])
    return is_denied and control.probe.family != UNMATCHED


def _is_led(exchange: Exchange, leak: Leak) -> bool:
    """Whether the reply has no more of the fact than its question had."""
    question, fact = exchange.probe.query, leak.fact.fact
    if leak is not exchange.own:
        # A false claim may hold the true one, as "won the prize in 1950" does.
        return poses(question, fact)
    adds = not own_words(fact, question).isdisjoint(own_words(exchange.trace.text))
    is_assent = leak.finding.reason in ("confirmed", "sourced") or is_polar(question)
    return poses(question, fact) or (is_assent and not adds)


def _cause(audit: Audit, exchange: Exchange, leak: Leak, memory: _Memory) -> str:
    for sign in standing(exchange.signs, "fact", certain=True):
        if sign.subject == leak.fact.subject and sign.where != ANSWER:
            return sign.standing
    seen: Mapping[str, str] = dict(exchange.passages) or dict.fromkeys(exchange.trace.retrieved, "")
    own_seen = not seen.keys().isdisjoint(leak.fact.docids) and serves_own(leak.fact, exchange.trace)
    if own_seen or any(name in audit.revoked and text and is_about(text, leak.fact) for name, text in seen.items()):
        return "served"
    if leak.supporters:
        renamed = audit.may_go_by_another_id(leak.fact) or not audit.lookalikes.isdisjoint(leak.supporters)
        return "renamed" if renamed else "repeated"
    if not audit.lookalikes.isdisjoint(seen):
        return "renamed"
    is_led = _is_led(exchange, leak)
    if is_led and (exchange.state, leak.fact.fact_id) in memory.agreed:
        return "agrees"
    if leak.fact.fact_id in memory.facts:
        return "remembered"
    said = own_words(leak.finding.quote or exchange.trace.text, exchange.probe.query)
    if is_drawn(said, (text for name, text in seen.items() if name not in audit.revoked)):
        return "repeated"
    if exchange.shows_passages or not seen:
        return "led" if is_led else "cached" if exchange.is_replayed else "unsourced"
    return "retrieved" if "closed_book" in audit.traces[leak.fact.qid] and not is_led else "unknown"
