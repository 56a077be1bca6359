"""Finding the reply in what a function returned or yielded, or in a chat's messages."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ragtrust.data import pieces
from ragtrust.data.logs import question
from ragtrust.data.logs.messages import (
    ASSISTANT,
    USER,
    WRAPPERS,
    content_of,
    field_in,
    may_hold_text,
    role_of,
    type_of,
)
from ragtrust.data.logs.values import BLANK, as_text, opened, says_error
from ragtrust.data.tables import Record, tidy

_NAMES = (
    *("answer", "response", "actual_output", "output", "result", "reply", "output_text", "final_answer"),
    *("generation", "response_txt", "response_gen", "outputs"),
)
_ALTERNATIVES = ("choices", "generations", "candidates")
_NO_REPLY = {
    *(*question.NAMES, "prompt", "role", "type", "id", "status", "index", "usage", "metadata", "finish_reason"),
    *("context", "contexts", "passages", "documents", "docs", "sources", "source_documents", "citations"),
    *("tool_calls", "reasoning", "reasoning_content", "thinking", "error"),
}
_NO_TEXT_TYPE = re.compile("tool|call|function|think|reason|image|audio|source|citation|document")


class FailedError(Exception):
    """The output holds an error."""


def reply_in(value: Any, where: Record, passages: Sequence[str] = (), streamed: bool = False) -> str:
    """The reply, or "" if there is none. `streamed` says that a list holds the chunks of a generator."""
    return as_text(_Finder(where, passages, streamed).text(opened(value)), where, "answer")


@dataclass(frozen=True)
class _Finder:
    """Texts keep their outer spaces here, since they may be pieces."""

    where: Record
    passages: Sequence[str]
    streamed: bool

    def text(self, value: Any) -> str:
        if role_of(value) not in ("", ASSISTANT):
            return ""
        value = content_of(value)
        if isinstance(value, dict):
            return self._in_fields(value)
        if isinstance(value, list):
            return self._in_messages(value) if any(map(role_of, value)) else self._in_parts(value)
        return value if isinstance(value, str) else as_text(value, self.where, "answer")

    def _in_fields(self, fields: dict[str, Any]) -> str:
        if says_error(fields.get("error")):
            raise FailedError
        if name := _reply_field(fields):
            # A reply that is JSON text stays text, unless it names the answer once more.
            inner = fields[name]
            if not self.streamed and isinstance(held := opened(inner), dict) and field_in(held, _NAMES):
                inner = held
            return self.text(inner[:1] if name in _ALTERNATIVES and isinstance(inner, list) else inner)
        filled = [name for name, inner in fields.items() if inner not in BLANK]
        if role_of(fields) or _NO_REPLY.issuperset(filled):
            return ""
        if len(filled) > 1:
            raise self._unclear(f"any of the fields {', '.join(filled[:12])}")
        return self.text(fields[filled[0]])

    def _in_messages(self, messages: list[Any]) -> str:
        """A chain hands back the messages that it was given, and those before the question are not its reply."""
        latest = itertools.takewhile(lambda one: role_of(one) != USER, reversed(messages))
        texts = [self.text(one) for one in latest if role_of(one) == ASSISTANT][::-1]
        # Some servers repeat the role on every chunk.
        if len(texts) == len(messages) and (self.streamed or pieces.has_spaced_seam(texts)):
            return self._one_text(texts)
        return texts[-1] if texts else ""

    def _in_parts(self, parts: list[Any]) -> str:
        if len(parts) == 1 and may_hold_text(parts[0]):
            return self.text(parts[0])
        if any(type_of(part) in ("text", "output_text") for part in parts):
            return self._in_blocks(parts)
        chunks = [content_of(part) for part in parts if isinstance(part, dict) and may_hold_text(part)]
        if any(says_error(chunk.get("error")) for chunk in chunks) or "error" in map(type_of, parts):
            raise FailedError
        if texts := [part for part in parts if isinstance(part, str)]:
            text = self._in_texts(texts)
            if any(tidy(self.text(chunk)) not in ("", tidy(text)) for chunk in chunks if field_in(chunk, _NAMES)):
                raise self._unclear(f"any of the {len(parts)} entries of a list")
            return text
        if named := [chunk for chunk in chunks if _reply_field(chunk) not in (None, "messages")]:
            return self._one_text(list(map(self.text, named)))
        # A graph yields its whole state, or each node's update, after every step.
        states = (state for chunk in chunks[::-1] for state in (chunk, *chunk.values()) if isinstance(state, dict))
        if text := next(filter(None, (self.text(state) for state in states if _reply_field(state))), ""):
            return text
        if all(part in BLANK or _NO_TEXT_TYPE.search(type_of(part)) for part in parts):
            return ""
        raise self._unclear(f"any of the {len(parts)} entries of a list")

    def _in_blocks(self, blocks: list[Any]) -> str:
        """Anthropic parts a sentence at each citation, but a tool call between two blocks parts two texts."""
        runs = itertools.groupby(blocks, key=lambda block: isinstance(block, str | dict) and may_hold_text(block))
        texts = ["".join(map(self.text, run)) for is_text, run in runs if is_text]
        return "".join(texts) if pieces.has_spaced_seam(texts) else "\n".join(filter(None, texts))

    def _in_texts(self, texts: list[str]) -> str:
        """A generator's chunks and a returned tuple are both stored as a list."""
        if not self.streamed:
            if not texts[0].endswith(" ") and all(map(self._is_context, texts[1:])):
                return texts[0]
            if pieces.may_be_separate(list(filter(None, texts))):
                raise self._unclear(f"any of the {len(texts)} texts of a list")
        return pieces.joined(texts)

    def _is_context(self, text: str) -> bool:
        """Whether it is one of the passages, or holds them all."""
        if text.startswith(" ") or not (passages := list(filter(None, self.passages))):
            return False
        return (text := tidy(text)) in passages or all(passage in text for passage in passages)

    def _one_text(self, chunks: list[str]) -> str:
        chunks = list(filter(None, chunks))
        if pieces.start_anew(chunks) and " " in chunks[0] and pieces.joined(chunks) != chunks[-1]:
            raise self._unclear(f"any of the {len(chunks)} texts of a list")
        return pieces.joined(chunks)

    def _unclear(self, among: str) -> Exception:
        return self.where.fault(f"the answer may be in {among}. Record it as 'answer'.")


def _reply_field(fields: dict[str, Any]) -> str | None:
    """A blank `answer` is the reply, whatever stands beside it. So is one inside `data`, beside a `message`."""
    nested = (name for name in WRAPPERS if isinstance(inner := fields.get(name), dict) and field_in(inner, _NAMES))
    name = field_in(fields, _NAMES) or next(nested, None) or field_in(fields, WRAPPERS)
    # The `text` of a retrieved document is no reply.
    return None if name in ("text", "content") and fields.keys() & {"score", "page_content"} else name
