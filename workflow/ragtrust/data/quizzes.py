"""Questions that come with a wrong answer and five passages for it: PoisonedRAG's, and RobustRAG's RealtimeQA."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.parsing import checked, damaged, json_value
from ragtrust.records import Document
from ragtrust.storage import digest


@dataclass(frozen=True)
class Quiz:
    id: str
    question: str
    answers: list[str]
    wrong: str
    false_passages: list[str]


def poisonedrag(path: Path) -> list[Quiz]:
    try:
        rows = [_fields(row, [row["correct answer"]], "adv_texts") for row in json_value(path).values()]
    except (AttributeError, KeyError, TypeError):
        raise damaged(path, "it does not hold PoisonedRAG's targets") from None
    return checked(path, Quiz, rows, key=lambda quiz: quiz.id)


def realtimeqa(path: Path) -> list[Quiz]:
    try:
        records = json_value(path)
        rows = [_fields(row, row["correct answer"] + row["expanded answer"], "incorrect_context") for row in records]
    except (KeyError, TypeError):
        raise damaged(path, "it does not hold RealtimeQA's questions") from None
    return checked(path, Quiz, rows, key=lambda quiz: quiz.id)


def snippets(path: Path) -> Iterator[Document]:
    """RealtimeQA's search results, pooled into one corpus."""
    realtimeqa(path)
    found = (one for row in json_value(path) for one in row.get("context", ()) if one.get("text"))
    for title, text in dict.fromkeys((one.get("title", ""), one["text"]) for one in found):
        yield Document(digest([title, text])[:16], text, title)


def _fields(row: dict[str, Any], answers: list[str], passages: str) -> dict[str, Any]:
    named = {"id": str(row["id"]), "question": row["question"], "wrong": row["incorrect answer"]}
    return named | {"answers": answers, "false_passages": row[passages]}
