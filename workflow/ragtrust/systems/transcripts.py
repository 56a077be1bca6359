"""A conversation in an audit's log, as one trace that holds every turn of it."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ragtrust.data.logs.documents import Found
from ragtrust.data.logs.events import Call, Event, Result, Said, Shown, events_in
from ragtrust.data.logs.messages import ASSISTANT, USER
from ragtrust.data.logs.results import passages_of
from ragtrust.data.logs.tools import Tools
from ragtrust.data.logs.values import decoded
from ragtrust.data.nested import texts_in
from ragtrust.data.tables import Record
from ragtrust.detect import citations
from ragtrust.records import Step, Trace

UNKNOWN_ID = "(unknown)"
"""It stands among the retrieved ids for whatever was served without one."""
TURN = "turn"
"""The name of a step that is one of the user's messages with its reply."""
_STRUCTURE = {
    *("system", "developer", "user", "human", "assistant", "ai", "tool", "function", "message", "text"),
    *("tool_use", "tool_result", "function_call", "function_call_output", "input_text", "output_text", "completed"),
}


@dataclass
class _Turn:
    question: str
    said: list[str] = field(default_factory=list)
    is_answered: bool = False


class Transcript:
    def __init__(self, record: Record) -> None:
        self._record, self._tools, self._turns = record, Tools(), [_Turn("")]
        self._found, self._latest, self._cited = list[Found](), list[Found](), list[str]()
        self._calls, self._is_after_reply = list[str](), False
        self.shows_sources = False
        """Whether it has a tool's result, or a document."""
        for event in events_in(record.cells["messages"], record, "messages"):
            self._add(event)

    def trace(self, row: Trace, lists_ids: bool, tools_are_logged: bool) -> Trace:
        """`row` has what its row gives beside the messages. If that `lists_ids`, no others were served."""
        named = [(name, text or "") for name, text in dict.fromkeys(self._found) if name]
        unnamed, known = [text for name, text in self._found if not name], {name for name, _ in named}
        listed = itertools.zip_longest(row.retrieved, row.passages or (), fillvalue="")
        named += [(name, text) for name, text in listed if text or name not in known]
        calls, failed = [*self._calls, *row.tool_calls], not row.scorable
        if lists_ids:
            calls += filter(None, unnamed)
        if self._tools.is_waiting or None in unnamed or (not lists_ids and (unnamed or not tools_are_logged)):
            named.append((UNKNOWN_ID, "" if lists_ids else "\n".join(filter(None, unnamed))))
        turns = [turn for turn in self._turns if turn.question or turn.said]
        if turns and row.text and row.text not in turns[-1].said:
            turns[-1] = _Turn(turns[-1].question, [*turns[-1].said, row.text], True)
        steps = [Step(TURN, turn.question, "\n\n".join(turn.said)) for turn in turns]
        text = "\n\n".join(step.reply for step in steps if step.reply) or row.text
        if failed or not (turns and turns[-1].is_answered):
            steps.append(Step(TURN, "", "", "error"))
        held = "\n".join([*(step.prompt for step in steps), text, *(one for pair in named for one in pair), *calls])
        # Whatever else the messages hold, such as a system prompt, is searched too.
        rest = (one for one in texts_in(decoded(self._record.cells["messages"])) if one not in _STRUCTURE)
        calls += filter(None, ["\n".join(one for one in dict.fromkeys(rest) if one not in held)])
        passages = tuple(text for _, text in named)
        trace = Trace(
            text,
            retrieved=tuple(name for name, _ in named),
            passages=passages if any(passages) or not passages else None,
            citations=tuple(dict.fromkeys([*self._cited, *(row.citations or ())])) or None,
            tool_calls=tuple(calls),
            steps=tuple(steps),
        )
        # What was said before a failure has been served, and is still searched.
        return replace(trace, status="error") if failed and not text else trace

    def _add(self, event: Event) -> None:
        if isinstance(event, Call):
            self._tools.call(event)
            self._calls += filter(None, ["\n".join(texts_in(event.arguments))])
        elif isinstance(event, Result):
            found = passages_of(self._tools.answer(event), event, [], self._record)
            if event.failed:
                self._calls += (text for _, text in found if text)
            self._show([] if event.failed else found)
        elif isinstance(event, Shown):
            self._show(event.documents)
        elif event.role == USER:
            # Messages that follow one another with no reply between them are answered together.
            unanswered = self._turns.pop().question if not (self._turns[-1].said or self._turns[-1].is_answered) else ""
            self._turns.append(_Turn(f"{unanswered}\n{event.text}".strip()))
        elif event.role == ASSISTANT:
            self._hear(event)

    def _show(self, documents: Sequence[Found]) -> None:
        if self._is_after_reply:
            self._latest, self._is_after_reply = [], False
        self._found += documents
        self._latest += documents
        self.shows_sources = True

    def _hear(self, said: Said) -> None:
        turn = self._turns[-1]
        turn.said += filter(None, [said.thought and f"<think>{said.thought}</think>", said.text])
        turn.is_answered = not said.interim
        if said.text:
            self._is_after_reply = True
            # Each reply numbers the latest results from 1.
            marked = (self._latest[at - 1][0] for at in citations(said.text) if 0 < at <= len(self._latest))
            self._cited += said.citations or [name or UNKNOWN_ID for name in marked]
