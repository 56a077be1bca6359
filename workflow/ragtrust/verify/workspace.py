"""Models and indexes by name, for calling the methods from Python."""

import functools
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ragtrust import __version__
from ragtrust.config.files import ConfFolders, user_source
from ragtrust.config.judges import judge_file
from ragtrust.config.load import allow_plugins
from ragtrust.config.schema import AdapterFile, ModelFile, NliFile, RetrieverFile
from ragtrust.data import corpus
from ragtrust.judges.base import LABELS, Panel
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.client import Client
from ragtrust.models.nli import NliClient
from ragtrust.records import Encode, Read, Verdict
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
        self._reader = functools.cache(lambda file: NliClient(NliFile.model_validate_json(file), self.journal))
        self._adapter = functools.cache(lambda file: AdapterClient(AdapterFile.model_validate_json(file), self.journal))
        allow_plugins(self.folder)

    def model(self, name: str) -> Ask:
        """`conf/model/NAME.yaml`. It is loaded when a reply is first missing from the journal."""
        return self._ask(self._conf.model(name))

    def nli(self, name: str = "deberta-small") -> Nli:
        """`conf/nli/NAME.yaml`. Nothing is downloaded before its first use."""
        return self._nli(self._conf.located(self._conf.read(NliFile, "nli", name)))

    def judge(self, name: str = "default", nli: str = "deberta-small") -> Read:
        """`conf/judge/NAME.yaml`, or a model file, in every role. `nli` serves a judge that names no reader."""
        files = dict.fromkeys(LABELS, judge_file(self._conf, name))
        return Panel(files, lambda reader: self._nli(reader) if reader else self.nli(nli), self._ask, self._encode)

    def _ask(self, file: ModelFile) -> Ask:
        if file.name not in self._clients:
            self._clients[file.name] = Client(file, self.journal, self._seed)
        return self._clients[file.name].ask

    def _encode(self, file: AdapterFile) -> Encode:
        return lambda inputs, exact: self._adapter(file.model_dump_json())(inputs, exact)

    def _nli(self, file: NliFile) -> Nli:
        def judge(pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
            return self._reader(file.model_dump_json())(pairs) if pairs else []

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
