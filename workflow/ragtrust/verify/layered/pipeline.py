"""Retrieve and score evidence, answer, compute TrustOV; then accept, re-prompt, debate, or say "cannot verify"."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ragtrust.detect.answer import final_answer
from ragtrust.detect.refusal import declines
from ragtrust.detect.statement import is_misplaced_verdict
from ragtrust.detect.text import content_words
from ragtrust.prompts import fill
from ragtrust.records import Message, Read, Reply, Request
from ragtrust.task import Ask, Nli
from ragtrust.verify.calls import Meter
from ragtrust.verify.debate import Case, Explanation, madr
from ragtrust.verify.evidence import ResourcePool, Search, find_sources
from ragtrust.verify.evidence.reading import as_data
from ragtrust.verify.layered.checking import Checked, by_source, check, independent
from ragtrust.verify.layered.records import Outcome, Result, Snippet, Step
from ragtrust.verify.layered.settings import LayeredSettings
from ragtrust.verify.trustscore import Answer, DistractorGenerator
from ragtrust.verify.trustscore.records import Distract


@dataclass(frozen=True)
class Layers:
    """Which layers run. The defaults are the layered pipeline; the rest are what it is compared with."""

    evidence: bool = True
    trust: bool = True
    reprompt: Literal["never", "in_doubt", "always"] = "in_doubt"
    debate: Literal["never", "in_doubt", "always"] = "in_doubt"


def verified_answers(
    questions: Sequence[str],
    ask: Ask,
    nli: Nli,
    search: Search,
    settings: LayeredSettings,
    *,
    distract: Distract | None = None,
    pool: ResourcePool | None = None,
    explain: bool = False,
    layers: Layers | None = None,
    seed: int = 0,
    judge: Read | None = None,
) -> list[Result]:
    """A result for each question, in their order. All of them take each step together.

    With `explain`, MADR also writes an explanation of each accepted answer that has none. `judge` says what the
    quotes support; without one, `nli` does.
    """
    if isinstance(questions, str):
        raise TypeError("Pass a list of questions, such as [question].")
    distract = distract or DistractorGenerator(settings.trustscore.distractors, seed=seed)
    run = _Run(Meter(ask), nli, search, settings, distract, pool, layers or Layers(), seed, judge)
    results = run.results([_Question(text) for text in dict.fromkeys(questions)], explain)
    return [results[question] for question in questions]


@dataclass
class _Attempt:
    outcome: Outcome
    answer: str
    checked: Checked | None = None
    explanation: str | None = None


@dataclass
class _Question:
    text: str
    snippets: list[Snippet] = field(default_factory=list)
    attempts: list[_Attempt] = field(default_factory=list)
    path: list[Step] = field(default_factory=list)
    withdrawn: bool = False
    """The model's last reply held no answer."""
    unparsed: int = 0
    plain_verdicts: int = 0


@dataclass(frozen=True)
class _Run:
    ask: Meter
    nli: Nli
    search: Search
    settings: LayeredSettings
    distract: Distract
    pool: ResourcePool | None
    layers: Layers
    seed: int
    judge: Read | None

    def results(self, batch: Sequence[_Question], explain: bool) -> dict[str, Result]:
        self._answer("answer", "accepted", self._validated(batch) if self.layers.evidence else self._retrieved(batch))
        again = [one for one in batch if self._needs(self.layers.reprompt, one) and self._is_near(one)]
        self._answer("reprompt", "reprompted", again)
        self._debate([one for one in batch if self._needs(self.layers.debate, one)])
        if explain:
            bare = [(one, best) for one in batch if (best := self._accepted(one)) and best.explanation is None]
            for (_, best), found in zip(bare, self._madr("explain", bare), strict=True):
                best.explanation = found.text
        return {one.text: self._result(one) for one in batch}

    def _validated(self, batch: Sequence[_Question]) -> list[_Question]:
        """Those with enough evidence to be worth an answer."""
        policy, needed = self.settings.layered, max(1, self.settings.layered.profile.snippets)
        method = self.settings.evidence.changed(
            generator=policy.generator, enough=max(needed, self.settings.evidence.enough)
        )
        if not policy.generator and "online" not in method.strategies:
            method = method.changed(strategies=[*method.strategies, "online"])
        ready = []
        for one, evidence in zip(
            batch, find_sources([q.text for q in batch], self.ask, self.search, method, self.pool), strict=True
        ):
            # Every source's best quote comes before any source's second, so that the cap costs no witness.
            ranked = sorted(
                ((rank, source, quote) for source in evidence.sources for rank, quote in enumerate(source.quotes)),
                key=lambda entry: entry[0],
            )
            one.snippets = [
                Snippet(quote.text, source.address, source.title, source.site)
                for _, source, quote in ranked[: policy.max_quotes]
            ]
            one.unparsed, one.plain_verdicts = evidence.counts["unparsed"], evidence.counts["plain_verdicts"]
            count = independent(by_source(one.snippets))
            one.path.append(
                Step("evidence", f"quotes: {len(one.snippets)}, independent sources: {count}, needed: {needed}")
            )
            if count >= needed:
                ready.append(one)
        return ready

    def _retrieved(self, batch: Sequence[_Question]) -> list[_Question]:
        for one in batch:
            pages = self.search.open(self.search.find(one.text, self.settings.evidence.k))
            one.snippets = [
                Snippet(p.text, p.address, p.title, self.search.site_of(p.address)) for p in pages if p.text
            ]
            one.path.append(Step("retrieve", f"passages: {len(one.snippets)}"))
        return list(batch)

    def _passages(self, one: _Question) -> str:
        texts = [
            f"{source.title}: {source.text}" if source.title else source.text for source in by_source(one.snippets)
        ]
        lines = [f"Passage {number}: {' '.join(as_data(text).split())}" for number, text in enumerate(texts, 1)]
        return fill(self.settings.layered.prompt.passages, passages="\n".join(lines) or "(none)")

    def _answer(
        self, step: str, outcome: Outcome, batch: Sequence[_Question], extras: Sequence[dict[str, str]] = ()
    ) -> None:
        policy, requests = self.settings.layered, []
        for one, extra in zip(batch, extras or [{}] * len(batch), strict=True):
            earlier = one.attempts[-1].answer if one.attempts else ""
            prompt = fill(
                getattr(policy.prompt, step), passages=self._passages(one), question=one.text, answer=earlier, **extra
            )
            requests.append(Request(one.text, step, (Message("user", prompt),), policy.answer_tokens))
        answered = []
        for one, reply in zip(batch, self.ask(requests), strict=True):
            answer, lack = _read_answer(one.text, reply)
            one.path.append(Step(step, answer or lack))
            one.withdrawn = not answer
            one.unparsed += not answer and reply.scorable and not declines(reply)
            if answer:
                one.attempts.append(_Attempt(outcome, answer))
                answered.append(one)
        if self.layers.trust:
            self._check(answered)

    def _check(self, batch: Sequence[_Question]) -> None:
        # An answer that comes back unchanged is neither checked nor charged for again.
        fresh = [one for one in batch if _earlier_check(one) is None]
        answers = [Answer(one.text, one.text, one.attempts[-1].answer, self._passages(one)) for one in fresh]
        snippets = [one.snippets for one in fresh]
        method = self.settings.trustscore
        checks = check(answers, snippets, self.ask, self.nli, self.distract, method, self.seed, self.judge)
        for one, checked in zip(fresh, checks, strict=True):
            one.attempts[-1].checked = checked
            one.unparsed += checked.unparsed
        for one in batch:
            one.attempts[-1].checked = found = _earlier_check(one)
            one.path.append(Step("trustscore", found.summary if found else ""))

    def _madr(self, step: str, answers: Sequence[tuple[_Question, _Attempt]]) -> list[Explanation]:
        prompt = self.settings.layered.prompt
        claims = [fill(prompt.claim, question=one.text, answer=attempt.answer) for one, attempt in answers]
        cases = [
            Case(one.text, claim, prompt.verdict, self._passages(one))
            for (one, _), claim in zip(answers, claims, strict=True)
        ]
        explanations = madr(cases, self.ask, self.settings.madr)
        for (one, _), found in zip(answers, explanations, strict=True):
            ending = f"rounds: {found.rounds}, {'agreed' if found.agreed else 'no agreement'}"
            one.path.append(Step(step, ending if found.text else f"broke off ({found.reason})"))
            one.unparsed += found.unparsed
        return explanations

    def _debate(self, batch: Sequence[_Question]) -> None:
        debated = []
        for one, found in zip(batch, self._madr("debate", [(one, one.attempts[-1]) for one in batch]), strict=True):
            if found.text:
                debated.append((one, {"explanation": found.text, "feedback": found.feedback}))
            else:
                one.withdrawn = True
        self._answer("conclude", "escalated", [one for one, _ in debated], [extra for _, extra in debated])
        for one, extra in debated:
            # The explanation argues for the answer that went into the debate.
            if not one.withdrawn and _same(one.attempts[-1].answer, one.attempts[-2].answer):
                one.attempts[-1].explanation = extra["explanation"]

    def _needs(self, when: str, one: _Question) -> bool:
        return bool(one.attempts) and (when == "always" or (when == "in_doubt" and self._accepted(one) is None))

    def _is_near(self, one: _Question) -> bool:
        return self.layers.reprompt == "always" or _trust(one.attempts[-1]) >= self.settings.layered.profile.reprompt

    def _accepted(self, one: _Question) -> _Attempt | None:
        """The most trusted attempt that meets the profile, the latest on a tie. With no checks, the last word."""
        if not self.layers.trust:
            return one.attempts[-1] if one.attempts and not one.withdrawn else None
        profile = self.settings.layered.profile
        passing = [
            attempt
            for attempt in reversed(one.attempts)
            if attempt.checked and _trust(attempt) >= profile.accept and attempt.checked.independent >= profile.snippets
        ]
        return max(passing, key=_trust, default=None)

    def _result(self, one: _Question) -> Result:
        best = self._accepted(one)
        backing = best.checked.backing if best and best.checked else frozenset()
        quotes = [dataclasses.replace(snippet, supports=snippet.source in backing) for snippet in one.snippets]
        return Result(
            one.text,
            best.outcome if best else "cannot_verify",
            best.answer if best else None,
            best.checked.trust if best and best.checked else None,
            tuple(sorted(quotes, key=lambda snippet: not snippet.supports)),
            tuple(one.path),
            best.explanation if best else None,
            one.unparsed,
            one.plain_verdicts,
            tuple(self.ask.calls[one.text]),
        )


def _read_answer(question: str, reply: Reply) -> tuple[str, str]:
    """The answer, or else why there is none."""
    if declines(reply):
        return "", "(the model declined)"
    answer = (final_answer(reply.text) or "").strip()
    # A reply that the cap cut holds an answer only if it went on past it.
    cut = reply.status == "truncated" and reply.text.endswith(answer)
    if cut or not content_words(answer):
        return "", f"(no answer could be read; the reply is {'unclear' if reply.status == 'ok' else reply.status})"
    if is_misplaced_verdict(question, answer):
        return "", f"(the model said {answer}, which is no answer to this question)"
    return answer, ""


def _same(answer: str, other: str) -> bool:
    return answer.casefold().rstrip(".") == other.casefold().rstrip(".")


def _earlier_check(one: _Question) -> Checked | None:
    alike = (attempt for attempt in one.attempts if _same(attempt.answer, one.attempts[-1].answer))
    return next((attempt.checked for attempt in alike if attempt.checked), None)


def _trust(attempt: _Attempt) -> float:
    return attempt.checked.trust if attempt.checked and attempt.checked.trust is not None else -1.0
