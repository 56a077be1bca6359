"""A system's replies as it logged them: by probe and state for an audit, and otherwise by question."""

import functools
from collections.abc import Collection, Sequence
from pathlib import Path

from ragtrust.data.tables import Record, read_table, tidy
from ragtrust.errors import UserError
from ragtrust.records import STATES, Query, Request, Trace
from ragtrust.systems.base import System, SystemFile


class LogsFile(SystemFile):
    logs: str


class Logs(System):
    Settings = LogsFile

    def cannot(self, query: Query | Request) -> str:
        if why := super().cannot(query):
            return why
        assert isinstance(query, Query)
        held = (
            (query.item_id, query.state) in self._by_state
            if query.state
            else _plain(query.question) in self._by_question
        )
        return "" if held else "the logs lack the question"

    def states(self) -> Collection[str]:
        return {state for _, state in self._by_state}

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        if not any(query.state for query in queries):
            return self._traces([self._by_question[_plain(query.question)] for query in queries], queries)
        asked, records = {(query.item_id, query.state) for query in queries}, self._by_state
        for (qid, _), record in records.items():
            if not any((qid, state) in asked for state in STATES):
                raise record.fault(f"no probe has the qid '{qid}'. Add the probe, or delete the row.")
        for query in (query for query in queries if (query.item_id, query.state) not in records):
            cause = f"the qid '{query.item_id}' has no row in state {query.state}. Add it: states need the same probes."
            other = next((record for (qid, _), record in records.items() if qid == query.item_id), None)
            raise other.fault(cause) if other else UserError(f"{self.settings.logs}: {cause}")
        return self._traces([records[query.item_id, query.state] for query in queries], queries)

    @functools.cached_property
    def _by_state(self) -> dict[tuple[str, str], Record]:
        found: dict[tuple[str, str], Record] = {}
        columns = ("qid", "state", "retrieved", "answer"), ("citations", "passages")
        for record in read_table(Path(self.settings.logs).expanduser(), *columns):
            qid, state = record.text("qid"), record.choice("state", STATES)
            if (first := found.setdefault((qid, state), record)) is not record:
                raise record.fault(f"the qid '{qid}' in state {state} is also on {first.place}. Keep one of the two.")
        return found

    @functools.cached_property
    def _by_question(self) -> dict[str, Record]:
        found: dict[str, Record] = {}
        columns = ("question", "answer"), ("retrieved", "citations", "passages")
        for record in read_table(Path(self.settings.logs).expanduser(), *columns):
            if (first := found.setdefault(_plain(record.text("question")), record)) is not record:
                raise record.fault(f"this question is also on {first.place}. Keep one of the two.")
        return found

    def _traces(self, records: Sequence[Record], queries: Sequence[Query]) -> list[Trace]:
        has_passages = any(record.texts("passages") for record in records)
        return [self._trace(record, q.state, has_passages) for record, q in zip(records, queries, strict=True)]

    def _trace(self, record: Record, state: str, has_passages: bool) -> Trace:
        retrieved, passages = record.ids("retrieved", self.known_ids), record.texts("passages", keep_empty=True)
        if state == "closed_book" and retrieved:
            raise record.fault("a closed_book row has retrieved ids. That state is the system with retrieval off.")
        if passages and record.has("retrieved") and len(passages) != len(retrieved):
            raise record.fault(
                f"there are {len(passages)} passages for {len(retrieved)} retrieved ids. "
                "Give one for each, as a JSON list."
            )
        shown = tuple(passages) if any(passages) or (has_passages and not retrieved) else None
        cited = tuple(record.ids("citations", self.known_ids)) if record.has("citations") else None
        return Trace(record.get("answer"), retrieved=tuple(retrieved), passages=shown, citations=cited)


def _plain(question: str) -> str:
    return " ".join(tidy(question).casefold().split())
