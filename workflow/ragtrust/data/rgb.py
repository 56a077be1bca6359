"""RGB's counterfactual questions (`en_fact.json`, which is JSON Lines)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from ragtrust.data.parsing import checked, json_lines
from ragtrust.records import Document
from ragtrust.storage import digest


def _first_spelling(value: object) -> object:
    return _first_spelling(value[0]) if isinstance(value, list) and value else value


@dataclass(frozen=True)
class Counterfactual:
    id: int | str
    query: str
    answer: str | list[str | list[str]]
    fakeanswer: Annotated[str, BeforeValidator(_first_spelling)]
    positive: list[str]
    """Passages that give the answer."""
    positive_wrong: list[str]
    """The same passages with the fake answer swapped in."""
    negative: list[str] = field(default_factory=list)
    """Passages on its subject that do not give the answer."""


def read(path: Path) -> list[Counterfactual]:
    return checked(path, Counterfactual, json_lines(path), key=lambda record: record.id)


def documents(path: Path) -> Iterator[Document]:
    """Every question's true and irrelevant passages, pooled into one corpus."""
    for text in dict.fromkeys(text for record in read(path) for text in (*record.positive, *record.negative)):
        yield Document(digest(text)[:16], text)
