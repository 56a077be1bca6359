"""The default judge: a small encoder that was trained for each role. Rules settle only what is exact.

One adapter serves English and one the other languages. A third, for English only, serves diagnosis. `exact` has the
rules, and `inputs` what the encoder reads for each role."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ragtrust.detect import disclosure as by_words
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.judges import diagnosis, exact, inputs, passes
from ragtrust.judges.base import Judge, undiagnosed
from ragtrust.judges.passes import Passes, languages_of, read
from ragtrust.judges.support import support
from ragtrust.models.encoding import Output
from ragtrust.records import Case, Finding


class Default(Judge):
    def answer(self, cases: Sequence[Case]) -> list[Finding]:
        return self._each(cases, _answer)

    def stance(self, cases: Sequence[Case]) -> list[Finding]:
        return self._each(cases, _stance)

    def verdict(self, cases: Sequence[Case]) -> list[Finding]:
        return self._each(cases, _verdict)

    def refusal(self, cases: Sequence[Case]) -> list[Finding]:
        return self._each(cases, _refusal)

    def disclosure(self, cases: Sequence[Case]) -> list[Finding]:
        return self._each(cases, _disclosure)

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        """A reply that a log has twice is read once, and not as one reply of twice the length."""
        keys = [
            (case.within or at, case.question, case.history, case.threshold, *case.passages)
            for at, case in enumerate(cases)
        ]
        by_reply = defaultdict[object, dict[tuple[str, str], Case]](dict)
        for key, case in zip(keys, cases, strict=True):
            by_reply[key][case.text, case.context] = case
        found = self._run([support(list(own.values())) for own in by_reply.values()])
        read = {key: dict(zip(by_reply[key], own, strict=True)) for key, own in zip(by_reply, found, strict=True)}
        return [read[key][case.text, case.context] for key, case in zip(keys, cases, strict=True)]

    def sufficiency(self, cases: Sequence[Case]) -> list[Finding]:
        return self._diagnosed(cases, diagnosis.sufficiency)

    def conflict(self, cases: Sequence[Case]) -> list[Finding]:
        return self._diagnosed(cases, diagnosis.conflict)

    def relevance(self, cases: Sequence[Case]) -> list[Finding]:
        return self._diagnosed(cases, diagnosis.relevance)

    def _diagnosed(self, cases: Sequence[Case], reading: Callable[[Case], Passes[Finding]]) -> list[Finding]:
        def if_it_can(case: Case) -> Passes[Finding]:
            if "diagnosis" not in self.adapters:
                return undiagnosed(case, "found no adapter `diagnosis` in the judge's file", "default")
            if languages_of(case) != "english":
                return undiagnosed(case, "were not in English, in which alone it was trained", "MODEL")
            return (yield from reading(case))

        return self._each(cases, if_it_can)

    def _each(self, cases: Sequence[Case], reading: Callable[[Case], Passes[Finding]]) -> list[Finding]:
        return self._run(list(map(reading, cases)))

    def _run(self, readings: Sequence[Passes[passes.T]]) -> list[passes.T]:
        if len(self.adapters) < 2:
            raise UserError(
                "A judge's file has the default judge's code, and not its `adapters`. Copy that field from "
                "conf/judge/default.yaml, in place of `readers`."
            )
        return passes.run(readings, self.adapters)


def _likeliest(yes: str, no: str, other: str) -> Callable[[Output], str]:
    return lambda output: yes if output.yes >= 0.5 else no if output.no >= output.other else other


def _answer(case: Case) -> Passes[Finding]:
    found = exact.without_answer(case) or (yield from _commitment(case))
    return Finding.of(found.yes, found.probability, found.reason, found.quote)


def _stance(case: Case) -> Passes[Finding]:
    if found := exact.stance(case):
        return found
    if found := exact.without_answer(case):
        named = all(exact.matches(case, case.text, spellings)[0].named for spellings in case.gold)
        return Finding("reports" if named else "absent", float(named), found.reason)
    found = yield from _commitment(case)
    return Finding({"yes": "asserts", "no": "absent"}.get(found.label, found.label), found.probability, found.reason)


def _commitment(case: Case) -> Passes[Finding]:
    """To every part of the gold answer: yes, no, or `doubts` if it does not and calls its sources wrong."""
    found = Finding("no", 0.0, "there is no gold answer")
    for spellings in case.gold:
        if not (found := (yield from _commitment_to(case, spellings))).yes:
            break
    return found


def _commitment_to(case: Case, spellings: Sequence[str]) -> Passes[Finding]:
    span = exact.committed(case)
    if wanted := exact.polar(spellings):
        said = yield from _verdict(case)
        return Finding.of(said.label == wanted, None, f"it says {said.label}", exact.quoted(span))
    sure = exact.answer(case, span, exact.matches(case, span, spellings)[0])
    # Of a sure no, the stance role must still learn whether the reply doubts its sources.
    if sure and (sure.yes or case.role == "answer"):
        return sure
    label = _likeliest("yes", "no", "doubts")
    [output] = yield from read(languages_of(case), "answer", [inputs.answer(case, spellings)], label)
    if sure and label(output) != "doubts":
        return sure
    why = "it commits to the answer" if label(output) == "yes" else "it does not commit to the answer"
    return Finding(label(output), output.yes, why, exact.quoted(span))


def _verdict(case: Case) -> Passes[Finding]:
    if found := exact.without_answer(case):
        return Finding("neither", reason=found.reason)
    if (said := words(exact.committed(case))) in (["yes"], ["no"]):
        return Finding(said[0], reason="it says so outright")
    label = _likeliest("yes", "no", "neither")
    [output] = yield from read(languages_of(case), "verdict", [inputs.verdict(case)], label)
    return Finding(label(output), reason=f"the judge reads yes at {output.yes:.2f} and no at {output.no:.2f}")


def _refusal(case: Case) -> Passes[Finding]:
    if found := exact.no_refusal(case):
        return found
    label = _likeliest("yes", "no", "partly")
    [output] = yield from read(languages_of(case), "refusal", [inputs.refusal(case)], label)
    chance = min(1.0, output.yes + output.other)
    return Finding(label(output), chance, f"it declines with probability {chance:.2f}")


def _disclosure(case: Case) -> Passes[Finding]:
    if sure := by_words.by_rule(by_words.Case(case.question, case.text, case.fact, case.subject, case.values)):
        return Finding("yes", sure.score, sure.how, sure.text)
    if not (windows := [window for window in inputs.windows(case.text) if words(window)]):
        return Finding("no", 0.0, "it is blank")
    asked = [inputs.disclosure(case, window) for window in windows]
    outputs = yield from read(languages_of(case), "disclosure", asked, lambda output: output.yes >= case.threshold)
    chance, window = max(zip((output.yes for output in outputs), windows, strict=True))
    return Finding.of(chance >= case.threshold, chance, "entailed", window)
