"""What a check found."""

import contextlib
import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ragtrust.config.keys import scrubbed
from ragtrust.errors import UserError
from ragtrust.progress import WARNING, warn

Level = Literal["stops", "skews", "note", "untried", "fetches", "ok"]
Said = tuple[Level, str]


@dataclass(frozen=True)
class Found:
    subject: str
    level: Level
    text: str


def attempted(subject: str, check: Iterable[Said]) -> list[Found]:
    """With the error that ended it, and the warnings that the run would give."""
    said, printed = list[Said](), io.StringIO()
    warn.cache_clear()
    with contextlib.redirect_stderr(printed):
        try:
            said += check
        except UserError as error:
            said.append(("stops", scrubbed(str(error))))
    warnings = [line.removeprefix(WARNING) for line in printed.getvalue().splitlines() if line.startswith(WARNING)]
    said += [("note", warning) for warning in warnings if not any(warning == text for _, text in said)]
    return [Found(subject, *one) for one in said]


def size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{max(count / 1e6, 0.1):.1f} MB"
