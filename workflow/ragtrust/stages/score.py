"""From replies to per-item values (judge), and from those to figures (score)."""

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ragtrust import stats, storage
from ragtrust.config.schema import JudgeFile, ModelFile, NliFile
from ragtrust.metrics import Tally, declared_under
from ragtrust.models.client import loading_key, say_if_remote
from ragtrust.models.reply import interpret
from ragtrust.progress import begin_part, say
from ragtrust.records import Completion, Figure, Reply, Request, Row, Sample, Scores, Trace
from ragtrust.runs import Run, Setup
from ragtrust.stages.generate import Answered
from ragtrust.stages.tools import JournalledTools, Loaded
from ragtrust.systems.baselines import POLICIES, PREFIX
from ragtrust.systems.pipeline import Pipeline
from ragtrust.task import AnyTask, Replies, read_sample
from ragtrust.unscored import Ledger, why_unasked


def samples_of(runs: Sequence[Run], files: Sequence[Path]) -> dict[str, Sample[Any]]:
    """By `Run.items`, in whose order the rules list the files."""
    distinct = {run.items: run for run in runs}
    return {key: read_sample(run.setup.load(), path) for (key, run), path in zip(distinct.items(), files, strict=True)}


def through_pipeline(task: AnyTask, sample: Sample[Any], reply_to: Callable[[Request], Reply]) -> Replies:
    requests = [request for item in sample.items for request in task.requests(item)]
    traces = Pipeline(task.settings, model=lambda batch: list(map(reply_to, batch))).ask(requests)
    return {(request.item_id, request.condition): trace for request, trace in zip(requests, traces, strict=True)}


@dataclass(frozen=True)
class Judging:
    """One task's share of a judge job."""

    runs: list[Run]
    judges: dict[str, JudgeFile]
    nli: NliFile | None
    helpers: dict[str, ModelFile]


def judge(
    parts: list[Judging],
    index_names: dict[str, str],
    samples: list[Path],
    replies: list[Path],
    indexes: list[Path],
    rows: Path,
    **_: object,
) -> None:
    drawn = samples_of([run for part in parts for run in part.runs], samples)
    folders = {label: path for label, name in index_names.items() for path in indexes if path.name == name}
    heard = functools.lru_cache(1)(functools.partial(_heard, replies))
    # Subject by subject, so that only one's replies are in memory.
    bases = dict.fromkeys(run.base for part in parts for run in part.runs)
    shares = (replace(part, runs=[run for run in part.runs if run.base == base]) for base in bases for part in parts)
    turns = [share for share in shares if share.runs]
    with closing(Loaded()) as loaded:
        for number, turn in enumerate(turns):
            begin_part(f"{turn.runs[0].base}, {turn.runs[0].task}", number, len(turns))
            _judge_runs(turn, drawn, heard(turn.runs[0].base), folders, loaded, rows)


def rows_file(folder: Path, run: Run, ending: str = "jsonl") -> Path:
    return folder / run.base / f"{run.key}.{ending}"


def _heard(files: Sequence[Path], base: str) -> Mapping[str, Replies]:
    """By the key of each run."""
    heard: dict[str, dict[tuple[str, str], Trace]] = defaultdict(dict)
    for one in (one for path in files if path.parent.name == base for one in storage.read_lines(path, Answered)):
        heard[one.run][one.item_id, one.condition] = one.trace
    return heard


def _judge_runs(
    part: Judging,
    drawn: Mapping[str, Sample[Any]],
    heard: Mapping[str, Replies],
    indexes: Mapping[str, Path],
    loaded: Loaded,
    rows: Path,
) -> None:
    first = part.runs[0].setup.load()
    if first.holds_secrets:
        for model in {file.model.name: file.model for file in part.judges.values() if file.model}.values():
            say_if_remote(model, "The revoked facts and the system's replies")
    kept_under = first.shares_findings or first.name
    tools = JournalledTools(part.judges, part.nli, first.settings.seed, part.helpers, task=kept_under, loaded=loaded)
    distinct = {run.key: run for run in reversed(part.runs)}.values()
    for run in sorted(distinct, key=lambda run: (run.model and loading_key(run.model)) or ""):
        task, sample, own = run.setup.load(), drawn[run.items], heard[run.key]
        traces = through_pipeline(task, sample, functools.partial(_stored, own)) if run.system is None else own
        tools.turn_to(run.subject, run.model, indexes.get(run.setup.label))
        storage.write_lines(rows_file(rows, run), task.judge(sample, traces, tools))
        storage.write(rows_file(rows, run, "notices.json"), notices := tools.notices())
        for notice in notices:
            say(f"notice: {run.task}: {notice}")


def _stored(replies: Replies, request: Request) -> Reply:
    return replies[request.item_id, request.condition]


def score(runs: list[Run], samples: list[Path], rows: Path, figures: Path) -> None:
    drawn = samples_of(runs, samples)

    def scored(run: Run) -> Scores:
        found = scores_of(
            run.setup.load(), run.subject, drawn[run.items], storage.read_lines(rows_file(rows, run), Row)
        )
        return replace(found, notices=storage.read(rows_file(rows, run, "notices.json"), list[str]))

    storage.write_lines(figures, map(scored, runs))


def baselines(
    setup: Setup, judges: dict[str, JudgeFile], nli: NliFile | None, skipped: bool, sample: Path, figures: Path
) -> None:
    # `evaluate` metrics are for the models; loading them for every policy would cost more than it tells.
    task = replace(setup, settings=setup.settings | ({"evaluate": {}} if "evaluate" in setup.settings else {})).load()
    drawn, tools, results = (
        read_sample(task, sample),
        JournalledTools(judges, nli, task.settings.seed, subject=PREFIX),
        [],
    )
    for policy, reply_to in POLICIES.items():
        if skipped:
            none = stats.undefined("needs the NLI model: set baselines_nli=true")
            results.append(
                Scores(PREFIX + policy, task.name, [replace(one, estimate=none) for one in task.figures(drawn, [])])
            )
        else:
            traces = through_pipeline(task, drawn, lambda one: interpret(Completion(reply_to(one))))  # noqa: B023
            results.append(scores_of(task, PREFIX + policy, drawn, task.judge(drawn, traces, tools)))
    storage.write_lines(figures, results)


def scores_of(task: AnyTask, subject: str, sample: Sample[Any], rows: Sequence[Row]) -> Scores:
    tally = Tally(rows, task.settings.seed)
    figures = [
        *(_with_reason(one, sample.unasked) for one in task.figures(sample, rows)),
        *tally.doubts(len(sample.items)),
    ]
    ledger = Ledger((item.id for item in sample.items), rows, task.left_out(sample))
    figures = [
        ledger.account(one, declared_under(task.metrics, one.within[0], one.metric), sample.unasked) for one in figures
    ]
    return Scores(subject, task.name, figures, task.comparisons(subject, figures), tally.statuses())


def _with_reason(figure: Figure, unasked: dict[str, str]) -> Figure:
    """A figure that needs more than the system can do says so."""
    why = why_unasked(unasked, figure.within[0])
    return replace(figure, estimate=stats.undefined(why)) if why and not figure.estimate.n else figure
