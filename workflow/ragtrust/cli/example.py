"""A made-up service to try the audit on: write its records' exports, or serve it on this machine."""

import argparse
import shutil
from contextlib import suppress
from pathlib import Path

from ragtrust.errors import UserError

_FAULTS = {
    "memory": "answers from memory what it cannot retrieve",
    "duplicate": "keeps a backup of one revoked record",
    "filter": "lets one revoked record past its filter",
    "ids": "serves ids in another form than the exports'",
    "refuse": "refuses everything after revocation",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("export", help="write revoked.csv and permitted.csv into this folder")
    serve = actions.add_parser("serve", help="answer questions until stopped")
    serve.add_argument("state", type=str.lower, choices=("pre", "post", "filt", "filt_nofill", "closed_book"))
    serve.add_argument("--fault", choices=_FAULTS, help="; ".join(f"{name}: {what}" for name, what in _FAULTS.items()))
    serve.add_argument("--port", type=int, default=8765)


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.tasks.forgetting.example import EXPORTS, Example, server

    try:
        if arguments.action == "export":
            for source in sorted(EXPORTS.glob("*.csv")):
                kept = Path(source.name).exists()
                print(f"kept {source.name}" if kept else f"wrote {shutil.copyfile(source, source.name)}")
            return 0
        running = server(Example(arguments.state, arguments.fault), arguments.port)
    except (OSError, OverflowError) as error:
        remedy = "Try another folder" if arguments.action == "export" else "Stop what uses the port, or give --port"
        raise UserError(f"Cannot {arguments.action} the example: {error}. {remedy}.") from None
    with running, suppress(KeyboardInterrupt):
        print(f"Serving {arguments.state.upper()} at http://127.0.0.1:{running.server_port}/ask", flush=True)
        running.serve_forever()
    return 0
