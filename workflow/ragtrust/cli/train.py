"""Fit the default judge to your labels, train it anew, or measure a judge. Other options go to Snakemake."""

import argparse
import subprocess
import sys
from pathlib import Path

from ragtrust.paths import PROJECT

PASSES_OPTIONS_ON = True

_HELP = f"""\
usage: ragtrust train [KEY=VALUE...] [SNAKEMAKE OPTION...]

{__doc__}

Keys:
  labels=FILE        a log with a column `label`, or a review file; without it, the judge is trained anew
  name=NAME          write conf/judge/NAME.yaml and its adapters; trained
  judge=NAME         only measure this judge, on the replies that ours was not trained on
  data_dir=DIR       read data sets from DIR, and download none
  epochs=N, rate=R, seed=N
  most_examples=N    for a trial run"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.training import own
    from ragtrust.training.settings import training

    if {"-h", "--help"} & set(arguments.rest):
        print(_HELP)
        return 0
    keys = [word for word in arguments.rest if "=" in word and not word.startswith("-")]
    options = [word for word in arguments.rest if word not in keys]
    # Here a fault in the keys or the labels is one line, and no traceback of a job.
    settings = training(dict(word.split("=", 1) for word in keys))
    if settings.labels:
        own.parts(settings.labels)
    snakemake = [sys.executable, "-P", "-m", "snakemake", "--snakefile", str(PROJECT / "training" / "Snakefile")]
    defaults = ["--workflow-profile", str(PROJECT / "profiles" / "default"), "--quiet", "rules", "host", "reason"]
    code = subprocess.call([*snakemake, *defaults, *options, *["--config"] * bool(keys), *keys])
    if not code and (accuracy := Path(settings.accuracy)).exists():
        print(f"\n{accuracy.read_text()}This is also in {accuracy}.")
    return code
