"""Exporting a results folder to MLflow. The files are the record, and the export can be repeated."""

import csv
import functools
import importlib
import json
import logging
import os
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock

from ragtrust.config.judges import RUNS_NLI
from ragtrust.detect.address import mask_addresses
from ragtrust.errors import UserError
from ragtrust.storage import digest, replacing
from ragtrust.systems.baselines import PREFIX

_LONGEST_PARAMETER = 500
_LONGEST_NAME = 240
# Samples and attachments hold unmasked text, so they stay out.
_ARTIFACTS = ("metrics.csv", "comparisons.csv", "report.html", "tables", "figures")
_REMOTE, _STORE = "MLFLOW_TRACKING_URI", "mlflow.db"
_HOLDS = "ragtrust_holds_report_of"
_SUFFIXES = {"value": "", "ci_low": ".ci_low", "ci_high": ".ci_high", "n": ".n"}


def safe_name(*parts: str) -> str:
    """A name that MLflow accepts. Each other character becomes its code, so distinct names stay distinct."""
    escaped = (re.sub(r"[^A-Za-z0-9_]", lambda char: f"-{ord(char[0]):x}-", part) or "-" for part in parts)
    name = "/".join(escaped)
    return name if len(name) <= _LONGEST_NAME else f"{name[:200].rstrip('/')}-{digest(parts)}"


def import_mlflow() -> None:
    """With `prepare_store`, the slow part of `export`, which needs no results."""
    importlib.import_module("mlflow")


def prepare_store() -> None:
    if not os.environ.get(_REMOTE):
        importlib.import_module("mlflow.store.tracking.sqlalchemy_store")
        if not Path(_STORE).exists():
            _blank_store()


@functools.cache
def _blank_store() -> bytes:
    """Made aside, since it takes seconds, and a kill in between would leave it unusable."""
    from mlflow import MlflowClient

    logging.getLogger("mlflow").setLevel(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        MlflowClient(f"sqlite:///{Path(folder, _STORE)}").search_experiments()
        return Path(folder, _STORE).read_bytes()


def export(folder: Path, work: Path) -> dict[str, str]:
    """One run for each model, found again by its settings and figures. Returns the run ids by model."""
    from mlflow import MlflowClient
    from mlflow.exceptions import MlflowException

    logging.getLogger("mlflow").setLevel(logging.WARNING)
    provenance = json.loads((folder / "provenance.json").read_text())
    figures = defaultdict(list)
    with (folder / "metrics.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if not row["model"].startswith(PREFIX):
                figures[row["model"]].append(row)
    remote, name = os.environ.get(_REMOTE), provenance["config"]["experiment"]
    store = work.resolve() / _STORE
    # A new SQLite store does not survive two processes creating it at once.
    with FileLock(work / "mlflow.db.lock"):
        try:
            if not remote and not store.exists():
                with replacing(store) as scratch:
                    scratch.write_bytes(_blank_store())
            client = MlflowClient(remote or f"sqlite:///{store}")
            number = _experiment(client, name, None if remote else (work.resolve() / "mlartifacts").as_uri())
            runs = {model: _export_run(client, number, model, rows, provenance) for model, rows in figures.items()}
            _store_once(client, list(runs.values()), provenance, folder)
            return {model: run.info.run_id for model, run in runs.items()}
        except MlflowException as error:
            raise UserError(
                f"The results are whole in {folder}, but MLflow refused them: {error} "
                "Check MLFLOW_TRACKING_URI, or set track=false."
            ) from error


def _experiment(client: Any, name: str, artifacts: str | None) -> str:
    """MLflow keeps an absolute path, and would go on writing there after the study's folder was renamed."""
    if (experiment := client.get_experiment_by_name(name)) is not None:
        if experiment.lifecycle_stage != "active":
            client.restore_experiment(experiment.experiment_id)
        if artifacts in (None, experiment.artifact_location):
            return str(experiment.experiment_id)
        client.rename_experiment(experiment.experiment_id, f"{name} (before move {experiment.experiment_id})")
    return str(client.create_experiment(name, artifacts))


def _export_run(client: Any, experiment: str, model: str, rows: Sequence[Mapping[str, str]], provenance: Any) -> Any:
    from mlflow.entities import Metric, Param

    config = provenance["config"]
    mask = mask_addresses if config["settings"]["mask_emails"] else str
    variant, label = provenance.get("variants", {}).get(model, {}), config["settings"].get("name")
    names = ("sample_size", "seed", "nli", "retriever", "task")
    settings = {name: variant.get(name, config["settings"][name]) for name in names}
    # Only where set, so that a run from before there were these is found again.
    judges = {role: file for role, file in config.get("judges", {}).items() if file["name"] != RUNS_NLI.name}
    settings |= {
        key: value for key, value in {"name": label, "judges": judges, "swept": variant.get("swept")}.items() if value
    }
    file = variant.get("model") or config["models"].get(model) or {"name": model}
    about = {"model": file, "revision": provenance["models"].get(file["name"], {})}
    parameters = {name: mask(value) for name, value in _flat(settings | about)}
    # Concurrency and resources change no figure, so they make no new run.
    identity = digest([model, settings, about["revision"].get("model"), about["revision"].get("revision"), rows])
    found = client.search_runs([experiment], f"tags.ragtrust_result = '{identity}'")
    title = f"{label}: {model}" if label else model
    run = found[0] if found else client.create_run(experiment, tags={"ragtrust_result": identity}, run_name=title)
    run_id: str = run.info.run_id
    if run.info.status != "FINISHED":
        now = int(time.time() * 1000)
        metrics = [
            Metric(name, float(row[column]), now, 0)
            for row in rows
            for column, suffix in _SUFFIXES.items()
            if row[column]
            and (name := safe_name(row["task"], row["condition"], row["metric"]) + suffix) not in run.data.metrics
        ]
        short = {name: text for name, text in parameters.items() if len(text) <= _LONGEST_PARAMETER}
        client.log_batch(run_id, metrics, [Param(*pair) for pair in short.items() if pair[0] not in run.data.params])
        client.log_dict(
            run_id, {name: text for name, text in parameters.items() if name not in short}, "long_params.json"
        )
    return run


def _store_once(client: Any, runs: Sequence[Any], provenance: Any, folder: Path) -> None:
    """The report is of all the models, so one run holds it, and each has its address. An earlier one's is spared."""
    together = digest(sorted(run.info.run_id for run in runs))
    holder = min(runs, key=lambda run: {together: 0, None: 1}.get(run.data.tags.get(_HOLDS), 2)).info.run_id
    mask = mask_addresses if provenance["config"]["settings"]["mask_emails"] else str
    client.set_tag(holder, _HOLDS, together)
    client.log_text(holder, mask(json.dumps(provenance, indent=2)), "provenance.json")
    for name in _ARTIFACTS:
        if (folder / name).is_dir():
            client.log_artifacts(holder, str(folder / name), name)
        else:
            client.log_artifact(holder, str(folder / name))
    for run in runs:
        client.set_tag(run.info.run_id, "ragtrust_report", f"runs:/{holder}/report.html")
        client.set_terminated(run.info.run_id)


def _flat(tree: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, (*path, name))
        elif value not in (None, ""):
            yield safe_name(*path, name), value if isinstance(value, str) else json.dumps(value)
