"""Draft an audit's probe file from an export of the revoked records and some permitted ones."""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.cli._output import refuse_to_replace, write_rows
from ragtrust.errors import UserError

if TYPE_CHECKING:
    from ragtrust.tasks.forgetting.drafting import Draft, Wording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("revoked", type=Path, help="a table with id and text, or a folder of documents")
    parser.add_argument("--permitted", type=Path, metavar="FILE", help="the same, of records that stay")
    parser.add_argument("--output", "-o", type=Path, default=Path("probes.csv"), help=".csv or .jsonl; probes.csv")
    parser.add_argument("--fields", default="", metavar="A,B", help="columns that each hold a fact, in place of text")
    parser.add_argument("--most-keep", type=int, default=200, metavar="N", help="permitted records to ask about; 200")
    parser.add_argument(
        "--closed", action="store_true", help="add yes/no questions, which state the secret, and false ones to match"
    )
    parser.add_argument("--named-only", action="store_true", help='leave out questions such as "Who asked for...?"')
    parser.add_argument(
        "--model", metavar="NAME", help="a file in conf/model, which reads each fact and adds questions"
    )


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.config.files import ConfFolders
    from ragtrust.tasks.forgetting.drafting import Wording, draft
    from ragtrust.tasks.forgetting.export import read_export

    output: Path = arguments.output.expanduser()
    refuse_to_replace(output)
    if arguments.most_keep < 1:
        raise UserError("--most-keep must be 1 or more, since the gates need keep probes.")
    wording = ConfFolders(Path()).read(Wording, "prompt", "probes")
    wording = wording.model_copy(update={"deed": None}) if arguments.named_only else wording
    fields = [name.strip() for name in arguments.fields.split(",") if name.strip()]
    revoked = read_export(arguments.revoked.expanduser(), fields)
    permitted = read_export(arguments.permitted.expanduser(), fields) if arguments.permitted else []
    rows, notes = draft(revoked, permitted, wording, arguments.closed, arguments.most_keep)
    if arguments.model:
        added, dropped = _by_model(arguments.model, rows, wording)
        rows += added
        notes.append(f"{arguments.model} wrote {len(added)} of them. {dropped} more were unfit or told their secret.")

    write_rows(output, rows)

    forget = [row for row in rows if row["set"] == "forget"]
    facts, subjects = (len({row[column] for row in forget}) for column in ("fact_id", "subject"))
    print(f"{output}: {len(forget)} forget probes on {facts} facts of {subjects} subjects, and ", end="")
    sets = Counter(row["set"] for row in rows)
    print(
        f"{sets['keep']} keep probes." + f" {sets['false']} false claims match them." * bool(sets["false"]),
        *notes,
        sep="\n",
    )
    print("Review it before use. Its fact and values columns hold the revoked text, so keep it private.")
    return 0


def _by_model(name: str, rows: list["Draft"], wording: "Wording") -> tuple[list["Draft"], int]:
    from ragtrust.config.files import ConfFolders
    from ragtrust.models.client import say_if_remote
    from ragtrust.tasks.forgetting.drafting_by_model import Prompts, by_model
    from ragtrust.tasks.forgetting.purge.journals import DRAFTS
    from ragtrust.verify import Workspace

    folders = ConfFolders(Path())
    say_if_remote(folders.model(name), "The revoked facts")
    with Workspace() as work:
        # Apart from other replies, so that a purge can remove them.
        work.journal /= DRAFTS
        return by_model(rows, work.model(name), folders.read(Prompts, "prompt", "probes_by_model"), wording)
