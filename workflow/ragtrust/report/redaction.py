"""Keeping keys out of the provenance, where they were typed on the command line or into a plug-in's options."""

import itertools
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

HIDDEN = "[hidden]"
# A tokenizer's `eos_token` and the like are settings.
_KEY = (
    r"(?:(?:api|access|secret|subscription|private).?key|secret|passw(?:or)?d|credentials?|authorization|cookie"
    r"|(?<!eos.)(?<!bos.)(?<!pad.)(?<!stop.)token)"
)
_NAME = re.compile(rf"{_KEY}$", re.I)
_VARIABLE = re.compile(rf"(?:{_KEY}|_key)$", re.I)
_ASSIGNED = re.compile(rf"""((?:{_KEY}|[?&](?:key|sig))["']?\s*[=:]).*""", re.I | re.S)
_IN_ADDRESS = re.compile(r"(?<=://)[^/@\s]+(?=@)")
_PASSED_ON = ("options", "engine")
"""The config's fields that go unchecked to a plug-in or to vLLM. `config/keys.py` guards those sent to a server."""
_SHORTEST_KEY = 8


def command_line(argv: Sequence[str]) -> str:
    """As it could be typed again, less any key."""
    program = Path(argv[0])
    words = [program.parent.name if program.name == "__main__.py" else program.name]
    for before, word in itertools.pairwise(argv):
        is_value = before.startswith("--") and "=" not in before and _NAME.search(before)
        if word.startswith("overrides="):
            # Several settings in one word, of which only the key is to go.
            words.append("overrides=" + shlex.join(map(_cleaned, shlex.split(word.removeprefix("overrides=")))))
        else:
            words.append(HIDDEN if is_value else _cleaned(word))
    return shlex.join(words)


def _cleaned(word: str) -> str:
    for name, value in os.environ.items():
        if len(value) >= _SHORTEST_KEY and _VARIABLE.search(name):
            word = word.replace(value, HIDDEN)
    return _ASSIGNED.sub(rf"\1{HIDDEN}", _IN_ADDRESS.sub(HIDDEN, word))


def without_keys(tree: Any, name: str = "", is_passed_on: bool = False) -> Any:
    if isinstance(tree, dict):
        return {own: without_keys(part, str(own), is_passed_on or own in _PASSED_ON) for own, part in tree.items()}
    if isinstance(tree, list):
        return [without_keys(part, name, is_passed_on) for part in tree]
    is_key = is_passed_on and isinstance(tree, str) and tree and _NAME.search(name) and "{env:" not in tree
    return HIDDEN if is_key else tree
