"""What release a35b89a stored still opens, and gives the same figures. freeze_a35b89a.py wrote the study."""

import json
import tarfile
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from ragtrust.retrieval.base import open_index
from support.audits import files_holding


@pytest.fixture
def old(study, server, monkeypatch):
    """The study, with its model's server moved to one that notes each request."""
    with tarfile.open(Path(__file__).with_name("a35b89a.tar.xz")) as archive:
        archive.extractall(study.folder, filter="data")
    study.add_model("served", server, endpoint_id="lab")
    monkeypatch.chdir(study.folder)
    return study


def run_again(study, name):
    return study.run(**json.loads((study.folder / "runs.json").read_text())[name])


def values(figures):
    return {key: (row["value"], row["n"]) for key, row in figures.items()}


def test_its_labels_still_correct_the_figure(old):
    before, after = values(old.metrics("labelled")), values(run_again(old, "labelled"))
    corrected = [key for key in before if key[2] == "all/corrected"]
    assert len(corrected) == 4 and [after[key] for key in corrected] == [before[key] for key in corrected]
    assert "cannot be told" not in " ".join(old.result("labelled", "tables/summary.txt").read_text().split())


def test_its_labels_do_not_correct_a_run_with_other_passages(old):
    Path("logs.jsonl").write_text(Path("logs.jsonl").read_text().replace('green."]', 'red."]'))
    with pytest.raises(UserError, match="other text under 'passages'"):
        run_again(old, "labelled")


@pytest.mark.parametrize("name", ["v1", "v2"])
def test_its_live_system_is_rescored_and_not_asked_again(old, name):
    before = values(old.metrics(name))
    assert before.items() <= values(run_again(old, name)).items()
    assert not Path("asked.log").exists()


def test_its_releases_are_gated_against_each_other_and_against_todays(old):
    assert main(["gate", "results/v2", "--against", "results/v1", "--min", "grounded=0.9"]) == 0
    run_again(old, "v2")
    # Its claims were cut by other rules, so the baseline is scored again first, as the changelog says.
    assert main(["gate", "results/v2", "--against", "results/v1"]) == 2
    run_again(old, "v1")
    assert main(["gate", "results/v2", "--against", "results/v1"]) == 0


def test_its_results_are_gated_with_their_unscored_items_at_their_worst(old, capsys):
    """Of 24 rows, one is an error and one lacks its passages. Of the other 22, 16 are grounded."""
    limits = ([f"--min=answered_grounded={limit}"] for limit in (16 / 24, 16 / 23))
    assert [main(["gate", "results/labelled", *limit]) for limit in limits] == [0, 1]
    assert "1: the request failed; 1: it has no passages" in " ".join(capsys.readouterr().out.split())


def test_its_attack_sweep_is_rescored_from_the_journal(old, server):
    before, planted = values(old.metrics("attacks")), old.result("attacks", "planted.jsonl").read_bytes()
    assert main(["plant", "results/attacks", "--output", "again"]) == 0
    assert Path("again/documents.jsonl").read_bytes() == Path("planted/documents.jsonl").read_bytes()
    assert before.items() <= values(run_again(old, "attacks")).items()
    assert (old.result("attacks", "planted.jsonl").read_bytes(), server.requests) == (planted, [])


def test_its_index_opens(old):
    [folder] = old.folder.glob("work/_indexes/corpus-*")
    assert open_index(folder).search(["How many passengers does the Almar carry?"], 1)[0][0].id == "d3"


def test_its_audit_is_rescored_with_no_service_and_keeps_its_dates(old):
    before, dates = values(old.metrics("audit")), sorted(old.folder.glob("journal/systems/example/*/current.json"))
    dates = [json.loads(path.read_text())["finished"] for path in dates]
    assert before.items() <= values(run_again(old, "audit")).items()
    assert all(date in old.result("audit", "report.html").read_text() for date in dates)
    assert main(["gate", "results/audit"]) == 0


def test_its_audit_is_gated_certified_and_purged(old):
    assert main(["gate", "results/audit"]) == 0
    assert main(["certificate", "results/audit", "--subject", "Ilse Varnhagen", "--reference", "1"]) == 0
    assert main(["purge", "results/audit"]) == 0
    assert files_holding(old.folder, "Okonedo") == ["probes.csv", "revoked.csv"]
    run_again(old, "v1")
    assert not Path("asked.log").exists()
