"""The `explanations` task: four ways to explain PolitiHop's verdicts, each scored for faithfulness."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from ragtrust.config.schema import TaskSettings
from ragtrust.data import politihop
from ragtrust.detect.text import contains, words
from ragtrust.metrics import Metric, between_conditions, known
from ragtrust.records import Comparison, Dataset, Item, MetricResult, Row, Values
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.report.words import counted
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces, row_of
from ragtrust.task import Display, Inputs, Needs, Task
from ragtrust.tasks.methods.common import trace_of
from ragtrust.tasks.methods.details import Explained
from ragtrust.verify.debate.geval import Faithfulness, Protocol, g_eval, nli_support
from ragtrust.verify.debate.methods import explain
from ragtrust.verify.debate.records import Case, Explanation
from ragtrust.verify.debate.settings import DebateSettings

_NO_COUNTS = "no token counts came with the replies"
_UNRATED = "no explanation has ratings that could all be parsed"
_NLI_SUPPORT = Metric(
    "nli_support", "NLI support", "The share of its sentences that the evidence entails.", "mean", judges=("nli",)
)
_METRICS = (
    Metric("copied", "Copied", "The share of its sentences that are lifted from the evidence.", "mean", ""),
    Metric("words", "Words", "Its length.", "count", ""),
    Metric("failed", "Failed", "The method gave no explanation.", better="lower"),
    Metric("truncated", "Truncated", "It was cut at the token cap.", better="lower"),
    Metric("geval_unparsed", "Unparsed ratings", "The share that could not be read.", "mean", "lower"),
    Metric("geval_weighted", "Weighted ratings", "The share that rest on token probabilities.", "mean", ""),
    Metric("requests", "Requests", "Calls for one explanation, its draft included.", "count", "lower"),
    Metric(
        "prompt_tokens", "Prompt tokens", "The tokens read for one explanation.", "count", "lower", if_empty=_NO_COUNTS
    ),
    Metric(
        "reply_tokens", "Reply tokens", "The tokens written for one explanation.", "count", "lower", if_empty=_NO_COUNTS
    ),
)
_CHANGED = Metric("changed", "Changed", "The refiner altered the draft.", better="")
_NO_VERDICT = "no final verdict of the debate's judge could be parsed"
_DEBATE = (
    Metric("rounds", "Rounds", "How many rounds the debate took.", "count", ""),
    Metric("agreed", "Agreed", "The debaters ended in agreement.", better="", if_empty=_NO_VERDICT),
    Metric(
        "judge_unparsed",
        "Unparsed verdicts",
        "The share of the debate judge's that could not be read.",
        "mean",
        "lower",
    ),
)
PLAIN_SCORES = "some or all ratings are the judge's plain verdict, for lack of token probabilities for its score"


class ExplanationSettings(TaskSettings):
    madr: DebateSettings
    methods: list[Literal["zero_shot", "chain_of_thought", "self_refine", "madr"]] = Field(min_length=1)
    protocols: list[Protocol]
    judge: str | None
    threshold: float = Field(ge=0, le=1)


class Explanations(Task[ExplanationSettings, Case]):
    Settings, Data = ExplanationSettings, Case
    display = Display(("madr", "nli_support"))
    view = "ragtrust.tasks.methods.explanations_view:sections"
    needs = Needs(model=True, nli=True, baselines=False)

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(self.settings.methods))

    @property
    def scores(self) -> list[Metric]:
        rated = (
            Metric(
                f"geval_{name}",
                f"By {name.replace('_', ', ')}",
                f"A model rates each {name.partition('_')[0]}'s faithfulness"
                + (", given a list of the kinds of error." if name.endswith("typology") else "."),
                "mean",
                if_empty=_UNRATED,
                bounds=(1, 5),
            )
            for name in dict.fromkeys(self.settings.protocols)
        )
        return [*rated, _NLI_SUPPORT]

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        own = {"madr": (*_DEBATE, _CHANGED), "self_refine": (_CHANGED,)}
        return {method: [*self.scores, *_METRICS, *own.get(method, ())] for method in self.methods}

    def helper_models(self) -> list[str]:
        return [self.settings.judge] if self.settings.judge else []

    def items(self, inputs: Inputs) -> Dataset[Case]:
        claims = politihop.read(inputs.paths["claims"])
        cases = (Case(one.article_id, one.statement, one.annotated_label, " ".join(one.ruling)) for one in claims)
        items = [Item(case.id, case) for case in cases]
        own = (
            "Each model rates its own explanations, so G-Eval does not compare models. Name one judge with judge=NAME."
        )
        return self.draw(items, [f"G-Eval's judge is {self.settings.judge}." if self.settings.judge else own])

    def rows(self, dataset: Dataset[Case], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        cases = [item.data for item in dataset.items]
        # All the writing comes before any rating, so that each of the two models is loaded once.
        written = [
            (method, case, explanation)
            for method in self.methods
            for case, explanation in zip(cases, explain(method, cases, runtime.ask, self.settings.madr), strict=True)
        ]
        done = [(case, explanation.text) for _, case, explanation in written if explanation.text]
        about, texts = [case for case, _ in done], [text for _, text in done]
        rate = runtime.helpers[self.settings.judge] if self.settings.judge else runtime.ask
        rated = {name: iter(g_eval(name, about, texts, rate, self.settings.madr)) for name in self.settings.protocols}
        support = iter(nli_support(about, texts, runtime.nli, self.settings.threshold))
        rows: list[Row] = []
        for method, case, explanation in written:
            ratings = {str(name): next(each) for name, each in rated.items() if explanation.text}
            rows += _rows(method, case, explanation, ratings, next(support) if explanation.text else [])
        return rows

    def aggregate(self, dataset: Dataset[Case], rows: Sequence[Row]) -> list[MetricResult]:
        figures = super().aggregate(dataset, rows)
        plain = {f.condition for f in figures if f.metric == "geval_weighted" and any(v < 1 for v in f.units.values())}
        ratings = {metric.name for metric in self.scores[:-1]}
        return [
            dataclasses.replace(one, estimate=dataclasses.replace(one.estimate, reason=PLAIN_SCORES))
            if one.condition in plain and one.metric in ratings and one.units
            else one
            for one in figures
        ]

    def comparisons(self, subject: str, figures: Sequence[MetricResult]) -> list[Comparison]:
        pairs = [("madr", other) for other in self.methods if other != "madr"]
        return between_conditions(subject, figures, [metric.name for metric in self.scores], pairs, self.settings.seed)


def _share(flags: Sequence[bool | None]) -> float | None:
    return sum(map(bool, flags)) / len(flags) if flags and None not in flags else None


def _values(method: str, case: Case, explanation: Explanation, support: Sequence[tuple[str, bool | None]]) -> Values:
    if explanation.text is None:
        return {"failed": 1.0}
    values: Values = {
        "failed": 0.0,
        "truncated": float(explanation.transcript[-1].reply.status == "truncated"),
        "nli_support": _share([entailed for _, entailed in support]),
        "copied": _share([contains(case.evidence, sentence) for sentence, _ in support]),
        "words": len(words(explanation.text)),
        "requests": len(explanation.transcript),
        "prompt_tokens": explanation.prompt_tokens,
        "reply_tokens": explanation.reply_tokens,
    }
    values = known(values)
    values["changed"] = float(explanation.text != explanation.draft) if explanation.feedback else None
    if method == "madr":
        values["rounds"], values["judge_unparsed"] = explanation.rounds, explanation.unparsed / explanation.rounds
        values["agreed"] = None if explanation.agreed is None else float(explanation.agreed)
    return values


def _rows(
    method: str,
    case: Case,
    explanation: Explanation,
    rated: dict[str, Faithfulness],
    support: Sequence[tuple[str, bool | None]],
) -> Iterator[Row]:
    """A row a request. The method's last turn has the method's name as its condition, and holds the values."""
    *earlier, last = explanation.transcript
    yield from (row_of(case.id, turn.request.step, trace_of(turn.request, turn.reply)) for turn in earlier)
    ratings = [rating for each in rated.values() for rating in each.ratings]
    scores = known({f"geval_{name}": each.score for name, each in rated.items()})
    values = _values(method, case, explanation, support) | scores
    values["geval_unparsed"] = _share([rating.score is None for rating in ratings if rating.reply.scorable])
    values["geval_weighted"] = _share([rating.weighted for rating in ratings if rating.score is not None])
    details: Explained = {
        "question": case.claim,
        "verdict": case.verdict,
        "no_explanation": explanation.reason,
        "transcript": [
            {"role": turn.role, "round": turn.round, "text": turn.reply.text} for turn in explanation.transcript
        ],
        "sentences": [{"text": sentence, "entailed": entailed} for sentence, entailed in support],
    }
    reason = _reason(explanation, support, values, [one for one in scores.values() if one])
    yield row_of(case.id, method, trace_of(last.request, last.reply), values=values, details=details, reason=reason)
    for rating in ratings:
        said = "No rating can be read in it." if rating.score is None else f"It rates {rating.score:.3g} of 5."
        fields = {"values": {"rating": rating.score}, "details": {"weighted": rating.weighted}, "reason": said}
        yield row_of(case.id, f"{method}/geval_{rating.request.step}", trace_of(rating.request, rating.reply), **fields)


def _reason(
    explanation: Explanation, support: Sequence[tuple[str, bool | None]], values: Values, ratings: Sequence[float]
) -> str:
    if explanation.text is None:
        return f"It gives no explanation: {explanation.reason}."
    lacking, copied = [quoted(sentence) for sentence, entailed in support if not entailed], values.get("copied")
    return joined(
        "nli_support" in values
        and f"The evidence entails {len(support) - len(lacking)} of {counted(len(support), 'sentence')}.",
        "nli_support" in values and lacking and f"It does not entail {lacking[0]}.",
        copied and f"Of its sentences, {share(copied)} are lifted from the evidence.",
        ratings and f"G-Eval rates it {listed(f'{rating:.1f}' for rating in ratings)} of 5.",
    )
