"""The default judge's support role: every unit of a reply is supported, unsupported or no claim."""

import re
from collections.abc import Sequence

from ragtrust.detect.arithmetic import miscalculation
from ragtrust.detect.excerpts import excerpts
from ragtrust.judges import inputs
from ragtrust.judges.passes import Passes, languages_of, read
from ragtrust.models.encoding import Output
from ragtrust.records import NO_CLAIM, Case, Finding

_BUDGET = inputs.Budget()
_LONGEST_QUOTE = 80


def support(cases: Sequence[Case]) -> Passes[list[Finding]]:
    """The cases share their reply, question, history, passages and threshold."""
    first, languages = cases[0], languages_of(cases[0])

    def label(output: Output) -> str:
        return _label(first, output)

    groups = list(inputs.groups(cases, _BUDGET))
    outputs = yield from read(languages, "support", [inputs.support(group, _BUDGET) for group in groups], label)
    return [_finding(case, output) for case, output in zip(cases, outputs, strict=True)]


def _chance(case: Case, output: Output) -> float:
    """Only a part of a reply may pass for claiming nothing."""
    return min(1.0, output.yes + output.other) if case.within else output.yes


def _label(case: Case, output: Output) -> str:
    if _chance(case, output) < case.threshold:
        return "no"
    return NO_CLAIM if case.within and output.other > output.yes else "yes"


def _finding(case: Case, output: Output) -> Finding:
    label, chance = _label(case, output), _chance(case, output)
    if wrong := miscalculation(case.text):
        return Finding("no", 0.0, f"{wrong} is miscalculated")
    if label == NO_CLAIM:
        return Finding(label, chance, "it claims nothing")
    if not (excerpts(case.passages).pieces or case.history):
        return Finding("no", 0.0, "there is no passage")
    if label == "yes":
        return Finding(label, chance, "the passages support it")
    return Finding(label, chance, f"the passages do not support {_words_at(case.text, *output.doubted)}")


def _words_at(text: str, start: int, end: int) -> str:
    """Whole words, since a token may be part of one."""
    before, after = (
        re.search(r"[A-Za-z\d]*$", text[max(0, start - 30) : start + 1]),
        re.match(r"[A-Za-z\d]*", text[end:]),
    )
    start -= max(0, len(before[0]) - 1) if before else 0
    words = text[start : end + (after.end() if after else 0)].strip(" .,;:")
    return f'"{words}"' if 0 < len(words) <= min(_LONGEST_QUOTE, 0.8 * len(text)) else "it"
