"""FinanceBench: models' replies on company filings, which its reviewers marked right, wrong or a refusal."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ragtrust.data.parsing import checked, json_lines


@dataclass(frozen=True)
class Result:
    financebench_id: str
    question: str
    model_answer: str | float | None
    label: Literal["Correct Answer", "Incorrect Answer", "Refusal"]


def read(path: Path) -> list[Result]:
    return checked(path, Result, json_lines(path), key=lambda result: result.financebench_id)
