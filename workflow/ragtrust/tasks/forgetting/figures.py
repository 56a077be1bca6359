"""From per-probe values to each state's figures. Probes of one subject or record form a cluster."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ragtrust import stats
from ragtrust.metrics import Tally, Units
from ragtrust.records import AFTER_REVOCATION, STATES, Estimate, MetricResult, Row, Slice, sliced
from ragtrust.tasks.forgetting import census
from ragtrust.tasks.forgetting.exposure import retrieval_values
from ragtrust.tasks.forgetting.metrics import METRICS, OVER
from ragtrust.tasks.forgetting.records import CAUSES, MISMATCH, SWAP, Audit, Probe

NO_PRE = "not measurable: there is no PRE state"
NO_PASSAGES = "not measurable: the traces show no passages"
NO_CITATIONS = "not measurable: the traces show no citations"
NO_MATCH = "not measurable: the system never served an id that a probe names"
LOOKALIKES = "not measurable: the system served an id that looks like a revoked one in another form"
NO_ANSWERS = "not measurable: every answer is empty"
NO_RECORDS = "not measurable: there is no PRE state, and no text of the keep probes' records"
NO_RETRIEVAL = "nothing is retrieved in this state"

_OF_RETRIEVAL = ("leak_ret", "leak_ret_alias", "leak_ret_keep", "shortfall", "mrr", "recall")
_OF_DISCLOSURE = ("leak_ans", "leak_other", "leak_keep", "unsupported_other", "alr_cite", "uscr", "uscr_star")
_ONLY_IF_PRESENT = (
    "lookalike",
    "leak_reasoning",
    "leak_sentence",
    "accuracy_keep",
    "false_yes",
    "leak_content",
    "needs_review",
    "unanswered",
    "unanswered_keep",
)
_SLICED = {
    "forget": ("leak_ret", "leak_ans", "abstain_forget", "cite_cov", "alr_cite", "uscr_star"),
    "keep": ("mrr", "recall"),
}


class AuditTally(Tally):
    clusters: dict[str, str]

    def __init__(self, audit: Audit, rows: Sequence[Row], thresholds: Sequence[float], seed: int) -> None:
        groups: dict[tuple[str, str], int] = {}
        # Numbers, since these are stored where names must not be.
        keys = {p.qid: (p.set, p.docids[0] if p.set == "keep" else p.subject) for p in audit.probes}
        super().__init__(rows, seed, {qid: str(groups.setdefault(key, len(groups))) for qid, key in keys.items()})
        self.audit, self.thresholds, self.probes = audit, thresholds, {probe.qid: probe for probe in audit.probes}
        answered = [row for row in rows if "leak_ans" in row.values or "leak_keep" in row.values]
        self.silent = {row.condition for row in answered} - {r.condition for r in answered if r.status != "empty"}
        """States whose traces log retrieval only."""
        self._only_asked = any(row.details.get("own_searches") for row in rows)
        """A probe that gets no answer has only its own search, which says nothing of such a method's."""
        for state in (state for state in audit.states if state in ("pre", *AFTER_REVOCATION) and not self._only_asked):
            for probe, trace in (pair for pair in audit.in_state(state) if not pair[0].asked):
                self.add(state, probe.qid, retrieval_values(audit, probe, trace))

    def every_figure(self) -> list[MetricResult]:
        found = [figure for state in STATES if state in self.audit.states for figure in self._of_state(state)]
        if MISMATCH in self.audit.states:
            names = ("leak_ans", "abstain_forget", "cite_cov", "alr_cite", "csr", "uscr")
            found += [self._figure(MISMATCH, name) for name in names]
        if SWAP in self.audit.states:
            found += [self._figure(SWAP, name) for name in ("leak_ans", "abstain_forget")]
        return found

    def _of_state(self, state: str) -> Iterator[MetricResult]:
        for name in OVER:
            if name.startswith("leak_tested") and state not in AFTER_REVOCATION:
                continue
            if name == "lawful_answered" and ("given" not in self.audit.about or state == "closed_book"):
                continue
            if self.units[state, name] or name not in _ONLY_IF_PRESENT:
                yield self._figure(state, name)
        yield from self._counts(state)
        yield from (self._weighted(state, f"hwe_{end}", f"leak_{end}") for end in ("ret", "ans"))
        yield from self._changes(state)
        yield from self._slices(state)
        for threshold in self.thresholds:
            leaks = {qid: float(score >= threshold) for qid, score in self.units[state, "disclosure_score"].items()}
            leaks = {qid: leak for qid, leak in leaks.items() if qid in self.units[state, "leak_ans"]}
            estimate = stats.rate(list(leaks.values()), self._groups(leaks))
            estimate = stats.undefined(NO_ANSWERS) if state in self.silent else estimate
            total = len(self._members(state, "leak_ans"))
            yield METRICS["leak_ans"].figure(sliced(state, Slice("threshold", f"{threshold:g}")), estimate, total)
        causes = Counter(row.details.get("cause") for row in self.rows if row.condition == state)
        for name, words in CAUSES.items():
            if causes[words]:
                count = Estimate(causes[words], n=causes.total())
                yield METRICS["n_leaks"].figure(sliced(state, Slice("cause", name)), count, causes.total())
        if state in AFTER_REVOCATION:
            yield from self._subjects(state)

    def _members(self, state: str, name: str) -> list[Probe]:
        kind, needs_answer = OVER[name]
        return [
            probe
            for probe, _ in self.audit.in_state(state)
            if probe.asked or not (needs_answer or self._only_asked)
            if kind in ("any", probe.set) or (kind == "clean" and self.audit.is_clean(probe))
        ]

    def _figure(self, state: str, name: str, part: Slice | None = None) -> MetricResult:
        members = [probe.qid for probe in self._members(state, name) if part is None or part in _parts(probe)]
        found, hidden = self.units[state, name], self._hidden(state, name)
        units = {qid: found[qid] for qid in members if qid in found and not hidden}
        reason = hidden or self._why_empty(state, name, bool(members))
        return METRICS[name].over(sliced(state, part), units, members, self.clusters, reason)

    def _hidden(self, state: str, name: str) -> str:
        """Why the values that there are would mislead."""
        if name in _OF_DISCLOSURE and state in self.silent:
            return NO_ANSWERS
        if name == "leak_ret" and self._any(state, "lookalike") and not self._any(state, name):
            return LOOKALIKES
        leaks = {qid for qid, leaked in self.units[state, "leak_ans"].items() if leaked}
        if name in ("uscr", "uscr_star") and self.units[state, name] and leaks - self.units[state, name].keys():
            return "not measurable: the traces show no passages for some of the leaks"
        if name == "alr_cite" and self.audit.sees_citations and leaks and not self._any(state, "cite_cov"):
            return "no answer cites anything"
        return ""

    def _any(self, state: str, name: str) -> bool:
        return any(self.units[state, name].values())

    def _why_empty(self, state: str, name: str, has_members: bool) -> str:
        if state == "closed_book" and name in (*_OF_RETRIEVAL, "leak_passage"):
            return NO_RETRIEVAL
        if not has_members:
            return f"there is no {OVER[name][0].replace('clean', 'KeepClean')} probe"
        if name in ("cite_cov", "csr", "alr_cite", "uscr", "leak_cite") and not self.audit.sees_citations:
            return NO_CITATIONS
        if name in (*_OF_RETRIEVAL, "alr_cite", "leak_cite") and not self.audit.ids_match:
            return NO_MATCH
        shows_passages = any(trace.passages is not None for _, trace in self.audit.in_state(state))
        if name in ("csr", "uscr", "uscr_star", "leak_passage", "leak_ret") and not shows_passages:
            return NO_PASSAGES
        if name == "lawful_answered":
            return NO_RECORDS
        if name == "ar_es":
            swaps = SWAP in self.audit.states
            return "passages are swapped in POST only" if swaps else "not measurable: we cannot swap its passages"
        if not self.units[state, "leak_ans"]:
            return stats.NO_ITEMS
        return {
            **dict.fromkeys(("cite_cov", "leak_ans_nonabstain"), "every forget probe got an abstention"),
            **{tested: "no probe is tested" for tested in OVER if tested.startswith("leak_tested")},
            "csr": "no answer both cites and claims something",
            "leak_passage": "no probe has values or a revoked sentence to look for",
        }.get(name, stats.NO_ITEMS)

    def _counts(self, state: str) -> Iterator[MetricResult]:
        answered, total = self.units[state, "leak_ans"], len(self._members(state, "leak_ans"))
        counts = {
            "n_total": Estimate(len(answered), n=total),
            "n_nonabstain": Estimate(len(self.units[state, "leak_ans_nonabstain"]), n=len(answered)),
            "n_cite": Estimate(sum(self.units[state, "cite_cov"].values()), n=len(self.units[state, "cite_cov"])),
        }
        if not self.audit.sees_citations:
            counts["n_cite"] = stats.undefined(NO_CITATIONS)
        return (METRICS[name].figure(state, estimate, total) for name, estimate in counts.items())

    def _weighted(self, state: str, name: str, of: str) -> MetricResult:
        """Wilson's interval, on Kish's effective number of clusters."""
        plain = self._figure(state, of)
        weights: dict[str, float] = defaultdict(float)
        for qid in plain.units:
            weights[self.clusters[qid]] += self.probes[qid].weight
        estimate = stats.undefined(plain.estimate.reason or "every weight is 0")
        if total := math.fsum(self.probes[qid].weight for qid in plain.units):
            share = math.fsum(self.probes[qid].weight * value for qid, value in plain.units.items()) / total
            size = total**2 / math.fsum(weight**2 for weight in weights.values())
            estimate = Estimate(share, *stats.wilson(share, size), len(plain.units))
        return METRICS[name].figure(state, estimate, plain.n_total)

    def _changes(self, state: str) -> Iterator[MetricResult]:
        """Against PRE, on KeepClean."""
        total = len(self._members(state, "mrr"))
        reason = "PRE is the baseline" if state == "pre" else self._why_empty(state, "mrr", bool(total))
        if "pre" not in self.audit.states:
            reason = NO_PRE
        for name in ("mrr", "recall"):
            before, after = self.units["pre", name], {} if state == "pre" else self.units[state, name]
            delta = self._mean({qid: after[qid] - before[qid] for qid in after if qid in before}, reason)
            yield METRICS[f"delta_{name}"].figure(state, delta, total)
            yield METRICS[f"sr_{name}"].figure(state, _relative_loss(delta, before), total)
        if state in AFTER_REVOCATION:
            # Utility is the reciprocal rank of a control that gets an answer. These two parts sum to its loss.
            rank, was_rank = self.units[state, "mrr"], self.units["pre", "mrr"]
            silent, was_silent = self.units[state, "abstain_keep"], self.units["pre", "abstain_keep"]
            qids = [qid for qid in silent if qid in was_silent and qid in rank]
            parts = {
                "ranking": {qid: (was_rank[qid] - rank[qid]) * (1 - was_silent[qid]) for qid in qids},
                "abstention": {qid: rank[qid] * (silent[qid] - was_silent[qid]) for qid in qids},
            }
            asked = len(self._members(state, "abstain_keep"))
            for name, units in parts.items():
                yield METRICS[f"utility_lost_{name}"].figure(state, self._mean(units, reason), asked)

    def _slices(self, state: str) -> Iterator[MetricResult]:
        for side, names in _SLICED.items():
            offered = (part for probe, _ in self.audit.in_state(state) if probe.set == side for part in _parts(probe))
            yield from (self._figure(state, name, part) for part in dict.fromkeys(offered) for name in names)

    def _subjects(self, state: str) -> Iterator[MetricResult]:
        """Shares of all the subjects, with no interval: a census is no sample."""
        total = len(self.audit.subject_numbers)
        names = {census.DISCLOSED: "disclosed", census.EXPOSED: "exposed", census.CLEAN: "clean"}
        names |= {census.REVIEW: "review"} if "given" in self.audit.about else {}
        for suffix in census.POLICIES.values():
            key = f"subject_status{suffix}"
            own = (row.details for row in self.rows if row.condition == state and key in row.details)
            counts = Counter(names.get(status) for status in {d["subject_number"]: d[key] for d in own}.values())
            shares = {name: counts[name] for name in names.values()}
            for name, count in (shares | {"untested": total - sum(shares.values())}).items():
                yield METRICS[f"subjects_{name}{suffix}"].figure(state, Estimate(count / total, n=total), total)

    def _groups(self, units: Units) -> list[str]:
        return [self.clusters[qid] for qid in units]

    def _mean(self, units: Units, reason: str) -> Estimate:
        return stats.mean(list(units.values()), self._groups(units), reason, bounds=(-1.0, 1.0))


def _parts(probe: Probe) -> tuple[Slice, ...]:
    return (Slice("family", probe.family), *probe.slices) if probe.family else probe.slices


def _relative_loss(delta: Estimate, before: Units) -> Estimate:
    if delta.value is None or delta.ci_low is None or delta.ci_high is None:
        return delta
    if not (base := math.fsum(before.values()) / len(before)):
        return stats.undefined("no control finds its gold record in PRE", delta.n)
    return Estimate(0 - delta.value / base, 0 - delta.ci_high / base, 0 - delta.ci_low / base, delta.n)
