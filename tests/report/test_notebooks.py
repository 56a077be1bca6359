"""The notebooks, run from top to bottom."""

import nbformat
import pytest
from nbclient import NotebookClient

from ragtrust.paths import PROJECT
from support.server import prompt_of


@pytest.fixture
def execute(study, monkeypatch):
    """Runs a notebook in the study's notebooks/, and returns its outputs."""
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "workflow"))
    (study.folder / "notebooks").mkdir()

    def run(name):
        notebook = nbformat.read(PROJECT / "notebooks" / f"{name}.ipynb", as_version=4)
        assert not any(cell.get("outputs") for cell in notebook.cells), "clear the outputs before you commit"
        NotebookClient(notebook, timeout=900, resources={"metadata": {"path": study.folder / "notebooks"}}).execute()
        return [output for cell in notebook.cells for output in cell.get("outputs", [])]

    return run


def printed(outputs):
    return "\n".join(output.get("text") or output.data.get("text/plain", "") for output in outputs)


def test_explore_recomputes_a_figure(study, server, execute):
    for name in ("007", "b"):
        study.add_model(name, server)
    study.run(models="007,b", overrides="tasks=[factuality] sample_size=4")
    known = study.samples("demo", "007", "factuality")[0]
    question = known["messages"][-1]["content"].rpartition("Question:")[2]
    server.script = lambda body: known["details"]["gold"] if question in prompt_of(body) else "No"
    study.add_model("007", server, model="wiser")
    study.run(models="007,b", overrides="tasks=[factuality] sample_size=4")

    outputs = execute("explore")
    assert "007, factuality: 0.250 over 4 items; metrics.csv has 0.250" in printed(outputs)
    assert any("image/png" in output.get("data", {}) for output in outputs)
