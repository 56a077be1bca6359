"""From replies to per-item values (judge), and from those to figures (score)."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ragtrust import stats, storage
from ragtrust.config.schema import JudgeFile, ModelFile, NliFile
from ragtrust.costs import Costing, Usage, cost_metric
from ragtrust.metrics import Tally, declared_under
from ragtrust.models.client import loading_key, say_if_remote
from ragtrust.progress import begin_part, say
from ragtrust.records import Dataset, MetricResult, Row, Scores
from ragtrust.runs import Run, Setup
from ragtrust.runtime.models import Models, panel
from ragtrust.runtime.runtime import NO_MODEL, Runtime
from ragtrust.stages.interact import Answered, answered, by_item, plain
from ragtrust.stages.layout import JOURNAL
from ragtrust.stages.prepared import Files, Prepared
from ragtrust.systems.baselines import POLICIES, PREFIX, Baseline
from ragtrust.task import AnyTask, read_dataset
from ragtrust.unscored import Ledger, why_unasked

_USAGE = "usage.json"


def datasets_of(runs: Sequence[Run], files: Sequence[Path]) -> dict[str, Dataset[Any]]:
    """By `Run.items`, in whose order the rules list the files."""
    distinct = {run.items: run for run in runs}
    return {key: read_dataset(run.setup.load(), path) for (key, run), path in zip(distinct.items(), files, strict=True)}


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
    drawn = datasets_of([run for part in parts for run in part.runs], samples)
    files = Files(index_names, indexes)
    heard = functools.lru_cache(1)(functools.partial(_heard, replies))
    # Subject by subject, so that only one's replies are in memory.
    bases = dict.fromkeys(run.base for part in parts for run in part.runs)
    shares = (replace(part, runs=[run for run in part.runs if run.base == base]) for base in bases for part in parts)
    turns = [share for share in shares if share.runs]
    with Models(JOURNAL) as models:
        for number, turn in enumerate(turns):
            begin_part(f"{turn.runs[0].base}, {turn.runs[0].task}", number, len(turns))
            _judge_runs(turn, drawn, heard(turn.runs[0].base), files, models, rows)


def rows_file(folder: Path, run: Run, ending: str = "jsonl") -> Path:
    return folder / run.base / f"{run.key}.{ending}"


def _heard(files: Sequence[Path], base: str) -> Mapping[str, list[Answered]]:
    """By the key of each run."""
    heard = defaultdict(list)
    for one in (one for path in files if path.parent.name == base for one in storage.read_lines(path, Answered)):
        heard[one.run].append(one)
    return heard


def _judge_runs(
    part: Judging,
    drawn: Mapping[str, Dataset[Any]],
    heard: Mapping[str, list[Answered]],
    files: Files,
    models: Models,
    rows: Path,
) -> None:
    first = part.runs[0].setup.load()
    if first.needs.holds_secrets:
        for model in {file.model.name: file.model for file in part.judges.values() if file.model}.values():
            say_if_remote(model, "The revoked facts and the system's replies")
    seed = first.settings.seed
    judges = panel(models, part.judges, part.nli, seed, first.needs.judged_with or first.name)
    helpers = {name: models.ask(file, seed) for name, file in part.helpers.items()}
    distinct = {run.key: run for run in reversed(part.runs)}.values()
    for run in sorted(distinct, key=lambda run: (run.model and loading_key(run.model)) or ""):
        task, ask = run.setup.load(), models.ask(run.model, seed) if run.model else NO_MODEL
        runtime = Runtime(ask, judges, models.nli(part.nli), files.searcher(run.setup.label, task), helpers)
        found = task.rows(drawn[run.items], by_item(heard[run.key]), runtime, run.subject)
        storage.write_lines(rows_file(rows, run), found)
        usages = (Usage.of(one.item_id, one.trace) for one in heard[run.key] if one.trace.is_observed)
        storage.write_lines(rows_file(rows, run, _USAGE), usages)
        storage.write(rows_file(rows, run, "notices.json"), notices := judges.notices())
        for notice in notices:
            say(f"notice: {run.task}: {notice}")


def score(runs: list[Run], costings: dict[str, Costing], samples: list[Path], rows: Path, figures: Path) -> None:
    """`costings` are by the key of each run that asks our pipeline."""
    drawn = datasets_of(runs, samples)

    def scored(run: Run) -> Scores:
        dataset, costs = drawn[run.items], []
        if costing := costings.get(run.key):
            costs = costing.results(storage.read_lines(rows_file(rows, run, _USAGE), Usage), len(dataset.items))
        found = scores_of(run.setup.load(), run.subject, dataset, storage.read_lines(rows_file(rows, run), Row), costs)
        return replace(found, notices=storage.read(rows_file(rows, run, "notices.json"), list[str]))

    storage.write_lines(figures, map(scored, runs))


def baselines(
    setup: Setup,
    judges: dict[str, JudgeFile],
    nli: NliFile | None,
    skipped: bool,
    index_names: dict[str, str],
    samples: list[Path],
    rankings: list[Path],
    indexes: list[Path],
    figures: Path,
) -> None:
    # `evaluate` metrics are for the models; loading them for every policy would cost more than it tells.
    setup = replace(setup, settings=setup.settings | ({"evaluate": {}} if "evaluate" in setup.settings else {}))
    own, models, results = Prepared(setup, Files(index_names, indexes, samples, rankings)), Models(JOURNAL), []
    task, dataset = own.task, own.dataset
    runtime = Runtime(judge=panel(models, judges, nli), nli=models.nli(nli), searcher=own.searcher)
    for name, policy in ((PREFIX + name, policy) for name, policy in POLICIES.items()):
        if skipped:
            none = stats.undefined("needs the NLI model: set baselines_nli=true")
            results.append(
                Scores(name, task.name, [replace(one, estimate=none) for one in task.aggregate(dataset, [])])
            )
        else:
            traces = answered(task, dataset, Baseline(policy, plain(task)), runtime)
            results.append(scores_of(task, name, dataset, task.rows(dataset, traces, runtime, name)))
    storage.write_lines(figures, results)


def scores_of(
    task: AnyTask, subject: str, dataset: Dataset[Any], rows: Sequence[Row], costs: Sequence[MetricResult] = ()
) -> Scores:
    tally = Tally(rows, task.settings.seed)
    figures = [
        *(_with_reason(one, dataset.unasked) for one in task.aggregate(dataset, rows)),
        *tally.doubts(len(dataset.items)),
    ]
    left_out = {item.id: why for item in dataset.items if (why := task.left_out(item))}
    ledger = Ledger((item.id for item in dataset.items), rows, left_out)
    figures = [
        ledger.account(one, declared_under(task.metrics, one.within[0], one.metric), dataset.unasked) for one in figures
    ]
    # A task's own metric of the same name stands.
    taken = {(one.condition, one.metric) for one in figures}
    spent = [ledger.account(one, cost_metric(one.metric)) for one in costs if (one.condition, one.metric) not in taken]
    return Scores(subject, task.name, figures + spent, task.comparisons(subject, figures), tally.statuses())


def _with_reason(figure: MetricResult, unasked: dict[str, str]) -> MetricResult:
    """A figure that needs more than the system can do says so."""
    why = why_unasked(unasked, figure.within[0])
    return replace(figure, estimate=stats.undefined(why)) if why and not figure.estimate.n else figure
