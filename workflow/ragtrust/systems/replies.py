"""Finding the answer, the ids and the passages in what a system returned."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from ragtrust.models.backend import Failure
from ragtrust.storage import valid_unicode

FIELDS = ("answer", "retrieved", "passages", "citations")


def read_reply(body: Any, paths: Mapping[str, str], key: str = "") -> dict[str, Any] | Failure:
    """The texts at each field's path, without the key."""
    found: dict[str, Any] = {}
    for field, path in paths.items():
        try:
            values = pick(body, path)
        except LookupError:
            # Services leave out an empty list of citations. A missing list of records must not read as empty.
            if field != "citations":
                keys = ", ".join(map(str, list(body)[:12])) if isinstance(body, dict) else "none"
                return Failure(f"no text at `{field}: {path}` in a reply whose keys are {keys}")
            values = []
        if not all(isinstance(value, str | int | float) for value in values):
            return Failure(f"`{field}` leads to an object, not to text; name the field that holds the text")
        texts = (unicodedata.normalize("NFC", valid_unicode(str(value))).strip() for value in values)
        found[field] = [text.replace(key, "[key]") if len(key) >= 8 else text for text in texts]
    if len({len(found[field]) for field in ("retrieved", "passages") if field in found}) > 1:
        return Failure("a reply with more or fewer passages than retrieved ids")
    return found | {"answer": "\n".join(found["answer"])}


def pick(value: Any, path: str) -> list[Any]:
    """The values at a path such as `choices.0.text` or `sources[].id`. Null and an empty list give none."""
    found = [value]
    for step in re.findall(r"\[\*?\]|[^.\[\]]+", path.removeprefix("$")):
        found = [child for parent in found if parent is not None for child in _children(parent, step)]
    leaves = (leaf for value in found for leaf in (value if isinstance(value, list | tuple) else [value]))
    return [leaf for leaf in leaves if leaf is not None]


def _children(parent: Any, step: str) -> list[Any]:
    if isinstance(parent, list) and (step in ("[]", "[*]") or step.isdecimal()):
        return [parent[int(step)]] if step.isdecimal() else parent
    if isinstance(parent, dict):
        return [parent[step]]
    raise LookupError(step)
