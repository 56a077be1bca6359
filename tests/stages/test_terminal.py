"""What `ragtrust run` prints, and how it goes on after a kill."""

import json
import os
import pty
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress

import pytest

from ragtrust.paths import LAUNCHER
from ragtrust.stages.status import Running, Status
from support.server import Raw

SMALL = ["models=a", "tasks=factuality", "sample_size=4", "baselines=false", "track=false", "--cores", "2"]
RUN = [sys.executable, "-P", str(LAUNCHER), "ragtrust.cli", "run"]


def run(study, *words, code=0):
    done = subprocess.run([*RUN, *words], cwd=study.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == code, done.stdout
    return done.stdout


@pytest.mark.slow
def test_a_whole_demo_ends_in_seventy_lines_and_snakemakes_output_is_in_the_log(study, server):
    for name in "ab":
        study.add_model(name, server)
    words = ["models=a,b", "judge=rules", "track=false", "task.robustness.evaluate={}", "--cores", "2"]
    printed = run(study, *words)
    assert len(printed.splitlines()) <= 70
    assert re.search(r"[#.]{16} \d+ of \d+ steps", printed)
    assert "localrule" not in printed
    assert "localrule report" in (study.folder / "logs/demo/snakemake.log").read_text()
    assert study.result("demo", "tables/summary.txt").read_text().strip() in printed
    assert printed.splitlines()[-1].startswith("Next: ")

    again = run(study, *words)
    assert again.startswith("Nothing to be done") and again.splitlines()[-2:] == printed.splitlines()[-2:]
    assert "localrule report" in run(study, *words, "--verbose", "--forcerun", "report")


@pytest.mark.slow
def test_a_failure_says_its_cause_and_shows_no_earlier_result(study, server):
    study.add_model("a", server, retries=0)
    run(study, *SMALL)
    assert "Report:" not in run(study, *SMALL, "seed=1", "--until", "fetch")
    server.script = lambda body: Raw({}, 500)
    printed = run(study, *SMALL, "sample_size=5", code=1)
    assert "3 of 3 requests failed" in printed
    assert len(printed.splitlines()) < 8 and "Report:" not in printed

    study.write("plugins/broken.py", "class Broken:\n    def __init__(self, *given):\n        raise KeyError('rudder')")
    study.write("conf/model/a.yaml", {"backend": "broken:Broken", "model": "a"})
    assert "KeyError: 'rudder'" in run(study, *SMALL, code=1)


def test_what_runs_no_job_is_shown_as_it_is(study):
    assert run(study, "experiment=benchmrk", code=1).count("\n") == 1
    assert "unrecognized arguments: --coers" in run(study, "--coers", code=2)
    assert "output: work/demo/sample/fairness.json" in run(study, "tasks=fairness", "--dry-run")
    assert not (study.folder / "logs").exists()


def test_a_terminal_gets_one_line_that_is_redrawn_and_hears_at_once_where_text_goes(study, server):
    study.add_model("a", server)
    study.add_model("grader", server)
    ours, theirs = pty.openpty()
    streams = {"stdout": theirs, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen([*RUN, *SMALL, "judge=grader"], cwd=study.folder, **streams):
        os.close(theirs)
        printed = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as screen:
            while more := screen.read(4096):
                printed += more
    left = [line.rpartition("\r\x1b[K")[2] for line in printed.decode().split("\r\n")]
    assert b" steps, " in printed and not [line for line in left if " steps, " in line]
    assert left[1].endswith("are sent to the judge grader.")


@pytest.mark.slow
def test_a_run_is_refused_while_another_lives_and_goes_on_once_it_is_killed(study, server):
    study.add_model("a", server, concurrency=1)
    arrived, over = threading.Event(), threading.Event()
    server.script = lambda body: "No" if len(server.requests) < 3 else (arrived.set(), over.wait(120), "No")[-1]
    with subprocess.Popen([*RUN, *SMALL], cwd=study.folder) as first:
        try:
            assert arrived.wait(120)
            assert "Another run is at work" in run(study, *SMALL, code=1)
        finally:
            # It alone, and not its jobs, which must then end by themselves.
            first.kill()
    time.sleep(0.5)
    over.set()

    [claim] = (study.folder / ".snakemake/ragtrust-runs").iterdir()
    host = claim.read_text()
    claim.write_text("another-machine")
    assert "--unlock" in run(study, *SMALL, code=1)
    assert len(server.requests) == 3
    claim.write_text(host)
    assert "Report: " in run(study, *SMALL)
    assert len(server.requests) == 3 + 10
    assert not list(claim.parent.iterdir())


def test_the_status_has_a_bar_and_the_oldest_jobs_own_pace():
    status = Status(4, running={1: (job := Running("generate", "a")), 2: (judge := Running("judge", ""))})
    job.hear("a: 1 of 4,000 in 7 s")
    assert str(status) == "................ 0 of 4 steps, asking a: 1 of 4,000"
    job.hear("a: 1,000 of 4,000 in 50 s")
    assert str(status).endswith("asking a: 1,000 of 4,000, about 2 min left")
    status.end(1)
    judge.hear("part 3 of 8: a, privacy")
    judge.hear("reader: 64 of 64 in 2 s")
    assert str(status) == "####............ 1 of 4 steps, judging a, privacy: 64 of 64"


@pytest.mark.parametrize(
    ("row", "cause"),
    [({"asked": "Why?", "answer": "So."}, "no column 'question'"), ({"question": "Why?", "said": "So."}, "no reply")],
)
def test_a_misnamed_column_is_reported_before_any_job_starts(study, row, cause):
    # The broken last line shows that the log is not read to its end.
    study.write("log.jsonl", f"{json.dumps(row)}\n" * 2000 + "{\n")
    printed = run(study, "experiment=application", "logs=log.jsonl", "judge=rules", code=1)
    assert cause in printed and len(printed.splitlines()) == 1
    assert not (study.folder / "work").exists()
