"""Drawing a sample from a log of a million rows."""

import json
from pathlib import Path

from bench.measure import costs_until, scratch_study

ROWS = 1_000_000


def main() -> None:
    with scratch_study(), Path("log.jsonl").open("w") as file:
        for number in range(ROWS):
            passages = [f"Boat {number} has {seats} seats. " * 10 for seats in (10, 20, 30)]
            row = {"question": f"How many seats has boat {number}?", "answer": "It has 20.", "passages": passages}
            file.write(json.dumps(row) + "\n")
        file.flush()
        cost = costs_until("ask", experiment="application", logs="log.jsonl", judge="rules")["ask"]
        print(f"long_log: {ROWS:,} rows, {file.tell() / 1e9:.1f} GB, are sampled in {cost}")


if __name__ == "__main__":
    main()
