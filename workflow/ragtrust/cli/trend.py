"""Show figures over runs whose questions differ, and say which figures and slices moved. It exits 0 whatever moved."""

import argparse
import warnings
from pathlib import Path

from ragtrust.cli._output import write_bytes, write_text
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", help="two runs or more, the oldest first; each may be FOLDER:MODEL")
    parser.add_argument("--baseline", metavar="RESULTS", help="which of them to test the last against too; the first")
    parser.add_argument(
        "--output", "-o", type=Path, default=Path("trend"), metavar="FOLDER", help="for the page, chart and CSV; trend"
    )


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.report import formats
    from ragtrust.report.folder import Folder
    from ragtrust.trends import history, moves, page, sentences, tables

    if arguments.output.suffix.lower() in (".html", ".png", ".csv"):
        raise UserError(f"--output names a folder for the page, chart and CSV, such as {arguments.output.stem}.")
    runs, baseline = history.read(arguments.results), 0
    if arguments.baseline:
        places, wanted = list(map(history.place, runs.runs[:-1])), history.place(Folder.named(arguments.baseline))
        if wanted not in places:
            raise UserError(f"--baseline {arguments.baseline} must be one of the runs that are named before the last.")
        baseline = places.index(wanted)
    steps = moves.steps(runs, baseline)
    values, cautions = tables.over_runs(runs), sentences.cautions(runs, steps)
    compared = [(tables.changes(runs, step), sentences.findings(runs, step)) for step in steps]

    folder, chart = arguments.output.expanduser(), page.chart(runs, steps)
    with warnings.catch_warnings():
        # The chart's font lacks some scripts. The tables have those names whole.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        write_bytes(folder / "trend.png", chart.png)
    write_text(folder / "trend.html", page.page(values, compared, cautions, chart))
    write_text(folder / "trend.csv", tables.values_csv(runs))
    write_text(folder / "changes.csv", tables.changes_csv(runs, steps))

    print(*map(formats.terminal, [values, *(table for table, _ in compared)]), sep="\n")
    for table, said in compared:
        print(f"{table.title}:", *(formats.wrapped(f"- {one.lead} {one.text}") for one in said), "", sep="\n")
    wrote = f"Wrote trend.html, trend.png, trend.csv and changes.csv in {folder}."
    print(*map(formats.wrapped, [*cautions, wrote]), sep="\n")
    return 0
