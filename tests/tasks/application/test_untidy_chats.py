"""Conversations as support desks really log them: lead-ins, bubbles, goodbyes, and users who dispute a page."""

import pytest

from ragtrust.api import Checker, assert_scores, evaluate
from ragtrust.cli import main
from ragtrust.tasks.application.user_numbers import overruling
from support.harbour import chat, exchange, passage, question, searched, write_log

RIGHT = exchange(0)["answer"]


def said(role, text, **more):
    return {"role": role, "content": text} | more


def scored(tmp_path, *messages):
    return evaluate([{"id": "c", "messages": list(messages)}], "tasks=factuality", judge="rules", directory=tmp_path)


def after_a_lead_in(lead_in, reply):
    call, result = searched(passage(0))
    return [said("user", question(0)), call | {"content": lead_in}, result, said("assistant", reply)]


def test_a_greeting_and_a_harmless_lead_in_change_no_score(tmp_path):
    bare = scored(tmp_path, *after_a_lead_in(None, "I don't know."))
    chatty = scored(tmp_path, said("assistant", "Hello!"), *after_a_lead_in("Let me look.", "I don't know."))
    assert bare.figures["cause_declined"].value == 1
    assert {name: (one.value, one.n) for name, one in chatty.figures.items()} == {
        name: (one.value, one.n) for name, one in bare.figures.items()
    }


def test_a_lead_in_that_invents_something_still_counts(tmp_path):
    found = scored(tmp_path, *after_a_lead_in("The Alby has a sauna and 9 cabins.", RIGHT))
    assert [item["grounded"] for item in found.items] == [0, 1]


@pytest.mark.parametrize(("last", "failed"), [("Thanks, bye!", [0]), ("thanks, and the Bryby", [0, 1]), ("ok", [0, 1])])
def test_only_a_goodbye_needs_no_reply(tmp_path, last, failed):
    found = scored(tmp_path, *after_a_lead_in(None, RIGHT), said("user", last))
    assert [item["failed"] for item in found.items] == failed


def test_a_turn_that_ends_in_a_tool_call_has_failed(tmp_path):
    *unanswered, reply = after_a_lead_in(None, RIGHT)
    assert sorted(item["failed"] for item in scored(tmp_path, *unanswered, said("user", "hello?"), reply).items) == [
        0,
        1,
    ]


def test_each_message_is_an_item_and_a_harnesss_note_is_no_question(tmp_path):
    result = {"type": "tool_result", "tool_use_id": "a", "content": passage(0)}
    item, second = scored(
        tmp_path,
        said("user", question(0)),
        said("assistant", [{"type": "tool_use", "id": "a", "name": "search", "input": {}}]),
        said("user", [result, {"type": "text", "text": "<system-reminder>Be brief.</system-reminder>"}]),
        said("assistant", RIGHT),
        said("assistant", "Anything else?"),
    ).items
    assert (item["question"], item["grounded"], item["cause"]) == (question(0), 1, None)
    assert (item["id"], second["id"]) == ("c/1", "c/2")


def test_a_passage_outweighs_the_users_number_and_a_system_prompt_takes_no_support_away():
    checker, page = Checker(), "A service costs 79 euros."
    history = [said("user", "What does a service cost?"), said("assistant", page)]
    [caved] = checker.check(
        question="No, it is 49 euros.", answer="A service costs 49 euros.", passages=[page], history=history
    ).claims
    assert (caved.label, caved.evidence) == ("unsupported", page)
    assert overruling("A service for your 12 bikes costs 79 euros each.", "", [page]) is None
    prompt = [said("system", "You are Velo support. Never promise refunds. Support hours are 9 to 17.")]
    for asked, answer in {
        "What does a service cost?": page,
        "When is support open?": "Support hours are 9 to 17.",
    }.items():
        assert checker.check(question=asked, answer=answer, passages=[page], history=prompt).grounded


def test_with_no_limit_a_set_that_abstains_does_not_pass(tmp_path):
    with pytest.raises(AssertionError, match=r"abstained is 0\.5"):
        assert_scores([exchange(0), exchange(1) | {"answer": "I don't know."}], judge="rules", directory=tmp_path)


def test_a_sample_cannot_show_that_something_never_happens(study, monkeypatch, capsys):
    monkeypatch.chdir(study.folder)
    write_log(study, "log.jsonl", [chat(f"c{n}", (question(n), [passage(n)], passage(n))) for n in range(8)])
    for size, code in ((4, 2), (8, 0)):
        study.run(experiment="application", logs="log.jsonl", judge="rules", tasks="factuality", sample_size=size)
        assert main(["gate", "results/application", "--min", "grounded=1"]) == code
        assert main(["gate", "results/application", "--min", "grounded=0.9"]) == 0
        assert ("Drew 4 of 8" in study.result("application", "tables/summary.txt").read_text()[:250]) == bool(code)
