"""Scoring conversations of 10 turns and of 100: the time of a turn should be the same."""

import json
import random
from typing import Any

from bench.measure import scratch_study, timed
from ragtrust.api import evaluate

TURNS = {"rules": 2000, "default": 100}
"""In all, by judge."""


def conversation(number: int, turns: int) -> dict[str, Any]:
    chance, messages = random.Random(f"{number} {turns}"), list[dict[str, Any]]()
    for turn in range(turns):
        boat, seats = chance.randrange(10**6), chance.randrange(10, 99)
        call = {"id": str(turn), "function": {"name": "search", "arguments": json.dumps({"query": f"boat {boat}"})}}
        page = f"Boat {boat} has {seats} seats. It was built in {1900 + seats}, and sails from the north pier daily."
        messages += [
            {"role": "user", "content": f"How many seats has boat {boat}?"},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": str(turn), "content": page},
            {"role": "assistant", "content": f"It has {seats} seats. It sails every day."},
        ]
    return {"id": f"c{number}", "messages": messages}


def seconds(judge: str, turns: int, total: int) -> float:
    rows = [conversation(number, turns) for number in range(total // turns)]
    with scratch_study():
        taken, found = timed(lambda: evaluate(rows, "tasks=factuality", judge=judge))
    assert len(found.items) == total
    return taken


def main() -> None:
    for judge, total in TURNS.items():
        seconds(judge, 1, 1)
        short, long = (seconds(judge, turns, total) for turns in (10, 100))
        taken = f"{short:.1f} s in tens and {long:.1f} s in hundreds"
        print(f"turns, judge={judge}: {total} turns take {taken}, or {long / short:.2f} times as long")


if __name__ == "__main__":
    main()
