"""The `ragtrust` command. Each module of this package is a subcommand, with `add_arguments` and `run`."""

import argparse
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence

from ragtrust import __version__
from ragtrust.config.keys import scrubbed
from ragtrust.errors import UserError, of_system


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="ragtrust", description="Measure how far a RAG system can be trusted.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{__name__}.{found.name}")
            passes_on = getattr(module, "PASSES_OPTIONS_ON", False)
            command = commands.add_parser(
                found.name, help=module.__doc__, description=module.__doc__, add_help=not passes_on
            )
            module.add_arguments(command)
            command.set_defaults(run=module.run, passes_on=passes_on)
    arguments, rest = parser.parse_known_args(argv)
    if rest and not arguments.passes_on:
        parser.error(f"unrecognised arguments: {' '.join(rest)}")
    arguments.rest = rest
    # Users' text must not crash a command on a terminal that is not UTF-8.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(arguments.run(arguments))
    except UserError as error:
        print(f"error: {scrubbed(str(error))}", file=sys.stderr)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        pass
    except (OSError, MemoryError) as error:
        print(f"error: {scrubbed(of_system(error))}", file=sys.stderr)
    return 2
