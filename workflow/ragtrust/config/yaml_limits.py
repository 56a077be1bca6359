"""Refusing a YAML file that would take too long to load. A few aliases can stand for billions of values."""

from contextlib import suppress
from pathlib import Path

import yaml

from ragtrust import limits
from ragtrust.errors import UserError

_CHARACTERS_A_VALUE = 100
"""A long text counts as several values, since each of its aliases is written out."""


def refuse_if_too_large(path: Path) -> None:
    """Any other fault is left for the loader to name, if the file is used."""
    limits.refuse_if_over(path, limits.YAML_BYTES, "Keep data in a file of its own, and name that file.")
    with suppress(yaml.YAMLError, OSError):
        try:
            _count(path, yaml.CSafeLoader)
        except yaml.YAMLError:
            # The slower parser, which Hydra uses, goes on in some files where the fast one stops.
            _count(path, yaml.SafeLoader)


def _count(path: Path, loader: type[yaml.CSafeLoader | yaml.SafeLoader]) -> None:
    # Each finished anchor's number of values, and its depth.
    count, anchors = 0, dict[str | None, tuple[int, int]]()
    # Of each open list or mapping: its anchor and the count before it; and the depth of what it holds so far.
    enclosing, deepest = list[tuple[str | None, int]](), [0]
    for event in yaml.parse(path.read_bytes(), loader):
        values, depth = 0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            enclosing.append((event.anchor, count))
            deepest.append(0)
            values = 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = enclosing.pop(), deepest.pop() + 1
            anchors[anchor] = count - before, depth
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in enclosing):
                raise UserError(f"{path}: the alias *{event.anchor} stands inside its own value. Remove it.")
            values, depth = anchors.get(event.anchor, (1, 0))
        elif isinstance(event, yaml.ScalarEvent):
            values = 1 + len(event.value) // _CHARACTERS_A_VALUE
            anchors[event.anchor] = values, 0
        count, deepest[-1] = count + values, max(deepest[-1], depth)
        if len(enclosing) + depth > limits.YAML_NESTING:
            raise UserError(f"{path} is nested over {limits.YAML_NESTING} deep. Flatten it.")
        if count > limits.YAML_VALUES:
            raise UserError(
                f"{path} holds over {limits.YAML_VALUES:,} keys and values, with its aliases written out. "
                "Keep data in a file of its own, and name that file."
            )
