"""Every check of one run: its data, its models, its systems and its judges."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ragtrust.checks.findings import Found, Said, attempted, size
from ragtrust.checks.judges import ASKED, CASES, local_models
from ragtrust.checks.models import can_load, has_weights
from ragtrust.checks.trial import JudgeTrial, Make, ModelTrial, Trial, submitted
from ragtrust.config.schema import Checkpoint, JudgeFile, Source
from ragtrust.errors import UserError
from ragtrust.http import Http
from ragtrust.models.backend import Failure
from ragtrust.records import Generate, Query
from ragtrust.stages.jobs import Jobs
from ragtrust.stages.plan import Plan
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.base import load_system
from ragtrust.systems.live import Live
from ragtrust.task import read_dataset


def checked(plan: Plan, make: Make, submits: bool) -> Iterator[Found]:
    """It downloads no data and no weights, and so sees the real prompts only of tasks whose data is here.

    If it `submits`, each local model and judge is tried in a job."""
    absent = {key: source for key, source in plan.sources.items() if not _is_here(source)}
    for source in absent.values():
        yield from attempted(f"data {source.name}", _download_of(source))
    waiting = [task for task in plan.first if absent.keys() & set(plan.sources_of(task).values())]
    if waiting:
        why = "Their prompts are unknown until the data is here. `ragtrust run prefetch` gets it; then check again."
        yield Found(", ".join(waiting), "untried", why)
    work, ready = Path("work", plan.config.name), [run for run in plan.asking() if run.task not in waiting]
    setups = {run.setup.label: run.setup for run in ready}
    names = plan.index_names(ready)
    files = Files(
        names,
        [Path("work", "_indexes", name) for name in names.values()],
        [work / ("retrieve" if label in names else "sample") / f"{label}.json" for label in setups],
        [work / "rankings" / f"{label}.json" for label in names],
    )
    tasks = (task for task in plan.first if task not in waiting and plan.config.systems)
    samples = {plan.first[task]: work / "sample" / f"{plan.first[task]}.json" for task in tasks}
    yield from (faults := attempted("inputs", _made(make, [*files.samples, *samples.values()])))
    if any(found.level == "stops" for found in faults):
        ready, samples = [], {}

    prepared = {label: Prepared(setup, files) for label, setup in setups.items()}
    asked = defaultdict[str, dict[str, list[Generate]]](dict)
    for run in ready:
        assert run.model is not None
        asked[run.model.model_dump_json()][run.setup.label] = prepared[run.setup.label].first_calls
    models = [*(run.model for run in plan.runs if run.model), *plan.config.helpers.values()]
    under_test = {model.model for model in models}
    small = (one for one in Jobs(plan, Path()).needs() if isinstance(one, Checkpoint) and one.model not in under_test)
    for one in {one.model: one for one in small}.values():
        yield from attempted(f"model {one.name or one.model}", has_weights(one) if submits else can_load(one))
    trials: list[tuple[Trial, list[Checkpoint]]] = [
        (ModelTrial(model, asked[key], plan.config.settings.seed), [model] if model.is_local else [])
        for key, model in {model.model_dump_json(): model for model in models}.items()
    ]
    trials += _judge_trials(plan)
    for trial, local in trials:
        yield from () if submits and local else trial.run()
    if queued := [(trial, local) for trial, local in trials if submits and local]:
        yield from submitted(queued, plan.config.name, make)
    items = (item for label, path in samples.items() for item in read_dataset(plan.tasks[label], path).items)
    question = next((text for item in items if (text := getattr(item.data, "question", ""))), ASKED)
    for name in plan.config.systems:
        yield from attempted(f"system {name}", _system(plan, name, question))


def _is_here(source: Source) -> bool:
    folder = Path("downloads", source.name.rpartition(".")[0])
    return source.file is None or source.path is not None or (folder / source.file.names[0]).exists()


def _download_of(source: Source) -> Iterator[Said]:
    assert source.file is not None
    with closing(Http(0, 15, follow_redirects=True)) as http:
        for url in source.file.urls:
            if (response := http.send("HEAD", url, headers={"Accept": "*/*", "Accept-Encoding": "identity"})).ok:
                length = response.headers.get("content-length", "")
                yield "fetches", f"{url}: {size(int(length)) if length.isdigit() else 'its size is not given'}."
                return
    # Some servers answer a GET and no HEAD.
    yield "note", f"{source.file.names[0]} is to be downloaded, but none of its addresses answers. See data_dir=."


def _made(make: Make, files: Sequence[Path]) -> Iterator[Said]:
    if files:
        make(files)
        yield "ok", "They can be read, and the items are drawn."


def _system(plan: Plan, name: str, question: str) -> Iterator[Said]:
    """Nothing is recorded, since an audit's replies belong to a state."""
    fields = plan.config.systems[name]
    if not isinstance(system := load_system(name, fields | ({"retries": 0} if "url" in fields else {})), Live):
        yield "untried", "Its replies are recorded, so the run pays nothing for them."
        return
    system.start()
    if isinstance(reply := system.reply(Query(question)), Failure):
        raise UserError(f"{system.where}: a trial question got no reply ({reply.cause}).")
    if not reply["answer"].strip():
        yield "skews", "Its answer to a trial question is empty. Check the path in `answer`."
    shown = [field for field in ("retrieved", "passages", "citations", "tool_calls") if reply.get(field)]
    yield "ok", f"It answered a trial question, and showed {', '.join(shown) or 'nothing else'}."


def _judge_trials(plan: Plan) -> Iterator[tuple[Trial, list[Checkpoint]]]:
    roles, settings = defaultdict[str, dict[str, JudgeFile]](dict), plan.config.settings
    for role, file in (pair for task in plan.first for pair in plan.judges_of(task).items() if pair[0] in CASES):
        roles[file.name][role] = file
    for name, files in roles.items():
        yield JudgeTrial(f"judge {name}", files, settings.nli, settings.seed), local_models(files, settings.nli)
