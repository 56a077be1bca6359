"""Logs with a row an exchange: their columns, numbers and ids."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data.logs import Log
from ragtrust.errors import UserError
from support.logs import ASKED, HELD, SAID, csv_log_of, log_of, notes_of, read

ROW = {"question": ASKED, "answer": SAID}
TEST_CASE = {
    "input": ASKED,
    "actualOutput": SAID,
    "expectedOutput": "07:40",
    "retrievalContext": [HELD],
    "success": False,
}
RUN = {
    "testCases": [TEST_CASE | {"context": ["Ideal."]}],
    "conversationalTestCases": [],
    "metricsScores": [{"metric": "x"}],
}
CHECKED = {"query_id": "0", "query": ASKED, "gt_answer": "07:40", "response": SAID}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "whole",
    [
        {"testRunData": RUN},
        RUN,
        {"results": [CHECKED | {"retrieved_context": [{"doc_id": "d1", "text": HELD}]}], "metrics": {}},
    ],
)
def test_deepevals_runs_and_ragcheckers_results(tmp_path, whole, indent):
    (path := tmp_path / "run.json").write_text(json.dumps(whole, indent=indent))
    [entry] = Log(path)
    assert (entry.question, entry.answer, entry.status) == (ASKED, SAID, "ok")
    assert (entry.passages, entry.references) == ((HELD,), ("07:40",))


@pytest.mark.parametrize("write", [log_of, csv_log_of])
@pytest.mark.parametrize(
    "extra",
    [
        {"retrieved_at": "2026-03-01"},
        {"latency_us": 1500},
        {"latency_min": 2},
        {"latency": "fast"},
        {"latency_s": "1.5 s"},
        {"total_tokens": {"in": 1}},
        {"context": {"user": "kit"}},
        {"query": "ferry departure times"},
        {"chat_history": "Hello"},
        {"messages": 4},
        {"questions": 3, "answers": 1, "groups": "a"},
        {"trace_id": "t", "parent_id": "p", "attributes": {}},
    ],
)
def test_an_extra_column_changes_nothing_and_is_named(tmp_path, write, extra):
    [plain] = write(tmp_path, ROW)
    [entry] = log = write(tmp_path, ROW | extra)
    assert vars(entry) | {"doubts": ()} == vars(plain)
    assert all(name in notes_of(log) for name in extra)
    assert "not read" in notes_of(log)


def test_a_file_whose_columns_are_all_read_has_no_note(tmp_path):
    assert not notes_of(log_of(tmp_path, ROW | {"passages": [HELD], "Latency (ms)": 5}))


def test_our_own_column_comes_before_another_name_for_it(tmp_path):
    log = log_of(tmp_path, {"context": "Billing", "response": {"output": SAID, "id": "r1"}, "passages": [HELD]} | ROW)
    assert [(one.answer, one.passages) for one in log] == [(SAID, (HELD,))]
    assert "'context' is not read, since 'passages' is" in notes_of(log)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("pasages", "passages"),
        ("refrence", "reference"),
        ("eror", "error"),
        ("retrieved_contxts", "retrieved_contexts"),
    ],
)
def test_a_likely_misspelling_is_named(tmp_path, name, meant):
    assert f"'{name}' is not read. If it is '{meant}', rename it." in notes_of(log_of(tmp_path, ROW | {name: "x"}))


def test_a_name_with_another_word_or_unit_is_no_misspelling(tmp_path):
    names = ("retrieved_at", "latency_us", "nanoseconds", "max_tokens", "reference_contexts", "group_id", "retriever")
    assert "rename" not in notes_of(log_of(tmp_path, ROW | dict.fromkeys(names, 1)))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"qestion": ASKED, "answer": SAID}, "Is 'qestion' meant"),
        ({"question": ASKED, "anwser": SAID}, "holds no reply.*Is 'anwser' meant"),
        ({"role": "user", "content": ASKED, "conversation_id": "c"}, "each row is one message"),
        ({"messages": [{"role": "user", "content": ASKED}]}, "holds no reply.*questions=FILE"),
    ],
)
def test_a_file_without_what_we_need_is_refused_with_the_cause(tmp_path, row, message):
    for rows in ([row], [row, row]):
        with pytest.raises(UserError, match=message):
            read(tmp_path, *rows)


@pytest.mark.parametrize(("name", "cell"), [("latency_s", 1.5), ("Duration (sec)", 1.5), ("response_time_ms", 1500)])
def test_a_time_is_read_in_the_unit_that_its_name_gives(tmp_path, name, cell):
    assert [one.seconds for one in read(tmp_path, ROW | {name: cell})] == [1.5]


def test_a_latency_that_looks_like_milliseconds_is_noted(tmp_path):
    assert "name it 'latency_ms'" in notes_of(log_of(tmp_path, ROW | {"latency": 1500}))


def delimited(folder, separator, **cells):
    rows = [list(ROW | cells), [f'"{cell}"' for cell in (ROW | cells).values()]]
    (path := folder / "log.csv").write_text("\n".join(map(separator.join, rows)))
    [entry] = Log(path)
    return entry


@pytest.mark.parametrize(
    ("separator", "cells", "tokens", "seconds"),
    [
        (";", {"tokens": "1.200", "seconds": "1,5"}, 1200, 1.5),
        (";", {"tokens": "2.000", "seconds": "0,75"}, 2000, 0.75),
        (";", {"tokens": "1.234.567", "seconds": "1,234"}, 1234567, 1.234),
        (";", {"tokens": "1\u202f200", "seconds": "1.234"}, 1200, 1.234),
        (";", {"milliseconds": "1.200", "cost": "0,02"}, None, 1.2),
        (";", {"milliseconds": "1.200,5"}, None, 1.2005),
        (",", {"tokens": "NA", "seconds": "NaN"}, None, None),
        (",", {"tokens": "1,200", "milliseconds": "850.125"}, 1200, 0.850125),
        (",", {"tokens": "150.000", "seconds": "0.500"}, 150, 0.5),
        ("\t", {"prompt_tokens": "1.200", "completion_tokens": "34"}, 1234, None),
    ],
)
def test_marks_for_thousands(tmp_path, separator, cells, tokens, seconds):
    entry = delimited(tmp_path, separator, **cells)
    assert (entry.tokens, entry.seconds) == (tokens, seconds)


@pytest.mark.parametrize(
    ("separator", "cells", "message"),
    [
        (";", {"tokens": "2.000"}, "decimals or thousands"),
        (";", {"milliseconds": "1.200"}, "decimals or thousands"),
        (",", {"seconds": "1,200"}, "decimals or thousands"),
        (",", {"tokens": "1.2"}, "whole number"),
    ],
)
def test_a_number_that_reads_two_ways_is_refused(tmp_path, separator, cells, message):
    with pytest.raises(UserError, match=f"row 2: .*{message}"):
        delimited(tmp_path, separator, **cells)


def test_every_row_keeps_its_status(tmp_path):
    rows = [
        (ROW | {"error": "N/A"}, "ok"),
        (ROW | {"answer": " "}, "empty"),
        ({"question": ASKED}, "empty"),
        (ROW | {"error": "timeout"}, "error"),
        ({"question": ASKED, "error": None, "exception": {"type": "Timeout"}}, "error"),
        ({"input": ASKED, "output": {"error": "timeout"}}, "error"),
        (ROW | {"answer": "[REDACTED]"}, "filtered"),
        (ROW | {"answer": "Call [REDACTED] about it."}, "ok"),
    ]
    assert [one.status for one in read(tmp_path, *(row for row, _ in rows))] == [status for _, status in rows]


@pytest.mark.parametrize(
    "cell",
    [
        f"[Document(id='a', metadata={{'at': date(2026, 3, 1)}}, page_content='{HELD}'), Document(page_content='B')]",
        f"[(Document(id='a', page_content='{HELD}'), 0.9), (Document(id='b', page_content='B'), np.float32(0.1))]",
        f"[{{'id': 'a', 'text': '{HELD}', 'score': nan}}\n {{'id': 'b', 'text': 'B'}}]",
        f"[np.str_('{HELD}'), np.str_('B')]",
        f"('{HELD}', 'B')",
        [[{"text": HELD}, {"text": "B"}]],
        [[HELD, 0.9], ["B", 0.1]],
    ],
)
def test_documents_as_python_prints_them(tmp_path, cell):
    assert [one.passages for one in csv_log_of(tmp_path, ROW | {"contexts": cell})] == [(HELD, "B")]


@pytest.mark.parametrize("cell", ['[{"id": "a", "text": "The fer', "[Document(page_content='The fer", "['a' ... 'z']"])
def test_a_list_that_is_cut_is_no_passage(tmp_path, cell):
    with pytest.raises(UserError, match="looks like a list"):
        list(csv_log_of(tmp_path, ROW | {"contexts": cell}))


QUESTIONS = st.lists(st.integers(0, 30), min_size=1, max_size=20)


@given(QUESTIONS, QUESTIONS, st.randoms(use_true_random=False), st.integers(1, 20))
def test_ids_and_samples_follow_the_questions_alone(tmp_path_factory, numbers, others, random, size):
    def drawn(log, size):
        return [(one.id, one.question.casefold()) for one in log.draw(size, 0).entries]

    folder = tmp_path_factory.mktemp("log")
    rows = [{"question": f"ferry {number}?", "answer": "a"} for number in numbers]
    sample, whole = drawn(log_of(folder, *rows), size), drawn(log_of(folder, *rows), 99)
    later = [{"Question": f" FERRY {number}?", "response": "", "error": "timeout"} for number in numbers]
    random.shuffle(later)
    assert drawn(csv_log_of(folder, *later), size) == sample
    more = [*({"question": f"ferry {number}?", "answer": "b"} for number in others), *rows]
    assert set(whole) <= set(drawn(log_of(folder, *more), 99))
