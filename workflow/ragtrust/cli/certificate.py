"""Write one printable page on one erasure request. Exits 0 if its subject passed, 1 if not, and 2 on bad input."""

import argparse
import re
from pathlib import Path

from ragtrust.cli._output import write_text
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", help="such as results/audit")
    parser.add_argument("--subject", required=True, metavar="NAME", help="as in the probe file, or a record's id")
    parser.add_argument("--reference", required=True, metavar="TEXT", help="your own for the request")
    parser.add_argument("--output", "-o", type=Path, help="certificate-REFERENCE.html")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.report.folder import Folder
    from ragtrust.tasks.forgetting.certificate import certificate
    from ragtrust.tasks.forgetting.verdict import WORDS

    if not (reference := arguments.reference.strip()):
        raise UserError("--reference is empty. Give the number or name under which you file the request.")
    name = "-".join(re.findall(r"\w+", reference))[:60]
    output = (arguments.output or Path(f"certificate-{name}.html")).expanduser()
    if output.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"Cannot write {output}. Give an --output that ends in .html; a browser prints that as PDF.")
    made = certificate(Folder.named(arguments.results), arguments.subject, reference)
    write_text(output, made.html)
    print(f"{WORDS[made.outcome]}. Wrote {output}, which names the subject and holds none of their facts.")
    return 0 if made.outcome == "pass" else 1
