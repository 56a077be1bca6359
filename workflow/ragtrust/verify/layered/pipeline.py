"""Retrieve and score evidence, answer, compute TrustOV; then accept, re-prompt, debate, or say "cannot verify"."""

import dataclasses
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ragtrust.detect.answer import final_answer
from ragtrust.detect.refusal import declines
from ragtrust.detect.statement import is_misplaced_verdict
from ragtrust.detect.text import content_words
from ragtrust.prompts import fill
from ragtrust.records import Ask, Generate, Nli, Read, Reply
from ragtrust.runtime.runtime import NO_JUDGE, Runtime
from ragtrust.runtime.tracing import generations
from ragtrust.steps import Log, Steps, recorded
from ragtrust.verify.debate import Case, Explanation
from ragtrust.verify.debate.methods import Writing
from ragtrust.verify.evidence import Evidence, EvidenceSettings, ResourcePool, Search, find_sources
from ragtrust.verify.evidence.reading import as_data
from ragtrust.verify.evidence.search import Browser, SearchBrowser
from ragtrust.verify.layered.checking import Checked, by_source, check, independent
from ragtrust.verify.layered.records import Outcome, Result, Snippet, Stage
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
    distinct, layers, browser = list(dict.fromkeys(questions)), layers or Layers(), SearchBrowser(search)
    found = find_sources(distinct, ask, search, evidence_settings(settings), pool) if layers.evidence else []
    programs = (
        Verification(question, settings, distract, layers, seed, judge is not None).run(evidence or browser, explain)
        for question, evidence in itertools.zip_longest(distinct, found)
    )
    results = dict(zip(distinct, Runtime(ask, judge or NO_JUDGE, nli).run(programs), strict=True))
    return [results[question] for question in questions]


def evidence_settings(settings: LayeredSettings) -> EvidenceSettings:
    policy = settings.layered
    enough = max(policy.profile.snippets, settings.evidence.enough)
    strategies = dict.fromkeys([*settings.evidence.strategies, *(() if policy.generator else ["online"])])
    return settings.evidence.changed(generator=policy.generator, enough=enough, strategies=list(strategies))


@dataclass
class _Attempt:
    outcome: Outcome
    answer: str
    checked: Checked | None = None
    explanation: str | None = None


@dataclass
class Verification:
    """One question's way through the layers."""

    question: str
    settings: LayeredSettings
    distract: Distract
    layers: Layers = Layers()
    seed: int = 0
    by_judge: bool = True
    """Whether a support judge says what the quotes bear out. If not, the NLI model does."""
    snippets: list[Snippet] = field(default_factory=list)
    attempts: list[_Attempt] = field(default_factory=list)
    path: list[Stage] = field(default_factory=list)
    withdrawn: bool = False
    """The model's last reply held no answer."""
    unparsed: int = 0

    def run(self, source: Evidence | Browser, explain: bool = False) -> Steps[Result]:
        """From validated evidence, or else from whatever a search gives."""
        log, evidence = Log(), source if isinstance(source, Evidence) else Evidence(self.question)
        yield from recorded(self._layers(source, explain), log)
        best = self._accepted()
        backing = best.checked.backing if best and best.checked else frozenset()
        quotes = [dataclasses.replace(snippet, supports=snippet.source in backing) for snippet in self.snippets]
        return Result(
            self.question,
            best.outcome if best else "cannot_verify",
            best.answer if best else None,
            best.checked.trust if best and best.checked else None,
            tuple(sorted(quotes, key=lambda snippet: not snippet.supports)),
            tuple(self.path),
            best.explanation if best else None,
            self.unparsed + evidence.counts["unparsed"],
            evidence.counts["plain_verdicts"],
            (*evidence.calls, *generations(log)),
        )

    def _layers(self, source: Evidence | Browser, explain: bool) -> Steps[None]:
        if not isinstance(source, Evidence):
            yield from self._retrieve(source)
        elif not self._is_enough(source):
            return
        yield from self._answer("answer", "accepted")
        if self._needs(self.layers.reprompt) and self._is_near():
            yield from self._answer("reprompt", "reprompted")
        if self._needs(self.layers.debate):
            yield from self._debate()
        if explain and (best := self._accepted()) and best.explanation is None:
            best.explanation = (yield from self._madr("explain", best)).text

    def _is_enough(self, evidence: Evidence) -> bool:
        policy, needed = self.settings.layered, max(1, self.settings.layered.profile.snippets)
        # Every source's best quote comes before any source's second, so that the cap costs no witness.
        ranked = sorted(
            ((rank, source, quote) for source in evidence.sources for rank, quote in enumerate(source.quotes)),
            key=lambda entry: entry[0],
        )
        self.snippets = [Snippet(quote.text, one.address, one.title, one.site) for _, one, quote in ranked]
        del self.snippets[policy.max_quotes :]
        count = independent(by_source(self.snippets))
        found = f"quotes: {len(self.snippets)}, independent sources: {count}, needed: {needed}"
        self.path.append(Stage("evidence", found))
        return count >= needed

    def _retrieve(self, browser: Browser) -> Steps[None]:
        pages = yield from browser.open((yield from browser.find(self.question, self.settings.evidence.k)))
        self.snippets = [Snippet(p.text, p.address, p.title, browser.sites.site_of(p.address)) for p in pages if p.text]
        self.path.append(Stage("retrieve", f"passages: {len(self.snippets)}"))

    @property
    def _passages(self) -> str:
        texts = [f"{one.title}: {one.text}" if one.title else one.text for one in by_source(self.snippets)]
        lines = [f"Passage {number}: {' '.join(as_data(text).split())}" for number, text in enumerate(texts, 1)]
        return fill(self.settings.layered.prompt.passages, passages="\n".join(lines) or "(none)")

    def _answer(self, step: str, outcome: Outcome, **more: str) -> Steps[None]:
        policy, earlier = self.settings.layered, self.attempts[-1].answer if self.attempts else ""
        values = {"passages": self._passages, "question": self.question, "answer": earlier}
        [reply] = yield [
            Generate(fill(getattr(policy.prompt, step), **values, **more), policy.answer_tokens, step=step)
        ]
        answer, lack = _read_answer(self.question, reply)
        self.path.append(Stage(step, answer or lack))
        self.withdrawn = not answer
        self.unparsed += not answer and reply.scorable and not declines(reply)
        if answer:
            self.attempts.append(_Attempt(outcome, answer))
            if self.layers.trust:
                yield from self._check(self.attempts[-1])

    def _check(self, attempt: _Attempt) -> Steps[None]:
        # An answer that comes back unchanged is neither checked nor charged for again.
        checked = next(
            (one.checked for one in self.attempts if one.checked and _same(one.answer, attempt.answer)), None
        )
        if checked is None:
            answer, method = Answer("", self.question, attempt.answer, self._passages), self.settings.trustscore
            checked = yield from check(answer, self.snippets, self.distract, method, self.seed, self.by_judge)
            self.unparsed += checked.unparsed
        attempt.checked = checked
        self.path.append(Stage("trustscore", checked.summary))

    def _madr(self, step: str, attempt: _Attempt) -> Steps[Explanation]:
        prompt = self.settings.layered.prompt
        claim = fill(prompt.claim, question=self.question, answer=attempt.answer)
        found = yield from Writing("madr", Case("", claim, prompt.verdict, self._passages), self.settings.madr).run()
        ending = f"rounds: {found.rounds}, {'agreed' if found.agreed else 'no agreement'}"
        self.path.append(Stage(step, ending if found.text else f"broke off ({found.reason})"))
        self.unparsed += found.unparsed
        return found

    def _debate(self) -> Steps[None]:
        found = yield from self._madr("debate", self.attempts[-1])
        if not found.text:
            self.withdrawn = True
            return
        yield from self._answer("conclude", "escalated", explanation=found.text, feedback=found.feedback)
        # The explanation argues for the answer that went into the debate.
        if not self.withdrawn and _same(self.attempts[-1].answer, self.attempts[-2].answer):
            self.attempts[-1].explanation = found.text

    def _needs(self, when: str) -> bool:
        return bool(self.attempts) and (when == "always" or (when == "in_doubt" and self._accepted() is None))

    def _is_near(self) -> bool:
        return self.layers.reprompt == "always" or _trust(self.attempts[-1]) >= self.settings.layered.profile.reprompt

    def _accepted(self) -> _Attempt | None:
        """The most trusted attempt that meets the profile, the latest on a tie. With no checks, the last word."""
        if not self.layers.trust:
            return self.attempts[-1] if self.attempts and not self.withdrawn else None
        profile = self.settings.layered.profile
        passing = [
            attempt
            for attempt in reversed(self.attempts)
            if attempt.checked and _trust(attempt) >= profile.accept and attempt.checked.independent >= profile.snippets
        ]
        return max(passing, key=_trust, default=None)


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


def _trust(attempt: _Attempt) -> float:
    return attempt.checked.trust if attempt.checked and attempt.checked.trust is not None else -1.0
