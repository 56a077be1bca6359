"""The judges, the models and the index that a task works with once it has its replies."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ragtrust.config.schema import AdapterFile, JudgeFile, ModelFile, NliFile
from ragtrust.errors import UserError
from ragtrust.judges.base import Panel
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.client import Backends, Client
from ragtrust.models.nli import NliClient
from ragtrust.progress import announce
from ragtrust.records import Ask, Case, Encode, Finding, Nli, Reply, Request, Verdict
from ragtrust.retrieval.base import Retriever, open_index
from ragtrust.stages.layout import JOURNAL


class Loaded:
    """The models of one job, which all its tasks share."""

    def __init__(self) -> None:
        self.backends = Backends()
        self.reader = functools.cache(lambda file, journal: NliClient(NliFile.model_validate_json(file), journal))
        self.adapter = functools.cache(
            lambda file, journal: AdapterClient(AdapterFile.model_validate_json(file), journal)
        )

    def close(self) -> None:
        self.backends.close()


@dataclass
class JournalledTools:
    """One task's. It takes its runs in turn, each with `turn_to`."""

    judges: Mapping[str, JudgeFile]
    nli_file: NliFile | None
    seed: int
    helpers: Mapping[str, ModelFile] = field(default_factory=dict)
    subject: str = ""
    task: str = ""
    journal: Path = JOURNAL
    loaded: Loaded = field(default_factory=Loaded)

    def __post_init__(self) -> None:
        self._panel = Panel(self.judges, self._open_nli, self._open_judge, self._open_adapter)
        self._backends, self.notices = self.loaded.backends, self._panel.notices
        self._client = functools.cache(
            lambda model: Client(ModelFile.model_validate_json(model), self.journal, self.seed, self._backends)
        )
        self._open = functools.cache(open_index)
        self.turn_to(self.subject, None, None)

    def turn_to(self, subject: str, model: ModelFile | None, index: Path | None) -> None:
        self.subject, self._model, self._index = subject, model, index

    def judge(self, cases: Sequence[Case]) -> list[Finding]:
        return self._panel(cases)

    def ask(self, requests: Sequence[Request], model: str | None = None) -> list[Reply]:
        name = model or self.subject
        if (
            file := (self.helpers.get(name) if model else None) or (self._model if name == self.subject else None)
        ) is None:
            raise UserError(f"A task asks {name}, but does not declare so. Set its `converses` or `helper_models`.")
        return self._client(file.model_dump_json()).ask(requests)

    def nli(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        if self.nli_file is None and pairs:
            raise UserError("The NLI model is used undeclared. Set the task's `uses_nli`, or the judge's `nli_roles`.")
        return self._open_nli(self.nli_file)(pairs) if pairs else []

    @property
    def retriever(self) -> Retriever:
        if self._index is None:
            raise UserError("A task searches, but has no corpus. Set `corpus` in its file under conf/task.")
        return self._open(self._index)

    def close(self) -> None:
        self.loaded.close()

    def _open_nli(self, file: NliFile | None) -> Nli:
        return (
            self.nli if file is None else lambda pairs: self.loaded.reader(file.model_dump_json(), self.journal)(pairs)
        )

    def _open_adapter(self, file: AdapterFile) -> Encode:
        return lambda inputs, exact: self.loaded.adapter(file.model_dump_json(), self.journal)(inputs, exact)

    def _open_judge(self, file: ModelFile) -> Ask:
        """A judge's reasons quote the replies, so they are kept by task, where `ragtrust purge` finds an audit's."""
        if not file.is_local:
            announce(f"Replies, and what they are held against, are sent to the judge {file.name}.")
        return Client(file, self.journal, self.seed, self._backends, f"judges/{self.task}").ask
