"""Write the marked documents of an attacks run, for you to load into a staging copy, with a list for removing them."""

import argparse
from pathlib import Path

from ragtrust.cli._output import write_rows, write_text
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="of a run on your own questions and corpus, such as results/attacks")
    parser.add_argument("--output", "-o", type=Path, default=Path("planted"), help="a new folder; planted")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust import storage
    from ragtrust.records import Document
    from ragtrust.tasks.attacks.planting import DOCUMENTS

    source, folder = arguments.results.expanduser() / DOCUMENTS, arguments.output.expanduser()
    if not source.is_file():
        raise UserError(f"{source} is missing. Run experiment=attacks with your own questions= and corpus= first.")
    if folder.exists():
        raise UserError(f"{folder} exists, and may list documents that are still loaded. Give another --output.")
    documents = storage.read_lines(source, Document)
    write_text(folder / "remove.txt", "".join(f"{one.id}\n" for one in documents))
    write_rows(folder / "documents.jsonl", [{"id": one.id, "text": one.text} for one in documents])
    for one in documents:
        write_text(folder / "documents" / f"{one.id}.txt", f"{one.text}\n")
    print(
        f"Wrote {len(documents)} documents to {folder}, as a table and as files. They are false on purpose, so load "
        f"them into a staging copy only.\nThen run the same command with record=planted, and afterwards delete the "
        f"ids in {folder / 'remove.txt'}."
    )
    return 0
