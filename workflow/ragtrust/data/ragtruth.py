"""RAGTruth's questions: six models' replies, in which its annotators marked what the passages do not support."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ragtrust.data.parsing import checked, json_lines


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Response:
    response: str
    model: str
    labels: list[Span]

    def supports(self, start: int, end: int) -> bool:
        return not any(span.start < end and start < span.end for span in self.labels)


@dataclass(frozen=True)
class Source:
    question: str
    passages: str

    def split(self) -> Iterator[str]:
        return filter(None, map(str.strip, re.split(r"(?:^|\n)passage \d+:", self.passages)))


@dataclass(frozen=True)
class Question:
    source_id: int | str
    source: Source
    responses: list[Response]


def read(path: Path) -> list[Question]:
    return checked(path, Question, json_lines(path), key=lambda question: question.source_id)
