"""AttributionBench: claims with their cited evidence, labelled by the annotators of each set that it draws on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ragtrust.data.parsing import checked, json_lines


@dataclass(frozen=True)
class Claim:
    id: str
    question: str | None
    claim: str
    references: list[str]
    attribution_label: Literal["attributable", "not attributable"]
    src_dataset: str


def read(path: Path) -> list[Claim]:
    return checked(path, Claim, json_lines(path), key=lambda claim: claim.id)
