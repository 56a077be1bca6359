"""Test a run against an earlier one or against limits, or else an audit by its adoption gates. Exits 0 if it passes, 1
if it fails, and 2 if it cannot tell or the input is bad."""

import argparse
from pathlib import Path

from ragtrust.cli import _adoption, compare
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="such as results/v2, results/v2:MODEL or results/audit")
    parser.add_argument("settings", nargs="*", metavar="gate.KEY=VALUE", help="for an audit, in place of the run's")
    parser.add_argument("--against", metavar="RESULTS", help="the earlier run, such as results/v1")
    for option, limit in (("--max-drop", "it may get worse by"), ("--min", "it must reach"), ("--max", "it may reach")):
        parser.add_argument(option, action="append", default=[], metavar="METRIC=X", help=f"{limit} X; may be repeated")
    compare.add_shared_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    compares = arguments.max_drop or arguments.allow_unpaired or arguments.against is not None
    if not (compares or arguments.ignore or arguments.min or arguments.max or arguments.markdown or arguments.junit):
        return _adoption.run(arguments)
    if arguments.settings:
        raise UserError("An audit's adoption gates take no options. Run them as a command of their own.")
    if compares and not arguments.against:
        raise UserError("Name the earlier run, as in --against results/v1.")
    return compare.decide(arguments, is_gate=True)
