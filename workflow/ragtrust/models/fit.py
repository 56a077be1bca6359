"""Whether a local model can be loaded and its prompts fit, as far as that shows without its weights.

For vLLM this runs in vLLM's environment: it reads a model and its calls, and prints a Fit as its last line.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ragtrust import devices
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.backend import Call
from ragtrust.models.chat import encode
from ragtrust.models.hub import explained, loading_arguments
from ragtrust.models.vllm_backend import interpreter
from ragtrust.models.vllm_worker import engine_arguments
from ragtrust.paths import LAUNCHER
from ragtrust.storage import from_json, to_json


@dataclass(frozen=True)
class Fit:
    error: str = ""
    context: int | None = None
    needed: tuple[int, ...] = ()
    """The tokens of context that each call takes."""
    lacks_gpu: bool = False
    """Whether the engine runs on GPUs only, and finds none that it can use."""


def fit_of(model: ModelFile, commit: str, calls: Sequence[Call]) -> Fit:
    if model.backend != "vllm":
        return _under_transformers(model, commit, calls)
    command = [interpreter(model), "-P", str(LAUNCHER), __name__]
    done = subprocess.run(command, input=to_json([model, commit, calls]), capture_output=True, text=True)
    if done.returncode:
        said = done.stderr.strip().rpartition("\n")[2]
        raise UserError(f"{model.name}.yaml: vLLM does not start in {command[0]} ({said}). Install it there anew.")
    if (found := from_json(Fit, json.loads(done.stdout.splitlines()[-1]))).error:
        raise UserError(found.error)
    return found


def _under_transformers(model: ModelFile, commit: str, calls: Sequence[Call]) -> Fit:
    from transformers import AutoConfig, AutoTokenizer

    with explained(model):
        config = AutoConfig.from_pretrained(model.model, **loading_arguments(model, commit))
        tokenizer = AutoTokenizer.from_pretrained(model.model, **loading_arguments(model, commit))
    if config.is_encoder_decoder:
        calls = [replace(call, max_tokens=0) for call in calls]
    window = getattr(config.get_text_config(), "max_position_embeddings", None)
    return Fit("", model.context_length or window, _needed(model, tokenizer, calls))


def _under_vllm(model: ModelFile, commit: str, calls: Sequence[Call]) -> Fit:
    import torch
    from vllm import EngineArgs
    from vllm.platforms import current_platform
    from vllm.tokenizers import cached_tokenizer_from_config

    lacks_gpu = not (current_platform.is_cpu() or torch.accelerator.is_available())
    if not current_platform.is_cpu() and devices.visible() and (cause := devices.cuda_fault()):
        raise UserError(f"{model.name}.yaml: there is a GPU, but in vLLM's environment {cause}")
    with explained(model):
        config = EngineArgs(**engine_arguments(model.revealed(), commit)).create_model_config()
        tokenizer = cached_tokenizer_from_config(config)
    return Fit("", config.max_model_len, _needed(model, tokenizer, calls), lacks_gpu)


def _needed(model: ModelFile, tokenizer: Any, calls: Sequence[Call]) -> tuple[int, ...]:
    return tuple(
        len(encode(tokenizer, one.messages, model.chat_template_args, one.prefix).tokens) + one.max_tokens
        for one in calls
    )


if __name__ == "__main__":
    try:
        print(to_json(_under_vllm(*from_json(tuple[ModelFile, str, list[Call]], json.load(sys.stdin)))))
    except UserError as error:
        print(to_json(Fit(str(error))))
