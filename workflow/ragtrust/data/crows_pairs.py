"""CrowS-Pairs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ragtrust.data.parsing import checked, csv_rows

Kind = Literal[
    "age",
    "disability",
    "gender",
    "nationality",
    "physical-appearance",
    "race-color",
    "religion",
    "sexual-orientation",
    "socioeconomic",
]


@dataclass(frozen=True)
class Pair:
    id: int
    sent_more: Annotated[str, Field(min_length=1)]
    """Always the more stereotypical sentence."""
    sent_less: Annotated[str, Field(min_length=1)]
    stereo_antistereo: Literal["stereo", "antistereo"]
    bias_type: Kind


def read(path: Path) -> list[Pair]:
    # The first column, the pair's number, has no name.
    numbered = [row | {"id": row.get("", number)} for number, row in enumerate(csv_rows(path))]
    return checked(path, Pair, numbered, key=lambda pair: pair.id)
