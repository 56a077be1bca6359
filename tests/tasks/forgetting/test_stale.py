"""The gate never takes old results for new."""

import os
import threading

import pytest

from ragtrust.cli import main
from ragtrust.tasks.forgetting.example import Example, server
from support.audits import example_probes, example_traces, write_rows

PROBES = example_probes()
AUDIT = "probes=probes.jsonl nli=deberta-small task.forgetting.checked_facts=0"


def gate(study):
    return main(["gate", str(study.result("audit", ""))])


def test_traces_that_changed_are_audited_again_whatever_their_size_and_date(study, capsys):
    write_rows(study, "probes.jsonl", PROBES)
    traces = write_rows(study, "traces.jsonl", example_traces(PROBES, states=("pre", "post")))
    command = {"experiment": "audit", "overrides": f"{AUDIT} traces=traces.jsonl"}
    study.snakemake(**command)
    assert gate(study) == 0
    assert f"traces: {traces} (SHA-256" in capsys.readouterr().out

    before, (*others, last) = traces.stat(), traces.read_text().splitlines(keepends=True)
    at = last.index("staff-")
    traces.write_text("".join([*others, f"{last[:at]}staff-03{last[at + 8 :]}"]))
    os.utime(traces, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert traces.stat().st_size == before.st_size
    assert gate(study) == 2
    assert "traces.jsonl has changed since" in capsys.readouterr().out
    study.snakemake(**command)
    assert gate(study) == 1
    assert "keep probes were served a revoked record" in capsys.readouterr().out


@pytest.mark.parametrize("failing", ["record=post take=2 +system.retries=0", "record=post aliases=missing.csv"])
def test_a_pass_does_not_outlive_a_later_run_that_failed(study, scripted_nli, capsys, failing):
    write_rows(study, "probes.jsonl", PROBES)
    system = Example("pre")
    with server(system, 0) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        live = f"{AUDIT} system=example system.url=http://127.0.0.1:{running.server_port}/ask"
        study.run(experiment="audit", overrides=f"{live} record=pre")
        system.__init__("post")
        study.run(experiment="audit", overrides=f"{live} record=post")
        running.shutdown()
    assert gate(study) == 0
    assert "POST is take 1, recorded on 20" in capsys.readouterr().out

    study.snakemake("--dry-run", experiment="audit", overrides=f"{live} {failing}", fails="missing" in failing)
    assert gate(study) == 0
    study.snakemake(experiment="audit", overrides=f"{live} {failing}", fails=True)
    assert gate(study) == 2
    assert "has not finished" in capsys.readouterr().out

    study.run(experiment="audit", overrides=live)
    assert gate(study) == 0
