"""The generate stage through vLLM, against a bare LLM.chat on the same prompts. Each loads its engine once."""

import json
from pathlib import Path

from bench.measure import chat_of, cost_of, run, scratch_study, survey_prompts
from ragtrust import storage
from ragtrust.config.files import ConfFolders
from ragtrust.models.hub import resolve_commit
from ragtrust.models.vllm_backend import interpreter
from ragtrust.models.vllm_worker import engine_arguments
from ragtrust.records import Generate
from ragtrust.stages.interact import Answered
from ragtrust.stages.layout import JOURNAL

MODEL, ITEMS = "smollm2-135m-vllm", 20
_BARE = """
import json
from vllm import LLM, SamplingParams
if __name__ == "__main__":
    engine, chats, cap = json.load(open("asked.json"))
    results = LLM(**engine).chat(chats, SamplingParams(temperature=0, max_tokens=cap), use_tqdm=False)
    json.dump([result.outputs[0].text for result in results], open("replies.json", "w"))
"""


def main() -> None:
    with scratch_study():
        generate, requests = survey_prompts(MODEL, ITEMS)
        model = ConfFolders(Path()).model(MODEL)
        engine = engine_arguments(model, resolve_commit(model, JOURNAL))
        Path("bare.py").write_text(_BARE)

        def chat(asked: list[Generate]) -> float:
            storage.write(Path("asked.json"), [engine, list(map(chat_of, asked)), asked[0].max_tokens])
            return cost_of([interpreter(model), "bare.py"]).seconds

        # The first start on a machine reads gigabytes from disk, which must count against neither side.
        first_start = chat(requests[:1])
        ours, bare = run(generate).seconds, chat(requests)
        answers = storage.read_lines(Path(generate["arguments"]["replies"]), Answered)
        texts = json.loads(Path("replies.json").read_text())
    equal = sum(answer.trace.text.strip() == text.strip() for answer, text in zip(answers, texts, strict=True))
    print(
        f"engine: ours {ours:.0f} s, LLM.chat {bare:.0f} s: {ours / bare:.3f}x its time; "
        f"{equal} of {len(texts)} replies equal; a start and one prompt took {first_start:.0f} s"
    )


if __name__ == "__main__":
    main()
