"""Sharing one machine's GPUs between jobs, and one GPU between a job's models."""

import fcntl
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ragtrust.devices import installed
from ragtrust.devices import visible as visible
from ragtrust.errors import UserError
from ragtrust.progress import say
from ragtrust.storage import digest

_VISIBLE = "CUDA_VISIBLE_DEVICES"
_VLLM_SHARE = 0.92
"""vLLM's own default."""
_ENCODER_MIB, _ACTIVATIONS_MIB = 1500, 2500
"""Room beside vLLM: for each encoder's weights in float32, and once for CUDA's context and a batch."""


def hide_unallocated() -> None:
    """Slurm names the GPUs that it gives a job. Where a site does not fence the others, they are other jobs'."""
    if "SLURM_JOB_ID" in os.environ and _VISIBLE not in os.environ:
        os.environ[_VISIBLE] = ""
        visible.cache_clear()


@contextmanager
def leased(count: int) -> Iterator[None]:
    """Hold the `count` emptiest GPUs that no other job has, and hide the rest. A killed job's locks end with it."""
    devices = visible() if count else []
    if not devices:
        yield
        return
    if count > len(devices):
        raise UserError(f"A model needs {count} GPUs, and {len(devices)} are visible. Lower `gpus` in its file.")
    if _VISIBLE not in os.environ:
        # The numbers are nvidia-smi's, and CUDA would otherwise count from the fastest GPU.
        os.environ["CUDA_DEVICE_ORDER"] = "PCI_BUS_ID"
    # Slurm numbers each allocation's GPUs from 0, so allocations must not share locks.
    folder = Path(tempfile.gettempdir(), f"ragtrust-gpus-{os.getuid()}-{os.environ.get('SLURM_JOB_ID', 'local')}")
    folder.mkdir(exist_ok=True)
    waited = False
    while True:
        free = {name: gpu.free_mib for name, gpu in installed().items()}
        with ExitStack() as locks:
            held: list[str] = []
            for device in sorted(devices, key=lambda name: -free.get(name, 0)):
                if len(held) < count:
                    lock = locks.enter_context((folder / digest(device)).open("a"))
                    with suppress(BlockingIOError):
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        held.append(device)
            if len(held) == count:
                os.environ[_VISIBLE] = ",".join(held)
                yield
                return
        # All or none, or two jobs could each hold half of what both need.
        if not waited:
            say(f"waiting for {count} free GPU(s)")
        waited = True
        time.sleep(0.5 + os.getpid() % 10 / 20)


def engine_share(engines: int, encoders: int) -> float | None:
    """Of the leased GPUs' memory, for each of a job's vLLM engines. None leaves a lone engine its default."""
    if not engines or engines + encoders == 1:
        return None
    gpus, names = installed(), os.environ.get(_VISIBLE, "").split(",")
    if not (total := min((gpus[name].total_mib for name in names if name in gpus), default=0)):
        return None
    reserved = encoders and _ACTIVATIONS_MIB + encoders * _ENCODER_MIB
    return round(max(0.5, min(_VLLM_SHARE, 1 - reserved / total)) / engines, 2)
