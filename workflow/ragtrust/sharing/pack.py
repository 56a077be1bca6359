"""Making a bundle. A replay in a scratch study shows which entries the run uses, and that they suffice."""

import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ragtrust import replay, storage
from ragtrust.config.schema import Config
from ragtrust.config.user_files import allow_plugins
from ragtrust.data.fetch import Fetched, checksum
from ragtrust.errors import UserError
from ragtrust.judges.rates import OWN as OWN_ERROR_RATES
from ragtrust.progress import say
from ragtrust.report.folder import Folder
from ragtrust.report.freshness import is_purged
from ragtrust.sharing import archive, leaks
from ragtrust.sharing.archive import DATA, EXPECTED, MANIFEST, PLUGINS, SHEETS, Manifest
from ragtrust.sharing.plugins import plugin_files
from ragtrust.sharing.portable import RECORDED, command_line, portable, without_tasks
from ragtrust.sharing.private import is_obtainable, private_tasks
from ragtrust.sharing.rescore import changed_rows, located, rescore, rows_of
from ragtrust.sharing.searches import ORIGINALS
from ragtrust.stages.layout import DOWNLOADS, JOURNAL, LAST_RUNS
from ragtrust.stages.plan import Plan

_VERSIONS = ("finished", "code", "packages", "models", "judges", "nli")
_IF_PRIVATE = "Add --private to include that, for someone who may read it."


def pack(results: Path, output: Path, is_private: bool) -> Iterator[str]:
    """Gives the lines to print. The study must be the working directory."""
    allow_plugins(study := Path.cwd())
    provenance = Folder.named(str(results)).provenance
    command, whole = _run_behind(results)
    fetched = {name: storage.from_json(Fetched, fields) for name, fields in provenance["data"].items()}
    private = private_tasks(whole, fetched)
    left_out = {} if is_private else private
    if left_out.keys() == whole.settings.task.keys():
        raise UserError(f"Every task of {results.name} is private. {_reasons(left_out)} {_IF_PRIVATE}")
    config = without_tasks(whole, left_out)
    leaks.refuse_keys_in_options(config.model_dump(mode="json"))
    packed = {
        fetched[name].path: f"{DATA}/{fetched[name].sha256[:12]}/{Path(fetched[name].path).name.lstrip('.')}"
        for name, source in config.sources.items()
        if not is_obtainable(source, fetched[name])
    }
    for one in {one.path: one for one in fetched.values() if one.path in packed}.values():
        if not Path(one.path).exists() or checksum(Path(one.path)) != one.sha256:
            raise UserError(f"{one.path} has changed since the run. Restore it, or run again.")
    fields = portable(config, study, {name: one.path for name, one in fetched.items()}, packed)
    variables = leaks.key_variables(whole.model_dump(mode="json"))
    plugins = plugin_files(fields, study)

    (study / "work").mkdir(exist_ok=True)
    # Under work/, where a purge finds what a killed command leaves.
    with tempfile.TemporaryDirectory(prefix="bundle-", dir=study / "work") as temporary:
        scratch, content = Path(temporary, "study").resolve(), Path(temporary, "content")
        inputs = {Path(place): Path(path) for path, place in packed.items()}
        inputs |= {PLUGINS / place: path for place, path in plugins.items()}
        inputs |= {OWN_ERROR_RATES: OWN_ERROR_RATES} if OWN_ERROR_RATES.exists() else {}
        for place, path in inputs.items():
            _copy(path, content / place)
        _lay_out(scratch, content, study)
        replayed = located(Config.model_validate(fields), scratch, config.sources)
        _link_indexes(Plan(config), Plan(replayed), scratch, study)
        say(f"Scoring {config.name} again from the journal, to find the replies that it uses.")
        again = rescore(replayed, scratch, quiet=True, hidden=variables)
        _refuse_other_results(results, again, left_out)
        for sheet in (name for name in SHEETS if (again / name).exists()):
            _copy(again / sheet, content / EXPECTED / sheet)
        entries = _copy_used(scratch, content, config.name)
        if not is_private and (content / JOURNAL / "web").exists():
            raise UserError(f"{results.name} holds fetched pages, which may be an intranet's. {_IF_PRIVATE}")
        versions = {name: provenance.get(name) for name in _VERSIONS}
        versions = _without_folders(versions) | {"data": {name: fetched[name].sha256 for name in config.sources}}
        manifest = Manifest(command_line(command, left_out), fields, versions, left_out, is_private and bool(private))
        (content / MANIFEST).write_text(json.dumps(vars(manifest), indent=2) + "\n")
        leaks.refuse_leaks(content, study, variables, is_private)
        archive.write(content, output, 0o600 if is_private else 0o666)

    yield f"Wrote {output.name}: {', '.join(config.settings.task)}, with {entries:,} journal entries."
    if left_out:
        yield f"Left out as private. {_reasons(left_out)} {_IF_PRIVATE}"
    elif private:
        yield f"It holds private text, and no purge reaches it. {_reasons(private)}"
    if plugins:
        yield f"It holds your code, which runs when it is scored: {', '.join(map(str, sorted(plugins)))}."
    yield f"To score it again: ragtrust unbundle {output.name}"


def _run_behind(results: Path) -> tuple[dict[str, str], Config]:
    if is_purged(results):
        raise UserError(f"{results.name} is purged, and cannot be scored again.")
    if not (record := LAST_RUNS / f"{results.name}.json").exists():
        raise UserError(
            f"This study has no record of the command that wrote {results.name}. Run that command again, which asks "
            "for no stored reply; for unbundled results, pass on the bundle itself."
        )
    return storage.read(record, tuple[dict[str, str], Config])


def _reasons(tasks: dict[str, str]) -> str:
    by_reason = defaultdict[str, list[str]](list)
    for task, why in tasks.items():
        by_reason[why].append(task)
    return " ".join(f"{', '.join(names)}: {why}." for why, names in by_reason.items())


def _copy(path: Path, copy: Path) -> None:
    """A folder's hidden files, such as .env or .git, are not documents."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        shutil.copytree(path, copy, ignore=_not_read, copy_function=shutil.copyfile)
    else:
        shutil.copyfile(path, copy)


def _not_read(folder: str, names: list[str]) -> list[str]:
    paths = (Path(folder, name) for name in names)
    return [one.name for one in paths if one.name[0] == "." or not (one.is_file() or _is_real_folder(one))]


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _lay_out(scratch: Path, content: Path, study: Path) -> None:
    """A study with only the bundle's inputs, and the whole journal."""
    (scratch / JOURNAL).mkdir(parents=True)
    for path in [*content.glob("*"), *study.glob(str(DOWNLOADS))]:
        (scratch / path.name).symlink_to(path)
    for path in (study / JOURNAL).glob("*"):
        # A replay writes which take it is on, which must not change the study's own.
        if path.name == "systems":
            shutil.copytree(path, scratch / JOURNAL / path.name)
        else:
            (scratch / JOURNAL / path.name).symlink_to(path)


def _link_indexes(original: Plan, replayed: Plan, scratch: Path, study: Path) -> None:
    (scratch / ORIGINALS).mkdir(parents=True)
    for name, setup in replayed.indexes.items():
        if setup.retriever and setup.retriever.code == RECORDED:
            [real] = original.index_of(setup.label)
            if not (index := study / "work" / "_indexes" / real).is_dir():
                raise UserError(f"{index} is gone, and the searches are recorded from it. Run the experiment again.")
            (scratch / ORIGINALS / name).symlink_to(index)


def _refuse_other_results(results: Path, again: Path, left_out: dict[str, str]) -> None:
    before = [row for row in rows_of(results / SHEETS[0]) if row["task"] not in left_out]
    if before != (after := rows_of(again / SHEETS[0])):
        changed = changed_rows(before, after) or "metrics.csv has further rows"
        raise UserError(
            f"Scored again, {results.name} gives other results: {changed}. "
            "The code or a plug-in may have changed. Run the experiment again, and then bundle it."
        )


def _copy_used(scratch: Path, content: Path, run: str) -> int:
    """Files keep their names, which date them and order them."""
    used = defaultdict[Path, set[str]](set)
    for file, key in replay.used_in(scratch):
        used[(scratch / file).relative_to(scratch)].add(key)
    for place, keys in used.items():
        if keys == {""}:
            _copy(scratch / place, content / place)
            continue
        (content / place).parent.mkdir(parents=True, exist_ok=True)
        with (scratch / place).open("rb") as lines, (content / place).open("wb") as kept:
            kept.writelines(line for line in lines if _key_of(line) in keys)
    # The small files around a live system's recording say which take it is, and whose.
    around = {folder for place in used for folder in place.parents if folder.is_relative_to(JOURNAL / "systems")}
    for folder in around:
        for path in [*(scratch / folder).glob("*.json"), *(scratch / folder).glob(f"runs/{run}.json")]:
            _copy(path, content / path.relative_to(scratch))
    return len({(place.parent, key) for place, keys in used.items() for key in keys if key})


def _key_of(line: bytes) -> object:
    try:
        return json.loads(line)["key"]
    except (ValueError, KeyError, TypeError):
        return None


def _without_folders(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_folders(part) for key, part in value.items()}
    return Path(value).name if isinstance(value, str) and value.startswith("/") else value
