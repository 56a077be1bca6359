"""Logs with a row an exchange: ours, and those of Ragas, DeepEval and Langfuse's traces."""

import difflib
import functools
import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from ragtrust.data.logs.entry import (
    ANSWER,
    QUESTION,
    ConversationError,
    Entry,
    decoded,
    documents_in,
    ids_and_texts,
    text_in,
)
from ragtrust.data.tables import Record
from ragtrust.data.tables_record import plain

NAMES = {
    "question": ("question", "user_input", "input", "query"),
    "answer": ("answer", "response", "actual_output", "output"),
    "id": ("id",),
    "passages": ("passages", "retrieved_contexts", "contexts", "retrieval_context", "context"),
    "retrieved": ("retrieved", "retrieved_context_ids"),
    "citations": ("citations",),
    "reference": ("reference", "ground_truth", "ground_truths", "expected_output"),
    "gold_docs": ("gold_docs", "reference_context_ids"),
    "group": ("group",),
    "unanswerable": ("unanswerable",),
    "reworded": ("reworded",),
    "error": ("error",),
    "seconds": ("seconds", "latency", "completion_time"),
    "milliseconds": ("milliseconds", "latency_ms", "duration_ms"),
    "tokens": ("tokens", "total_tokens"),
    "tokens_in": ("prompt_tokens", "input_tokens", "input_token_count"),
    "tokens_out": ("completion_tokens", "output_tokens", "output_token_count"),
}
"""Each column's names. The first is ours."""
_OF_OTHERS = ("reference_contexts", "retrieval_time", "questions_id", "question_id", "answer_id", "response_id")
"""Near one of those, and no misspelling."""
_MEANS_ANOTHER = {"context": "actualoutput", "id": "bookmarked"}
"""Beside that column: DeepEval's `context` is the ideal one, and Langfuse's `id` is new on every run."""
_COLUMN_OF = {plain(name): column for column, names in NAMES.items() for name in names}
_SOURCED = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.S)
_JOINING_BAR = re.compile(r"(?<! )\||\|(?! )")
_YES, _NO = ("1", "true", "yes", "y", "x"), ("", "0", "false", "no", "n", "none", "null")


@dataclass(frozen=True)
class _Layout:
    columns: dict[str, list[str]]
    """For each of our columns, the file's names for it."""
    misspelt: tuple[str, str] | None


@functools.lru_cache(256)
def _layout(names: tuple[str, ...]) -> _Layout:
    keys, columns = {plain(name[:200]): name for name in names}, dict[str, list[str]]()
    for name in names:
        if (key := plain(name[:200])) in _COLUMN_OF and _MEANS_ANOTHER.get(key) not in keys:
            columns.setdefault(_COLUMN_OF[key], []).append(name)
    lacking = {key: column for key, column in _COLUMN_OF.items() if column not in columns}
    others = keys.keys() - _COLUMN_OF.keys() - set(map(plain, _OF_OTHERS))
    near = ((keys[key], difflib.get_close_matches(key, lacking, 1, 0.88)) for key in sorted(others))
    return _Layout(columns, next(((name, lacking[close[0]]) for name, close in near if close), None))


def entry_of(row: Record, known_ids: Container[str], answer_is_gold: bool) -> Entry:
    """`answer_is_gold` is for a file of questions, in which our own `answer` is the right one."""
    layout = _layout(tuple(row.cells))
    if layout.misspelt:
        raise row.fault("there is no column '{1}'. Is '{0}' meant? Rename it.".format(*layout.misspelt))
    if "question" not in layout.columns:
        found = ", ".join(name[:40] for name in list(row.cells)[:12])
        raise row.fault(f"there is no column 'question' (found: {found}). Add it, or rename one.")
    at = {column: _filled(row, column, names) for column, names in layout.columns.items()}
    if answer_is_gold and plain(at.get("answer", "")) == "answer" and not at.keys() & {"reference", "passages"}:
        at["reference"] = at.pop("answer")

    def name(column: str) -> str:
        return at.get(column, "")

    ids, passages = _passages(row, at["passages"]) if "passages" in at else ((), None)
    ids = tuple(row.ids(at["retrieved"], known_ids)) or ids if "retrieved" in at else ids
    if passages and ids and len(passages) != len(ids):
        raise row.fault(
            f"there are {len(passages)} passages for {len(ids)} retrieved ids. Give one for each, as a JSON list."
        )
    seconds, milliseconds, whole, *parts = (
        _amount(row, at[column]) if column in at else None
        for column in ("seconds", "milliseconds", "tokens", "tokens_in", "tokens_out")
    )
    counted = [one for one in ([whole] if whole is not None else parts) if one is not None]
    return Entry(
        question=_question(row, at["question"]),
        answer=_answer(row, at["answer"]) if "answer" in at else None,
        id=row.get(at["id"]) if "id" in at else "",
        passages=passages,
        retrieved=ids,
        citations=tuple(row.ids(at["citations"], known_ids)) if "citations" in at else None,
        references=_references(row, layout.columns.get("reference", [name("reference")]), at["question"]),
        gold_docs=tuple(row.texts(at["gold_docs"])) if "gold_docs" in at else (),
        group=row.get(at["group"]) if "group" in at else "",
        unanswerable="unanswerable" in at and _flag(row, at["unanswerable"]),
        reworded=row.get(at["reworded"]) if "reworded" in at else "",
        failed="error" in at and _says_error(row.cells[at["error"]]),
        seconds=seconds if milliseconds is None else milliseconds / 1000,
        tokens=round(sum(counted)) if counted else None,
        place=row.place,
    )


def _filled(row: Record, column: str, names: list[str]) -> str:
    """Of several columns for one thing, the one to read."""
    filled = [name for name in names if row.cells[name] not in (None, "")] if len(names) > 1 else names
    if column != "reference" and any(row.cells[name] != row.cells[filled[0]] for name in filled[1:]):
        hint = ", and a right answer 'reference'" if column == "answer" else ""
        raise row.fault(
            f"both '{filled[0]}' and '{filled[1]}' may be the {column}. Name only that one '{column}'{hint}."
        )
    return (filled or names)[0]


def _question(row: Record, name: str) -> str:
    cell = row.cells[name]
    # pandas writes a conversation as Python does.
    cell = row.entries(name) if isinstance(cell, str) and cell.startswith("[{'") else cell
    try:
        question = text_in(cell, QUESTION, row)
    except ConversationError:
        raise row.fault(f"'{name}' is a conversation. Give each question a row, worded to stand alone.") from None
    if not question:
        raise row.fault(f"'{name}' is empty. Fill it in, or delete the row.")
    return question


def _answer(row: Record, name: str) -> str:
    """A reply may be JSON itself, so only a column of traces is looked into."""
    is_wrapped = plain(name) == "output" or isinstance(row.cells[name], dict | list)
    return text_in(row.cells[name], ANSWER, row) if is_wrapped else row.get(name)


def _is_list(row: Record, name: str) -> bool:
    cell = row.cells.get(name)
    return isinstance(cell, list) or (isinstance(cell, str) and bool(re.match(r"""\s*\[\s*['"{\]]""", cell)))


def _passages(row: Record, name: str) -> tuple[tuple[str, ...], tuple[str, ...] | None]:
    entries: Any
    if _is_list(row, name):
        entries = row.entries(name)
    elif isinstance(decoded(row.cells[name]), dict):
        entries = row.cells[name]
    elif not (text := row.get(name)):
        return (), None
    elif plain(name) == "retrievalcontext":
        entries = _JOINING_BAR.split(text)
        if any(part != part.strip() or not part.strip("-:") for part in entries):
            raise row.fault(
                f"in '{name}', a | may part two passages or belong to one. Have DeepEval save the file as JSON."
            )
    else:
        entries = text.split("|") if plain(name) == "passages" else [text]
    found = ((name, text, _SOURCED.fullmatch(text or "")) for name, text in documents_in(entries, row))
    return ids_and_texts([(sourced[1], sourced[2]) if sourced else (name, text) for name, text, sourced in found])


def _references(row: Record, names: list[str], question: str) -> tuple[str, ...]:
    """Only in our own files does | part the right answers."""
    is_ours = plain(question) == "question"
    found = (
        row.texts(name) if _is_list(row, name) or (is_ours and "truth" not in plain(name)) else [row.get(name)]
        for name in names
        if name
    )
    return tuple(dict.fromkeys(text for texts in found for text in texts if text))


def _amount(row: Record, name: str) -> float | None:
    if (number := row.number(name)) is not None and number < 0:
        raise row.fault(f"'{name}' is below 0. Mend it, or leave it empty.")
    return number


def _flag(row: Record, name: str) -> bool:
    if (said := row.get(name).casefold()) not in (*_YES, *_NO):
        raise row.fault(f"'{name}' holds '{said[:80]}'. Write yes or no, or leave it empty.")
    return said in _YES


def _says_error(cell: Any) -> bool:
    return bool(cell) and str(cell).strip().casefold() not in (*_NO, "nan", "{}", "[]")
