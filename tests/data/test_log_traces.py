"""Traces as MLflow, OpenInference, OpenLLMetry and Langfuse record them."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data.logs import Log
from ragtrust.data.logs.messages import WRAPPERS
from ragtrust.errors import UserError
from support.logs import ASKED, HELD, SAID, csv_log_of, log_of, notes_of, read

APPLICATION = """
import sys
import mlflow

@mlflow.trace(span_type="RETRIEVER")
def find(query):
    return [] if query == "nothing" else [{"id": "d1", "page_content": "The ferry leaves Oxmere at 07:40."}]

@mlflow.trace
def streams(text, lang="en"):
    find(text)
    pieces = ["It", " lea", "ves at ", "07", ":", "40", ".", "\\n\\n", "[", "1", "]"]
    yield from pieces if text == "pieces" else ["Ox", "Mere"]

@mlflow.trace
def returns(question):
    found = find(question)
    if question == "error":
        raise TimeoutError
    said = "It leaves at 07:40."
    odd = {"pair": (said, found), "mark": "[1]", "json": '{"at": "07:40", "to": "Oxmere"}', "blank": "", "none": None}
    return odd.get(question, said)

mlflow.set_tracking_uri("sqlite:///mlflow.db")
with open("log.jsonl", "w") as log:
    for question in sys.argv[1:]:
        try:
            list(streams(question)) if question in ("pieces", "two") else returns(question)
        except TimeoutError:
            pass
        print(mlflow.get_trace(mlflow.get_last_active_trace_id()).to_json(), file=log)
"""


def test_mlflows_own_traces(tmp_path):
    wanted = {
        "pieces": (f"{SAID}\n\n[1]", "ok"),
        "two": ("OxMere", "ok"),
        "pair": (SAID, "ok"),
        "mark": ("[1]", "ok"),
        "json": ('{"at": "07:40", "to": "Oxmere"}', "ok"),
        "nothing": (SAID, "ok"),
        "blank": ("", "empty"),
        "none": (None, "empty"),
        "error": ("", "error"),
    }
    quiet = {"DO_NOT_TRACK": "1", "MLFLOW_ENABLE_ASYNC_TRACE_LOGGING": "false"}
    subprocess.run([sys.executable, "-c", APPLICATION, *wanted], cwd=tmp_path, env=os.environ | quiet, check=True)
    entries = list(Log(tmp_path / "log.jsonl"))
    assert {one.question: (one.answer, one.status) for one in entries} == wanted
    assert [one.passages for one in entries] == [() if name == "nothing" else (HELD,) for name in wanted]


def span(name, parent=None, trace="t", start=0, **attributes):
    """As OpenTelemetry's SDK writes one."""
    times = {"start_time": f"2026-03-01T10:00:0{start}Z", "end_time": "2026-03-01T10:00:09Z"}
    return {"context": {"trace_id": trace, "span_id": name}, "parent_id": parent, **times, "attributes": attributes}


def inferred(kind, name, parent=None, asked=None, said=None, held=(), **more):
    """With OpenInference's attributes."""
    own = {"openinference.span.kind": kind, "input.value": asked, "output.value": said}
    own |= {f"retrieval.documents.{at}.document.content": text for at, text in enumerate(held)}
    return span(name, parent, **{name: value for name, value in own.items() if value is not None}, **more)


def parts(entry):
    return entry.question, entry.answer, entry.passages


@pytest.mark.parametrize("kept", [list, np.array])
def test_phoenixs_data_frame_saved_as_csv(tmp_path, kept):
    texts = [HELD, 'Kit\'s "old" mill,\nshut.']
    documents = [
        {"document.id": f"d{n}", "document.content": text, "document.score": np.float64(n)}
        for n, text in enumerate(texts)
    ]
    same = {"context.trace_id": "t", "attributes.input.value": ASKED}
    [entry] = csv_log_of(
        tmp_path,
        same | {"context.span_id": "1", "parent_id": "", "span_kind": "CHAIN", "attributes.output.value": SAID},
        same
        | {
            "context.span_id": "2",
            "parent_id": "1",
            "span_kind": "RETRIEVER",
            "attributes.retrieval.documents": kept(documents),
        },
    )
    assert (entry.passages, entry.retrieved) == (tuple(texts), ("d0", "d1"))


PROMPT = json.dumps([{"role": "user", "parts": [{"type": "text", "content": f"Use: {HELD}\nQuestion: {ASKED}"}]}])
MODEL = {"gen_ai.operation.name": "chat", "gen_ai.input.messages": PROMPT, "gen_ai.output.messages": "Draft."}


@pytest.mark.parametrize(
    ("given", "returned"),
    [
        ({"args": [ASKED], "kwargs": {}}, SAID),
        ({"inputs": ASKED, "kwargs": {"name": "x"}}, {"outputs": SAID, "kwargs": {"tags": []}}),
    ],
)
def test_openllmetrys_workflow_has_the_question(tmp_path, given, returned):
    workflow = {"traceloop.entity.input": json.dumps(given), "traceloop.entity.output": json.dumps(returned)}
    found = json.dumps({"documents": [{"page_content": HELD}], "count": 1})
    retriever = {"gen_ai.operation.name": "vector_db_retrieve", "traceloop.entity.output": found}
    [entry] = read(tmp_path, span("1", **workflow), span("2", "1", **retriever), span("3", "1", **MODEL))
    assert parts(entry) == (ASKED, SAID, (HELD,))


def test_a_prompt_is_never_the_question_without_a_word(tmp_path):
    assert "the question is the model's prompt" in notes_of(log_of(tmp_path, span("1", **MODEL)))
    with pytest.raises(UserError, match="only the model's prompt, passages included"):
        read(tmp_path, span("1"), inferred("RETRIEVER", "2", "1", held=[HELD]), span("3", "1", **MODEL))


@pytest.mark.parametrize("kind", ["TOOL", "CHAIN"])
def test_a_step_beside_the_model_is_not_the_exchange(tmp_path, kind):
    [entry] = read(
        tmp_path,
        span("1"),
        inferred(kind, "2", "1", "user 41", "premium"),
        inferred("RETRIEVER", "3", "1", ASKED, held=[HELD], start=1),
        inferred("LLM", "4", "1", PROMPT, SAID, start=2),
    )
    assert parts(entry) == (ASKED, SAID, (HELD, *["tool returned: premium"] * (kind == "TOOL")))


@pytest.mark.parametrize(
    "returned",
    [
        '{"response_gen": "<generator object>", "source_nodes": ["<NodeWithScore(id_=d1)>"], "response_txt": null}',
        "<generator object answer at 0x7f3a>",
        "<starlette.responses.StreamingResponse object at 0x7f3a>",
    ],
)
def test_a_chain_that_streams_has_its_last_models_reply(tmp_path, returned):
    spans = [
        inferred("CHAIN", "1", None, ASKED, returned),
        inferred("LLM", "2", "1", ASKED, "ferry departure times", start=1),
        inferred("RETRIEVER", "3", "1", "ferry departure times", held=[HELD], start=2),
        inferred("LLM", "4", "1", PROMPT, start=3),
        inferred("LLM", "5", "4", PROMPT, SAID, start=4),
    ]
    log = log_of(tmp_path, *spans)
    assert [parts(entry) for entry in log] == [(ASKED, SAID, (HELD,))]
    assert "the reply is the last model call's" in notes_of(log)
    for count in (3, 4):
        assert [(one.answer, one.status) for one in read(tmp_path, *spans[:count])] == [("", "filtered")]


def test_blank_redacted_and_cut_exchanges_keep_their_rows(tmp_path):
    cases = [
        (ASKED, SAID, "ok"),
        (ASKED, "", "empty"),
        (ASKED, "__REDACTED__", "filtered"),
        (ASKED, "<truncated due to size exceeding limit>", "filtered"),
        (ASKED, '{"answer": "It lea', "filtered"),
        (ASKED, '{"error": "timeout"}', "error"),
        ("__REDACTED__", SAID, "filtered"),
        ('{"question": "When do', SAID, "filtered"),
        (None, SAID, "filtered"),
    ]
    chains = [inferred("CHAIN", "1", None, asked, said, trace=n) for n, (asked, said, _) in enumerate(cases)]
    log = log_of(tmp_path, *chains, *(inferred("LLM", "2", "1", said="Draft.", trace=n) for n in range(len(cases))))
    assert [one.status for one in log] == [status for *_, status in cases]
    assert {one.answer for one in log} == {SAID, ""}
    assert "In 6 of the exchanges (first in line 3), the question or the reply is redacted" in notes_of(log)
    assert {one.question for one in Log(tmp_path / "log.jsonl", of_questions=True)} == {ASKED}


def test_a_retriever_without_documents_found_nothing_if_others_record_theirs(tmp_path):
    def trace(name, *held):
        return inferred("CHAIN", "1", None, name, SAID, trace=name), inferred(
            "RETRIEVER", "2", "1", name, held=held, trace=name
        )

    assert [one.passages for one in read(tmp_path, *trace("a"), *trace("b", HELD), trace("c")[0])] == [
        (),
        (HELD,),
        None,
    ]
    assert [one.passages for one in read(tmp_path, *trace("a"), *trace("b"))] == [None, None]
    assert [one.passages for one in read(tmp_path, *trace("a", "__REDACTED__"))] == [None]


@pytest.mark.parametrize("odd", ['[{"score": 0.4}]', '[{"id": "d2"}, {"id": null}]', "[{}]", '[{"content": "The fer'])
def test_a_document_without_id_or_text_costs_only_its_own_traces_passages(tmp_path, odd):
    def trace(name, documents):
        found = {"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": documents}
        return inferred("CHAIN", "1", None, name, SAID, trace=name), span("2", "1", name, **found)

    log = log_of(tmp_path, *trace("a", odd), *trace("b", json.dumps([{"id": "d1", "content": HELD}])))
    assert [(one.retrieved, one.passages) for one in log] == [((), None), (("d1",), (HELD,))]
    assert "(line 1), the passages are unknown" in notes_of(log)


OBSERVATIONS = [
    ("1", None, "SPAN", {"args": [ASKED], "kwargs": {"lang": "en"}}, SAID, {}),
    ("2", "1", "RETRIEVER", ASKED, [{"id": "d1", "text": HELD}], {}),
    ("3", "1", "GENERATION", "A prompt.", "Draft.", {"input": 7, "output": 3}),
]


@pytest.mark.parametrize("keeps_nulls", [True, False])
@pytest.mark.parametrize(
    "names",
    [
        ("trace_id", "parent_observation_id", "usage_details", "start_time"),
        ("traceId", "parentObservationId", "usageDetails", "startTime"),
    ],
)
def test_langfuses_exports_of_observations(tmp_path, names, keeps_nulls):
    rows = [
        dict(
            zip(
                ("id", "type", "input", "output", *names),
                (name, kind, given, said, "t", parent, usage, "2026-03-01 10:00:00.000000"),
                strict=True,
            )
        )
        for name, parent, kind, given, said, usage in OBSERVATIONS
    ]
    [entry] = read(tmp_path, *({name: one for name, one in row.items() if keeps_nulls or one} for row in rows))
    assert (*parts(entry), entry.tokens) == (ASKED, SAID, (HELD,), 10)


def test_langfuses_own_spans(tmp_path):
    def attributes(*values):
        named = zip(("type", "input", "output", "usage_details"), values, strict=True)
        return {f"langfuse.observation.{name}": one if isinstance(one, str) else json.dumps(one) for name, one in named}

    [entry] = read(tmp_path, *(span(name, parent, **attributes(*rest)) for name, parent, *rest in OBSERVATIONS))
    assert (*parts(entry), entry.tokens) == (ASKED, SAID, (HELD,), 10)


def test_tokens_under_two_conventions_are_counted_once(tmp_path):
    both = {"gen_ai.usage.input_tokens": 7, "llm.token_count.prompt": 7, "gen_ai.usage.output_tokens": 3}
    assert [one.tokens for one in read(tmp_path, inferred("LLM", "1", None, ASKED, SAID, **both))] == [10]


def test_spans_that_are_each_others_parent_do_not_hang(tmp_path):
    spans = inferred("CHAIN", "1", "2", "a", SAID), inferred("LLM", "2", "1", "a", SAID)
    assert [one.question for one in read(tmp_path, *spans, inferred("CHAIN", "1", "1", "b", SAID, trace="u"))][
        -1
    ] == "b"


NAMES = st.sampled_from([*WRAPPERS, "question", "answer", "args", "kwargs", "role", "type", "error", "id", "lc", "x"])
ANYTHING = st.recursive(
    st.sampled_from([None, True, 7, 0.5, "", "user", "assistant", "text", "a b?", "[1]", "{'a'", "__REDACTED__"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3) | inner.map(json.dumps),
    max_leaves=6,
)


@given(ANYTHING, ANYTHING, ANYTHING)
def test_any_value_is_read_or_refused_with_a_message(tmp_path_factory, given, returned, found):
    folder, retriever = tmp_path_factory.mktemp("log"), inferred("RETRIEVER", "2", "1", given, found)
    for rows in (
        [inferred("CHAIN", "1", None, given, returned), retriever],
        [{"input": given, "output": returned, "contexts": found}],
    ):
        with suppress(UserError):
            [entry] = read(folder, *rows)
            assert all(isinstance(text, str) for text in (entry.question, entry.answer or "", *(entry.passages or ())))


def test_a_value_nested_too_deeply_is_refused(tmp_path):
    with pytest.raises(UserError, match="nested too deeply"):
        read(tmp_path, inferred("CHAIN", "1", None, ASKED, '{"output": ' * 600 + '"a"' + "}" * 600))
