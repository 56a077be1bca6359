"""Transparency and accountability: can each claim be traced to a passage, and do the citations lead there?"""

from collections.abc import Mapping, Sequence

from ragtrust.detect import claims
from ragtrust.detect.citation import citations
from ragtrust.metrics import ALL, Metric
from ragtrust.tasks.application.base import (
    NEEDS_PASSAGES,
    NO_PASSAGES,
    Answers,
    Application,
    ApplicationSettings,
    Scored,
    Scoring,
)
from ragtrust.tasks.application.items import Asked
from ragtrust.tasks.application.reading import Answer, Judging
from ragtrust.tasks.application.statements import Claim

_READ = ("refusal", "support")
_NO_CLAIM = "no reply with passages claims anything"
_NO_SOURCE = "its passages, or which of them it cites, are not known"
_OWN_WORDS = 2


class Transparency(Application[ApplicationSettings]):
    why_scored = "ragtrust.tasks.application.why:transparency"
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

    def score(self, asked: Asked, answers: Answers) -> Scoring:
        if not (findings := (yield from answers[ALL].checked())):
            return _without_claims(answers[ALL], "supported_claims")
        share = sum(found.yes for found in findings) / len(findings)
        return Scored({"supported_claims": share}, {"claims": answers[ALL].shown(findings)})


class Accountability(Application[ApplicationSettings]):
    why_scored = "ragtrust.tasks.application.why:accountability"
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

    def score(self, asked: Asked, answers: Answers) -> Scoring:
        answer = answers[ALL]
        listed = answer.style.listed(answer.trace)
        if not answer.style.cites or answer.failed or answer.trace.passages is None:
            return Scored()
        if not answer.claims or (yield from answer.abstains()):
            return _without_claims(answer, "cite_precision", "cite_recall")
        if listed is None and not any(claim.cited for claim in answer.claims):
            return Scored()
        if not (listed or any(claim.cited for claim in answer.claims)):
            listed = citations(answer.body_and_sources[1])
        cited = [tuple(listed) for _ in answer.claims] if listed else _carried(answer.claims)
        found = yield [answer.case(claim, _texts(answer, own)) for claim, own in zip(answer.claims, cited, strict=True)]
        backed = [(claim, own) for claim, own, one in zip(answer.claims, cited, found, strict=True) if one.yes]
        useful = yield from _useful(answer, backed)
        # A citation of the whole reply is right if any claim needs it. A mark is right or wrong where it stands.
        right = (
            [any(number == own for _, own in useful) for number in listed]
            if listed
            else [(claim, number) in useful for claim in answer.claims for number in claim.cited]
        )
        values = {"cite_recall": len(backed) / len(cited), "cite_precision": sum(right) / len(right) if right else None}
        shown = [
            {
                "claim": claim.sentence,
                "supported": one.yes,
                "cited": own,
                "reason": one.reason if own else "it cites nothing",
            }
            for claim, own, one in zip(answer.claims, cited, found, strict=True)
        ]
        return Scored(values, {"claims": shown})


def _without_claims(answer: Answer, *metrics: str) -> Scored:
    """A reply that claims nothing is outside these metrics. One whose passages are not known is unscored."""
    return Scored({} if answer.trace.passages is None else dict.fromkeys(metrics))


def _carried(said: Sequence[Claim]) -> list[tuple[int, ...]]:
    """Writers put one mark after several sentences, so a sentence without any takes the next."""
    cited = [claim.cited for claim in said]
    return [next(filter(None, cited[at:]), ()) for at in range(len(cited))]


def _texts(answer: Answer, numbers: Sequence[int]) -> list[str]:
    passages = answer.trace.passages or ()
    return [passages[number - 1] for number in numbers if 1 <= number <= len(passages)]


def _useful(answer: Answer, backed: Sequence[tuple[Claim, tuple[int, ...]]]) -> Judging[set[tuple[Claim, int]]]:
    """Of the citations behind supported claims, those that support one alone, or add to what the others say."""
    useful, doubtful = set[tuple[Claim, int]](), list[tuple[Claim, int]]()
    for claim, numbers in backed:
        wanted, named = (
            set(claims.roots(text)) for text in (claim.text, " ".join(claims.novelties(claim.text, set())))
        )
        held = {n: wanted.intersection(claims.roots(text)) for n in numbers for text in _texts(answer, [n])}
        for number, own in held.items():
            others = {root for other in held if other != number for root in held[other]}
            if len(held) == 1 or len(own - others) >= _OWN_WORDS or named & (own - others):
                useful.add((claim, number))
            elif own:
                doubtful.append((claim, number))
    found = yield [answer.case(claim, _texts(answer, [number])) for claim, number in doubtful]
    return useful | {pair for pair, one in zip(doubtful, found, strict=True) if one.yes}
