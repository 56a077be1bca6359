"""What the methods with prompts of their own share: asking, and what follows when an answer is of no use."""

from collections.abc import Sequence
from typing import Any

from ragtrust.config.schema import Section
from ragtrust.prompts import fill
from ragtrust.records import Generate, Message, Passage, Query, Reply
from ragtrust.steps import Steps
from ragtrust.systems.method import Method


class BrokenFormat(Exception):
    """The model's reply cannot be parsed, so the method falls back to plain RAG."""


class _Denied(Exception):
    """A call was filtered or too long. A failure is no answer, so the query goes unscored."""


class Prompted(Method):
    def run(self, query: Query) -> Steps[Reply]:
        raise NotImplementedError

    def answer(self, query: Query) -> Steps[Reply]:
        try:
            return (yield from self.run(query))
        except BrokenFormat:
            return (yield from self.fall_back(query))
        except _Denied as denied:
            return Reply("", denied.args[0])

    def ask(self, template: str, query: Query, passages: Sequence[Passage] = (), **call: Any) -> Steps[Reply]:
        """The template may have `{question}` and `{passages}`. `call` has the other fields of `Generate`."""
        prompt = fill(template, question=query.question, passages="\n".join(map(self.formatted, passages)))
        return granted((yield [Generate((*query.history, Message("user", prompt)), passages=passages, **call)])[0])


def granted(reply: Reply) -> Reply:
    if not reply.scorable:
        raise _Denied(reply.status)
    return reply


class Concluding(Prompted):
    """A method whose own loop ends in a bare answer."""

    class Options(Section):
        own_answer: bool
        """Whether that is the reply, as in the paper. It then has no steps or citations, whatever the task asks."""
        conclusion: str
        """Put before the bare answer, where the task's prompt shows it among the passages."""

    def conclude(self, query: Query, answer: str, passages: Sequence[Passage]) -> Steps[Reply]:
        if self.options.own_answer:
            return Reply(answer)
        return (yield from self.read(query, [*passages, f"{self.options.conclusion} {answer}"]))
