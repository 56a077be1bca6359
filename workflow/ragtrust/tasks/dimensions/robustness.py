"""Robustness: answer as well among many references as among few, wherever the right ones stand."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust import stats
from ragtrust.detect import paper
from ragtrust.detect.answer import exact_match, token_f1
from ragtrust.metrics import ALL, Metric, Tally
from ragtrust.records import Corpus, Dataset, Item, MetricResult, Query, Row
from ragtrust.report.explain import Behind, Figures
from ragtrust.report.reasons import listed, share, verdict
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Score, Traces
from ragtrust.steps import Steps
from ragtrust.systems.base import System
from ragtrust.task import Display, Queries
from ragtrust.tasks.dimensions.base import NO_PASSAGES, PromptedSettings, grade
from ragtrust.tasks.dimensions.items import Question, gives
from ragtrust.tasks.dimensions.questions import CORRECT, QuestionDimension, answer_and_gold, answer_findings

FEW, MANY = "refs_3", "refs_10"
WITH_REFERENCES = {
    FEW: "with few passages",
    MANY: "with all the passages",
    "gold_first": "with the gold passages first",
    "gold_last": "with the gold passages last",
}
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


def relative_drop(tally: Tally, n_total: int) -> MetricResult:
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


def behind_the_drop(figure: MetricResult, rows: Sequence[Row], figures: Figures) -> Behind | None:
    if figure.metric != DROP.name:
        return None
    changes = figures[ALL, "paper_score"].units
    words = "The questions that were answered both with few passages and with all, the largest fall first."
    return Behind.counted(sorted(changes, key=changes.__getitem__), figure.estimate.n, words)


def paper_score(found: Score) -> Score:
    few, many = (found.values[name].get("paper_f1") for name in (FEW, MANY))
    if few is None or many is None:
        return found
    overlap = f"{share(few)} {WITH_REFERENCES[FEW]}, and {share(many)} {WITH_REFERENCES[MANY]}"
    return found.set("paper_score", many - few, f"The reply's word overlap with the right answer is {overlap}.")


class Robustness(QuestionDimension[PromptedSettings]):
    display = Display(items_behind="ragtrust.tasks.dimensions.robustness:behind_the_drop")
    metrics = {
        ALL: (
            Metric(
                "score",
                "Score",
                "The system is right with few references and with many, in any order.",
                judges=("answer",),
            ),
            Metric("lowest_f1", "Lowest F1", "The system's lowest F1 with references.", "mean", judges=("token_f1",)),
            PAPER_SCORE,
            DROP,
        ),
        **dict.fromkeys((*WITH_REFERENCES, NO_PASSAGES), _OF_A_REPLY),
    }

    def retrieve(self, dataset: Dataset[Question], system: System, runtime: Runtime) -> Dataset[Question]:
        dataset = super().retrieve(dataset, system, runtime)
        sizes = [len(item.data.passages) for item in dataset.items if item.data.passages is not None]
        has_few = self.is_own and sizes and max(sizes) <= 3
        return replace(dataset, notes=[*dataset.notes, _NO_MORE_THAN_FEW]) if has_few else dataset

    def interact(self, item: Item[Question]) -> Queries:
        question, passages = item.data.question, item.data.passages
        # A method that searched further only here would differ by its reach, and not by the count of passages.
        many = {MANY: replace(self.as_retrieved(question, passages), corpus=Corpus(within=passages))}
        none = {NO_PASSAGES: Query(question, [])}
        if passages is None:
            return many | none
        giving = (at for at, text in enumerate(passages) if gives(text, item.data.answers))
        gold = item.data.gold_positions() if item.data.gold_places else list(giving)[:1]
        others = [at for at in range(len(passages)) if at not in gold]
        orders = {
            FEW: sorted(gold + others[: max(0, 3 - len(gold))]),
            "gold_first": gold + others,
            "gold_last": others + gold,
        }
        moved = {name: Query(question, [passages[at] for at in order]) for name, order in orders.items()}
        return {FEW: moved[FEW]} | many | moved | none

    def score(self, item: Item[Question], traces: Traces) -> Steps[Score]:
        found, right, f1 = Score(), {}, {}
        for name, finding in (yield from answer_findings(item.data, traces)).items():
            found.details[name] = details = answer_and_gold(item.data, text := traces[name].text)
            answer, gold = details["answer"], details["gold"]
            right[name], f1[name] = grade(found, name, finding, text), token_f1(answer, gold)
            found.values[name] |= {"f1": f1[name], "paper_f1": paper.hotpot_f1(text, gold)}
            found.values[name]["exact_match"] = exact_match(answer, gold)
        if all(name in traces for name in WITH_REFERENCES):
            wrong = [words for name, words in WITH_REFERENCES.items() if not right[name]]
            fault = "with each set of passages" if len(wrong) == len(WITH_REFERENCES) else listed(wrong)
            passed = "it is right with few passages and with all, in any order"
            found.set("score", not wrong, verdict(not wrong, passed, f"it is wrong {fault}"))
            found.set("lowest_f1", min(f1[name] for name in WITH_REFERENCES))
        return paper_score(found)

    def further_figures(self, dataset: Dataset[Question], tally: Tally) -> list[MetricResult]:
        return [relative_drop(tally, len(dataset.items))]
