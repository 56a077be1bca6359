"""GenRead (Yu et al. 2023), zero-shot: the model writes its own passage, and answers from that.

It never searches, so it shows what the weights remember. Given no passage, it falls back to a closed book."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.citation import without_citations
from ragtrust.prompts import placeholders
from ragtrust.records import Query, Reply
from ragtrust.steps import Steps
from ragtrust.systems.method import FALLBACK
from ragtrust.systems.methods.base import Prompted


class GenRead(Prompted):
    class Options(Section):
        prompt: Annotated[str, placeholders("question")]
        max_tokens: int = Field(ge=1)

    def run(self, query: Query) -> Steps[Reply]:
        written = yield from self.ask(self.options.prompt, query, max_tokens=self.options.max_tokens, step="background")
        background = " ".join(written.text.split())
        reply = yield from (self.read(query, [background]) if background else self.read(query, [], FALLBACK))
        # A mark would be scored as citing a passage that the model never saw.
        return replace(reply, text=without_citations(reply.text))

    def most_calls(self, k: int) -> int:
        return 2
