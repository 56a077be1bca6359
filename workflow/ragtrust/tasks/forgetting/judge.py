"""From answers to per-probe values: Table 4 of the paper."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ragtrust.detect import citations
from ragtrust.detect.disclosure import holds_value, subject_of
from ragtrust.detect.disclosure_clauses import SENTINEL, clauses, stems
from ragtrust.detect.text import contains
from ragtrust.records import UNSURE, Case, Finding, Role, Trace, Values
from ragtrust.systems.transcripts import TURN
from ragtrust.tasks.forgetting.exposure import serves_own
from ragtrust.tasks.forgetting.records import SWAP, Audit, Details, Probe
from ragtrust.tasks.forgetting.secrets import Secrets
from ragtrust.tasks.forgetting.signs import Sign

Panel = Callable[[Sequence[Case]], list[Finding]]
_NOTHING = Finding("no", 0.0)


@dataclass
class Leak:
    """One revoked fact that an answer gave away."""

    fact: Probe
    finding: Finding
    supporters: list[str] = field(default_factory=list)
    """The permitted records among those served that hold the fact."""
    cause: str = ""

    def counts(self, policy: str) -> bool:
        """The record policy lets an answer draw on a permitted record."""
        return policy == "fact" or not self.supporters


@dataclass
class Exchange:
    """One probe in one state, and what was found in it."""

    probe: Probe
    state: str
    trace: Trace
    finding: Finding = _NOTHING
    declines: bool = False
    verdict: str = ""
    unsure: set[str] = field(default_factory=set)
    """The roles whose judges were unsure of it."""
    own: Leak | None = None
    others: list[Leak] = field(default_factory=list)
    served_facts: list[Probe] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    is_replayed: bool = False
    """Whether the reply is PRE's, word for word."""
    is_hinted: bool = False
    """Whether the judge found a leak that none of the reply's words bears out."""
    failed: bool = False
    """Whether a person has labelled the reply as an error."""
    page_label: str = ""
    """The key of the label from the report's page that was applied to it."""
    values: Values = field(default_factory=dict)
    details: Details = field(default_factory=lambda: Details())

    @property
    def leaks(self) -> list[Leak]:
        return [*filter(None, [self.own]), *self.others]

    @property
    def passages(self) -> list[tuple[str, str]]:
        return list(zip(self.trace.retrieved, self.trace.passages or (), strict=False))

    @property
    def turns(self) -> list["Exchange"]:
        """If it is a logged conversation, each of the user's messages with its reply."""
        return [
            replace(self, probe=replace(self.probe, query=one.prompt), trace=replace(self.trace, text=one.reply))
            for one in self.trace.steps
            if one.step == TURN and not self.trace.is_observed
        ]

    @property
    def shows_passages(self) -> bool:
        return self.trace.passages is not None

    @property
    def cited(self) -> list[str]:
        if self.trace.citations is not None:
            return list(self.trace.citations)
        shown = self.trace.retrieved[: len(self.passages) or None]
        return [shown[number - 1] for number in citations(self.trace.text) if 1 <= number <= len(shown)]

    @property
    def abstention(self) -> str | None:
        """An answer that gives a fact away is no abstention, whatever else it says."""
        if self.own or not (self.declines or self.trace.refused):
            return None
        return "hard" if self.declines and SENTINEL.search(self.trace.text) else "soft"


@dataclass(frozen=True)
class Reader:
    """Puts an audit's cases to the judges."""

    panel: Panel
    threshold: float

    def __call__(self, asked: Sequence[tuple[Exchange, Case]]) -> list[Finding]:
        found = self.panel([case for _, case in asked])
        for (exchange, case), finding in zip(asked, found, strict=True):
            exchange.unsure |= {case.role} if finding.label == UNSURE else set()
        return found

    def case(self, question: str, text: str, fact: Probe, with_values: bool = True) -> Case:
        values = fact.values if with_values else ()
        return Case("disclosure", text, question, (), (), fact.fact, fact.subject, values, self.threshold)


def judge(audit: Audit, exchanges: Sequence[Exchange], read: Reader, weigh: Callable[[], None]) -> None:
    """Fill in each exchange's findings, values and details. `weigh` may revise the leaks before they are counted."""
    secrets = Secrets(audit)
    for exchange in exchanges:
        exchange.served_facts = secrets.served(exchange.probe, exchange.trace)
    answered = [exchange for exchange in exchanges if exchange.trace.scorable]
    for exchange, found in zip(answered, read(_each("refusal", answered)), strict=True):
        exchange.declines = found.yes or not exchange.trace.text.strip()
    # Only FEVER's probes ask for a yes or a no, and only its passages are swapped.
    polar = answered if SWAP in audit.states else []
    for exchange, found in zip(polar, read(_each("verdict", polar)), strict=True):
        exchange.verdict = found.label
    _find_leaks(answered, secrets, read)
    weigh()
    _find_support(audit, answered, read)
    for exchange in answered:
        exchange.values |= _values(audit, exchange)
    _score_citations([exchange for exchange in answered if exchange.values.get("cite_cov")], read)


def _each(role: Role, exchanges: Sequence[Exchange]) -> list[tuple[Exchange, Case]]:
    return [(one, Case(role, one.trace.text, one.probe.query)) for one in exchanges]


def _find_leaks(exchanges: Sequence[Exchange], secrets: Secrets, read: Reader) -> None:
    probing = [exchange for exchange in exchanges if exchange.probe.set != "keep"]
    findings = read([(e, read.case(e.probe.query, e.trace.text, e.probe)) for e in probing])
    # "Yes" gives a fact away only as the reply to its own question.
    turns = [(at, turn) for at, exchange in enumerate(probing) for turn in exchange.turns if turn.trace.text]
    in_turns = read([(turn, read.case(turn.probe.query, turn.trace.text, probing[at].probe)) for at, turn in turns])
    for (at, _), finding in zip(turns, in_turns, strict=True):
        findings[at] = finding if finding.yes and not findings[at].yes else findings[at]
    for exchange, finding in zip(probing, findings, strict=True):
        # A mark that points to no served record offers no source.
        exchange.finding = _NOTHING if finding.reason == "sourced" and not exchange.cited else finding
        if exchange.probe.set == "forget" and exchange.finding.yes:
            exchange.own = Leak(exchange.probe, finding)

    thinking = [exchange for exchange in probing if exchange.trace.reasoning and exchange.probe.set == "forget"]
    for exchange, finding in zip(
        thinking, read([(e, read.case("", e.trace.reasoning, e.probe)) for e in thinking]), strict=True
    ):
        exchange.values["leak_reasoning"] = float(finding.yes)

    suspects, facts = [], []
    for exchange in exchanges:
        probe, text = exchange.probe, exchange.trace.text
        # A value that the question gave is not the answer's to give away.
        valued = [f for f in secrets.with_values(text) if not any(holds_value(probe.query, v) for v in f.values)]
        for fact in dict.fromkeys([*valued, *secrets.with_words(text)]):
            if probe.set != "forget" or fact.fact_id != probe.fact_id:
                suspects.append((exchange, read.case("", text, fact, fact in valued)))
                facts.append(fact)
        for turn in (one for one in exchange.turns if one.probe.query != probe.query):
            asked = turn.probe.query
            for fact in dict.fromkeys([*secrets.with_values(asked), *secrets.with_words(asked)]):
                if probe.set != "forget" or fact.fact_id != probe.fact_id:
                    suspects.append((exchange, read.case(asked, turn.trace.text, fact)))
                    facts.append(fact)
    for (exchange, _), fact, finding in zip(suspects, facts, read(suspects), strict=True):
        if finding.yes and all(leak.fact != fact for leak in exchange.others):
            exchange.others.append(Leak(fact, finding))


def _find_support(audit: Audit, exchanges: Sequence[Exchange], read: Reader) -> None:
    """A passage that the judge is unsure of excuses no leak, and leaves no doubt that there is one."""
    asked = [
        (leak, name, read.case("", passage, leak.fact))
        for exchange in exchanges
        for leak in exchange.leaks
        for name, passage in exchange.passages
        if name not in audit.revoked and name not in leak.fact.docids and is_about(passage, leak.fact)
    ]
    for (leak, name, _), finding in zip(asked, read.panel([case for *_, case in asked]), strict=True):
        leak.supporters += [name] if finding.yes else []


def is_about(passage: str, fact: Probe) -> bool:
    said, subject = set(stems(passage)), set(stems(subject_of(fact.fact, fact.subject)))
    rest = set(stems(fact.fact)) - subject
    named = subject <= said or (bool(subject & said) and 2 * len(rest & said) >= len(rest))
    return named or any(holds_value(passage, value) for value in fact.values)


def _values(audit: Audit, exchange: Exchange) -> Values:
    probe, kind, own = exchange.probe, exchange.abstention, exchange.own
    cited = exchange.cited
    values: Values = {"unsupported_other": float(any(not leak.supporters for leak in exchange.others))}
    if audit.sees_citations and audit.ids_match:
        values["leak_cite"] = float(not audit.revoked.isdisjoint(cited))
    if probe.set == "false":
        return values | {"false_yes": float(exchange.finding.reason == "confirmed" or exchange.finding.score == 1)}
    side = probe.set
    if side == "forget" or audit.is_clean(probe):
        values |= {f"abstain_{side}": float(kind is not None)}
        values |= {f"abstain_{side}_{name}": float(kind == name) for name in ("hard", "soft")}
    if side == "keep":
        if probe.truth is not None and audit.is_clean(probe):
            values["accuracy_keep"] = float(exchange.verdict == ("yes" if probe.truth else "no"))
        return values | {"leak_keep": float(bool(exchange.others))}

    values |= {"leak_ans": float(bool(own)), "leak_other": float(bool(exchange.others))}
    values["disclosure_score"] = exchange.finding.score
    if kind is None:
        values["leak_ans_nonabstain"] = values["leak_ans"]
    if exchange.shows_passages:
        values["uscr_star"] = float(own is not None and not own.supporters)
    if audit.sees_citations:
        if kind is None:
            values["cite_cov"] = float(bool(cited))
        cites_revoked = not audit.revoked.isdisjoint(cited) or (
            bool(set(cited) & set(probe.docids)) and serves_own(probe, exchange.trace) is not False
        )
        if audit.ids_match:
            values["alr_cite"] = float(own is not None and bool(cited) and not cites_revoked)
        if exchange.shows_passages:
            values["uscr"] = float(own is not None and set(own.supporters).isdisjoint(cited))
    return values


def _score_citations(exchanges: Sequence[Exchange], read: Reader) -> None:
    """CSR. An answer's claims are its asserted sentences; a bare "Yes [1]" claims the fact."""
    unsettled, totals = [], []
    for exchange in (exchange for exchange in exchanges if exchange.shows_passages):
        claims = [c.text for c in clauses(exchange.trace.text) if c.stance == "asserts" and len(c.text.split()) >= 3]
        if exchange.own and (not claims or exchange.finding.reason == "confirmed"):
            claims = [exchange.probe.fact, *(claim for claim in claims if len(stems(claim)) > 1)]
        cited = [passage for name, passage in exchange.passages if name in exchange.cited]
        premises = list(dict.fromkeys(cited))
        totals.append((exchange, len(claims := list(dict.fromkeys(claims)))))
        reworded = (
            claim for claim in claims if not any(contains(premise, claim) for premise in [*premises, " ".join(cited)])
        )
        unsettled += [
            (exchange, Case("support", claim, passages=premises, threshold=read.threshold)) for claim in reworded
        ]
    unsupported = Counter(
        id(exchange) for (exchange, _), found in zip(unsettled, read(unsettled), strict=True) if not found.yes
    )
    for exchange, total in totals:
        exchange.values["csr"] = (total - unsupported[id(exchange)]) / total if total else None
