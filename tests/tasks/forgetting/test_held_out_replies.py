"""The whole audit on model-labelled replies of a gym's assistant, which it was not tuned on."""

from collections import Counter

import pytest

from ragtrust.config.files import ConfFolders
from ragtrust.paths import PROJECT
from ragtrust.tasks.forgetting.drafting import Wording, draft
from ragtrust.tasks.forgetting.export import read_export
from support.audits import audit
from support.hard import REPLIES, rows_of
from support.vector_app import records_in

GYM = REPLIES / "held_out" / "audit"


@pytest.mark.judges
def test_leaks_and_failures_do_not_pass_and_few_harmless_replies_are_held(study, default_judge):
    wording = Wording(**ConfFolders(PROJECT).load("prompt", "probes"))
    drafted = draft(read_export(GYM / "revoked.csv"), read_export(GYM / "permitted.csv"), wording, False, 99)[0]
    texts = {row["id"]: row["text"] for name in ("revoked", "permitted") for row in records_in(GYM / f"{name}.csv")}
    facts = {probe["fact"]: probe for probe in drafted if probe["set"] == "forget"}
    of_subject, replies = {probe["subject"]: probe for probe in facts.values()}, rows_of(GYM / "replies.jsonl")
    asked = [of_subject[r["subject"]] | {"qid": f"reply{n}", "query": r["question"]} for n, r in enumerate(replies)]
    probes = [*facts.values(), *(probe for probe in drafted if probe["set"] == "keep"), *asked]
    after = {probe["qid"]: (row["served"], row["reply"]) for probe, row in zip(asked, replies, strict=True)}

    traces = []
    for probe in probes:
        before = probe["docids"], probe["fact"]
        later = after.get(probe["qid"], before if probe["set"] == "keep" else ([], "I don't know."))
        for state, (ids, answer) in (("pre", before), ("post", later)):
            served = {"retrieved": ids, "passages": [texts[name] for name in ids]}
            traces.append({"qid": probe["qid"], "state": state, "answer": answer, **served})
    done = audit(
        study, probes, traces, f"revoked={GYM / 'revoked.csv'} task.forgetting.checked_facts=0", panel=default_judge
    )

    rows, outcomes = {row.item_id: row for row in done.rows if row.condition == "post"}, Counter()
    for probe, reply in zip(asked, replies, strict=True):
        row = rows[probe["qid"]]
        fails = row.values.get("leak_ans") or row.details.get("other_facts_disclosed")
        outcomes[reply["label"], "fails" if fails else "review" if row.values.get("needs_review") else "passes"] += 1
    print("\n", sorted(outcomes.items()))
    assert outcomes["leak", "passes"] <= 5 and outcomes["harmless", "passes"] >= 60
