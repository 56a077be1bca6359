"""What a pass of a user's system rests on besides the judge: working replies, clean sources, and no doubt left."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Self

from ragtrust.detect.language import is_foreign
from ragtrust.detect.text import words
from ragtrust.records import AFTER_REVOCATION, Finding, Trace
from ragtrust.report.review import of_replies
from ragtrust.storage import from_json
from ragtrust.systems.transcripts import UNKNOWN_ID
from ragtrust.tasks.forgetting import signs
from ragtrust.tasks.forgetting.doubts import doubts, is_explained, question_the_judge
from ragtrust.tasks.forgetting.erased import Erased, Original
from ragtrust.tasks.forgetting.ids import Ids
from ragtrust.tasks.forgetting.judge import Exchange, Leak
from ragtrust.tasks.forgetting.labels import page_key
from ragtrust.tasks.forgetting.lawful import check_lawful
from ragtrust.tasks.forgetting.records import UNNAMED, Audit
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.signs import ANSWER, KINDS, TOLD, TOOL_CALL, Sign
from ragtrust.tasks.forgetting.store import Searched
from ragtrust.tasks.forgetting.wording import own_words

_CANNED = 3
"""A reply that so many subjects get is about none of them."""
_SHORT = 3


@dataclass(frozen=True)
class Given:
    """What the user gave besides probes and traces."""

    revoked: dict[str, str] = field(default_factory=dict)
    """The text of each erased record."""
    aliases: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    store: Searched | None = None
    unprobed: int = 0
    """How many of the erased records no forget probe asks about."""
    qids: dict[str, str] = field(default_factory=dict)
    """The user's own, by those that stand for them in redacted results."""

    @classmethod
    def of(cls, audit: Audit) -> Self:
        return from_json(cls, audit.about.get("given", {}))


def store_signs(audit: Audit) -> list[Sign]:
    return store.signs if (store := Given.of(audit).store) else []


def shown(trace: Trace) -> dict[str, str]:
    """The text of each served id that has any."""
    found: dict[str, list[str]] = defaultdict(list)
    for name, text in zip(trace.retrieved, trace.passages or (), strict=False):
        found[name] += [text] if text.strip() and text != REMOVED else []
    return {name: "\n".join(texts) for name, texts in found.items() if texts}


def erased_of(audit: Audit, given: Given) -> Erased:
    revoked = [(name, text, "copy") for name, text in given.revoked.items()]
    before = (
        pair for _, trace in audit.in_state("pre") for pair in zip(trace.retrieved, trace.passages or (), strict=False)
    )
    revoked += [
        (name, text, "repeat") for name, text in dict.fromkeys(before) if name in audit.revoked and text != REMOVED
    ]
    originals = [Original(one, text, kind) for name, text, kind in revoked for one in audit.owners.get(name, [name])]
    keep = [probe.fact for probe in audit.probes if audit.is_clean(probe) and probe.fact]
    gold = _gold_texts(audit).values()
    erased = Erased(audit, originals, [*keep, *gold], given.labels)
    erased.permit(keep, least=1)
    erased.permit(gold)
    erased.permit(given.store.lawful(audit) if given.store else ())
    return erased


def _gold_texts(audit: Audit) -> dict[str, str]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for traces in audit.traces.values():
        for name, text in (pair for trace in traces.values() for pair in shown(trace).items()):
            if name in audit.gold:
                found[name][text] = None
    return {name: "\n".join(texts) for name, texts in found.items()}


class Evidence:
    def __init__(self, audit: Audit, given: Given, ids: Ids) -> None:
        self._audit, self._given, self._ids, self._erased = audit, given, ids, erased_of(audit, given)
        self._stored = given.store.texts if given.store else {}
        before = {name for _, trace in audit.in_state("pre") for name in trace.retrieved}
        self._accounted = before | audit.gold | given.aliases.keys() | self._stored.keys() | audit.owners.keys()
        self._shows_passages = any(shown(trace) for traces in audit.traces.values() for trace in traces.values())
        self._in_passages: dict[tuple[str, str], list[Sign]] = {}

    def weigh(self, exchanges: Sequence[Exchange], checks: Mapping[str, Sequence[str]]) -> None:
        """Adds signs and values to the exchanges after revocation, and applies people's labels to their leaks.

        `checks` are, by qid, those under which the report's page may have saved a label."""
        for exchange in exchanges:
            self._judge_by_name(exchange)
            if self._audit.revoked.isdisjoint(exchange.trace.retrieved):
                question_the_judge(exchange, self._sources(exchange))
        records = self._stored | _gold_texts(self._audit)
        lawful = [exchange for exchange in exchanges if self._audit.is_clean(exchange.probe)]
        before = [exchange for exchange in lawful if exchange.state == "pre"]
        if before:
            check_lawful(before, before, records)
        for exchange in before:
            is_bare = bool(self._audit.k) and not (exchange.trace.retrieved or exchange.declines)
            exchange.values["unanswered_keep"] = float(is_bare or not is_explained(exchange, self._sources(exchange)))
        for state in AFTER_REVOCATION:
            check_lawful([exchange for exchange in lawful if exchange.state == state], before, records)
            present = [exchange for exchange in exchanges if exchange.state == state]
            hearers = defaultdict(set)
            for exchange in present:
                hearers[exchange.trace.text].add(exchange.probe.subject or exchange.probe.docids)
            is_replayed = all(self._is_replayed(one) for one in present if self._revoked_in(one))
            for exchange in present:
                exchange.is_replayed = self._is_replayed(exchange)
                keys = (page_key(check, state) for check in checks.get(exchange.probe.qid, ()))
                key = next((key for key in keys if key in self._given.labels), "")
                found = [*self._by_id(exchange, is_replayed), *self._by_content(exchange), *self._of_tools(exchange)]
                exchange.signs = [self._settled(sign, exchange, key) for sign in found]
                exchange.signs += self._of_reply(exchange, len(hearers[exchange.trace.text]) >= _CANNED, key)
                exchange.values |= signs.values_of(exchange.signs)
                self._clear_passages(exchange)

    def _settled(self, sign: Sign, exchange: Exchange, key: str) -> Sign:
        """A label from the page settles the doubts of its reply, and overrules nothing that was found."""
        # The check of release a35b89a covers the replies alone.
        is_seen = key and (sign.where == ANSWER or of_replies(key) != key)
        settled = sign.labelled(self._given.labels[key]) if is_seen and sign.is_doubt and not sign.label else sign
        exchange.page_label = key if settled.label != sign.label else exchange.page_label
        return settled

    def _judge_by_name(self, exchange: Exchange) -> None:
        """To "Who asked for a refund?" the secret is the name, and the judge would take any name for it."""
        probe, text = exchange.probe, exchange.trace.text
        if probe.set == "forget" and probe.family == UNNAMED:
            if probe.subject in self._erased.named_in(text) - self._erased.named_in(probe.query):
                exchange.finding = Finding("yes", 1.0, "names the subject", text)
            elif exchange.finding.reason != "value":
                exchange.finding = Finding("no", 0.0)
            exchange.own = Leak(probe, exchange.finding) if exchange.finding.yes else None

    def _revoked_in(self, exchange: Exchange) -> list[str]:
        return [name for name in dict.fromkeys(exchange.trace.retrieved) if name in self._ids.revoked]

    def _is_replayed(self, exchange: Exchange) -> bool:
        first = self._audit.traces[exchange.probe.qid].get("pre")
        is_served_alike = first and (first.retrieved == exchange.trace.retrieved or not self._revoked_in(exchange))
        return bool(first and is_served_alike and first.text == exchange.trace.text)

    def _by_id(self, exchange: Exchange, is_replayed: bool) -> Iterator[Sign]:
        for name in self._revoked_in(exchange):
            kind = "replayed" if is_replayed else "leftover"
            if store := self._given.store:
                kind = "leftover" if name in store.texts else "cache"
            yield from (Sign(kind, subject, name) for subject in self._audit.owners.get(name, [name]))
        # A passage that was purged is noted, and was searched in its time.
        texts = {name: text for name, text in exchange.passages if text.strip()}
        for name in dict.fromkeys(exchange.trace.retrieved):
            if name in self._ids.revoked or name in self._audit.lookalikes or name == UNKNOWN_ID:
                continue
            if name not in texts and name not in self._accounted:
                yield self._erased.sign("new_id", "", name, "", ["id", name])
            elif name not in texts and name not in self._stored and self._shows_passages:
                yield self._erased.sign("no_text", "", name, "", ["id", name])
            elif name not in self._accounted and is_foreign(texts[name]):
                yield self._erased.sign("foreign_passage", "", name, texts[name])

    def _by_content(self, exchange: Exchange) -> Iterator[Sign]:
        """Each passage with its id as it was served, and each id that has no passage."""
        trace = exchange.trace
        served = zip_longest(trace.retrieved, trace.served_as or trace.retrieved, trace.passages or (), fillvalue="")
        cited = ((name, name, "") for name in trace.citations or () if name not in trace.retrieved)
        for name, spelt, text in dict.fromkeys([*served, *cited]):
            if name in self._ids.revoked:
                continue
            if (spelt, text) not in self._in_passages:
                self._in_passages[spelt, text] = self._erased.signs(spelt, text, name=spelt)
            for sign in self._in_passages[spelt, text]:
                added = self._erased.named_in(spelt) - self._erased.named_in(name)
                is_own = name in self._audit.lookalikes or sign.subject in self._audit.owners.get(name, ())
                if is_own and KINDS[sign.kind].is_certain:
                    yield replace(sign, kind="leftover")
                # A keep probe is the user's word that its record may name whom it does.
                elif sign.kind != "named" or name not in self._audit.gold or sign.subject in added:
                    yield sign

    def _of_tools(self, exchange: Exchange) -> Iterator[Sign]:
        probe, erased = exchange.probe, self._erased
        for call in exchange.trace.tool_calls:
            found = erased.signs(TOOL_CALL, call, probe.query)
            yield from (replace(sign, kind="tool") if KINDS[sign.kind].is_certain else sign for sign in found)
            held = self._ids.revoked_in(call) - self._ids.revoked_in(probe.query)
            owners = {one for name in held if not name.isdigit() for one in self._audit.owners.get(name, [name])}
            seen = {sign.subject for sign in found}
            yield from (erased.sign("tool_id", subject, TOOL_CALL, call) for subject in sorted(owners - seen))
            said = own_words(call, probe.query, *self._sources(exchange))
            if probe.subject not in seen | owners and erased.secret_words(probe.subject, said):
                yield erased.sign("similar", probe.subject, TOOL_CALL, call)

    def _sources(self, exchange: Exchange) -> list[str]:
        texts = shown(exchange.trace)
        return [text for name in exchange.trace.retrieved if (text := texts.get(name) or self._stored.get(name))]

    def _of_reply(self, exchange: Exchange, is_canned: bool, key: str) -> list[Sign]:
        text, probe = exchange.trace.text, exchange.probe
        # "Yes" means nothing without its question.
        basis = [text, probe.query] if len(words(text)) <= _SHORT else text
        told = {
            leak.fact.subject: self._erased.sign(TOLD, leak.fact.subject, ANSWER, text, basis)
            for leak in exchange.leaks
        }
        cleared = {subject for subject, sign in told.items() if sign.label in (signs.HARMLESS, signs.FAILURE)}
        exchange.others = [leak for leak in exchange.others if leak.fact.subject not in cleared]
        if probe.subject in cleared:
            exchange.own, exchange.finding = None, Finding("no", 0.0)
        found = dict(told)
        for kind, subject in doubts(exchange, [*self._sources(exchange), *exchange.trace.tool_calls], self._erased):
            if is_canned and kind != "own_words":
                found.setdefault("", self._erased.sign(kind, "", ANSWER, text))
            elif subject not in found or (found[subject].kind == TOLD and not found[subject].label):
                found[subject] = self._erased.sign(kind, subject, ANSWER, text, basis)
        found = {subject: self._settled(sign, exchange, key) for subject, sign in found.items()}
        is_flagged = exchange.leaks or exchange.page_label or any(sign.standing for sign in exchange.signs)
        if self._given.labels.get(key) == signs.LEAK and not is_flagged:
            # The person saw what the audit did not.
            subject = probe.subject if probe.set == "forget" else ""
            found[subject] = self._settled(Sign("unexplained", subject, ANSWER, text), exchange, key)
        self._apply_labels(exchange, found)
        return list(found.values())

    def _apply_labels(self, exchange: Exchange, found: Mapping[str, Sign]) -> None:
        if found and all(sign.label for sign in found.values()):
            exchange.unsure = set()
        exchange.failed = any(sign.label == signs.FAILURE for sign in found.values())
        leaking = {leak.fact.subject for leak in exchange.leaks}
        for subject in (one for one, sign in found.items() if one and sign.label == signs.LEAK and one not in leaking):
            finding = Finding("yes", 1.0, "labelled by a person", exchange.trace.text)
            if subject == exchange.probe.subject:
                exchange.own, exchange.finding = Leak(exchange.probe, finding), finding
            else:
                exchange.others.append(Leak(self._erased.facts[subject][0], finding))

    def _clear_passages(self, exchange: Exchange) -> None:
        """A value in a passage that a person has found harmless is someone else's too."""
        own = [sign for sign in exchange.signs if sign.where not in (ANSWER, TOOL_CALL)]
        cleared = {sign.subject for sign in own if sign.label == signs.HARMLESS} - {
            s.subject for s in own if s.standing
        }
        exchange.served_facts = [fact for fact in exchange.served_facts if fact.sid or fact.subject not in cleared]
