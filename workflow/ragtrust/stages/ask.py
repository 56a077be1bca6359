"""A system that is not our pipeline answers whichever of its tasks' queries it can take."""

from dataclasses import replace
from pathlib import Path

from ragtrust import storage
from ragtrust.progress import say
from ragtrust.runs import Run
from ragtrust.runtime.runtime import Runtime
from ragtrust.stages.interact import Answered, with_black_box
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.base import load_system
from ragtrust.task import write_dataset


def ask(
    runs: list[Run],
    run_name: str,
    take: str | None,
    index_names: dict[str, str],
    drawn: list[Path],
    indexes: list[Path],
    samples: list[Path],
    replies: list[Path],
    **_: object,
) -> None:
    """One job takes all a system's tasks, so that a question which several of them put is asked once."""
    name, told, heard = runs[0].base, set[str](), {}
    system = load_system(name, runs[0].system or {}, run_name)
    for own in (Prepared(run.setup, Files(index_names, indexes, drawn)) for run in runs):
        told.update(own.dataset.notes)
        runtime = Runtime(searcher=own.searcher)
        heard[own.task.name] = own.task, *with_black_box(own.task, own.dataset, system, runtime, take)
    for sample_file, replies_file in zip(samples, replies, strict=True):
        if sample_file.stem not in heard:
            sample_file.touch()
            replies_file.touch()
            continue
        task, dataset, answered = heard[sample_file.stem]
        notes = list(dict.fromkeys([*dataset.notes, *system.notes()]))
        for note in (note for note in notes if note not in told):
            say(f"notice: {name}, {task.name}: {note}")
            told.add(note)
        write_dataset(task, sample_file, replace(dataset, notes=notes, recording=system.recording()))
        storage.write_lines(replies_file, answered, Answered)
