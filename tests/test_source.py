"""A job's version changes with the code that it runs, and with no other."""

import re
import shutil

import pytest

from ragtrust.paths import PACKAGE
from ragtrust.source import Source
from support import lakes

MODEL = "flan-t5-small"


def versions(study, overrides=""):
    jobs = (plan := study.plan(overrides=f"tasks=[transparency,privacy] {overrides}")).jobs
    found = {
        "index": jobs.index(*plan.indexes),
        **{rule: getattr(jobs, rule)("privacy") for rule in ("sample", "retrieve")},
        "generate": jobs.generate(MODEL, "1-of-1"),
        **{rule: getattr(jobs, rule)(MODEL, "transparency") for rule in ("judge", "score")},
        "report": jobs.report(),
    }
    return {rule: job.version for rule, job in found.items()}


def changed(before, after):
    return " ".join(rule for rule in before if before[rule] != after[rule])


@pytest.mark.parametrize(
    ("file", "definition", "rerun", "kept"),
    [
        ("report/charts.py", "def intervals(", "report", "index sample retrieve generate judge score"),
        ("stats.py", "def mean(", "score", "index sample retrieve generate"),
        ("detect/answer.py", "def marked_answer(", "judge", "index sample retrieve generate"),
        ("tasks/dimensions/transparency.py", "def score(", "judge", "index sample retrieve generate score"),
        ("tasks/dimensions/transparency.py", "def interact(", "generate", "index sample retrieve score"),
        ("systems/method.py", "def read(", "generate", "index sample"),
        ("models/transformers_backend.py", "def generate(", "generate", "index sample retrieve score"),
        ("models/reply.py", "def interpret(", "generate", "index sample retrieve"),
        ("retrieval/bm25.py", "def search(", "index", "score"),
        ("data/enron.py", "def documents(", "index", "score"),
    ],
)
def test_an_edit_reruns_the_jobs_that_reach_it(study, tmp_path, monkeypatch, file, definition, rerun, kept):
    copy = shutil.copytree(PACKAGE, tmp_path / "ragtrust", ignore=shutil.ignore_patterns("__pycache__", "demo"))
    monkeypatch.setattr("ragtrust.source.PACKAGE", copy)
    before, text = versions(study), (copy / file).read_text()
    assert definition in text
    (copy / file).write_text(text.replace(definition, definition.replace("(", " (")))
    rules = changed(before, versions(study)).split()
    assert rerun in rules
    assert not set(kept.split()) & set(rules)


@pytest.mark.parametrize("experiment", ["benchmark", "survey", "forgetting", "trustscore", "custom"])
def test_no_scorer_or_chart_lies_upstream_of_a_model(study, tmp_path, monkeypatch, experiment):
    copy = shutil.copytree(PACKAGE, tmp_path / "ragtrust", ignore=shutil.ignore_patterns("__pycache__", "demo"))
    monkeypatch.setattr("ragtrust.source.PACKAGE", copy)
    lakes.write(study)

    def upstream():
        plan = study.plan(**lakes.COMMAND if experiment == "custom" else {"experiment": experiment})
        asking = [run.setup.label for run in plan.asking()]
        jobs = [*map(plan.jobs.index, plan.indexes), plan.jobs.generate("flan-t5-base", "1-of-1")]
        jobs += map(plan.jobs.sample, asking)
        return [*jobs, *(plan.jobs.retrieve(setup) for setup in asking if plan.index_of(setup))]

    before = upstream()
    readers = (f"detect/{name}.py" for name in ("answer", "refusal", "verdict", "stance", "paper", "disclosure"))
    for pattern in (*readers, "judges/*.py", "stats.py", "metrics.py", "report/*.py", "tasks/**/*view.py"):
        for path in copy.glob(pattern):
            # Every function but the one that reads a data set's gold answers.
            path.write_text(re.sub(r"def (?!gold_parts)(\w+)\(", r"def \1 (", path.read_text()))
    assert upstream() == before


def test_a_scoring_setting_queues_no_model(study):
    before = versions(study)
    assert changed(before, versions(study, "task.transparency.threshold=0.9")) == "judge score report"
    assert changed(before, versions(study, "judge=rules")) == "judge report"
    assert changed(before, versions(study, "model.temperature=0.5")) == "generate report"


FILES = {
    "plugins/entry.py": "import helper\nfrom lib import used\nSET = 1\ndef run():\n    return used(SET), helper.f\n"
    "def idle():\n    return 'idle'\n",
    "plugins/helper.py": "def f():\n    return 'helper'\n",
    "lib/__init__.py": "from .deep import used, unused\n",
    "lib/deep.py": "TABLE = {}\nTABLE['x'] = 'filled'\ndef used(x):\n    from lib import late\n    return late\n"
    "def unused():\n    return 'spare'\n",
    "lib/late.py": "VALUE = 'late one'\n",
}


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("SET = 1", True),
        ("'helper'", True),
        ("'filled'", True),
        ("'late one'", True),
        ("'idle'", False),
        ("'spare'", False),
    ],
)
def test_a_users_code_is_followed_through_every_kind_of_import(study, text, counts):
    found = []
    for added in ("", " * 2"):
        for name, content in FILES.items():
            study.write(name, content.replace(text, text + added))
        found.append(Source(study.folder).version(["entry:run"]))
    assert (found[0] != found[1]) == counts


@pytest.mark.parametrize(
    ("target", "file", "text"),
    [
        ("ragtrust.stats:statistic", "ragtrust/stats.py", "RESAMPLES = 10_000"),
        ("entry:run", "plugins/entry.py", "SET = 1"),
    ],
)
def test_a_remembered_version_never_hides_an_edit(tmp_path, monkeypatch, target, file, text):
    copy = shutil.copytree(PACKAGE, tmp_path / "ragtrust", ignore=shutil.ignore_patterns("__pycache__", "demo"))
    monkeypatch.setattr("ragtrust.source.PACKAGE", copy)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins/entry.py").write_text(FILES["plugins/entry.py"])

    def run():
        (source := Source(tmp_path)).recall()
        version = source.version([target])
        source.remember()
        return version

    before = run()
    assert run() == before
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(text, f"{text} * 2"))
    assert before != run() == Source(tmp_path).version([target])


def test_remembered_versions_spare_the_reading_and_a_damaged_file_of_them_is_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    version = (first := Source(tmp_path)).version(["ragtrust.stats:mean"])
    first.remember()
    (second := Source(tmp_path / "another study")).recall()
    [kept] = (tmp_path / "cache").rglob("*.json")
    kept.write_text("")
    (third := Source(tmp_path)).recall()
    monkeypatch.setenv("XDG_CACHE_HOME", str(kept / "no folder"))
    assert third.version(["ragtrust.stats:mean"]) == version
    third.remember()
    monkeypatch.delattr("ragtrust.source._Module")
    assert second.version(["ragtrust.stats:mean"]) == version
