"""Noticing that a server has moved. Its address is in the journal's keys, so every reply would be paid for again."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.progress import warn


class Endpoints:
    """The endpoints under which one model file, otherwise unchanged, has replies in the journal.

    An address that only an earlier release used has no record here, so a move away from it goes unnoticed."""

    def __init__(self, model: ModelFile, deciding: dict[str, Any], journal: Path, replies: Path) -> None:
        self._model, self._endpoint, self._replies = model, deciding["endpoint"], replies
        self._folder = journal / "endpoints" / storage.digest([model.name, deciding | {"endpoint": ""}])

    def note(self) -> None:
        record = self._folder / f"{self._replies.name}.json"
        if self._replies.is_dir() and not record.exists():
            # A journal that can only be read still serves its replies.
            with suppress(OSError):
                storage.write(record, {"format": 1, "endpoint": self._endpoint.partition("?")[0]})

    def refuse_if_moved(self) -> None:
        """Before a request is sent. Whoever sets `endpoint_id` has made the choice, and is only warned."""
        earlier = [path for path in self._folder.glob("*.json") if self._replies.with_name(path.stem).is_dir()]
        if self._replies.is_dir() or not earlier:
            return
        latest = max(earlier, key=lambda path: path.stat().st_mtime_ns)
        old = storage.read(latest, dict[str, Any])["endpoint"]
        moved = (
            f"{self._model.name}.yaml: the journal has this model's replies under {old}, so under "
            f"{self._endpoint.partition('?')[0]} every one is due again. "
            f"If the model is the same, set `endpoint_id: {old}` to keep them."
        )
        if not self._model.endpoint_id:
            raise UserError(f"{moved} To ask anew, set `endpoint_id` to a new name. No request was sent.")
        warn(moved)
