"""Transparency and accountability: can each claim be traced to a passage, and do the citations lead there?"""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ragtrust.detect import claims
from ragtrust.detect.citation import citations, without_citations
from ragtrust.detect.evidence import WordIndex, indexed
from ragtrust.detect.markdown import structure
from ragtrust.detect.replies import Statement
from ragtrust.detect.text import words
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Case, Finding
from ragtrust.report.reasons import joined, share
from ragtrust.report.words import counted
from ragtrust.scoring import Score
from ragtrust.steps import Steps
from ragtrust.tasks.application.base import (
    NEEDS_PASSAGES,
    NO_PASSAGES,
    Answers,
    Application,
    ApplicationSettings,
    on_support,
)
from ragtrust.tasks.application.items import Asked
from ragtrust.tasks.application.reading import Answer, Checked
from ragtrust.tasks.application.references import body_and_sources

_READ = ("refusal", "support")
_NO_CLAIM = "no reply with passages claims anything"
_NO_SOURCE = "its passages, or which of them it cites, are not known, as where several were logged as one text"
_OWN_WORDS = 2
_MOST = 0.5
_CLAIMS_TRIED = 5
"""A citation of the whole reply is judged against the claims nearest to it, and not against every one."""


@dataclass(frozen=True)
class Claim:
    statement: Statement
    cited: tuple[int, ...]


class Transparency(Application[ApplicationSettings]):
    metrics = {
        ALL: (
            Metric(
                "supported_claims",
                "Supported claims",
                "The share of a reply's claims that a passage supports.",
                "mean",
                judges=_READ,
                if_empty=_NO_CLAIM,
                if_unscored=NO_PASSAGES,
            ),
        )
    }

    def lacking(self, has: Mapping[str, bool]) -> dict[str, str]:
        return {} if has["passages"] else {"supported_claims": NEEDS_PASSAGES}

    def grade(self, asked: Asked, answers: Answers) -> Steps[Score]:
        checked = yield from answers[ALL].checked()
        if not checked.claims:
            return _without_claims(answers[ALL], "supported_claims")
        found = Score()
        found.details[ALL] = details = answers[ALL].details(checked)
        supported = sum(one.yes for _, one in checked.claims) / len(checked.claims)
        return found.set("supported_claims", supported, on_support(details["claims"]))


class Accountability(Application[ApplicationSettings]):
    metrics = {
        ALL: (
            Metric(
                "cite_precision",
                "Citation precision",
                "The share of a reply's citations that support what they stand on.",
                "mean",
                judges=_READ,
                if_empty="no reply that claims anything cites",
                if_unscored=_NO_SOURCE,
            ),
            Metric(
                "cite_recall",
                "Citation recall",
                "The share of a reply's claims that the passages cited for them support.",
                "mean",
                judges=_READ,
                if_empty=_NO_CLAIM,
                if_unscored=_NO_SOURCE,
            ),
        )
    }

    def lacking(self, has: Mapping[str, bool]) -> dict[str, str]:
        cites = "add the columns `citations` and `retrieved`, or have replies cite as in [1]"
        return (
            dict.fromkeys(
                ("cite_precision", "cite_recall"), cites if has["passages"] else f"{NEEDS_PASSAGES}, and citations"
            )
            if not (has["passages"] and has["citations"])
            else {}
        )

    def grade(self, asked: Asked, answers: Answers) -> Steps[Score]:
        answer = answers[ALL]
        listed = answer.cited.listed
        cites = answer.style.cites or bool(citations(answer.cited.text))
        if not cites or answer.failed or answer.trace.passages is None or _may_cite_lines(answer):
            return Score()
        if not (said := _with_citations(answer, (yield from answer.checked()))):
            return _without_claims(answer, "cite_precision", "cite_recall")
        if listed is None and not any(claim.cited for claim in said):
            return Score()
        if not (listed or any(claim.cited for claim in said)):
            listed = citations(body_and_sources(answer.cited.text)[1])
        cited = [tuple(listed)] * len(said) if listed else _carried(said)
        texts = {own: answer.cited.texts(own) for own in set(cited)}
        cases = [answer.case(claim.statement, texts[own]) for claim, own in zip(said, cited, strict=True)]
        read = iter((yield [case for case in cases if case.passages]))
        found = [next(read) if case.passages else Finding("no", 0.0, "it cites no passage") for case in cases]
        backed = [claim for claim, one in zip(said, found, strict=True) if one.yes]
        right = yield from (_right_listed(answer, listed, backed) if listed else _right_marks(answer, backed))
        count = len(listed) if listed else sum(len(claim.cited) for claim in said)
        names = {own: tuple(map(answer.cited.name, own)) for own in texts}
        shown = [
            answer.shown(claim.statement, one) | {"cited": names[own]}
            for claim, own, one in zip(said, cited, found, strict=True)
        ]
        score, uncited, precision = Score(), cited.count(()), right / count if count else None
        score.details[ALL]["claims"] = shown
        bare = uncited and f"It cites nothing for {counted(uncited, 'claim')}."
        score.set("cite_recall", len(backed) / len(cited), joined(bare, on_support(shown, "The cited passages")))
        reason = f"Of its citations, {share(precision or 0)} support the claim that they stand on."
        return score.set("cite_precision", precision, reason)


def _may_cite_lines(answer: Answer) -> bool:
    """Passages that were logged one to a line are read as one, and a right [2] would then count as wrong."""
    passages, cited = answer.trace.passages or (), answer.cited
    lines = sum(map(bool, map(str.strip, passages[0].splitlines()))) if len(passages) == 1 else 0
    return any(1 < number <= lines and not cited.sources(number) for number in cited.listed or citations(cited.text))


def _with_citations(answer: Answer, checked: Checked) -> list[Claim]:
    """Marks on a line of their own belong to the sentence above, and those of a lead-in to its items."""
    units = [one for one, _ in checked.units]
    is_code = structure(answer.trace.text).is_code
    texts = {
        one.start: "" if is_code(one.start) and is_code(one.end - 1) else answer.cited.between(one.start, one.end)
        for one in units
    }
    cited = {start: citations(text) for start, text in texts.items()}
    alone = {start for start, text in texts.items() if text and not words(without_citations(text))}
    for above, below in reversed(list(pairwise(units))):
        if below.start in alone:
            cited[above.start] += cited[below.start]
    return [
        Claim(one, tuple(dict.fromkeys(cited[one.start] or [number for lead in one.leads for number in cited[lead]])))
        for one, _ in checked.claims
    ]


def _without_claims(answer: Answer, *metrics: str) -> Score:
    """A reply that claims nothing is outside these metrics. One whose passages are not known is unscored."""
    found = Score()
    found.values[ALL] = {} if answer.trace.passages is None else dict.fromkeys(metrics)
    return found


def _carried(said: Sequence[Claim]) -> list[tuple[int, ...]]:
    """Writers put one mark after several sentences, so a sentence without any takes the next."""
    cited = [claim.cited for claim in said]
    for at in reversed(range(len(cited) - 1)):
        cited[at] = cited[at] or cited[at + 1]
    return cited


def _right_marks(answer: Answer, backed: Sequence[Claim]) -> Steps[int]:
    """How many marks on supported claims support their claim alone, or add to what its other marks say."""
    right, doubtful = 0, list[Case]()
    for claim in backed:
        cited = _Citations(answer, claim.cited)
        needed, wanted = cited.needed_by(claim), claims.roots(claim.statement.text)
        right += len(needed)
        others = (one for one, held in cited.roots.items() if one not in needed and not held.isdisjoint(wanted))
        doubtful += [answer.case(claim.statement, answer.cited.texts([number])) for number in others]
    return right + sum(one.yes for one in (yield doubtful))


def _right_listed(answer: Answer, listed: Sequence[int], backed: Sequence[Claim]) -> Steps[int]:
    """How many citations of the whole reply are right for some supported claim."""
    cited, wanted = _Citations(answer, listed), [set(claims.roots(claim.statement.text)) for claim in backed]
    needed = {number for claim in backed for number in cited.needed_by(claim)}
    index, sizes, doubtful = WordIndex(wanted), np.array([len(one) or 1 for one in wanted]), list[tuple[int, Claim]]()
    named = [_named(claim) for claim in backed]
    names, name_counts = WordIndex(named), np.array(list(map(len, named)))
    for number, held in cited.roots.items():
        if number not in needed:
            shares = index.counts(held) / sizes
            # First the claims whose names and numbers it has, since it can hardly support another.
            nearest = np.lexsort((-shares, (names.counts(held) < name_counts) | (shares < _MOST)))[:_CLAIMS_TRIED]
            doubtful += [(number, backed[at]) for at in nearest if shares[at]]
    found = yield [answer.case(claim.statement, answer.cited.texts([number])) for number, claim in doubtful]
    return len(needed | {number for (number, _), one in zip(doubtful, found, strict=True) if one.yes})


def _named(claim: Claim) -> set[str]:
    return set(claims.roots(" ".join(claims.novelties(claim.statement.text, set()))))


class _Citations:
    """Citations that stand together, with the content words of what each leads to."""

    def __init__(self, answer: Answer, numbers: Sequence[int]) -> None:
        self.roots = {number: indexed(texts).roots for number in numbers if (texts := answer.cited.texts([number]))}
        self._holders = functools.cache(lambda root: [number for number, held in self.roots.items() if root in held])

    def needed_by(self, claim: Claim) -> set[int]:
        """The only citation, or those that alone have two of the claim's words, or one of its names or numbers."""
        if len(self.roots) == 1:
            return set(self.roots)
        named, weights = _named(claim), Counter[int]()
        for root in set(claims.roots(claim.statement.text)):
            if len(holders := self._holders(root)) == 1:
                weights[holders[0]] += _OWN_WORDS if root in named else 1
        return {number for number, weight in weights.items() if weight >= _OWN_WORDS}
