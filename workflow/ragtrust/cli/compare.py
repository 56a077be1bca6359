"""Set two runs side by side, on the items that both have. It exits 0 whichever is better."""

import argparse
from pathlib import Path

from ragtrust.cli._output import write_text
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("against", metavar="before", help="such as results/v1, or results/v1:MODEL")
    parser.add_argument("results", metavar="after", help="such as results/v2")
    add_shared_arguments(parser)
    parser.set_defaults(max_drop=[], min=[], max=[])


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ignore", action="append", default=[], metavar="METRIC", help="a figure that may get worse")
    parser.add_argument("--items", type=int, default=10, metavar="N", help="how many worse items to list; 10")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write it for a pull request too")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write it as JUnit XML too")


def run(arguments: argparse.Namespace) -> int:
    passes(arguments)
    return 0


def passes(arguments: argparse.Namespace) -> bool:
    from ragtrust.releases import changes, limits, output
    from ragtrust.report import formats
    from ragtrust.report.folder import Folder

    try:
        new = Folder.named(str(arguments.results))
        found = changes.compared(Folder.named(arguments.against), new, arguments.ignore) if arguments.against else None
        own = [
            *limits.on_drops(found.changes if found else [], arguments.max_drop),
            *limits.on_values(new, arguments.min, arguments.max),
        ]
        if not (own or (found and any(change.test or change.fails for change in found.changes))):
            raise UserError("No figure is left to test. Ignore fewer, or add a limit with --min, --max or --max-drop.")
    except UserError as error:
        # An earlier run's files must not stand for this one.
        _write(
            arguments,
            f"### Nothing was compared\n\n{formats.markdown_paragraph(str(error))}\n",
            output.junit([], str(error)),
        )
        raise
    tests = [*(output.rulings(found) if found else ()), *own]
    verdict = output.verdict(tests, found)
    tables = [output.figures_table(found), output.items_table(found, max(arguments.items, 0))] if found else []
    tables = [table for table in (*tables[:1], output.limits_table(own), *tables[1:]) if table.rows]
    print(*map(formats.terminal, tables), verdict, sep="\n")
    _write(
        arguments,
        "\n".join([f"### {formats.markdown_paragraph(verdict)}\n", *map(formats.markdown, tables)]),
        output.junit(tests),
    )
    return not any(one.fails for one in tests)


def _write(arguments: argparse.Namespace, markdown: str, junit: str) -> None:
    for path, text in ((arguments.markdown, markdown), (arguments.junit, junit)):
        if path:
            write_text(path.expanduser(), text)
