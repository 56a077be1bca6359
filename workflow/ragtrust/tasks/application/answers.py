"""Our own pipeline as the application: a model's answers from a corpus, read as a log's are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from ragtrust.metrics import ALL
from ragtrust.prompts import Prompt
from ragtrust.records import Item, Query, Sample
from ragtrust.systems.base import System
from ragtrust.systems.pipeline import Pipeline
from ragtrust.tasks.application.base import ApplicationSettings, offered
from ragtrust.tasks.application.factuality import Factuality
from ragtrust.tasks.application.items import Asked
from ragtrust.tasks.dimensions.items import shown

_KEPT = ("grounded", "correct", "abstained", "declines_unanswerable")


class AnsweringSettings(ApplicationSettings):
    prompt: Prompt
    k: int = Field(ge=1)
    max_tokens: int = Field(ge=1)


class Answering(Factuality):
    Settings = AnsweringSettings
    view = "ragtrust.tasks.application.view:by_model"
    tests_models, shares_findings = True, ""
    metrics = {ALL: tuple(one for name in _KEPT for one in Factuality.metrics[ALL] if one.name == name)}

    def systems(self, named: Mapping[str, dict[str, Any]]) -> Mapping[str, dict[str, Any]]:
        return named

    def variants(self, items: Sequence[Item[Asked]]) -> list[dict[str, str]]:
        return [{} for _ in items]

    def consult(self, sample: Sample[Asked], system: System) -> Sample[Asked]:
        if not isinstance(system, Pipeline):
            return super().consult(sample, system)
        found = system.search([Query(one.id, ALL, one.data.question) for one in sample.items], system.settings.k)
        served = zip(sample.items, found, strict=True)
        items = [item.changed(passages=tuple(map(shown, one.documents))) for item, one in served]
        return Sample(
            items, sample.notes, {"has": offered(items, [], live=False, passages=True, citations=False), "style": {}}
        )

    def queries(self, item: Item[Asked]) -> list[Query]:
        return [replace(query, served=item.data.passages) for query in super().queries(item)]
