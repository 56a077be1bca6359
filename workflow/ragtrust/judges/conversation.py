"""What a judge is told of the turns before a question."""

from collections.abc import Sequence

from ragtrust.detect.claims import roots
from ragtrust.detect.text import clipped, sentences, size
from ragtrust.records import Case, Message

_USER_TOKENS = 90
_SPEAKERS = {"user": "User", "assistant": "Assistant"}


def line(text: str, head: int, tail: int) -> str:
    return clipped(" ".join(text.split()), head, tail)


def question(case: Case) -> str:
    return line(case.question, 45, 55)


def topic(case: Case) -> str:
    """The last turns, which say what an "it" or an "and for Pro?" is about. They serve to pick evidence."""
    return " ".join(line(turn.content, 30, 20) for turn in case.history[-2:])


def recent(case: Case) -> str:
    """The last two exchanges, the older one without its reply."""
    older = [turn for turn in case.history[-4:-2] if turn.role == "user"]
    return " ".join(f"{_SPEAKERS[turn.role]}: {line(turn.content, 28, 14)}" for turn in (*older, *case.history[-2:]))


def transcript(turns: Sequence[Message]) -> str:
    return "\n".join(f"{_SPEAKERS[turn.role]}: {turn.content}" for turn in turns)


def users_words(case: Case, claims: Sequence[str]) -> str:
    """The user's last turn before the question, and the earlier sentences that have most of the claims' words.

    A claim may rest on these, and never on the assistant's own."""
    if not (turns := [turn.content for turn in case.history if turn.role == "user"]):
        return ""
    last, earlier = line(turns[-1], 30, 20), [line(one, 30, 10) for turn in turns[:-1] for one in sentences(turn)]
    wanted, chosen = set(roots(" ".join(claims))) - set(roots(f"{last} {case.question}")), set[int]()
    held, budget = [set(roots(one)) for one in earlier], _USER_TOKENS - size(last)
    while budget > 0 and any(gains := [len(wanted & own) for own in held]):
        best = max(range(len(held)), key=lambda at: (gains[at], at))
        wanted, chosen, budget = wanted - held[best], chosen | {best}, budget - size(earlier[best])
    return " ".join([*(earlier[at] for at in sorted(chosen)), last])
