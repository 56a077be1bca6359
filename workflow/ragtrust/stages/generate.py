"""One model, loaded once, answers the queries of all its tasks and variants, or one shard of them."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ragtrust import storage
from ragtrust.config.schema import JudgeFile, NliFile, import_object, own_nli
from ragtrust.errors import UserError
from ragtrust.models.client import loading_key
from ragtrust.retrieval.seal import sealed
from ragtrust.runs import Run
from ragtrust.runtime.models import Models
from ragtrust.runtime.runtime import Runtime
from ragtrust.stages.interact import Answered, Session
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.defences.base import pipeline
from ragtrust.systems.method import Reader


def generate(
    runs: list[Run],
    steering: dict[str, dict[str, JudgeFile]],
    panel: str,
    nli: NliFile | None,
    seed: int,
    shard: int,
    shards: int,
    index_names: dict[str, str],
    samples: list[Path],
    rankings: list[Path],
    indexes: list[Path],
    replies: Path,
) -> None:
    """`steering` has, by the key of a run, the judges that its method asks. `panel` names the function that opens
    them, and is empty without any, so that an edit to a judge repeats only the jobs that have one."""
    files = Files(index_names, indexes, samples, rankings)
    prepared = {run.setup.label: Prepared(run.setup, files) for run in runs}

    def has_share(text: str) -> bool:
        """By the question, so that equal calls fall in one shard and are sent once."""
        return shards == 1 or int(storage.digest(text), 16) % shards == shard

    def answered(alike: Sequence[Run], models: Models) -> Iterator[Answered]:
        assert alike[0].model is not None
        judges = steering.get(alike[0].key, {})
        shared = Runtime(models.ask(alike[0].model, seed), nli=models.nli(own_nli(judges) or nli))
        if judges:
            shared = replace(shared, judge=import_object(panel)(models, judges, nli, seed, "steering"))
        sessions, programs = [], []
        for run, own in ((run, prepared[run.setup.label]) for run in alike):
            system = pipeline(run.method, run.defences, Reader.of(own.task.settings), JOURNAL)
            runtime = replace(shared, searcher=own.searcher)
            sessions.append(Session(system, runtime, run.key, has_share, run.method.explain))
            programs.append(sessions[-1].interact(own.task, own.dataset))
        shared.run(programs)
        for run, session in zip(alike, sessions, strict=True):
            for why in session.refused:
                raise UserError(f"Task {run.task}: {why}. Leave out that task, or method= and defence=.")
            yield from session.answered

    def batch_of(run: Run) -> tuple[str, ...]:
        """Variants that share a load stand next to each other."""
        assert run.model is not None
        return loading_key(run.model), run.model.model_dump_json(), storage.to_json(steering.get(run.key))

    with Models(JOURNAL) as models, sealed():
        batches = itertools.groupby(sorted(runs, key=batch_of), batch_of)
        storage.write_lines(replies, (one for _, alike in batches for one in answered(list(alike), models)), Answered)
