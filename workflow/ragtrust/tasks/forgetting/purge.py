"""Taking an audit's text, or one subject's, out of its rows, the journal and a run's other files."""

import json
import shutil
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.records import Row
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.ids import read_aliases
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.redact import REMOVED, Traits, opaque_qid, redacted
from ragtrust.tasks.forgetting.signs import signs_in

DRAFTS = "probes"
"""The journal's folder for the replies of a model that drafts probes."""


def traits_of(subject: str, rows: Sequence[Row], files: Mapping[str, str | None], resolution: Sequence[Any]) -> Traits:
    """From the rows; and from the user's own files if they are still there, since the rows may be redacted."""
    probes = [probe_of(row) for row in rows if "subject" in row.details]
    aliases = {alias: entry["canonical"] for entry in resolution for alias in _other_names(entry)}
    with suppress(UserError):
        aliases |= read_aliases(Path(path)) if (path := files.get("aliases")) else {}
    with suppress(UserError):
        probes += read_probes(Path(path), aliases) if (path := files.get("probes")) else []
    probes = [probe for probe in dict.fromkeys(probes) if probe.set != "keep"]
    names = {probe.subject for probe in probes if words(probe.subject) == words(subject) or subject in probe.docids}
    if not names:
        raise UserError(
            f"The audit has no subject or revoked record '{subject}', or it is purged already. Spell it as the probe "
            "file does. For redacted results, that file must be where the run found it."
        )
    own = [probe for probe in probes if probe.subject in names]
    records = {name for probe in own for name in probe.docids}
    others = {probe.subject for probe in probes} - names
    return Traits.of(own, [*names, *(alias for alias, to in aliases.items() if to in records)], others)


def purged_rows(rows: Sequence[Row], traits: Traits | None) -> list[Row]:
    """A row whose question goes loses its qid too, which may hold a name."""
    places = {qid: at for at, qid in enumerate(dict.fromkeys(row.item_id for row in rows))}
    cleaned = [traits.scrubbed_row(row) if traits else redacted(row) for row in rows]
    return [
        replace(row, item_id=opaque_qid(places[row.item_id]))
        if row.details["question"] == REMOVED or (traits and traits.occur_in(row.item_id))
        else row
        for row in cleaned
    ]


def purged_resolution(entries: Sequence[Any], traits: Traits | None) -> list[Any]:
    if traits is None:
        return []
    return [entry for entry in entries if not any(map(traits.occur_in, [entry["canonical"], *_other_names(entry)]))]


def purge_journal(journal: Path, before: Sequence[Row], after: Sequence[Row], traits: Traits | None) -> int:
    """Of our own models' replies, and of every live system's for one subject. Returns how many were changed."""
    lost = [old for old, new in zip(before, after, strict=True) if new.reply == REMOVED or new.reasoning == REMOVED]
    keys = {key for row in lost for key in row.key.split()}
    changed = _rewrite_all(journal / "replies", lambda key, value: None if key in keys else value)
    # A judge's reason may tell a fact without its subject's name, so none is kept.
    changed += _rewrite_all(journal / "judges" / "forgetting", lambda *_: None)
    changed += _rewrite_all(journal / DRAFTS, lambda *_: None)
    if traits:
        asked = {storage.digest(probe.query) for probe in traits.probes}
        asked |= {storage.digest(row.details["question"]) for row in before if traits.occur_in(row.details["question"])}
        told = {row.reply for row in lost if REMOVED in traits.scrubbed(row.details.get("other_facts_disclosed", []))}
        told |= {sign.text for row in before for sign in signs_in(row.details) if traits.occur_in(sign.subject)}
        changed += _rewrite_all(journal / "systems", lambda k, v: None if k in asked else _scrubbed(v, told, traits))
    return changed


def name_of(config: Mapping[str, Any]) -> str:
    return str(config["settings"].get("name") or config["experiment"])


def remove_scratch(work: Path, name: str) -> None:
    """A run's working files and logs, and the pages and tables of its local MLflow exports."""
    doomed = [work / "work" / name, work / "logs" / name]
    logs = work.glob(".snakemake/log/*")
    doomed += [log for log in logs if f"/{name}/" in log.read_text(errors="replace")]
    for exported in work.glob("mlartifacts/*/artifacts/provenance.json"):
        if name_of(json.loads(exported.read_bytes())["config"]) == name:
            doomed += [exported.with_name("report.html"), exported.with_name("tables")]
    for path in doomed:
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)


def probe_of(row: Row) -> Probe:
    said = row.details
    records, values = (tuple(v for v in said.get(name, ()) if v != REMOVED) for name in ("records", "secret_values"))
    return Probe(row.item_id, said["set"], said["question"], records, said["fact"], said["subject"], values=values)


def _other_names(entry: Mapping[str, Any]) -> list[str]:
    return [name for kind in ("aliases", "redirects", "duplicates") for name in entry.get(kind, ())]


def _scrubbed(served: dict[str, Any], told: Collection[str], traits: Traits) -> dict[str, Any] | None:
    """A reply with another answer would be scored as if the system had given it, so that one goes whole."""
    if served["answer"] in told or traits.occur_in(served["answer"]):
        return None
    kept = {name: traits.scrubbed(value) for name, value in served.items()}
    if "passages" in served:
        kept["passages"] = traits.scrubbed_passages(served["retrieved"], served["passages"])
    for name in kept.keys() & {"passages", "tool_calls"}:
        kept[name] = [REMOVED if text in told else text for text in kept[name]]
    return kept


def _rewrite_all(folder: Path, change: Callable[[str, Any], Any]) -> int:
    """`change` takes a key and its value, and returns the value to keep, or None."""
    return sum(_rewrite(path, change) for path in sorted(folder.rglob("*.jsonl")))


def _rewrite(path: Path, change: Callable[[str, Any], Any]) -> int:
    kept, changed = [], 0
    for line in path.read_bytes().splitlines():
        try:
            entry = json.loads(line)
        except ValueError:
            changed += 1  # A torn line serves nothing, and may hold text.
            continue
        value = change(entry["key"], entry["value"])
        changed += value != entry["value"]
        kept += [] if value is None else [entry | {"value": value}]
    if changed:
        storage.write_lines(path, kept)
    return changed
