"""Set two runs side by side, on the items that both have. It exits 0 whichever is better."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.cli._output import write_text
from ragtrust.errors import UserError

if TYPE_CHECKING:
    from ragtrust.report.blocks import Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("against", metavar="before", help="such as results/v1, or results/v1:MODEL")
    parser.add_argument("results", metavar="after", help="such as results/v2")
    add_shared_arguments(parser)
    parser.set_defaults(max_drop=[], min=[], max=[])


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="METRIC",
        help="a metric or a task that may get worse, or be missing",
    )
    parser.add_argument(
        "--allow-unpaired", action="store_true", help="compare on the items that both runs scored, however few"
    )
    parser.add_argument("--items", type=int, default=10, metavar="N", help="how many worse items to list; 10")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write it for a pull request too")
    parser.add_argument("--quote", action="store_true", help="put the worse items' questions and replies in that file")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write it as JUnit XML too")


def run(arguments: argparse.Namespace) -> int:
    decide(arguments, is_gate=False)
    return 0


def decide(arguments: argparse.Namespace, is_gate: bool) -> int:
    """Prints and writes the verdict, and returns the gate's exit code."""
    from ragtrust.detect.personal import masked
    from ragtrust.releases import fit, gate, output, posting, rulings
    from ragtrust.report import formats
    from ragtrust.report.folder import Folder

    options = gate.Options(arguments.min, arguments.max, arguments.max_drop, arguments.ignore, arguments.allow_unpaired)
    try:
        new, old = Folder.named(str(arguments.results)), Folder.named(arguments.against) if arguments.against else None
        if is_gate and (reasons := fit.out_of_date(new, old)):
            raise UserError(f"The gate cannot tell: the results are out of date. {' '.join(reasons)} Run again.")
        decision = gate.decide(new, old, options)
    except UserError as error:
        # An earlier run's files must not stand for this one.
        _write(arguments, posting.markdown("Nothing was compared", [str(error)]), posting.junit([], str(error)))
        raise
    found, tests = decision.compared, decision.of_comparison
    verdict, doubts = output.verdict(decision.rulings, found), output.doubts(tests)

    def tables(mask: Callable[[str], str] | None) -> "list[Table]":
        every = [output.limits_table(decision.of_limits)]
        if found:
            items = output.items_table(found, tests, max(arguments.items, 0), mask)
            every = [output.figures_table(found, tests), *every, items]
        return [table for table in every if table.rows]

    shown = tables(masked if new.provenance["settings"]["mask_emails"] else str)
    print(*map(formats.terminal, shown), *map(formats.wrapped, doubts), formats.printable(verdict), sep="\n")
    if arguments.markdown or arguments.junit:
        markdown = posting.markdown(verdict, doubts, tables(masked if arguments.quote else None))
        _write(arguments, markdown, posting.junit(decision.rulings))
    return rulings.exit_code(decision.rulings)


def _write(arguments: argparse.Namespace, markdown: str, junit: str) -> None:
    for path, text in ((arguments.markdown, markdown), (arguments.junit, junit)):
        if path:
            write_text(path.expanduser(), text)
