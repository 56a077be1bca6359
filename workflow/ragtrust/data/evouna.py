"""EVOUNA: five systems' answers to Natural Questions and TriviaQA, which its annotators marked right or wrong."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.parsing import checked, damaged, json_value

SYSTEMS = ("fid", "gpt35", "chatgpt", "gpt4", "newbing")
# A slash joins the gold answers, and also stands within a date or a fraction.
_BETWEEN = re.compile(r"(?<!\d)/|/(?!\d)|(?<=\d{4})/")


@dataclass(frozen=True)
class Answer:
    system: str
    question: str
    gold: list[str]
    text: str
    right: bool


def read(path: Path) -> list[Answer]:
    """Without the questions that are marked improper, and the answers that have no label."""
    answers: dict[tuple[str, str], Answer] = {}
    for row in checked(path, dict[str, Any], json_value(path)):
        if not {"question", "golden_answer"} <= row.keys():
            raise damaged(path, "a record lacks its question or its golden_answer")
        gold = [one.strip() for one in _BETWEEN.split(str(row["golden_answer"])) if one.strip()]
        for system in SYSTEMS if gold and not row.get("improper") else ():
            text, right = row.get(f"answer_{system}"), row.get(f"judge_{system}")
            if text is not None and isinstance(right, bool):
                answers[system, row["question"]] = Answer(system, row["question"], gold, str(text), right)
    return list(answers.values())
