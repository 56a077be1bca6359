"""Which GPUs there are, and whether torch can use them."""

import functools
import os
import subprocess
from contextlib import suppress

from ragtrust.config.schema import Checkpoint
from ragtrust.errors import UserError
from ragtrust.progress import warn

given_gpus: set[str] = set()
"""The names of this job's models whose files ask for GPUs."""


@functools.cache
def visible() -> list[str]:
    if (named := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [device.strip() for device in named.split(",") if device.strip() not in ("", "-1", "NoDevFiles")]
    with suppress(OSError, subprocess.SubprocessError):
        command = ["nvidia-smi", "--query-gpu=index", "--format=csv,noheader"]
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=30).stdout.split()
    return []


def device_for(checkpoint: Checkpoint) -> str:
    import torch

    if checkpoint.device != "auto":
        return checkpoint.device
    if torch.cuda.is_available():
        return "cuda"
    is_asked_for = checkpoint.resources.gpus or checkpoint.name in given_gpus
    if visible():
        cause = f"{checkpoint.name}.yaml: there is a GPU, but {unusable(torch.__version__, torch.version.cuda)}"
        if is_asked_for:
            raise UserError(f"{cause} Or set `device: cpu`.")
        warn(f"{cause} It runs on the CPU.")
    elif is_asked_for:
        warn(f"{checkpoint.name}.yaml asks for a GPU, but there is none here. It runs on the CPU.")
    return "cpu"


def unusable(version: str, cuda: str | None) -> str:
    cause = f"is built for CUDA {cuda}, which the driver may be too old for" if cuda else "is built without CUDA"
    return f"torch {version} cannot use it, and {cause}. Install a build that fits the CUDA version in nvidia-smi."
