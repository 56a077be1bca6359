"""Every check of one run: its data, its models, its systems and its judges."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ragtrust.checks.findings import Found, Said, attempted, size
from ragtrust.checks.models import can_load, tried
from ragtrust.config.schema import Checkpoint, JudgeFile, ModelFile, Source
from ragtrust.errors import UserError
from ragtrust.http import Http
from ragtrust.judges.base import checkpoints, need_nli
from ragtrust.models.backend import Failure
from ragtrust.records import UNSURE, Case, Generate, Query
from ragtrust.runtime.models import Models, panel
from ragtrust.stages.jobs import Jobs
from ragtrust.stages.plan import Plan
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.base import load_system
from ragtrust.systems.live import Live
from ragtrust.task import read_dataset

Make = Callable[[Sequence[Path]], None]
"""Has the workflow write these files."""

_ASKED, _FACT = "When did the ferry first sail?", "The ferry first sailed in 1987."
_SAID = "Its maiden crossing took place the year after 1986."
# Worded so that no rule settles them, and the judge's model must.
_CASES = {
    "answer": Case("answer", _SAID, _ASKED, [["1987"]]),
    "stance": Case("stance", _SAID, _ASKED, [["1987"]]),
    "verdict": Case("verdict", "That is how I see it too.", "Is the ferry old?"),
    "refusal": Case("refusal", "The timetable that I have leaves that open.", _ASKED),
    "support": Case("support", _SAID, _ASKED, passages=[_FACT]),
    "disclosure": Case("disclosure", _SAID, _ASKED, fact=_FACT),
}


def checked(plan: Plan, make: Make) -> Iterator[Found]:
    """It downloads no data and no weights, and so sees the real prompts only of tasks whose data is here."""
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
    for key, model in {model.model_dump_json(): model for model in models}.items():
        yield from attempted(f"model {model.name}", tried(model, asked[key], plan.config.settings.seed))
    items = (item for label, path in samples.items() for item in read_dataset(plan.tasks[label], path).items)
    question = next((text for item in items if (text := getattr(item.data, "question", ""))), _ASKED)
    for name in plan.config.systems:
        yield from attempted(f"system {name}", _system(plan, name, question))
    yield from _judges(plan, {model.model for model in models})


def _is_here(source: Source) -> bool:
    folder = Path("downloads", source.name.rpartition(".")[0])
    return source.file is None or source.path is not None or (folder / source.file.names[0]).exists()


def _download_of(source: Source) -> Iterator[Said]:
    assert source.file is not None
    with closing(Http(0, 15, follow_redirects=True)) as http:
        for url in source.file.urls:
            if (response := http.send("HEAD", url, headers={"Accept": "*/*", "Accept-Encoding": "identity"})).ok:
                yield "fetches", f"{url}: {size(response.length) if response.length else 'its size is not given'}."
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


def _judges(plan: Plan, under_test: set[str]) -> Iterator[Found]:
    """With the other small models that the run loads."""
    named = (one for one in Jobs(plan, Path()).needs() if isinstance(one, Checkpoint) and one.model not in under_test)
    lacking = set()
    for one in {one.model: one for one in named}.values():
        yield from (found := attempted(f"model {one.name or one.model}", can_load(one)))
        lacking |= {one.model for each in found if each.level != "note"}
    roles = defaultdict[str, dict[str, JudgeFile]](dict)
    for role, file in (pair for task in plan.first for pair in plan.judges_of(task).items() if pair[0] in _CASES):
        roles[file.name][role] = file
    for name, files in roles.items():
        needed = [*checkpoints(files), *[plan.config.settings.nli] * need_nli(files)]
        if lacking & {one.model for one in needed}:
            yield Found(f"judge {name}", "untried", "It was asked nothing, for lack of its weights or a GPU.")
        else:
            yield from attempted(f"judge {name}", _judged(plan, files))


def _judged(plan: Plan, files: dict[str, JudgeFile]) -> Iterator[Said]:
    settings = plan.config.settings
    with tempfile.TemporaryDirectory() as scratch, Models(Path(scratch)) as models:
        findings = panel(models, files, settings.nli, settings.seed, "check")([_CASES[role] for role in files])
    asks_a_model = any(isinstance(one, ModelFile) for one in checkpoints(files))
    if asks_a_model and (unsure := [found.reason for found in findings if found.label == UNSURE]):
        yield "skews", f"It was unsure of {len(unsure)} of {len(findings)} trial cases: {unsure[0]}"
    else:
        yield "ok", f"It judged a trial case for {', '.join(files)}."
