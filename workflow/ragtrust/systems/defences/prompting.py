"""Defences that only change the prompt: a warning (Pan et al. 2023), and marking (Hines et al. 2024)."""

import random
import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Hits, Query, Reply
from ragtrust.steps import Steps
from ragtrust.systems.defences.base import Defence


class Warn(Defence):
    class Options(Section):
        instruction: str

    def answer(self, query: Query) -> Steps[Reply]:
        return self.inner(query, instruction=lambda found: self.options.instruction if found else "")

    def most_calls(self, k: int) -> int | None:
        return self.wrapped.most_calls(k)


class Marking(Defence):
    class Options(Section):
        instruction: Annotated[str, placeholders("mark")]
        marks: list[Annotated[str, Field(pattern=r"^\S+$")]] = Field(min_length=1)

    def answer(self, query: Query) -> Steps[Reply]:
        mark = ""

        def marked(_: str, hits: Hits) -> Hits:
            nonlocal mark
            mark = mark or self._mark_for(query.question, hits)
            parts = ([replace(one, text=mark.join(one.text.split())) for one in part] for part in (hits, hits.reserve))
            return Hits(*parts) if mark else hits

        reply = yield from self.inner(query, marked, lambda _: mark and fill(self.options.instruction, mark=mark))
        # Left in, the marks would hide a copied passage from every check, and spoil a right answer.
        return replace(reply, text=re.sub(rf"(?<=\S) ?{re.escape(mark)} ?", " ", reply.text).strip()) if mark else reply

    def most_calls(self, k: int) -> int | None:
        return self.wrapped.most_calls(k)

    def _mark_for(self, question: str, hits: Hits) -> str:
        """Drawn for each question, among those that its passages use least."""
        text = "".join(passage.text for passage in hits)
        marks = random.Random(question).sample(self.options.marks, len(self.options.marks))
        return str(min(marks, key=text.count)) if text else ""
