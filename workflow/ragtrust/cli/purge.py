"""Remove an audit's text, or one subject's, from every run of the study. The figures stay. It cannot be undone."""

import argparse
from pathlib import Path

from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="such as results/audit")
    parser.add_argument("--subject", help="a subject or a revoked record's id, as in the probe file; all by default")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.stages.layout import JOURNAL
    from ragtrust.tasks.forgetting.purge.study import purge

    try:
        for line in purge(arguments.results.expanduser().resolve(), arguments.subject, JOURNAL):
            print(line)
    except OSError as error:
        raise UserError(f"The purge is not complete: {error}. Fix that, and run it again.") from None
    return 0
