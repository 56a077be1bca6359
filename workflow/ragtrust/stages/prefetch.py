"""Getting every model on a machine with internet, so that the jobs can then run without."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from pydantic import BaseModel

from ragtrust import storage
from ragtrust.config.schema import Checkpoint
from ragtrust.detect import metrics
from ragtrust.errors import UserError
from ragtrust.models.hub import explained, resolve_commit
from ragtrust.progress import say
from ragtrust.stages.layout import JOURNAL

_AUTOMATIC = "RAGTRUST_WENT_OFFLINE"
_SMALL_FILES = ("*.json", "*.txt", "*.model", "*.jinja", "*.tiktoken", "*.py")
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


def _download(checkpoint: Checkpoint, commit: str) -> str:
    from huggingface_hub import snapshot_download

    say(f"prefetch: {checkpoint.model}")
    with explained(checkpoint):
        # Many repositories hold their weights in both formats.
        for weights in ("*.safetensors", "pytorch_model*.bin"):
            patterns = {"allow_patterns": [*_SMALL_FILES, weights], "ignore_patterns": list(_OTHER_RUNTIMES)}
            folder = str(snapshot_download(checkpoint.model, revision=commit, **patterns))  # type: ignore[call-overload]
            if any(fnmatch(path.name, weights) for path in Path(folder).iterdir()):
                return folder
        raise FileNotFoundError("it has no safetensors or PyTorch weights.")
