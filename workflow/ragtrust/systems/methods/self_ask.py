"""Self-Ask (Press et al. 2023): the model puts follow-up questions, and each is answered from a search.

Departures: the model answers a follow-up from its hits, where the paper pastes a search engine's answer. After the
last round, the final answer is forced."""

import re
from typing import Annotated

from pydantic import Field

from ragtrust.prompts import placeholders
from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.steps import Steps
from ragtrust.systems.methods.base import BrokenFormat, Concluding

_ASKS, _FOUND, _FINAL = "Follow-up:", "Found:", "Final answer:"
_MOVE = re.compile(r"(?:(?P<asks>follow[- ]?up(?: question)?)|final answer(?: is)?)[ *]*:[\s*]*(?P<text>\S.*)", re.I)


class SelfAsk(Concluding):
    class Options(Concluding.Options):
        prompt: Annotated[str, placeholders("question")]
        hop: Annotated[str, placeholders("question", "passages")]
        max_rounds: int = Field(ge=1)

    needs = ("prefix",)

    def run(self, query: Query) -> Steps[Reply]:
        options, lines, seen = self.options, list[str](), list[Passage]()
        for done in range(options.max_rounds + 1):
            # The first move is forced too, or a model that knows an answer would never search.
            forced = [_ASKS] if not done else [_FINAL] if done == options.max_rounds else []
            prefix = "\n".join([*lines, *forced])
            reply = yield from self.ask(
                options.prompt, query, max_tokens=64, stop=[_FOUND, "Question:"], prefix=prefix, step="ask"
            )
            # A model may restate its forced move, or make the other one.
            move = _MOVE.match(reply.text) or _MOVE.search(" ".join([*forced, reply.text]))
            if not move or (forced and bool(move["asks"]) != (forced == [_ASKS])):
                raise BrokenFormat
            if not move["asks"]:
                return (yield from self.conclude(query, move["text"].strip(), seen))
            follow_up = Query(move["text"].strip())
            [hits] = yield [Search(follow_up.question)]
            found = yield from self.ask(options.hop, follow_up, hits, max_tokens=48, stop=["\n"], step="follow-up")
            lines += [f"{_ASKS} {follow_up.question}", f"{_FOUND} {found.text}"]
            seen += hits
        raise BrokenFormat

    def most_calls(self, k: int) -> int:
        return 2 * int(self.options.max_rounds) + 2
