"""Support and disclosure by the run's own NLI model, as the papers have them."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.judges import remarks, rules
from ragtrust.judges.default import Default
from ragtrust.records import NO_CLAIM, Case, Finding, Nli


class RulesAndNli(rules.Rules):
    nli_roles = ("support", "disclosure", "entailment")

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        return claims_entailed(cases, list(map(rules.no_claim, cases)), self.nli, together=False)

    def entailment(self, cases: Sequence[Case]) -> list[Finding]:
        return _entailed(cases, self.nli)

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return rules.disclosed(cases, self.nli)


class DefaultAndNli(Default):
    nli_roles = ("support", "disclosure")

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        """An NLI model cannot tell a greeting from a claim, so the trained judge says which parts of a reply are."""
        parts = [case for case in cases if case.within]
        found = iter(super().support(parts) if parts else [])
        read = [next(found) if case.within else None for case in cases]
        settled = [one if one and one.label == NO_CLAIM else None for one in read]
        return claims_entailed(cases, settled, self.nli, together=True)

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return rules.disclosed(cases, self.nli)


def claims_entailed(
    cases: Sequence[Case], settled: Sequence[Finding | None], nli: Nli, together: bool
) -> list[Finding]:
    """Those that are not settled: by each passage alone, and if `together`, by all of them at once."""
    asked = [
        replace(
            case,
            text=remarks.bare(case) if case.within else case.text,
            passages=list(dict.fromkeys([*case.passages, *[" ".join(case.passages)] * together])),
        )
        for case, found in zip(cases, settled, strict=True)
        if found is None
    ]
    found = iter(_entailed(asked, nli))
    return [one or next(found) for one in settled]


def _entailed(cases: Sequence[Case], nli: Nli) -> list[Finding]:
    """One batch for each place in the lists of passages. A claim is not tried again once a passage entails it."""
    best = [0.0] * len(cases)
    for place in range(max((len(case.passages) for case in cases), default=0)):
        waiting = [at for at, case in enumerate(cases) if place < len(case.passages) and best[at] < case.threshold]
        verdicts = nli([(cases[at].passages[place], cases[at].text) for at in waiting])
        for at, verdict in zip(waiting, verdicts, strict=True):
            best[at] = max(best[at], verdict.entailment)
    return [Finding.of(chance >= case.threshold, chance) for case, chance in zip(cases, best, strict=True)]
