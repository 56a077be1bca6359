"""The default judge's speed against release a35b89a's: a log, one answer, and the benchmark's wordy replies."""

import json
import os
import subprocess
import sys
from pathlib import Path

from bench.grounding import LOCAL_ROWS, held_out_rows
from bench.measure import released, scratch_study
from ragtrust.paths import PROJECT

RELEASE = "a35b89a"
WORK = {
    "log": f"a log of {LOCAL_ROWS} rows",
    "diagnosed": "that log with diagnosis",
    "answer": "one short answer",
    "benchmark": "the benchmark's wordy replies",
}


def seconds(project: Path, rows: Path) -> dict[str, float]:
    """By that project's own package, in an empty study."""
    paths = os.pathsep.join(str(project / folder) for folder in ("workflow", "tests"))
    command = [sys.executable, "-P", str(Path(__file__).with_name("judging_side.py")), str(rows)]
    with scratch_study():
        printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths}, stderr=subprocess.DEVNULL)
    return dict(json.loads(printed.splitlines()[-1]))


def main() -> None:
    with released(RELEASE) as theirs, scratch_study() as study:
        (rows := study / "rows.json").write_text(json.dumps(held_out_rows(study)[:LOCAL_ROWS]))
        ours, before = seconds(PROJECT, rows), seconds(theirs, rows)
    for name, work in WORK.items():
        times = f"{ours[name]:.2f} s, release {RELEASE} {before[name]:.2f} s"
        print(f"judging: {work} in {times}: {before[name] / ours[name]:.1f} times its speed")


if __name__ == "__main__":
    main()
