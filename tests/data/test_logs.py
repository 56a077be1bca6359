"""Logs as other tools export them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data.corpus import documents
from ragtrust.data.logs import Log
from ragtrust.errors import UserError
from ragtrust.report.formats import csv_text
from support.logs import read

WITHOUT_REPLIES = ("testset.jsonl", "structured_value.otlp.jsonl")
WITHOUT_PASSAGES = ("langfuse/traces.jsonl", "otel_genai/spans.otlp.jsonl")


@pytest.fixture
def exports(real_data):
    if not (folder := real_data.parent / "cases" / "logs").is_dir():
        pytest.skip("needs the tools' exports in cases/logs, beside the real data")
    return folder


def test_every_export_gives_the_same_items(exports):
    wanted = {entry.id: entry for entry in Log(exports / "ragas/current.jsonl")}
    files = [path for path in exports.glob("*/*") if path.parent.name != "beir"]
    assert len(files) >= 19
    for path in files:
        if path.name in WITHOUT_REPLIES:
            with pytest.raises(UserError, match="holds no reply"):
                list(Log(path))
            continue
        has_passages = not path.as_posix().endswith(WITHOUT_PASSAGES)
        assert {one.id: (one.question, one.answer, one.passages) for one in Log(path)} == {
            name: (one.question, one.answer, one.passages if has_passages else None) for name, one in wanted.items()
        }, path


def test_beir_gives_questions_and_a_corpus(exports):
    ids = {document.id for document in documents(exports / "beir")}
    asked = list(Log(exports / "beir", of_questions=True))
    assert asked and all(one.gold_docs and ids >= set(one.gold_docs) for one in asked)
    with pytest.raises(UserError, match="questions=FILE"):
        list(Log(exports / "beir"))


def span(trace, name, parent="", **attributes):
    pairs = [{"key": key.replace("_", "."), "value": {"stringValue": value}} for key, value in attributes.items()]
    return {"traceId": trace, "spanId": name, "parentSpanId": parent, "attributes": pairs}


def test_a_trace_may_be_spread_over_batches_and_reranked(tmp_path):
    def batch(*spans):
        return {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}

    found = {f"retrieval_documents_{n}_document_content": f"p{n}" for n in (10, 2)}
    reranked = span("b", "3", "1", openinference_span_kind="RERANKER")
    reranked["attributes"] += [{"key": "reranker.output_documents.0.document.content", "value": {"stringValue": "p10"}}]
    entries = read(
        tmp_path,
        batch(*(span(trace, "2", "1", openinference_span_kind="RETRIEVER", **found) for trace in "ab")),
        batch(reranked, *(span(trace, "1", input_value=f"{trace}?", output_value="x") for trace in "ba")),
        batch(span("health", "1")),
    )
    assert [(one.question, one.passages) for one in entries] == [("a?", ("p2", "p10")), ("b?", ("p10",))]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"question": "q", "answer": "a", "response": "b"}], "record 1: .*'answer'.*'response'"),
        ([{"input": "q", "query": "r", "answer": "a"}], "record 1: .*'input'.*'query'"),
        ([{"question": "q", "answer": "a", "passages": ["p"], "retrieved": ["1", "2"]}], "1 passages for 2"),
        ([{"id": 1, "question": "q", "answer": "a"}] * 2, "line 2: the id '1'"),
        ([{"input": "q", "actual_output": "a", "retrieval_context": "| a | b |"}], "record 1: .*as JSON"),
        ([{"input": {"topic": "a", "text_2": "b"}, "output": "a"}], "record 1: .*topic, text_2"),
    ],
)
def test_an_ambiguous_row_is_named_with_the_cause(tmp_path, rows, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, *rows)


def test_answer_is_the_reply_in_a_log_and_the_gold_in_our_questions(tmp_path):
    row = {"question": "q", "answer": "a"}
    assert [(one.answer, one.references) for one in read(tmp_path, row)] == [("a", ())]
    assert [one.references for one in read(tmp_path, row, of_questions=True)] == [("a",)]
    assert [one.references for one in read(tmp_path, row | {"contexts": ["p"]}, of_questions=True)] == [()]


TEXT = st.text("aé|,'\"\n []", min_size=1).map(lambda text: f"x{text}x")


@given(
    st.lists(TEXT, min_size=1, max_size=4),
    st.sampled_from([json.dumps, repr, lambda all_: f"[{' '.join(map(repr, all_))}]"]),
)
def test_passages_survive_any_way_of_writing_a_list(tmp_path_factory, passages, written):
    path = tmp_path_factory.mktemp("log") / "log.csv"
    path.write_text(csv_text(["question", "answer", "contexts"], [["q", "a", written(passages)]]), newline="")
    assert [one.passages for one in Log(path)] == [tuple(passages)]


def test_two_logs_in_any_order_give_the_same_sample(tmp_path):
    def drawn(numbers, size):
        read(tmp_path, *({"question": f"q{n}", "answer": "a"} for n in numbers))
        return [one.question for one in Log(tmp_path / "log.jsonl").draw(size, 0).entries]

    assert drawn(range(50), 5) == drawn(reversed(range(50)), 9)[:5] != [f"q{n}" for n in range(5)]
