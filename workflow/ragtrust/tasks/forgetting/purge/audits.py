"""What a purge knows of each audit in a study: its rows, its probes and its recordings."""

import functools
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.data.fetch import checksum
from ragtrust.errors import UserError
from ragtrust.records import Row
from ragtrust.report.freshness import UNFINISHED
from ragtrust.systems.recordings import REMOVED
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.ids import read_aliases
from ragtrust.tasks.forgetting.records import Audit, Probe
from ragtrust.tasks.forgetting.stored import TASK, Stored


def name_of(config: Mapping[str, Any]) -> str:
    return str(config["settings"].get("name") or config["experiment"])


def probe_of(row: Row) -> Probe:
    said = row.details
    records, values = (tuple(v for v in said.get(name, ()) if v != REMOVED) for name in ("records", "secret_values"))
    fact, subject = said.get("fact", ""), said.get("subject", "")
    return Probe(row.item_id, said["set"], said["question"], records, fact, subject, f"{subject}: {fact}", values)


@dataclass(frozen=True)
class StoredAudit(Stored):
    @functools.cached_property
    def config(self) -> dict[str, Any]:
        return dict(self.provenance()["config"])

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.config["settings"]["task"][TASK])

    @property
    def name(self) -> str:
        return name_of(self.config)

    @functools.cached_property
    def rows(self) -> dict[str, list[Row]]:
        """By model."""
        samples = self.folder / "samples"
        return {model: storage.read_lines(samples / model / f"{TASK}.jsonl", Row) for model in self.figures()}

    def every_row(self) -> Iterator[Row]:
        return (row for rows in self.rows.values() for row in rows)

    def user_file(self, name: str) -> Path | None:
        """One that the run read, if it is still as it was then. The next request's may have taken its place."""
        source = self.sources().get(f"{TASK}.{name}")
        return path if source and (path := Path(source.path)).exists() and checksum(path) == source.sha256 else None

    @functools.cached_property
    def aliases(self) -> dict[str, str]:
        found = {
            alias: entry["canonical"]
            for entry in self.dataset().shared["about"]["resolution"]
            for kind in ("aliases", "redirects", "duplicates")
            for alias in entry.get(kind, ())
        }
        return found | (read_aliases(path) if (path := self.user_file("aliases")) else {})

    def probes_now(self) -> list[Probe]:
        """Those in the probe file as it is today, which may be another request's."""
        with suppress(UserError):
            return read_probes(Path(path), self.aliases) if (path := self.settings["files"].get("probes")) else []
        return []

    @functools.cached_property
    def probes(self) -> list[Probe]:
        """As far as they are still known. Rows may be redacted or purged, so they are the last resort."""
        if self.user_file("probes") and (unchanged := self.probes_now()):
            return unchanged
        drawn = self.folder.parents[1] / "work" / self.folder.name / "sample" / f"{TASK}.json"
        if self.settings.get("redact") and drawn.exists() and not (self.folder / UNFINISHED).exists():
            return [storage.from_json(Probe, item["data"]["probe"]) for item in json.loads(drawn.read_bytes())["items"]]
        rows = [row for row in self.every_row() if "set" in row.details and row.details["question"] != REMOVED]
        # A record that was served, and not as a revoked one, lost only a sentence.
        stay = {name for row in rows for name in row.details.get("served", ())}
        stay -= {name for row in rows for name in row.details.get("revoked_served", ())}
        probes = dict.fromkeys(probe for probe in map(probe_of, rows) if probe.subject != REMOVED)
        return [replace(probe, sid="1") if stay.issuperset(probe.docids) else probe for probe in probes]

    @functools.cached_property
    def subjects(self) -> dict[int, str]:
        """By number, those that are known and were not purged."""
        if self.settings.get("redact"):
            return {number: name for name, number in Audit(self.probes, {}, 0).subject_numbers.items()}
        named = (row.details for row in self.every_row() if row.details.keys() >= {"subject", "subject_number"})
        return {said["subject_number"]: said["subject"] for said in named if said["subject"] != REMOVED}
