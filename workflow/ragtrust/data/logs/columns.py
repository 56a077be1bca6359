"""The names under which logs with a row an exchange keep each of our columns."""

import difflib
import functools
from collections.abc import Collection, Mapping

from ragtrust.data.tables_record import plain


def _timed(*units: str) -> tuple[str, ...]:
    return tuple(f"{what}_{unit}" for what in ("latency", "duration", "elapsed", "response_time") for unit in units)


NAMES = {
    "question": ("question", "user_input", "input", "query"),
    "answer": ("answer", "response", "actual_output", "output"),
    "messages": ("messages", "turns"),
    "history": ("history", "chat_history", "conversation_history"),
    "id": ("id",),
    "conversation": ("conversation", "conversation_id", "session_id", "thread_id"),
    "passages": ("passages", "retrieved_contexts", "contexts", "retrieval_context", "retrieved_context", "context"),
    "retrieved": ("retrieved", "retrieved_context_ids"),
    "citations": ("citations",),
    "reference": ("reference", "ground_truth", "ground_truths", "expected_output", "gt_answer"),
    "gold_docs": ("gold_docs", "reference_context_ids"),
    "group": ("group",),
    "unanswerable": ("unanswerable",),
    "reworded": ("reworded",),
    "error": ("error", "error_message", "exception"),
    "seconds": ("seconds", *_timed("s", "sec", "secs", "seconds"), "completion_time", "latency"),
    "milliseconds": ("milliseconds", *_timed("ms")),
    "tokens": ("tokens", "total_tokens"),
    "tokens_in": ("prompt_tokens", "input_tokens", "input_token_count"),
    "tokens_out": ("completion_tokens", "output_tokens", "output_token_count"),
}
"""Each column's names, in the order in which they are preferred. The first is ours."""
_NAME_OF = {plain(name): name for names in NAMES.values() for name in names}
_COLUMN_OF = {plain(name): column for column, names in NAMES.items() for name in names}
_RANK = {key: rank for rank, key in enumerate(_COLUMN_OF)}
_MEANS_ANOTHER = {"context": "actualoutput", "id": "bookmarked"}
"""Beside that column: DeepEval's `context` is the ideal one, and Langfuse's `id` is new on every run."""
_NO_MISSPELLING = ("referencecontexts", "retrievaltime", "retriever", "reward", "message", "turn", "session")
_UNITS = (*NAMES["seconds"][1:-2], *NAMES["milliseconds"][1:])
_MOST_NAMED = 30


def column_of(name: str) -> str | None:
    return _COLUMN_OF.get(plain(name[:200]))


@functools.lru_cache(256)
def layout(names: tuple[str, ...]) -> Mapping[str, list[str]]:
    """For each of our columns that a row has, the row's names for it, the preferred first."""
    keys, columns = {name: plain(name[:200]) for name in names}, dict[str, list[str]]()
    for name in sorted(filter(column_of, names), key=lambda name: _RANK[keys[name]]):
        if _MEANS_ANOTHER.get(keys[name]) not in keys.values():
            columns.setdefault(_COLUMN_OF[keys[name]], []).append(name)
    return columns


def lacking(column: str, names: Collection[str]) -> str:
    """The cause and the remedy, for a file without a column that it needs."""
    if "role" in map(plain, names):
        return "each row is one message. Write a row for each conversation, with the list of them as 'messages'."
    if name := next((name for name, meant in _misspelt(names).items() if column_of(meant) == column), None):
        return f"there is no column '{column}'. Is '{name}' meant? Rename it."
    return f"there is no column '{column}' (found: {_listed(names)}). Add it, or rename one."


def notes_on(names: Collection[str]) -> list[str]:
    """Notes that name the file's columns that are not read."""
    read = {name for own in layout(tuple(names)).values() for name in own}
    unread = [name for name in names if name not in read and name.strip()]
    return [
        *(f"These columns are not read: {_listed(unread)}." for _ in unread[:1]),
        *(f"'{name[:40]}' is not read. If it is '{meant}', rename it." for name, meant in _misspelt(names).items()),
    ]


def _misspelt(names: Collection[str]) -> dict[str, str]:
    """The names that are nearly those of a column that the file lacks, each with the right spelling."""
    there = set(map(column_of, names))
    # Names of times differ by a letter in their unit, so a near one is no misspelling.
    wanted = [key for key, column in _COLUMN_OF.items() if column not in there and _NAME_OF[key] not in _UNITS]
    found = {}
    for name in list(names)[:1000]:
        if (key := plain(name[:200])) not in _COLUMN_OF and key not in _NO_MISSPELLING:
            # `retrieved_at` and `question_id` add a word to a name.
            near = [
                one
                for one in difflib.get_close_matches(key, wanted, cutoff=0.8)
                if one not in key[:-2] and one not in key[2:]
            ]
            if near:
                found[name] = _NAME_OF[near[0]]
    return found


def _listed(names: Collection[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(name[:40] for name in list(names)[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
