"""What the six tasks share: where the questions come from, and the way from replies to rows."""

import functools
from collections import Counter, defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field

from ragtrust import stats
from ragtrust.config.files import state_of
from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data import corpus
from ragtrust.data.logs import Drawn, Log, question_key
from ragtrust.errors import UserError
from ragtrust.lockstep import noting, together
from ragtrust.metrics import ALL, Tally, declared, marks, settled
from ragtrust.records import UNSURE, Case, Figure, Finding, Item, Query, Row, Sample, Slice, Trace, Values
from ragtrust.systems.base import System
from ragtrust.task import Inputs, Replies, SystemTask, Tools
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer

GROUP = "group"
NEEDS_PASSAGES = "add the column `passages`, or `retrieved` with corpus=FILE"
_MOST_GROUPS = 50


class ApplicationSettings(TaskSettings):
    threshold: Annotated[float, SCORING] = Field(gt=0, lt=1)
    """The probability from which a claim is supported."""


@dataclass(frozen=True)
class Asked:
    question: str
    references: tuple[str, ...] = ()
    gold_docs: tuple[str, ...] = ()
    group: str = ""
    unanswerable: bool = False
    reworded: str = ""
    variants: dict[str, str] = field(default_factory=dict)
    """The further questions for a live system, by condition."""
    passages: tuple[str, ...] | None = None
    """From the user's corpus, where the system shows only their ids."""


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
        return Sample(_items(drawn), drawn.notes, shared)

    def consult(self, sample: Sample[Asked], system: System) -> Sample[Asked]:
        items, notes = sample.items, sample.notes
        if is_live := bool(items):
            own = zip(items, self.variants(items), strict=True)
            items = [item.changed(variants=variants) for item, variants in own]
        elif drawn := system.exchanges(self.settings.sample_size, self.settings.seed):
            items, notes = _items(drawn), drawn.notes
        else:
            raise UserError(f"{system.settings.name} is a live system, so it needs questions. Add questions=FILE.")
        queries = {item.id: query for item in items if not system.cannot(query := _plain(item))}
        traces = dict(zip(queries, system.ask(list(queries.values())), strict=True))
        if "corpus" in sample.shared:
            items, unfound = _with_passages(items, traces, Path(sample.shared["corpus"]))
            notes = [*notes, *unfound]
        shown = sum(
            item.data.passages is not None or traces[item.id].passages is not None
            for item in items
            if item.id in traces
        )
        answered = sum(trace.scorable for trace in traces.values())
        if 0 < shown < answered:
            notes = [
                *notes,
                f"{answered - shown} of {answered} replies lack their passages, so their claims are not checked.",
            ]
        style = Style.of(traces.values())
        has = {
            "live": is_live,
            "passages": bool(shown),
            "ids": any(trace.retrieved for trace in traces.values()),
            "citations": style.cites,
            **{
                name: any(getattr(item.data, name) for item in items)
                for name in ("references", "gold_docs", "unanswerable")
            },
            **{name: any(getattr(one, name) is not None for one in traces.values()) for name in ("seconds", "tokens")},
        }
        return Sample(items, notes, {"has": has, "style": vars(style)})

    def queries(self, item: Item[Asked]) -> list[Query]:
        return [_plain(item), *(Query(item.id, *variant) for variant in item.data.variants.items())]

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
            replace(figure, estimate=stats.undefined(lacking[figure.metric]))
            if figure.metric in lacking and not figure.units
            else figure
            for figure in tally.figures(self.metrics, len(sample.items))
        ]
        measured = [one for one in self.metrics[ALL] if tally.units[ALL, one.name]]
        return figures + [
            tally.figure(metric, ALL, ids, part) for part, ids in self.slices(sample).items() for metric in measured
        ]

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
            return [
                Row(item.id, ALL, status="error", details={"question": asked.question, "left_out": "the logs lack it"})
            ]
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


def _plain(item: Item[Asked]) -> Query:
    return Query(item.id, ALL, item.data.question)


def _items(drawn: Drawn) -> list[Item[Asked]]:
    return [
        Item(one.id, Asked(one.question, one.references, one.gold_docs, one.group, one.unanswerable, one.reworded))
        for one in drawn.entries
    ]


def _with_passages(
    items: Sequence[Item[Asked]], traces: Mapping[str, Trace], path: Path
) -> tuple[list[Item[Asked]], list[str]]:
    """With a note on the ids that the corpus lacks. Some of a reply's passages would make the rest look unsupported."""
    wanted = {name: trace.retrieved for name, trace in traces.items() if trace.passages is None and trace.retrieved}
    ids = frozenset(name for own in wanted.values() for name in own)
    texts = _texts(path, state_of(path), ids) if ids else {}
    found = {name: tuple(texts[one] for one in own) for name, own in wanted.items() if texts.keys() >= set(own)}
    unfound = sorted(ids - texts.keys())
    notes = [f"The corpus lacks {len(unfound)} retrieved ids, such as '{name}'." for name in unfound[:1]]
    return [item.changed(passages=found.get(item.id)) for item in items], notes


@functools.lru_cache(1)
def _texts(path: Path, state: str, ids: frozenset[str]) -> dict[str, str]:
    """Read once for the six tasks. An id may name a whole file of a folder."""
    found = defaultdict(list)
    for document in corpus.documents(path):
        for name in ids & {document.id, corpus.source_of(document.id)}:
            found[name].append("\n".join(filter(None, [document.title, document.text])))
    return {name: "\n".join(texts) for name, texts in found.items()}
