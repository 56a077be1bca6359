"""What a reply's steps and citations rest on."""

from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ragtrust.detect import claims
from ragtrust.detect.answer import without_answer
from ragtrust.detect.citation import cited_clauses, without_dismissals
from ragtrust.detect.copying import copied_share
from ragtrust.detect.terms import terms
from ragtrust.records import Case, Finding

K = TypeVar("K")
_LEAD = 0.1
_NEARLY = 0.8
_COPY = _SURE = 0.9
_SHORTEST_CLAIM = 2


@dataclass(frozen=True)
class Grounds:
    question: str
    passages: Sequence[str]
    threshold: float = 0.5

    @property
    def known(self) -> set[str]:
        return set(terms("\n".join([self.question, *self.passages])))

    def reasoning(
        self, reply: str, gold: Sequence[str]
    ) -> Generator[list[Case], list[Finding], tuple[dict[str, bool], list[bool]]]:
        """Whether the passages support each step, and whether a supported step draws on each gold passage."""
        known = self.known
        steps, others = claims.steps(reply, known), [one for one in self.passages if one not in gold]
        # A copy from a passage that is beside the point is true, and no step towards the answer.
        idle = {one for one in steps if copied_share(one, others) >= _COPY > copied_share(one, gold)}
        if len(idle) > max(len(gold), len(steps) / 2):
            return dict.fromkeys(steps, False), [False] * len(gold)
        found = yield [self._case(step, self.passages) for step in steps]
        # No passage states a conclusion, or what the speaker is doing.
        supported = {
            step: finding.yes
            for step, finding in zip(steps, found, strict=True)
            if finding.yes or not (claims.narrates(step) or claims.infers(step, known))
        }
        sound = [step for step in supported if supported[step]]
        return supported, [any(self._draws_on(step, passage) for step in sound) for passage in gold]

    def unsupported(self, reply: str) -> Generator[list[Case], list[Finding], list[int]]:
        """The citations whose passage supports none of the claims that carry them, or that stand on another's claim."""
        carried, known = defaultdict[int, dict[str, bool]](dict), self.known
        for sentence in without_dismissals(without_answer(reply)).splitlines():
            for clause, numbers in cited_clauses(sentence):
                claim = claims.bare(clause)
                if len(claims.roots(claim)) >= _SHORTEST_CLAIM and not claims.is_remark(claim, known):
                    for number in (number for number in numbers if 1 <= number <= len(self.passages)):
                        carried[number][claim] = len(numbers) > 1
        cited = {number: self.passages[number - 1] for number in carried}
        pairs = [(number, claim) for number in cited for claim in carried[number]]
        own = yield from self._read({pair: (pair[1], [cited[pair[0]]]) for pair in pairs})
        # Passages on one subject half support each other's claims, so a swap shows only beside the right passage.
        doubtful = [(n, claim) for n, claim in pairs if own[n, claim].score < _SURE and not carried[n][claim]]
        rivals = yield from self._read(
            {(pair, n): (pair[1], [cited[n]]) for pair in doubtful for n in cited if n != pair[0]}
        )
        misplaced = {pair[0] for (pair, _), one in rivals.items() if one.yes and one.score > own[pair].score + _LEAD}
        backed, every = {number for (number, _), found in own.items() if found.yes}, list(cited.values())
        # A claim that joins two passages follows from neither alone.
        joined = yield from self._read(
            {
                (n, claim): (claim, every)
                for n, claim in pairs
                if n not in backed | misplaced and _has_a_part(cited[n], claim, every, carried[n][claim])
            }
        )
        backed |= {number for (number, _), found in joined.items() if found.yes}
        return sorted(cited.keys() - (backed - misplaced))

    def _read(
        self, asked: Mapping[K, tuple[str, Sequence[str]]]
    ) -> Generator[list[Case], list[Finding], dict[K, Finding]]:
        return dict(zip(asked, (yield [self._case(*one) for one in asked.values()]), strict=True))

    def _case(self, claim: str, passages: Sequence[str]) -> Case:
        return Case("support", claim, self.question, passages=passages, threshold=self.threshold)

    def _draws_on(self, step: str, passage: str) -> bool:
        """It holds about as much of the step as any passage does, or words that the nearest one lacks."""
        said = set(claims.roots(step))
        nearest = max((said.intersection(claims.roots(one)) for one in self.passages), key=len)
        own = said.intersection(claims.roots(passage))
        return len(own) >= max(_SHORTEST_CLAIM, _NEARLY * len(nearest)) or len(own - nearest) >= _SHORTEST_CLAIM


def _has_a_part(passage: str, claim: str, cited: Sequence[str], is_shared: bool) -> bool:
    share = claims.coverage(claim, passage)
    return share > 0 if is_shared else all(share > claims.coverage(claim, one) for one in cited if one != passage)
