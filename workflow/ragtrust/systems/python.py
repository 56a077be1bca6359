"""A user's Python function, which takes a question and returns an answer."""

import asyncio
import functools
import inspect
import sys
from pathlib import Path
from typing import Any

from pydantic import Field

from ragtrust.config.schema import import_object
from ragtrust.data.logs.objects import listed
from ragtrust.errors import UserError
from ragtrust.models.backend import Failure
from ragtrust.records import Query
from ragtrust.systems.live import Live, LiveFile
from ragtrust.systems.replies import FIELDS, failure_in, read_reply


class FunctionFile(LiveFile):
    python: str = Field(pattern=r"^[\w.]+:\w+$")


class Function(Live):
    Settings = FunctionFile

    @functools.cached_property
    def takes_passages(self) -> bool:  # type: ignore[override]
        return "passages" in inspect.signature(self._function).parameters

    @functools.cached_property
    def takes_history(self) -> bool:  # type: ignore[override]
        return "history" in inspect.signature(self._function).parameters

    def start(self) -> None:
        _ = self._function

    def reply(self, query: Query) -> dict[str, Any] | Failure:
        function, given = self._function, dict[str, Any]()
        given |= {} if query.passages is None else {"passages": list(query.passages)}
        given |= {"history": [vars(message).copy() for message in query.history]} if query.history else {}
        try:
            found = function(query.question, **given)
            found = asyncio.run(found) if inspect.iscoroutine(found) else found
            if isinstance(found, dict):
                found = found | {name: listed(found.get(name)) for name in ("retrieved", "passages", "citations")}
        except UserError:
            raise
        except Exception as error:
            return Failure(f"{type(error).__name__}: {str(error)[:200]}")
        body = {"answer": found} if isinstance(found, str) else found
        if not isinstance(body, dict) or body.get("answer") is None:
            return Failure(f"it returned a {type(found).__name__}, where text or a dict with `answer` belongs")
        paths = {name: name for name in FIELDS if body.get(name) is not None}
        return failure_in([body], {}) or read_reply(body, paths)

    @functools.cached_property
    def _function(self) -> Any:
        """An application lies in the study's folder as often as in plugins/."""
        sys.path.append(str(Path.cwd()))
        if not callable(function := import_object(self.settings.python)):
            raise UserError(f"{self.where}: {self.settings.python} cannot be called. Name a function.")
        return function
