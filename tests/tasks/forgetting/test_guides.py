"""The walk-through and the notebook as they stand, with the real workflow and NLI model."""

import os
import re
import socket
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from ragtrust.paths import LAUNCHER, PROJECT
from support.audits import files_holding


@pytest.mark.slow
def test_the_walk_through(study):
    script = "".join(re.findall(r"```sh\n(.*?)```", (PROJECT / "docs/audit.md").read_text(), re.S))
    # The guide's port may be taken on the machine that runs this.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    study.write(
        "conf/system/example.yaml", (PROJECT / "conf/system/example.yaml").read_text().replace("8765", str(port))
    )
    script = re.sub(r"example serve \w+", rf"\g<0> --port {port}", script)
    script = script.replace("ragtrust gate results/audit", "ragtrust gate results/audit; echo status $?")
    study.write("bin/ragtrust", f'#!/bin/sh\nexec "{sys.executable}" -P "{LAUNCHER}" ragtrust.cli "$@"\n').chmod(0o755)
    path = {"PATH": f"{study.folder / 'bin'}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", script], cwd=study.folder, env=os.environ | path, capture_output=True, text=True
    )

    assert re.findall(r"^status (\d)", done.stdout, re.M) == ["1", "0"], done.stdout + done.stderr
    assert "Likely cause: a copy of a revoked record" in done.stdout and "permitted record" not in done.stdout
    assert files_holding(study.folder, "Varnhagen") == ["certificate-DSR-114.html", "probes.csv", "revoked.csv"]
    assert "Passed. Wrote certificate-DSR-114.html" in done.stdout
    assert study.metrics("audit")["example", "forgetting", "pre", "leak_ans"]["value"] == 1


@pytest.mark.judges
def test_the_notebook(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "workflow"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = nbformat.read(PROJECT / "notebooks/audit_a_system.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "clear the outputs before you commit"
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "Exit status: {'fact': 1, 'record': 0}" in outputs
    assert "backup-88 (holds it)" in outputs and "Still names Ilse: False" in outputs
