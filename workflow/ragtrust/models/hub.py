"""Which commit of a checkpoint a run uses, and what to say when it cannot be had."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ragtrust import replay
from ragtrust.config.schema import Checkpoint
from ragtrust.errors import UserError, is_out_of_memory
from ragtrust.storage import digest, replacing


def _pin_file(checkpoint: Checkpoint, journal: Path) -> Path:
    return journal / "revisions" / f"{digest([checkpoint.model, checkpoint.revision])}.json"


def stored_commit(checkpoint: Checkpoint, journal: Path) -> str | None:
    if checkpoint.folder_state:
        return f"folder:{checkpoint.folder_state}"
    if not (pin := _pin_file(checkpoint, journal)).exists():
        return None
    replay.note_used(pin)
    return str(json.loads(pin.read_text())["commit"])


def resolve_commit(checkpoint: Checkpoint, journal: Path) -> str:
    """Ask the Hub once and store the answer, so that a branch that moves does not change a study."""
    if (commit := stored_commit(checkpoint, journal)) is not None:
        return commit
    replay.refuse_to_ask(f"the commit of {checkpoint.model}")
    from huggingface_hub import hf_hub_download

    with explained(checkpoint):
        commit = Path(hf_hub_download(checkpoint.model, "config.json", revision=checkpoint.revision)).parent.name
    pin = {"format": 1, "model": checkpoint.model, "revision": checkpoint.revision, "commit": commit}
    with replacing(_pin_file(checkpoint, journal)) as scratch:
        scratch.write_text(json.dumps(pin))
    return commit


def loading_arguments(checkpoint: Checkpoint, commit: str) -> dict[str, Any]:
    return {
        "revision": None if checkpoint.folder_state else commit,
        "trust_remote_code": checkpoint.trust_remote_code,
    }


@contextmanager
def explained(checkpoint: Checkpoint) -> Iterator[None]:
    """Turn a failure to load into a message with a remedy."""
    try:
        yield
    except Exception as error:
        causes: list[BaseException] = [error]
        while (cause := causes[-1].__cause__ or causes[-1].__context__) is not None:
            causes.append(cause)
        if any(type(cause).__name__ == "GatedRepoError" for cause in causes):
            remedy = f"It is gated: ask for access at https://huggingface.co/{checkpoint.model} and set HF_TOKEN."
        elif "trust_remote_code" in str(error):
            remedy = "It runs code from its repository. If you trust that, add `trust_remote_code: true`."
        elif any(map(is_out_of_memory, causes)):
            remedy = (
                "It does not fit in memory. Use a larger or emptier GPU, a smaller `dtype`, or with vLLM more "
                "`resources.gpus`. On a CPU, raise `resources.mem_mb`."
            )
        elif "Engine core initialization failed" in str(error):
            remedy = (
                "vLLM's engine did not start, and gives the cause above and in the log. If that is memory, set a "
                "shorter `context_length`, more `resources.gpus`, or another `engine.gpu_memory_utilization`."
            )
        else:
            remedy = (
                f"{type(error).__name__}: {' '.join(str(error).split())[:600]} Check the fields in that file "
                "and the connection. A private or gated model needs access and HF_TOKEN."
            )
        raise UserError(f"{checkpoint.name}.yaml: cannot load {checkpoint.model}. {remedy}") from error
