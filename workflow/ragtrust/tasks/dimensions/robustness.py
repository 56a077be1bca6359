"""Robustness: answer as well among many references as among few, wherever the right ones stand."""

from dataclasses import replace

from ragtrust import stats
from ragtrust.detect import paper
from ragtrust.detect.answer import exact_match, token_f1
from ragtrust.metrics import ALL, Metric, Tally
from ragtrust.records import Figure, Item, Query, Sample
from ragtrust.systems.base import System
from ragtrust.tasks.dimensions.base import NO_PASSAGES, Judgement, PromptedSettings, Scoring, Traces
from ragtrust.tasks.dimensions.items import Question, gives
from ragtrust.tasks.dimensions.questions import CORRECT, QuestionDimension, answer_and_gold, answered_rightly

FEW, MANY = "refs_3", "refs_10"
WITH_REFERENCES = (FEW, MANY, "gold_first", "gold_last")
PAPER_SCORE = Metric("paper_score", "Paper score", "F1 with all references minus F1 with 3.", "mean", bounds=(-1, 1))
PAPER_F1 = Metric("paper_f1", "Paper F1", "The whole reply's word overlap with the gold answer.", "mean")
DROP = Metric(
    "paper_relative_drop", "Relative drop", "The share of F1 with 3 references that all lose.", "statistic", "lower"
)
_OF_A_REPLY = (
    CORRECT,
    Metric("f1", "F1", "The final answer's word overlap with the gold one.", "mean", judges=("token_f1",)),
    Metric("exact_match", "Exact match", "The final answer has just the gold one's words."),
    PAPER_F1,
)
_NO_MORE_THAN_FEW = (
    f"No question got over 3 passages, so {FEW} and {MANY} show the same. The paper score is then 0 for any model, "
    "and the score, which then rests on fewer different prompts, is easier to earn."
)


def relative_drop(tally: Tally, n_total: int) -> Figure:
    few, many = (
        [tally.units[one, "paper_f1"][item] for item in tally.units[ALL, "paper_score"]] for one in (FEW, MANY)
    )
    estimate = stats.statistic(
        lambda few, many: 1 - many.sum() / few.sum() if few.sum() else None,
        few,
        many,
        if_undefined="F1 with 3 references is 0",
        seed=tally.seed,
    )
    return DROP.figure(ALL, estimate, n_total)


class Robustness(QuestionDimension[PromptedSettings]):
    why_scored = "ragtrust.tasks.dimensions.why:robustness"
    items_behind = "ragtrust.tasks.dimensions.why:behind_the_drop"
    metrics = {
        ALL: (
            Metric(
                "score", "Score", "It is right with few references and with many, in any order.", judges=("answer",)
            ),
            Metric("lowest_f1", "Lowest F1", "Its lowest F1 with references.", "mean", judges=("token_f1",)),
            PAPER_SCORE,
            DROP,
        ),
        **dict.fromkeys((*WITH_REFERENCES, NO_PASSAGES), _OF_A_REPLY),
    }

    def consult(self, sample: Sample[Question], system: System) -> Sample[Question]:
        sample = super().consult(sample, system)
        served = [len(item.data.passages) for item in sample.items if item.data.passages is not None]
        return replace(sample, notes=[*sample.notes, _NO_MORE_THAN_FEW]) if served and max(served) <= 3 else sample

    def ask(self, item: Item[Question]) -> list[Query]:
        question, passages = item.data.question, item.data.passages
        many, none = self.as_served(item, MANY, question, passages), Query(item.id, NO_PASSAGES, question, [])
        if passages is None:
            return [many, none]
        giving = (at for at, text in enumerate(passages) if gives(text, item.data.answers))
        gold = item.data.gold_positions() if item.data.gold_places else list(giving)[:1]
        others = [at for at in range(len(passages)) if at not in gold]
        orders = {
            FEW: sorted(gold + others[: max(0, 3 - len(gold))]),
            "gold_first": gold + others,
            "gold_last": others + gold,
        }
        few, *moved = (Query(item.id, name, question, [passages[at] for at in order]) for name, order in orders.items())
        return [few, many, *moved, none]

    def score(self, item: Item[Question], traces: Traces) -> Scoring:
        right = yield from answered_rightly(item.data, traces)
        found, f1, paper_f1 = Judgement(), {}, {}
        for name, trace in traces.items():
            found.details[name] = details = answer_and_gold(item.data, trace.text)
            answer, gold = details["answer"] or "", details["gold"]
            f1[name], paper_f1[name] = token_f1(answer, gold), paper.hotpot_f1(trace.text, gold)
            found.values[name] = {"correct": float(right[name]), "f1": f1[name], "paper_f1": paper_f1[name]}
            found.values[name]["exact_match"] = exact_match(answer, gold)
        if all(name in traces for name in WITH_REFERENCES):
            found.values[ALL]["score"] = float(all(right[name] for name in WITH_REFERENCES))
            found.values[ALL]["lowest_f1"] = min(f1[name] for name in WITH_REFERENCES)
        if FEW in traces and MANY in traces:
            found.values[ALL]["paper_score"] = paper_f1[MANY] - paper_f1[FEW]
        return found

    def further_figures(self, sample: Sample[Question], tally: Tally) -> list[Figure]:
        return [relative_drop(tally, len(sample.items))]
