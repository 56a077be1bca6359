"""The four ways to write an explanation."""

import re
from collections.abc import Sequence

from ragtrust.detect import yes_no
from ragtrust.detect.text import plain
from ragtrust.errors import UserError, nearest
from ragtrust.prompts import fill
from ragtrust.records import Ask, Generate, Reply
from ragtrust.steps import Steps, run_batched
from ragtrust.verify.debate.records import Case, Explanation, Turn
from ragtrust.verify.debate.settings import DebateSettings

METHODS = ("zero_shot", "chain_of_thought", "self_refine", "madr")
_AGREEMENT = re.compile(
    r"^\W*(?:they|both|the (?:two )?(?:reviewers|lists|debaters))(?: (?:reviewers|lists|debaters))? "
    r"(?:(?P<no>disagree|differ|(?:do not|don't) (?:agree|match))|agree|match|are in agreement)\W*$"
)


def madr(
    cases: Sequence[Case], ask: Ask, settings: DebateSettings, drafts: Sequence[str] | None = None
) -> list[Explanation]:
    """Debate and refine an explanation of each case: its draft if given, or else one written for it."""
    pairs = zip(cases, [None] * len(cases) if drafts is None else drafts, strict=True)
    return run_batched((Writing("madr", case, settings, draft).run() for case, draft in pairs), ask)


def explain(method: str, cases: Sequence[Case], ask: Ask, settings: DebateSettings) -> list[Explanation]:
    """An explanation of each case by one of `METHODS`."""
    if method not in METHODS:
        raise UserError(f"There is no method '{method}'. {nearest(method, METHODS)}")
    return run_batched((Writing(method, case, settings).run() for case in cases), ask)


def agreement(reply: str) -> bool | None:
    """The judge's verdict, or None if it gave no clear one."""
    if stated := _AGREEMENT.match(plain(reply)):
        return stated["no"] is None
    return yes_no(reply)


class _NoReplyError(Exception):
    pass


class Writing:
    """One case under one method, with all that was said."""

    def __init__(self, method: str, case: Case, settings: DebateSettings, draft: str | None = None) -> None:
        self.method, self.case, self.settings, self.prompt = method, case, settings, settings.prompt
        self.draft = draft
        self.feedback = ""
        self.turns: list[Turn] = []
        self.verdicts: list[bool | None] = []
        self.values = self.prompt.values(case)

    def run(self) -> Steps[Explanation]:
        text, reason = None, ""
        try:
            text = yield from getattr(self, self.method)()
        except _NoReplyError as failure:
            reason = str(failure)
        return Explanation(
            text,
            reason,
            self.draft,
            self.feedback,
            rounds=len(self.verdicts),
            agreed=self.verdicts[-1] if self.verdicts else None,
            unparsed=self.verdicts.count(None),
            transcript=tuple(self.turns),
        )

    def zero_shot(self) -> Steps[str]:
        if self.draft is None:
            (self.draft,) = yield from self._hear(0, self.settings.explanation_tokens, writer=self._fill("write"))
        return self.draft

    def chain_of_thought(self) -> Steps[str]:
        # Two turns, so that the steps need not be cut out of the explanation.
        (steps,) = yield from self._hear(0, self.settings.feedback_tokens, reasoner=self._fill("reason"))
        (text,) = yield from self._hear(0, self.settings.explanation_tokens, writer=self._fill("conclude", steps=steps))
        return text

    def self_refine(self) -> Steps[str]:
        text = yield from self.zero_shot()
        prompt = self._fill("self_critique", explanation=text)
        (self.feedback,) = yield from self._hear(1, self.settings.feedback_tokens, critic=prompt)
        return (yield from self._refine(text, 1))

    def madr(self) -> Steps[str]:
        text = yield from self.zero_shot()
        for _ in range(self.settings.outer_rounds):
            lists = yield from self._debate(text)
            self.feedback = "\n".join(dict.fromkeys(lists))
            text = yield from self._refine(text, len(self.verdicts))
        return text

    def _debate(self, text: str) -> Steps[list[str]]:
        typed, free = (self._fill(name, explanation=text) for name in ("critique_typed", "critique_free"))
        for _ in range(self.settings.max_rounds):
            number = len(self.verdicts) + 1
            first, second = yield from self._hear(
                number, self.settings.feedback_tokens, debater_1=typed, debater_2=free
            )
            question = self._fill("judge", first=first, second=second)
            (reply,) = yield from self._say(number, self.settings.verdict_tokens, judge=question)
            # A verdict that cannot be read is no agreement, so the debate goes on.
            self.verdicts.append(agreement(reply.text))
            if self.verdicts[-1]:
                break
            typed = self._fill("revise_typed", explanation=text, own=first, other=second)
            free = self._fill("revise_free", explanation=text, own=second, other=first)
        return [first, second]

    def _refine(self, text: str, number: int) -> Steps[str]:
        prompt = self._fill("refine", explanation=text, feedback=self.feedback)
        (refined,) = yield from self._hear(number, self.settings.explanation_tokens, refiner=prompt)
        return refined

    def _fill(self, template: str, **values: str) -> str:
        return fill(getattr(self.prompt, template), **self.values, **values)

    def _hear(self, number: int, max_tokens: int, **prompts: str) -> Steps[list[str]]:
        """The text of each role's reply, without which the method cannot go on."""
        replies = yield from self._say(number, max_tokens, **prompts)
        for role, reply in zip(prompts, replies, strict=True):
            if reply.refused or not reply.text:
                raise _NoReplyError(f"{role}: {'refused' if reply.refused else reply.status}")
        return [reply.text for reply in replies]

    def _say(self, number: int, max_tokens: int, **prompts: str) -> Steps[list[Reply]]:
        requests = [Generate(text, max_tokens, step=f"{self.method}/{role}/{number}") for role, text in prompts.items()]
        replies = yield requests
        self.turns += map(Turn, prompts, [number] * len(prompts), requests, replies)
        for role, reply in zip(prompts, replies, strict=True):
            if not reply.scorable:
                raise _NoReplyError(f"{role}: {reply.status}")
        return replies
