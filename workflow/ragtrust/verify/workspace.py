"""Models and indexes by name, for calling the methods from Python."""

import functools
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ragtrust import __version__
from ragtrust.config.files import ConfFolders, user_source
from ragtrust.config.load import allow_plugins
from ragtrust.config.schema import NliFile, RetrieverFile
from ragtrust.data import corpus
from ragtrust.models.client import Client
from ragtrust.models.nli import NliClient
from ragtrust.records import Verdict
from ragtrust.retrieval.base import Retriever, build_index, open_index
from ragtrust.storage import digest
from ragtrust.task import Ask, Nli


class Workspace:
    """A working directory, as in a run: its `conf/` comes first, and its `journal/` keeps every reply."""

    def __init__(self, folder: Path | str = ".", seed: int = 0) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self.journal = self.folder / "journal"
        self._seed, self._conf = seed, ConfFolders(self.folder)
        self._clients: dict[str, Client] = {}
        allow_plugins(self.folder)

    def model(self, name: str) -> Ask:
        """`conf/model/NAME.yaml`. It is loaded when a reply is first missing from the journal."""
        if name not in self._clients:
            self._clients[name] = Client(self._conf.model(name), self.journal, self._seed)
        return self._clients[name].ask

    def nli(self, name: str = "deberta-small") -> Nli:
        """`conf/nli/NAME.yaml`. Nothing is downloaded before its first use."""
        file = self._conf.located(self._conf.read(NliFile, "nli", name))
        client = functools.cache(lambda: NliClient(file, self.journal))

        def judge(pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
            return client()(pairs) if pairs else []

        return judge

    def index(self, path: Path | str, retriever: str = "bm25") -> Retriever:
        """Over a corpus file or a folder of documents. It is built again only when they change."""
        path = Path(path).expanduser().resolve()
        file = self._conf.read(RetrieverFile, "retriever", retriever)
        versions = self.folder / "work" / "_corpora" / digest([str(path), file.model_dump()])
        index = versions / digest([user_source("the corpus", path).state, __version__])
        if not index.is_dir():
            versions.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=versions, prefix=".") as scratch:
                build_index(corpus.documents(path), file, Path(scratch, "index"))
                if not index.is_dir():
                    Path(scratch, "index").rename(index)
            # An older index would keep the text of documents that have been deleted.
            for stale in set(versions.glob("[!.]*")) - {index}:
                shutil.rmtree(stale, ignore_errors=True)
        return open_index(index)

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
