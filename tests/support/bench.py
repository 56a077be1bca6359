"""Scores a policy on a task's sample, with no model and no files."""

import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import RUNS_NLI, judge_file
from ragtrust.config.schema import JudgeFile, import_object
from ragtrust.judges.base import LABELS, Panel
from ragtrust.judges.default import Default
from ragtrust.judges.passes import Adapter
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.reply import interpret
from ragtrust.paths import PROJECT
from ragtrust.records import Completion, NliScores, Reply
from ragtrust.retrieval.base import build_index
from ragtrust.runtime.models import Models
from ragtrust.runtime.runtime import Runtime
from ragtrust.stages.interact import answered, plain, searcher_for
from ragtrust.steps import run_batched
from ragtrust.task import Inputs


def only_judges(nli=None, panel=None, nli_roles=()):
    """A runtime with the panel; or else rules, and the NLI model for paper scoring, disclosure and `nli_roles`."""
    files = dict.fromkeys(LABELS, JudgeFile(code="ragtrust.judges.rules:Rules")) | {"entailment": RUNS_NLI}
    files |= dict.fromkeys(("disclosure", *nli_roles), JudgeFile(code="ragtrust.judges.nli:DefaultAndNli"))
    return Runtime(judge=panel or Panel(files, lambda _: nli), nli=nli)


def use_nli(monkeypatch, nli):
    """In place of every NLI model that a job would load."""
    monkeypatch.setattr(Models, "open_nli", lambda *_: nli)


def judged(scoring, panel=None):
    """What a generator of cases returns."""
    return run_batched([scoring], only_judges(panel=panel).judge)[0]


def default_panel(journal, nli=None):
    files = dict.fromkeys(LABELS, judge_file(ConfFolders(PROJECT), "default")) | {"entailment": RUNS_NLI}
    clients = {one.name: AdapterClient(one, journal) for one in files["answer"].adapters.values()}
    return Panel(files, lambda _: nli or entails_nothing, None, lambda file: clients[file.name])


def with_encoder(encode, **shifts):
    """The default judge, with a function in its model's place."""
    judge = Default(None, None)
    judge.adapters = dict.fromkeys(("english", "other"), Adapter(encode, shifts))
    return judge


def entails_nothing(pairs):
    return [NliScores(0.0)] * len(pairs)


def drawn(plan, name, folder):
    """A task's items, and a searcher over its corpus."""
    task = plan.tasks[name]
    named = [*task.settings.sources, *(own for own, path in task.settings.files.items() if path)]
    paths = {own: Path(plan.config.sources[f"{name}.{own}"].path) for own in named}
    index = None
    if corpus := task.settings.corpus:
        documents = import_object(corpus.reader)(paths[corpus.source])
        index = build_index(documents, plan.config.settings.retriever, folder / "index")
    return task.items(Inputs(paths, index)), searcher_for(task, index and index.folder)


class Bench:
    """A task on plain RAG, whose replies a test then writes."""

    def __init__(self, plan, name, folder):
        self.task = task = plan.tasks[name]
        self.dataset, self.searcher = drawn(plan, name, folder)
        runtime = Runtime(lambda calls: [Reply("", key="key")] * len(calls), searcher=self.searcher)
        if task.settings.corpus:
            self.dataset = task.retrieve(self.dataset, plain(task), runtime)
        self.blank = answered(task, self.dataset, plain(task), runtime)
        self.asked = [
            (item, SimpleNamespace(item_id=item.id, condition=condition, **vars(trace)))
            for item in self.dataset.items
            for condition, trace in self.blank.get(item.id, {}).items()
        ]

    def traces(self, policy):
        """`policy(item, asked)` gives a reply's text or a Completion."""
        traces = {name: dict(own) for name, own in self.blank.items()}
        for item, asked in self.asked:
            said = policy(item, asked)
            reply = interpret(Completion(said) if isinstance(said, str) else said, "key")
            traces[item.id][asked.condition] = replace(traces[item.id][asked.condition], **vars(reply))
        return traces

    def score(self, policy, nli=None, panel=None):
        """Estimates by (condition, metric)."""
        runtime = replace(only_judges(nli, panel), searcher=self.searcher)
        self.rows = rows = self.task.rows(self.dataset, self.traces(policy), runtime, "model")
        return {(one.condition, one.metric): one.estimate for one in self.task.aggregate(self.dataset, rows)}


def following(policy):
    """A baseline's policy, as `Bench.score` takes one."""
    return lambda _, asked: policy(asked.question, asked.passages)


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
