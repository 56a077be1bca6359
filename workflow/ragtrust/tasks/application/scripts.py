"""Taking a live system through scripted conversations, in which each turn follows its own replies."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from ragtrust import limits
from ragtrust.errors import UserError
from ragtrust.models.reply import interpret
from ragtrust.records import Completion, Item, Message, Query, Trace
from ragtrust.runtime.runtime import Runtime
from ragtrust.systems.base import System
from ragtrust.tasks.application.items import Asked, query_of


def played(items: Sequence[Item[Asked]], system: System, runtime: Runtime) -> list[Item[Asked]]:
    """The items with the history and the earlier passages that the system's replies give them."""
    if turn := next((item for item in items if item.data.history and system.cannot(query_of(item))), None):
        raise UserError(
            f"'{turn.id}' follows earlier messages, and {system.name} cannot be handed any. Give its function a "
            'parameter `history`, or put "{history}" or "{messages}" in the body of its request.'
        )
    scripts = defaultdict[str, list[Item[Asked]]](list)
    for item in (item for item in items if item.data.is_scripted):
        scripts[item.data.conversation].append(item)
    done, last = dict[str, Item[Asked]](), dict[str, tuple[Asked, Trace]]()
    for turns in zip_longest(*scripts.values()):
        wave = [
            _after(item, *last[name]) if name in last else item
            for name, item in zip(scripts, turns, strict=True)
            if item
        ]
        for item, trace in zip(wave, runtime.retrieve(system, list(map(query_of, wave))), strict=True):
            done[item.id], last[item.data.conversation] = item, (item.data, trace)
    return [done.get(item.id, item) for item in items]


def follow_up(question: str, asked: Asked, reply: Trace) -> Query:
    said = [Message("assistant", text)] if (text := interpret(Completion(reply.text)).text) else []
    return Query(question, history=(*asked.history, Message("user", asked.question), *said))


def _after(item: Item[Asked], before: Asked, reply: Trace) -> Item[Asked]:
    earlier = tuple(dict.fromkeys([*(reply.passages or ()), *before.earlier]))[: limits.EARLIER_PASSAGES]
    return item.changed(history=follow_up(item.data.question, before, reply).history, earlier=earlier)
