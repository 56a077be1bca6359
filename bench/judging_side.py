"""One side of `judging`. It imports only what both releases have, and prints its seconds as JSON."""

import importlib
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from ragtrust import api

PASSAGES = ["The ferry leaves Oxmere at 07:40 on weekdays. A ticket costs 31 crowns.", "Bicycles travel free."]


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def one_answer() -> float:
    """The median of five, after one that loads. Without `Checker`, a service had to call `evaluate`."""
    check = api.Checker().check if hasattr(api, "Checker") else lambda **row: api.evaluate([row], "tasks=factuality")
    answers = (f"Happy to help! You can sail at 07:40, and the fare is {fare} crowns." for fare in range(30, 36))
    times = [timed(partial(check, question="When can I go?", answer=one, passages=PASSAGES)) for one in answers]
    return median(times[1:])


def benchmark() -> float:
    """The chatty replies of tests/replies/natural.jsonl, as `make test-judges` scores them."""
    tests = {name: importlib.import_module(f"support.{name}") for name in ("bench", "hard", "study")}
    rows = tests["hard"].rows_of(tests["hard"].REPLIES / "natural.jsonl")
    panel, study, total = tests["bench"].default_panel(Path("journal").resolve()), tests["study"].Study(Path.cwd()), 0.0
    for task in tests["bench"].IDEAL:
        plan = study.plan(overrides=f"tasks=[{task}] sample_size=8 ~task.robustness.evaluate.exact_match")
        own = {
            (row["item"], row["condition"]): row["reply"]
            for row in rows
            if (row["task"], row["style"]) == (task, "chatty")
        }

        def reply(item: Any, request: Any, own: dict[tuple[str, str], str] = own) -> str:
            return own.get((item.id, request.condition), "")

        total += timed(partial(tests["bench"].Bench(plan, task, study.folder).score, reply, panel=panel))
    return total


if __name__ == "__main__":
    rows = json.loads(Path(sys.argv[1]).read_text())
    # The release cannot diagnose, so its one time stands against both of ours.
    diagnoses = hasattr(api, "assert_scores")
    log = timed(lambda: api.evaluate(rows, *["diagnose=false"] * diagnoses))
    Path("diagnosed").mkdir()
    diagnosed = timed(lambda: api.evaluate(rows, directory="diagnosed")) if diagnoses else log
    print(json.dumps({"log": log, "diagnosed": diagnosed, "answer": one_answer(), "benchmark": benchmark()}))
