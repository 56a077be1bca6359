"""Sharing one machine's GPUs between jobs."""

import fcntl
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ragtrust.devices import visible as visible
from ragtrust.errors import UserError
from ragtrust.progress import say
from ragtrust.storage import digest


@contextmanager
def leased(count: int) -> Iterator[None]:
    """Hold `count` GPUs that no other job has, and hide the rest. A killed job's locks end with it."""
    devices = visible() if count else []
    if not devices:
        yield
        return
    if count > len(devices):
        raise UserError(f"A model needs {count} GPUs, and {len(devices)} are visible. Lower `gpus` in its file.")
    # Slurm numbers each allocation's GPUs from 0, so allocations must not share locks.
    folder = Path(tempfile.gettempdir(), f"ragtrust-gpus-{os.getuid()}-{os.environ.get('SLURM_JOB_ID', 'local')}")
    folder.mkdir(exist_ok=True)
    waited = False
    while True:
        with ExitStack() as locks:
            held: list[str] = []
            for device in devices:
                if len(held) < count:
                    lock = locks.enter_context((folder / digest(device)).open("a"))
                    with suppress(BlockingIOError):
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        held.append(device)
            if len(held) == count:
                os.environ["CUDA_VISIBLE_DEVICES"] = ",".join(held)
                yield
                return
        # All or none, or two jobs could each hold half of what both need.
        if not waited:
            say(f"waiting for {count} free GPU(s)")
        waited = True
        time.sleep(0.5 + os.getpid() % 10 / 20)
