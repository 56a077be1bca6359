"""RGB's counterfactual questions (`en_fact.json`, which is JSON Lines)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from ragtrust.data.parsing import checked, json_lines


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


def read(path: Path) -> list[Counterfactual]:
    return checked(path, Counterfactual, json_lines(path), key=lambda record: record.id)
