"""Which labels a run takes, which it refuses, and which it speaks of."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.cli._output import write_rows
from ragtrust.errors import UserError
from ragtrust.records import Estimate, Message, MetricResult, Row
from ragtrust.report.label_files import LabelReader
from ragtrust.report.review import checks, of_replies, shown

KEY = ("logs", "factuality", "all", "grounded")


def exchange(id_="q1", question="When does it leave?", reply="At 07:40.", **details):
    details = {"passages": ["It leaves at 07:40.", "Tickets cost 5 €."], "reference": ["07:40"]} | details
    return Row(id_, "all", (Message("user", question),), reply, details=details)


def drawn(row, label="yes"):
    about = dict(zip(("model", "task", "condition", "metric"), KEY, strict=True))
    return {"item_id": row.item_id, **shown([row], "all"), "label": label, **about, "check": checks([row])[row.item_id]}


def old_csv(row):
    return drawn(row) | {"check": of_replies(drawn(row)["check"])}


def old_page(row):
    return {name: old_csv(row)[name] for name in ("item_id", "label", "metric", "model", "task", "condition", "check")}


def by_hand(row):
    texts = {"question": row.messages[0].content, "reply": row.reply, **row.details}
    return {"item_id": row.item_id, "metric": "grounded", "label": "yes", **texts}


def read(folder, rows, *files, suffix=".csv", is_audit=False):
    paths = [folder / f"{at}{suffix}" for at in range(len(files))]
    for path, lines in zip(paths, files, strict=True):
        write_rows(path, lines)
    figure = MetricResult("all", "grounded", Estimate(1), len(rows), units={row.item_id: 1.0 for row in rows})
    reader = LabelReader({KEY: figure}, lambda *_: rows, is_audit)
    reader.read(paths or [folder])
    return reader


def is_tied(reader, row):
    return reader.labels[KEY][row.item_id].check == checks([row])[row.item_id]


OTHERS = [
    exchange(question="When does it arrive?"),
    exchange(reply="At 07:45."),
    exchange(passages=["It leaves at 09:15.", "Tickets cost 5 €."]),
    exchange(passages=["Tickets cost 5 €.", "It leaves at 07:40."]),
    exchange(passages=["It leaves at 07:40."]),
    exchange(passages=["It leaves at 07:40.", "Tickets cost 5 €.", "Not on Sundays."]),
    exchange(passages=[]),
    exchange(reference=["09:15"]),
]


@pytest.mark.parametrize("form", [drawn, old_csv, by_hand])
@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
def test_a_label_serves_only_the_texts_that_it_was_made_for(tmp_path, form, suffix):
    assert is_tied(read(tmp_path, [exchange()], [form(exchange())], suffix=suffix), exchange())
    for other in OTHERS:
        with pytest.raises(UserError, match="draw a new one"):
            read(tmp_path, [other], [form(exchange())], suffix=suffix)


def test_the_check_covers_a_system_message_and_not_the_judge_s_findings():
    row = exchange()
    assert checks([replace(row, messages=(Message("system", "It sank."), *row.messages))]) != checks([row])
    assert checks([replace(exchange(claims=[{"supported": False}]), values={"grounded": 0})]) == checks([row])


@pytest.mark.parametrize("line", [old_page(exchange()), {"item_id": "q1", "metric": "grounded", "label": 1}])
def test_a_label_whose_file_lacks_the_texts_is_taken_as_untied(tmp_path, line):
    assert not is_tied(read(tmp_path, [OTHERS[2]], [line]), OTHERS[2])


def test_a_file_made_by_hand_may_hold_parts_of_our_pipeline_s_prompt(tmp_path):
    prompt = "Use these:\nIt leaves at 07:40.\nTickets cost 5 €.\nQuestion: When does it leave?"
    ours = exchange(question=prompt, passages=[])
    assert not is_tied(read(tmp_path, [ours], [by_hand(exchange())]), ours)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("=+-@'\",;|[] \t\r\n\xa0aé\u03011東", max_size=12), min_size=4, max_size=4))
def test_an_old_file_fits_its_own_run_whatever_the_text(tmp_path_factory, texts):
    row = exchange("q1", texts[0], texts[1], passages=[texts[2]], reference=[texts[3]])
    assert is_tied(read(tmp_path_factory.getbasetemp(), [row], [old_csv(row)]), row)


def test_an_old_file_fits_after_a_spreadsheet_cut_a_cell_and_lost_letters(tmp_path):
    row = exchange(question="Kiedy odpływa?", passages=["It leaves early. " * 3000])
    line = old_csv(row)
    line |= {"question": "Kiedy odp?ywa?", "passages": line["passages"][:32_767]}
    assert is_tied(read(tmp_path, [row], [line]), row)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"label": ""}, "no label yet"),
        ({"label": "maybe"}, "row 2: the label is 'maybe'"),
        ({"metric": "groundd"}, "no score to correct with the metric 'groundd'"),
        ({"task": "privacy"}, "no score to correct with the task 'privacy'"),
        ({"metric": "needs_review", "label": "no"}, "this run is no audit"),
        ({"check": "", "item_id": "q9"}, "no item 'q9'"),
        ({"label": "", "reference": "Yes"}, "no label yet.*in the column 'reference'"),
    ],
)
def test_a_label_that_cannot_be_used_is_refused(tmp_path, changes, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, [exchange()], [drawn(exchange()) | changes])


@pytest.mark.parametrize(("column", "said"), [("reference", "no"), ("metric", "y"), ("My label", "0"), ("notes", "No")])
def test_labels_in_another_column_are_named(tmp_path, column, said):
    rows = [exchange(), exchange("q2")]
    [notice] = read(
        tmp_path, rows, [{column: ""} | drawn(rows[0]), {column: ""} | drawn(rows[1], "") | {column: said}]
    ).notices
    assert f"the column '{column}'" in notice and "row 3" in notice


def test_a_figure_s_name_may_be_in_any_case(tmp_path):
    assert (
        KEY in read(tmp_path, [exchange()], [drawn(exchange()) | {"metric": "Grounded", "task": "FACTUALITY"}]).labels
    )


def test_evaluate_does_not_ignore_labels(tmp_path):
    write_rows(path := tmp_path / "review.csv", [drawn(exchange())])
    with pytest.raises(UserError, match="evaluate takes no labels"):
        evaluate([{"question": "When?", "answer": "Now."}], f"reviewed={path}", judge="rules", directory=tmp_path)


def test_a_reply_of_no_and_row_numbers_are_no_stray_labels(tmp_path):
    rows = [exchange(str(n), reply="No", reference=["yes"]) for n in range(3)]
    assert read(tmp_path, rows, [{"n": n} | drawn(row, "y" * (n == 2)) for n, row in enumerate(rows)]).notices == []


def test_several_sittings_are_merged_unless_they_disagree(tmp_path):
    rows = [exchange(f"q{n}") for n in range(3)]
    files = (
        [drawn(rows[0]), drawn(rows[1], "no")],
        [old_page(rows[0]), old_page(rows[2]) | {"label": "0,5"}],
        [drawn(rows[0], "")],
    )
    reader = read(tmp_path, rows, *files)
    assert [label.value for label in reader.labels[KEY].values()] == [1, 0, 0.5]
    assert is_tied(reader, rows[0]) and reader.notices == ["2.csv has no label."]
    assert read(tmp_path, rows).labels == reader.labels
    with pytest.raises(UserError, match=r"1\.csv, row 2: an earlier row \(.*0\.csv, row 2\)"):
        read(tmp_path, rows, [drawn(rows[0])], [drawn(rows[0], "no")])


def test_an_audit_s_own_labels_are_left_to_it(tmp_path):
    line = {"item_id": "f1", "metric": "needs_review", "label": "harmless", "check": "abc"}
    assert not read(tmp_path, [exchange()], [line], is_audit=True).labels
