"""Models and indexes by name, for calling the methods from Python."""

import shutil
import tempfile
from pathlib import Path
from typing import Self

from ragtrust import __version__
from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import judge_file
from ragtrust.config.schema import NliFile, RetrieverFile
from ragtrust.config.user_files import allow_plugins, user_source
from ragtrust.data import corpus
from ragtrust.judges.base import LABELS
from ragtrust.records import Ask, Nli, Read
from ragtrust.retrieval.base import Retriever, build_index, open_index
from ragtrust.runtime.models import Models, panel
from ragtrust.storage import digest


class Workspace:
    """A working directory, as in a run: its `conf/` comes first, and its `journal/` keeps every reply."""

    def __init__(self, folder: Path | str = ".", seed: int = 0) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self.journal = self.folder / "journal"
        self._seed, self._conf = seed, ConfFolders(self.folder)
        self._models = Models(self.journal)
        allow_plugins(self.folder)

    def model(self, name: str) -> Ask:
        """`conf/model/NAME.yaml`. It is loaded when a reply is first missing from the journal."""
        return self._models.ask(self._conf.model(name), self._seed)

    def nli(self, name: str = "deberta-small") -> Nli:
        """`conf/nli/NAME.yaml`. Nothing is downloaded before its first use."""
        return self._models.nli(self._nli_file(name))

    def judge(self, name: str = "default", nli: str = "deberta-small") -> Read:
        """`conf/judge/NAME.yaml`, or a model file, in every role. `nli` serves a judge that names no reader."""
        files = dict.fromkeys(LABELS, judge_file(self._conf, name))
        return panel(self._models, files, self._nli_file(nli), self._seed)

    def _nli_file(self, name: str) -> NliFile:
        return self._conf.located(self._conf.read(NliFile, "nli", name))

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
        self._models.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
