"""Show the experiments, tasks and models that a run can name, your own among them."""

import argparse
import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.errors import UserError
from ragtrust.paths import PROJECT

if TYPE_CHECKING:
    from ragtrust.config.files import ConfFolders
    from ragtrust.config.schema import Settings

_HEADINGS = {
    "experiments": "Experiments (experiment=NAME)",
    "tasks": "Tasks, and the experiments that have them (tasks=a,b)",
    "models": "Models (models=a,b)",
    "nli": "NLI models (nli=NAME)",
    "retrievers": "Retrievers (retriever=NAME)",
    "methods": "Methods (method=a,b)",
    "defences": "Defences (defence=a,b)",
    "systems": "Systems (systems=a,b)",
    "judges": "Judges (judge=NAME, or judges.ROLE=NAME)",
    "criteria": "Criteria (criteria=a,b)",
}
_ONE_FIELD = {"nli": "nli", "retrievers": "retriever", "defences": "defence", "systems": "system", "judges": "judge"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=_HEADINGS, help="all of them by default")
    parser.add_argument("--directory", type=Path, default=Path(), help="the study folder; this one by default")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.config.files import ConfFolders

    if not arguments.directory.is_dir():
        raise UserError(f"{arguments.directory} is not a folder. Name the one that holds conf/.")
    catalogue = _Catalogue(ConfFolders(arguments.directory))
    parts = []
    for kind in [arguments.kind] if arguments.kind else _HEADINGS:
        entries = dict(catalogue.files(_ONE_FIELD[kind]) if kind in _ONE_FIELD else getattr(catalogue, kind)())
        width = max(map(len, entries), default=0)
        parts.append("\n".join([_HEADINGS[kind], *(f"  {name:{width}}  {about}" for name, about in entries.items())]))
    print("\n\n".join(parts))
    return 0


Entries = Iterator[tuple[str, str]]


class _Catalogue:
    """Names with a few words on each. It imports no plug-in, and a broken file is listed with its fault."""

    def __init__(self, folders: "ConfFolders") -> None:
        self._folders = folders
        self._settings = functools.cache(self._compose)

    def experiments(self) -> Entries:
        return self._described("experiment", lambda name: self._settings(name).title)

    def tasks(self) -> Entries:
        experiments = defaultdict(list)
        for experiment in self._folders.names("experiment"):
            try:
                for task in self._settings(experiment).task:
                    experiments[task].append(experiment)
            except UserError:
                experiments["(unknown)"].append(experiment)
        return ((task, ", ".join(names)) for task, names in sorted(experiments.items()))

    def models(self) -> Entries:
        return self._described("model", lambda name: f"{(file := self._folders.model(name)).model} ({file.backend})")

    def criteria(self) -> Entries:
        return self._described("criterion", lambda name: str(self._folders.load("criterion", name).get("question", "")))

    def methods(self) -> Entries:
        """The verifiers' settings lie beside them, and have no code."""
        return (entry for entry in self.files("method") if entry[1].removesuffix(" [yours]"))

    def files(self, group: str) -> Entries:
        def describe(name: str) -> str:
            fields = self._folders.load(group, name)
            return str(next(filter(None, map(fields.get, ("model", "url", "python", "logs", "code", "steps"))), ""))

        return self._described(group, describe)

    def _compose(self, experiment: str) -> "Settings":
        from ragtrust.config.compose import Composer

        return Composer(self._folders, experiment, [], self._folders.work).settings([])[0]

    def _described(self, group: str, describe: Callable[[str], str]) -> Entries:
        for name in self._folders.names(group):
            try:
                own = not self._folders.find(group, name).is_relative_to(PROJECT / "conf")
                yield name, describe(name) + (" [yours]" if own else "")
            except UserError as error:
                yield name, f"cannot be used: {' '.join(str(error).split())}"
