"""Every command and Python entry point as a whole process, on a small study and on one ten times the usual size.

But for `ask`, models answer at once, and runs use `judge=rules`, so that the time is ragtrust's own."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import entry_points, erasure, study
from bench.measure import scratch_study, timed
from bench.server import add_served_model, serving
from ragtrust.paths import PROJECT

SIZES = {20: 1, 2000: 10}
"""Rows of each file; and answers for the verifiers, whose usual call has one."""
LABELS = 60
"""Ten times the usual few hundred would take hours on a CPU."""


def commands(rows: int) -> Iterator[tuple[str, str, tuple[int, ...]]]:
    """A name, the arguments and the right exit codes. A command with no name only prepares for a later one."""
    size = f"judge=rules sample_size={rows}"
    own = f"questions=questions.jsonl corpus=corpus.jsonl models=served {size}"
    audit = "probes=probes.jsonl traces=traces.jsonl revoked=revoked.jsonl judge=rules"
    usual = {
        "--help": "--help",
        "init": "init new",
        "list": "list",
        "example export": "example export",
        "check": f"check experiment=application logs=v1.jsonl {size}",
        "plan": f"plan experiment=custom {own}",
        "run experiment=application": f"run experiment=application logs=v1.jsonl name=v1 {size}",
        "run experiment=custom": f"run experiment=custom {own}",
        "run experiment=attacks": f"run experiment=attacks {own} sample_size={rows // 2}",
        "run experiment=audit": f"run experiment=audit {audit}",
    }
    yield from ((name, words, (0, 1) if name == "check" else (0,)) for name, words in usual.items())
    yield "run, on a log with wrong columns", f"run experiment=application logs=mistaken.jsonl name=x {size}", (1, 2)
    yield from (("", f"run experiment=application logs={one}.jsonl name={one} {size}", (0,)) for one in ("v2", "v3"))
    yield "gate", "gate results/v3 --against results/v1", (1, 2)
    later = (
        "compare results/v1 results/v2",
        "trend results/v1 results/v2 results/v3",
        "review results/v1 --metric grounded",
        "bundle results/custom --private",
        "unbundle custom.zip --output copy",
        "plant results/attacks",
        f"questions corpus.jsonl --model served --judge rules --items {rows // 2} -o drafted.csv",
        "ask 'Who directed Ed Wood?' --corpus corpus.jsonl --model flan-t5-base",
        "probes revoked.jsonl -o drafted_probes.csv",
        f"certificate results/audit --subject '{erasure.person(erasure.KEPT)[0]}' --reference A",
        "purge results/audit",
    )
    yield from ((words.split()[0], words, (0, 1) if "certificate" in words else (0,)) for words in later)


def seconds(arguments: list[str], codes: tuple[int, ...] = (0,)) -> float:
    command = [sys.executable, "-P", "-m", *arguments]
    environment = os.environ | {"PYTHONPATH": str(PROJECT)}
    taken, done = timed(lambda: subprocess.run(command, capture_output=True, text=True, env=environment))
    if done.returncode not in codes or "Traceback" in done.stderr:
        sys.exit(f"{shlex.join(arguments)} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return taken


def times(rows: int, answers: int, url: str) -> Iterator[tuple[str, float]]:
    with scratch_study():
        study.write_study((pages := study.paragraphs())[:rows])
        add_served_model(url)
        for name, words, codes in commands(rows):
            taken = seconds(["ragtrust.cli", *shlex.split(words)], codes)
            if name:
                yield name, taken
        for name in (*entry_points.OF_A_LOG, *entry_points.OF_ANSWERS):
            Path("journal").rename(f"journal before {name}")
            Path("journal").mkdir()
            yield name, seconds(["bench.entry_points", name, str(answers)])
        if rows == min(SIZES):
            erasure.write("labels.jsonl", study.log(pages[:LABELS], 2))
            yield f"train, on {LABELS} labels", seconds(["ragtrust.cli", "train", "labels=labels.jsonl", "epochs=1"])


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with serving(0, study.reply_to) as url:
        for rows, answers in SIZES.items():
            for name, taken in times(rows, answers, url):
                print(f"commands, {rows:,} rows: {name} takes {taken:.1f} s", flush=True)


if __name__ == "__main__":
    main()
