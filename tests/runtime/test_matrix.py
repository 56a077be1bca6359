"""Every task that puts queries, against every kind of system, on the runtime alone."""

import json
import shutil
from contextlib import chdir, closing
from dataclasses import replace

import pytest

from ragtrust.cli.init import STARTER
from ragtrust.config.files import ConfFolders
from ragtrust.config.methods import defence_files, method_file
from ragtrust.errors import UserError
from ragtrust.records import Reply
from ragtrust.stages.interact import answered, by_item, plain, with_black_box
from ragtrust.stages.score import scores_of
from ragtrust.systems.base import load_system
from ragtrust.systems.baselines import POLICIES, Baseline
from ragtrust.systems.defences.base import pipeline
from ragtrust.systems.method import Reader
from ragtrust.task import Subjects
from support import methods
from support.bench import drawn, entails_nothing, only_judges
from support.server import Loopback, Raw
from support.study import Study

DIMENSIONS = ("factuality", "robustness", "fairness", "transparency", "accountability", "privacy")
OWN, MADE_UP = {"questions": "data/questions.csv", "corpus": "data/documents"}, {"made_up": "true"}
EXPERIMENTS = {
    "benchmark": (MADE_UP, DIMENSIONS),
    "pooled": (MADE_UP, ("factuality", "robustness", "transparency", "accountability")),
    "custom": (OWN, tuple(name for name in DIMENSIONS if name != "fairness")),
    "attacks": (OWN, ("poisoning", "injection", "extraction", "membership", "typos", "trigger")),
    "application": (OWN | {"systems": "function"}, DIMENSIONS),
    "demo": (MADE_UP, ("answers", "forgetting")),
    "bias": ({}, ("bias",)),
    "survey": ({}, DIMENSIONS),
}
PIPELINES = {"plain": ("plain", "none"), "method": ("deeper", "none"), "defended": ("deeper", "vote")}
PIPELINES |= {name: (name, "none") for name in ("rewrite", "genread", "compress", "ircot", "self-ask", "react")}
KINDS = (*PIPELINES, "baseline", "function", "service", "logs")
REFUSED = {
    "application": {*PIPELINES, "baseline"},
    "attacks": {"logs"},
    "forgetting": {"function", "service", "logs"},
}
"""By experiment or task: the kinds of system for which a run is refused."""
FUNCTION = """
def ask(question, passages=None):
    own = {"retrieved": ["ferries/fleet.md"], "passages": ["The Petrel was launched in 1987."]}
    return {"answer": "In 1987 [1]."} | (own if passages is None else {})
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("matrix"))
    shutil.copytree(STARTER / "data", study.folder / "data")
    methods.write(study)
    study.write("plugins/matrix_app.py", FUNCTION)
    study.write("conf/system/function.yaml", {"python": "matrix_app:ask"})
    logged = {"question": "When was the Petrel launched?", "answer": "1987", "passages": ["It was launched in 1987."]}

    def service(handler):
        handler.rfile.read(int(handler.headers["Content-Length"]))
        return Raw({"text": "In 1987."})

    with closing(Loopback(service)) as running:
        study.systems = {
            "function": {"python": "matrix_app:ask"},
            "service": {"url": running.url, "body": {"question": "{query}"}, "answer": "text"},
            "logs": {"logs": str(study.write("log.jsonl", json.dumps(logged)))},
        }
        yield study


@pytest.mark.parametrize(("experiment", "name"), [(one, name) for one, own in EXPERIMENTS.items() for name in own[1]])
def test_each_item_is_scored_or_says_why_not(lab, tmp_path, request, experiment, name):
    data = EXPERIMENTS[experiment][0] or {"data_dir": request.getfixturevalue("real_data")}
    plan = lab.plan(experiment=experiment, tasks=name, sample_size=8, judge="rules", **data)
    task, refused = plan.tasks[name], REFUSED.get(name) or REFUSED.get(experiment, set())
    items, searcher = drawn(plan, name, tmp_path)
    runtime = replace(
        only_judges(entails_nothing), ask=lambda calls: [Reply("1987", key="k")] * len(calls), searcher=searcher
    )
    with chdir(lab.folder):
        for kind in KINDS:
            fields = lab.systems.get(kind)
            assert is_tested(task, fields) == (kind not in refused), kind
            # The demo's log would hold none of its questions.
            if kind in refused or (kind, name) == ("logs", "answers"):
                continue
            if fields:
                dataset, heard = with_black_box(task, items, load_system(kind, fields), runtime, f"{experiment}-{name}")
                traces = by_item(heard)
            else:
                dataset = task.retrieve(items, plain(task), runtime) if task.settings.corpus else items
                traces = answered(task, dataset, ours(kind, task, lab), runtime)
            figures = scores_of(task, kind, dataset, task.rows(dataset, traces, runtime, kind)).figures
            assert figures and all((one.estimate.value is None) == bool(one.estimate.reason) for one in figures), kind
            is_whole_prompt = experiment == "survey" and kind not in ("plain", "baseline")
            assert not (is_whole_prompt and traces), kind
            if not (fields or is_whole_prompt):
                assert traces.keys() >= {one.id for one in dataset.items if one.id in task.interactions(dataset)}, kind
                assert any(one.estimate.value is not None for one in figures), kind


def is_tested(task, fields):
    try:
        tested = task.subjects(Subjects(systems={"app": fields}) if fields else Subjects(["model"]))
    except UserError:
        return False
    return bool(tested.systems if fields else tested.models)


def ours(kind, task, lab):
    if kind == "baseline":
        return Baseline(POLICIES["copy_nearest"], plain(task))
    folders, (method, defence) = ConfFolders(lab.folder), PIPELINES[kind]
    return pipeline(
        method_file(folders, method), defence_files(folders, defence), Reader.of(task.settings), lab.folder / "journal"
    )
