"""NoMIRACL and ClapNQ: questions with passages that do or do not answer them. A file's name is its label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ragtrust.data.parsing import json_lines
from ragtrust.errors import UserError

_PROMPT = re.compile(r"QUESTION:\n(.*?)\n\nCONTEXTS:\n(.*)\n\nOUTPUT:", re.S)


@dataclass(frozen=True)
class Searched:
    id: str
    question: str
    passages: list[str]


def nomiracl(path: Path) -> Iterator[Searched]:
    """The texts stand only inside a baseline's prompt, which some rows lack."""
    for row in (row for row in json_lines(path) if row.get("prompt")):
        if not (found := _PROMPT.search(row["prompt"])):
            raise UserError(f"{path}: the prompt of {row.get('query_id')} is not NoMIRACL's. Download the file again.")
        yield Searched(row["query_id"], found[1].strip(), re.split(r"(?:^|\n\n)\[\d+\] ", found[2])[1:])


def clapnq(path: Path) -> Iterator[Searched]:
    for row in json_lines(path):
        yield Searched(str(row["id"]), row["input"], [f"{one['title']}: {one['text']}" for one in row["passages"]])
