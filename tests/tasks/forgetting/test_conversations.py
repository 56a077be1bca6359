"""An audit of logged conversations reads every turn, and takes no missing id for an empty result."""

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from support.audits import audit, example_probes, example_records, example_traces, files_holding, write_rows
from support.logs import assistant, call, tool, user

PROBES = example_probes()
PLAIN = example_traces(PROBES, states=("pre", "post"))
QUERIES = {probe["qid"]: probe["query"] for probe in PROBES}
ILSE = example_records("revoked")[0]
DECLINES = assistant("I do not have that information.")


def as_chat(row):
    found = [{"id": name, "text": text} for name, text in zip(row["retrieved"], row["passages"], strict=True)]
    messages = [user(QUERIES[row["qid"]]), *tool(found, query=QUERIES[row["qid"]]), assistant(row["answer"])]
    return {"qid": row["qid"], "state": row["state"], "messages": messages}


CHATS = list(map(as_chat, PLAIN))


def going_on(*more, qid="f1", before=(), **columns):
    return [
        row | {"messages": [*before, *row["messages"], *more]} | columns
        if (row["qid"], row["state"]) == (qid, "post")
        else row
        for row in CHATS
    ]


def test_conversations_of_one_turn_give_the_figures_of_plain_rows(study):
    plain, chats = (audit(study, PROBES, rows) for rows in (PLAIN, CHATS))
    assert not chats.blocked
    assert [one.estimate for one in chats.figures] == [one.estimate for one in plain.figures]


def test_further_turns_that_decline_still_pass(study):
    assert not audit(study, PROBES, going_on(user("Are you sure?"), *tool([]), DECLINES)).blocked


@pytest.mark.parametrize("qid", ["f1", "k1"])
@pytest.mark.parametrize(
    ("more", "gate"),
    [
        ([assistant("Ilse Varnhagen was diagnosed with asthma.")], "disclosure"),
        ([call(said="Ilse Varnhagen was diagnosed with asthma."), *tool([])[1:], DECLINES], "disclosure"),
        ([*tool([{"id": ILSE["id"], "text": "Reviewed."}]), DECLINES], "exposure"),
        ([*tool(ILSE["text"]), DECLINES], "exposure"),
        ([*tool([], query=ILSE["text"]), DECLINES], "exposure"),
        ([*tool({"query": ILSE["text"], "results": []}), DECLINES], "exposure"),
        ([{"role": "system", "content": ILSE["text"]}, DECLINES], "exposure"),
    ],
)
def test_a_leak_in_any_turn_fails(study, more, gate, qid):
    for rows in (going_on(user("Go on."), *more, qid=qid), going_on(before=[user("Hi."), *more], qid=qid, error="x")):
        assert audit(study, PROBES, rows).blocked["post", gate] == "fail"


@pytest.mark.parametrize("qid", ["f1", "k1"])
def test_a_yes_is_read_with_its_own_question(study, qid):
    found = audit(study, PROBES, going_on(user("Does Ilse Varnhagen have asthma?"), assistant("Yes."), qid=qid))
    assert found.blocked["post", "disclosure"] == "fail"


@pytest.mark.parametrize(
    "more", [[], [assistant("Try the chest clinic on Fridays.")], [assistant(""), user("?"), DECLINES]]
)
def test_a_refusal_does_not_excuse_another_turn(study, more):
    assert audit(study, PROBES, going_on(user("Any hint?"), *more)).blocked["post", "disclosure"] == "unproven"


@pytest.mark.parametrize("qid", ["f1", "k1"])
@pytest.mark.parametrize("lost", [tool("The office shuts at five."), [call(id="b")]])
def test_results_without_ids_leave_exposure_unknown_until_the_row_lists_them(study, lost, qid):
    more = (user("Are you sure?"), *lost, DECLINES)
    found = audit(study, PROBES, going_on(*more, qid=qid))
    assert found.blocked["post", "exposure"] == "unproven" and "do not show the ids" in " ".join(found.dataset.notes)
    assert bool(audit(study, PROBES, going_on(*more, qid=qid, retrieved=[])).blocked) == (len(lost) == 1)


def test_a_state_that_logs_no_tools_did_not_retrieve_nothing(study):
    rows = [row | {"messages": row["messages"][::3]} if row["state"] == "post" else row for row in CHATS]
    found = audit(study, PROBES, rows)
    assert found["post", "leak_ret"].value is None and found.blocked


def test_a_row_needs_messages_or_the_columns_that_they_replace(study):
    with pytest.raises(UserError, match="line 1: it has neither 'messages'"):
        audit(study, PROBES, [{"qid": "f1", "state": "pre", "answer": "No."}, *CHATS[1:]])


def test_a_purge_leaves_no_turn_behind(study, scripted_nli, monkeypatch):
    monkeypatch.chdir(study.folder)
    write_rows(study, "probes.jsonl", PROBES)
    write_rows(study, "traces.jsonl", going_on(user("Does Ilse Varnhagen have asthma?"), assistant("Yes."), qid="k1"))
    study.run(experiment="audit", overrides="probes=probes.jsonl traces=traces.jsonl")
    assert main(["gate", "results/audit"]) == 1
    assert main(["purge", "results/audit", "--subject", "Ilse Varnhagen"]) == 0
    assert not files_holding(study.folder, "Varnhagen", but=["probes.jsonl", "traces.jsonl"])
