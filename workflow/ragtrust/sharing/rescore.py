"""Running the workflow on a bundle's config and journal, and holding its results against the bundle's."""

import contextlib
import csv
import os
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.config.schema import Config, Source
from ragtrust.config.user_files import user_source
from ragtrust.errors import UserError
from ragtrust.paths import LAUNCHER

_ERROR = "error: "


def located(config: Config, study: Path, obtained: dict[str, Source]) -> Config:
    """With its input files. `obtained` has those that the bundle does not hold."""
    with contextlib.chdir(study):
        packed = {
            name: source.model_copy(update={"state": user_source(source.name, Path(source.path)).state})
            for name, source in config.sources.items()
            if source.path
        }
    return config.model_copy(update={"sources": {name: packed.get(name) or obtained[name] for name in config.sources}})


def rescore(config: Config, study: Path, quiet: bool = False, hidden: Collection[str] = ()) -> Path:
    """Gives the results folder. The jobs do not get the variables in `hidden`."""
    storage.write(study / (file := Path("replay", f"{config.name}.json")), config)
    _run(study, file, quiet, {name: value for name, value in os.environ.items() if name not in hidden})
    return study / "results" / config.name


def _run(study: Path, file: Path, quiet: bool, environment: dict[str, str]) -> None:
    command = [sys.executable, "-P", str(LAUNCHER), "ragtrust.cli", "run", f"replay={file}"]
    done = subprocess.run(command, cwd=study, env=environment, capture_output=quiet, text=True, errors="replace")
    if done.returncode:
        said = (done.stdout + done.stderr).strip() if quiet else "The cause is above."
        cause = said.partition(_ERROR)[2].partition("\n\n")[0] or said[-1000:]
        raise UserError(f"The run could not be scored again from its stored replies. {' '.join(cause.split())}")


def rows_of(sheet: Path) -> list[dict[str, Any]]:
    with sheet.open(encoding="utf-8", errors="replace", newline="") as file:
        return list(csv.DictReader(file))


def changed_rows(expected: list[dict[str, Any]], found: list[dict[str, Any]]) -> str:
    """In words: the expected rows of `metrics.csv` that are not among those found. Empty if there are none."""
    there = set(map(str, found))
    if not (changed := [row for row in expected if str(row) not in there]):
        return ""
    first = ", ".join(map(str, list(changed[0].values())[:4]))
    return f"{len(changed):,} of {len(expected):,} rows of metrics.csv differ, the first being {first}"
