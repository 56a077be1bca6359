"""Keeping keys out of the config, which is stored with the results, in MLflow and in the logs.

Where a key may stand, `${oc.env:NAME}` becomes `{env:NAME}`, and the variable is read only where its value is used.
"""

import os
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from ragtrust.errors import UserError

T = TypeVar("T")

_SENT = {"headers", "params", "body", "extra_body"}
_FROM_ENVIRONMENT = re.compile(r"(?<!\\)\$\{oc\.env:\s*(\w+)\s*(?:,[^{}]*)?\}")
_HIDDEN = re.compile(r"\{env:(\w+)\}")
_MAY_BE_SECRET = re.compile(r"key|token|secret|passw|credential|auth|cookie|signature", re.I)
_NAMES_A_KEY = re.compile(
    r"authorization|(?:api|access|subscription|functions|private).?key|secret|password|cookie"
    r"|(?<!max.)(?<!eos.)(?<!bos.)(?<!pad.)(?<!stop.)token$",
    re.I,
)
_SHORTEST_KEY = 6
_read: dict[str, str] = {}
"""The values that this process has read, by their placeholders."""


def hidden(value: Any, path: tuple[str, ...] = ()) -> Any:
    """Some unresolved config, with every variable hidden that is sent to a server, or that is named like a key."""
    if isinstance(value, dict):
        return {name: hidden(part, (*path, str(name))) for name, part in value.items()}
    if isinstance(value, list):
        return [hidden(part, path) for part in value]
    # Inside another interpolation, such as oc.decode, the value is needed now.
    if not isinstance(value, str) or re.search(r"\$\{[^{}]*\$\{", value):
        return value

    def placeholder(found: re.Match[str]) -> str:
        is_secret = _SENT.intersection(path) or _MAY_BE_SECRET.search(" ".join([found[1], *path]))
        return f"{{env:{found[1]}}}" if is_secret and found[1] in os.environ else found[0]

    return _FROM_ENVIRONMENT.sub(placeholder, value)


def revealed(value: T) -> T:
    def read(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise UserError(f"The config reads the variable {found[1]}, which is not set in this job. Export it.")
        _read[found[0]] = os.environ[found[1]]
        return _read[found[0]]

    shown: Any = value
    if isinstance(value, dict):
        shown = {name: revealed(part) for name, part in value.items()}
    elif isinstance(value, list):
        shown = list(map(revealed, value))
    elif isinstance(value, str):
        shown = _HIDDEN.sub(read, value)
    return shown  # type: ignore[no-any-return]


def variables_named(text: str) -> list[str]:
    return _HIDDEN.findall(text)


def variables_in(text: str) -> list[str]:
    """The values of those that it hides, for a hash."""
    return [os.environ.get(name, "") for name in variables_named(text)]


def scrubbed(message: str) -> str:
    """A server's error, or a library's, may quote what it was sent."""
    for placeholder, value in _read.items():
        message = message.replace(value, placeholder) if len(value) >= _SHORTEST_KEY else message
    return message


def is_written_key(name: str, value: object) -> bool:
    return bool(_NAMES_A_KEY.search(name) and not isinstance(value, bool) and value and "{" not in str(value))


def refuse_written_keys(fields: dict[str, Any], where: object) -> None:
    for name, value in _leaves({name: fields[name] for name in fields.keys() & _SENT}):
        if is_written_key(name, value):
            raise UserError(
                f"{where}: '{name}' would be stored with the results. Write {{key}} in it and set api_key_env, "
                "or write ${oc.env:NAME}."
            )


def _leaves(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for own, part in value.items() if isinstance(value, dict) else ((name, part) for part in value):
            yield from _leaves(part, str(own))
    else:
        yield name, value
