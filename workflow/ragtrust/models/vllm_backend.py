"""vLLM's offline engine, in a child process under vLLM's own environment, whose pins conflict with ours."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ragtrust import devices
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.backend import Backend, Call, Deliver
from ragtrust.paths import LAUNCHER, PROJECT
from ragtrust.records import Completion
from ragtrust.storage import from_json, to_json


def interpreter(model: ModelFile) -> str:
    named = model.python or os.environ.get("RAGTRUST_VLLM_PYTHON") or str(PROJECT / ".venv-vllm/bin/python")
    if (found := shutil.which(named)) is None:
        raise UserError(
            f"{model.name}.yaml needs vLLM's environment, but {named} does not exist. Run `make setup-vllm`, "
            "or set RAGTRUST_VLLM_PYTHON to a Python that has vLLM."
        )
    return found


def environment(python: str) -> dict[str, str]:
    """The worker's environment variables. vLLM runs the tools installed beside it, such as ninja, by their names."""
    path = os.pathsep.join([str(Path(python).absolute().parent), *os.get_exec_path()])
    # FlashInfer's sampler is compiled at start-up with nvcc, which many nodes lack. It serves no greedy or seeded call.
    return {"VLLM_USE_FLASHINFER_SAMPLER": "0", **os.environ, "PATH": path}


class VllmBackend(Backend):
    def __init__(self, model: ModelFile, commit: str) -> None:
        super().__init__(model, commit)
        python = interpreter(model)
        # A pipe of our own, since vLLM logs to standard output.
        reading, writing = os.pipe()
        command = [python, "-P", str(LAUNCHER), "ragtrust.models.vllm_worker", str(writing)]
        self._worker = subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=[writing], env=environment(python))
        os.close(writing)
        self._answers = os.fdopen(reading, "rb")
        share = {"gpu_memory_utilization": devices.engine_share} if devices.engine_share else {}
        self._send({"model": model.model_copy(update={"engine": share | model.engine}), "commit": commit})

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        self._send([self.model, calls])
        by_key = {call.key: call for call in calls}
        for _ in calls:
            line = self._answers.readline()
            if not line.endswith(b"\n"):
                raise UserError(
                    f"{self.model.name}.yaml: vLLM stopped; its messages are above and in the log. "
                    "The replies so far are stored."
                )
            answer = json.loads(line)
            if "error" in answer:
                raise UserError(answer["error"])
            deliver(by_key[answer["key"]], from_json(Completion, answer["completion"]))

    def close(self) -> None:
        assert self._worker.stdin is not None
        self._answers.close()
        with suppress(BrokenPipeError):
            self._worker.stdin.close()
        try:
            self._worker.wait(timeout=60)
        except subprocess.TimeoutExpired:
            self._worker.terminate()

    def _send(self, message: object) -> None:
        assert self._worker.stdin is not None
        # If the worker has gone, reading its answer says why.
        with suppress(BrokenPipeError):
            self._worker.stdin.write(to_json(message).encode() + b"\n")
            self._worker.stdin.flush()
