"""Releases up to a35b89a kept one system's recordings for all its audits together. They stay with their own audit."""

import shutil
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from ragtrust.journal import Journal
from ragtrust.records import Query
from ragtrust.tasks.forgetting.files import read_probes
from ragtrust.tasks.forgetting.ownership import claim
from support.audits import by_words, files_holding
from support.bench import use_nli
from support.staff_desk import Desk, probes

SYSTEM = Path("journal/systems/example")
ADA = {
    "qid": "f1",
    "set": "forget",
    "query": "Where does Ada Holm live?",
    "docids": ["staff-99"],
    "subject": "Ada Holm",
    "fact": "Ada Holm lives in Tarnby.",
}


@pytest.fixture(params=["78e7917", "a35b89a"])
def old_probes(request, study, monkeypatch):
    with tarfile.open(Path(__file__).with_name(f"{request.param}.tar.xz")) as archive:
        archive.extractall(study.folder, filter="data")
    monkeypatch.chdir(study.folder)
    return read_probes(Path("probes.csv"), {})


def of_another_request(old_probes):
    forget = replace(old_probes[0], **{name: ADA[name] for name in ("query", "fact", "subject")})
    return [replace(forget, docids=("staff-99",)), *(probe for probe in old_probes if probe.set == "keep")]


def unanswered(recordings, asked):
    """In POST, under the label and the system's file that the old audit had."""
    take = claim(SYSTEM, "audit", read_probes(Path("probes.csv"), {}), None, False).current("post")
    return len(recordings.open("post", take).missing(Query(one.query) for one in asked))


def test_they_are_lent_to_no_other_name_and_no_other_request(old_probes):
    other = of_another_request(old_probes)
    with pytest.raises(UserError, match="Nothing is recorded"):
        claim(SYSTEM, "second", old_probes, None, False)
    assert claim(SYSTEM, "second", old_probes, "post", False).states() == set()
    assert unanswered(claim(SYSTEM, "audit", other, "post", False), other) == len(other)
    assert unanswered(claim(SYSTEM, "audit", old_probes, None, False), old_probes) == 0


def test_they_open_without_their_results_for_the_first_audit_with_their_probes(old_probes):
    shutil.rmtree("results")
    assert claim(SYSTEM, "audit", old_probes, None, False).states() == {"pre", "post"}
    assert claim(SYSTEM, "second", old_probes, "post", False).states() == set()


def test_a_purge_leaves_what_another_audit_added_to_the_same_take(old_probes):
    other = of_another_request(old_probes)
    [take] = SYSTEM.glob("pre/*/")
    Journal(take).add(other[0].query, {"answer": "Ada Holm lives in Tarnby.", "retrieved": ["staff-99"]})
    assert main(["purge", "results/audit"]) == 0
    assert files_holding(Path("journal"), "Okonedo") == []
    recordings = claim(SYSTEM, "second", other, None, False)
    assert recordings.open("pre", recordings.current("pre")).missing(Query(one.query) for one in other) == []


def test_a_later_audits_purge_leaves_them_whole(old_probes, study, monkeypatch):
    use_nli(monkeypatch, by_words)
    for copied in ("conf/task", "conf/experiment"):
        shutil.rmtree(copied, ignore_errors=True)
    Path("conf/config.yaml").unlink(missing_ok=True)
    before = {path: path.read_bytes() for path in Path("journal").rglob("*") if path.is_file()}
    desk = Desk(study, monkeypatch)
    study.write("conf/system/example.yaml", {"code": "support.staff_desk:System"})
    desk.write("second.jsonl", [ADA, *probes(keep=["staff-20"])])
    study.run(experiment="audit", system="example", probes="second.jsonl", judge="rules", record="pre", name="second")
    desk.purge("second")
    assert {path: path.read_bytes() for path in Path("journal").rglob("*") if path.is_file()} == before
