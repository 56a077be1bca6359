"""From what a user typed to lists of overrides: one for each point of a sweep."""

import itertools
import math
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ragtrust.errors import UserError

COMMAND_KEYS = ("experiment", "models", "systems", "data_dir", "overrides", "replay")
_MOST_COUNTED = 100_000


def overrides_in(command: Mapping[str, str]) -> list[str]:
    """Those in `overrides`, and then every other `--config` value."""
    try:
        words = shlex.split(command.get("overrides", ""))
    except ValueError as error:
        raise UserError(f"overrides: {error}. They are split as a shell would split them.") from None
    for word in words:
        if "=" not in word and not word.startswith("~"):
            raise UserError(f"overrides: '{word}' is not key=value. Quote a value that holds spaces.")
        if word.startswith(("experiment=", "data_dir=")):
            raise UserError(f"Write --config {word}, outside overrides.")
    return [*words, *(f"{key}={value}" for key, value in command.items() if key not in COMMAND_KEYS)]


def name_in(command: Mapping[str, str]) -> str:
    """The run's folder as far as the command alone tells, for when its config cannot or must not be composed."""
    if "replay" in command:
        return Path(command["replay"]).stem
    labels = re.findall(r"(?:^|\s)['\"]?name=['\"]?([\w.+\-]+)", command.get("overrides", ""))
    return command.get("name") or next(reversed(labels), command.get("experiment", "demo"))


@dataclass(frozen=True)
class Sweep:
    words: Sequence[str]
    axes: dict[str, list[str]]
    """The values of each swept key, in Hydra's grammar."""

    @classmethod
    def of(cls, words: Sequence[str]) -> "Sweep":
        from hydra.core.override_parser.overrides_parser import OverridesParser
        from hydra.errors import HydraException

        try:
            found = zip(words, OverridesParser.create().parse_overrides(list(words)), strict=True)
            swept = {
                word: list(dict.fromkeys(itertools.islice(one.sweep_string_iterator(), _MOST_COUNTED)))
                for word, one in found
                if one.is_sweep_override()
            }
        except (HydraException, AssertionError) as error:
            raise UserError(f"Cannot read the overrides: {error}") from None
        if not all(swept.values()):
            raise UserError("A sweep has no values. Give some, as in k=3,10.")
        return cls([w for w in words if w not in swept], {w.partition("=")[0]: values for w, values in swept.items()})

    @property
    def size(self) -> int:
        return math.prod(map(len, self.axes.values()))

    def points(self) -> Iterator[tuple[dict[str, str], list[str]]]:
        """Each one's values under short names, and its overrides."""
        short = {key: _short(key) for key in self.axes}
        names = [name if Counter(short.values())[name] == 1 else key.lstrip("+") for key, name in short.items()]
        for values in itertools.product(*self.axes.values()):
            shown = (re.sub(r"\\(.)", r"\1", re.sub(r"(?s)^(['\"])(.*)\1$", r"\2", value)) for value in values)
            yield (
                dict(zip(names, shown, strict=True)),
                [*self.words, *map("=".join, zip(self.axes, values, strict=True))],
            )


def _short(key: str) -> str:
    """`task.privacy.k` is `privacy.k`, and the choice of file in `prompt@task.privacy` is `privacy.prompt`."""
    group, _, package = key.lstrip("+").partition("@")
    return re.sub(r"^(task|model)\.", "", f"{package}.{group}" if package else group).replace("/", ".")
