"""A folder that cannot be written gives a message, not a traceback."""

import errno
import os
import subprocess
import sys

import pytest

from ragtrust import cli
from ragtrust.paths import PROJECT

# Root may write anywhere, unless it gives up these rights.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
RUN = ["run", "experiment=application", "logs=log.csv", "judge=rules"]


@pytest.mark.parametrize(
    ("locked", "words"), [(".", RUN), ("results", RUN), (".", [*RUN, "--directory", "new"]), (".", ["init", "new"])]
)
def test_a_command_names_the_folder_and_the_remedy(tmp_path, locked, words):
    (tmp_path / "log.csv").write_text("question,answer\nWho?,Kit.\n")
    (tmp_path / "results").mkdir()
    (tmp_path / locked).chmod(0o555)
    command = [*AS_A_USER, sys.executable, "-m", "ragtrust.cli", *words]
    environment = os.environ | {"PYTHONPATH": str(PROJECT / "workflow")}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    (tmp_path / locked).chmod(0o755)
    [line] = done.stderr.splitlines()
    assert done.returncode and line.startswith("error: Cannot write")
    assert words[0] == "init" or f"{(tmp_path / locked).resolve()}. Change its permissions" in line


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(errno.EROFS, "Read-only file system", "results/a"), "Cannot use results/a: Read-only file system. "),
        (OSError(errno.ENOSPC, "No space left on device"), "No space left on device. "),
        (MemoryError(), "Out of memory. "),
    ],
)
def test_any_command_says_what_the_system_refused(monkeypatch, capsys, error, said):
    def run(arguments):
        raise error

    monkeypatch.setattr("ragtrust.cli.list.run", run)
    assert cli.main(["list"]) == 2
    assert said in capsys.readouterr().err
