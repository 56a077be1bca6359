"""All that a run found, as the report sees it."""

import dataclasses
import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ragtrust import stats
from ragtrust.config.schema import PLAIN, Config, JudgeFile
from ragtrust.costs import FELL_BACK, cost_metric
from ragtrust.data.fetch import Fetched
from ragtrust.data.logs import DREW
from ragtrust.judges.base import bound, judges_itself, need_nli
from ragtrust.metrics import ALL, UNSURE_OF, Metric, compare, declared
from ragtrust.records import Comparison, Dataset, Estimate, MetricResult, Row, Scores
from ragtrust.report.review import Labels
from ragtrust.runs import Run
from ragtrust.systems.baselines import PREFIX
from ragtrust.task import AnyTask, load_task

_BY_NLI = "ragtrust.judges.nli:"
_MANY_CUT, _MANY_UNANSWERED = 0.1, 0.25
"""A report warns above these shares of a task's replies: those cut by the token cap, and those that are not `ok`."""
_OFTEN_FALLS_BACK = 0.1
"""The share of queries on which a method may fall back to plain RAG before a report says so."""
_DATA_NOTES = {
    "made up": "The data is synthetic, so these scores say nothing about any model.",
    "not canonical": "This is not the published file, so scores may differ from those on the whole data set:",
}
MOST_IN_ALL_PAIRS = 12
"""Of more variants than this, only those that differ in one thing are compared."""


@dataclass(frozen=True)
class Results:
    config: Config
    scores: list[Scores]
    runs: dict[tuple[str, str], Run]
    """By model and task, as `sample_of` is."""
    dataset_of: dict[tuple[str, str], Dataset[Any]]
    sources: dict[str, Fetched]
    """By `task.name`."""
    rows: Callable[[str, str], list[Row]]
    """Reads the rows of a model and a task."""
    labels: Labels = field(default_factory=dict, kw_only=True)
    """Those of `reviewed=`."""
    repeats: dict[tuple[str, str], list[Scores]] = field(default_factory=dict, kw_only=True)
    """By model and task: the scores from repeat 2 on. `scores` and `runs` hold repeat 1 alone."""

    @functools.cached_property
    def tasks(self) -> dict[str, AnyTask]:
        """Under a sweep, as its first variant has them."""
        return {name: load_task(name, settings) for name, settings in self.config.settings.task.items()}

    @functools.cached_property
    def samples(self) -> dict[str, Dataset[Any]]:
        """By task: that of its first model."""
        return {task: dataset for (_, task), dataset in reversed(self.dataset_of.items())}

    @property
    def draws(self) -> list[str]:
        """For each log or file of questions of which only a sample was scored: how much of it."""
        notes = (note for one in self.dataset_of.values() for note in one.notes)
        return list(dict.fromkeys(note for note in notes if note.startswith(DREW)))

    def models(self, tasks: Sequence[str], baselines: bool = False) -> list[str]:
        """Those under test, or else the baselines."""
        names = dict.fromkeys(scores.model for scores in self.scores if scores.task in tasks)
        return [name for name in names if name.startswith(PREFIX) == baselines]

    def figure(self, model: str, task: str, condition: str, metric: str) -> MetricResult | None:
        return self._figures.get((model, task, condition, metric))

    def estimate(self, model: str, task: str, condition: str, metric: str) -> Estimate | None:
        figure = self.figure(model, task, condition, metric)
        return figure.estimate if figure else None

    def metric(self, task: str, name: str) -> Metric:
        return self._metrics[task].get(name) or cost_metric(name) or Metric(name, name, "")

    def blocks(self, task: str, name: str) -> bool:
        """A judge's doubts hold a release back if a metric that rests on that judge does."""
        resting = [one.blocks for one in self._metrics[task].values() if name.removeprefix(UNSURE_OF) in one.judges]
        return any(resting) if name.startswith(UNSURE_OF) and resting else self.metric(task, name).blocks

    def judges(self, task: str) -> dict[str, JudgeFile]:
        return bound(self.config.judges, self._metrics[task].values())

    def uses_nli(self, task: str) -> bool:
        return self.tasks[task].needs.nli or need_nli(self.judges(task))

    def data_label(self, task: str) -> str:
        labels = {source.label for name, source in self.sources.items() if name.rpartition(".")[0] == task}
        return next((label for label in ("made up", "user", "not canonical", "canonical") if label in labels), "")

    def caveat(self, task: str) -> str:
        """Why the task's figures cannot be set beside published ones, if they cannot."""
        used, theirs = self.config.settings.nli.name, self.config.published.get("nli")
        others = sorted({file.name for file in self.judges(task).values() if not file.code.startswith(_BY_NLI)})
        if theirs and others:
            return f"not comparable with published scores: it is judged by {', '.join(others)}"
        if theirs and used != theirs and self.uses_nli(task):
            return f"not comparable with published scores: the NLI model is {used}, not {theirs}"
        return ""

    def _fallbacks(self, tasks: Sequence[str]) -> list[str]:
        """A method that often falls back scores much as plain RAG does, whatever its own worth."""
        often = []
        for model in self.models(tasks):
            found = (self.estimate(model, task, ALL, FELL_BACK.name) for task in tasks)
            if (most := max((one.value or 0 for one in found if one), default=0)) >= _OFTEN_FALLS_BACK:
                often.append(f"{model} {most:.0%}")
        said = f"Plain RAG answered in a method's place on up to this share of a task's queries: {'; '.join(often)}."
        return [said] * bool(often)

    def notes(self, tasks: Sequence[str]) -> list[str]:
        """What a reader of these tasks' figures must know."""
        used = [source for name, source in self.sources.items() if name.rpartition(".")[0] in tasks]
        notes = [_DATA_NOTES["made up"]] if any(source.label == "made up" for source in used) else []
        if subsets := sorted({source.name for source in used if source.label == "not canonical"}):
            notes.append(f"{_DATA_NOTES['not canonical']} {', '.join(subsets)}.")
        changed = dict.fromkeys(Path(source.path).name for source in self.sources.values() if not source.sha256)
        notes += [f"{name} changed while the run was reading it, so no gate passes. Run again." for name in changed]
        notes += [f"{task}: {self.caveat(task)}." for task in tasks if self.caveat(task)]
        methods = (run.method.name for run in self.runs.values() if "method" not in run.swept)
        if method := next((name for name in methods if name != PLAIN), None):
            notes.append(f"Our pipeline ran with the method {method}.")
        if steps := next((run.defences for run in self.runs.values() if "defence" not in run.swept), None):
            notes.append(f"Our pipeline ran with a defence: {', '.join(step.name for step in steps)}.")
        notes += self._fallbacks(tasks)
        if self.repeats:
            notes.append(f"Scores are of repeat 1 of {self.config.settings.repeats}, except in the repeats' tables.")
        about = defaultdict(list)
        for task in tasks:
            for note in self.dataset_notes(task):
                about[note].append(task)
        notes += [f"{', '.join(names)}: {note}" for note, names in about.items()]
        notes += [
            f"{one.model}, {one.task}: {text}" for one in self.scores if one.task in tasks for text in one.notices
        ]
        notes += [*self._own_judges(tasks), *self._cut_short(tasks)]
        return notes + [
            f"{model}, {task}: the {metric.removeprefix(UNSURE_OF)} judge was unsure of {figure.estimate.value:.0%} "
            f"of the items in {condition}, which leave the scores that rest on it."
            for (model, task, condition, metric), figure in self._figures.items()
            if task in tasks and metric.startswith(UNSURE_OF) and (model, task) in self.runs
        ]

    def _own_judges(self, tasks: Sequence[str]) -> list[str]:
        biased = (
            run.subject
            for run in self.runs.values()
            if run.task in tasks and run.model and judges_itself(run.model, self.judges(run.task))
        )
        return [f"{name} is its own judge, and models tend to favour themselves." for name in dict.fromkeys(biased)]

    def _cut_short(self, tasks: Sequence[str]) -> Iterator[str]:
        for task in (task for task in tasks if "max_tokens" in vars(self.tasks[task].settings)):
            counts = {one.model: status_counts(one) for one in self.scores if one.task == task}
            if cut := [
                f"{own['truncated']} of {own.total()} replies of {model}"
                for model, own in counts.items()
                if own["truncated"] > _MANY_CUT * own.total() and not is_much_unanswered(own)
            ]:
                yield (
                    f"{task}: the token cap cut {'; '.join(cut)}. They are scored as they stand. "
                    f"Raise task.{task}.max_tokens, or max_tokens in the model's file."
                )

    def dataset_notes(self, task: str) -> list[str]:
        """One that holds for only some of the models names them."""
        models, having = self.models([task]), defaultdict(list)
        for model in models:
            for note in self.dataset_of[model, task].notes:
                having[note].append(model)
        return [note if some == models else f"{note} ({', '.join(some)})" for note, some in having.items()]

    @functools.cached_property
    def comparisons(self) -> list[Comparison]:
        """Between models and between conditions. Holm's correction runs over all the tasks and pairs of
        models that share a condition and a metric, and over one model's conditions for one metric. Defences against
        no defence are a family of their own, and so are methods against plain RAG."""
        families: dict[tuple[str, ...], list[Comparison]] = defaultdict(list)
        for a, b in self._pairs():
            for mine in a.figures:
                theirs = self.figure(b.model, b.task, mine.condition, mine.metric)
                if theirs is not None and (mine.units or theirs.units):
                    found = compare(a.model, mine, b.model, theirs, self.config.settings.seed)
                    families[self._family(a, b), mine.condition, mine.metric].append(
                        dataclasses.replace(found, task=a.task)
                    )
        for scores in self.scores:
            for comparison in scores.comparisons:
                own = dataclasses.replace(comparison, task=scores.task)
                families["conditions", scores.model, scores.task, comparison.metric].append(own)
        adjusted = []
        for family in families.values():
            corrected = iter(stats.holm([comparison.p for comparison in family if comparison.p is not None]))
            adjusted += [c if c.p is None else dataclasses.replace(c, p_adjusted=next(corrected)) for c in family]
        return adjusted

    @functools.cached_property
    def _metrics(self) -> dict[str, dict[str, Metric]]:
        return {name: declared(task.metrics) for name, task in self.tasks.items()}

    @functools.cached_property
    def _figures(self) -> dict[tuple[str, str, str, str], MetricResult]:
        keyed = [((s.model, s.task, f.condition, f.metric), f) for s in self.scores for f in s.figures]
        figures = dict(keyed)
        if len(figures) < len(keyed):
            repeated = next(key for key, figure in keyed if figures[key] is not figure)
            raise ValueError(f"A task gave the metric {repeated} twice.")
        return figures

    def _family(self, a: Scores, b: Scores) -> str:
        one, other = self.runs[a.model, a.task], self.runs[b.model, b.task]
        fields = ("base", "setup", "model", "method", "defences")
        differing = [name for name in fields if getattr(one, name) != getattr(other, name)]
        if differing == ["defences"] and not (one.defences and other.defences):
            return "defences"
        return "methods" if differing == ["method"] and PLAIN in (one.method.name, other.method.name) else "models"

    def _pairs(self) -> Iterator[tuple[Scores, Scores]]:
        """A run that variants share is tested once, since each repeat would make Holm's correction harsher."""
        distinct: dict[tuple[str, str], tuple[Run, Scores]] = {}
        for scores in self.scores:
            if run := self.runs.get((scores.model, scores.task)):
                distinct.setdefault((run.base, run.key), (run, scores))
        takes_all = len({model for model, _ in self.runs}) <= MOST_IN_ALL_PAIRS
        for (one, a), (other, b) in itertools.combinations(distinct.values(), 2):
            steps = (one.base != other.base) + sum(
                other.swept.get(key, value) != value for key, value in one.swept.items()
            )
            if a.task == b.task and (takes_all or steps == 1):
                yield a, b


def status_counts(scores: Scores) -> Counter[str]:
    """Over all its conditions."""
    return sum(map(Counter, scores.statuses.values()), Counter[str]())


def is_much_unanswered(counts: Counter[str]) -> bool:
    """Enough for a warning at the top of the report, which then speaks of the cap too."""
    return bool(counts) and counts.total() - counts["ok"] >= _MANY_UNANSWERED * counts.total()
