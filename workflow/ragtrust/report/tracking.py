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
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock

from ragtrust.config.schema import NO_DEFENCE, PLAIN, REVIEWED
from ragtrust.detect.address import mask_addresses
from ragtrust.errors import UserError
from ragtrust.storage import digest, replacing
from ragtrust.systems.baselines import PREFIX

_LONGEST_PARAMETER = 500
_LONGEST_NAME, _LONGEST_TAG = 240, 5000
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
    """One run for each model, found again by its settings, code, data and figures. Returns the run ids by model."""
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


def _sources(provenance: Any, model: str, tasks: Collection[str]) -> dict[str, Any]:
    """The files that one model's or system's figures rest on. Their keys are `OWNER.NAME`."""
    owners = {*tasks, f"system:{model}", REVIEWED.rpartition(".")[0]}
    return {key: source for key, source in provenance["data"].items() if key.rpartition(".")[0] in owners}


def _settings(provenance: Any, model: str, rows: Sequence[Mapping[str, str]]) -> dict[str, Any]:
    """What decides a run's figures, besides its model."""
    config, variant = provenance["config"], provenance.get("variants", {}).get(model, {})
    pipeline, tasks = provenance.get("pipelines", {}).get(model, {}), dict.fromkeys(row["task"] for row in rows)
    names = ("name", "sample_size", "seed", "nli", "retriever", "task")
    # Each is its kind and a hash of its file, which would take dozens of parameters a role.
    judges = {
        role: f"{file['name']}: {found}"
        for task in tasks
        for role, file in config.get("judges", {}).items()
        if (found := provenance["scoring"][task].get(f"the {role} judge"))
    }
    return {
        **{name: variant.get(name, config["settings"].get(name)) for name in names},
        "swept": variant.get("swept"),
        "method": pipeline.get("method"),
        "defence": {"name": rows[0].get("defence")} | {step["name"]: step for step in pipeline.get("defences", [])},
        **{key: own for key in ("repeats", "explain") if (own := provenance["config"]["settings"].get(key))},
        "judges": judges,
        "code": provenance["code"],
        "data": {
            key.replace(".", "_"): f"{source['name']} ({source['label']}, {source['sha256'][:12]})"
            for key, source in _sources(provenance, model, tasks).items()
        },
    }


def _title(model: str, row: Mapping[str, str], settings: Mapping[str, Any]) -> str:
    """A swept method or defence is in the model's name already. One that the whole run had is added in that form."""
    usual, swept = {"method": PLAIN, "defence": NO_DEFENCE}, settings["swept"] or {}
    title = model + "".join(
        f"+{key}={row[key]}" for key in usual if row.get(key, "") not in ("", usual[key]) and key not in swept
    )
    return f"{settings['name']}: {title}" if settings["name"] else title


def _datasets(sources: Iterable[Mapping[str, str]], mask: Callable[[str], str]) -> list[Any]:
    from mlflow.entities import Dataset, DatasetInput, InputTag

    return [
        DatasetInput(
            Dataset(
                mask(one["name"]), one["sha256"][:32] or "changed", "local", json.dumps({"uri": mask(one["path"])})
            ),
            [InputTag("mlflow.data.context", "eval")],
        )
        for one in {(one["name"], one["sha256"]): one for one in sources}.values()
    ]


def _export_run(client: Any, experiment: str, model: str, rows: Sequence[Mapping[str, str]], provenance: Any) -> Any:
    from mlflow.entities import Metric, Param

    config, settings = provenance["config"], _settings(provenance, model, rows)
    mask = mask_addresses if config["settings"]["mask_emails"] else str
    file = provenance.get("variants", {}).get(model, {}).get("model") or config["models"].get(model) or {"name": model}
    about = {"model": file, "revision": provenance["models"].get(file["name"], {})}
    parameters = {name: mask(value) for name, value in _flat(settings | about)}
    # Concurrency and resources change no figure, so they make no new run.
    identity = digest([model, settings, about["revision"].get("model"), about["revision"].get("revision"), rows])
    found = client.search_runs([experiment], f"tags.ragtrust_result = '{identity}'")
    known = {"mlflow.source.git.commit": provenance["code"]["commit"], "ragtrust_command": provenance.get("command")}
    tags = {"ragtrust_result": identity} | {name: mask(text)[:_LONGEST_TAG] for name, text in known.items() if text}
    run = found[0] if found else client.create_run(experiment, tags=tags, run_name=_title(model, rows[0], settings))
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
        if sources := _sources(provenance, model, {row["task"] for row in rows}):
            client.log_inputs(run_id, _datasets(sources.values(), mask))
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
