"""The built wheel, away from the checkout. Its dependencies are this environment's, which spares installing them."""

import os
import re
import subprocess
import sys
import tomllib

import pytest
import yaml

from ragtrust.paths import PACKAGE, PROJECT
from support.study import Study

GROUNDING = ("--cores", "2", "--config", "experiment=grounding", "models=nearest-line", "overrides=track=false")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, PROJECT], check=True, capture_output=True)
    return folder


def test_the_wheel_holds_every_file_that_a_run_reads(installed):
    def files(folder):
        found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {path.relative_to(folder) for path in found}

    assert files(PACKAGE) <= files(installed / "ragtrust")
    for name in ("conf", "envs", "profiles", "workflow/rules"):
        assert files(PROJECT / name) == files(installed / "ragtrust" / "bundle" / name)


@pytest.mark.slow
def test_a_new_study_runs_its_own_task_and_back_end(installed, tmp_path):
    study = Study(tmp_path / "my study")

    def ragtrust(*words, cwd=study.folder):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        command = [installed / "bin" / "ragtrust", *words]
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    ragtrust("init", "my study", cwd=tmp_path)
    study.write("yaml.py", "raise SystemExit('a script of the study was taken for a library')")
    assert str(installed / "ragtrust" / "bundle") in ragtrust("run", *GROUNDING, "--verbose")
    assert "answers" in ragtrust("run", "--dry-run")
    figures = study.metrics("grounding")
    assert figures["nearest-line", "grounding", "passage", "correct"]["value"] == 1
    # Three of the six distractors share fewer than two words with their question.
    assert figures["nearest-line", "grounding", "distractor", "declined"]["value"] == 0.5

    said = ragtrust("run", *GROUNDING, "--report", "workflow.html")
    assert {"report.html", "metrics.csv", "grounding_figures.csv"} <= set(re.findall(r"Adding (\S+)", said))
    assert (study.folder / "workflow.html").is_file()

    plugin = study.folder / "plugins" / "nearest_line.py"
    plugin.write_text(plugin.read_text().replace("return best if", "return 'Fen.' if"))
    ragtrust("run", *GROUNDING)
    assert study.metrics("grounding")["nearest-line", "grounding", "passage", "correct"]["value"] == 0


def test_the_conda_environment_pins_what_the_jobs_need_as_make_does():
    def name(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    pins = yaml.safe_load((PROJECT / "envs" / "ragtrust.yaml").read_text())["dependencies"][-1]["pip"]
    assert set(pins) <= set((PROJECT / "envs" / "requirements.txt").read_text().splitlines())
    needed = map(name, tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"])
    assert {one for one in needed if not one.startswith("snakemake")} <= set(map(name, pins))
