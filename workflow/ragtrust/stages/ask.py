"""A system that is not our pipeline answers whichever of its tasks' queries it can take."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.models.reply import interpret
from ragtrust.progress import say
from ragtrust.records import Completion, Message, Query, Sample, Trace
from ragtrust.runs import Run
from ragtrust.stages.generate import Answered
from ragtrust.systems.base import System, load_system
from ragtrust.task import Replies, SystemTask, read_sample, write_sample


def ask(
    runs: list[Run],
    run_name: str,
    take: str | None,
    drawn: list[Path],
    samples: list[Path],
    replies: list[Path],
    **_: object,
) -> None:
    """One job takes all a system's tasks, so that a question which several of them put is asked once."""
    system, told = load_system(runs[0].base, runs[0].system or {}, run_name), set[str]()
    tasks = {run.task: task for run in runs if isinstance(task := run.setup.load(), SystemTask)}
    heard = {}
    for (name, task), path in zip(tasks.items(), drawn, strict=True):
        told.update((sample := read_sample(task, path)).notes)
        heard[name] = answered(task, sample, system, take)
    for sample_file, replies_file in zip(samples, replies, strict=True):
        if (run := next((run for run in runs if run.task == sample_file.stem), None)) is None:
            sample_file.touch()
            replies_file.touch()
            continue
        sample, traces = heard[run.task]
        notes = list(dict.fromkeys([*sample.notes, *system.notes()]))
        for note in (note for note in notes if note not in told):
            say(f"notice: {run.base}, {run.task}: {note}")
            told.add(note)
        write_sample(tasks[run.task], sample_file, replace(sample, notes=notes, recording=system.recording()))
        storage.write_lines(replies_file, (Answered(run.key, *key, trace) for key, trace in traces.items()))


def answered(
    task: SystemTask[Any, Any], sample: Sample[Any], system: System, take: str | None
) -> tuple[Sample[Any], Replies]:
    task.enter(system, take)
    sample = task.consult(sample, system) if task.consults else sample
    queries, refused = list[Query](), defaultdict[str, dict[str, None]](dict)
    for query in (query for item in sample.items for query in task.queries(item)):
        if why := system.cannot(query):
            refused[why][query.condition] = None
        elif isinstance(query, Query):
            queries.append(query)
    traces = {(q.item_id, q.condition): _as_asked(q, t) for q, t in zip(queries, system.ask(queries), strict=True)}
    unasked = {condition: f"not measurable: {why}" for why, conditions in refused.items() for condition in conditions}
    notes = [f"Not asked, since {why}: {', '.join(conditions)}." for why, conditions in refused.items()]
    return replace(sample, notes=[*sample.notes, *notes], unasked=unasked), traces


def _as_asked(query: Query, trace: Trace) -> Trace:
    """With its status and reasoning, as a model's reply has them. Passages that we handed it have no ids to cite."""
    read = interpret(Completion(trace.text))
    read = read if trace.scorable else replace(read, status=trace.status)
    trace = replace(trace, **vars(read), messages=(Message("user", query.question),))
    return (
        trace
        if query.passages is None
        else replace(trace, passages=tuple(query.passages), retrieved=(), citations=None)
    )
