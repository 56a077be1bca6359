"""Run an experiment in this folder. Other options go to Snakemake."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from ragtrust.config.overrides import COMMAND_KEYS
from ragtrust.errors import UserError, nearest
from ragtrust.paths import PROJECT
from ragtrust.storage import refuse_if_read_only

PASSES_OPTIONS_ON = True

_HELP = f"""\
usage: ragtrust run [KEY=VALUE...] [SNAKEMAKE OPTION...]

{__doc__}

Keys:
  experiment=NAME        demo by default; `ragtrust list` shows the others
  models=a,b             files in conf/model/, without .yaml
  systems=a,b            files in conf/system/: a service, a function or logs
  logs=FILE              an application's recorded answers, with experiment=application
  data_dir=DIR           read data sets from DIR, and download none
  name=LABEL             write to results/LABEL/
  sample_size=20         or any other setting, such as task.privacy.k=5
  retriever=bm25,dense   several values make a sweep

  --verbose              show Snakemake's own output, which otherwise goes to logs/NAME/snakemake.log

Snakemake's most useful options:
  --dry-run              show the jobs, and run none
  --cores N              use at most N cores; all by default
  --directory DIR        work in DIR
  --workflow-profile DIR submit the jobs to a cluster, as with profiles/slurm
  prefetch               only download the data and the models
  --sdm conda            run each job in the pinned conda environment

For all of them: {Path(sys.executable).name} -m snakemake --help"""
_PROFILE = "--workflow-profile"
_VERBOSE = "--verbose"
_PRINTING = {"-p", "--printshellcmds", "-q", "--quiet", "--debug", "--debug-dag", "--report", "--logger"}
"""With these the user has said what Snakemake should print."""
_CONFIG = ("--config", "-C")
_SETTING = re.compile(r"~[\w.@/]+$|[+~]*[^\W\d][\w.@/]*=")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(arguments: argparse.Namespace) -> int:
    words = list(arguments.rest)
    if {"-h", "--help"} & set(words):
        print(_HELP)
        return 0
    if is_verbose := _VERBOSE in words:
        # A second one is Snakemake's, for its debugging output.
        words.remove(_VERBOSE)
    command = snakemake_command(words)
    if not (work := directory_in(words)).exists():
        refuse_if_read_only(work)
    if is_verbose or not _PRINTING.isdisjoint(words):
        os.execv(sys.executable, command)
    from ragtrust.stages.terminal import run_snakemake

    return run_snakemake(command[command.index("snakemake") + 1 :])


def directory_in(words: Sequence[str]) -> Path:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--directory", "-d", type=Path, default=Path())
    return Path(parser.parse_known_args(words)[0].directory)


def snakemake_command(options: Sequence[str]) -> list[str]:
    words = [part for word in options for part in (word.split("=", 1) if word.startswith(f"{_PROFILE}=") else [word])]
    words = [_profile(word) if at and words[at - 1] == _PROFILE else word for at, word in enumerate(words)]
    words = with_config(words)
    # With -P, a file of the study named like one of Snakemake's imports is not taken for it.
    return [sys.executable, "-P", "-m", "snakemake", "--snakefile", str(PROJECT / "Snakefile"), *words]


def with_config(words: Sequence[str]) -> list[str]:
    """Every KEY=VALUE that is no option's own goes into one --config, which refuses dotted keys outside `overrides`."""
    rest, config, overrides = list[str](), dict[str, str](), list[str]()
    option, taken = "", 0
    for word in (part for one in words for part in (one.split("=", 1) if one.startswith("--config=") else [one])):
        key, _, value = word.partition("=")
        if word.startswith("-"):
            option, taken = word, 0
            rest += [] if word in _CONFIG else [word]
        elif not _SETTING.match(word) or (option and _takes(option, taken)):
            rest.append(word)
            taken += 1
        elif key in COMMAND_KEYS and key != "overrides":
            config[key] = value
        else:
            overrides.append(value if key == "overrides" else shlex.quote(word))
    config |= {"overrides": " ".join(overrides)} if overrides else {}
    return [*rest, *(["--config", *map("=".join, config.items())] if config else [])]


def _takes(option: str, taken: int) -> bool:
    """Whether Snakemake's option, which has had so many words, takes the next one though it holds an equals sign."""
    if option in _CONFIG or "=" in option:
        return False
    from snakemake.cli import get_argument_parser

    actions = get_argument_parser()._option_string_actions
    action = actions.get(option) or next((one for name, one in actions.items() if name.startswith(option)), None)
    if action is None or action.nargs in (None, 0):
        return action is not None and action.nargs is None and not taken
    return "=" in str(action.metavar) or action.dest in ("groups", "group_components")


def _profile(name: str) -> str:
    """Snakemake ignores a profile that it cannot find, and would run a cluster's jobs on the login node."""
    places = [folder / inner / name for folder in (Path(), PROJECT) for inner in ("", "profiles")]
    if name == "none":
        return name
    if found := next((place for place in places if place.exists()), None):
        return str(found)
    shipped = [f"profiles/{profile.name}" for profile in (PROJECT / "profiles").iterdir()]
    raise UserError(f"There is no workflow profile {name}. {nearest(name, shipped)}")
