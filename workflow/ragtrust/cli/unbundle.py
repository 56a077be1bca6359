"""Score a bundle again in a new folder, or merge several. It exits 1 if the results are not the bundle's."""

import argparse
import os
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundles", type=Path, nargs="+", metavar="BUNDLE", help="several give one table of all models")
    parser.add_argument("--output", "-o", type=Path, metavar="FOLDER", help="a new one; named after the first bundle")
    parser.add_argument("--data-dir", metavar="DIR", help="read public data sets from DIR; RAGTRUST_DATA by default")
    parser.add_argument(
        "--run-code", action="store_true", help="run the bundle's plug-ins, which are Python code, with your rights"
    )


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.sharing.unpack import score, unpack

    bundles = list(dict.fromkeys(path.expanduser() for path in arguments.bundles))
    study = (arguments.output or Path(bundles[0].stem)).expanduser()
    named = os.environ.get("RAGTRUST_DATA") if arguments.data_dir is None else arguments.data_dir
    config = unpack(bundles, study, Path(named).expanduser().resolve() if named else None, arguments.run_code)
    said, is_same = score(config, study, bundles)
    print("", *said, sep="\n")
    return int(not is_same)
