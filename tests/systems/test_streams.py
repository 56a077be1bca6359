"""Replies in pieces, and failures inside a 200."""

import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.models.backend import Failure
from ragtrust.records import Query
from ragtrust.systems.base import load_system
from ragtrust.systems.replies import read_stream
from ragtrust.systems.streams import events_in
from support.server import Loopback, Raw


def reply(body, **fields):
    with closing(Loopback(lambda _: Raw(body.encode() if isinstance(body, str) else body))) as server:
        file = {"url": server.url, "method": "GET", "params": {"q": "{query}"}, "answer": "answer"} | fields
        return load_system("mine", file).reply(Query("1", "all", "When?"))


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
    assert read_stream(events_in(body), {"answer": "t"}) == {"answer": f"<{''.join(pieces)}>"}
