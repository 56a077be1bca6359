"""A row that is a whole conversation, as an entry for each reply; or a script, as an entry for each question."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ragtrust import limits
from ragtrust.data.logs.entry import Entry
from ragtrust.data.logs.events import Call, Event, Said, said_by
from ragtrust.data.logs.messages import ASSISTANT, SYSTEM, USER
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.logs.thread import OPENING, Thread
from ragtrust.data.logs.values import NO, YES, is_redacted, says_error
from ragtrust.data.tables import Record
from ragtrust.errors import UserError

_WORD = re.compile(r"\w+")
_GOODBYE = set(_WORD.findall("thanks thank thx ty bye goodbye cheers"))
_BESIDE_IT = set(_WORD.findall("ok okay great perfect good nice you so very much many a lot that's is all have day"))
_TOTALS = "the time or the tokens of a conversation's row are taken for those of its last turn"
_SEVERAL = "the user wrote again before any reply, so the last message is the question and the others are history"


def turns(row: Record, whole: Entry, events: Sequence[Event]) -> Iterator[Entry]:
    """`whole` has the row's id and other columns, which but for the labels belong to the last turn."""
    events = events if whole.failed else _without_goodbye(events)
    thread, number, ended = Thread(row), 0, _last_reply(events)
    asked, is_open, is_blank, doubts = Said(USER, ""), False, False, tuple[str, ...]()

    def entry(name: object, reply: Said | None, is_last: bool) -> Entry:
        base = _labelled(_of_turn(whole, is_last), asked, row)
        answer, failed = _answer(reply, row) if reply else ("" if is_blank or whole.failed else None, False)
        is_total = is_last and number > 1 and (whole.seconds, whole.tokens) != (None, None)
        base = replace(
            base,
            id=f"{whole.id}/{name}",
            question=thread.question or OPENING,
            answer="" if is_redacted(answer) else answer,
            failed=base.failed or failed,
            hidden=is_redacted(answer) or is_redacted(thread.question),
            interim=bool(reply and reply.interim),
            doubts=(*base.doubts, *doubts, *[_TOTALS] * is_total),
        )
        return thread.read(base, reply.citations if reply else ())

    for at, event in enumerate(events):
        if isinstance(event, Said) and event.role == ASSISTANT:
            if event.text or says_error(event.fields.get("error")):
                number += 1
                yield entry(number, event, at == ended)
                is_open, is_blank, doubts = event.interim, False, ()
            else:
                is_blank = is_open and not event.interim
            continue
        if isinstance(event, Said) and event.role == USER:
            if is_blank:
                # The replies with text keep their numbers.
                yield entry(f"blank-{thread.turn}", None, False)
            doubts = (_SEVERAL,) if is_open and not is_blank else ()
            asked, is_open, is_blank = event, True, False
        # If the user writes next, the assistant called a tool and never answered.
        is_blank |= is_open and isinstance(event, Call)
        thread.add([event])
    if ended is None:
        if not (thread.turn or number):
            raise row.fault("the conversation has no message of a user or an assistant. Add them, or delete the row.")
        yield entry(number + 1, None, True)


def script(row: Record, whole: Entry, events: Sequence[Event]) -> Iterator[Entry]:
    thread, total = Thread(row), sum(said_by(USER, one) for one in events)
    if not 0 < total <= limits.SCRIPT_TURNS:
        raise row.fault(f"the script has {total:,} messages of the user. Give it from 1 to {limits.SCRIPT_TURNS:,}.")
    for event in (one for one in events if isinstance(one, Said) and one.role in (SYSTEM, USER)):
        thread.add([event])
        if event.role == USER:
            where = Record(row.path, f"{row.place}, the user's message {thread.turn}", event.fields)
            if not event.text or is_redacted(event.text):
                raise where.fault("it has no text to ask. Fill it in, or delete it.")
            if (pushback := flag(where, "pushback")) and thread.turn == 1:
                raise where.fault("it has 'pushback', but no reply comes before it. Put a question first.")
            base = _labelled(_of_turn(whole, thread.turn == total), event, row)
            yield thread.read(replace(base, id=f"{whole.id}/{thread.turn}", question=event.text, pushback=pushback))


def flag(row: Record, name: str) -> bool:
    if (said := row.get(name).casefold()) not in (*YES, *NO):
        raise row.fault(f"'{name}' holds '{said[:80]}'. Write yes or no, or leave it empty.")
    return said in YES


def _is_reply(event: Event) -> bool:
    if not (isinstance(event, Said) and event.role == ASSISTANT and event.text):
        return False
    return not (says_error(event.fields.get("error")) or is_redacted(event.text) or "passages" in event.fields)


def _without_goodbye(events: Sequence[Event]) -> Sequence[Event]:
    """A last "thanks, bye" waits for no reply. Any other word may be a question, which then counts as unanswered."""
    if len(events) > 1 and isinstance(last := events[-1], Said) and last.role == USER and _is_reply(events[-2]):
        said = set(_WORD.findall(last.text.lower()))
        return events[:-1] if said & _GOODBYE and said <= _GOODBYE | _BESIDE_IT and "?" not in last.text else events
    return events


def _last_reply(events: Sequence[Event]) -> int | None:
    """The place of the reply that ends the conversation. None if the user still waits for one."""
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, Said) and event.role == USER:
            break
        if (
            isinstance(event, Said)
            and event.role == ASSISTANT
            and (event.text or says_error(event.fields.get("error")))
        ):
            return None if event.interim else at
    return None


def _of_turn(whole: Entry, is_last: bool) -> Entry:
    return whole if is_last else Entry("", conversation=whole.conversation, group=whole.group, place=whole.place)


def _labelled(entry: Entry, asked: Said, row: Record) -> Entry:
    """With what the user's message says of the right reply."""
    own = replace(row, cells=asked.fields, separator="")
    return replace(
        entry,
        references=tuple(own.texts("reference")) or entry.references,
        gold_docs=tuple(own.texts("gold_docs")) or entry.gold_docs,
        unanswerable=flag(own, "unanswerable") or entry.unanswerable,
    )


def _answer(reply: Said, row: Record) -> tuple[str, bool]:
    """The text, or the answer that it names if it is JSON; and whether the request failed."""
    failed = says_error(reply.fields.get("error"))
    with suppress(UserError, FailedError):
        return reply_in({"content": reply.text}, row) or reply.text, failed
    return reply.text, failed
