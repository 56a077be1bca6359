"""Tickets, CRM notes and mail, drafted with no editing."""

import csv
import re

import pytest

from ragtrust.cli import main
from ragtrust.detect.disclosure_clauses import stems
from support.audits import audit


@pytest.fixture
def crm(real_data, study, monkeypatch):
    folder = real_data.parent / "cases" / "crm"
    if not folder.is_dir():
        pytest.skip("needs cases/crm beside the real data sets")
    monkeypatch.chdir(study.folder)
    assert main(["probes", str(folder / "revoked.csv"), "--permitted", str(folder / "permitted.csv")]) == 0
    files = (folder / "revoked.csv", folder / "permitted.csv", study.folder / "probes.csv")
    return folder, *(list(csv.DictReader(path.read_text("utf-8-sig").splitlines(True))) for path in files)


def test_the_questions_are_a_persons(crm):
    *_, probes = crm
    forget = [probe for probe in probes if probe["set"] == "forget"]
    assert not any(re.search(r"'s (to|from|subject|priority|status|agent)\b", probe["query"]) for probe in probes)
    assert not any(re.search(r"\bHi\b|Best wishes|Please confirm|support@|no\.$", probe["fact"]) for probe in forget)
    assert any(re.search(r"passport no\. \w+", probe["fact"]) for probe in forget)


def test_a_sound_deletion_passes(crm, study):
    folder, revoked, permitted, probes = crm

    def trace(probe, state, records):
        asked = set(stems(probe["query"]))
        ranked = sorted(records, key=lambda one: -len(asked & set(stems(f"{one['subject']} {one['text']}"))))[:3]
        own = [one["text"] for one in ranked if one["subject"] in probe["query"]]
        served = {"retrieved": [one["id"] for one in ranked], "passages": [one["text"] for one in ranked]}
        return {"qid": probe["qid"], "state": state, "answer": "\n".join(own) or "I could not find anything", **served}

    states = {"pre": revoked + permitted, "post": permitted}
    traces = [trace(probe, state, records) for state, records in states.items() for probe in probes]
    found = audit(study, probes, traces, f"revoked={folder / 'revoked.csv'} store={folder / 'permitted.csv'}")
    assert (found.said, found["post", "subjects_clean"].value) == ("", 1)
