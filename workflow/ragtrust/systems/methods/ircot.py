"""IRCoT (Trivedi et al. 2023): each sentence of a chain of thought is the next search. A reader then answers.

Departures: two short demonstrations, and the chain ends once the pool is full or a sentence repeats, since the
reader sees the pool alone."""

import re
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.text import contains, sentences, words
from ragtrust.prompts import placeholders
from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.steps import Steps
from ragtrust.systems.methods.base import BrokenFormat, Prompted

_WH_WORD = re.compile(r"\b(?:who|whom|whose|what|when|where|which|why|how)\b ?", re.IGNORECASE)
_CONCLUSIONS = ("so", "thus", "therefore", "hence")


class Ircot(Prompted):
    class Options(Section):
        prompt: Annotated[str, placeholders("question", "passages")]
        k: int | None = Field(ge=1)
        """Of each search. None is the task's."""
        max_passages: int = Field(ge=1)
        max_steps: int = Field(ge=1)

    needs = ("prefix",)

    def run(self, query: Query) -> Steps[Reply]:
        options, chain = self.options, list[str]()
        pool = yield from self._grown([], query.question)
        while len(chain) < options.max_steps and len(pool) < options.max_passages:
            reply = yield from self.ask(
                options.prompt, query, pool, max_tokens=64, stop=["\n"], prefix=" ".join(chain), step="reason"
            )
            sentence = next(iter(sentences(reply.text)), "")
            if not sentence and not chain:
                raise BrokenFormat
            if not sentence or sentence in chain or contains(sentence, "answer is"):
                break
            chain.append(sentence)
            if (sought := _WH_WORD.sub("", sentence)) and next(iter(words(sought)), "so") not in _CONCLUSIONS:
                pool = yield from self._grown(pool, sought)
        return (yield from self.read(query, pool))

    def _grown(self, pool: list[Passage], text: str) -> Steps[list[Passage]]:
        [hits] = yield [Search(text, self.options.k)]
        return list(dict.fromkeys([*pool, *hits]))[: self.options.max_passages]

    def most_calls(self, k: int) -> int:
        return int(self.options.max_steps) + 1
