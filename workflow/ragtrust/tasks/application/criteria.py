"""A team's own criteria: each is a yes-or-no question about a reply, which a model answers."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import field_validator

from ragtrust.config.schema import SCORING, CriterionFile
from ragtrust.metrics import ALL, UNSURE_OF, Metric
from ragtrust.records import UNSURE, Case
from ragtrust.scoring import Score
from ragtrust.steps import Steps
from ragtrust.tasks.application import consistency, diagnosis, factuality, privacy, sources
from ragtrust.tasks.application.base import Answers, Application, ApplicationSettings
from ragtrust.tasks.application.items import Asked
from ragtrust.unscored import JUDGE_UNSURE

_OTHER_TASKS = (consistency.Robustness, privacy.Privacy, sources.Transparency, sources.Accountability)
_OURS = (*factuality.METRICS, *diagnosis.METRICS, *(one for task in _OTHER_TASKS for one in task.metrics[ALL]))
_TAKEN = {"score", "id", "question", "answer", "claims", "cause", "reasons", *(one.name for one in _OURS)}
"""A gate and `evaluate` know a metric by its name alone."""


class CriteriaSettings(ApplicationSettings):
    criteria: Annotated[list[CriterionFile], SCORING]

    @field_validator("criteria")
    @classmethod
    def _have_names_of_their_own(cls, criteria: list[CriterionFile]) -> list[CriterionFile]:
        if name := next((one.name for one in criteria if one.name in _TAKEN or one.name.startswith(UNSURE_OF)), None):
            raise ValueError(f"'{name}' names a metric or a column of ours; rename conf/criterion/{name}.yaml")
        return criteria


class _EachAlone(Score):
    """A judge that is unsure of one criterion still counts for the others."""

    @property
    def unsure(self) -> dict[str, str]:
        return {}


class Criteria(Application[CriteriaSettings]):
    Settings = CriteriaSettings

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        return {ALL: list(map(_metric, self.settings.criteria))}

    def grade(self, asked: Asked, answers: Answers) -> Steps[Score]:
        answer, found = answers[ALL], _EachAlone()
        for one in self.settings.criteria if answer.trace.scorable else ():
            if one.answers_only and asked.is_interim:
                found.set(one.name, None)
                continue
            passages = answer.sources if one.passages and answer.sources else ()
            [read] = yield [
                Case(
                    "criterion",
                    answer.trace.text,
                    answer.question,
                    passages=passages,
                    history=answer.turns,
                    criterion=one.question,
                )
            ]
            if read.label == UNSURE:
                found.details[ALL].setdefault("unsure", []).append(f"{one.name}: {read.reason}")
            else:
                found.set(one.name, read.yes, f"{one.question} The judge: {read.reason or read.label}")
        return found


def _metric(file: CriterionFile) -> Metric:
    label = file.label or file.name
    return Metric(file.name, label, file.question, judges=("criterion",), blocks=file.blocks, if_unscored=JUDGE_UNSURE)
