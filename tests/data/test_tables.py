import csv
import datetime
import io
import json
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.user_files import user_source
from ragtrust.data.questions import read_questions
from ragtrust.data.tables import Record, read_table, unique
from ragtrust.data.tables_encoding import encoding_in
from ragtrust.errors import UserError

HEADER = ["id", "question", "answer", "gold_docs"]
ROWS = [["007", "Who’s Zoë, really?", "NA", "a|b"], ["1e3", 'Say "hi"; twice', "007", ""]]
WANTED = [("007", "Who’s Zoë, really?", "NA", ["a", "b"]), ("1e3", 'Say "hi"; twice', "007", [])]


def read(path):
    records = read_table(path, ["question", "answer"], ["id", "gold_docs"])
    return [(r.get("id"), r.text("question"), r.text("answer"), r.texts("gold_docs")) for r in records]


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(*sheets, formats=None):
        book = openpyxl.Workbook()
        for number, rows in enumerate(sheets):
            sheet = book.create_sheet() if number else book.active
            for row in rows:
                sheet.append(row)
        for cell, form in (formats or {}).items():
            book.active[cell].number_format = form
        book.save(tmp_path / "file.xlsx")
        return tmp_path / "file.xlsx"

    return save


CLEAN = delimited([HEADER, *ROWS])
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in OBJECTS)
FORMS = {
    **{f"{name}.csv": CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
    "mac.csv": CLEAN.replace("\r\n", "\r"),
    "decomposed.csv": CLEAN.replace("ë", "e\u0308"),
    "semicolons.csv": "sep=;\n" + delimited([HEADER, *ROWS], delimiter=";"),
    "tabs.tsv": delimited([HEADER, *ROWS], delimiter="\t"),
    "unquoted.tsv": "\n".join("\t".join(row) for row in [HEADER, *ROWS]),
    "headers.csv": delimited([["ID", " Question ", "ANSWER", "Gold Docs"], *ROWS]),
    "title.csv": delimited([["Question, and answer"], [], ["Answer", "by Friday"], HEADER, *ROWS]),
    "spaces.csv": CLEAN.replace("Say ", "Say\xa0"),
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "gaps.csv": delimited([HEADER, [], ROWS[0], ["", " ", "", ""], ROWS[1], []]),
    "joined.csv": delimited([HEADER, ROWS[0]]) + "\ufeff" + delimited([HEADER, ROWS[1]]),
    "index.csv": delimited([["", *HEADER, ""], *([n, *row, ""] for n, row in enumerate(ROWS))]),
    "lines.jsonl": "\n" + LINES.replace("\n", "\r\n\r\n"),
    "lines.json": LINES.encode("utf-16"),
    "array.jsonl": json.dumps(OBJECTS, indent=2),
    "wrapped.json": json.dumps({"version": 1, "data": OBJECTS}),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_way_of_saving_gives_the_same_rows(saved, name):
    assert read(saved(FORMS[name], name)) == WANTED


def test_excel_and_parquet(workbook, tmp_path):
    assert read(workbook([["Read me"]], [["Title"], [], HEADER, *ROWS])) == WANTED
    pq.write_table(pa.Table.from_pylist(OBJECTS), tmp_path / "q (1)[a].parquet")
    assert read(tmp_path / "q (1)[a].parquet") == WANTED


def test_numbers_read_as_they_were_shown(workbook, saved):
    path = workbook([HEADER, [7, "q", 0.25, 3.0], [8.0, "q", 0.1 + 0.2, None]], formats={"A2": "000", "C2": "0%"})
    assert read(path) == [("007", "q", "25%", ["3"]), ("8", "q", "0.3", [])]
    line = '{"id": 7.0, "question": "q", "answer": 3.10, "gold_docs": NaN}'
    assert read(saved(line, "a.jsonl")) == [("7", "q", "3.10", [])]


@pytest.mark.parametrize(
    ("value", "cause"),
    [(datetime.date(2011, 5, 3), "date"), ("#N/A", "error #N/A"), ("=1+1", "formula"), (10**17, "15 digits")],
)
def test_a_cell_that_excel_changed_is_refused_only_if_it_is_used(workbook, value, cause):
    assert read(workbook([["question", "answer", "note"], ["q", "a", value]])) == [("", "q", "a", [])]
    with pytest.raises(UserError, match=f"file.xlsx, sheet 'Sheet', row 2: 'answer' .*{cause}"):
        read(workbook([["question", "answer"], ["q", value]]))


def test_two_sheets_that_both_fit_are_ambiguous(workbook):
    with pytest.raises(UserError, match="sheet 'Sheet' and sheet 'Sheet1'"):
        read(workbook([HEADER, *ROWS], [HEADER, *ROWS]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no rows"),
        ("question,answer\n", "has no rows"),
        ("query,answer\nq,a\n", r"row 1: there is no column 'question' \(found: answer, query\)"),
        ("question,answer,gold_doc\nq,a,d\n", "Is 'gold_doc' meant"),
        ("question,answer,Answer\nq,a,b\n", "two columns are named 'answer'"),
        ("question,answer\n\nWho, me?,a\n", "row 3: it has more cells"),
        ('question,answer\nq,a\n"open,a\nq,b\n', "row 3: a quotation mark"),
        ("answer,question\na,Who wrote\nthis?\n", "row 3: it ends before the column 'question'"),
        ("question,answer\nq,\n", "row 2: 'answer' is empty"),
        ('question,answer,gold_docs\nq,a,"[a, b]"\n', "row 2: 'gold_docs' looks like a list"),
        ("question,answer,gold_docs\nq,a,['a' ... 'b']\n", "row 2: 'gold_docs' looks like a list"),
        ("question,answer\nq,é\n".encode() + "q,é\n".encode("cp1252"), "Save the file as UTF-8"),
        ('{"question": "q", "answer": "a"}\n{"question": "q"\n', "line 2: not JSON"),
        ('{"question": "q", "answer": "a"}\n{"question": "q"}\n', "line 2: there is no column 'answer'"),
        ('{"question": "q", "answer": {"text": "a"}}', "holds an object"),
        ('{"question":' + "[" * 100_000, "nested too deeply"),
        (b"\xd0\xcf\x11\xe0old", "old or password-protected Excel"),
        (b"PK\x03\x04cut short", "cannot be read as an Excel workbook"),
        (b"PAR1cut short", "cannot be read as Parquet"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_message_names_the_file_the_row_and_the_cause(saved, content, message):
    with pytest.raises(UserError, match=f"file.csv.*{message}"):
        read(saved(content))


def test_stray_quotes_in_a_tsv_swallow_no_row(saved):
    rows = read(saved('question\tanswer\n"Heat" is by?\tMann\nHow long?\t12"\n', "a.tsv"))
    assert [row[1:3] for row in rows] == [('"Heat" is by?', "Mann"), ("How long?", '12"')]
    with pytest.raises(UserError, match="row 2: two quotation marks"):
        read(saved('question\tanswer\n"Heat is by?\tMann\nHow long?\t12"\n', "a.tsv"))


def test_an_archive_writes_nothing(workbook, tmp_path, monkeypatch):
    path = workbook([HEADER, *ROWS])
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("../outside.txt", "text")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    assert read(path) == WANTED
    assert sorted(file.name for file in tmp_path.rglob("*")) == ["file.xlsx", "work"]


def cell(value):
    return Record("file.csv", "row 2", {"c": value})


@pytest.mark.parametrize("value", ["a | 7|", '["a", 7]', "['a', '7']", ["a", 7.0, None]])
def test_lists(value):
    assert cell(value).texts("c") == ["a", "7"]


def test_ids_that_were_listed_or_saved_wrongly_are_not_taken_for_unknown_ones():
    known = {"d1", "7", "Paris,_Texas"}
    assert cell("Paris,_Texas|other").ids("c", known) == ["Paris,_Texas", "other"]
    for value in ("d9, d1", "d1;d2", "7.0"):
        with pytest.raises(UserError, match="row 2"):
            cell(value).ids("c", known)


def test_numbers_choices_and_repeats():
    assert [cell(text).number("c") for text in ("0,5", "−2", "", "0,125")] == [0.5, -2, None, 0.125]
    for text in ("1,234", "nan", "1e999", "2 kg"):
        with pytest.raises(UserError):
            cell(text).number("c")
    assert cell("Filt NoFill").choice("c", ["filt", "filt_nofill"]) == "filt_nofill"
    with pytest.raises(UserError, match="Did you mean 'keep'"):
        cell("kep").choice("c", ["forget", "keep"])
    with pytest.raises(UserError, match="also on row 2"):
        unique([cell("a"), cell("a ")], "c")


TEXT = st.text("aé’ ,;\t\n\"'|=07", min_size=1).map(str.strip).filter(bool)


@given(
    st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_what_a_spreadsheet_writes_is_read_back(tmp_path_factory, rows, delimiter, encoding):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    path.write_bytes(delimited([("question", "answer"), *rows], delimiter=delimiter).encode(encoding))
    if delimiter == "\t" and any("\t" in text and "\n" in text for row in rows for text in row):
        with pytest.raises(UserError, match="quotation marks"):
            read(path)
    else:
        assert [row[1:3] for row in read(path)] == rows


@given(
    st.sampled_from([b"", b"question,answer\n", b'{"question":', b"\xff\xfe", b"PK\x03\x04"]), st.binary(max_size=60)
)
def test_no_bytes_crash_the_reader(tmp_path_factory, start, rest):
    path = tmp_path_factory.getbasetemp() / "noise.csv"
    path.write_bytes(start + rest)
    try:
        assert all(question and answer for _, question, answer, _ in read(path))
    except UserError as error:
        assert "noise.csv" in str(error)


@pytest.mark.parametrize(
    ("text", "encoding", "guess"),
    [
        *((text, "cp1252", "Windows-1252") for text in ("äöüß", "½ × 3°", "Señor Ørsted", "£5", "Zoë’s “x” – €5")),
        ("Кто написал эту книгу?", "cp1251", "Windows-1251"),
        ("東京タワーはどこですか", "cp932", "CP932"),
    ],
)
def test_another_encoding_is_read_and_the_guess_is_named(saved, capsys, text, encoding, guess):
    rows = "".join(f"question {number},answer\n" for number in range(20_000 * (text == "£5")))
    assert read(saved(f"question,answer\n{rows}q,{text}\n".encode(encoding)))[-1][2] == text
    assert f"file.csv is not UTF-8, and was read as {guess}" in capsys.readouterr().err


def test_the_user_can_name_an_encoding_and_that_reruns(saved, monkeypatch):
    path = saved("question,answer\nq,Dvořák\n".encode("cp1250"))
    before = user_source("questions", path).state
    monkeypatch.setenv("RAGTRUST_ENCODING", "cp1250")
    assert (read(path)[0][2], user_source("questions", path).state != before) == ("Dvořák", True)
    assert read(saved("question,answer\nq,Dvořák\n"))[0][2] == "Dvořák"


@pytest.mark.parametrize("cell", ["('a', 'b')", "{'a', 'b'}", "('a', 'b',)"])
def test_a_tuple_or_a_set_that_python_wrote_is_a_list(saved, cell):
    [record] = read_questions(saved(f'question,answer\nq,"{cell}"\n'), ())
    assert record.groups("answer") == [["a", "b"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,answer\nq,\"{'text': ['Tarn'], 'answer_start': [12]}\"\n", "row 2: 'answer' holds an object"),
        ("question,answer,contexts,ground_truth\nq,the old reply,[],right\n", "rename 'ground_truth'"),
    ],
)
def test_what_is_not_the_right_answer_is_never_taken_for_it(saved, content, message):
    with pytest.raises(UserError, match=message):
        read_questions(saved(content), ())


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")) | st.text('a{}":\\~+-\x1b\x0c\n 1'))
def test_utf_8_is_never_guessed_at(text):
    assert encoding_in(f"question,answer\n{text}".encode(), "a.csv") == "utf-8"
