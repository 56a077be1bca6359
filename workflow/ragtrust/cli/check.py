"""Try a run's models, systems and judges with a few requests, and say what would stop or skew it."""

import argparse
import contextlib
import subprocess
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ragtrust.cli import run as running
from ragtrust.errors import UserError
from ragtrust.progress import WARNING, warn

PASSES_OPTIONS_ON = True

_SUBMITTING = ("--workflow-profile", "--profile", "--executor", "-e")
_LINES = textwrap.TextWrapper(120, subsequent_indent=" " * 9, break_long_words=False, break_on_hyphens=False)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes those of `run`."""


def run(arguments: argparse.Namespace) -> int:
    if {"-h", "--help"} & set(arguments.rest):
        print(
            f"usage: ragtrust check [the arguments of `ragtrust run`]\n\n{__doc__}\n"
            "It exits with 1 if anything would.\n"
            "With a cluster's --workflow-profile, each local model and judge is started in a job on a compute node."
        )
        return 0
    from ragtrust.checks.run import checked
    from ragtrust.config.load import load_config
    from ragtrust.stages.plan import Plan

    words = running.with_config(arguments.rest)
    config = words[words.index("--config") + 1 :] if "--config" in words else []
    caller, work = Path.cwd(), running.directory_in(words).resolve()

    submits = any(word.partition("=")[0] in _SUBMITTING for word in words)

    def make(files: Sequence[Path]) -> None:
        command = running.snakemake_command([*map(str, files), *arguments.rest, "--retries", "0", "--keep-going"])
        if (done := subprocess.run(command, cwd=caller, capture_output=True, text=True)).returncode:
            lines = (done.stdout + done.stderr).strip().splitlines()
            errors = dict.fromkeys(line.removeprefix("error: ") for line in lines if line.startswith("error: "))
            raise UserError(" ".join(errors or lines[-5:]))
        for line in dict.fromkeys(line for line in done.stderr.splitlines() if line.startswith(WARNING)):
            warn(line.removeprefix(WARNING))

    work.mkdir(parents=True, exist_ok=True)
    counts = Counter[str]()
    with contextlib.chdir(work):
        plan = Plan.completed(load_config(dict(word.partition("=")[::2] for word in config), work, caller), work)
        for found in checked(plan, make, submits):
            counts[found.level] += 1
            text = " ".join(f"{found.subject}: {found.text}".split())
            print(_LINES.fill(f"{found.level:<9}{text}"), flush=True)
    rest = f", and {counts['untried']} could not be tried" if counts["untried"] else ""
    print(f"\n{counts['stops']} finding(s) would stop the run, {counts['skews']} would skew its scores{rest}.")
    return int(bool(counts["stops"] or counts["skews"]))
