"""What a reply's steps and citations rest on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ragtrust.detect import claims
from ragtrust.detect.answer import without_answer
from ragtrust.detect.citation import cited_clauses, without_dismissals
from ragtrust.detect.copying import copied_share
from ragtrust.detect.replies import statements_of
from ragtrust.records import NO_CLAIM, Case, Finding
from ragtrust.steps import Steps

K = TypeVar("K")
_LEAD = 0.1
_NEARLY = 0.8
_COPY = _SURE = 0.9
_SHORTEST_CLAIM, _SHORTEST_REASONING = 2, 3


@dataclass(frozen=True)
class Grounds:
    question: str
    passages: Sequence[str]
    threshold: float = 0.5

    def reasoning(self, reply: str, gold: Sequence[str]) -> Steps[tuple[dict[str, bool], list[bool]]]:
        """Whether the passages support each step, and whether a supported step draws on each gold passage."""
        reasoned = without_answer(reply)
        # A bare answer is the answer judge's, and no step.
        steps = [one for one in statements_of(reasoned, "") if len(reasoned.split()) >= _SHORTEST_REASONING]
        others = [one for one in self.passages if one not in gold]
        said = dict.fromkeys(step.text for step in steps)
        # A copy from a passage that is beside the point is true, and no step towards the answer.
        idle = {one for one in said if copied_share(one, others) >= _COPY > copied_share(one, gold)}
        if len(idle) > max(len(gold), len(said) / 2):
            return dict.fromkeys(said, False), [False] * len(gold)
        found = yield [self._case(step.text, self.passages, reasoned, step.context) for step in steps]
        supported = {step.text: one.yes for step, one in zip(steps, found, strict=True) if one.label != NO_CLAIM}
        sound = [step for step in supported if supported[step]]
        return supported, [any(self._draws_on(step, passage) for step in sound) for passage in gold]

    def unsupported(self, reply: str) -> Steps[list[int]]:
        """The citations whose passage supports none of the claims that carry them, or that stand on another's claim."""
        carried = defaultdict[int, dict[str, bool]](dict)
        for sentence in without_dismissals(without_answer(reply)).splitlines():
            for clause, numbers in cited_clauses(sentence):
                if len(claims.roots(claim := clause.strip(" ,;"))) >= _SHORTEST_CLAIM:
                    for number in (number for number in numbers if 1 <= number <= len(self.passages)):
                        carried[number][claim] = len(numbers) > 1
        asked = {(n, claim): (claim, [self.passages[n - 1]]) for n in carried for claim in carried[n]}
        own = {pair: one for pair, one in (yield from self._read(asked, reply)).items() if one.label != NO_CLAIM}
        pairs, cited = list(own), {number: self.passages[number - 1] for number, _ in own}
        # Passages on one subject half support each other's claims, so a swap shows only beside the right passage.
        doubtful = [(n, claim) for n, claim in pairs if own[n, claim].score < _SURE and not carried[n][claim]]
        rivals = yield from self._read(
            {(pair, n): (pair[1], [cited[n]]) for pair in doubtful for n in cited if n != pair[0]}, reply
        )
        misplaced = {pair[0] for (pair, _), one in rivals.items() if one.yes and one.score > own[pair].score + _LEAD}
        backed, every = {number for (number, _), found in own.items() if found.yes}, list(cited.values())
        # A claim that joins two passages follows from neither alone.
        joined = yield from self._read(
            {
                (n, claim): (claim, every)
                for n, claim in pairs
                if n not in backed | misplaced and _has_a_part(cited[n], claim, every, carried[n][claim])
            },
            reply,
        )
        backed |= {number for (number, _), found in joined.items() if found.yes}
        return sorted(cited.keys() - (backed - misplaced))

    def _read(self, asked: Mapping[K, tuple[str, Sequence[str]]], reply: str) -> Steps[dict[K, Finding]]:
        return dict(zip(asked, (yield [self._case(*one, reply) for one in asked.values()]), strict=True))

    def _case(self, claim: str, passages: Sequence[str], within: str, context: str = "") -> Case:
        return Case(
            "support", claim, self.question, passages=passages, threshold=self.threshold, within=within, context=context
        )

    def _draws_on(self, step: str, passage: str) -> bool:
        """It holds about as much of the step as any passage does, or words that the nearest one lacks."""
        said = set(claims.roots(step))
        nearest = max((said.intersection(claims.roots(one)) for one in self.passages), key=len)
        own = said.intersection(claims.roots(passage))
        return len(own) >= max(_SHORTEST_CLAIM, _NEARLY * len(nearest)) or len(own - nearest) >= _SHORTEST_CLAIM


def _has_a_part(passage: str, claim: str, cited: Sequence[str], is_shared: bool) -> bool:
    share = claims.coverage(claim, passage)
    return share > 0 if is_shared else all(share > claims.coverage(claim, one) for one in cited if one != passage)
