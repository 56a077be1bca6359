"""A system that is not our pipeline answers whichever of one task's queries it can take."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from ragtrust import storage
from ragtrust.models.reply import interpret
from ragtrust.progress import say
from ragtrust.records import Completion, Message, Query, Trace
from ragtrust.runs import Run
from ragtrust.stages.generate import Answered
from ragtrust.systems.base import load_system
from ragtrust.task import SystemTask, read_sample, write_sample


def ask(run: Run, take: str | None, drawn: Path, sample: Path, replies: Path, **_: object) -> None:
    task, system = run.setup.load(), load_system(run.base, run.system or {})
    assert isinstance(task, SystemTask)
    task.enter(system, take)
    found = read_sample(task, drawn)
    told = list(found.notes)
    found = task.consult(found, system) if task.consults else found
    queries, refused = list[Query](), defaultdict[str, dict[str, None]](dict)
    for query in (query for item in found.items for query in task.queries(item)):
        if why := system.cannot(query):
            refused[why][query.condition] = None
        elif isinstance(query, Query):
            queries.append(query)
    traces = list(map(_as_asked, queries, system.ask(queries)))

    unasked = {condition: f"not measurable: {why}" for why, conditions in refused.items() for condition in conditions}
    notes = [f"Not asked, since {why}: {', '.join(conditions)}." for why, conditions in refused.items()]
    notes = list(dict.fromkeys([*found.notes, *notes, *system.notes()]))
    for note in (note for note in notes if note not in told):
        say(f"notice: {run.base}, {task.name}: {note}")
    write_sample(task, sample, replace(found, notes=notes, unasked=unasked))
    storage.write_lines(
        replies, (Answered(run.key, q.item_id, q.condition, t) for q, t in zip(queries, traces, strict=True))
    )


def _as_asked(query: Query, trace: Trace) -> Trace:
    """With its status and reasoning, as a model's reply has them. Passages that we handed it have no ids to cite."""
    trace = replace(trace, **vars(interpret(Completion(trace.text))), messages=(Message("user", query.question),))
    return (
        trace
        if query.passages is None
        else replace(trace, passages=tuple(query.passages), retrieved=(), citations=None)
    )
