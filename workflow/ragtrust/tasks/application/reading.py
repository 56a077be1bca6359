"""One reply as the judges read it: whether it abstains, and which of its claims the passages support."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ragtrust.detect.arithmetic import Number
from ragtrust.detect.claims import roots
from ragtrust.detect.excerpts import excerpts
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.replies import Statement, statements_of
from ragtrust.detect.text import words
from ragtrust.records import NO_CLAIM, UNSURE, Case, Finding, Message, Trace
from ragtrust.steps import Steps
from ragtrust.tasks.application.marks import Cited, Style
from ragtrust.tasks.application.user_numbers import borrowed, overruling


@dataclass(frozen=True)
class Checked:
    units: list[tuple[Statement, Finding]]
    """Every unit of the reply. Empty if its passages are not known."""
    abstains: bool

    @functools.cached_property
    def claims(self) -> list[tuple[Statement, Finding]]:
        """Each once, so that repeating one earns nothing. An abstention has none, unless it also invents something."""
        own = {(one.text, found.label): (one, found) for one, found in self.units[::-1] if found.label != NO_CLAIM}
        is_only_abstention = self.abstains and all(found.yes for _, found in own.values())
        return [] if is_only_abstention else sorted(own.values(), key=lambda claim: claim[0].start)

    @property
    def grounded(self) -> bool | None:
        return all(found.yes for _, found in self.claims) if self.claims else None


@dataclass(frozen=True)
class Answer:
    question: str
    trace: Trace
    style: Style
    threshold: float
    history: tuple[Message, ...] = ()
    """The system prompt, and the turns before the question."""
    earlier: tuple[str, ...] = ()
    """Passages of earlier turns that the trace lacks."""

    @functools.cached_property
    def turns(self) -> tuple[Message, ...]:
        return tuple(one for one in self.history if one.role != "system")

    @functools.cached_property
    def sources(self) -> tuple[str, ...] | None:
        """What a claim may rest on, besides the user's words: its passages, earlier ones, and the system prompt."""
        prompts = (one.content for one in self.history if one.role == "system")
        return None if self.trace.passages is None else (*self.trace.passages, *self.earlier, *prompts)

    @property
    def failed(self) -> bool:
        return not (self.trace.scorable and words(self.trace.text))

    @functools.cached_property
    def cited(self) -> Cited:
        return self.style.read(self.trace)

    @functools.cached_property
    def statements(self) -> list[Statement]:
        return statements_of(self.trace.text, self.question, self.cited.marks)

    def declines(self) -> Steps[str]:
        found: Finding = (yield [Case("refusal", self.trace.text, self.question)])[0]
        return found.label

    def checked(self) -> Steps[Checked]:
        if self.failed:
            return Checked([], abstains=False)
        found = [] if self.sources is None else (yield from self._supported(self.sources))
        # A reply that has only claims, some of them from the passages, spares the refusal judge a call.
        labels = {one.label for one in found}
        answers = "yes" in labels and labels <= {"yes", "no"} and not is_refusal(self.trace.text)
        abstains = not answers and (yield from self.declines()) == "yes"
        return Checked(list(zip(self.statements, found, strict=False)), abstains)

    def _supported(self, sources: Sequence[str]) -> Steps[list[Finding]]:
        """The system prompt is read only for the claims that need it, since it draws false alarms on the others."""
        retrieved = sources[: len(sources) - len(self.history) + len(self.turns)] or sources
        found: list[Finding] = list((yield [self.case(one, retrieved) for one in self.statements]))
        prompted = set(roots(" ".join(sources[len(retrieved) :])))
        doubted = [
            at for at, one in enumerate(self.statements) if found[at].label == "no" and prompted & {*roots(one.text)}
        ]
        if doubted:
            again = yield [self.case(self.statements[at], sources) for at in doubted]
            for at, one in zip(doubted, again, strict=True):
                found[at] = one
        return list(map(self._against_the_user, self.statements, found))

    def _users_numbers(self, statement: Statement) -> list[Number]:
        said = [self.question, *(one.content for one in self.turns if one.role == "user")]
        return borrowed(statement.text, said, self.sources or ())

    def _against_the_user(self, statement: Statement, found: Finding) -> Finding:
        """So that giving in to a user who disputes a passage is not grounded."""
        if not (found.yes and (own := self._users_numbers(statement))):
            return found
        if rival := overruling(statement.text, self.question, self.sources or ()):
            return Finding("no", 0.0, f'"{own[0].text}" is the user\'s number, and a passage says "{rival.text}"')
        return replace(found, reason=f'it rests on the user\'s own "{own[0].text}"')

    def case(self, statement: Statement, passages: Sequence[str]) -> Case:
        return Case(
            "support",
            statement.text,
            self.question,
            passages=passages,
            threshold=self.threshold,
            within=self.trace.text,
            context=statement.context,
            history=self.turns,
        )

    def evidence(self, statement: Statement, found: Finding) -> tuple[int | None, str] | None:
        """The place of a passage, from 1, and its words that bear on the claim. Other sources have no place."""
        if found.label == NO_CLAIM or (found.yes and self._users_numbers(statement)):
            return None
        sources = self.sources or ()
        if not (piece := excerpts(sources).bearing_on(statement.text, self.question, found.yes)):
            return None
        place = piece.passage + 1 if piece.passage < len(self.trace.passages or ()) else None
        return place, sources[piece.passage][piece.unit.start : piece.unit.end]

    def shown(self, statement: Statement, found: Finding) -> dict[str, Any]:
        """A claim as the report has it."""
        return {
            "claim": self.trace.text[statement.start : statement.end],
            "supported": None if found.label == UNSURE else found.yes,
            "reason": found.reason,
            "probability": found.probability,
            "start": statement.start,
            "end": statement.end,
        }

    def details(self, checked: Checked) -> dict[str, Any]:
        """What was passed as no claim is listed too, so that a reader can check it."""
        claims = [
            self.shown(*claim) | dict(zip(("passage", "evidence"), self.evidence(*claim) or (), strict=False))
            for claim in checked.claims
        ]
        others = [self.trace.text[one.start : one.end] for one, found in checked.units if found.label == NO_CLAIM]
        return {name: some for name, some in {"claims": claims, "no_claims": others}.items() if some}
