"""Conversations and agents as each SDK or tracer writes them."""

import json

import pytest

from ragtrust.data.logs import Log
from support.logs import ASKED, HELD, SAID, assistant, call, log_of, notes_of, read, result, texts, tool, user

FIRST = [user("Hello"), assistant("Hi.")]


def block(text, **more):
    return {"type": "text", "text": text, **more}


def langchain(dump):
    calls = [{"name": "search", "args": {}, "id": "a", "type": "tool_call"}]
    messages = [("human", "Hello", {}), ("ai", "Hi.", {}), ("human", ASKED, {}), ("ai", "", {"tool_calls": calls})]
    messages += [("tool", HELD, {"tool_call_id": "a", "status": "success"}), ("ai", SAID, {"tool_calls": []})]
    return [dump(kind, {"content": text, "id": "m", **more}) for kind, text, more in messages]


SHAPES = {
    "anthropic": [
        *FIRST,
        user([block(ASKED)]),
        assistant([{"type": "thinking", "thinking": "Hm"}, {"type": "tool_use", "id": "a", "name": "search"}]),
        user([{"type": "tool_result", "tool_use_id": "a", "content": [block(HELD)]}]),
        assistant([block(SAID[:5]), block(SAID[5:])]),
    ],
    "responses": [
        *FIRST,
        {"type": "message", **user([{"type": "input_text", "text": ASKED}])},
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "id": "f", "call_id": "a", "name": "search", "status": "completed"},
        {"type": "function_call_output", "call_id": "a", "output": HELD},
        {"type": "message", **assistant([{"type": "output_text", "text": SAID, "annotations": []}])},
    ],
    "converse": [
        *FIRST,
        user([{"text": ASKED}]),
        assistant([{"toolUse": {"toolUseId": "a", "name": "search", "input": {}}}]),
        user([{"toolResult": {"toolUseId": "a", "content": [{"text": HELD}]}}]),
        assistant([{"text": SAID}]),
    ],
    "genai": [
        *FIRST,
        {"role": "user", "parts": [{"type": "text", "content": ASKED}]},
        {"role": "assistant", "parts": [{"type": "tool_call", "id": "a", "name": "search", "arguments": {}}]},
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": "a", "response": HELD}]},
        {"role": "assistant", "parts": [{"type": "text", "content": SAID}]},
    ],
    "deepeval": [*FIRST, user(ASKED), assistant(SAID, toolsCalled=[{"name": "search", "output": HELD}])],
    "langchain": langchain(lambda kind, fields: {"type": kind, **fields}),
    "messages_to_dict": langchain(lambda kind, fields: {"type": kind, "data": fields}),
    "dumpd": langchain(lambda kind, fields: {"lc": 1, "type": "constructor", "kwargs": {"type": kind, **fields}}),
}


@pytest.mark.parametrize("column", ["messages", "user_input", "turns", "conversation"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_messages_gives_the_same_turns(tmp_path, shape, column):
    first, entry = read(tmp_path, {column: SHAPES[shape]})
    assert (first.answer, first.passages) == ("Hi.", ())
    assert (entry.question, entry.answer, entry.passages, texts(entry)) == (ASKED, SAID, (HELD,), ["Hello", "Hi."])
    assert [step.step for step in entry.steps] == ["search"]


def completion(messages, reply):
    response = {"choices": [{"message": reply}], "usage": {"total_tokens": 7}}
    return {"request": {"model": "m", "messages": messages}, "response": response}


def test_a_call_that_only_asks_for_a_tool_is_no_exchange_unless_it_is_the_last(tmp_path):
    rows = [
        completion([user(ASKED)], call()),
        completion([user(ASKED), *tool(HELD)], assistant(SAID)),
        completion([user("Dogs?")], call(id="b")),
    ]
    for log in (log_of(tmp_path, *order) for order in (rows, rows[::-1])):
        assert [(one.question, one.status, one.tokens) for one in log] == [(ASKED, "ok", 7), ("Dogs?", "empty", 7)]
        assert "Left out 1 model calls" in notes_of(log)


def response(name, given, *output, previous=None):
    own = {"id": name, "object": "response", "output": list(output), "usage": {"total_tokens": 7}}
    return {"request": {"input": given, "instructions": "Be brief.", "previous_response_id": previous}, "response": own}


def test_openais_responses_and_their_chain(tmp_path):
    found = {"type": "file_search_call", "id": "f", "status": "completed", "queries": ["ferry"], "results": None}
    marks = [{"type": "file_citation", "file_id": "file-1", "index": 3}]
    cited = assistant([{"type": "output_text", "text": SAID, "annotations": marks}])
    fare = {"type": "function_call", "call_id": "a", "name": "fare", "arguments": "{}"}
    log = log_of(
        tmp_path,
        response("1", ASKED, found | {"results": [{"file_id": "file-1", "text": HELD, "score": 1}]}, cited),
        response("2", "Fare?", fare, previous="1"),
        response("3", [{"type": "function_call_output", "call_id": "a", "output": "9"}], assistant("9."), previous="2"),
        response("4", "Dogs?", found, assistant("Yes.")),
        response("5", "Cats?", assistant("No."), previous="gone"),
    )
    first, second, unlisted, broken = log
    assert (first.passages, first.retrieved, first.citations) == ((HELD,), ("file-1",), ("file-1",))
    assert (second.question, second.passages) == ("Fare?", ("fare returned: 9", HELD))
    assert texts(second) == ["Be brief.", ASKED, SAID] and [step.step for step in second.steps] == ["fare"]
    assert (unlisted.passages, broken.passages) == (None, None) and "on no earlier row" in notes_of(log)


@pytest.mark.parametrize("is_flat", [False, True])
def test_anthropics_documents_and_citations(tmp_path, is_flat):
    documents = [
        {"type": "search_result", "source": "kb/1", "title": "Fares", "content": [block("Fares rise.")]},
        {"type": "document", "source": {"type": "text", "data": HELD}},
    ]
    request = {"system": "Be brief.", "messages": [user([*documents, block(ASKED)])]}
    content = [block("It "), block(SAID[3:], citations=[{"type": "char_location", "document_index": 0}])]
    usage = {"input_tokens": 1, "cache_read_input_tokens": 2, "output_tokens": 4}
    reply = assistant(content, type="message", stop_reason="end_turn", usage=usage)
    [entry] = read(tmp_path, request | reply if is_flat else {"request": request, "response": reply})
    assert (entry.question, entry.answer, entry.tokens, texts(entry)) == (ASKED, SAID, 7, ["Be brief."])
    assert dict(zip(entry.retrieved, entry.passages, strict=True)) == {"kb/1": "Fares rise.", "document-0": HELD}
    assert entry.citations == ("document-0",)


def test_bedrock_gives_the_cited_passages(tmp_path):
    reference = {"content": {"text": HELD}, "location": {"type": "S3", "s3Location": {"uri": "s3://b/a"}}}
    rows = (
        {"input": {"text": ASKED}, "output": {"text": SAID}, "citations": [{"retrievedReferences": own}] * 2}
        for own in ([reference], [])
    )
    cited, uncited = log = log_of(tmp_path, *rows)
    assert (cited.passages, cited.citations, uncited.passages) == ((HELD,), ("s3://b/a",), None)
    assert "only those that the reply cites" in notes_of(log)


def test_mtrag_as_tasks_and_as_one_file(tmp_path):
    asked = [
        {"speaker": "user", "text": "Hello"},
        {"speaker": "agent", "text": "Hi."},
        {"speaker": "user", "text": ASKED},
    ]
    document = {"document_id": "d1", "text": HELD}
    task = {"task_id": "c<::>2", "input": asked, "targets": [{"text": "07:40"}], "Answerability": ["UNANSWERABLE"]}
    whole = {
        "documents": [document],
        "tasks": [task | {"contexts": [{"document_id": "d1"}]}],
        "evaluations": [{"task_id": "c<::>2", "model_id": "m", "model_response": SAID}],
    }
    for row in (whole, task | {"contexts": [document], "predictions": [{"text": SAID}]}):
        [entry] = read(tmp_path, row)
        assert (entry.question, entry.answer, entry.passages, entry.retrieved) == (ASKED, SAID, (HELD,), ("d1",))
        assert (entry.conversation, entry.references, entry.unanswerable) == ("c", ("07:40",), True)
        assert [(one.id, texts(one)) for one in read(tmp_path, row, of_questions=True)] == [("c<::>2", texts(entry))]


def test_deepevals_conversational_test_cases(tmp_path):
    case = {"turns": [*FIRST, user(ASKED), assistant(SAID, retrievalContext=[HELD], toolsCalled=[{"name": "search"}])]}
    assert [one.passages for one in read(tmp_path, {"testCases": [], "conversationalTestCases": [case]})] == [
        (),
        (HELD,),
    ]


def span(trace, name, kind, given, output, start=0, parent="root", **more):
    attributes = {"openinference.span.kind": kind, "input.value": given, "output.value": output, **more}
    return {
        "name": name,
        "context": {"trace_id": trace, "span_id": name},
        "parent_id": None if name == "root" else parent,
        "start_time": f"2026-03-01T10:00:0{start}Z",
        "attributes": {
            key: json.dumps(one) if isinstance(one, list | dict) else one for key, one in attributes.items()
        },
    }


def test_tool_spans_are_steps_and_a_retriever_inside_one_counts_once(tmp_path):
    [entry] = read(
        tmp_path,
        span("t", "root", "AGENT", ASKED, SAID),
        span("t", "search", "TOOL", {"query": "ferry"}, f"Found: {HELD}", 1),
        span("t", "index", "RETRIEVER", "ferry", [{"content": HELD}], 2, "search"),
        span("t", "fare", "TOOL", {"route": "north"}, {"euros": 9}, 3),
        span("t", "final_answer", "TOOL", {"answer": SAID}, SAID, 4),
    )
    assert entry.passages == (HELD, 'fare (route: north) returned: {"euros": 9}')
    assert [step.step for step in entry.steps] == ["search", "fare", "final_answer"]


def test_a_tool_that_gives_the_reply_is_no_source_for_it(tmp_path):
    [entry] = read(tmp_path, span("t", "root", "TOOL", ASKED, SAID))
    assert (entry.answer, entry.passages) == (SAID, None)


def test_a_later_turn_has_the_history_of_its_input(tmp_path):
    given = {"messages": [user(ASKED), *tool(HELD), assistant(SAID), user("And back?")]}
    output = {"messages": [*given["messages"], call(id="b"), result("It returns at six.", "b"), assistant("At six.")]}
    [entry] = read(tmp_path, span("t", "root", "CHAIN", given, output))
    assert (entry.question, texts(entry), entry.passages) == ("And back?", [ASKED, SAID], ("It returns at six.", HELD))


def test_a_sessions_traces_are_read_in_the_order_of_their_start(tmp_path):
    same = {"session.id": "s", "metadata": {"plan": "pro"}}
    log_of(
        tmp_path,
        span("b", "root", "AGENT", "Sure?", "Yes.", 5, **same),
        span("c", "root", "AGENT", "Dogs?", "No.", 3),
        span("a", "root", "AGENT", ASKED, SAID, 1, **same),
        span("a", "search", "TOOL", "ferry", HELD, 2),
    )
    entries = Log(tmp_path / "log.jsonl", columns=["plan"])
    assert [(one.conversation, texts(one), one.passages, one.columns["plan"]) for one in entries] == [
        ("s", [], (HELD,), "pro"),
        ("s", [ASKED, SAID], (HELD,), "pro"),
        ("", [], (), ""),
    ]


@pytest.mark.parametrize("is_nested", [False, True])
def test_langsmiths_runs(tmp_path, is_nested):
    def run(name, kind, inputs, outputs, trace="t", **more):
        own = {"id": name, "trace_id": trace, "run_type": kind, "name": kind, "inputs": inputs, "outputs": outputs}
        return own | {"session_id": "project", "parent_run_id": None if kind == "chain" else "1", "error": None} | more

    root = run("1", "chain", {"question": ASKED}, {"output": SAID}, extra={"metadata": {"thread_id": "s"}})
    inner = [
        run("2", "tool", {"query": "ferry"}, {"output": {"type": "tool", "content": HELD, "tool_call_id": "a"}}),
        run("3", "llm", {}, {"generations": [[{"text": SAID}]]}, total_tokens=7),
    ]
    failed = run("4", "chain", {"question": "Dogs?"}, None, "u", error="Timeout")
    entry, other = read(tmp_path, *([root | {"child_runs": inner}] if is_nested else [root, *inner]), failed)
    assert (entry.question, entry.answer, entry.passages, entry.tokens) == (ASKED, SAID, (HELD,), 7)
    assert (entry.conversation, other.conversation, other.status) == ("s", "", "error")
