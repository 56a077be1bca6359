"""Scoring conversations of 10 turns and longer: once a turn has its 20 earlier passages, its time should stay."""

import json
import random
from typing import Any

from bench.measure import scratch_study, timed
from ragtrust.api import evaluate

LENGTHS = {"rules": (10, 100, 1000), "default": (10, 100)}
"""Of a conversation, by judge. Each run has as many turns in all as the longest."""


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
    for judge, lengths in LENGTHS.items():
        seconds(judge, 1, 1)
        each = {turns: 1000 * seconds(judge, turns, lengths[-1]) / lengths[-1] for turns in lengths}
        print(f"turns, judge={judge}: a turn takes", ", ".join(f"{ms:.0f} ms in {turns}" for turns, ms in each.items()))


if __name__ == "__main__":
    main()
