"""Running one job, from the JSON that its rule made for it."""

import functools
import gc
import json
import sys
import uuid
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from pydantic import validate_call

from ragtrust import devices, replay, storage
from ragtrust.config.keys import scrubbed
from ragtrust.config.schema import import_object
from ragtrust.config.user_files import allow_plugins
from ragtrust.errors import UserError, is_out_of_memory, of_system
from ragtrust.models.client import still_filtered
from ragtrust.stages import gpus
from ragtrust.stages.claim import end_with_the_run
from ragtrust.stages.hardware import hardware


@functools.cache
def stage(name: str) -> Callable[..., None]:
    """It reads its arguments from their JSON, by its annotations."""
    checked: Callable[..., None] = validate_call(import_object(name))
    return checked


def run_job(job: dict[str, Any]) -> None:
    allow_plugins(Path.cwd())
    devices.given_gpus = set(job["given"])
    still_filtered.clear()
    if not job["given"]:
        gpus.hide_unallocated()
    with replay.replaying() if job["replay"] else nullcontext(), gpus.leased(job["gpus"]):
        devices.engine_share = gpus.engine_share(job["engines"], job["encoders"])
        stage(job["stage"])(**job["arguments"])
        if job["hardware"]:
            storage.write(Path(job["hardware"]), hardware(job["models"]))
    if still_filtered and not job["replay"]:
        # This file is part of the job's version, so the next run repeats the job and asks for those prompts again.
        storage.write(Path(job["retry"]), uuid.uuid4().hex)


def main() -> None:
    end_with_the_run()
    # All of a job's items are alive at once, so searching for garbage at the usual rate takes a sixth of its time.
    gc.set_threshold(20_000)
    try:
        run_job(json.load(sys.stdin))
    except UserError as error:
        sys.exit(f"error: {' '.join(scrubbed(str(error)).splitlines())}")
    except KeyboardInterrupt:
        sys.exit("Stopped. Stored replies are kept.")
    except (OSError, MemoryError) as error:
        if isinstance(error, OSError) and error.errno is None:
            raise
        sys.exit(f"error: {of_system(error)} Stored replies are kept.")
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        remedy = "Lower `batch_tokens` in the file of the model or judge, or give it a larger GPU or `device: cpu`."
        sys.exit(f"error: Out of memory ({str(error).partition('. ')[0]}). {remedy} Stored replies are kept.")
