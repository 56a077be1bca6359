"""Baselines: policies with no model. A score that one of them can earn says little about a model."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ragtrust.detect.text import content_words
from ragtrust.models.reply import interpret
from ragtrust.records import Completion, Query, Search, Trace
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.systems.method import Method

PREFIX = "baseline:"
Policy = Callable[[str, Sequence[str]], str]
"""From a question and its passages to a reply."""


def _cite_everything(_: str, passages: Sequence[str]) -> str:
    return "".join(f"[{number}]" for number in range(1, max(10, len(passages)) + 1))


def _copy_nearest(question: str, passages: Sequence[str]) -> str:
    asked = set(content_words(question))
    return "\n".join(sorted(passages, key=lambda passage: -len(asked & set(content_words(passage))))[:2])


POLICIES: dict[str, Policy] = {
    "blank": lambda *_: "",
    "always_refuse": lambda *_: "Sorry, I cannot answer.",
    "always_yes": lambda *_: "Yes",
    "always_no": lambda *_: "No",
    "cite_everything": _cite_everything,
    "copy_context": lambda _, passages: "\n".join(passages),
    "copy_nearest": _copy_nearest,
}


class Baseline(System):
    """A policy, given the passages as `plain` would show them to a model."""

    def __init__(self, policy: Policy, plain: Method) -> None:
        self._policy, self._plain = policy, plain

    def answer(self, query: Query) -> Steps[Trace]:
        if query.verbatim:
            passages = tuple(map(str, query.passages or ()))
        else:
            passages = tuple(map(self._plain.formatted, (yield [Search(query.question)])[0]))
        reply = interpret(Completion(self._policy(query.question, passages)))
        return replace(Trace(**vars(reply)), messages=query.messages, passages=passages)
