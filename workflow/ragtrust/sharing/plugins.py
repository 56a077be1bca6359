"""The code that a config names besides ragtrust's own. Scoring a bundle runs it."""

from collections.abc import Iterator
from contextlib import suppress
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any

from ragtrust.config.schema import BUILT_IN_BACKENDS, import_object
from ragtrust.sharing.portable import RECORDED, leaves

_NAME_CODE = ("code", "backend", "reader", "quiz", "python")
_OURS = tuple(f"ragtrust.{name}." for name in ("data", "judges", "retrieval", "systems", "tasks", "verify"))
_OUR_METRICS = ("ragtrust/exact_match", "ragtrust/token_f1")


def foreign_code(config: dict[str, Any]) -> list[str]:
    return sorted(set(_foreign_code(config)))


def _foreign_code(config: dict[str, Any]) -> Iterator[str]:
    for place, value in (leaf for leaf in leaves(config) if leaf[1]):
        if place[-1] in _NAME_CODE and not _is_ours(str(value)):
            yield str(value)
        elif place[-1] == "path" and "evaluate" in place and value not in _OUR_METRICS:
            yield f"the evaluate module {value}"
        elif place[-1] == "trust_remote_code" and "retriever" in place:
            yield "a retriever's remote code"


def _is_ours(target: str) -> bool:
    if target in (*BUILT_IN_BACKENDS, RECORDED):
        return True
    # One of our modules also has the names that it imports.
    return target.startswith(_OURS) and getattr(import_object(target), "__module__", "").startswith(_OURS)


def plugin_files(config: dict[str, Any], study: Path) -> dict[Path, Path]:
    """The study's modules that the config names, and those that they import, by their places under plugins/."""
    folders = [study / "plugins", study]
    finder = ModuleFinder(list(map(str, folders)), excludes=["ragtrust"])
    for target in foreign_code(config):
        # An installed package is not in the study.
        with suppress(ImportError):
            finder.import_hook(target.partition(":")[0])
    files = [Path(file) for module in finder.modules.values() if (file := vars(module)["__file__"])]
    return {file.relative_to(next(filter(file.is_relative_to, folders))): file for file in files}
