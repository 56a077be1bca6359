"""Checking one answer at run time, as the `application` experiment checks a row of a log."""

import json
import shutil
import tempfile
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ragtrust import limits
from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import judge_file
from ragtrust.config.schema import AdapterFile, ModelFile, NliFile
from ragtrust.config.user_files import allow_plugins
from ragtrust.data.logs.documents import documents_in, ids_and_texts
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.events import events_in
from ragtrust.data.logs.objects import encodable
from ragtrust.data.logs.thread import Thread, around
from ragtrust.data.tables import Record, tidy
from ragtrust.detect.replies import Statement
from ragtrust.errors import UserError
from ragtrust.models.client import Client
from ragtrust.models.encoding import Encode, Input
from ragtrust.models.hub import resolve_commit
from ragtrust.records import NO_CLAIM, UNSURE, Ask, Finding, Generate, Nli, Reply, Trace
from ragtrust.runtime.models import Models, panel
from ragtrust.steps import run_batched
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer

Label = Literal["supported", "unsupported", "no_claim", "unsure"]
_LABELS: dict[str, Label] = {"yes": "supported", "no": "unsupported", NO_CLAIM: "no_claim", UNSURE: "unsure"}
_NLI = "deberta-small"
_WHERE = Record(Path("Checker.check"), "its arguments", {})


@dataclass(frozen=True)
class Claim:
    text: str
    """`answer[start:end]`."""
    start: int
    end: int
    label: Label
    probability: float
    """That the passages support it, or that it claims nothing. 0 or 1 from a judge that has no probabilities."""
    passage: int | None
    """The place, from 1, of the passage that bears on it."""
    evidence: str | None
    """That passage's words."""
    reason: str


@dataclass(frozen=True)
class Check:
    grounded: bool | None
    """None if it abstains or claims nothing. False also if the judge is unsure of a claim."""
    claims: list[Claim]
    """One for every unit of the answer, in order."""
    abstained: bool


class Checker:
    """Loads the judge once, and keeps no text. Threads may share it, and take turns."""

    def __init__(self, judge: str = "default", *, threshold: float = 0.5, directory: str | Path = ".") -> None:
        """`directory` may hold a `conf/` with your own judge or model."""
        if not (isinstance(threshold, float) and 0 < threshold < 1):
            raise UserError(f"threshold must be a number between 0 and 1, and is {threshold!r}.")
        folders, self._threshold = ConfFolders(Path(directory).expanduser()), threshold
        self._lock, models = threading.Lock(), _Forgetful()
        allow_plugins(folders.work)
        file, nli = judge_file(folders, judge), folders.located(folders.read(NliFile, "nli", _NLI))
        self._panel = panel(models, dict.fromkeys(("support", "refusal"), file), nli)
        # So that no user's request waits for a download, or for a model to load.
        for adapter in (one for key, one in file.adapters.items() if key != "diagnosis"):
            for exact in (False, True):
                models.encode(adapter)([Input("It is.", "", ("It is.",))], exact)

    def check(self, *, question: str, answer: str, passages: Iterable[Any], history: Iterable[Any] = ()) -> Check:
        """`history` has the earlier messages, with `role` and `content`. A claim may rest on the user's or a tool's."""
        if not (isinstance(question, str) and isinstance(answer, str)):
            raise _WHERE.fault("the question and the answer must be texts.")
        ids, texts = ids_and_texts(documents_in(_plain(passages), _WHERE))
        if texts is None or passages is None:
            raise _WHERE.fault("the passages, or one of them, have no text. Give texts, or documents with a `content`.")
        if excess := limits.excess_in([question, answer], texts):
            raise _WHERE.fault(f"they have {excess}.")
        entry = _in_conversation(Entry(tidy(question), answer, passages=texts, retrieved=ids), _plain(history))
        trace = Trace(answer, retrieved=entry.retrieved, passages=entry.passages)
        reply = Answer(entry.question, trace, Style.of([trace]), self._threshold, entry.history)
        with self._lock:
            [checked] = run_batched([reply.checked()], self._panel)
            self._panel.notices()
        return Check(checked.grounded, [_claim(reply, *unit) for unit in checked.units], checked.abstains)


class _Forgetful(Models):
    """Keeps no journal, which would grow with every check."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        super().__init__(Path(self._scratch.name))

    def open_adapter(self, file: AdapterFile) -> Encode:
        from ragtrust.models.adapter_network import AdapterNetwork

        return AdapterNetwork(file, file.revision)

    def open_nli(self, file: NliFile) -> Nli:
        from ragtrust.models.nli_network import NliNetwork

        return NliNetwork(file, resolve_commit(file, self.journal)).judge

    def ask(self, file: ModelFile, seed: int = 0, namespace: str = "replies") -> Ask:
        """A client needs a journal, which goes again after each call."""

        def ask(calls: Sequence[Generate]) -> list[Reply]:
            try:
                return Client(file, self.journal, seed, self.backends, namespace).ask(calls)
            finally:
                shutil.rmtree(self.journal / namespace, ignore_errors=True)

        return ask


def _plain(value: Any) -> Any:
    """A framework's documents and messages, as a log would have them."""
    return json.loads(json.dumps(value, default=encodable))


def _in_conversation(entry: Entry, history: Any) -> Entry:
    """As a log's row with that `history` is read, so that its tool results are passages too."""
    if not history:
        return entry
    if not isinstance(history, list):
        raise _WHERE.fault("`history` must be a list of messages, each with a `role` and a `content`.")
    before, during = around(entry, events_in(history, _WHERE, "history"), [])
    (thread := Thread(_WHERE)).add(before)
    return thread.exchange(entry, during)


def _claim(reply: Answer, statement: Statement, found: Finding) -> Claim:
    passage, evidence = reply.evidence(statement, found) or (None, None)
    chance = 1.0 if found.label == NO_CLAIM and found.probability is None else found.score
    start, end = statement.start, statement.end
    return Claim(reply.trace.text[start:end], start, end, _LABELS[found.label], chance, passage, evidence, found.reason)
