"""`ragtrust init`, `list` and `run`."""

import re
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from snakemake.cli import get_argument_parser

from ragtrust.cli import main
from ragtrust.cli.init import STARTER
from ragtrust.cli.run import snakemake_command
from ragtrust.config.overrides import overrides_in
from ragtrust.paths import PROJECT


def test_init_never_replaces_a_file(study, capsys):
    mine = study.write("conf/model/my-server.yaml", "mine")
    assert main(["init", str(study.folder)]) == 0
    assert mine.read_text() == "mine"
    assert "kept  conf/model/my-server.yaml" in capsys.readouterr().out
    assert "/journal/" in (study.folder / ".gitignore").read_text()


def test_init_on_a_file_says_why(study, capsys):
    assert main(["init", str(study.write("taken", ""))]) == 2
    assert re.match(r"error: Cannot write .*taken.*Name a folder", capsys.readouterr().err)


def test_list_marks_the_users_own_and_outlives_broken_files(study, capsys):
    main(["init", str(study.folder)])
    study.write("conf/model/typo.yaml", {"backend": "vlm", "model": "x"})
    study.write("conf/experiment/torn.yaml", "title: [")
    assert main(["list", "--directory", str(study.folder)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "flan-t5-small google/flan-t5-small (transformers)" in lines
    assert "my-server my-model (openai) [yours]" in lines
    assert "grounding grounding" in lines
    assert any(re.fullmatch("privacy application, benchmark, .*demo, survey", line) for line in lines)
    broken = {line.split()[0]: line for line in lines if "cannot be used" in line}
    assert broken.keys() == {"typo", "torn"}
    assert "Did you mean 'vllm'?" in broken["typo"]


@pytest.mark.parametrize("words", [["--workflow-profile", "profiles/default"], ["--workflow-profile=default"]])
def test_run_finds_a_shipped_profile_from_any_folder(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert snakemake_command([*words, "-n"])[-3:] == ["--workflow-profile", str(PROJECT / "profiles/default"), "-n"]
    (tmp_path / "profiles" / "default").mkdir(parents=True)
    assert snakemake_command(words)[-1] == "profiles/default"


def test_run_refuses_a_profile_that_snakemake_would_ignore(capsys, monkeypatch):
    monkeypatch.setattr("os.execv", lambda *command: pytest.fail("Snakemake was started"))
    assert main(["run", "--workflow-profile", "profiles/defualt"]) == 2
    assert "Did you mean 'profiles/default'?" in capsys.readouterr().err


def test_the_guide_names_files_that_the_starter_has():
    examples = (PROJECT / "docs/extending.md").read_text().partition("## Add a task")[0]
    named = re.findall(r"^- `([\w/.-]+)`:", examples, re.M)
    assert len(named) == 5
    assert all((STARTER / name).is_file() for name in named)


def as_snakemake_reads(words):
    parsed = get_argument_parser().parse_args(snakemake_command(words)[4:])
    return parsed, dict(word.split("=", 1) for word in parsed.config or [])


@pytest.mark.parametrize(
    "typed",
    [
        "experiment=benchmark sample_size=20 task.privacy.k=3,5 -n --cores 1 --resources gpu=2",
        "-n experiment=benchmark --cores 1 sample_size=20 --resources gpu=2 --config task.privacy.k=3,5",
        "--resources gpu=2 --cores=1 --config experiment=benchmark overrides='sample_size=20 task.privacy.k=3,5' -n",
    ],
)
def test_bare_settings_mix_with_snakemakes_options(typed):
    parsed, config = as_snakemake_reads(shlex.split(typed))
    assert (parsed.dryrun, parsed.cores, list(parsed.resources.keys())) == (True, 1, ["gpu"])
    assert (config["experiment"], overrides_in(config)) == ("benchmark", ["sample_size=20", "task.privacy.k=3,5"])


@given(st.text())
def test_a_bare_value_arrives_as_it_was_typed(value):
    command = snakemake_command([f"questions={value}", "seed=1"])
    assert overrides_in(dict([command[-1].split("=", 1)])) == [f"questions={value}", "seed=1"]
