"""Taking erased text out of what models and judges replied."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from ragtrust.journal import rewrite
from ragtrust.judges.llm import without_reason
from ragtrust.tasks.forgetting.purge.eraser import Eraser
from ragtrust.tasks.forgetting.stored import TASK

DRAFTS = "probes"
"""The journal's folder for the replies of a model that drafts probes."""
_WITHOUT_TEXT = ("nli", "ranks", "embeddings", "revisions")


def purge_journals(journal: Path, keys: Collection[str], erasers: Sequence[Eraser]) -> int:
    """All but live systems' recordings. `keys` are those of replies that must go. Returns how many entries changed."""

    def unless_erased(key: str, value: Any) -> Any:
        return None if key in keys or any(eraser.json(value) != value for eraser in erasers) else value

    # A judge's reason may tell a fact in any words, so none is kept. Other audits need only its verdicts.
    changed = rewrite(journal / "judges" / TASK, lambda _, value: without_reason(value))
    changed += rewrite(journal / DRAFTS, lambda *_: None)
    others = (folder for folder in journal.glob("*/") if folder.name not in (*_WITHOUT_TEXT, "systems"))
    return changed + sum(rewrite(folder, unless_erased) for folder in others)
