"""A model's or a judge's trial, which runs here or, under a cluster's profile, as a job with the run's resources."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust import storage
from ragtrust.checks.findings import Found, attempted
from ragtrust.checks.judges import judged
from ragtrust.checks.models import tried
from ragtrust.config.schema import Checkpoint, JudgeFile, ModelFile, NliFile
from ragtrust.errors import UserError
from ragtrust.records import Generate
from ragtrust.stages.layout import trials_of
from ragtrust.stages.resources import Load

Make = Callable[[Sequence[Path]], None]
"""Has the workflow write these files."""


@dataclass(frozen=True)
class ModelTrial:
    model: ModelFile
    requests: dict[str, list[Generate]]
    seed: int

    @property
    def subject(self) -> str:
        return f"model {self.model.name}"

    def run(self) -> list[Found]:
        return attempted(self.subject, tried(self.model, self.requests, self.seed))


@dataclass(frozen=True)
class JudgeTrial:
    subject: str
    files: dict[str, JudgeFile]
    nli: NliFile
    seed: int

    def run(self) -> list[Found]:
        return attempted(self.subject, judged(self.files, self.nli, self.seed))


Trial = ModelTrial | JudgeTrial


def submitted(trials: Sequence[tuple[Trial, Sequence[Checkpoint]]], name: str, make: Make) -> Iterator[Found]:
    """Each trial is a job with the resources of its checkpoints. All are queued at once."""
    shutil.rmtree(folder := trials_of(name), ignore_errors=True)
    outputs = [folder / f"{number}.found.json" for number in range(len(trials))]
    for number, (trial, checkpoints) in enumerate(trials):
        storage.write(folder / f"{number}.loads.json", list(map(Load.of_model, checkpoints)))
        storage.write(folder / f"{number}.trial.json", [trial])
    failure = "It left no result."
    try:
        make(outputs)
    except UserError as error:
        failure = str(error)
    for (trial, _), output in zip(trials, outputs, strict=True):
        if output.exists():
            yield from storage.read(output, list[Found])
        else:
            yield Found(trial.subject, "stops", f"Its job failed; see logs/{name}/trial/. {failure}")
    # The trials hold prompts.
    shutil.rmtree(folder, ignore_errors=True)


def trial(asked: Path, found: Path) -> None:
    """The job. What a compute node cannot try, the run cannot do there either."""
    findings = storage.read(asked, list[Trial])[0].run()
    storage.write(found, [replace(one, level="stops") if one.level == "untried" else one for one in findings])
