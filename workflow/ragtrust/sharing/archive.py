"""A bundle as a zip file: what it may hold, and how it is written and read.

bundle.json             The command, the resolved config with its prompts, versions, and the data's checksums.
journal/                The model and judge outputs that the run read, and its hits unless the retriever is BM25.
expected/               The results to reproduce.
plugins/                The modules that the config names, and the study's modules that they import.
conf/error_rates.jsonl  The study's own judge error rates, if measured.
data/                   With --private, the user's files.
"""

import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust import limits, storage
from ragtrust.errors import UserError

BUNDLE_FORMAT = 1
MANIFEST = "bundle.json"
DATA, EXPECTED, PLUGINS = "data", "expected", "plugins"
SHEETS = ("metrics.csv", "comparisons.csv", "repeats.csv", "repeats_comparisons.csv")
"""The results that a replay is held against. They hold no reply."""
_MEMBER = re.compile(r"bundle\.json|conf/error_rates\.jsonl|(data|expected|journal|plugins)(/[^./\\][^/\\]*)+")
# RuntimeError is of an encrypted member.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, TypeError, ValueError)


@dataclass(frozen=True)
class Manifest:
    command: str
    """For the record. A replay reads `config`."""
    config: dict[str, Any]
    """The run's resolved config, with none of its machine's paths."""
    versions: dict[str, Any]
    """Of the code, the packages and the models, and the data's checksums."""
    left_out: dict[str, str]
    """By task: why it is private."""
    private: bool
    format: int = BUNDLE_FORMAT


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def write(folder: Path, archive: Path, mode: int) -> None:
    with storage.replacing(archive) as scratch:
        scratch.touch(mode)
        with zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
            for path in files_in(folder):
                packed.write(path, path.relative_to(folder))
        with zipfile.ZipFile(scratch) as packed:
            _members(packed, archive, scratch)


def read(archive: Path, folder: Path) -> Manifest:
    """Unpacks it into the folder."""
    try:
        with archive.open("rb") as file, zipfile.ZipFile(file) as packed:
            if packed.getinfo(MANIFEST).file_size > limits.BUNDLE_MANIFEST_BYTES:
                raise ValueError(f"{MANIFEST} is over {limits.in_words(limits.BUNDLE_MANIFEST_BYTES)}")
            fields = json.loads(packed.read(MANIFEST))
            if fields["format"] > BUNDLE_FORMAT:
                raise UserError(f"{archive} was written by a newer ragtrust. Upgrade to read it.")
            if limits.is_too_deep(fields):
                raise ValueError(f"{MANIFEST} is nested over {limits.NESTING} deep")
            packed.extractall(folder, _members(packed, archive, archive))
            if not (folder / EXPECTED / SHEETS[0]).is_file():
                raise ValueError(f"it lacks {SHEETS[0]}")
            return storage.from_json(Manifest, fields)
    except _DAMAGE as error:
        raise damaged(archive, " ".join(str(error).split())[:200]) from None
    except OSError as error:
        if error.filename:
            raise
        raise damaged(archive, str(error)) from None


def damaged(archive: Path, cause: str) -> UserError:
    return UserError(f"{archive} is damaged, or is not a bundle ({cause}). Have it sent again, as `bundle` wrote it.")


def _members(packed: zipfile.ZipFile, name: Path, file: Path) -> list[zipfile.ZipInfo]:
    """zipfile stops at a member's stated size, so these sizes bound what is unpacked."""
    members = [one for one in packed.infolist() if not one.is_dir()]
    most = min(limits.BUNDLE_BYTES, limits.in_proportion(file, limits.BUNDLE_A_BYTE, limits.BUNDLE_ALWAYS_BYTES))
    if len(members) > limits.BUNDLE_FILES or sum(one.file_size for one in members) > most:
        raise UserError(
            f"{name} unpacks to over {limits.in_words(most)} or {limits.BUNDLE_FILES:,} files. Bundle a smaller run."
        )
    for one in members:
        # Only these two methods unpack in bounded memory.
        if not _MEMBER.fullmatch(one.filename) or one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UserError(f"{name}: a bundle cannot hold {one.filename!r} as it is there. Nothing was unpacked.")
    return members
