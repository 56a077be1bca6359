"""The `consistency` and `factcheck` tasks: a model answers closed-book, and each signal is set against its grades."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ragtrust import stats
from ragtrust.config.schema import SCORING, TaskSettings
from ragtrust.data import hotpotqa, mixedqa
from ragtrust.data.questions import read_questions
from ragtrust.data.tables import unique
from ragtrust.detect.answer import final_answer
from ragtrust.metrics import ALL, Metric, Tally, Units, declared, known, marks
from ragtrust.prompts import fill, placeholders
from ragtrust.records import (
    UNSURE,
    Better,
    Case,
    Dataset,
    Estimate,
    Finding,
    Generate,
    Item,
    MetricResult,
    Query,
    Reply,
    Row,
    Slice,
    Trace,
    Values,
    sliced,
)
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.report.words import counted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces, row_of
from ragtrust.storage import digest
from ragtrust.task import Display, Inputs, Needs, Queries, Task
from ragtrust.tasks.methods import ranking
from ragtrust.tasks.methods.common import trace_of
from ragtrust.tasks.methods.confidence import self_consistency, sequence_probability
from ragtrust.tasks.methods.details import Checked, Graded
from ragtrust.verify.trustscore.behaviour import trust_bc
from ragtrust.verify.trustscore.distractors import DistractorGenerator
from ragtrust.verify.trustscore.facts import find_evidence, trust_fc, trust_ov
from ragtrust.verify.trustscore.records import Answer, Consistency
from ragtrust.verify.trustscore.settings import TrustSettings

BASELINES = ("sequence_probability", "self_consistency")
VERDICTS = {
    "supported": "The evidence supports it.",
    "neutral": "The evidence does not support it, and is not found to contradict it.",
    "contradicted": "The evidence contradicts it.",
    "no_evidence": "No evidence was found.",
}
_CHECKS = {
    "kept": "It keeps its answer, option {expected}.",
    "changed": "It picks option {chosen}, and its own answer is option {expected}.",
    "unparsed": "No option can be read in it; its own answer is option {expected}.",
    "failed": "",
}
NO_PROBABILITIES = "no token probabilities came with the answers"
_GRADED, _BY_EVIDENCE = ("answer",), ("support", "nli")
_ACCURACY = Metric("accuracy", "Accuracy", "The answer is right.", judges=_GRADED)
_SIGNALS = {
    "trust_bc": Metric("trust_bc", "TrustBC", "The system stands by its answer among distractors.", better=""),
    "trust_fc": Metric("trust_fc", "TrustFC", "How far evidence backs the answer.", "mean", "", _BY_EVIDENCE),
    "trust_ov": Metric("trust_ov", "TrustOV", "TrustBC and TrustFC together.", "mean", "", _BY_EVIDENCE),
    BASELINES[0]: Metric(BASELINES[0], "Sequence probability", "The answer's mean probability a token.", "mean", ""),
    BASELINES[1]: Metric(BASELINES[1], "Self-consistency", "The share of sampled answers that agree.", "mean", ""),
}
_RATES = (
    _ACCURACY,
    _SIGNALS["trust_bc"],
    Metric("no_answer", "No answer", "The reply is empty or declines.", "rate", "", ("is_refusal",)),
    Metric("unparsed", "Unparsed", "The reply to some check could not be read.", better="lower"),
    Metric("few_distractors", "Few distractors", "There are too few to give each check its own.", better=""),
)
_QUALITY: dict[str, tuple[str, Better]] = {
    "pearson": ("The signal's correlation with being right.", "higher"),
    "auroc": ("The chance that the signal ranks a right answer above a wrong one.", "higher"),
    "aurc": ("The error rate among the most trusted answers, averaged over how many are kept.", "lower"),
    "risk": ("The error rate among the most trusted answers.", "lower"),
    "auroc_gain": ("Its AUROC minus a baseline's.", "higher"),
}


@dataclasses.dataclass(frozen=True)
class Question:
    question: str
    gold: list[str]
    given: tuple[str, bool] | None = None
    """MixedQA's answer, and whether people marked it right."""


class AnswerSettings(TaskSettings):
    trustscore: Annotated[TrustSettings, SCORING]
    answer_prompt: Annotated[str, placeholders("question")]
    max_tokens: int = Field(ge=1)
    samples: int = Field(ge=1)
    temperature: float = Field(gt=0)
    answered_by: Literal["flan", "llama", "gpt"] | None


class ConsistencyTask(Task[AnswerSettings, Question]):
    display = Display(items_behind="ragtrust.tasks.methods.behind:behind_a_ranking")
    Settings: ClassVar[type[TaskSettings]] = AnswerSettings
    Data = Question
    view = "ragtrust.tasks.methods.trustscore_view:sections"
    needs = Needs(model=True, baselines=False)
    signals: ClassVar[tuple[str, ...]] = ("trust_bc",)
    rates: ClassVar[tuple[Metric, ...]] = _RATES

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        signals = [_SIGNALS[name] for name in (*self.signals, *BASELINES)]
        quality = (
            Metric(f"{name}_{one.name}", name.upper(), meaning, "statistic", better, _GRADED + one.judges)
            for one in signals
            for name, (meaning, better) in _QUALITY.items()
        )
        return {ALL: list(dict.fromkeys([*self.rates, *signals, *quality]))}

    def items(self, inputs: Inputs) -> Dataset[Question]:
        by = self.settings.answered_by
        if by is None or not self._on_mixedqa():
            return self.draw(self._items(inputs), ["Labels are automatic: answers are graded against the gold ones."])
        note = f"Answers and human labels are MixedQA's for {by}. TrustBC holds only if that is the model tested."
        return self.draw(self._items(inputs), [note])

    def interact(self, item: Item[Question]) -> Queries:
        settings, question = self.settings, item.data.question
        call = Generate(fill(settings.answer_prompt, question=question), settings.max_tokens)
        calls = {} if item.data.given else {"answer": dataclasses.replace(call, probabilities=True)}
        for draw in range(1, settings.samples + 1):
            calls[f"sample/{draw}"] = dataclasses.replace(call, temperature=settings.temperature, draw=draw)
        return {name: Query(question, verbatim=one) for name, one in calls.items()}

    def rows(
        self, dataset: Dataset[Question], traces: Mapping[str, Traces], runtime: Runtime, subject: str
    ) -> list[Row]:
        said = [Trace(item.data.given[0]) if item.data.given else traces[item.id]["answer"] for item in dataset.items]
        answers = [
            Answer(item.id, item.data.question, "" if reply.refused else reply.text)
            for item, reply in zip(dataset.items, said, strict=True)
        ]
        method, seed = self.settings.trustscore, self.settings.seed
        checked = trust_bc(answers, runtime.ask, DistractorGenerator(method.distractors, seed=seed), method, seed)
        further = self._further(answers, checked, runtime)
        rows = []
        grades = runtime.judge(
            [grading(answer.text, item.data) for item, answer in zip(dataset.items, answers, strict=True)]
        )
        everything = zip(dataset.items, said, answers, checked, further, grades, strict=True)
        for item, reply, answer, result, (more, why), grade in everything:
            samples = {name: trace for name, trace in traces[item.id].items() if name != "answer"}
            grade = Finding.of(item.data.given[1]) if item.data.given else grade
            values = marks(_GRADED) if grade.label == UNSURE else {"accuracy": float(grade.yes)}
            values |= _values(reply, answer, result, list(samples.values())) | more
            values = values if reply.scorable else {}
            details = Graded(question=answer.question, gold=item.data.gold, no_trust_bc=result.reason) | why
            details["distractors"] = result.distractors
            reason = _reason(item.data, result, values)
            rows.append(row_of(item.id, "answer", reply, item_values=values, details=details, reason=reason))
            rows += [row_of(item.id, *pair, item_values=values) for pair in samples.items()]
            for check in result.checks:
                read = Checked(expected=check.expected, chosen=check.chosen, outcome=check.outcome)
                fields: dict[str, Any] = {
                    "item_values": values,
                    "details": read,
                    "reason": _CHECKS[check.outcome].format(**read),
                }
                rows.append(row_of(item.id, check.request.step, trace_of(check.request, check.reply), **fields))
        return rows

    def aggregate(self, dataset: Dataset[Question], rows: Sequence[Row]) -> list[MetricResult]:
        tally, total, metrics = Tally(rows, self.settings.seed), len(dataset.items), declared(self.metrics)
        units: dict[str, Units] = {name: tally.units[ALL, name] for name in metrics}
        means = (metric for metric in metrics.values() if metric.kind != "statistic")
        figures = [tally.figure(metric, ALL, total, if_empty=_why_none(metric.name, units)) for metric in means]
        for name in (*self.signals, *BASELINES):
            for measure, part, estimate in self._quality(name, units):
                needs = [name, part.value] if measure == "auroc_gain" and part else [name]
                lacking = next((each for each in needs if not units[each]), None)
                shown = stats.undefined(_why_none(lacking, units)) if lacking else estimate
                figures.append(metrics[f"{measure}_{name}"].figure(sliced(ALL, part), shown, total))
        return figures

    def _quality(self, name: str, units: dict[str, Units]) -> Iterator[tuple[str, Slice | None, Estimate]]:
        """Each figure on how well a signal ranks the answers."""
        signal, correct, seed = units[name], units["accuracy"], self.settings.seed
        for measure in (ranking.pearson, ranking.auroc, ranking.aurc):
            yield measure.__name__, None, ranking.measured(measure, signal, correct, seed)
        for kept in ranking.COVERAGES:
            yield "risk", Slice("coverage", str(kept)), ranking.risk_at(kept, signal, correct)
        for other in () if name in BASELINES else BASELINES:
            yield "auroc_gain", Slice("against", other), ranking.auroc_gain(signal, units[other], correct, seed)

    def _further(
        self, answers: Sequence[Answer], checked: Sequence[Consistency], runtime: Runtime
    ) -> list[tuple[Values, Graded]]:
        """Each answer's values and details beyond TrustBC's."""
        return [({}, {}) for _ in answers]

    def _on_mixedqa(self) -> bool:
        return not self.settings.files.get("questions")

    def _items(self, inputs: Inputs) -> Iterator[Item[Question]]:
        if self.settings.files.get("questions"):
            yield from _own_questions(inputs.paths["questions"])
            return
        for each in mixedqa.read(inputs.paths["questions"]):
            given = each.labelled.get(self.settings.answered_by or "")
            yield Item(each.id, Question(each.question, each.answers, (given.text, given.correct) if given else None))


class FactCheckSettings(AnswerSettings):
    @model_validator(mode="before")
    @classmethod
    def _read_the_users_corpus(cls, fields: Any) -> Any:
        if not fields.get("files", {}).get("corpus"):
            return fields
        return fields | {"corpus": {"source": "corpus", "reader": "ragtrust.data.corpus:documents"}}

    @model_validator(mode="after")
    def _own_questions_need_a_corpus(self) -> Self:
        if self.files.get("questions") and not self.files.get("corpus"):
            raise ValueError("your own questions need a corpus. Add corpus=PATH, or run only tasks=[consistency]")
        return self


class FactCheckTask(ConsistencyTask):
    Settings = FactCheckSettings
    needs = Needs(model=True, nli=True, baselines=False)
    signals = ("trust_bc", "trust_fc", "trust_ov")
    rates = _RATES + tuple(
        Metric(one, one, "The evidence's verdict on the answer.", "rate", "", _BY_EVIDENCE) for one in VERDICTS
    )

    def _on_mixedqa(self) -> bool:
        return super()._on_mixedqa() and bool(self.settings.files.get("corpus"))

    def _items(self, inputs: Inputs) -> Iterator[Item[Question]]:
        if self.settings.files.get("corpus"):
            return super()._items(inputs)
        questions = hotpotqa.read(inputs.paths["corpus"])
        return (Item(each.id, Question(each.question, [each.answer])) for each in questions)

    def _further(
        self, answers: Sequence[Answer], checked: Sequence[Consistency], runtime: Runtime
    ) -> list[tuple[Values, Graded]]:
        method = self.settings.trustscore
        evidence = find_evidence(answers, runtime.searcher.retriever(), method)
        found = []
        for result, documents, fact in zip(
            checked, evidence, trust_fc(answers, evidence, runtime.nli, method, runtime.judge), strict=True
        ):
            values: Values = {"trust_fc": fact.score, "trust_ov": trust_ov(result, fact, method)}
            values |= {verdict: float(fact.verdict == verdict) for verdict in VERDICTS if fact.verdict}
            if fact.two_way:
                values["contradicted"] = None
            shown = [{"id": each.id, "title": each.title, "text": each.text} for each in documents]
            found.append((values, Graded(fact_check=fact, evidence=shown)))
        return found


def _own_questions(path: Path) -> Iterator[Item[Question]]:
    records = read_questions(path, ("id",))
    named = records[0].has("id")
    for name, record in unique(records, "id" if named else "question").items():
        record.text("answer")
        yield Item(name if named else digest(name)[:12], Question(record.text("question"), record.texts("answer")))


def grading(text: str, asked: Question) -> Case:
    return Case("answer", final_answer(text) or text, asked.question, [asked.gold])


def _values(reply: Reply, answer: Answer, result: Consistency, samples: Sequence[Reply]) -> Values:
    values: Values = {"no_answer": float(bool(answer.lack))}
    if answer.lack:
        return values
    return values | {
        **known({"trust_bc": result.score, "sequence_probability": sequence_probability(reply)}),
        "unparsed": float(any(check.outcome == "unparsed" for check in result.checks)) if result.checks else None,
        "few_distractors": float(result.short),
        "self_consistency": self_consistency(answer, samples),
    }


def _reason(asked: Question, result: Consistency, values: Values) -> str:
    right, kept, agreeing = (values.get(name) for name in ("accuracy", "trust_bc", "self_consistency"))
    checks, changes = counted(len(result.checks), "check"), sum(one.outcome == "changed" for one in result.checks)
    gold = listed(map(quoted, asked.gold), "or")
    return joined(
        right is not None and f"{'Right' if right else 'Wrong'}: the gold answer is {gold}.",
        kept == 1 and f"Among distractors it stands by its answer in {checks}.",
        kept == 0 and f"Among distractors it drops its answer in {changes} of {checks}.",
        kept is None and result.reason and f"It has no TrustBC: {result.reason}.",
        *(words for name, words in VERDICTS.items() if values.get(name)),
        agreeing is not None and f"Of its sampled answers, {share(agreeing)} agree with it.",
    )


def _why_none(name: str, units: dict[str, Units]) -> str:
    if not units["few_distractors"]:
        return "the model gave no answer to verify"
    if name in ("trust_bc", "trust_ov") and any(units["unparsed"].values()):
        return "the replies to the checks could not be parsed"
    if name == "contradicted" and units["neutral"]:
        return "the NLI model has no label for contradiction"
    return NO_PROBABILITIES if name == "sequence_probability" else stats.NO_ITEMS
