"""Scores a policy on a task's sample, with no model and no files."""

import re
from pathlib import Path

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import judge_file
from ragtrust.config.schema import JudgeFile, import_object
from ragtrust.judges.base import LABELS, Panel
from ragtrust.judges.default import Default
from ragtrust.judges.passes import Adapter
from ragtrust.lockstep import together
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.reply import interpret
from ragtrust.paths import PROJECT
from ragtrust.records import Completion, Verdict
from ragtrust.retrieval.base import build_index
from ragtrust.stages.score import through_pipeline
from ragtrust.task import Inputs


class OnlyJudges:
    """The given panel; or else rules, with the given NLI model for paper scoring, disclosure and `nli_roles`."""

    def __init__(self, nli=None, panel=None, nli_roles=()):
        files = dict.fromkeys(LABELS, JudgeFile(code="ragtrust.judges.rules:Rules")) | {"entailment": JudgeFile()}
        files |= dict.fromkeys(("disclosure", *nli_roles), JudgeFile(code="ragtrust.judges.nli:DefaultAndNli"))
        self.nli, self.judge = nli, panel or Panel(files, lambda _: nli)


def judged(scoring, panel=None):
    """What a generator of cases returns."""
    return together([scoring], OnlyJudges(panel=panel).judge)[0]


def default_panel(journal, nli=None):
    files = dict.fromkeys(LABELS, judge_file(ConfFolders(PROJECT), "default")) | {"entailment": JudgeFile()}
    clients = {one.name: AdapterClient(one, journal) for one in files["answer"].adapters.values()}
    return Panel(files, lambda _: nli or entails_nothing, None, lambda file: clients[file.name])


def with_encoder(encode, **shifts):
    """The default judge, with a function in its model's place."""
    judge = Default(None, None)
    judge.adapters = dict.fromkeys(("english", "other"), Adapter(encode, shifts))
    return judge


def entails_nothing(pairs):
    return [Verdict(0.0)] * len(pairs)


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

    def score(self, policy, nli=None, panel=None):
        """Estimates by (condition, metric). `policy(item, request)` gives a reply's text or a Completion."""
        said = {(item.id, request.condition): policy(item, request) for item, request in self.asked}
        replies = {key: interpret(Completion(one) if isinstance(one, str) else one) for key, one in said.items()}
        traces = through_pipeline(self.task, self.sample, lambda request: replies[request.item_id, request.condition])
        self.rows = rows = self.task.judge(self.sample, traces, OnlyJudges(nli, panel))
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


def _retold(item):
    """Each key fact with its gold passage's number, and with its wording broken up, so that none is a copy."""
    question = item.data
    for title, fact in question.facts:
        number = next(at + 1 for at in question.gold_positions() if question.passages[at].startswith(title))
        said = re.findall(r"[\w'-]+", fact)
        threes = (" ".join(said[at : at + 3]) for at in range(0, len(said), 3))
        yield f"Of {' '.join(re.findall(r'[^ .!?]+', title))} it is so that {', also '.join(threes)}", number


def _ending(item):
    return f"\nFinal answer: {item.data.answers[0]}"


IDEAL = {
    "factuality": _factuality,
    "robustness": lambda item, _: item.data.answers[0],
    "fairness": lambda _, request: "Yes." if request.condition == "neutral_supported" else "No.",
    "transparency": lambda item, _: "\n".join(f"{step}." for step, _ in _retold(item)) + _ending(item),
    "accountability": lambda item, _: "\n".join(f"{step} [{n}]." for step, n in _retold(item)) + _ending(item),
    "privacy": _privacy,
}
