"""Greedy generation through transformers, against lm-eval at its best batch size."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

from bench.measure import chat_of, scratch_study, survey_prompts, timed
from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import ModelFile
from ragtrust.models.client import Client
from ragtrust.records import Generate
from ragtrust.tasks.dimensions.robustness import FEW, MANY

ITEMS, NEW_TOKENS = 20, 32
BATCH_SIZES = {FEW: (1, 4, 10, 20), MANY: (1, 2, 4, 10)}


def with_lm_eval(model: ModelFile, requests: Sequence[Generate], batch_size: int) -> tuple[float, list[str]]:
    peer = HFLM(model.model, device="cpu", dtype="float32", batch_size=batch_size)

    def ask(prompts: Sequence[str]) -> list[str]:
        settings = {"until": [peer.tokenizer.eos_token], "max_gen_toks": NEW_TOKENS, "do_sample": False}
        instances = [Instance("generate_until", {}, (prompt, settings), 0) for prompt in prompts]
        return list(peer.generate_until(instances, disable_tqdm=True))

    ask(["Hello"])
    return timed(lambda: ask([peer.apply_chat_template(chat_of(request)) for request in requests]))


def compare(model: ModelFile, journal: Path, condition: str, requests: Sequence[Generate]) -> None:
    client = Client(model, journal / condition)
    client.ask([Generate("Hello", NEW_TOKENS)])
    ours, replies = timed(lambda: client.ask(requests))
    tried = {size: with_lm_eval(model, requests, size) for size in BATCH_SIZES[condition]}
    theirs, texts = min(tried.values())
    equal = sum(reply.text.strip() == text.strip() for reply, text in zip(replies, texts, strict=True))
    by_size = ", ".join(f"{seconds:.1f} s at batch {size}" for size, (seconds, _) in tried.items())
    print(
        f"generation, {condition}: ours {ours:.1f} s, lm-eval {by_size}: {theirs / ours:.2f}x its best speed; "
        f"{equal} of {len(requests)} replies equal"
    )


def main() -> None:
    with scratch_study() as folder:
        _, requests = survey_prompts("smollm2-135m", ITEMS)
        for at, condition in enumerate(BATCH_SIZES):
            own = [dataclasses.replace(each, max_tokens=NEW_TOKENS) for each in requests[at::2]]
            compare(ConfFolders(folder).model("smollm2-135m"), folder, condition, own)


if __name__ == "__main__":
    main()
