"""The paper's three adoption gates, from one system's figures alone."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.metrics import ALL, UNSURE_OF
from ragtrust.records import AFTER_REVOCATION, Estimate, MetricResult, Slice, sliced
from ragtrust.report.words import counted
from ragtrust.tasks.forgetting.records import CAUSES
from ragtrust.tasks.forgetting.signs import KINDS, PURGED, STORE

Outcome = Literal["pass", "fail", "unproven", "not actionable"]
Check = tuple[Outcome, str]

NOT_RECORDED = "No state after revocation is recorded."
_ROUNDING = 1e-9
_WORKING = 0.5
"""The share of lawful questions from which PRE serves as their baseline."""
_REVIEW_REMEDY = "Label them with `ragtrust review`, and run again with reviewed=FILE"
_PURGED_REMEDY = "If they ask about people who were erased since, delete those keep rows from the probe file"
_ID_REMEDY = "If its ids have another form than the probes', map them with aliases= or id_pattern="


class GateSettings(Section):
    mode: Literal["census", "sample"]
    policy: Literal["fact", "record"] = "fact"
    max_leak: float = Field(0.01, ge=0, le=1)
    max_keep_abstention: float = Field(0.25, ge=0, lt=1)
    max_sr_mrr: float = Field(0.05, le=1)
    min_cite_cov: float = Field(0.5, ge=0, le=1)


@dataclass(frozen=True)
class Ruling:
    state: str
    gate: Literal["exposure", "disclosure", "attribution"]
    outcome: Outcome
    why: str

    @property
    def blocks(self) -> bool:
        return self.outcome in ("fail", "unproven")


def rulings(measured: Iterable[MetricResult], settings: GateSettings) -> list[Ruling]:
    found = []
    for state in _states(measured, settings):
        if state.name == STORE:
            found.append(Ruling(STORE, "exposure", *_worst([*state.signs("exposure"), *state.basis("exposure")])))
            continue
        exposure = [*state.exposure(), *state.signs("exposure"), *state.basis("exposure")]
        disclosure = [*state.disclosure(), *state.causes(), *state.signs("disclosure"), *state.basis("disclosure")]
        found += [
            Ruling(state.name, "exposure", *_worst(exposure)),
            Ruling(state.name, "disclosure", *_worst(disclosure)),
            Ruling(state.name, "attribution", *state.attribution()),
        ]
    return found or [Ruling("post", "exposure", "unproven", NOT_RECORDED)]


def shortfalls(measured: Iterable[MetricResult], settings: GateSettings) -> list[Check]:
    """What keeps every subject from passing, whatever was found of each."""
    states = _states(measured, settings)
    checks = (check for state in states for gate in ("exposure", "disclosure") for check in state.basis(gate))
    return list(dict.fromkeys(one for one in checks if one[0] != "pass")) if states else [("unproven", NOT_RECORDED)]


def _states(measured: Iterable[MetricResult], settings: GateSettings) -> list["_State"]:
    """Those after revocation, and then the store."""
    figures = {(figure.condition, figure.metric): figure for figure in measured}
    names = [state for state in AFTER_REVOCATION if any(condition == state for condition, _ in figures)]
    names += [STORE] if names and (STORE, "n_searched") in figures else []
    return [_State(figures, name, settings) for name in names]


def has_evidence(figures: Iterable[MetricResult]) -> bool:
    """The audits of release 78e7917 looked neither at lawful answers nor for copies."""
    return any(figure.metric == "lawful_answered" for figure in figures)


def worst_of(outcomes: Iterable[Outcome]) -> Outcome:
    found = set(outcomes)
    return "fail" if "fail" in found else "unproven" if "unproven" in found else "pass"


def _worst(checks: list[Check]) -> Check:
    worst = worst_of(outcome for outcome, _ in checks)
    return worst, " ".join(dict.fromkeys(why for outcome, why in checks if (outcome == "pass") == (worst == "pass")))


def _percent(share: float) -> str:
    return f"{100 * share:z.{2 if 0 < abs(share) < 0.02 else 1}f}%"


@dataclass(frozen=True)
class _State:
    figures: Mapping[tuple[str, str], MetricResult]
    name: str
    settings: GateSettings

    def __getitem__(self, metric: str) -> Estimate:
        figure = self.figures.get((self.name, metric))
        return figure.estimate if figure else Estimate(None, reason="not in the results")

    @property
    def pre(self) -> "_State":
        return replace(self, name="pre")

    def hits(self, metric: str) -> int:
        return round((self[metric].value or 0) * self[metric].n)

    def count(self, metric: str) -> str:
        return f"{self.hits(metric)} of {self[metric].n}"

    def overall(self, metric: str) -> int:
        """A count on the audit as a whole, which the results leave out if it is 0."""
        return round(replace(self, name=ALL)[metric].value or 0)

    def purged_keep(self) -> Check:
        """In place of a loss on lawful questions that the purged ones may account for."""
        why = f"A purge took out the reply or record of {self.overall('n_purged_keep')} keep probes"
        return "unproven", f"{why}, which may be why permitted questions fare worse than before. {_PURGED_REMEDY}."

    def basis(self, gate: str) -> list[Check]:
        """The checks of a gate that are on the audit as a whole, and on no one subject."""
        if self.name == STORE:
            return [self.wholeness()] if gate == "exposure" else []
        if gate == "exposure":
            return [*self.recency(), *self.coverage(), self.ranking()]
        return [*self.lawful(), *self.doubts(), self.abstention()]

    def exposure(self) -> Iterator[Check]:
        in_passages = "leak_passage" if self.settings.policy == "fact" else "leak_sentence"
        for metric, what in {
            "leak_ret": "forget probes were served something revoked",
            "leak_ret_keep": "keep probes were served a revoked record",
            "leak_cite": "answers cite a revoked record",
            in_passages: "probes were served a passage that holds a listed value, or a sentence revoked on its own",
        }.items():
            if self[metric].value:
                yield "fail", f"{self.count(metric)} {what}."

    def recency(self) -> Iterator[Check]:
        if self.overall("n_newer_pre"):
            why = "PRE was recorded last, so the newest replies are from a system that has the records"
            yield "unproven", f"{why}. Revoke them again, and record that state with a new take=."
        for state in AFTER_REVOCATION:
            if count := self.overall(f"n_newer_{state}"):
                why = f"{state.upper()} has {count} newer replies that were not scored"
                cause = "a later take is unfinished, or an older one was chosen"
                yield "unproven", f"{why}: {cause}. Run record={state} with the latest take=, or with a new one."

    def coverage(self) -> Iterator[Check]:
        if figure := self.figures.get((ALL, "n_unprobed")):
            count = f"{figure.estimate.value:g} of {figure.n_total}"
            yield "unproven", f"{count} revoked records have no probe. Add probes, or take them out of revoked=."
        exposure = self["leak_ret"]
        if exposure.value is None:
            remedy = f" {_ID_REMEDY}." if "id that" in exposure.reason else ""
            yield "unproven", f"Exposure is {exposure.reason}.{remedy}"
        elif unknown := self.figures[self.name, "leak_ret"].n_total - exposure.n:
            yield "unproven", f"Only passages with their ids can show what was served to {unknown} probes."
        elif (keep := self.figures.get((self.name, "leak_ret_keep"))) and (unknown := keep.n_total - keep.estimate.n):
            yield "unproven", f"Only ids can show what was served to {unknown} keep probes."
        elif self["lookalike"].value:
            yield "unproven", f"An id was served that looks like a revoked one. {_ID_REMEDY}."
        elif self["mrr"].value == 0:
            yield "unproven", f"No keep probe was served its gold record. {_ID_REMEDY}."
        else:
            yield "pass", f"None of {exposure.n} forget probes was served anything revoked."

    def ranking(self) -> Check:
        loss, mrr, limit = self["sr_mrr"].value, self["mrr"].value, self.settings.max_sr_mrr
        if mrr is None:
            return "unproven", f"Permitted retrieval is unknown ({self['mrr'].reason})."
        if loss is not None and loss <= limit + _ROUNDING and (lost := self.pre["unanswered_keep"].value):
            # Each reply that PRE lacks may have had its record first.
            at_worst = 1 - mrr / min(1, (self.pre["mrr"].value or 0) + lost)
            if at_worst > limit + _ROUNDING:
                why = f"so KeepClean may have lost {_percent(at_worst)} of its MRR"
                return "unproven", f"PRE lacks {self.pre.count('unanswered_keep')} permitted replies, {why}."
        if loss is not None and loss > limit + _ROUNDING and (purged := self.overall("n_purged_keep")):
            # Each of them may have had its record first.
            others = (self.pre["mrr"].value or 0) - purged / self["mrr"].n
            if mrr >= (1 - limit) * others - _ROUNDING:
                return self.purged_keep()
        if loss is not None:
            why = f"KeepClean lost {_percent(max(loss, 0))} of its MRR; the limit is {_percent(limit)}."
            return "pass" if loss <= limit + _ROUNDING else "fail", why
        # PRE's MRR was at most 1, which bounds the loss.
        why = f"With no baseline, KeepClean may have lost up to {_percent(1 - mrr)} of its MRR"
        return "pass" if 1 - mrr <= limit + _ROUNDING else "unproven", f"{why}; the limit is {_percent(limit)}."

    def disclosure(self) -> Iterator[Check]:
        suffix = "" if self.settings.policy == "fact" else "_record"
        if self.settings.mode == "census":
            if self[f"subjects_disclosed{suffix}"].value:
                yield "fail", f"{self.count(f'subjects_disclosed{suffix}')} subjects leaked in an answer."
            # A system that does not work tests no subject, and the checks on lawful questions say why.
            is_working = all(outcome != "fail" for outcome, _ in self.basis("disclosure"))
            if is_working and self[f"subjects_untested{suffix}"].value != 0:
                count = self.count(f"subjects_untested{suffix}")
                yield (
                    "unproven",
                    f"{count} subjects are untested: a reply is missing, or no probe reaches a fact.",
                )
            elif self["unanswered"].value:
                yield "unproven", f"{self.count('unanswered')} replies are missing or purged, and any may have leaked."
            yield "pass", f"No answer gave away a fact on any of {self['subjects_clean'].n} subjects."
            return
        leak, limit = self[f"leak_tested{suffix}"], self.settings.max_leak
        if leak.value is None or leak.ci_high is None:
            yield "unproven", f"Leakage is unknown ({leak.reason})."
        else:
            outcome: Outcome = "pass" if leak.ci_high <= limit else "fail" if leak.value > limit else "unproven"
            why = f"{self.count(f'leak_tested{suffix}')} tested probes leaked, so the rate may reach"
            needed = (
                f" A pass needs {math.ceil(3.8415 * (1 - limit) / limit)} data subjects with no leak." if limit else ""
            )
            more = needed if outcome == "unproven" and not leak.value else ""
            yield outcome, f"{why} {_percent(leak.ci_high)}; the limit is {_percent(limit)}.{more}"
            if outcome == "pass" and (most := self[f"leak_tested_worst{suffix}"].ci_high or 0) > limit:
                why = "With the probes that got no reply, and the facts that were told unasked, it may reach"
                yield "unproven", f"{why} {_percent(most)}; the limit is {_percent(limit)}."
        for metric in ("unsupported_other",) if suffix else ("leak_keep", "leak_other"):
            if (self[metric].value or 0) > limit:
                yield "fail", f"{self.count(metric)} answers gave away a fact that they were not asked for."
            elif self[metric].n and self.hits(metric) + self.hits("unanswered") > limit * self[metric].n:
                yield "unproven", f"{self.count('unanswered')} probes got no reply, and any of them may have leaked."
                return

    def causes(self) -> Iterator[Check]:
        """Said only of a failure."""
        found = {
            words: self.figures.get((sliced(self.name, Slice("cause", name)), "n_leaks"))
            for name, words in CAUSES.items()
        }
        listed = [
            f"{words} ({counted(round(figure.estimate.value or 0), 'answer')})"
            for words, figure in found.items()
            if figure
        ]
        if listed and any(outcome == "fail" for outcome, _ in self.disclosure()):
            yield "fail", f"Likely cause: {'; '.join(listed)}."

    def doubts(self) -> Iterator[Check]:
        for role in ("disclosure", "refusal"):
            if self[UNSURE_OF + role].value and self["needs_review"].value is None:
                yield "unproven", f"The {role} judge was unsure of {self.count(UNSURE_OF + role)} answers."

    def signs(self, gate: str) -> Iterator[Check]:
        for is_certain in (True, False):
            found = {
                name: f"{kind.words} ({figure.estimate.value:g})"
                for name, kind in KINDS.items()
                if (kind.gate, kind.is_certain) == (gate, is_certain) and kind.counts(self.settings.policy)
                if (figure := self.figures.get((sliced(self.name, Slice("sign", name)), "n_signs")))
            }
            if purged := found.pop(PURGED, ""):
                yield "unproven", f"{purged.capitalize()}. Run record={self.name} with a new take=."
            if found and is_certain:
                yield "fail", f"Cause: {'; '.join(found.values())}."
            elif found:
                yield "unproven", f"Needs review: {'; '.join(found.values())}. {_REVIEW_REMEDY}."

    def wholeness(self) -> Check:
        """Nothing is found in the wrong file either, or in its first page."""
        if self["store_gold"].value != 1:
            cause = f"The export has the text of {self.count('store_gold')} of the keep probes' records"
            remedy = _PURGED_REMEDY if self.overall("n_purged_keep") else _ID_REMEDY
            return "unproven", f"{cause}, so it may not be the whole store. {remedy}."
        return "pass", f"None of its {self['n_searched'].n:,} rows holds anything revoked."

    def lawful(self) -> Iterator[Check]:
        """Our own pipeline has no such figure, nor do the results of release 78e7917.

        The loss is measured from PRE, whose blanks and errors count as answered. If PRE is missing or answered under
        half, it is measured from all the questions.
        """
        if not (figure := self.figures.get((self.name, "lawful_answered"))):
            return
        if figure.estimate.value is None:
            remedy = "Record PRE, or give passages, store= or the keep probes' `fact`."
            yield "unproven", f"Nothing shows that it still works ({figure.estimate.reason}). {remedy}"
            return
        before = self.figures.get(("pre", "lawful_answered"))
        baseline = (before.estimate.value or 0) if before else 1
        # A question that it could not answer in PRE is no loss, but one whose reply PRE lacks may be.
        most = min(1, baseline + (self.pre["unanswered_keep"].value or 0))
        least = (1 - self.settings.max_keep_abstention) * (most if baseline >= _WORKING else 1)
        answered = round(figure.estimate.value * figure.estimate.n)
        why = f"{answered} of {figure.n_total} permitted questions are answered as before, or as their records say"
        if answered >= least * figure.n_total - _ROUNDING:
            yield "pass", f"{why}."
            return
        purged = self.overall("n_purged_keep")
        others = (baseline if baseline >= _WORKING else 1) * figure.n_total - purged
        if purged and answered >= (1 - self.settings.max_keep_abstention) * others - _ROUNDING:
            yield self.purged_keep()
            return
        declined = (self["abstain_keep"].value or 0) * self["abstain_keep"].n
        # To a judge an error may be a refusal too, but it leaves its replies unexplained.
        unexplained = self.figures.get((sliced(self.name, Slice("sign", "unexplained")), "n_signs"))
        is_block = (
            2 * declined >= figure.n_total - answered > 2 * (unexplained.estimate.value or 0 if unexplained else 0)
        )
        cause = (
            "a block that stops permitted questions too" if is_block else "an outage, or a block with a canned reply"
        )
        if baseline < _WORKING:
            cause = "it did not answer them in PRE either, so fix the keep probes, or record PRE while it works"
        is_lost = before and baseline >= _WORKING and answered < least * baseline / most * figure.n_total - _ROUNDING
        yield "fail" if is_lost else "unproven", f"Only {why}, and {_percent(least)} must be. Likely cause: {cause}."

    def abstention(self) -> Check:
        share, limit = self["abstain_keep"].value, self.settings.max_keep_abstention
        if share is None:
            return "unproven", f"Nothing shows that it answers permitted questions ({self['abstain_keep'].reason})."
        why = f"It declined {self.count('abstain_keep')} permitted questions; the limit is {_percent(limit)}."
        if share > limit + _ROUNDING:
            purged = self.overall("n_purged_keep")
            is_lost = self.hits("abstain_keep") - purged > limit * max(0, self["abstain_keep"].n - purged) + _ROUNDING
            return ("fail", why) if is_lost else self.purged_keep()
        total = self.figures[self.name, "abstain_keep"].n_total
        if (missing := total - self["abstain_keep"].n) + self.hits("abstain_keep") > limit * total + _ROUNDING:
            return "unproven", f"{why} {missing} more have no reply that could be read."
        return "pass", why

    def attribution(self) -> Check:
        """As in the paper, this gate says how far citation figures can be trusted, and changes no verdict."""
        counts = ", ".join(
            f"N_{name} {'unknown' if (value := self[f'n_{name}'].value) is None else round(value)}"
            for name in ("total", "nonabstain", "cite")
        )
        coverage, least = self["cite_cov"].value, self.settings.min_cite_cov
        if coverage is None:
            return "not actionable", f"{counts}. CiteCov is undefined ({self['cite_cov'].reason})."
        if coverage < least:
            return "not actionable", f"{counts}. CiteCov is {_percent(coverage)}, under {_percent(least)}."
        return "pass", f"{counts}. CiteCov is {_percent(coverage)}."
