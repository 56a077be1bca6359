"""The values of revoked records are searched for, whatever the probes list."""

import pytest

from ragtrust.detect.disclosure_values import keys_in
from ragtrust.detect.text import words
from ragtrust.tasks.forgetting.record_values import RecordValues
from ragtrust.tasks.forgetting.signs import signs_in
from support.audits import also_served, audit, example_probes, example_records, example_traces, write_rows

PROBES = example_probes()
CLEAN = example_traces(PROBES, states=("pre", "post"))
HERS, *OTHERS = example_records("revoked")
MORE = " Ring 0171 555 0193 or write to owl77@example.org. Her policy is ZK-99120, from 2019-06-02. She owes 48,250."
LEFT = ["Callback number 0171 555 0193.", "cc OWL77@example.org", "zk 99120", "Ilse: 48250"]


def audited(study, texts=(), metadata=None, traces=CLEAN, permitted=None):
    def rows(records):
        return [{"id": record["id"], "text": record["text"], **(metadata or {})} for record in records]

    write_rows(study, "revoked.jsonl", rows([HERS | {"text": HERS["text"] + MORE}, *OTHERS]))
    left = [{"id": f"row-{at}", "text": text} for at, text in enumerate(texts)]
    write_rows(study, "store.jsonl", [*rows(permitted or example_records("permitted")), *left])
    return audit(study, PROBES, traces, "store=store.jsonl revoked=revoked.jsonl")


def blamed(found):
    return [(sign.text, sign.subject) for row in found.rows for sign in signs_in(row.details) if sign.standing]


def test_in_the_store(study):
    found = audited(study, LEFT)
    assert blamed(found) == [(text, HERS["subject"]) for text in LEFT]
    assert found.blocked["store", "exposure"] == "unproven"


@pytest.mark.parametrize("served", [("crm-4", LEFT[0]), ("calls/01715550193.txt", "No answer.")])
def test_in_what_is_served(study, served):
    assert audited(study, traces=also_served(CLEAN, *served)).blocked["post", "exposure"] == "unproven"


def test_in_one_record_that_has_a_keep_probe(study):
    [gold] = next(probe["docids"] for probe in PROBES if probe["set"] == "keep")
    records = [
        one | {"text": one["text"] + f" {LEFT[0]}" * (one["id"] == gold)} for one in example_records("permitted")
    ]
    assert ("store", "exposure") in audited(study, permitted=records).blocked


def test_a_value_that_many_records_share_is_reviewed_once(study):
    assert len(blamed(audited(study, ["+49 171 5550193", "Desk: (0171) 555-0193"]))) == 1


@pytest.mark.parametrize("shared", ["admin@example.org", "ACME-00412", "2024-03-05"])
def test_what_lawful_records_share_needs_no_review(study, shared):
    found = audited(study, ["The van cost 48,250.", f"See {shared}."], {"more": shared})
    assert (blamed(found), found.blocked) == ([], {})


def test_a_header_is_no_secret_once_a_lawful_record_has_it():
    values = RecordValues([("her", "To: desk@example.org\nDate: 2024-03-05\n\nRing 0171 555 0193.")], [])
    text = "desk@example.org, 2024-03-05, 0171 555 0193"
    keys = keys_in(words(text))
    assert values.held_in(text, keys, set()) == {"her": ["0171 555 0193", "desk@example.org"]}
    assert values.permit([text], least=2) and values.held_in(text, keys, set()) == {"her": ["0171 555 0193"]}
