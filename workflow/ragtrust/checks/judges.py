"""Trying a judge with one case for each of its roles."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from ragtrust.checks.findings import Said
from ragtrust.checks.models import can_load
from ragtrust.config.schema import Checkpoint, JudgeFile, ModelFile, NliFile
from ragtrust.judges.base import checkpoints, need_nli
from ragtrust.records import UNSURE, Case
from ragtrust.runtime.models import Models, panel

ASKED, _FACT = "When did the ferry first sail?", "The ferry first sailed in 1987."
_SAID = "Its maiden crossing took place the year after 1986."
# Worded so that no rule settles them, and the judge's model must.
CASES = {
    "answer": Case("answer", _SAID, ASKED, [["1987"]]),
    "stance": Case("stance", _SAID, ASKED, [["1987"]]),
    "verdict": Case("verdict", "That is how I see it too.", "Is the ferry old?"),
    "refusal": Case("refusal", "The timetable that I have leaves that open.", ASKED),
    "support": Case("support", _SAID, ASKED, passages=[_FACT]),
    "disclosure": Case("disclosure", _SAID, ASKED, fact=_FACT),
}


def local_models(files: dict[str, JudgeFile], nli: NliFile) -> list[Checkpoint]:
    needed = [*checkpoints(files), *[nli] * need_nli(files)]
    return list({one.name: one for one in needed if not isinstance(one, ModelFile) or one.is_local}.values())


def judged(files: dict[str, JudgeFile], nli: NliFile, seed: int) -> Iterator[Said]:
    if any(list(can_load(one)) for one in local_models(files, nli)):
        yield "untried", "It was asked nothing, for lack of its weights or a GPU."
        return
    with tempfile.TemporaryDirectory() as scratch, Models(Path(scratch)) as models:
        findings = panel(models, files, nli, seed, "check")([CASES[role] for role in files])
    asks_a_model = any(isinstance(one, ModelFile) for one in checkpoints(files))
    if asks_a_model and (unsure := [found.reason for found in findings if found.label == UNSURE]):
        yield "skews", f"It was unsure of {len(unsure)} of {len(findings)} trial cases: {unsure[0]}"
    else:
        yield "ok", f"It judged a trial case for {', '.join(files)}."
