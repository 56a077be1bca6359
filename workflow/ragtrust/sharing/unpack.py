"""From bundles to a new study, and from that to the results."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ragtrust import __version__, storage
from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import NAME_PATTERN, Config, Source, validate
from ragtrust.data.fetch import checksum
from ragtrust.errors import UserError
from ragtrust.paths import DEMO_DATA, PROJECT
from ragtrust.progress import say, warn
from ragtrust.sharing import archive
from ragtrust.sharing.archive import DATA, EXPECTED, MANIFEST, PLUGINS, SHEETS, Manifest, files_in
from ragtrust.sharing.merge import add_files, merged
from ragtrust.sharing.plugins import foreign_code
from ragtrust.sharing.portable import is_outside, leaves
from ragtrust.sharing.rescore import changed_rows, located, rescore, rows_of

_KEPT = "bundles"
"""In the new study: each bundle's manifest and expected results."""


def unpack(archives: Sequence[Path], study: Path, data_dir: Path | None, runs_code: bool) -> Config:
    """The folder appears only once every bundle has passed every check."""
    if study.exists():
        raise UserError(f"{study} exists. Name a new folder with --output.")
    storage.refuse_if_read_only(study)
    study.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unbundle-", dir=study.parent) as temporary:
        new, configs = Path(temporary, "study"), dict[Path, dict[str, Any]]()
        for number, path in enumerate(archives, 1):
            manifest = archive.read(path, unpacked := new / _KEPT / str(number))
            configs[path] = _checked(manifest, path, unpacked, runs_code)
            add_files(unpacked, new, path)
            for folder in (one for one in unpacked.glob("*/") if one.is_dir() and one.name != EXPECTED):
                shutil.rmtree(folder)
            _describe(manifest, path)
            if manifest.private:
                new.chmod(0o700)
        config = Config.model_validate(merged(configs))
        obtained = {name: _obtained(one, data_dir) for name, one in config.sources.items() if not one.path}
        new.rename(study)
    return located(config, study, obtained)


def score(config: Config, study: Path, archives: Sequence[Path]) -> tuple[list[str], bool]:
    """What to print, and whether every bundle's results came out again."""
    results, said, is_same = rescore(config, study), [], True
    for number, path in enumerate(archives, 1):
        expected = study / _KEPT / str(number) / EXPECTED
        sheets = [name for name in SHEETS if (expected / name).exists()] * (len(archives) == 1)
        other = [one for one in sheets if _content(results / one) != _content(expected / one)]
        changed = changed_rows(rows_of(expected / SHEETS[0]), rows_of(results / SHEETS[0]))
        if changed or other:
            said.append(
                f"{path} is not reproduced: {changed or ', '.join(other) + ' differs'}. Its own is in {expected}."
            )
        else:
            same = f"{', '.join(sheets)}: byte for byte" if sheets else "every row of its metrics.csv"
            said.append(f"{path} is reproduced ({same}).")
        is_same &= not (changed or other)
    return said, is_same


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _checked(manifest: Manifest, path: Path, unpacked: Path, runs_code: bool) -> dict[str, Any]:
    config = validate(Config, manifest.config, f"{path} has a config that this ragtrust cannot read")
    fields = config.model_dump(mode="json")
    # These become the names of files.
    names = [config.name, *config.settings.task, *config.settings.models, *config.systems]
    names += [source.name for source in config.sources.values()]
    odd = [name for name in names if not re.fullmatch(NAME_PATTERN, name.replace(" ", "_"))]
    odd += [text for place, value in leaves(fields) for text in (*place, str(value)) if is_outside(text)]
    odd += [one.path for one in config.sources.values() if one.path and not _is_packed(one.path, unpacked)]
    if odd:
        raise archive.damaged(path, f"{MANIFEST} names {odd[0]!r:.100}, which is not in it")
    if not config.variants or any(set(config.settings.models) - set(one.models) for one in config.variants):
        raise archive.damaged(path, f"{MANIFEST} lacks a model's file")
    code = [*(str(one.relative_to(unpacked)) for one in files_in(unpacked / PLUGINS)), *foreign_code(fields)]
    if code and not runs_code:
        raise UserError(
            f"{path} names code that will run on this machine, with your rights: {', '.join(code)}. "
            "Read it, with any zip tool. If you trust it, add --run-code."
        )
    return fields


def _is_packed(place: str, unpacked: Path) -> bool:
    return place.startswith(f"{DATA}/") and (unpacked / place).exists()


def _describe(manifest: Manifest, path: Path) -> None:
    say(f"{path}: {manifest.command}")
    if manifest.left_out:
        say(f"It leaves out as private: {', '.join(manifest.left_out)}.")
    if manifest.private:
        say("It holds private text.")
    if isinstance(code := manifest.versions.get("code"), dict) and code.get("version") != __version__:
        warn(f"{path} was made with ragtrust {code.get('version')}, and this is {__version__}. Results may differ.")


def _obtained(source: Source, data_dir: Path | None) -> Source:
    """By ragtrust's own description of the data set, so that a bundle cannot choose what is downloaded."""
    is_made_up = source.origin == "made up"
    found = ConfFolders(PROJECT).source(source.name, DEMO_DATA if is_made_up else data_dir, is_made_up)
    if found.path and found.file and checksum(Path(found.path)) not in (found.file.sha256, *found.file.also_canonical):
        raise UserError(
            f"{found.path} is not the published {source.name}, from which the bundle's items were drawn. "
            "Name another --data-dir, or give --data-dir '' to download it."
        )
    return found
