"""Each kind of input is read at its limit, and refused past it."""

import bz2
import gzip
import json
import lzma
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust import limits
from ragtrust.api import evaluate
from ragtrust.config.files import ConfFolders
from ragtrust.config.user_files import user_source
from ragtrust.data import corpus, parsing
from ragtrust.errors import UserError
from ragtrust.http import Http, Response
from ragtrust.paths import PROJECT
from ragtrust.systems.replies import read_reply
from support import large, office
from support.server import Loopback, Raw

LOWERED = {"NESTING": 100, "YAML_NESTING": 30, "OFFICE_NESTING": 256, "PDF_PAGES": 20, "FOLDER_FILES": 20}


@pytest.mark.parametrize("name", [name for name, kind in large.KINDS.items() if kind.limit])
def test_each_kind_is_read_at_its_limit_and_refused_past_it(tmp_path, monkeypatch, name):
    kind = large.KINDS[name]
    size = LOWERED.get(kind.limit, 3000)
    monkeypatch.setattr(limits, kind.limit, size)
    for ratio in ("OFFICE_TAGS_A_BYTE", "TEXT_A_BYTE", "PDF_CONTENT_A_BYTE"):
        monkeypatch.setattr(limits, ratio, 0)
    for folder, more in ((tmp_path / "at", 0), (tmp_path / "past", 1)):
        folder.mkdir()
        kind.make(folder, size + more)
    assert kind.read(tmp_path / "at") > 0
    with pytest.raises(UserError, match=rf"past.* over {size:,} "):
        kind.read(tmp_path / "past")


def test_the_docs_state_every_limit():
    page = (PROJECT / "docs/configuration.md").read_text().partition("## Size limits")[2]
    for name, value in ((name, value) for name, value in vars(limits).items() if name.isupper() and "IB" not in name):
        stated = limits.in_words(value) if name.endswith("_BYTES") else f"{value:,}"
        assert re.search(rf"(?<![\d,]){stated}(?!,?\d)", page), name


@pytest.mark.parametrize(
    ("name", "make", "outcome"),
    [
        ("Excel, empty cells in XFD", None, "read 5000"),
        ("Word, tags", lambda folder: office.word(folder / "a.docx", office.p("x") * 300_000), "refused.*XML tags"),
        ("Word, text", lambda folder: office.word(folder / "a.docx", office.p("x " * 10**7)), "refused.*characters"),
        ("Log, rows", lambda folder: large.exchange(folder, ["Skua " * 9000] * 1000), "refused.*10,000,000 char"),
        ("PDF, pages", lambda folder: large.pdf(folder, 50, b"q Q " * 10**6), "refused.*bytes of pages"),
    ],
)
def test_a_small_file_that_unpacks_to_much_costs_little_memory(tmp_path, name, make, outcome):
    make(tmp_path) if make else large.KINDS[name].make(tmp_path, 5000)
    found, _, megabytes = large.capped(name, str(tmp_path))
    assert re.match(outcome, found) and megabytes < 350


def test_a_packed_file_may_unpack_in_proportion_to_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OFFICE_TAGS_ALWAYS", 0)
    monkeypatch.setattr(limits, "TEXT_ALWAYS", 0)
    large.KINDS["Word, paragraphs"].make(tmp_path, 5000)
    assert sum(one.text.count("sails") for one in corpus.documents(tmp_path)) == 5000


def test_values_far_to_the_right_count_the_cells_before_them(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 20_000)
    large.sheet(tmp_path, [f'<row><c><v>1</v></c><c r="XFD{at}"><v>2</v></c></row>' for at in (2, 3)])
    with pytest.raises(UserError, match="over 20,000 cells"):
        large.table(tmp_path)
    [document] = corpus.documents(tmp_path)
    assert document.text.replace("|", "").split() == ["text", "1", "2", "1", "2"]


def test_a_text_that_is_stored_once_counts_each_time_that_it_is_used(tmp_path, monkeypatch):
    import xlsxwriter

    monkeypatch.setattr(limits, "TABLE_BYTES", 100_000)
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as file:
        file.add_worksheet().write_column(0, 0, ["text", *["x" * 1000] * 101])
    (other := tmp_path / "other").mkdir()
    large.parquet(other, text=["x" * 1000] * 101)
    for folder in (tmp_path, other):
        with pytest.raises(UserError, match="unpacks to over 100,000 bytes"):
            large.table(folder)


@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"data": rows}])
def test_json_on_one_line_is_not_held_to_the_length_of_a_row(tmp_path, monkeypatch, wrap):
    monkeypatch.setattr(limits, "ROW_CHARACTERS", 100)
    (tmp_path / "a.json").write_text(json.dumps(wrap([{"text": "Skua"}] * 50)) + "\n")
    assert large.table(tmp_path) == 50


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_a_compressed_table_is_never_unpacked(tmp_path, module):
    (tmp_path / "a.csv").write_bytes(module.compress(b"text\nSkua\n"))
    with pytest.raises(UserError, match="is compressed"):
        large.table(tmp_path)


def test_a_pipe_is_refused_before_it_is_read(tmp_path):
    os.mkfifo(tmp_path / "log.csv")
    with pytest.raises(UserError, match="is a pipe"):
        user_source("logs", tmp_path / "log.csv")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "keys and values"),
        ("a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{y: *a{n}}}\n" for n in range(40)), "nested over 30"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "keys and values"),
        ("a: &a [*a]", "inside its own value"),
        ("a: " + "[" * 100_000 + "]" * 100_000, "nested over 30"),
    ],
    ids=["many", "deep", "long", "itself", "brackets"],
)
def test_yaml_that_stands_for_too_much_is_refused_before_hydra_reads_it(tmp_path, text, cause):
    (tmp_path / "conf").mkdir()
    large.written(tmp_path / "conf/experiment/mine.yaml", text)
    with pytest.raises(UserError, match=rf"mine\.yaml.*{cause}"):
        ConfFolders(tmp_path).compose(["config"], ["experiment=mine"])


def test_a_published_data_set_that_is_nested_too_deeply_is_called_damaged(tmp_path):
    (tmp_path / "a.json").write_text("[" * 100_000)
    for read in (parsing.json_value, parsing.json_lines):
        with pytest.raises(UserError, match=r"damaged.*nested too deeply"):
            read(tmp_path / "a.json")


def test_a_reply_counts_as_what_it_unpacks_to(monkeypatch):
    monkeypatch.setattr(limits, "HTTP_REPLY_BYTES", 5000)
    server = Loopback(lambda asked: Raw(gzip.compress(bytes(int(asked.path[1:]))), 200, {"Content-Encoding": "gzip"}))
    at, past = (Http(0, 10).send("GET", f"{server.url}/{size}") for size in (5000, 5001))
    server.close()
    assert (at.ok, past.ok, past.text) == (True, False, "a reply of over 5,000 bytes")


@pytest.mark.parametrize("depth", [101, 900, 100_000])
def test_a_reply_that_is_nested_too_deeply_is_no_json(depth):
    assert Response(200, "[" * 100 + "]" * 100).json()
    with pytest.raises(ValueError, match="nested over 100"):
        Response(200, "[" * depth + "]" * depth).json()


def test_a_live_systems_reply_past_a_limit_is_a_failure():
    def read(**fields):
        return read_reply(fields, {name: name for name in fields})

    (endless := []).append(endless)
    assert len(read(answer="x" * 9_990_000, passages=["x"] * 10_000)["passages"]) == 10_000
    assert "over 10,000,000 characters" in read(answer="x" * 10**7, passages=["x"]).cause
    assert "over 10,000 passages" in read(answer="x", passages=["x"] * 10_001).cause
    assert "nested over 100" in read(answer="x", tool_calls=endless).cause


def test_rows_given_to_evaluate_have_a_logs_limits(tmp_path):
    rows = [{"question": "q", "answer": "a"}, {"question": "q", "answer": "a", "passages": ["x"] * 10_001}]
    with pytest.raises(UserError, match="Row 2: the exchange has over 10,000 passages"):
        evaluate(rows, judge="rules", directory=tmp_path)


@given(st.lists(st.sampled_from([lambda x: [1, x], lambda x: {"a": x}, lambda x: (x, x)]), min_size=95, max_size=105))
def test_nesting_is_counted_through_any_containers(wrappers):
    value = "text"
    for wrap in wrappers:
        value = wrap(value)
    assert limits.is_too_deep(value) == (len(wrappers) > limits.NESTING)
