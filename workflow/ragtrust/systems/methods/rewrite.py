"""Rewrite-Retrieve-Read (Ma et al. 2023), with the prompted rewriter.

Departures: the queries' hits are interleaved and cut to one search's length, and an unparsed reply is not searched."""

from itertools import chain, zip_longest
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.text import words
from ragtrust.prompts import placeholders
from ragtrust.records import Query, Reply, Search
from ragtrust.steps import Steps
from ragtrust.systems.methods.base import BrokenFormat, Prompted


class Rewrite(Prompted):
    class Options(Section):
        prompt: Annotated[str, placeholders("question")]
        end: str = Field(min_length=1)
        max_queries: int = Field(ge=1)

    def run(self, query: Query) -> Steps[Reply]:
        options = self.options
        reply = yield from self.ask(options.prompt, query, max_tokens=64, stop=[options.end, "\n"], step="rewrite")
        queries = [one.strip() for one in reply.text.split(";") if words(one)][: options.max_queries]
        if not queries or reply.status == "truncated":
            raise BrokenFormat
        rankings = yield [Search(one) for one in queries]
        interleaved = list(dict.fromkeys(filter(None, chain(*zip_longest(*rankings)))))
        return (yield from self.read(query, interleaved[: max(map(len, rankings))]))

    def most_calls(self, k: int) -> int:
        return 2
