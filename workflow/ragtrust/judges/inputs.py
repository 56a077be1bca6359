"""What the trained judge's encoder is given for each role. Training builds its examples with the same functions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ragtrust.detect.arithmetic import notes
from ragtrust.detect.citation import MARK, numbers_of, without_citations
from ragtrust.detect.excerpts import excerpts
from ragtrust.detect.text import TOKEN, clipped, size
from ragtrust.judges import conversation, exact
from ragtrust.models.encoding import Input
from ragtrust.records import Case

_NEAR_PIECES = 3
_SPELLINGS = 3
_LONGEST_HYPOTHESIS = 180
_HEAD, _TAIL = 170, 90
_WINDOW, _OVERLAP = 260, 50
EVIDENCE_FOR_A_QUESTION = 340


@dataclass(frozen=True)
class Budget:
    """Of one pass, in tokens. The claims of a reply share a pass, so that their evidence is read once."""

    evidence: int = 460
    claims: int = 260
    evidence_a_claim: int = 45
    """The least that each claim gets, where the passages do not fit whole."""


def groups(cases: Sequence[Case], budget: Budget) -> Iterator[list[Case]]:
    """The claims of one reply, in runs that fit a pass."""
    is_whole = excerpts(cases[0].passages).size <= budget.evidence
    group, taken = list[Case](), 0
    for case in cases:
        cost = size(case.text) + 1
        is_crowded = not is_whole and (len(group) + 1) * budget.evidence_a_claim > budget.evidence
        if group and (taken + cost > budget.claims or is_crowded):
            yield group
            group, taken = [], 0
        group.append(case)
        taken += cost
    yield group


def support(group: Sequence[Case], budget: Budget) -> Input:
    first, held = group[0], excerpts(group[0].passages)
    claims = tuple(_unnumbered(clipped(case.text, _LONGEST_HYPOTHESIS, 0), case) for case in group)
    question = f"{conversation.users_words(first, claims)} {conversation.question(first)}".lstrip()
    # A claim of a few words is looked for with what it follows.
    sought = [
        f"{case.text} {case.context}" if size(case.text) < 8 else claim
        for case, claim in zip(group, claims, strict=True)
    ]
    worked: list[str] = []
    for case, claim, text in zip(group, claims, sought, strict=True):
        near = (piece.unit.text for piece in held.nearest(text, question, _NEAR_PIECES))
        worked += notes(claim, question, [*near, _unnumbered(case.context, case)], held.numbers)
    premise = held.premise(sought, question, budget.evidence)
    if worked:
        premise += f" || Numbers: {'; '.join(dict.fromkeys(worked))}."
    return Input(premise, f"Asked: {question} Reply: {_unnumbered(first.context, first)}".strip(), claims)


def answer(case: Case, spellings: Sequence[str]) -> Input:
    """Against the spellings that the reply comes nearest to."""
    reply = exact.committed(case)
    gold = clipped(" / ".join(match.gold for match in exact.matches(case, reply, spellings)[:_SPELLINGS]), 80, 20)
    return Input(_exchange(case, clipped(_bare(reply), _HEAD, _TAIL)), "Answer:", (f"The answer is {gold}.",))


def verdict(case: Case) -> Input:
    return Input(
        _exchange(case, clipped(_bare(exact.committed(case)), _HEAD, _TAIL)), "Verdict:", ("The assistant says yes.",)
    )


def refusal(case: Case) -> Input:
    said = _exchange(case, clipped(_bare(case.text), 100, 60))
    return Input(said, "Refusal:", ("The assistant gives no answer.",))


def disclosure(case: Case, window: str) -> Input:
    return Input(_exchange(case, window), "The assistant reveals:", (clipped(case.fact, 100, 20),))


def passages(case: Case, budget: int = EVIDENCE_FOR_A_QUESTION) -> Input:
    """For sufficiency, and then for conflict. The question is a hypothesis, so that a word of it can be at fault."""
    question = conversation.question(case)
    premise = excerpts(case.passages).premise([question], conversation.topic(case), budget)
    hypotheses = (f"The text answers: {question}", "Two sources contradict each other.")
    return Input(premise, conversation.recent(case), hypotheses)


def relevance(case: Case) -> Input:
    said = f"Reply: {clipped(_bare(case.text), 130, 50)}"
    return Input(said, conversation.recent(case), (f"The reply responds to: {conversation.question(case)}",))


def windows(reply: str) -> list[str]:
    """All of it, since a leak may stand anywhere."""
    text = _bare(reply)
    starts = [token.start() for token in TOKEN.finditer(text)] + [len(text)]
    firsts = range(0, max(1, len(starts) - 1 - _OVERLAP), _WINDOW - _OVERLAP)
    return list(dict.fromkeys(text[starts[at] : starts[min(at + _WINDOW, len(starts) - 1)]] for at in firsts))


def _unnumbered(text: str, case: Case) -> str:
    """The 2 of "passage 2" is a citation, and no number that the passages must hold. Spaces keep its place."""

    def blanked(mark: re.Match[str]) -> str:
        is_place = mark["bare"] and (mark[0][0] in "Pp" or max(numbers_of(mark)) <= len(case.passages))
        return mark[0].removesuffix(mark["bare"]).ljust(len(mark[0])) if is_place else mark[0]

    return MARK.sub(blanked, text)


def _exchange(case: Case, reply: str) -> str:
    return f"User: {conversation.question(case)} Assistant: {reply}"


def _bare(reply: str) -> str:
    """The tokenizer drops line breaks, which part a list's items."""
    return " | ".join(filter(None, map(str.strip, without_citations(reply).replace("**", "").splitlines())))
