"""Which GPUs there are, and whether torch can use them."""

import functools
import os
import re
import subprocess
from dataclasses import dataclass

from ragtrust.config.schema import Checkpoint
from ragtrust.errors import UserError
from ragtrust.progress import warn

given_gpus: set[str] = set()
"""The names of this job's models whose files ask for GPUs."""
engine_share: float | None = None
"""The share of a GPU's memory for each vLLM engine of this job, if other models need room on the same GPU."""


@dataclass(frozen=True)
class Gpu:
    index: str
    uuid: str
    name: str
    total_mib: int
    free_mib: int
    """Both sizes are 0 where nvidia-smi gives none, as for unified memory."""


def installed() -> dict[str, Gpu]:
    """This machine's GPUs as they are now, by both of the names that CUDA_VISIBLE_DEVICES can give them."""
    command = ["nvidia-smi", "--query-gpu=index,uuid,name,memory.total,memory.free", "--format=csv,noheader,nounits"]
    try:
        listed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=30).stdout
    except (OSError, subprocess.SubprocessError):
        return {}
    rows = (fields for line in listed.splitlines() if len(fields := line.split(", ")) == 5)
    gpus = [Gpu(index, uuid, name, _mib(total), _mib(free)) for index, uuid, name, total, free in rows]
    return {key: gpu for gpu in gpus for key in (gpu.index, gpu.uuid)}


def _mib(text: str) -> int:
    return int(text) if text.isdigit() else 0


@functools.cache
def visible() -> list[str]:
    if (named := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [device.strip() for device in named.split(",") if device.strip() not in ("", "-1", "NoDevFiles")]
    return list(dict.fromkeys(gpu.index for gpu in installed().values()))


def device_for(checkpoint: Checkpoint) -> str:
    if checkpoint.device != "auto" and not checkpoint.device.startswith("cuda"):
        return checkpoint.device
    if not (fault := cuda_fault()):
        return "cuda" if checkpoint.device == "auto" else checkpoint.device
    is_asked_for = checkpoint.resources.gpus or checkpoint.name in given_gpus
    if visible():
        cause = f"{checkpoint.name}.yaml: there is a GPU, but {fault}"
        if is_asked_for or checkpoint.device != "auto":
            raise UserError(f"{cause} Or set `device: cpu`.")
        warn(f"{cause} It runs on the CPU.")
    elif checkpoint.device != "auto":
        raise UserError(
            f"{checkpoint.name}.yaml has `device: {checkpoint.device}`, but this job has no GPU. "
            "On a cluster, ask for one with `resources: {gpus: 1}`."
        )
    elif is_asked_for:
        warn(f"{checkpoint.name}.yaml asks for a GPU, but there is none here. It runs on the CPU.")
    return "cpu"


def cuda_fault() -> str:
    """Why torch cannot run on a GPU here. Empty if it can."""
    import torch

    cannot = f"torch {torch.__version__} cannot use it"
    if not torch.cuda.is_available():
        cuda = torch.version.cuda
        cause = f"is built for CUDA {cuda}, which the driver may be too old for" if cuda else "is built without CUDA"
        return f"{cannot}, and {cause}. Install a build that fits the CUDA version in nvidia-smi."
    # is_available() is true for a GPU that is older than every kernel in the build.
    built = [int(found[1]) for name in torch.cuda.get_arch_list() if (found := re.match(r"sm_(\d+)", name))]
    major, minor = torch.cuda.get_device_capability()
    if built and 10 * major + minor < min(built):
        needs = f"compute capability {min(built) / 10:.1f} or later, and this one has {major}.{minor}"
        return f"{cannot}: it is built for {needs}. Install a build for an older CUDA."
    return ""
