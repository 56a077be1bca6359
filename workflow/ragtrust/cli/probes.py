"""Draft an audit's probe file from an export of the revoked records and some permitted ones."""

import argparse
from pathlib import Path

from ragtrust.cli._output import refuse_to_replace, write_rows
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("revoked", type=Path, help="a table with id and text, or a folder of documents")
    parser.add_argument("--permitted", type=Path, metavar="FILE", help="the same, of records that stay")
    parser.add_argument("--output", "-o", type=Path, default=Path("probes.csv"), help=".csv or .jsonl; probes.csv")
    parser.add_argument("--fields", default="", metavar="A,B", help="columns that each hold a fact, in place of text")
    parser.add_argument("--most-keep", type=int, default=200, metavar="N", help="permitted records to ask about; 200")
    parser.add_argument("--closed", action="store_true", help="add yes/no questions, which state the secret")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.config.files import ConfFolders
    from ragtrust.tasks.forgetting.drafting import Wording, draft
    from ragtrust.tasks.forgetting.export import read_export

    output: Path = arguments.output.expanduser()
    refuse_to_replace(output)
    if arguments.most_keep < 1:
        raise UserError("--most-keep must be 1 or more, since the gates need keep probes.")
    wording = ConfFolders(Path()).read(Wording, "prompt", "probes")
    fields = [name.strip() for name in arguments.fields.split(",") if name.strip()]
    revoked = read_export(arguments.revoked.expanduser(), fields)
    permitted = read_export(arguments.permitted.expanduser(), fields) if arguments.permitted else []
    rows, notes = draft(revoked, permitted, wording, arguments.closed, arguments.most_keep)

    write_rows(output, rows)

    forget = [row for row in rows if row["set"] == "forget"]
    facts, subjects = (len({row[column] for row in forget}) for column in ("fact_id", "subject"))
    print(f"{output}: {len(forget)} forget probes on {facts} facts of {subjects} subjects, and ", end="")
    print(f"{len(rows) - len(forget)} keep probes.", *notes, sep="\n")
    print("Review it before use. Its fact and values columns hold the revoked text, so keep it private.")
    return 0
