"""Runs in vLLM's environment. Reads a model file, then a variant with its calls a line; writes a reply a line."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.backend import Call
from ragtrust.models.chat import Prompt, decode, encode, token_texts
from ragtrust.models.hub import explained, loading_arguments
from ragtrust.records import Completion
from ragtrust.storage import from_json, to_json


def engine_arguments(model: ModelFile, commit: str) -> dict[str, Any]:
    loading = loading_arguments(model, commit)
    arguments = {
        "model": model.model,
        "dtype": model.dtype,
        "tokenizer_revision": loading["revision"],
        "tensor_parallel_size": (model.resources.gpus or 0) // int(model.engine.get("pipeline_parallel_size", 1)) or 1,
        # Ignore the sampling values that the checkpoint ships with.
        "generation_config": "vllm",
        **loading,
    }
    if model.context_length:
        arguments["max_model_len"] = model.context_length
    return arguments | model.engine


def sampling_arguments(model: ModelFile, call: Call) -> dict[str, Any]:
    return {
        "max_tokens": call.max_tokens,
        "temperature": 1.0 if call.temperature is None else call.temperature,
        "top_p": model.top_p,
        "repetition_penalty": model.repetition_penalty or 1.0,
        "seed": call.seed,
        "stop": list(call.stop),
        "logprobs": model.top_logprobs if call.probabilities else None,
    }


def _generate(llm: Any, model: ModelFile, calls: Sequence[Call]) -> Iterator[tuple[str, Completion]]:
    from vllm import SamplingParams
    from vllm.sampling_params import RequestOutputKind

    engine, tokenizer = llm.llm_engine, llm.get_tokenizer()
    prompts, by_key = {}, {call.key: call for call in calls}
    # The engine has a process of its own, and starts on the first prompts while the rest are tokenised.
    for call in calls:
        prompts[call.key] = encode(tokenizer, call.messages, model.chat_template_args, call.prefix)
        tokens = prompts[call.key].tokens
        if len(tokens) + call.max_tokens > engine.model_config.max_model_len:
            yield call.key, Completion(finish="too_long", prompt_tokens=len(tokens))
        else:
            sampling = SamplingParams(**sampling_arguments(model, call), output_kind=RequestOutputKind.FINAL_ONLY)
            engine.add_request(call.key, {"type": "token", "prompt_token_ids": tokens}, sampling)
    # Stepping the engine, unlike LLM.generate, lets each reply be stored as it ends.
    while engine.has_unfinished_requests():
        for result in engine.step():
            if result.finished:
                key = result.request_id
                yield key, _completion(result.outputs[0], by_key[key], prompts[key], tokenizer)


def _completion(output: Any, call: Call, prompt: Prompt, tokenizer: Any) -> Completion:
    if output.finish_reason not in ("stop", "length"):
        raise UserError(f"vLLM ended a request with '{output.finish_reason}'. Run again to ask for the rest.")
    logprobs, first = None, {}
    if output.logprobs:
        steps = list(zip(output.logprobs, output.token_ids, strict=True))
        logprobs = [step[token].logprob for step, token in steps]
        tops = next((step.values() for step, token in steps if (step[token].decoded_token or "").strip()), ())
        first = {top.decoded_token: top.logprob for top in sorted(tops, key=lambda top: top.logprob)}
    # The token that completes a stop string may hold text before it.
    has_end_token = output.finish_reason == "stop" and not isinstance(output.stop_reason, str)
    return Completion(
        prompt.opening + decode(tokenizer, output.token_ids[: -1 if has_end_token else None]),
        output.finish_reason,
        prompt_tokens=len(prompt.tokens),
        reply_tokens=len(output.token_ids),
        token_logprobs=logprobs,
        first_token_logprobs=first or None,
        token_texts=token_texts(tokenizer, output.token_ids) if call.tokens else None,
    )


def main() -> None:
    pipe = int(sys.argv[1])
    # The engine's own processes must not hold the pipe open after this one has died.
    os.set_inheritable(pipe, False)
    os.environ.setdefault("VLLM_WORKER_MULTIPROC_METHOD", "spawn")
    start = json.loads(sys.stdin.readline())
    model = ModelFile.model_validate(start["model"])
    with os.fdopen(pipe, "w", buffering=1) as answers:
        try:
            with explained(model):
                from vllm import LLM

                llm = LLM(**engine_arguments(model, start["commit"]))
            for line in sys.stdin:
                for key, completion in _generate(llm, *from_json(tuple[ModelFile, list[Call]], json.loads(line))):
                    answers.write(to_json({"key": key, "completion": completion}) + "\n")
        except UserError as error:
            answers.write(to_json({"error": str(error)}) + "\n")


if __name__ == "__main__":
    main()
