"""The default judge: rules settle what is exact, and a small local model reads the rest."""

from collections.abc import Callable, Sequence

from ragtrust.detect.language import is_foreign
from ragtrust.judges.readings import answer, disclosure, refusal, support
from ragtrust.judges.readings.asking import Reading
from ragtrust.judges.rules import Rules
from ragtrust.lockstep import together
from ragtrust.records import Case, Finding


class Default(Rules):
    def answer(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, answer.answer, super().answer)

    def stance(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, answer.stance, super().stance)

    def verdict(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, answer.verdict, super().verdict)

    def refusal(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, refusal.refusal, super().refusal)

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, support.support, super().support)

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return self._read(cases, disclosure.disclosure, super().disclosure)

    def _read(
        self,
        cases: Sequence[Case],
        reading: Callable[[Case], Reading],
        by_rule: Callable[[Sequence[Case]], list[Finding]],
    ) -> list[Finding]:
        """The models know only English, so any other text is left to the rules."""
        foreign = [is_foreign(case.text) for case in cases]
        english = (reading(case) for case, other in zip(cases, foreign, strict=True) if not other)
        read = iter(together(english, lambda pairs: [verdict.entailment for verdict in self.nli(pairs)]))
        return [by_rule([case])[0] if other else next(read) for case, other in zip(cases, foreign, strict=True)]
