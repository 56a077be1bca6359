"""The `application` experiment's check of support: against Ragas on a scripted server, and against a plain pipeline."""

import asyncio
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bench.measure import REAL_DATA, scratch_study, timed
from bench.server import serving
from ragtrust import storage
from ragtrust.api import evaluate
from ragtrust.config.files import ConfFolders
from ragtrust.data import ragtruth
from ragtrust.data.fetch import fetch
from ragtrust.detect.text import sentences
from ragtrust.tasks.agreement.base import is_held_out

AT_ONCE, LOCAL_ROWS = 16, 60
SERVER = 0.5, 0.01
"""Seconds for a reply, and for each of its words."""
Row = dict[str, Any]


def held_out_rows(study: Path, model: str | None = None) -> list[Row]:
    """RAGTruth's replies to the questions that nothing was tuned on, in a random order."""
    data_dir = Path(REAL_DATA["data_dir"]) if REAL_DATA else None
    source = fetch(ConfFolders(study).source("ragtruth_qa.items", data_dir, False), study / "downloads")
    rows = [
        {
            "question": one.source.question,
            "answer": reply.response,
            "passages": [*one.source.split()],
            "people": not reply.labels,
        }
        for one in ragtruth.read(Path(source.path))
        if is_held_out(str(one.source_id))
        for reply in one.responses
        if model in (None, reply.model)
    ]
    return sorted(rows, key=storage.digest)


def reply_to(request: bytes) -> str:
    """The least that either tool's prompt asks for, when all is supported. Ragas's input ends its prompt, as JSON."""
    prompt = json.loads(request)["messages"][-1]["content"]
    if "<passages>" in prompt or "<reply>" in prompt:
        return "Yes" if "<passages>" in prompt else "No"
    given = json.JSONDecoder().raw_decode(prompt[prompt.lower().rindex("input: {") + len("input: ") :])[0]
    if "answer" in given:
        return json.dumps({"statements": sentences(given["answer"])})
    return json.dumps(
        {"statements": [{"statement": one, "reason": "Stated.", "verdict": 1} for one in given["statements"]]}
    )


def against_ragas(rows: Sequence[Row], delay: float, a_word: float) -> None:
    os.environ["RAGAS_DO_NOT_TRACK"] = "true"
    from openai import AsyncOpenAI
    from ragas.llms import llm_factory
    from ragas.metrics.collections import Faithfulness

    async def theirs(url: str) -> list[Any]:
        metric = Faithfulness(llm=llm_factory("served", client=AsyncOpenAI(base_url=url, api_key="none")))
        room = asyncio.Semaphore(AT_ONCE)

        async def score(row: Row) -> Any:
            async with room:
                return await metric.ascore(row["question"], row["answer"], row["passages"])

        return await asyncio.gather(*map(score, rows))

    with scratch_study(), serving(delay, reply_to, a_word) as url:
        file = {"backend": "openai", "model": "served", "base_url": url, "concurrency": AT_ONCE}
        storage.write(Path("conf/model/served.yaml"), file)
        ours, found = timed(lambda: evaluate(rows, "tasks=transparency", judge="served"))
        calls = sum(len(path.read_bytes().splitlines()) for path in Path("journal/judges").rglob("*.jsonl"))
        peer, scores = timed(lambda: asyncio.run(theirs(url)))
    assert found.figures["supported_claims"].value == 1 and all(one.value == 1 for one in scores)
    print(
        f"grounding: at {delay} s a reply and {a_word} s a word, {len(rows)} rows take {calls} calls and {ours:.1f} s; "
        f"Ragas {peer:.1f} s: {ours / peer:.2f} of its time"
    )


def against_a_pipeline(rows: Sequence[Row]) -> None:
    import transformers

    def theirs() -> list[bool]:
        model = ConfFolders(Path()).load("nli", "deberta-base-zeroshot")["model"]
        classify = transformers.pipeline("text-classification", model, dtype="float32")

        def is_supported(claim: str, passages: Sequence[str]) -> bool:
            pairs = [{"text": passage, "text_pair": claim} for passage in passages]
            return any(one["label"] == "entailment" for one in classify(pairs, truncation=True))

        shares = ([is_supported(claim, row["passages"]) for claim in sentences(row["answer"])] for row in rows)
        return list(map(all, shares))

    def accuracy(grounded: Sequence[bool]) -> float:
        sides = (
            [said == side for said, row in zip(grounded, rows, strict=True) if row["people"] == side]
            for side in (True, False)
        )
        return sum(sum(right) / len(right) for right in sides) / 2

    # The plain pipeline neither diagnoses nor knows of abstaining, so the rules alone look for that.
    ours, found = timed(lambda: evaluate(rows, "tasks=factuality", "judges.refusal=rules", "diagnose=false"))
    peer, grounded = timed(theirs)
    print(
        f"grounding: {len(rows)} rows in {ours:.0f} s at a balanced accuracy of "
        f"{accuracy([item['grounded'] != 0 for item in found.items]):.2f}; a plain pipeline {peer:.0f} s at "
        f"{accuracy(grounded):.2f}: {peer / ours:.2f} times its speed"
    )


def main() -> None:
    with scratch_study() as study:
        rows = held_out_rows(study)
        against_ragas(rows, *SERVER)
        against_a_pipeline(rows[:LOCAL_ROWS])


if __name__ == "__main__":
    main()
