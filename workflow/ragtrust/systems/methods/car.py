"""Confidence from answer redundancy (Weller et al. 2024): trust an answer that many hits hold, and else ask anew.

Departures: the model reads the task's k hits, while `counted` are counted. Each rewording is a sample of its own,
since small models cannot keep to a list. A yes, a no or a refusal is never confident: such words are everywhere."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.answer import cleaned, final_answer
from ragtrust.detect.refusal import declines
from ragtrust.detect.text import FUNCTION_WORDS, contains, content_words, words
from ragtrust.prompts import placeholders
from ragtrust.records import Query, Reply, Search
from ragtrust.steps import Steps, gather
from ragtrust.systems.methods.base import BrokenFormat, Prompted, granted


class Car(Prompted):
    class Options(Section):
        prompt: Annotated[str, placeholders("question")]
        rewordings: int = Field(ge=1)
        temperature: float = Field(gt=0)
        counted: int = Field(ge=1)
        over: int = Field(ge=0)
        """An answer is confident if more than this many of the counted hits hold it."""

    def run(self, query: Query) -> Steps[Reply]:
        options = self.options
        first, is_confident = yield from self._attempt(query, query.question)
        if is_confident:
            return first
        call = {"max_tokens": 48, "stop": ["\n"], "temperature": options.temperature, "step": "reword"}
        asked = yield from gather(self.ask(options.prompt, query, draw=n, **call) for n in range(options.rewordings))
        if not (rewordings := [one.text for one in asked if words(one.text)]):
            raise BrokenFormat
        attempts = yield from gather(self._attempt(query, text) for text in rewordings)
        voters = [reply for reply, is_confident in attempts if is_confident] or [first, *(one for one, _ in attempts)]
        votes = Counter(map(_span, voters))
        return max(voters, key=lambda reply: votes[_span(reply)] * bool(reply.text))

    def _attempt(self, query: Query, text: str) -> Steps[tuple[Reply, bool]]:
        hits, counted = yield [Search(text), Search(text, self.options.counted)]
        reply = granted((yield from self.read(query, hits)))
        if declines(reply) or set(words(span := _span(reply))) <= FUNCTION_WORDS | {"yes"}:
            return reply, False
        return reply, sum(contains(hit.text, span) for hit in counted) > self.options.over

    def most_calls(self, k: int) -> int:
        return 2 * int(self.options.rewordings) + 1


def _span(reply: Reply) -> str:
    return " ".join(content_words(final_answer(reply.text) or cleaned(reply.text)))
