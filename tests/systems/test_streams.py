"""Replies in pieces, and failures inside a 200."""

import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.models.backend import Failure
from ragtrust.records import Query
from ragtrust.systems.base import load_system
from ragtrust.systems.streams import read_stream
from support.server import Loopback, Raw


def reply(body, **fields):
    with closing(Loopback(lambda _: Raw(body.encode() if isinstance(body, str) else body))) as server:
        file = {"url": server.url, "method": "GET", "params": {"q": "{query}"}, "answer": "answer"} | fields
        return load_system("mine", file).reply(Query("When?"))


@pytest.mark.parametrize(
    ("body", "path"),
    [
        (
            ': ping\r\n\r\ndata: {"answer": "At"}\r\n\r\ndata: {"answer": " noon."}\r\n\r\ndata: [DONE]\r\n\r\n',
            "answer",
        ),
        ('{"answer": "At"}\n{"answer": " noon."}\n{"done": true}\n', "answer"),
        ('data: {"answer": "At"}\n\ndata: {"answer": "At noon"}\n\ndata: {"answer": "At noon."}\n\n', "answer"),
        ("event: token\ndata: At\n\nevent: token\ndata:  noon.\n\nevent: end\ndata: ok\n\n", "token"),
        (
            "".join(
                f"data: {json.dumps({'choices': [{'delta': delta}]})}\n\n"
                for delta in ({"content": None}, {"content": "At noon."}, {})
            ),
            "choices.0.delta.content",
        ),
    ],
)
def test_a_stream_is_joined(body, path):
    assert reply(body, answer=path) == {"answer": "At noon."}


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        ({"code": 100, "data": None}, {"answer": "data.answer"}),
        ({"answer": None}, {}),
        ({"answer": "Try later.", "success": False}, {}),
        ({"answer": "Try later.", "code": 100}, {"ok_when": {"code": 0}}),
        ('data: {"answer": "At"}\n\nevent: error\ndata: overloaded\n\n', {}),
        ('data: {"answer": "At"}\n\ndata: {"answer": " no', {}),
        ('data: {"answer": "At"}\n\n', {"ok_when": {"done": True}}),
        ('data: {"answer": "At noon."}\n\n', {"retrieved": "sources[].id"}),
        ("<html>Sign in</html>", {}),
    ],
)
def test_a_failure_inside_a_200_is_a_failure(body, fields):
    assert isinstance(reply(body, **fields), Failure)


def test_padding_is_no_passage():
    body = {"answer": "a", "error": None, "hits": [{"id": 4, "text": "p"}, {"id": -1, "text": ""}]}
    assert reply(body, retrieved="hits[].id", passages="hits[].text") == {
        "answer": "a",
        "retrieved": ["4"],
        "passages": ["p"],
    }


@given(
    st.lists(st.text("ab \n\u2028é:", min_size=1), min_size=1),
    st.sampled_from(["data: {}\n\n", "data:{}\r\n\r\n", "{}\n"]),
)
def test_any_cutting_gives_the_same_answer(pieces, form):
    body = "".join(form.format(json.dumps({"t": piece}, ensure_ascii=False)) for piece in ["<", *pieces, ">"])
    assert read_stream(body, {"answer": "t"}, {}) == {"answer": f"<{''.join(pieces)}>"}


def sent(*events, name=None):
    """Server-sent events. A text is plain data, and anything else JSON."""
    texts = (event if isinstance(event, str) else json.dumps(event) for event in events)
    lines = ("".join(f"data: {line}\n" for line in text.split("\n")) for text in texts)
    return "".join((f"event: {name}\n" if name else "") + one + "\n" for one in lines)


def answer_in(body, path, **paths):
    found = read_stream(body, {"answer": path, **paths}, {})
    return found if isinstance(found, Failure) else found["answer"]


@pytest.mark.parametrize(
    "end",
    [
        sent({"type": "response.failed", "response": {}}),
        sent({"type": "response.incomplete"}),
        sent({"type": "RUN_ERROR", "message": "overloaded"}),
        sent({"event": "streamError"}),
        sent({"type": "done", "response": {"status": "failed"}}),
        sent({"choices": [{"finish_reason": "error"}]}),
        sent({"status": 503}),
        sent("overloaded", name="run-failed"),
        sent('{"delta": " no', {"delta": "."}),
    ],
)
def test_half_a_reply_that_ends_in_a_failure_is_a_failure(end):
    assert isinstance(answer_in(sent({"delta": "At"}) + end, "delta"), Failure)


@pytest.mark.parametrize("kind", ["response.file_search_call.failed", "tool-output-error", "no_error"])
def test_a_failed_step_does_not_fail_the_reply(kind):
    assert answer_in(sent({"type": kind}, {"delta": "At noon."}), "delta") == "At noon."


@pytest.mark.parametrize(
    ("first", "beside", "own", "last"),
    [
        (
            "response.created",
            "response.reasoning_summary_text.delta",
            "response.output_text.delta",
            "response.completed",
        ),
        ("RUN_STARTED", "TOOL_CALL_ARGS", "TEXT_MESSAGE_CONTENT", "RUN_FINISHED"),
    ],
)
def test_a_known_protocol_gives_its_reply_alone_and_must_end(first, beside, own, last):
    body = sent({"type": first}, {"type": beside, "delta": "Hm."}, {"type": own, "delta": "At noon."})
    assert isinstance(answer_in(body, "delta"), Failure)
    assert {answer_in(body + sent({"type": last}), path) for path in ("delta", f"{own}.delta")} == {"At noon."}


@pytest.mark.parametrize(
    "pieces",
    [
        ["It is", ' "Quill"', "."],
        ['"Quill"', " shuts"],
        ["Use ", "{}", " here"],
        ["Send ", '{"a": 1}', " or ", "[1]"],
        ["Start with ", '{"'],
        ["Bora", " Bora"],
        ["Bo", "ra", " Bora"],
        ["Go on ", "Go on"],
        ["谢", "谢"],
        ["1", "10"],
        ["*", "*Yes", "**"],
    ],
)
def test_plain_pieces_are_joined_as_they_are(pieces):
    assert answer_in(sent(*pieces, name="token"), "token") == "".join(pieces)
    assert answer_in(sent(*map(json.dumps, pieces), name="token"), "token") == "".join(pieces)
    assert answer_in(sent(*({"t": piece} for piece in pieces)), "t") == "".join(pieces)


@pytest.mark.parametrize(
    "events",
    [
        [{"t": "At"}, {"t": " noon."}, {"t": "At noon."}],
        [{"t": "At"}, {"t": " noon.\n"}, {"t": "At noon."}],
        [{"t": "At noon."}, {"t": "At noon."}],
        [{"type": "token", "t": " At noon. "}, {"type": "final", "t": "At noon."}],
    ],
)
def test_a_last_event_may_repeat_the_whole(events):
    assert answer_in(sent(*events), "t") == "At noon."


@given(st.lists(st.text('a {}[]":\n', min_size=1), max_size=4), st.data())
def test_a_plain_stream_is_whole_or_cut_between_events_or_a_failure(pieces, data):
    pieces = ["<", *pieces, ">"]
    body = sent(*pieces, name="token")
    assert answer_in(body, "token") == "".join(pieces)
    between = {len(sent(*pieces[:count], name="token")) for count in range(len(pieces) + 1)}
    cut = data.draw(st.integers(1, len(body)).filter(lambda at: at not in between))
    assert isinstance(answer_in(body[:cut], "token"), Failure)


@pytest.mark.parametrize(
    "end", ['data: {"t": " noon."}', 'data: {"t": " noon."}\n\ndata: [DONE]\n', 'data: {"t": " noon."}\n\n: ping']
)
def test_a_whole_object_needs_no_blank_line_after_it(end):
    assert answer_in(sent({"t": "At"}) + end, "t") == "At noon."


def test_json_beside_plain_pieces_is_never_part_of_the_reply():
    body = sent({"sources": ["a", "b"]}, "At", " noon.")
    assert answer_in(body, "message", passages="sources") == "At noon."
    assert isinstance(answer_in(body, "message"), Failure)
    body = sent("At noon.", name="token") + sent(["a", "b"], name="sources")
    assert read_stream(body, {"answer": "token", "retrieved": "sources"}, {})["retrieved"] == ["a", "b"]


@pytest.mark.parametrize(
    ("blocks", "whole"),
    [(["It leaves ", "at noon", "."], "It leaves at noon."), (["Yes.", "At noon."], "Yes.\nAt noon.")],
)
def test_a_reply_in_blocks(blocks, whole):
    assert reply({"content": [{"text": text} for text in blocks]}, answer="content[].text") == {"answer": whole}
