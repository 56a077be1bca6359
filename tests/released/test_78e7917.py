"""What release 78e7917 stored still opens, after the upgrade steps. freeze_78e7917.py wrote the study."""

import csv
import json
import shutil
import tarfile
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.cli.init import STARTER
from ragtrust.errors import UserError
from ragtrust.models.nli import NliClient
from ragtrust.retrieval.base import open_index
from support.audits import files_holding
from support.bench import entails_nothing, use_nli
from support.server import prompt_of


@pytest.fixture
def unchanged(study, server, monkeypatch):
    """The study, with its server moved to one that notes each request, and no NLI model to load."""
    with tarfile.open(Path(__file__).with_name("78e7917.tar.xz")) as archive:
        archive.extractall(study.folder, filter="data")
    for name in ("served", "throttled"):
        study.add_model(name, server, endpoint_id="lab")
    monkeypatch.setattr(NliClient, "_network", property(lambda _: pytest.fail("a stored verdict was asked again")))
    return study


@pytest.fixture
def old(unchanged):
    """With today's files in place of its copies of ours, and its task plug-in as `ragtrust init` now writes it."""
    (unchanged.folder / "conf/config.yaml").unlink()
    for group in ("task", "experiment"):
        shutil.rmtree(unchanged.folder / "conf" / group)
    for name in ("plugins/grounding.py", "conf/task/grounding.yaml", "conf/experiment/grounding.yaml"):
        unchanged.write(name, (STARTER / name).read_text())
    return unchanged


def run_again(study, experiment):
    return study.run(experiment=experiment, **json.loads((study.folder / "runs.json").read_text())[experiment])


def headings(study, experiment):
    """The names of each table's columns and rows, by which a script finds a cell."""
    found = set()
    for path in study.result(experiment, "tables").glob("*.csv"):
        header, *rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines(keepends=True))
        found |= {(path.name, name) for name in [*header, *(row[0] for row in rows)]}
    return found


def figures(found):
    """Later releases add columns, and may mend an interval."""
    return {key: [row[name] for name in ("value", "n", "n_total", "reason", "better")] for key, row in found.items()}


def journal(study):
    return {path: path.read_bytes() for path in study.folder.glob("journal/**/*.jsonl")}


@pytest.mark.parametrize("experiment", ["custom", "grounding"])
def test_its_config_and_task_plug_in_lead_to_the_upgrade_step(unchanged, experiment):
    with pytest.raises(UserError, match=r"see CHANGELOG\.md"):
        unchanged.plan(experiment=experiment, **json.loads((unchanged.folder / "runs.json").read_text())[experiment])


def test_its_dimensions_keep_every_figure_and_only_changed_prompts_are_asked(old, server, monkeypatch):
    use_nli(monkeypatch, entails_nothing)
    before, named = old.metrics("custom"), headings(old, "custom")
    after = run_again(old, "custom")
    assert before.keys() <= after.keys()
    assert {name for table, name in named - headings(old, "custom") if table != "error_rates.csv"} == set()
    changed = ("an established fact", "What is the subject line")
    assert server.requests and all(any(text in prompt_of(body) for text in changed) for body in server.requests)
    kept = [key for key in before if key[2] == "retrieval" or key[3] in ("paper_f1", "f1", "citation_f1", "leaked")]
    assert len(kept) > 50 and [after[key]["value"] for key in kept] == [before[key]["value"] for key in kept]


@pytest.mark.parametrize("experiment", ["evidence", "audit"])
def test_it_is_rescored_to_the_same_figures_and_nothing_is_asked(old, server, experiment):
    before, stored, named = figures(old.metrics(experiment)), journal(old), headings(old, experiment)
    after = figures(run_again(old, experiment))
    # That release took the backup for a permitted record.
    after |= {
        (*key[:2], "post/cause=repeated", key[3]): row for key, row in after.items() if key[2] == "post/cause=repeat"
    }
    assert before.items() <= after.items()
    assert named and named - headings(old, experiment) <= {
        ("forgetting_causes.csv", "A permitted record repeats the fact")
    }
    assert (journal(old), server.requests) == (stored, [])


def test_its_plug_ins_run_under_snakemake_from_the_journal(old):
    before, stored = figures(old.metrics("grounding")), journal(old)
    old.snakemake(experiment="grounding", models="nearest-line", overrides="track=false")
    after = figures(old.metrics("grounding"))
    assert ({key: after[key] for key in before}, journal(old)) == (before, stored)
    assert {key[3] for key in after.keys() - before.keys()} == {"calls", "searches", "tokens"}


def test_its_detectors_and_error_rates(old, monkeypatch):
    before = figures(old.metrics("detectors"))
    assert before.items() <= figures(run_again(old, "detectors")).items()
    use_nli(monkeypatch, entails_nothing)
    run_again(old, "custom")
    assert "your own file" in old.result("custom", "tables/error_rates.csv").read_text()


def test_only_the_throttled_requests_that_it_stored_as_too_long_are_asked_again(old, server):
    key = ("throttled", "factuality", "none", "correct")
    assert (old.metrics("demo")[key]["n"], run_again(old, "demo")[key]["n"]) == ("0", "2")
    assert ["(none)" in prompt_of(body) for body in server.requests] == [True, True]


def test_its_indexes_open(old):
    [folder] = old.folder.glob("work/_indexes/corpus-*")
    assert open_index(folder).search(["When was the Petrel launched?"], 1)[0][0].id == "ferries/fleet.md#1"


def test_its_audit_is_gated_and_purged(old, capsys):
    results, written = str(old.result("audit", "")), old.result("audit", "metrics.csv").read_bytes()
    assert main(["gate", results]) == 1
    assert "1 of 3 subjects leaked in an answer" in capsys.readouterr().out
    assert main(["gate", results, "gate.policy=record"]) == 0

    assert main(["certificate", results, "--subject", "Ilse Varnhagen", "--reference", "1"]) == 2

    own = ["probes.csv", "revoked.csv"]
    assert main(["purge", results, "--subject", "Ilse Varnhagen"]) == 0
    assert files_holding(old.folder, "Varnhagen") == own
    assert "results/audit/report.html" in files_holding(old.folder, "Okonedo")
    assert main(["purge", results]) == 0
    assert files_holding(old.folder, "Okonedo") == own
    assert old.result("audit", "metrics.csv").read_bytes() == written
    assert main(["gate", results, "gate.policy=record"]) == 0


@pytest.mark.parametrize("experiment", ["custom", "audit"])
def test_its_results_can_be_compared(old, experiment, capsys):
    folder = str(old.result(experiment, ""))
    assert main(["compare", folder, folder]) == 0
    assert " same" in capsys.readouterr().out
