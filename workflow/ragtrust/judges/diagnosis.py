"""The default judge's roles that need no reference: sufficiency, conflict and relevance."""

from collections.abc import Callable

from ragtrust.detect.excerpts import excerpts
from ragtrust.judges import exact, inputs
from ragtrust.judges.passes import Passes, read
from ragtrust.models.encoding import Output
from ragtrust.records import NO_QUESTION, Case, Finding

_SUFFICIENCY = {
    "yes": "the passages hold what the question needs",
    "no": "the passages lack what the question needs",
    NO_QUESTION: "the message needs no passage",
}


def _plain(case: Case) -> Callable[[Output], bool]:
    return lambda output: output.yes >= case.threshold


def sufficiency(case: Case) -> Passes[Finding]:
    def label(output: Output) -> str:
        if output.other >= 0.5:
            return NO_QUESTION
        return "yes" if excerpts(case.passages).pieces and _chance(output) >= case.threshold else "no"

    output, _ = yield from read("diagnosis", "sufficiency", [inputs.passages(case)], label)
    chance = _chance(output) if excerpts(case.passages).pieces else 0.0
    return Finding(label(output), chance, _SUFFICIENCY[label(output)])


def _chance(output: Output) -> float:
    return output.yes / (output.yes + output.no)


def conflict(case: Case) -> Passes[Finding]:
    """It shares its pass with `sufficiency`, which the journal then has."""
    if found := exact.whoever_judges(case):
        return found
    _, output = yield from read("diagnosis", "conflict", [inputs.passages(case)], _plain(case))
    return Finding.of(_plain(case)(output), output.yes)


def relevance(case: Case) -> Passes[Finding]:
    if found := exact.whoever_judges(case):
        return found
    [output] = yield from read("diagnosis", "relevance", [inputs.relevance(case)], _plain(case))
    return Finding.of(_plain(case)(output), output.yes)
