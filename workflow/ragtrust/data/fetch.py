"""Getting a source file, and saying whether it is the canonical one."""

import os
from dataclasses import dataclass
from pathlib import Path

from ragtrust.config.schema import DataFile, Source
from ragtrust.data.tables import refuse_if_too_large
from ragtrust.errors import UserError
from ragtrust.progress import say
from ragtrust.storage import digest, file_sha256


@dataclass(frozen=True)
class Fetched:
    """A source as `provenance.json` lists it."""

    name: str
    path: str
    sha256: str
    """Of a folder: a hash of its files' names and checksums."""
    label: str
    """`canonical`, `not canonical`, `made up` or `user`."""
    licence: str


def fetch(source: Source, downloads: Path) -> Fetched:
    if source.path is not None:
        path = Path(source.path)
    else:
        assert source.file is not None
        path = download(source.file, downloads / source.name.rpartition(".")[0])
    if source.origin == "user":
        refuse_if_too_large(path)
    found = checksum(path)
    label: str = source.origin
    if source.file is not None:
        label = "canonical" if found in (source.file.sha256, *source.file.also_canonical) else "not canonical"
    return Fetched(source.name, str(path), found, label, source.licence)


def download(file: DataFile, folder: Path) -> Path:
    """Try each address in turn. Only a whole file with the right checksum is kept."""
    import pooch

    def checked_download(url: str, target: str, _: object) -> None:
        pooch.HTTPDownloader(progressbar=True, timeout=60)(url, target, None)
        with Path(target).open("rb") as received:
            start = received.read(512).lstrip().lower()
        if not start or start.startswith((b"<!doctype html", b"<html")):
            raise ValueError("the server sent a web page" if start else "the server sent an empty file")

    pooch.get_logger().setLevel("ERROR")
    faults = []
    for url in file.urls:
        say(f"fetch: {url}")
        try:
            return Path(pooch.retrieve(url, file.sha256, file.names[0], folder, downloader=checked_download))
        except (OSError, ValueError) as error:
            faults.append(f"{url}: {error}")
    raise UserError(
        f"Cannot download {file.names[0]}, and nothing was kept. {'; '.join(faults) or 'It has no address'}. "
        f"Try again, or put a copy in DIR/{folder.name}/ and pass data_dir=DIR."
    )


def checksum(path: Path) -> str:
    files = sorted(Path(folder, name) for folder, _, names in os.walk(path) for name in names)
    try:
        if not path.is_dir():
            return file_sha256(path)
        return digest([(str(file.relative_to(path)), file_sha256(file)) for file in files if file.is_file()])
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}. Check its permissions.") from error
