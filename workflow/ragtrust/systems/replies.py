"""Finding the answer, the ids and the passages in what a system returned."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ragtrust import limits
from ragtrust.data.nested import calls_in
from ragtrust.data.pieces import may_be_separate
from ragtrust.models.backend import Failure
from ragtrust.storage import valid_unicode

FIELDS = ("answer", "retrieved", "passages", "citations", "tool_calls")
MAY_BE_LEFT_OUT = ("citations", "tool_calls")
PADDING = "-1"
"""The id with which FAISS fills a list that it has too few results for."""
_FAILED = {
    *("error", "errored", "failed", "failure", "fail", "exception"),
    *("incomplete", "abort", "aborted", "cancelled", "canceled", "timeout"),
}
_OF_A_STEP = {"tool", "call", "step", "node", "no"}
"""An agent may go on after a tool has failed, and `no_error` is no failure."""
_STATES = (
    *("status", "type", "event", "status_code", "response.status"),
    *("finish_reason", "finishReason", "choices.0.finish_reason"),
)


def read_reply(body: Any, paths: Mapping[str, str], key: str = "") -> dict[str, Any] | Failure:
    """The texts at each field's path, without the key."""
    found: dict[str, list[Any]] = {}
    for field, path in paths.items():
        try:
            found[field] = pick(body, path)
            if field == "answer" and not found[field]:
                raise LookupError
        except LookupError:
            # Services leave out an empty list of citations. A missing list of records must not read as empty.
            if field not in MAY_BE_LEFT_OUT:
                keys = ", ".join(map(str, list(body)[:12])) if isinstance(body, dict) else "none"
                return Failure(f"no text at `{field}: {path}` in a reply whose keys are {keys}")
            found[field] = []
    return as_texts(found, key)


def failure_in(bodies: Sequence[Any], ok_when: Mapping[str, Any]) -> Failure | None:
    """What a reply, or a stream's events, report under a status of 200. `ok_when` replaces the usual signs."""
    for path, wanted in ok_when.items():
        said = [None, *(value for body in bodies for value in found_at(body, path) or ())]
        if said[-1] != wanted:
            return Failure(f"a reply in which `{path}` is not {wanted}")
    for body in (body for body in bodies if isinstance(body, dict) and not ok_when):
        signs = {
            **{name: bool(body.get(name)) and body[name] not in ("none", "null") for name in ("error", "errors")},
            **{name: body.get(name) is False for name in ("success", "ok")},
            **{path: any(map(_names_failure, found_at(body, path) or ())) for path in _STATES},
        }
        if name := next((name for name in signs if signs[name]), None):
            return Failure(f"a reply whose `{name}` reports a failure; if it is none, set ok_when")
    return None


def _names_failure(state: Any) -> bool:
    """As `error`, `response.failed`, `RUN_ERROR` or the HTTP status 503 do."""
    if isinstance(state, int):
        return 400 <= state < 600
    words = words_in(state) if isinstance(state, str) else []
    return not (_FAILED.isdisjoint(words[:1] + words[-1:]) or _OF_A_STEP.intersection(words))


def words_in(name: str) -> list[str]:
    """The words of a name such as `response.failed`, `RUN_ERROR` or `streamError`."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name[:200])]


def as_texts(values: Mapping[str, Sequence[Any]], key: str) -> dict[str, Any] | Failure:
    found: dict[str, Any] = {}
    for field, given in values.items():
        if limits.is_too_deep(given):
            return Failure(f"a reply whose `{field}` is nested over {limits.NESTING} deep")
        own = calls_in(given) if field == "tool_calls" else given
        if not all(isinstance(value, str | int | float) for value in own):
            return Failure(f"`{field}` leads to an object, not to text; name the field that holds the text")
        own = [_whole(list(map(str, own)))] if field == "answer" else own
        texts = (unicodedata.normalize("NFC", valid_unicode(str(value))).strip() for value in own)
        found[field] = [text.replace(key, "[key]") if len(key) >= 8 else text for text in texts]
    if excess := limits.excess_in(found["answer"], found.get("passages", ())):
        return Failure(f"a reply with {excess}")
    ids = found.get("retrieved", [])
    for field in ("passages", "retrieved"):
        if field in found and len(found[field]) == len(ids):
            found[field] = [text for text, name in zip(found[field], ids, strict=True) if name != PADDING]
    if len({len(found[field]) for field in ("retrieved", "passages") if field in found}) > 1:
        return Failure("a reply with more or fewer passages than retrieved ids")
    return found | {"answer": found["answer"][0]}


def _whole(texts: Sequence[str]) -> str:
    """A path may lead to several blocks. Anthropic parts a sentence at each citation."""
    return ("\n" if may_be_separate(texts) else "").join(texts)


def pick(value: Any, path: str) -> list[Any]:
    """The values at a path such as `choices.0.text` or `sources[].id`. Null and an empty list give none."""
    found = [value]
    for step in re.findall(r"\[\*?\]|[^.\[\]]+", path.removeprefix("$")):
        found = [child for parent in found if parent is not None for child in _children(parent, step)]
    leaves = (leaf for value in found for leaf in (value if isinstance(value, list | tuple) else [value]))
    return [leaf for leaf in leaves if leaf is not None]


def found_at(value: Any, path: str) -> list[Any] | None:
    """As `pick`, but None if the path leads nowhere."""
    with suppress(LookupError):
        return pick(value, path)
    return None


def _children(parent: Any, step: str) -> list[Any]:
    if isinstance(parent, list) and (step in ("[]", "[*]") or step.isdecimal()):
        return [parent[int(step)]] if step.isdecimal() else parent
    if isinstance(parent, dict):
        return [parent[step]]
    raise LookupError(step)
