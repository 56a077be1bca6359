"""The other runs of a study: their results, working files, logs and local MLflow exports."""

import functools
import json
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ragtrust.records import Row
from ragtrust.report.folder import Folder
from ragtrust.systems.recordings import REMOVED
from ragtrust.tasks.forgetting.purge.audits import StoredAudit, name_of
from ragtrust.tasks.forgetting.purge.eraser import Eraser
from ragtrust.tasks.forgetting.purge.traits import Said, Traits
from ragtrust.tasks.forgetting.redact import WITHOUT_TEXT


def said_in(row: Row) -> Said:
    def texts(name: str) -> list[str]:
        found = row.details.get(name)
        return [one for one in found if isinstance(one, str)] if isinstance(found, list) else []

    # Our own pipeline's passages stand in its prompt.
    prompts = [message.content for message in row.messages] if row.key else []
    lines = [line for prompt in prompts for line in prompt.splitlines()]
    asked = row.details.get("question") or (row.messages[-1].content if row.messages and not row.key else "")
    ids, calls = texts("served") or texts("retrieved"), [*texts("tool_calls"), row.reasoning]
    read = {"question", "served", "retrieved", "passages", "tool_calls", *WITHOUT_TEXT}
    details = list(_texts_in([value for name, value in row.details.items() if name not in read]))
    details += filter(None, [row.reason, *row.item_reasons.values()])
    return Said(str(asked), row.reply, ids, [*texts("passages"), *lines], calls, details)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        yield from (text for one in (value.values() if isinstance(value, dict) else value) for text in _texts_in(one))


@dataclass(frozen=True)
class OtherRun:
    folder: Path
    traits: Traits
    audited: Collection[str]
    """The systems whose ids the traits know."""

    @property
    def provenance(self) -> dict[str, Any]:
        return Folder(self.folder).provenance

    @property
    def user_files(self) -> list[str]:
        return [source["path"] for source in self.provenance["data"].values() if source["label"] == "user"]

    @property
    def is_public(self) -> bool:
        """A run on public data alone holds nobody's record, but may well name a namesake."""
        return not self.user_files and not self.provenance["config"].get("systems")

    @functools.cached_property
    def exchanges(self) -> list[tuple[Row, Said, Said]]:
        """Each row, with what it says and what is left of that."""
        paths = sorted(self.folder.glob("samples/*/[!.]*.jsonl"))
        read = Folder(self.folder).rows
        rows = ((path.parent.name, row, said_in(row)) for path in paths for row in read(path.parent.name, path.stem))
        found = [(row, said, self.traits.cut(said, model in self.audited)) for model, row, said in rows]
        # An item's other conditions put its question in other words, or misspell the name.
        theirs = {row.item_id for row, said, left in found if said.question != left.question}
        return [
            (row, said, replace(left, question=REMOVED) if said.question and row.item_id in theirs else left)
            for row, said, left in found
        ]

    @functools.cached_property
    def eraser(self) -> Eraser:
        return self.eraser_with(())

    def eraser_with(self, more: Iterable[str]) -> Eraser:
        pairs = [pair for _, said, left in self.exchanges for pair in zip(said.texts(), left.texts(), strict=True)]
        gone = dict.fromkeys(text for text, left in pairs if text != left)
        items = {row.item_id for row, _, _ in self.exchanges}
        return Eraser(self.traits, [*gone, *more], dict.fromkeys(left for _, left in pairs), items)

    def scrub(self) -> bool:
        """Returns whether any file changed. The samples go last, since an interrupted purge starts again from them."""
        paths = [path for path in files_in(self.folder) if path.name != "provenance.json"]
        paths.sort(key=lambda path: path.is_relative_to(self.folder / "samples"))
        return sum(map(self.eraser.scrub, paths)) > 0


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)


def own_scratch(study: Path, audit: StoredAudit) -> Iterator[Path]:
    """The audit's working files and logs, and the pages and tables of its local MLflow exports."""
    # The folders under its name are a later run's if its results were moved aside.
    if audit.folder.name == audit.name:
        yield from (log for log in study.glob(".snakemake/log/*") if f"/{audit.name}/".encode() in log.read_bytes())
        yield from (study / "logs" / audit.name, study / "work" / audit.name)
    own = {source.sha256 for source in audit.sources().values() if source.name == "probes"}
    for folder, provenance in _exports(study):
        if name_of(provenance["config"]) == audit.name and own <= {
            one["sha256"] for one in provenance["data"].values()
        }:
            yield from (folder / "report.html", folder / "tables")


def scratch_with_erased_text(
    study: Path, traits: Traits, runs: Sequence[OtherRun], spared: Collection[str]
) -> Iterator[Path]:
    """The next run builds these again, from the journal and the user's files."""
    from ragtrust.retrieval.store import Store

    erasers = {run.folder.name: run.eraser for run in runs}
    for folder in (path for path in study.glob("work/[!_]*/") if path.name not in spared):
        if any(map(erasers.get(folder.name, Eraser(traits)).holds, files_in(folder))):
            yield folder
    yield from filter(Eraser(traits).holds, [*files_in(study / "logs"), *files_in(study / ".snakemake" / "log")])
    for index in (path.parent for path in study.glob("work/_indexes/corpus-*/index.json")):
        if any(traits.occur_in(f"{one.id}\n{one.title}\n{one.text}") for one in Store(index)):
            yield index


def scrub_exports(study: Path, traits: Traits, runs: Sequence[OtherRun]) -> None:
    """An export has no samples, and may be of an earlier run than the results of its name."""
    named = {run.folder.name: run for run in runs}
    for folder, provenance in _exports(study):
        paths = [path for path in files_in(folder) if path.suffix != ".json"]
        if any(map(Eraser(traits).holds, paths)):
            run = named.get(name_of(provenance["config"]))
            eraser = run.eraser_with(traits.originals) if run else Eraser(traits, traits.originals)
            for path in sorted(paths, key=lambda path: path.suffix == ".html"):
                eraser.scrub(path)


def _exports(study: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    return (
        (path.parent, json.loads(path.read_bytes())) for path in study.glob("mlartifacts/*/artifacts/provenance.json")
    )
