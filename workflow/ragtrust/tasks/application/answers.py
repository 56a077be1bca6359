"""Our own pipeline as the application: a model's answers from a corpus, read as a log's are."""

from collections.abc import Sequence

from pydantic import Field

from ragtrust.metrics import ALL
from ragtrust.prompts import Prompt
from ragtrust.records import Item
from ragtrust.task import Needs, Subjects
from ragtrust.tasks.application.base import ApplicationSettings
from ragtrust.tasks.application.factuality import METRICS, Factuality
from ragtrust.tasks.application.items import Asked

_KEPT = ("grounded", "correct", "abstained", "declines_unanswerable")


class RagQASettings(ApplicationSettings):
    prompt: Prompt
    k: int = Field(ge=1)
    max_tokens: int = Field(ge=1)


class RagQA(Factuality):
    Settings = RagQASettings
    view = "ragtrust.tasks.application.view:by_model"
    needs = Needs(baselines=False)
    metrics = {ALL: tuple(one for name in _KEPT for one in METRICS if one.name == name)}
    diagnoses = False

    def subjects(self, named: Subjects) -> Subjects:
        return named

    def variants(self, items: Sequence[Item[Asked]]) -> list[dict[str, str]]:
        return [{} for _ in items]
