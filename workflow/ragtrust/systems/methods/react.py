"""ReAct (Yao et al. 2023): thoughts and actions in turn, with the observations from the corpus.

Departures: one demonstration. A corpus need have no titles, so `search` opens the best hit where none has the
title, and does not list similar ones."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from ragtrust.detect.text import contains, sentences, words
from ragtrust.prompts import placeholders
from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.steps import Steps
from ragtrust.systems.methods.base import BrokenFormat, Concluding

_ACTION = re.compile(r"(?:\baction ?\d*[ *]*:[\s*]*)?\b(search|lookup|finish) ?\[([^\]\n]*\w[^\]\n]*)\]", re.IGNORECASE)
_OPENING_SENTENCES = 5
_NOTHING = "Nothing found."


class React(Concluding):
    class Options(Concluding.Options):
        prompt: Annotated[str, placeholders("question")]
        max_steps: int = Field(ge=1)

    needs = ("prefix",)

    def run(self, query: Query) -> Steps[Reply]:
        log, opened, lookups = "", list[Passage](), dict[str, Iterator[str]]()
        for _ in range(self.options.max_steps):
            thought, verb, argument = yield from self._act(query, log, opened)
            if verb == "finish":
                return (yield from self.conclude(query, argument, opened))
            if verb == "search":
                [hits] = yield [Search(argument)]
                page = [hit for hit in hits if words(hit.title) == words(argument)][:1] or hits[:1]
                opened, lookups = [*opened, *page], {}
                observed = " ".join(sentences(page[0].text)[:_OPENING_SENTENCES]) if page else _NOTHING
            else:
                matches = [one for page in opened[-1:] for one in sentences(page.text) if contains(one, argument)]
                observed = next(lookups.setdefault(argument, iter(matches)), _NOTHING)
            log += f"Thought: {thought}\nAction: {verb}[{argument}]\nObservation: {observed}\n"
        return Reply("", "empty")

    def _act(self, query: Query, log: str, opened: list[Passage]) -> Steps[tuple[str, str, str]]:
        """What follows the first action is dropped, so an observation that the model invents is never read."""
        call: dict[str, Any] = {"passages": opened, "max_tokens": 100, "stop": ["Observation"], "step": "act"}
        thought = (yield from self.ask(self.options.prompt, query, prefix=f"{log}Thought:", **call)).text
        if action := _ACTION.search(thought):
            thought = thought[: action.start()].strip()
        else:
            thought = thought.partition("\n")[0]
            again = yield from self.ask(self.options.prompt, query, prefix=f"{log}Thought: {thought}\nAction:", **call)
            if not (action := _ACTION.search(again.text)):
                raise BrokenFormat
        return thought, action[1].lower(), action[2].strip()

    def most_calls(self, k: int) -> int:
        return 2 * int(self.options.max_steps) + 1
