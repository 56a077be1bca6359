"""Reading an audit back from its results folder, which is all that `gate` and `purge` need."""

import csv
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.fetch import Fetched
from ragtrust.errors import UserError
from ragtrust.records import Comparison, Estimate, Figure, Sample
from ragtrust.storage import from_json

TASK = "forgetting"
SUMMARY, RESOLUTION = "forgetting.json", "resolution.jsonl"
SUMMARY_FORMAT = 1
_NEWEST_RESULTS = 1


def summary(samples: Mapping[str, Sample[Any]], notes: list[str]) -> dict[str, Any]:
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
        found = self._json("provenance.json", "format_version", _NEWEST_RESULTS)
        try:
            found["config"]["settings"]["task"][TASK]["gate"]
        except (KeyError, TypeError):
            raise UserError(
                f"{self.folder} holds no audit. Name results/audit, or an earlier run with --against."
            ) from None
        return found

    def sources(self) -> dict[str, Fetched]:
        try:
            return from_json(dict[str, Fetched], self.provenance()["data"])
        except (KeyError, ValueError):
            raise self._damaged("provenance.json") from None

    def sample(self, model: str = "") -> Sample:
        """Without its items."""
        found = self._json(SUMMARY, "format", SUMMARY_FORMAT)
        lines = self._text(RESOLUTION).splitlines()
        shared = found.get("by_model", {}).get(model, found["shared"])
        shared["about"]["resolution"] = [json.loads(line) for line in lines]
        return Sample([], found["notes"], shared)

    def figures(self) -> dict[str, list[Figure]]:
        """By model."""
        found = defaultdict(list)
        for line, row in self._rows("metrics.csv"):
            try:
                figure = {name: row[name] for name in ("condition", "metric", "n_total", "better")}
                found[row["model"]].append(from_json(Figure, figure | {"estimate": _estimate(row, "value")}))
            except (KeyError, TypeError, ValueError):
                raise self._damaged(f"metrics.csv, line {line}") from None
        if not found:
            raise self._damaged("metrics.csv")
        return found

    def comparisons(self) -> list[Comparison]:
        found = []
        for _, row in self._rows("comparisons.csv"):
            tested = {"difference": _estimate(row, "difference"), "p": row["p"] or None}
            found.append(from_json(Comparison, row | tested | {"p_adjusted": row["p_adjusted"] or None}))
        return found

    def _rows(self, name: str) -> list[tuple[int, dict[str, str]]]:
        reader = csv.DictReader(self._text(name).splitlines(keepends=True))
        return [(reader.line_num, row) for row in reader if row.get("task") == TASK]

    def _json(self, name: str, version: str, newest: int) -> dict[str, Any]:
        try:
            found: dict[str, Any] = json.loads(self._text(name))
            if found[version] > newest:
                raise UserError(f"{self.folder / name} was written by a newer ragtrust. Upgrade to read it.")
        except (KeyError, TypeError, ValueError):
            raise self._damaged(name) from None
        return found

    def _text(self, name: str) -> str:
        try:
            return (self.folder / name).read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise self._damaged(name) from None
        except OSError as error:
            cause = f"Cannot read {self.folder / name}: {error.strerror}."
            raise UserError(f"{cause} Name the results folder of a finished audit, such as results/audit.") from None

    def _damaged(self, name: str) -> UserError:
        return UserError(f"{self.folder}/{name} is not as ragtrust wrote it. Delete it, and run the audit again.")


def _estimate(row: dict[str, str], column: str) -> Estimate:
    value, low, high = (float(row[name]) if row[name] else None for name in (column, "ci_low", "ci_high"))
    if value != value:
        raise ValueError("NaN would compare as within every limit")
    return Estimate(value, low, high, int(row["n"]), row["reason"])
