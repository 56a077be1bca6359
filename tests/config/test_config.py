"""What is refused before any job starts, and how the command line is read."""

import pytest

from ragtrust.config.files import ConfFolders
from ragtrust.config.load import load_config
from ragtrust.errors import UserError
from ragtrust.paths import DEMO_DATA, PROJECT
from ragtrust.verify import DebateSettings


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"experimnt": "demo"}, "Did you mean 'experiment'"),
        ({"experiment": "benchmrk"}, "Did you mean 'benchmark'"),
        ({"models": "flan-t5-smal"}, "Did you mean 'flan-t5-small'"),
        ({"models": "../config"}, "cannot name a model"),
        ({"models": ""}, "needs a model"),
        ({"sample_sise": "3"}, "Did you mean 'sample_size'"),
        ({"overrides": "sample_sise=3"}, "Did you mean 'sample_size'"),
        ({"overrides": "+sample_sise=3"}, "Did you mean 'sample_size'"),
        ({"overrides": "sample_size=0"}, "sample_size.*greater than"),
        ({"overrides": "sample_size=true"}, "sample_size"),
        ({"overrides": "sample_size"}, "not key=value"),
        ({"overrides": "seed='1"}, "as a shell would"),
        ({"overrides": "tasks=[factualty]"}, "Did you mean 'factuality'"),
        ({"overrides": "nli=deberta"}, "Did you mean 'deberta-small'"),
        ({"overrides": "task.privacy.kk=2"}, r"Did you mean 'task\.privacy\.k'"),
        ({"overrides": "task.fairness.kinds=[gendre]"}, "Did you mean 'gender'"),
        ({"overrides": "retriever.options.b=7"}, "options: b"),
        ({"experiment": "benchmark", "data_dir": "nowhere"}, "nowhere is not a folder"),
        ({"experiment": "benchmark", "data_dir": "."}, r"en_fact\.json is missing.*leave out data_dir"),
    ],
)
def test_a_bad_command_is_refused_with_a_remedy(study, command, message):
    with pytest.raises(UserError, match=message):
        study.plan(**command)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("backend: vlm\nmodel: m", "Did you mean 'vllm'"),
        ("backend: vllm\nmodel: m\ntemprature: 1", "Did you mean 'temperature'"),
        ("backend: vllm\nmodel: no", "put it in quotes"),
        ("backend: vllm", "'model' is missing"),
        ("backend: openai\nmodel: m", "needs a base_url"),
        ("backend: openai\nmodel: m\nbase_url: http://me:secret@127.0.0.1/v1", "no key or password"),
        ("backend: [", "not valid YAML"),
        ("- backend", "field: value"),
        ("", "'model' is missing"),
    ],
)
def test_a_bad_model_file_is_named(study, content, message):
    study.write("conf/model/mine.yaml", content)
    with pytest.raises(UserError, match=rf"(?s)mine\.yaml.*{message}"):
        study.plan(models="mine")


def test_a_misspelt_placeholder_is_refused(study):
    study.write("conf/prompt/robustness.yaml", {"prompt": {"user": "{passages} {questoin}"}})
    with pytest.raises(UserError, match="Did you mean 'question'"):
        study.plan(tasks="robustness")


def test_every_shipped_model_file_is_valid(tmp_path):
    folders = ConfFolders(tmp_path)
    models = [folders.model(name) for name in folders.names("model")]
    assert {model.published_as for model in models} - {None} == set(folders.load("published", "survey")["table"])


def test_each_experiment_defaults_to_its_papers_nli_model(study):
    assert study.plan(experiment="survey").config.settings.nli.name == "true-xxl"
    assert study.plan(experiment="survey", overrides="nli=deberta-small").config.settings.nli.name == "deberta-small"


def test_only_what_the_picked_tasks_need_is_read(study):
    (study.folder / "data").mkdir()
    (study.folder / "data/rgb").symlink_to(DEMO_DATA / "rgb")
    plan = study.plan(experiment="benchmark", data_dir="data", overrides="tasks=[factuality]")
    assert [source.name for source in plan.sources.values()] == ["rgb.items"]
    assert not plan.jobs.judge("flan-t5-base", "factuality").loads


def test_demo_ignores_data_dir(study):
    assert {source.origin for source in study.plan(data_dir="nowhere").sources.values()} == {"made up"}


def test_a_file_value_can_be_any_name_and_lies_where_the_command_was_typed(study, tmp_path):
    name = "β q(1) ${x}, #2.json"
    (tmp_path / name).write_text("")
    own = "# @package _global_\ndefaults: [{/task: [factuality]}, _self_]\nitems_file: null\nmodels: [flan-t5-small]\n"
    study.write("conf/experiment/own.yaml", own + "task: {factuality: {files: {items: '${items_file}'}}}")
    config = load_config({"experiment": "own", "overrides": f"items_file='{name}'"}, study.folder, tmp_path)
    assert config.sources["factuality.items"].path == str(tmp_path / name)


def test_a_job_holds_only_its_own_slice(study):
    before, after = (
        study.plan(models="flan-t5-small").jobs,
        study.plan(overrides="task.privacy.k=2 nli=roberta-large").jobs,
    )
    assert before.sample("factuality") == after.sample("factuality")
    assert before.judge("flan-t5-small", "factuality") == after.judge("flan-t5-small", "factuality")
    assert before.judge("flan-t5-small", "transparency") != after.judge("flan-t5-small", "transparency")
    assert after.retrieve("privacy").arguments["setup"].settings["k"] == 2


def test_a_method_file_builds_on_another_in_python_as_in_a_run(study):
    study.write("conf/method/base.yaml", (PROJECT / "conf/method/madr.yaml").read_text())
    study.write("conf/method/madr.yaml", "defaults: [base, _self_]\nmax_rounds: 2\n")
    in_a_run = study.plan(experiment="explanations").tasks["explanations"].settings.madr
    assert DebateSettings.load(study.folder) == in_a_run
    assert in_a_run.max_rounds == 2


def test_model_for_models_is_refused_with_the_right_key(study):
    with pytest.raises(UserError, match="Did you mean 'models'"):
        study.plan(model="flan-t5-base")


@pytest.mark.parametrize(
    ("overrides", "models", "tasks", "answered"),
    [
        ("track=false", ["flan-t5-base", "smollm2-135m"], 3, 4),
        ("answered=2", ["flan-t5-base", "smollm2-135m"], 3, 2),
        ("models=flan-t5-base", ["flan-t5-base"], 7, 4),
        ("task.privacy.k=2", ["flan-t5-small"], 7, 4),
        ("tasks=forgetting", ["flan-t5-small"], 1, 4),
    ],
)
def test_the_demo_is_a_tour_until_a_model_or_a_task_is_named(study, overrides, models, tasks, answered):
    settings = study.plan(overrides=overrides).config.settings
    assert (settings.models, len(settings.tasks), settings.task["forgetting"]["answered"]) == (models, tasks, answered)


def test_the_tour_gives_way_to_a_judge_and_a_size_that_are_named(study):
    tour, named = (study.plan(overrides=words).config for words in ("", "judge=nli sample_size=3"))
    assert (tour.judges["refusal"].name, tour.settings.task["answers"]["sample_size"]) == ("default", 30)
    assert (named.judges["refusal"].name, named.settings.task["answers"]["sample_size"]) == ("nli", 3)


def test_the_tours_own_seed_gives_way_to_one_that_is_named(study):
    seeds = [study.plan(overrides=words).config.settings.task["forgetting"]["seed"] for words in ("", "seed=7")]
    assert seeds == [1, 7]
