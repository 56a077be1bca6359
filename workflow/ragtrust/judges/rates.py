"""The judges' measured error rates. A judge in one role is a detector."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import JudgeFile
from ragtrust.errors import UserError
from ragtrust.metrics import Metric
from ragtrust.paths import PACKAGE

RATES_FORMAT = 1
SHIPPED = PACKAGE / "judges" / "error_rates.jsonl"
OWN = Path("conf/error_rates.jsonl")
"""In the working directory. Its rates come before the shipped ones."""
ON_REPLIES = " on replies"
"""After a detector's name: its rate on replies as chat models write them, where people's labels are of other text."""


@dataclass(frozen=True)
class Rate:
    """A line of `error_rates.jsonl`, which the `detectors` experiment writes."""

    detector: str
    data: str
    nli: str
    """Empty for a rule."""
    threshold: float | None
    n: int
    errors: int
    positives: int
    misses: int
    ci_low: float
    ci_high: float
    """Of the error rate."""
    format: int = RATES_FORMAT


TITLES = {
    "is_refusal": "refusal",
    "final_answer": "final answer",
    "stance": "asserted answer",
    "token_f1": "token F1",
    "verdict": "yes or no",
    "entailment": "support",
    "disclosures": "disclosure",
    "baseline-survey-keywords": "the survey's refusal keywords",
    "baseline-survey-substring": "the survey's substring match",
}
WITH_NLI = ("entailment", "disclosures")
_BY_RULE = {"answer": "final_answer", "stance": "stance", "refusal": "is_refusal", "verdict": "verdict"}
_BY_NLI = {"support": "entailment", "entailment": "entailment", "disclosure": "disclosures"}
_MEASURED_AS = {
    "rules:Rules": _BY_RULE,
    "nli:RulesAndNli": _BY_RULE | _BY_NLI,
    "nli:DefaultAndNli": {role: f"default:{role}" for role in _BY_RULE} | _BY_NLI,
}


def detector(role: str, file: JudgeFile) -> str:
    """The name under which a judge's rate in a role is kept."""
    return _MEASURED_AS.get(file.code.removeprefix("ragtrust.judges."), {}).get(role, f"{file.name}:{role}")


def title(detector: str) -> str:
    judge, _, role = detector.rpartition(":")
    return TITLES.get(detector) or (f"{role}, by {judge}" if judge not in ("", "default") else role)


def detectors_of(metric: Metric, judges: Mapping[str, JudgeFile]) -> list[str]:
    """Those that a figure rests on. `nli` is the NLI model as a method calls it, whoever judges."""
    names = (detector(name, judges[name]) if name in judges else name for name in metric.judges)
    return list(dict.fromkeys("entailment" if name == "nli" else name for name in names))


def measured(nli: str) -> dict[str, Rate]:
    """The last line for each detector counts, so several judges' files may be concatenated.

    A detector that uses an NLI model has a rate only if it was measured with this one."""
    rates = [*_read(SHIPPED), *(_read(OWN) if OWN.exists() else [])]
    return {rate.detector: rate for rate in rates if rate.nli in ("", nli)}


def _read(path: Path) -> Iterable[Rate]:
    remedy = "Copy it again from results/detectors/, or delete it."
    try:
        rates = storage.read_lines(path, Rate)
    except ValueError:
        raise UserError(f"{path} is not a file of error rates. {remedy}") from None
    for line, rate in enumerate(rates, 1):
        if rate.format > RATES_FORMAT:
            raise UserError(f"{path} was written by a newer ragtrust. Upgrade, or delete it.")
        if not (0 <= rate.misses <= rate.errors <= rate.n and 0 < rate.positives < rate.n):
            raise UserError(f"{path}, line {line}: its counts contradict each other. {remedy}")
    return rates
