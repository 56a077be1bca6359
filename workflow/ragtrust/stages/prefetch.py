"""Getting every model on a machine with internet, so that the jobs can then run without."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ragtrust import storage
from ragtrust.config.schema import Checkpoint
from ragtrust.detect import metrics
from ragtrust.errors import UserError
from ragtrust.models.hub import explained, resolve_commit
from ragtrust.progress import say
from ragtrust.stages.layout import JOURNAL

_AUTOMATIC = "RAGTRUST_WENT_OFFLINE"
_SMALL_FILES = ("*.json", "*.txt", "*.model", "*.jinja", "*.tiktoken", "*.py", "*.model.v*")
# Many repositories hold their weights in both formats.
_WEIGHTS = ("*.safetensors", "pytorch_model*.bin")
_NO_WEIGHTS = "it has no safetensors or PyTorch weights."
_OTHER_RUNTIMES = ("onnx/*", "openvino/*", "original/*", "coreml/*", "runs/*")


def needs(settings: object) -> Iterator[Checkpoint | metrics.ExtraMetric]:
    """The pretrained models and `evaluate` modules that are named anywhere in some validated settings."""
    if isinstance(settings, Checkpoint | metrics.ExtraMetric):
        yield settings
    elif isinstance(settings, BaseModel | dict):
        for value in dict(settings).values():
            yield from needs(value)


def prefetch(checkpoints: list[Checkpoint], modules: list[str], identity: str, output: Path, **_: object) -> None:
    if os.environ.pop(_AUTOMATIC, None):
        del os.environ["HF_HUB_OFFLINE"]
    # Access to every model is checked before the first large download, and all refusals are told at once.
    commits, faults = [], []
    for checkpoint in checkpoints:
        try:
            commits.append(resolve_commit(checkpoint, JOURNAL))
        except UserError as error:
            faults.append(str(error))
    if faults:
        raise UserError(" ".join(faults))
    folders = [_download(checkpoint, commit) for checkpoint, commit in zip(checkpoints, commits, strict=True)]
    for module in modules:
        metrics.load(module)
    storage.write(output, {identity: folders})
    say(f"prefetch: the data and {len(folders)} model(s) are here, and the run needs no internet")


def go_offline_if_prefetched(identity: str, record: Path) -> None:
    """Without this, each load would wait for the Hub on a node that cannot reach it."""
    folders = storage.read(record, dict[str, list[str]]).get(identity) if record.exists() else None
    if folders is not None and all(Path(folder).is_dir() for folder in folders) and "HF_HUB_OFFLINE" not in os.environ:
        os.environ.update({"HF_HUB_OFFLINE": "1", _AUTOMATIC: "1"})


def bytes_lacking(checkpoint: Checkpoint, commit: str) -> int:
    """Of the weights that a run would download."""
    with explained(checkpoint):
        for weights in _WEIGHTS:
            if files := _snapshot(checkpoint, commit, [weights], dry_run=True):
                return sum(file.file_size for file in files if file.will_download)
        raise FileNotFoundError(_NO_WEIGHTS)


def _download(checkpoint: Checkpoint, commit: str) -> str:
    say(f"prefetch: {checkpoint.model}")
    with explained(checkpoint):
        for weights in _WEIGHTS:
            folder = str(_snapshot(checkpoint, commit, [*_SMALL_FILES, weights]))
            if any(fnmatch(path.name, weights) for path in Path(folder).iterdir()):
                return folder
        raise FileNotFoundError(_NO_WEIGHTS)


def _snapshot(checkpoint: Checkpoint, commit: str, patterns: list[str], dry_run: bool = False) -> Any:
    from huggingface_hub import snapshot_download

    wanted = {"allow_patterns": patterns, "ignore_patterns": list(_OTHER_RUNTIMES), "dry_run": dry_run}
    return snapshot_download(checkpoint.model, revision=commit, **wanted)  # type: ignore[call-overload]
