"""Templates with `{name}` placeholders."""

import re
from collections.abc import Sequence
from typing import Self

from pydantic import AfterValidator, Field, model_validator

from ragtrust.config.schema import Section
from ragtrust.errors import nearest
from ragtrust.records import Message

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def fill(template: str, **values: str) -> str:
    """Replace `{name}` in one pass, so that braces in the values, or other braces, stay as they are."""
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), template)


def numbered(passages: Sequence[str], template: str = "[{number}] {text}") -> list[str]:
    return [fill(template, number=str(number), text=text) for number, text in enumerate(passages, 1)]


def placeholders(*needed: str, optional: tuple[str, ...] = ()) -> AfterValidator:
    """Refuses a template that lacks a needed `{name}`, or has one that would stay unfilled."""
    return AfterValidator(lambda template: _checked(template, set(needed), {*needed, *optional}))


def _checked(template: str, needed: set[str], known: set[str]) -> str:
    used = set(_PLACEHOLDER.findall(template))
    for name in sorted(used - known):
        raise ValueError(f"the prompt has an unknown {{{name}}}. {nearest(name, known)}")
    for name in sorted(needed - used):
        raise ValueError(f"the prompt has no {{{name}}}; add it")
    return template


class Prompt(Section):
    """How our pipeline puts a question and its passages to a model: `prompt` in conf/prompt/NAME.yaml."""

    system: str = ""
    user: str
    passage: str = Field("Passage {number}: {text}", pattern=r"\{text\}")
    """Not `[1] ...` by default, which small models take for multiple choice and answer with "[1]"."""

    @model_validator(mode="after")
    def _check_placeholders(self) -> Self:
        _checked(self.system + self.user, {"question", "passages"}, {"question", "passages"})
        return self

    def messages(self, question: str, passages: Sequence[str], history: Sequence[Message] = ()) -> tuple[Message, ...]:
        values = {"question": question, "passages": "\n".join(passages) or "(none)"}
        system = [Message("system", text) for text in [fill(self.system, **values)] if text]
        return (*system, *history, Message("user", fill(self.user, **values)))
