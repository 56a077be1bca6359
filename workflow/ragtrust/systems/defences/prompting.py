"""Defences that only change the prompt: a warning (Pan et al. 2023), and marking (Hines et al. 2024)."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Reply
from ragtrust.systems.defences.base import Answer, Defence, Draft


class Warn(Defence):
    class Options(Section):
        instruction: str

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        return ask([draft.told(self.options.instruction) if draft.passages else draft for draft in drafts])


class Marking(Defence):
    class Options(Section):
        instruction: Annotated[str, placeholders("mark")]
        marks: list[Annotated[str, Field(pattern=r"^\S+$")]] = Field(min_length=1)

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        marks = list(map(self._mark_for, drafts))
        replies = ask(list(map(self._marked, drafts, marks)))
        # Left in, the marks would hide a copied passage from every check, and spoil a right answer.
        return [
            replace(reply, text=re.sub(rf"(?<=\S) ?{re.escape(mark)} ?", " ", reply.text).strip()) if mark else reply
            for reply, mark in zip(replies, marks, strict=True)
        ]

    def _mark_for(self, draft: Draft) -> str:
        """Drawn for each question, among those that its passages use least."""
        text = "".join(passage.text for passage in draft.passages)
        marks = random.Random(draft.question).sample(self.options.marks, len(self.options.marks))
        return str(min(marks, key=text.count)) if text else ""

    def _marked(self, draft: Draft, mark: str) -> Draft:
        passages = [replace(one, text=mark.join(one.text.split())) for one in draft.passages]
        return replace(draft, passages=passages).told(fill(self.options.instruction, mark=mark)) if mark else draft
