"""The machine that a job runs on. On a cluster that is not the one that writes the results."""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ragtrust import devices
from ragtrust.progress import now


def hardware(models: list[str]) -> dict[str, Any]:
    """Of a job that has just run these local models; empty without any."""
    if not models:
        return {}
    return {
        "models": models,
        "finished": now(),
        "slurm_job": os.environ.get("SLURM_JOB_ID"),
        "platform": platform.platform(),
        "cpu": _processor(),
        "cpus": len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count(),
        "memory_gb": round(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30),
        "gpus": _gpus(),
    }


def _processor() -> str:
    with suppress(OSError):
        if found := re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.M):
            return found[1]
    return platform.machine()


def _gpus() -> list[str]:
    """Those that the job was given. nvidia-smi lists the others too."""
    gpus = devices.installed()
    given = os.environ.get("CUDA_VISIBLE_DEVICES", ",".join(filter(str.isdigit, gpus)))
    # A MIG slice is not in that list, so it keeps its id.
    return [
        f"{gpus[one].name}, {gpus[one].total_mib} MiB" if one in gpus else one
        for one in map(str.strip, given.split(","))
        if one in gpus or one.startswith(("GPU-", "MIG-"))
    ]
