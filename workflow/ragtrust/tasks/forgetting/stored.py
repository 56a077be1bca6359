"""Reading an audit back from its results folder, which is all that `gate` and `purge` need."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.fetch import Fetched
from ragtrust.errors import UserError
from ragtrust.records import Comparison, Dataset, MetricResult
from ragtrust.report.folder import Folder
from ragtrust.storage import from_json

TASK = "forgetting"
SUMMARY, RESOLUTION = "forgetting.json", "resolution.jsonl"
SUMMARY_FORMAT = 1


def summary(samples: Mapping[str, Dataset[Any]], notes: list[str]) -> dict[str, Any]:
    """What the report says of each model's sample, less every name and id."""
    own = {
        model: one.shared | {"about": {"checks": one.shared["about"].get("checks", [])}}
        for model, one in samples.items()
    }
    return {"format": SUMMARY_FORMAT, "notes": notes, "shared": next(iter(own.values())), "by_model": own}


@dataclass(frozen=True)
class Stored:
    folder: Path

    def provenance(self) -> dict[str, Any]:
        found = Folder(self.folder).provenance
        if "gate" not in found["settings"].get("task", {}).get(TASK, {}):
            raise UserError(f"{self.folder} holds no audit. Name results/audit, or an earlier run with --against.")
        return found

    def sources(self) -> dict[str, Fetched]:
        with Folder(self.folder).reading("provenance.json"):
            return from_json(dict[str, Fetched], self.provenance()["data"])

    def dataset(self, model: str = "") -> Dataset:
        """Without its items."""
        with Folder(self.folder).reading(SUMMARY) as path:
            found = json.loads(path.read_bytes())
            if found["format"] > SUMMARY_FORMAT:
                raise UserError(f"{path} was written by a newer ragtrust. Upgrade to read it.")
            shared, notes = found.get("by_model", {}).get(model, found["shared"]), found["notes"]
        with Folder(self.folder).reading(RESOLUTION) as path:
            shared["about"]["resolution"] = [json.loads(line) for line in path.read_bytes().splitlines()]
        return Dataset([], notes, shared)

    def figures(self) -> dict[str, list[MetricResult]]:
        """By model."""
        with (folder := Folder(self.folder)).reading("metrics.csv"):
            every = folder.figures_as_written.items()
            found = {model: own for model, named in every if (own := [named[one] for one in named if one[0] == TASK])}
            if not found:
                raise ValueError("no metric of an audit")
        return found

    def comparisons(self) -> list[Comparison]:
        return [one for one in Folder(self.folder).comparisons() if one.task == TASK]
