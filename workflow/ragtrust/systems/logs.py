"""A system's replies as it logged them: by probe and state for an audit, and otherwise by question."""

import functools
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from ragtrust.data.logs import Drawn, Entry, Log, question_key
from ragtrust.data.logs.entry import next_key
from ragtrust.data.logs.values import BLANK, is_redacted, says_error
from ragtrust.data.nested import calls_in
from ragtrust.data.tables import Record, read_table
from ragtrust.errors import UserError
from ragtrust.records import STATES, Query, Trace
from ragtrust.systems.base import BlackBox, SystemFile
from ragtrust.systems.replies import PADDING
from ragtrust.systems.transcripts import Transcript


class LogsFile(SystemFile):
    logs: str


class Logs(BlackBox):
    Settings = LogsFile
    takes_new_questions = False
    takes_history = True

    def __init__(self, settings: LogsFile, journal: Path = Path("journal")) -> None:
        super().__init__(settings, journal)
        self._path, self._drawn = Path(settings.logs).expanduser(), dict[str, Entry]()
        self._draw = functools.cache(lambda size, seed, columns: Log(self._path, columns=columns).draw(size, seed))
        self._notes = list[str]()

    def exchanges(self, size: int, seed: int, columns: Sequence[str] = ()) -> Drawn:
        drawn = self._draw(size, seed, tuple(columns))
        self._drawn |= {entry.id: entry for entry in drawn.entries}
        return drawn

    def cannot(self, query: Query) -> str:
        if why := super().cannot(query):
            return why
        held = (query.item_id, query.state) in self._by_state if query.state else self._entry(query)
        return "" if held else "the logs lack the question"

    def states(self) -> Collection[str]:
        return {state for _, state in self._by_state}

    def notes(self) -> list[str]:
        return self._notes

    def ask(self, queries: Sequence[Query]) -> list[Trace]:
        if not any(query.state for query in queries):
            return [_trace_of(entry) for query in queries if (entry := self._entry(query))]
        asked, records = {(query.item_id, query.state) for query in queries}, self._by_state
        for (qid, _), record in records.items():
            if not any((qid, state) in asked for state in STATES):
                raise record.fault(f"no probe has the qid '{qid}'. Add the probe, or delete the row.")
        for query in (query for query in queries if (query.item_id, query.state) not in records):
            cause = f"the qid '{query.item_id}' has no row in state {query.state}. Add it: states need the same probes."
            other = next((record for (qid, _), record in records.items() if qid == query.item_id), None)
            raise other.fault(cause) if other else UserError(f"{self.settings.logs}: {cause}")
        has_passages = any(record.texts("passages") for record in records.values())
        told = {key: Transcript(record) for key, record in records.items() if _is_conversation(record)}
        with_tools = {state for (_, state), one in told.items() if one.shows_sources}
        return [
            self._of_conversation(records[key], told[key], key[1], key[1] in with_tools)
            if key in told
            else self._trace(records[key], key[1], has_passages)
            for key in ((query.item_id, query.state) for query in queries)
        ]

    def _entry(self, query: Query) -> Entry | None:
        drawn = self._drawn.get(query.item_id)
        if drawn and drawn.question == query.question:
            return drawn
        turn = self._by_question.get((query.item_id, question_key(query.question)))
        key = functools.reduce(next_key, (one.content for one in query.messages if one.role == "user"), "")
        found = turn or self._by_question.get(("", key), [])
        if len(found) > 1:
            raise self._twice(found[0], found[1])
        return found[0] if found else None

    def _twice(self, first: Entry, other: Entry) -> UserError:
        return UserError(f"{self._path}, {other.place}: this question is also on {first.place}. Keep one of the two.")

    @functools.cached_property
    def _by_state(self) -> dict[tuple[str, str], Record]:
        found: dict[tuple[str, str], Record] = {}
        for record in _audit_rows(self._path):
            qid, state = record.text("qid"), record.choice("state", STATES)
            if (first := found.setdefault((qid, state), record)) is not record:
                raise record.fault(f"the qid '{qid}' in state {state} is also on {first.place}. Keep one of the two.")
        return found

    @functools.cached_property
    def _by_question(self) -> dict[tuple[str, str], list[Entry]]:
        """By "" and the key of all the user's messages so far; and a turn also by its id and its question's key."""
        found, log = defaultdict[tuple[str, str], list[Entry]](list), Log(self._path, known_ids=self.known_ids)
        for entry in (entry for entry in log if not (is_redacted(entry.question) or entry.interim)):
            asked = question_key(entry.question)
            keys = {("", entry.key or asked)}
            if entry.conversation or entry.turn > 1:
                # A script numbers the user's messages, and a log the assistant's.
                owner, _, number = entry.id.rpartition("/")
                is_numbered = owner and (number.isdecimal() or number.startswith("blank-"))
                names = {f"{one}/{entry.turn}" for one in (entry.conversation, owner) if one}
                keys |= {(name, asked) for name in (names if is_numbered else {*names, entry.id})}
            elif same := found.get(("", asked)):
                raise self._twice(same[0], entry)
            for same in (found[key] for key in keys):
                # Of several replies to one message, the last is its answer.
                if same and (same[-1].place, same[-1].turn) == (entry.place, entry.turn):
                    same.pop()
                same.append(entry)
        self._notes = log.notes()
        return found

    def _of_conversation(self, record: Record, told: Transcript, state: str, tools_are_logged: bool) -> Trace:
        own = self._trace(record, state, False)
        lists_ids = record.cells.get("retrieved") not in (None, "")
        if own.passages and not own.retrieved:
            raise record.fault("it gives passages without their ids, which an audit needs. Add `retrieved`.")
        trace = told.trace(own, lists_ids or state == "closed_book", tools_are_logged)
        if state == "closed_book" and trace.retrieved:
            raise record.fault("a closed_book row has retrieved ids. That state is the system with retrieval off.")
        return trace

    def _trace(self, record: Record, state: str, has_passages: bool) -> Trace:
        retrieved, passages = record.ids("retrieved", self.known_ids), record.texts("passages", keep_empty=True)
        if state == "closed_book" and retrieved:
            raise record.fault("a closed_book row has retrieved ids. That state is the system with retrieval off.")
        if passages and record.has("retrieved") and len(passages) != len(retrieved):
            raise record.fault(
                f"there are {len(passages)} passages for {len(retrieved)} retrieved ids. "
                "Give one for each, as a JSON list."
            )
        if PADDING in retrieved and PADDING not in self.known_ids:
            passages = [text for text, name in zip(passages, retrieved, strict=False) if name != PADDING]
            retrieved = [name for name in retrieved if name != PADDING]
        shown = tuple(passages) if any(passages) or (has_passages and not retrieved) else None
        cited = tuple(record.ids("citations", self.known_ids)) if record.has("citations") else None
        calls = calls_in(record.cells.get("tool_calls"))
        trace = Trace(
            record.get("answer"), retrieved=tuple(retrieved), passages=shown, citations=cited, tool_calls=calls
        )
        return replace(trace, status="error") if says_error(record.cells.get("error")) else trace


def _audit_rows(path: Path) -> list[Record]:
    # `message` is no misspelling of `messages`, and is not read.
    plain, others = ("retrieved", "answer"), ("citations", "passages", "tool_calls", "error", "messages", "message")
    try:
        return read_table(path, ("qid", "state", *plain), others)
    except UserError:
        if not any(map(_is_conversation, records := read_table(path, ("qid", "state"), (*plain, *others)))):
            raise
    for record in (one for one in records if not _is_conversation(one)):
        if any(record.cells.get(name) is None for name in plain):
            raise record.fault("it has neither 'messages', nor 'retrieved' and 'answer'. Add one or the other.")
    return records


def _is_conversation(record: Record) -> bool:
    return record.cells.get("messages") not in BLANK


def _trace_of(entry: Entry) -> Trace:
    return Trace(
        entry.answer or "",
        entry.status,
        retrieved=entry.retrieved,
        passages=entry.passages,
        citations=entry.citations,
        seconds=entry.seconds,
        tokens=entry.tokens,
        steps=entry.steps,
    )
