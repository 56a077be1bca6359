"""The question and the reply, found in what a function was given and gave back."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data.literals import parse_python
from ragtrust.data.logs.question import question_in
from ragtrust.data.logs.reply import FailedError, reply_in
from ragtrust.data.tables import Record
from ragtrust.errors import UserError
from support.logs import ASKED, HELD, SAID

WHERE = Record(Path("log.jsonl"), "line 1", {})
STORED = pytest.mark.parametrize("stored", [lambda value: value, json.dumps, repr], ids=["object", "json", "python"])
DOCUMENT = {"id": "d1", "page_content": HELD}


def message(role, content, **more):
    return {"role": role, "content": content, **more}


def langchain(kind, content):
    return {"lc": 1, "type": "constructor", "id": ["langchain", "messages", kind], "kwargs": {"content": content}}


def block(text):
    return {"type": "text", "text": text}


@STORED
@pytest.mark.parametrize(
    "value",
    [
        {"args": [ASKED], "kwargs": {"lang": "en"}},
        {"args": [ASKED], "kwargs": {"prompt": "You are a helpful clerk."}},
        {"args": [ASKED, "bob", "en", 5], "kwargs": {}},
        {"args": ["session-41", ASKED], "kwargs": {}},
        {"args": [ASKED, HELD], "kwargs": {}},
        {"args": [ASKED, [message("user", "Hello"), message("assistant", "Hi")]], "kwargs": {}},
        {"args": ["session-41"], "kwargs": {"query": ASKED}},
        {"args": [{"question": ASKED}, "en"], "kwargs": {}},
        {"args": [[message("system", "Be brief."), message("user", ASKED)]], "kwargs": {"tone": "dry"}},
        {"request": {"query": ASKED}, "region": "eu"},
        {"frage": ASKED, "sprache": "de"},
        {"prompt": "Answer from {context}", "q": ASKED},
        {"inputs": ASKED, "tags": [], "kwargs": {"name": "RunnableSequence"}},
        {"messages": [["user", ASKED]]},
        {"messages": [["system", "Be brief."], ["human", ASKED]]},
        {"messages": ["user", ASKED]},
        {"messages": [[langchain("SystemMessage", HELD), langchain("HumanMessage", ASKED)]]},
        [message("user", [block(ASKED), {"type": "image_url", "image_url": {"url": "a.png"}}])],
    ],
)
def test_the_question_is_told_from_other_arguments(value, stored):
    assert question_in(stored(value), WHERE) == ASKED


@pytest.mark.parametrize("args", [["Ada Quill", "refund policy"], ["u41", "refunds"], ["refunds", "Ada Quill"]])
def test_arguments_that_could_each_be_the_question_need_the_retrievers_query(args):
    with pytest.raises(UserError, match=r"any of args\[0\], args\[1\]"):
        question_in({"args": args, "kwargs": {}}, WHERE)
    assert question_in({"args": args, "kwargs": {}}, WHERE, searched=[args[1]]) == args[1]


@pytest.mark.parametrize("value", [{"question": "", "tone": "dry"}, {"lang": "en"}, [message("system", HELD)]])
def test_no_other_text_stands_in_for_a_missing_question(value):
    assert question_in(value, WHERE) == ""


@pytest.mark.parametrize("typed", ["[1, 2]", '{"port": "8080"}', "Config(debug=True)", "['a', 'b']"])
def test_code_that_a_user_typed_is_the_question(typed):
    assert question_in({"question": typed}, WHERE) == typed


def test_pairs_of_role_and_text_give_the_latest_question():
    assert question_in({"messages": [["user", ASKED], ["ai", SAID], ["user", "And back?"]]}, WHERE) == "And back?"


@STORED
@pytest.mark.parametrize(
    "value",
    [
        ["It", " lea", "ves at ", "07", ":", "40", "."],
        ["It", "It leaves", SAID],
        ["It leaves", " at 07:40.", {"sources": [HELD]}],
        message(
            "assistant", [block("It "), block("leaves at 07:40") | {"citations": [{"cited_text": HELD}]}, block(".")]
        ),
        message("assistant", [{"type": "thinking", "thinking": "Hm."}, block(SAID)]),
        [{"context": [DOCUMENT]}, {"input": ASKED}, {"answer": "It leaves"}, {"answer": " at 07:40."}],
        [{"type": "status", "content": "Searching"}, {"type": "token", "content": SAID}],
        [
            {"choices": [{"delta": delta}]}
            for delta in ({"role": "assistant"}, {"content": "It le"}, {"content": SAID[5:]}, {})
        ],
        [message("assistant", "It leaves"), message("assistant", " at 07:40.")],
        [{"type": "AIMessageChunk", "content": piece} for piece in ("It le", "aves at 07:40.")],
        [{"agent": {"messages": [message("ai", "Let me look.")]}}, {"agent": {"messages": [message("ai", SAID)]}}],
        [SAID, [DOCUMENT]],
        [SAID, [HELD, "Fares rise in May."]],
        [[DOCUMENT], SAID],
        [SAID, HELD],
        [SAID, f"[1] {HELD}"],
        [SAID, 0.93, None],
        [message("assistant", SAID), [DOCUMENT]],
        {"messages": [["user", ASKED], ["assistant", SAID]]},
        {"choices": [{"message": message("assistant", SAID)}, {"message": message("assistant", "At eight.")}]},
        {"generations": [[{"text": SAID, "type": "ChatGeneration", "message": langchain("AIMessage", SAID)}]]},
        {"choices": [{"message": message("assistant", None, refusal=SAID)}]},
        {"output": [{"type": "file_search_call"}, message("assistant", [{"type": "refusal", "refusal": SAID}])]},
        {"message": "success", "data": {"answer": SAID}},
        {"outputs": SAID, "kwargs": {"tags": []}},
        [{"role": "unknown", "parts": [{"type": "text", "content": SAID}]}],
    ],
)
def test_the_reply_is_whole_and_holds_nothing_else(value, stored):
    assert reply_in(stored(value), WHERE, [HELD]) == SAID


@pytest.mark.parametrize(
    "value",
    [
        {"answer": "", "sources": [HELD]},
        {"answer": None, "question": ASKED},
        {"answer": "", "message": "ok"},
        {"context": HELD},
        message("assistant", ""),
        message("assistant", None, tool_calls=[{"name": "search"}]),
        {"messages": [message("assistant", "Welcome."), message("user", ASKED)]},
        ["", [DOCUMENT]],
    ],
)
def test_no_other_text_stands_in_for_a_blank_reply(value):
    assert reply_in(value, WHERE) == ""


@pytest.mark.parametrize(
    "value",
    [
        [SAID, HELD],
        [f"{SAID}\n", HELD],
        [SAID, "model-7"],
        [SAID, HELD, "Fares rise in May."],
        [{"answer": SAID}, "session-41"],
        [DOCUMENT, DOCUMENT],
        [{"text": SAID}, {"text": HELD}],
        {"draft": SAID, "note": HELD},
    ],
)
def test_a_result_with_several_texts_is_refused(value):
    with pytest.raises(UserError, match=r"line 1: the answer may be in any of .* Record it as 'answer'"):
        reply_in(value, WHERE)


@pytest.mark.parametrize("value", [{"error": "timeout"}, [{"answer": "It"}, {"type": "error"}], ["It", {"error": "x"}]])
def test_an_error_in_the_output_is_no_reply(value):
    with pytest.raises(FailedError):
        reply_in(value, WHERE)


@pytest.mark.parametrize("text", ["[1]", "[2, 3]", '"Yes"', "[1] It leaves.", "(see above)"])
def test_a_reply_that_looks_like_json_stays_text(text):
    assert reply_in(text, WHERE) == text


@given(
    st.lists(st.text('aZé1 .\n"[{渡', min_size=1), min_size=1),
    st.sampled_from([str, block, lambda piece: {"choices": [{"delta": {"content": piece}}]}]),
)
def test_any_cutting_of_a_generators_reply_gives_it_back(pieces, chunk):
    chunks = list(map(chunk, ["<", *pieces, ">"]))
    assert reply_in(chunks, WHERE, streamed=True) == f"<{''.join(pieces)}>"


TEXT = st.text("a'\"\\\n,[]{}() é")
VALUES = st.recursive(
    TEXT | st.integers() | st.none(), lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=3
)


@given(st.lists(st.dictionaries(TEXT, VALUES, max_size=2) | TEXT, max_size=3))
def test_pythons_notation_is_read_with_or_without_commas(values):
    assert parse_python(repr(values)) == parse_python("[" + "\n ".join(map(repr, values)) + "]") == values


@pytest.mark.parametrize("text", ["['a', ..., 'z']", "['a", "[print('a')]", "[" * 500])
def test_what_is_cut_or_is_code_is_no_value(text):
    with pytest.raises(ValueError):
        parse_python(text)
