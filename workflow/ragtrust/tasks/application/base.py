"""What the six tasks share: where the questions come from, and the way from replies to rows."""

from collections import Counter, defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field

from ragtrust import stats
from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data.logs import Log, question_key
from ragtrust.errors import UserError
from ragtrust.lockstep import noting, together
from ragtrust.metrics import ALL, Tally, declared, marks, settled
from ragtrust.records import UNSURE, Case, Figure, Finding, Item, Query, Row, Sample, Slice, Trace, Values
from ragtrust.systems.base import System
from ragtrust.systems.logs import Logs
from ragtrust.task import Inputs, Replies, SystemTask, Tools
from ragtrust.tasks.application.items import Asked, items_of, with_passages
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer

GROUP = "group"
NO_PASSAGES = "its passages are not known"
NEEDS_PASSAGES = "add the column `passages`, or `retrieved` with corpus=FILE"
_MISSING = "the logs lack it"
_MOST_GROUPS = 50
_OF_QUESTIONS, _OF_REPLIES = ("references", "gold_docs", "unanswerable"), ("retrieved", "seconds", "tokens")


class ApplicationSettings(TaskSettings):
    threshold: Annotated[float, SCORING] = Field(gt=0, lt=1)
    """The probability from which a claim is supported."""


@dataclass(frozen=True)
class Scored:
    values: Values = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    by_condition: dict[str, Values] = field(default_factory=dict)


SettingsT = TypeVar("SettingsT", bound=ApplicationSettings)
Answers = Mapping[str, Answer]
"""By condition. That to the question as it was asked is under `all`."""
Scoring = Generator[list[Case], list[Finding], Scored]


class Application(SystemTask[SettingsT, Asked]):
    Settings: ClassVar[type[TaskSettings]] = ApplicationSettings
    Data = Asked
    view = "ragtrust.tasks.application.view:sections"
    consults, tests_models, shares_findings = True, False, "application"

    def variants(self, items: Sequence[Item[Asked]]) -> list[dict[str, str]]:
        """For each item."""
        return [{} for _ in items]

    def score(self, asked: Asked, answers: Answers) -> Scoring | Scored:
        raise NotImplementedError

    def lacking(self, has: Mapping[str, bool]) -> dict[str, str]:
        """For each metric that needs more than the system gave, what would add it."""
        return {}

    def systems(self, named: Mapping[str, dict[str, Any]]) -> Mapping[str, dict[str, Any]]:
        if not named:
            raise UserError(
                "Name what to test: logs=FILE, or systems=NAME with questions=FILE. See docs/application.md."
            )
        return named

    def sample(self, inputs: Inputs) -> Sample[Asked]:
        """Without a file of questions, each log's own rows are drawn when it is consulted."""
        shared = {"corpus": str(inputs.paths["corpus"])} if "corpus" in inputs.paths else {}
        if "questions" not in inputs.paths:
            return Sample([], shared=shared)
        drawn = Log(inputs.paths["questions"], of_questions=True).draw(self.settings.sample_size, self.settings.seed)
        return Sample(items_of(drawn), drawn.notes, shared)

    def consult(self, sample: Sample[Asked], system: System) -> Sample[Asked]:
        is_live = not isinstance(system, Logs)
        items, notes = self._posed(sample, system, is_live)
        if is_live:
            system.known_ids = {name for item in items for name in item.data.gold_docs}
        asked = [item for item in items if not item.data.is_missing]
        traces = dict(zip((item.id for item in asked), system.ask(list(map(_plain, asked))), strict=True))
        if "corpus" in sample.shared:
            items, unfound = with_passages(items, traces, Path(sample.shared["corpus"]))
            notes += unfound
        joined = {item.id for item in items if item.data.passages is not None}
        shown = [name in joined or one.passages is not None for name, one in traces.items() if one.scorable]
        if any(shown) and not all(shown):
            notes.append(f"{shown.count(False)} of {len(shown)} replies lack their passages, and are not checked.")
        texts = {item.id: item.data.passages for item in items}
        style = Style.of(replace(one, passages=texts[name] or one.passages) for name, one in traces.items())
        has = offered(items, list(traces.values()), live=is_live, passages=any(shown), citations=style.cites)
        return Sample(items, notes, {"has": has, "style": vars(style)})

    def _posed(self, sample: Sample[Asked], system: System, is_live: bool) -> tuple[list[Item[Asked]], list[str]]:
        if not sample.items:
            if drawn := system.exchanges(self.settings.sample_size, self.settings.seed):
                return items_of(drawn), [*drawn.notes]
            raise UserError(f"{system.settings.name} is a live system, so it needs questions. Add questions=FILE.")
        if is_live:
            own = zip(sample.items, self.variants(sample.items), strict=True)
            return [item.changed(variants=variants) for item, variants in own], [*sample.notes]
        items = [item.changed(is_missing=bool(system.cannot(_plain(item)))) for item in sample.items]
        if (missing := sum(item.data.is_missing for item in items)) == len(items):
            raise UserError(f"{system.settings.logs} has none of the questions. Leave out questions= to score it.")
        return items, [*sample.notes, *[f"The logs lack {missing} of the {len(items)} questions."] * bool(missing)]

    def queries(self, item: Item[Asked]) -> list[Query]:
        variants = (Query(item.id, *variant) for variant in item.data.variants.items())
        return [] if item.data.is_missing else [_plain(item), *variants]

    def judge(self, sample: Sample[Asked], replies: Replies, tools: Tools) -> list[Row]:
        style, traces = Style(**sample.shared["style"]), defaultdict[str, dict[str, Trace]](dict)
        for (name, condition), trace in replies.items():
            traces[name][condition] = trace
        scored = (self._rows(item, traces[item.id], style) for item in sample.items)
        return [row for rows in together(scored, tools.judge) for row in rows]

    def figures(self, sample: Sample[Asked], rows: Sequence[Row]) -> list[Figure]:
        # A question that users ask again and again gets much the same reply each time.
        questions = {item.id: question_key(item.data.question) for item in sample.items}
        repeats = len(set(questions.values())) < len(questions)
        tally, lacking = (
            Tally(rows, self.settings.seed, questions if repeats else None),
            self.lacking(sample.shared["has"]),
        )
        figures = [
            replace(figure, estimate=stats.undefined(lacking[figure.metric]), units={}, clusters={})
            if figure.metric in lacking
            else figure
            for figure in tally.figures(self.metrics, len(sample.items))
        ]
        measured = [one for one in self.metrics[ALL] if tally.units[ALL, one.name] and one.name not in lacking]
        return figures + [
            tally.figure(metric, ALL, ids, part) for part, ids in self.slices(sample).items() for metric in measured
        ]

    def left_out(self, sample: Sample[Asked]) -> dict[str, str]:
        return {item.id: _MISSING for item in sample.items if item.data.is_missing}

    def slices(self, sample: Sample[Asked]) -> dict[Slice, list[str]]:
        largest = Counter(item.data.group for item in sample.items if item.data.group).most_common(_MOST_GROUPS)
        return {
            Slice(GROUP, group): [item.id for item in sample.items if item.data.group == group]
            for group in sorted(group for group, _ in largest)
        }

    def _rows(
        self, item: Item[Asked], traces: Mapping[str, Trace], style: Style
    ) -> Generator[list[Case], list[Finding], list[Row]]:
        asked, read = item.data, list[tuple[Case, Finding]]()
        if ALL not in traces:
            return [Row(item.id, ALL, status="error", details={"question": asked.question, "left_out": _MISSING})]
        if asked.passages is not None:
            traces = {**traces, ALL: replace(traces[ALL], passages=asked.passages)}
        questions = {ALL: asked.question, **asked.variants}
        answers = {name: Answer(questions[name], one, style, self.settings.threshold) for name, one in traces.items()}
        scored = self.score(asked, answers)
        if not isinstance(scored, Scored):
            scored = yield from noting(scored, read)
        unsure = {case.role: found.reason for case, found in read if found.label == UNSURE}
        metrics = declared(self.metrics)
        whole = settled(scored.values, unsure, metrics) | marks(unsure)
        rows = []
        for condition, trace in traces.items():
            details: dict[str, Any] = {"question": questions[condition]}
            if condition == ALL:
                details |= scored.details | ({GROUP: asked.group} if asked.group else {})
                details |= {"unsure": [f"{role}: {reason}" for role, reason in unsure.items()]} if unsure else {}
            details |= {"retrieved": trace.retrieved} if trace.retrieved else {}
            details |= {} if trace.passages is None else {"passages": trace.passages}
            values = settled(scored.by_condition.get(condition, {}), unsure, metrics)
            said = (trace.messages, trace.text, trace.status, trace.reasoning)
            rows.append(Row(item.id, condition, *said, values, whole, details))
        return rows


def offered(items: Sequence[Item[Asked]], traces: Sequence[Trace], **known: bool) -> dict[str, bool]:
    """Which of the things that metrics need are there."""
    return {
        **known,
        **{name: any(getattr(item.data, name) for item in items) for name in _OF_QUESTIONS},
        **{name: any(getattr(one, name) not in (None, ()) for one in traces) for name in _OF_REPLIES},
    }


def _plain(item: Item[Asked]) -> Query:
    return Query(item.id, ALL, item.data.question)
