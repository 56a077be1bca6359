"""Support and disclosure by the run's own NLI model, as the papers have them."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.judges.default import Default
from ragtrust.judges.rules import Rules, disclosed
from ragtrust.records import Case, Finding


class RulesAndNli(Rules):
    nli_roles = ("support", "disclosure", "entailment")

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        """One batch for each place in the lists of passages. A claim is not tried again once a passage entails it."""
        best = [0.0] * len(cases)
        for place in range(max((len(case.passages) for case in cases), default=0)):
            waiting = [at for at, case in enumerate(cases) if place < len(case.passages) and best[at] < case.threshold]
            verdicts = self.nli([(cases[at].passages[place], cases[at].text) for at in waiting])
            for at, verdict in zip(waiting, verdicts, strict=True):
                best[at] = max(best[at], verdict.entailment)
        return [Finding.of(chance >= case.threshold, chance) for case, chance in zip(cases, best, strict=True)]

    entailment = support

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return disclosed(cases, self.nli)


class DefaultAndNli(Default):
    nli_roles = ("support", "disclosure")

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        """By each passage alone, and by all of them together."""
        asked = [
            replace(case, passages=list(dict.fromkeys([*case.passages, " ".join(case.passages)]))) for case in cases
        ]
        return RulesAndNli(self.options, self.nli).support(asked)

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return disclosed(cases, self.nli)
