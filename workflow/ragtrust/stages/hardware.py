"""The machine that a job runs on. On a cluster that is not the one that writes the results."""

import os
import platform
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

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
    command = ["nvidia-smi", "--query-gpu=index,uuid,name,memory.total", "--format=csv,noheader"]
    try:
        listed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=30).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    cards = [fields for line in listed.splitlines() if len(fields := line.split(", ", 2)) == 3]
    if (given := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return [name for _, _, name in cards]
    names = {key: name for index, uuid, name in cards for key in (index, uuid)}
    # A MIG slice is not in that list, so it keeps its id.
    return [
        names.get(one, one)
        for one in map(str.strip, given.split(","))
        if one in names or one.startswith(("GPU-", "MIG-"))
    ]
