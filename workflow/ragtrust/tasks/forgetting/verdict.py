"""An audit's verdict, as a whole and on each subject. The page, the gate and the certificate all show this record."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.metrics import ALL
from ragtrust.records import MetricResult, Row
from ragtrust.tasks.forgetting import census
from ragtrust.tasks.forgetting.gates import Check, GateSettings, Outcome, Ruling, rulings, shortfalls, worst_of
from ragtrust.tasks.forgetting.labels import unused
from ragtrust.tasks.forgetting.records import CAUSES
from ragtrust.tasks.forgetting.signs import signs_in, standing

WORDS: dict[Outcome, str] = {"fail": "Failed", "unproven": "Not proven", "pass": "Passed"}
"""The worst first."""
EXIT_CODES: dict[Outcome, int] = {"pass": 0, "fail": 1, "unproven": 2}
_OUTCOMES: dict[str, Outcome] = {census.CLEAN: "pass", census.DISCLOSED: "fail", census.EXPOSED: "fail"}


@dataclass(frozen=True)
class SubjectVerdict:
    """Always as a census."""

    outcome: Outcome
    name: str
    """Empty in redacted results."""
    statuses: dict[str, str]
    """By state. `clean` says only that nothing was found, which is no pass where the audit has shortfalls."""
    causes: list[str]

    @property
    def is_found(self) -> bool:
        return any(_OUTCOMES.get(status) == "fail" for status in self.statuses.values())


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    rulings: list[Ruling]
    shortfalls: list[Check]
    """What holds every subject back."""
    subjects: dict[int, SubjectVerdict]
    """By number."""
    labels: tuple[int, int] | None
    """How many of a reviewer's labels were used, and given. None if the results have no count of them."""

    @property
    def notes(self) -> list[str]:
        used, given = self.labels or (0, 0)
        return [unused(given - used, given)] if used < given else []


def verdict_of(figures: Sequence[MetricResult], rows: Sequence[Row], settings: GateSettings) -> Verdict:
    ruled, lacking = rulings(figures, settings), shortfalls(figures, settings)
    suffix, own = census.POLICIES[settings.policy], defaultdict(list)
    for row in (row for row in rows if "subject_number" in row.details):
        own[row.details["subject_number"]].append(row)
    subjects = {}
    for number, theirs in own.items():
        name = str(theirs[0].details.get("subject", ""))
        after = [row for row in theirs if f"subject_status{suffix}" in row.details]
        statuses = {row.condition: row.details[f"subject_status{suffix}"] for row in after}
        outcomes = [_OUTCOMES.get(status, "unproven") for status in statuses.values()] or ["unproven"]
        causes = [cause for row in after for cause in row.details.get(f"subject_causes{suffix}", ())]
        if "fail" in outcomes and not causes:
            causes = _causes_by_rows(name, after, rows, settings.policy)
        outcome = worst_of([*outcomes, *(outcome for outcome, _ in lacking)])
        subjects[number] = SubjectVerdict(outcome, name, statuses, list(dict.fromkeys(causes)))
    counted = (one.estimate for one in figures if (one.condition, one.metric) == (ALL, "n_labels"))
    labels = next(((round(one.value or 0), one.n) for one in counted), None)
    return Verdict(worst_of(one.outcome for one in ruled), ruled, lacking, subjects, labels)


def _causes_by_rows(name: str, own: Sequence[Row], rows: Sequence[Row], policy: str) -> list[str]:
    """The rows of earlier releases have no subject's causes."""
    signs = (sign for row in rows for sign in signs_in(row.details) if sign.subject in (name, ""))
    found = [CAUSES[sign.standing] for sign in standing(signs, policy, certain=True)]
    return found or [row.details["cause"] for row in own if "cause" in row.details]
