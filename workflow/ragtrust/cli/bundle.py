"""Pack a run's config and replies, from which someone else gets the same tables with no model and no key."""

import argparse
import contextlib
from pathlib import Path

from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="such as results/benchmark")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help="NAME.zip by default")
    parser.add_argument(
        "--private",
        action="store_true",
        help="include private tasks: your own files and the replies to them, audits, and replies on the Enron mail",
    )


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.sharing.pack import pack

    results = arguments.results.expanduser().absolute()
    results = results if results.parent.name == "results" else results.resolve()
    if results.parent.name != "results" or not results.is_dir():
        raise UserError(f"{arguments.results} is not a folder under a study's results/, where its journal is found.")
    output = (arguments.output or Path(f"{results.name}.zip")).expanduser().absolute()
    if output.exists():
        raise UserError(f"{output} exists. Move it, or give another --output.")
    with contextlib.chdir(results.parents[1]):
        print(*pack(Path("results", results.name), output, arguments.private), sep="\n")
    return 0
