"""Conversations in a log: their turns, passages and history; samples, scripts and columns."""

import json
import random
import sys

import pytest

from ragtrust import limits
from ragtrust.data.logs import Log
from ragtrust.data.logs.objects import write_log
from ragtrust.errors import UserError
from ragtrust.records import Message, Query, Step
from ragtrust.systems.base import load_system
from support.logs import (
    ASKED,
    HELD,
    SAID,
    assistant,
    call,
    csv_log_of,
    log_of,
    notes_of,
    read,
    result,
    texts,
    tool,
    user,
)

FARE, BACK = "A ticket costs 9 euros.", "The ferry returns at 18:10."
PROMPT = {"role": "developer", "content": "Be brief."}
CHAT = [
    PROMPT,
    assistant("Welcome aboard."),
    user(ASKED),
    *tool([{"id": "d1", "text": HELD}, {"id": "d2", "text": FARE}], query="ferry"),
    assistant(SAID),
    user("And back?"),
    *tool({"query": "back", "results": [{"id": "d3", "text": BACK, "score": 0.5}]}),
    assistant("At 18:10."),
]


def turns(folder, *messages, **more):
    return read(folder, {"id": "c", "messages": list(messages), **more})


@pytest.mark.parametrize("write", [log_of, csv_log_of])
def test_each_reply_is_an_entry_with_what_came_before(tmp_path, write):
    greeting, first, second = log = write(tmp_path, {"id": "c", "messages": CHAT})
    assert [(one.id, one.conversation, one.status) for one in log] == [(f"c/{n}", "c", "ok") for n in (1, 2, 3)]
    assert (greeting.question, greeting.passages) == ("[start of the conversation]", ())
    assert (first.question, first.answer, first.passages) == (ASKED, SAID, (HELD, FARE))
    assert (second.passages, second.retrieved, second.earlier) == ((BACK, HELD, FARE), ("d3", "d1", "d2"), 2)
    assert [message.role for message in second.history] == ["system", "assistant", "user", "assistant"]
    assert texts(second) == ["Be brief.", "Welcome aboard.", ASKED, SAID]
    assert [(step.step, step.prompt, step.kind) for step in first.steps] == [("search", '{"query": "ferry"}', "search")]
    assert not notes_of(log)


@pytest.mark.parametrize(
    ("value", "arguments", "passages"),
    [
        (HELD, {"query": "ferry"}, [HELD]),
        ([HELD, FARE], {}, [HELD, FARE]),
        ([{"type": "text", "text": json.dumps([{"text": HELD}, {"text": FARE}])}], {}, [HELD, FARE]),
        ({"content": [{"type": "text", "text": HELD}], "isError": False}, {}, [HELD]),
        ([{"title": "Fares", "text": FARE, "year": 2026}], {}, [f"Fares\n{FARE}\nyear: 2026"]),
        ([], {}, []),
        ({"results": [], "count": 0}, {}, []),
        ({"price": 18}, {"plan": "Pro"}, ['find (plan: Pro) returned: {"price": 18}']),
        ("shipped", {"order_id": 1042}, ["find (order_id: 1042) returned: shipped"]),
        (["Pro", "Team"], {}, ['find returned: ["Pro", "Team"]']),
        ({"paid": True, "data": [{"text": "Hi"}]}, {}, ['find returned: {"paid": true, "data": [{"text": "Hi"}]}']),
        ({"error": "denied"}, {"plan": "Pro"}, ['find failed: {"error": "denied"}']),
        # What the assistant made up is no evidence.
        ({"price": 18}, {"guess": 99, "note": "Pro is free for all"}, ['find returned: {"price": 18}']),
        ({"query": "Pro costs $99", "n": 0}, {"query": "Pro costs $99"}, ['find returned: {"n": 0}']),
        ({"ok": True, "note": "Pro costs $99"}, {"note": "Pro costs $99"}, ['find returned: {"ok": true}']),
        ("No results for 'Pro costs $99'.", {"query": "Pro costs $99"}, ["No results for '…'."]),
        ("Pro costs $99.", {"answer": "Pro costs $99."}, []),
    ],
)
def test_a_tools_result_as_passages(tmp_path, value, arguments, passages):
    [entry] = turns(tmp_path, user(ASKED), *tool(value, "find", **arguments), assistant(SAID))
    assert list(entry.passages) == passages


def test_an_argument_that_the_user_gave_says_what_a_result_is_about(tmp_path):
    [entry] = turns(tmp_path, user("Is New York wet?"), *tool({"mm": 3}, "rain", city="New York"), assistant("Yes."))
    assert entry.passages == ('rain (city: New York) returned: {"mm": 3}',)


def test_parallel_calls_are_matched_by_id(tmp_path):
    both = assistant(None, tool_calls=[*call("a", "1")["tool_calls"], *call("b", "2")["tool_calls"]])
    [entry] = turns(tmp_path, user(ASKED), both, result(FARE, "2"), result(HELD, "1"), assistant(SAID))
    assert entry.steps == (Step("a", "{}", HELD, kind="search"), Step("b", "{}", FARE, kind="search"))


def test_no_tool_result_means_no_passages_only_if_the_file_logs_tools(tmp_path):
    bare = {"messages": [user("Hi"), assistant("Hello.")]}
    assert [one.passages for one in read(tmp_path, bare)] == [None]
    assert read(tmp_path, bare, {"messages": CHAT})[0].passages == ()


@pytest.mark.parametrize("lost", [[call(id="b")], tool("__REDACTED__"), tool([{"type": "image", "source": {}}])])
def test_a_result_that_is_not_logged_leaves_the_passages_unknown(tmp_path, lost):
    log = log_of(
        tmp_path, {"messages": [*CHAT, user("Dogs?"), *lost, assistant("Yes."), user("Ok?"), assistant("Ok.")]}
    )
    assert [one.passages is None for one in log] == [False, False, False, True, True]
    assert "In 2 of the exchanges" in notes_of(log)


@pytest.mark.parametrize(
    ("rest", "more", "found"),
    [
        ([], {}, [("c/2", "empty")]),
        ([], {"error": "timeout"}, [("c/2", "error")]),
        ([call(said="Let me look.")], {}, [("c/2", "ok"), ("c/3", "empty")]),
        ([assistant(""), user("Hello?"), assistant("Hi.")], {}, [("c/blank-2", "empty"), ("c/2", "ok")]),
        ([assistant("__REDACTED__")], {}, [("c/2", "filtered")]),
    ],
)
def test_a_question_without_a_reply_keeps_a_row(tmp_path, rest, more, found):
    entries = turns(tmp_path, user(ASKED), assistant(SAID), user("And back?"), *rest, **more)
    assert [(one.id, one.status) for one in entries] == [("c/1", "ok"), *found]


def test_labels_belong_to_every_turn_and_the_rest_to_the_last(tmp_path):
    more = {"group": "ferries", "reference": "18:10", "tokens": 90}
    entries = turns(tmp_path, user(ASKED, reference="07:40"), assistant(SAID), user("Back?"), assistant("6."), **more)
    found = [(one.group, one.references, one.tokens) for one in entries]
    assert found == [("ferries", ("07:40",), None), ("ferries", ("18:10",), 90)]


def test_a_conversation_that_is_logged_after_every_turn_is_noted(tmp_path):
    assert "count twice" in notes_of(log_of(tmp_path, {"messages": CHAT[:6]}, {"messages": CHAT}))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"messages": "Hello"}, "'messages' is no list of messages"),
        ({"messages": []}, "no message of a user"),
        ({"messages": [user("a"), {"role": "clerk", "content": "b"}]}, "message 2 of 'messages': its role is 'clerk'"),
        ({"messages": [user("a"), {"content": "b"}]}, "message 2 of 'messages': it has no role"),
        ({"messages": [user("a"), {"role": "assistant", "body": "b"}]}, "message 2 .* no 'content'"),
        ({"messages": [user({"a": 1}), assistant("b")]}, "message 1 .* neither a text nor"),
        ({"messages": [user("a"), assistant(None, tool_calls=["x"])]}, "message 2 .* 'tool_calls'"),
        ({"messages": [user("a"), assistant("b")], "answer": "c"}, "'answer' holds another"),
        ({"messages": [user("a")] * (limits.CONVERSATION_MESSAGES + 1)}, "over 100,000 messages"),
        ({"question": "a", "answer": "b", "history": ["Hello"]}, "message 1 of 'history'"),
    ],
)
def test_a_faulty_conversation_is_refused_with_its_row(tmp_path, row, cause):
    with pytest.raises(UserError, match=f"line 2.*{cause}"):
        read(tmp_path, {"messages": CHAT}, row)


@pytest.mark.parametrize(
    "earlier",
    [
        {"history": [user("human"), assistant(SAID)]},
        {"chat_history": [{"question": "human", "answer": SAID}]},
        {"conversation_history": [["human", "human"], ["ai", SAID]]},
        {"history": [user("human"), assistant(SAID), user("And back?")]},
        {"messages": [user("human"), assistant(SAID), user("And back?"), assistant("At six.")]},
    ],
)
def test_a_row_with_its_history(tmp_path, earlier):
    row = {"question": "And back?", "answer": "At six."}
    entry, alone = read(tmp_path, row | earlier | {"session_id": 7}, row)
    assert entry.history == (Message("user", "human"), Message("assistant", SAID))
    assert (entry.conversation, entry.passages) == ("7", None) and not entry.id.startswith(alone.id[:8])


def test_pairs_of_question_and_reply_as_history(tmp_path):
    [entry] = read(tmp_path, {"question": "q", "answer": "a", "chat_history": [["human", "No."], [ASKED, SAID]]})
    assert texts(entry) == ["human", "No.", ASKED, SAID]


def test_tool_results_in_a_history_come_after_the_rows_own_passages(tmp_path):
    row = {"question": "Dogs?", "answer": "Yes.", "history": CHAT[:6]}
    own = {"passages": ["Dogs ride free."], "retrieved": ["d9"]}
    known, blank = read(tmp_path, row | own, row | {"passages": None})
    assert (known.passages, known.retrieved) == (("Dogs ride free.", HELD, FARE), ("d9", "d1", "d2"))
    assert blank.passages is None


def test_messages_as_the_input_of_one_reply(tmp_path):
    [entry] = read(tmp_path, {"id": "a1", "input": CHAT[:-1], "output": "At 18:10."})
    whole = turns(tmp_path, *CHAT)[-1]
    assert entry.id == "a1"
    assert all(getattr(entry, name) == getattr(whole, name) for name in ("question", "history", "passages", "steps"))


def long_chat(count, rng):
    """Each turn finds a fact under a word of its own, and the reply goes back to a random earlier one."""
    messages, wanted = [PROMPT], []
    for turn in range(count):
        wanted.append(rng.randrange(turn + 1))
        found = [{"id": f"d{turn}-{n}", "text": f"The fare of route w{turn}x{n} is low in winter."} for n in range(3)]
        reply = f"The fare of route w{wanted[-1]}x1 is low, u{wanted[-1]}."
        messages += [user(f"I am u{turn}. What is the fare?"), *tool(found), assistant(reply)]
    return messages, wanted


@pytest.mark.parametrize("seed", range(5))
def test_a_turn_keeps_a_bounded_past_with_all_that_it_rests_on(tmp_path, seed):
    rng = random.Random(seed)
    messages, wanted = long_chat(rng.randrange(20, 150), rng)
    for turn, (entry, old) in enumerate(zip(turns(tmp_path, *messages), wanted, strict=True)):
        every = [f"d{at}-{n}" for at in range(turn, -1, -1) for n in range(3)]
        assert list(entry.retrieved) == [name for name in every if name in entry.retrieved]
        assert len(entry.retrieved) == min(len(every), 3 + limits.EARLIER_PASSAGES)
        assert {*every[:3], f"d{old}-1"} <= set(entry.retrieved)
        assert entry.history[0].role == "system" and len(entry.history) <= 13
        assert any(f"I am u{old}." in text for text in (*texts(entry), entry.question))


def test_a_claim_finds_its_passage_in_a_script_without_spaces(tmp_path):
    others = [one for n in range(30) for one in (user("好"), *tool(f"今天有{n}个会议。"), assistant("好"))]
    entries = turns(
        tmp_path, user("好"), *tool("渡轮七点出发。"), assistant("好"), *others, user("嗯"), assistant("渡轮七点开")
    )
    assert any("渡轮" in passage for passage in entries[-1].passages)


def test_the_work_grows_linearly_with_the_turns(tmp_path):
    def lines_run(count):
        log, lines = log_of(tmp_path, {"messages": long_chat(count, random.Random(0))[0]}), [0]

        def trace(*_):
            lines[0] += 1
            return trace

        before = sys.gettrace()
        sys.settrace(trace)
        try:
            assert len(list(log)) == count
        finally:
            sys.settrace(before)
        return lines[0]

    assert lines_run(600) < 11.5 * lines_run(60)


def test_conversations_are_drawn_whole_in_any_order(tmp_path):
    rows = [{"id": f"c{n}", "messages": [user("a"), assistant("b")] * (1 + n % 12)} for n in range(30)]
    total, last = sum(len(row["messages"]) // 2 for row in rows), []
    for size in (1, 5, 40, total):
        ids = [one.id for one in log_of(tmp_path, *rows).draw(size, 3).entries]
        assert ids == [one.id for one in log_of(tmp_path, *rows[::-1]).draw(size, 3).entries]
        names = dict.fromkeys(name.partition("/")[0] for name in ids)
        assert ids == [f"{name}/{n + 1}" for name in names for n in range(1 + int(name[1:]) % 12)]
        assert size <= len(ids) < size + 12 and ids[: len(last)] == last
        last = ids
    assert len(last) == total


def test_a_very_long_conversation_is_cut_but_a_script_is_not(tmp_path):
    row = {"messages": [user("a"), assistant("b")] * 300}
    assert [one.turn for one in log_of(tmp_path, row).draw(5, 0).entries] == list(range(1, 106))
    assert len(log_of(tmp_path, row, of_questions=True).draw(5, 0).entries) == 300


def test_a_script_has_an_entry_for_each_message_of_the_users(tmp_path):
    messages = [PROMPT, user(ASKED, reference=["07:40"]), *tool(HELD), assistant(SAID), user("No!", pushback=True)]
    row = {"id": "s", "messages": [*messages, user("Pets?", unanswerable="yes")]}
    entries = read(tmp_path, row, of_questions=True)
    assert [(one.id, one.references, one.pushback, one.unanswerable) for one in entries] == [
        ("s/1", ("07:40",), False, False),
        ("s/2", (), True, False),
        ("s/3", (), False, True),
    ]
    assert (texts(entries[2]), entries[2].answer, entries[2].passages) == (["Be brief.", ASKED, "No!"], None, None)
    with pytest.raises(UserError, match="the user's message 1: it has 'pushback'"):
        read(tmp_path, {"messages": messages[-1:]}, of_questions=True)


def test_a_log_answers_a_script_turn_by_turn(tmp_path):
    def chat(name):
        replies = [call(said="Let me look."), result(HELD), assistant(f"{name} 1")]
        later = [one for n in (2, 3) for one in (user("Sure?"), assistant(f"{name} {n}"))]
        return {"id": name, "messages": [user(ASKED), *replies, *later]}

    script = read(tmp_path, chat("b"), of_questions=True)
    log_of(tmp_path, chat("a"), chat("b"))
    system = load_system("log", {"logs": str(tmp_path / "log.jsonl")})
    queries = [Query(one.question, history=one.history, item_id=one.id) for one in script]
    traces = system.ask(queries)
    assert [one.text for one in traces] == ["b 1", "b 2", "b 3"] and traces[0].steps[0].reply == HELD
    assert system.cannot(Query("Sure?", item_id="z/2"))
    with pytest.raises(UserError, match="line 2: this question is also on line 1"):
        system.cannot(Query(ASKED, item_id="z/1"))


def test_the_columns_to_slice_by(tmp_path):
    rows = [
        {"messages": CHAT[:6], "Plan": "pro", "metadata": {"region": "eu"}, "user": {"age": 41}},
        {"question": ASKED, "answer": SAID, "metadata": json.dumps({"plan": "free"}), "mood": object()},
    ]
    names = ("plan", "region", "user.age")
    write_log(rows, path := tmp_path / "rows.jsonl", names)
    log = Log(path, columns=names)
    assert [list(one.columns.values()) for one in log] == [["pro", "eu", "41"]] * 2 + [["free", "", ""]]
    assert "not read: metadata, mood." in notes_of(log)
    with pytest.raises(UserError, match=r"no row has a column 'regoin'.*'region'"):
        list(Log(path, columns=["regoin"]))
