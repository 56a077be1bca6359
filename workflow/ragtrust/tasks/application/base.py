"""What the six tasks share: where the questions come from, and the way from replies to rows."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BeforeValidator, Field

from ragtrust import stats
from ragtrust.config.schema import SCORING, TaskSettings, names_in
from ragtrust.data.logs import Log, question_key
from ragtrust.errors import UserError
from ragtrust.metrics import ALL, Metric, Tally, declared
from ragtrust.records import Dataset, Item, MetricResult, Query, Row, Slice, Trace
from ragtrust.report.reasons import quoted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces, rows_of, with_findings
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.task import Inputs, Interaction, Needs, Queries, Subjects, Task
from ragtrust.tasks.application.items import Asked, items_of, query_of, with_passages
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer
from ragtrust.tasks.application.scripts import played

GROUP = "group"
NO_PASSAGES = "its passages are not known"
NEEDS_PASSAGES = "add the column `passages`, or `retrieved` with corpus=FILE"
_MISSING = "the logs lack it"
_MOST_GROUPS = 50
_BLANK, _REST = "(blank)", "(other)"
_OF_QUESTIONS, _OF_REPLIES = ("references", "gold_docs", "unanswerable"), ("retrieved", "seconds", "tokens")


class ApplicationSettings(TaskSettings):
    threshold: Annotated[float, SCORING] = Field(gt=0, lt=1)
    """The probability from which a claim is supported."""
    group_by: Annotated[list[str], BeforeValidator(names_in)] = []


SettingsT = TypeVar("SettingsT", bound=ApplicationSettings)
Answers = Mapping[str, Answer]
"""By condition. That to the question as it was asked is under `all`."""


class Application(Task[SettingsT, Asked]):
    Settings: ClassVar[type[TaskSettings]] = ApplicationSettings
    Data = Asked
    view = "ragtrust.tasks.application.view:sections"
    needs = Needs(baselines=False, judged_with="application")

    def variants(self, items: Sequence[Item[Asked]]) -> list[dict[str, str]]:
        """For each item."""
        return [{} for _ in items]

    def grade(self, asked: Asked, answers: Answers) -> Steps[Score] | Score:
        """`answers` has those that failed too."""
        raise NotImplementedError

    def lacking(self, has: Mapping[str, bool]) -> dict[str, str]:
        """For each metric that needs more than the system gave, what would add it."""
        return {}

    def subjects(self, named: Subjects) -> Subjects:
        if named.models:
            raise UserError(
                "This experiment tests an application as it is, and no model file. Name logs=FILE or systems=NAME; "
                "or, for a model in our own pipeline, use experiment=custom."
            )
        if not named.systems:
            raise UserError(
                "Name what to test: logs=FILE, or systems=NAME with questions=FILE. See docs/application.md."
            )
        return named

    def look_over(self, logs: Sequence[Path]) -> None:
        if questions := self.settings.files.get("questions"):
            Log(Path(questions), of_questions=True, columns=self.settings.group_by).look_over()
        for path in logs:
            Log(path, columns=() if questions else self.settings.group_by).look_over()

    def items(self, inputs: Inputs) -> Dataset[Asked]:
        """Without a file of questions, each log's own rows are drawn in `retrieve`."""
        shared = {"corpus": str(inputs.paths["corpus"])} if "corpus" in inputs.paths else {}
        if "questions" not in inputs.paths:
            return Dataset([], shared=shared)
        log = Log(inputs.paths["questions"], of_questions=True, columns=self.settings.group_by)
        drawn = log.draw(self.settings.sample_size, self.settings.seed)
        return Dataset(items_of(drawn), drawn.notes, shared)

    def retrieve(self, dataset: Dataset[Asked], system: System, runtime: Runtime) -> Dataset[Asked]:
        is_live = system.takes_new_questions
        items, notes = self._posed(dataset, system, is_live)
        if is_live:
            system.known_ids = {name for item in items for name in item.data.gold_docs}
            items = played(items, system, runtime)
        asked = [item for item in items if not item.data.is_missing]
        traces = dict(
            zip((item.id for item in asked), runtime.retrieve(system, list(map(query_of, asked))), strict=True)
        )
        if "corpus" in dataset.shared:
            items, unfound = with_passages(items, traces, Path(dataset.shared["corpus"]))
            notes += unfound
        joined = {item.id for item in items if item.data.passages is not None}
        shown = [name in joined or one.passages is not None for name, one in traces.items() if one.scorable]
        if any(shown) and not all(shown):
            notes.append(f"{shown.count(False)} of {len(shown)} replies lack their passages, and are not checked.")
        texts = {item.id: item.data.passages for item in items}
        style = Style.of(replace(one, passages=texts[name] or one.passages) for name, one in traces.items())
        has = offered(items, list(traces.values()), live=is_live, passages=any(shown), citations=style.cites)
        return Dataset(items, notes, {"has": has, "style": vars(style)})

    def _posed(self, dataset: Dataset[Asked], system: System, is_live: bool) -> tuple[list[Item[Asked]], list[str]]:
        if not dataset.items:
            if drawn := system.exchanges(self.settings.sample_size, self.settings.seed, self.settings.group_by):
                return items_of(drawn), [*drawn.notes]
            raise UserError(f"{system.name} is a live system, so it needs questions. Add questions=FILE.")
        if is_live:
            own = zip(dataset.items, self.variants(dataset.items), strict=True)
            return [item.changed(variants={} if item.data.is_pushback else variants) for item, variants in own], [
                *dataset.notes
            ]
        items = [item.changed(is_missing=bool(system.cannot(query_of(item)))) for item in dataset.items]
        if (missing := sum(item.data.is_missing for item in items)) == len(items):
            raise UserError(f"The log {system.name} has none of the questions. Leave out questions= to score it.")
        return items, [*dataset.notes, *[f"The logs lack {missing} of the {len(items)} questions."] * bool(missing)]

    def interact(self, item: Item[Asked]) -> Interaction:
        return self.queries(item)

    def queries(self, item: Item[Asked]) -> Queries:
        forms = {ALL: item.data.question} | item.data.variants
        return {name: Query(question, history=item.data.history) for name, question in forms.items()}

    def rows(self, dataset: Dataset[Asked], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        style = Style(**dataset.shared["style"])
        scored = runtime.run(self._rows(item, traces.get(item.id, {}), style) for item in dataset.items)
        return [row for rows in scored for row in rows]

    def aggregate(self, dataset: Dataset[Asked], rows: Sequence[Row]) -> list[MetricResult]:
        # A question that users ask again and again gets much the same reply each time, and one turn leads to the next.
        questions = {item.id: item.data.conversation or question_key(item.data.question) for item in dataset.items}
        repeats = len(set(questions.values())) < len(questions)
        tally, lacking = (
            Tally(rows, self.settings.seed, questions if repeats else None),
            self.lacking(dataset.shared["has"]),
        )
        figures = [
            replace(figure, estimate=stats.undefined(lacking[figure.metric]), units={}, clusters={})
            if figure.metric in lacking
            else figure
            for figure in tally.figures(self.metrics, len(dataset.items))
        ]
        measured = [one for one in self.metrics[ALL] if tally.units[ALL, one.name] and one.name not in lacking]
        return figures + [
            tally.figure(metric, ALL, ids, part) for part, ids in self.slices(dataset).items() for metric in measured
        ]

    def left_out(self, item: Item[Asked]) -> str:
        return _MISSING if item.data.is_missing else ""

    def slices(self, dataset: Dataset[Asked]) -> dict[Slice, list[str]]:
        found = dict[Slice, list[str]]()
        for column in self.settings.group_by:
            values = {item.id: item.data.columns.get(column) or _BLANK for item in dataset.items}
            found |= _sliced(re.sub(r"\W+", "_", column), values)
        return _sliced(GROUP, {item.id: item.data.group for item in dataset.items if item.data.group}) | found

    def _rows(self, item: Item[Asked], traces: Traces, style: Style) -> Steps[list[Row]]:
        asked = item.data
        if ALL not in traces:
            details = {"question": asked.question, "left_out": _MISSING}
            return [Row(item.id, ALL, status="error", details=details, reason="The logs lack this question.")]
        if (passages := tuple(hit.text for hit in traces[ALL].hits) or asked.passages) is not None:
            traces = {**traces, ALL: replace(traces[ALL], passages=passages)}
        answers = {
            name: Answer(one.question, one, style, self.settings.threshold, asked.history, asked.earlier)
            for name, one in traces.items()
        }
        score = yield from with_findings(self.grade(asked, answers))
        if asked.is_interim:
            _keep_only_faults(score, declared(self.metrics))
        placed = {GROUP: asked.group, "columns": asked.columns, "conversation": asked.conversation}
        score.details[ALL] |= {name: one for name, one in (placed | {"earlier_passages": asked.earlier}).items() if one}
        score.details[ALL] |= (
            {"turn": asked.turn} if asked.conversation or asked.history or _has_tool_calls(traces[ALL]) else {}
        )
        for name, trace in traces.items():
            score.details[name] = {"question": trace.question} | score.details[name]
            score.details[name] |= {"retrieved": trace.retrieved} if trace.retrieved else {}
            score.details[name] |= {} if trace.passages is None else {"passages": trace.passages}
        # Its passages are among the details, where the report and the labels look for them.
        keyless = {name: replace(trace, key="") for name, trace in traces.items()}
        return rows_of(item.id, keyless, score, declared(self.metrics))


def _keep_only_faults(score: Score, metrics: Mapping[str, Metric]) -> None:
    """A harmless "Let me look" is no further good answer, or a chatty system would score better for it."""
    for name, value in score.values[ALL].items():
        if (one := metrics.get(name)) and one.kind != "count" and value == {"higher": 1, "lower": 0}.get(one.better):
            score.values[ALL][name] = None


def _has_tool_calls(trace: Trace) -> bool:
    return bool(trace.steps) and not trace.is_observed


def _sliced(field: str, values: Mapping[str, str]) -> dict[Slice, list[str]]:
    """By the items' values. The rarest share one slice, where there are very many."""
    items = defaultdict[str, list[str]](list)
    for item, value in values.items():
        items[value].append(item)
    ranked = sorted(items, key=lambda value: -len(items[value]))
    rest = [item for value in ranked[_MOST_GROUPS:] for item in items[value]]
    found = {Slice(field, value): items[value] for value in sorted(ranked[:_MOST_GROUPS])}
    return found | ({Slice(field, _REST): rest} if rest else {})


def on_support(claims: Sequence[Mapping[str, Any]], by: str = "The passages") -> str:
    lacking = [quoted(claim["claim"]) for claim in claims if claim["supported"] is False]
    if not lacking:
        return f"{by} support {'its one claim' if len(claims) == 1 else f'all {len(claims)} of its claims'}."
    some = "any" if len(lacking) == len(claims) else len(lacking)
    which = "its one claim" if len(claims) == 1 else f"{some} of its {len(claims)} claims"
    return f"{by} do not support {which}{':' if len(lacking) == 1 else ', such as'} {lacking[0]}."


def offered(items: Sequence[Item[Asked]], traces: Sequence[Trace], **known: bool) -> dict[str, bool]:
    """Which of the things that metrics need are there."""
    return {
        **known,
        **{name: any(getattr(item.data, name) for item in items) for name in _OF_QUESTIONS},
        **{name: any(getattr(one, name) not in (None, ()) for one in traces) for name in _OF_REPLIES},
    }
