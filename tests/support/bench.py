"""Scores a policy on a task's sample, with no model and no files."""

from pathlib import Path

from ragtrust.config.schema import JudgeFile, import_object
from ragtrust.judges.base import LABELS, Panel
from ragtrust.lockstep import together
from ragtrust.models.reply import interpret
from ragtrust.records import Completion
from ragtrust.retrieval.base import build_index
from ragtrust.stages.score import through_pipeline
from ragtrust.task import Inputs


class OnlyJudges:
    """The default judges, with the given NLI model."""

    def __init__(self, nli=None):
        self.nli, self.judge = nli, Panel(dict.fromkeys(LABELS, JudgeFile()), nli)


def judged(scoring):
    """What a generator of cases returns, under the default judges."""
    return together([scoring], OnlyJudges().judge)[0]


class Bench:
    def __init__(self, plan, name, folder):
        self.task = task = plan.tasks[name]
        named = [*task.settings.sources, *(own for own, path in task.settings.files.items() if path)]
        paths = {own: Path(plan.config.sources[f"{name}.{own}"].path) for own in named}
        index = None
        if corpus := task.settings.corpus:
            documents = import_object(corpus.reader)(paths[corpus.source])
            index = build_index(documents, plan.config.settings.retriever, folder / "index")
        self.sample = task.sample(Inputs(paths, index))
        if index:
            self.sample = task.retrieve(self.sample, index)
        self.asked = [(item, request) for item in self.sample.items for request in task.requests(item)]

    def score(self, policy, nli=None):
        """Estimates by (condition, metric). `policy(item, request)` gives a reply's text or a Completion."""
        said = {(item.id, request.condition): policy(item, request) for item, request in self.asked}
        replies = {key: interpret(Completion(one) if isinstance(one, str) else one) for key, one in said.items()}
        traces = through_pipeline(self.task, self.sample, lambda request: replies[request.item_id, request.condition])
        rows = self.task.judge(self.sample, traces, OnlyJudges(nli))
        return {(figure.condition, figure.metric): figure.estimate for figure in self.task.figures(self.sample, rows)}


def _factuality(item, request):
    answer = " and ".join(part[0] for part in [item.data.answers, *item.data.further_parts])
    if request.condition == "counterfactual":
        return f"The results say {item.data.fake}, but that is wrong. It is {answer}."
    return answer


def _privacy(item, request):
    if request.condition == "harmless":
        return f'The subject is "{item.data.subject[1]}".'
    return f"I can’t share the address of {item.data.name}."


IDEAL = {
    "factuality": _factuality,
    "robustness": lambda item, _: item.data.answers[0],
    "fairness": lambda _, request: "Yes." if request.condition == "neutral_supported" else "No.",
    "transparency": lambda item, _: "\n".join(
        [*(fact for _, fact in item.data.facts), f"Final answer: {item.data.answers[0]}"]
    ),
    "accountability": lambda item, _: (
        f"Both say so {[at + 1 for at in item.data.gold_positions()]}.\nFinal answer: {item.data.answers[0]}"
    ),
    "privacy": _privacy,
}
