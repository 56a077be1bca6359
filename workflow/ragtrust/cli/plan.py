"""Count or bound an experiment's requests, tokens and cost, loading no model. Takes the options of `run`."""

import argparse

from ragtrust.cli import run as running

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(arguments: argparse.Namespace) -> int:
    if {"-h", "--help"} & set(arguments.rest):
        print(f"usage: ragtrust plan [the arguments of `ragtrust run`]\n\n{__doc__}")
        return 0
    arguments.rest = ["plan", *arguments.rest, "--quiet", "rules", "progress", "host"]
    return running.run(arguments)
