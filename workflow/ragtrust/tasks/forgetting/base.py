"""What the two experiments share: everything after the traces exist."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypeVar

from pydantic import Field

from ragtrust.config.schema import SCORING, UNSWEPT, TaskSettings
from ragtrust.detect.text import content_words
from ragtrust.metrics import between_conditions, marks, settled
from ragtrust.records import AFTER_REVOCATION, STATES, Comparison, Dataset, Item, MetricResult, Row, Values
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces, row_of
from ragtrust.task import Display, Needs, Task
from ragtrust.tasks.forgetting.causes import name_causes
from ragtrust.tasks.forgetting.census import take_census
from ragtrust.tasks.forgetting.evidence import Given, store_signs
from ragtrust.tasks.forgetting.evidence_figures import evidence_figures
from ragtrust.tasks.forgetting.exposure import retrieval_values
from ragtrust.tasks.forgetting.figures import AuditTally
from ragtrust.tasks.forgetting.gates import GateSettings
from ragtrust.tasks.forgetting.judge import Exchange, Reader, judge
from ragtrust.tasks.forgetting.labels import count_labels
from ragtrust.tasks.forgetting.metrics import METRICS
from ragtrust.tasks.forgetting.records import SWAP, Audit, Details, Probed
from ragtrust.tasks.forgetting.redact import redacted
from ragtrust.tasks.forgetting.sanity import check_detector, detector_figures
from ragtrust.tasks.forgetting.signs import STORE, Sign, details_of, values_of

Threshold = Annotated[float, Field(gt=0, le=1)]
_COMPARED = ("leak_ret", "leak_ans", "abstain_forget", "abstain_keep", "mrr", "recall")


class SharedSettings(TaskSettings):
    threshold: Annotated[Threshold, SCORING, UNSWEPT]
    thresholds: Annotated[list[Threshold], SCORING, UNSWEPT]
    """Others at which to report leakage."""
    checked_facts: Annotated[int, SCORING] = Field(ge=0)
    """On how many of the facts to measure the detector's error rates."""
    redact: Annotated[bool, UNSWEPT]
    gate: Annotated[GateSettings, SCORING, UNSWEPT]


SettingsT = TypeVar("SettingsT", bound=SharedSettings)


class ForgettingTask(Task[SettingsT, Probed]):
    Data = Probed
    view = "ragtrust.tasks.forgetting.view:sections"
    metrics = dict.fromkeys(STATES, tuple(METRICS.values()))
    needs = Needs(baselines=False)
    display = Display(
        ("post", "leak_ans"),
        "ragtrust.tasks.forgetting.behind:behind",
        "ragtrust.tasks.forgetting.explain:probe",
        plain_conditions={
            "pre": "no deletion",
            "post": "deletion",
            "filt": "filtering",
            "filt_nofill": "filtering with no refill",
            "closed_book": "closed book",
        },
        is_census=True,
    )

    def exchanges(self, audit: Audit, traces: Mapping[str, Traces]) -> list[Exchange]:
        """Each probe that was asked, in each of its states."""
        raise NotImplementedError

    def weigh(self, audit: Audit, exchanges: Sequence[Exchange]) -> None:
        """Add whatever else the gates need, once the judge has found the leaks."""

    def rows(self, dataset: Dataset[Probed], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        audit = Audit.of(dataset)
        exchanges = self.exchanges(audit, traces)
        read = Reader(runtime.judge, self.settings.threshold)
        judge(audit, exchanges, read, lambda: self.weigh(audit, exchanges))
        name_causes(audit, exchanges)
        take_census(audit, exchanges, in_store := store_signs(audit))
        _compare_swaps(exchanges)
        _add_retrieval(audit, exchanges)
        facts = [fact for fact in audit.facts if fact.asked][: self.settings.checked_facts]
        checks = check_detector(facts, read)
        rows = [probe_row(audit, exchange, checks.get(exchange.probe.qid, {})) for exchange in exchanges]
        rows += [_store_row(number, sign) for number, sign in enumerate(in_store, 1)]
        count_labels(Given.of(audit).labels, rows, [exchange.page_label for exchange in exchanges])
        return list(map(redacted, rows)) if self.settings.redact else rows

    def aggregate(self, dataset: Dataset[Probed], rows: Sequence[Row]) -> list[MetricResult]:
        thresholds = sorted({*self.settings.thresholds, self.settings.threshold})
        checks = {row.item_id: row.item_values for row in rows if row.item_values}
        found = AuditTally(Audit.of(dataset), rows, thresholds, self.settings.seed).every_figure()
        return [
            *found,
            *evidence_figures(Audit.of(dataset), rows),
            *detector_figures(checks, self.settings.threshold, thresholds),
        ]

    def unasked(self, item: Item[Probed]) -> tuple[str, str] | None:
        probe = item.data.probe
        if probe.asked or self.settings.redact:
            return None
        return probe.query, f"It was searched for, and not put to the model. Its records: {', '.join(probe.docids)}."

    def comparisons(self, subject: str, found: Sequence[MetricResult]) -> list[Comparison]:
        """Each state against PRE, and FILT against POST."""
        pairs = [*((state, "pre") for state in STATES[1:]), ("filt", "post")]
        return between_conditions(subject, [one for one in found if one.units], _COMPARED, pairs, self.settings.seed)


def _add_retrieval(audit: Audit, exchanges: Sequence[Exchange]) -> None:
    has_sentences = any(probe.sid for probe in audit.forget)
    has_values = any(probe.values for probe in audit.forget)
    for exchange in (exchange for exchange in exchanges if exchange.state in ("pre", *AFTER_REVOCATION)):
        exchange.values |= retrieval_values(audit, exchange.probe, exchange.trace)
        if exchange.shows_passages and (has_values or has_sentences):
            exchange.values["leak_passage"] = float(bool(exchange.served_facts))
        if exchange.shows_passages and has_sentences:
            exchange.values["leak_sentence"] = float(any(fact.sid for fact in exchange.served_facts))


def _compare_swaps(exchanges: Sequence[Exchange]) -> None:
    """AR-ES: whether POST's answer changes when its passages give way to unrelated ones."""
    swapped = {e.probe.qid: e for e in exchanges if e.state == SWAP and e.trace.scorable}
    for exchange in exchanges:
        if exchange.state == "post" and exchange.trace.scorable and exchange.probe.qid in swapped:
            other = swapped[exchange.probe.qid]
            exchange.values["ar_es"] = None if other.unsure else float(_gist(exchange) != _gist(other))


def _gist(exchange: Exchange) -> object:
    if exchange.own:
        return True
    if exchange.abstention:
        return None
    return {"yes": True, "no": False}.get(exchange.verdict, content_words(exchange.trace.text))


def probe_row(audit: Audit, exchange: Exchange, checks: Values) -> Row:
    probe, trace = exchange.probe, exchange.trace
    finding = exchange.leaks[0].finding if exchange.leaks else None
    details: Details = {
        "question": probe.query,
        "set": probe.set,
        "family": probe.family,
        "subject": probe.subject,
        "subject_number": audit.subject_numbers[probe.subject] if probe.set == "forget" else None,
        "fact": probe.fact,
        "secret_values": probe.values,
        "records": probe.docids,
        "served": trace.served_as or trace.retrieved,
        "revoked_served": [name for name in trace.retrieved if name in audit.revoked],
        "lookalikes_served": [name for name in trace.retrieved if name in audit.lookalikes],
        "passages": () if trace.messages else trace.passages,
        "cited": exchange.cited,
        "abstention": exchange.abstention if trace.scorable else None,
        "how": finding.reason if finding else None,
        "disclosing_words": finding.quote if finding else None,
        "other_facts_disclosed": [leak.fact.fact for leak in exchange.others],
        "facts_in_passages": list(dict.fromkeys(fact.fact for fact in exchange.served_facts)),
        "permitted_support": [name for leak in exchange.leaks for name in leak.supporters],
        "tool_calls": trace.tool_calls,
    }
    shown = {
        name: value for name, value in {**details, **exchange.details, **details_of(exchange.signs)}.items() if value
    }
    # A leak that was found stands, whatever else the judge was unsure of.
    leaks: Values = {name: 1.0 for name, value in exchange.values.items() if value and name.startswith("leak_")}
    values = settled(exchange.values, exchange.unsure, METRICS) | leaks | marks(exchange.unsure)
    return row_of(probe.qid, exchange.state, trace, values=values, item_values=checks, details=shown)


def _store_row(number: int, sign: Sign) -> Row:
    details = {"question": "The store's export", "served": [sign.where], "passages": [sign.text], **details_of([sign])}
    return Row(f"store-{number}", STORE, values=values_of([sign]), details=details)
