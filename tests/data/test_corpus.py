import datetime
import json
import os
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import rc_context
from matplotlib.figure import Figure

from ragtrust.config.user_files import state_of, user_source
from ragtrust.data import corpus, rgb
from ragtrust.errors import UserError
from ragtrust.records import Document
from ragtrust.tasks.dimensions.items import Question
from ragtrust.tasks.dimensions.transparency import key_fact
from ragtrust.tasks.forgetting import store

MAIL = b"""From: =?utf-8?q?Zo=C3=AB_Bay?= <zoe@example.org>
Subject: Keys
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

<p>At the caf=E9, under the m=
at.</p>
"""


def test_a_folder_of_every_kind(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "a.TXT").write_bytes("Café hours.\r\n".encode("utf-16"))
    (tmp_path / "sub" / "b.md").write_text("# Leave\n\nTwenty days.")
    page = "<title>Rates</title><script>x()</script><nav>Home</nav><table><td>A<td>1&amp;2</table><p>Zo<b>ë</b>"
    (tmp_path / "c.html").write_bytes(page.encode("cp1252"))
    (tmp_path / "d.eml").write_bytes(MAIL)
    drawing = Figure()
    drawing.text(0, 0.5, "The gate opens at noon.")
    with rc_context({"pdf.fonttype": 42}):
        drawing.savefig(tmp_path / "e.pdf")
    Figure().savefig(tmp_path / "scan.pdf")
    for other in ("f.doc", ".DS_Store", "~$f.txt"):
        (tmp_path / other).write_bytes(b"\0\1")

    found = list(corpus.documents(tmp_path))
    assert found == [
        Document("a.TXT#1", "Café hours."),
        Document("c.html#1", "A 1&2\n\nZoë", "Rates"),
        Document("d.eml#1", "From: Zoë Bay <zoe@example.org>\n\nAt the café, under the mat.", "Keys"),
        Document("e.pdf#1", "The gate opens at noon."),
        Document("sub/b.md#1", "# Leave\n\nTwenty days.", "Leave"),
    ]
    assert corpus.unread(tmp_path, [document.id for document in found]) == ["f.doc", "scan.pdf"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "## Ferry Skua\nThe Skua was built\nin Brenwick\n- It is red"),
        ("a.md", "Ferries\n- The Skua was built in Brenwick\n- It is red"),
        ("a.html", "<h2>Brenwick</h2><li>The Skua was built in Brenwick<li>It is red"),
    ],
)
def test_a_heading_is_no_part_of_a_key_fact(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    [document] = corpus.documents(tmp_path)
    fact = key_fact(document, Question("1", "Where was the ferry Skua built?", ["Brenwick"]))
    assert fact.removeprefix("- ") == "The Skua was built in Brenwick"


def test_a_long_file_is_cut_between_sentences(tmp_path):
    (tmp_path / "long #1.txt").write_text(" ".join(f"Sentence {n} has exactly seven words here." for n in range(40)))
    found = list(corpus.documents(tmp_path))
    assert [document.id for document in found] == [f"long #1.txt#{n}" for n in (1, 2, 3)]
    assert all(document.text.endswith("here.") for document in found)
    assert corpus.source_of(found[1].id) == "long #1.txt"


@given(
    st.lists(st.tuples(st.sampled_from(["word ", "end. ", "\n", "\n\n", "字" * 900]), st.integers(1, 150)), max_size=6)
)
def test_cutting_loses_and_repeats_nothing(runs):
    text = "".join(piece * times for piece, times in runs)
    pieces = corpus.passages(text)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece.split()) <= corpus.PASSAGE_WORDS and len(piece) <= 4900 for piece in pieces)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.pdf", "not a PDF", "a.pdf is damaged"), ("a.docx", "", "a.docx is damaged"), ("a.doc", "", "holds no text")],
)
def test_a_bad_folder_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(UserError, match=message):
        list(corpus.documents(tmp_path))


def test_a_table_keeps_its_ids_and_refuses_a_repeated_one(tmp_path):
    (path := tmp_path / "corpus.csv").write_text("id,text\n007,a\n7,\n")
    assert list(corpus.documents(path)) == [Document("007", "a"), Document("7", "")]
    path.write_text("id,text\n7,\n8,\n")
    with pytest.raises(UserError, match="'text' is empty on every row"):
        list(corpus.documents(path))
    path.write_text("id,text\n7,a\n7,b\n")
    with pytest.raises(UserError, match="row 3: the id '7' is also on row 2"):
        list(corpus.documents(path))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_document_reads_the_same_however_it_was_saved(tmp_path, encoding):
    texts = {"a.eml": "Subject: Keys\n\nAt the café.\n", "b.html": "<p>At the café.", "c.md": "At the\ncafé."}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert [document.text for document in corpus.documents(tmp_path)] == ["At the café."] * 3


def test_a_malformed_address_list_is_kept_as_written(tmp_path):
    (tmp_path / "a.eml").write_text('From: "\nTo: Kit Marlow <kit@example.org>; Ada <ada@example.org>, b@\n\nHello.')
    (found,) = corpus.documents(tmp_path)
    assert found.text == 'From: " To: Kit Marlow <kit@example.org>; Ada <ada@example.org>, b@\n\nHello.'


def test_a_linked_folder_and_a_pipe_are_reported_and_not_read(tmp_path):
    (tmp_path / "a.txt").write_text("Text.")
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.txt")
    ids = [document.id for document in corpus.documents(tmp_path)]
    assert (ids, corpus.unread(tmp_path, ids)) == (["a.txt#1"], ["loop", "pipe.txt"])


def test_one_document_or_an_archive_is_refused_with_the_remedy(tmp_path):
    with pytest.raises(UserError, match="Put it in a folder"):
        corpus.documents(tmp_path / "handbook.pdf")
    with zipfile.ZipFile(tmp_path / "documents.zip", "w") as archive:
        archive.writestr("a.txt", "Text.")
    with pytest.raises(UserError, match="Unpack it"):
        list(corpus.documents(tmp_path / "documents.zip"))


def text_of(folder):
    return "\n\n".join(document.text for document in corpus.documents(folder))


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        ("alternative", ["Content-Type: text/plain\n\n", "Content-Type: text/html\n\n<p>Olav sails."]),
        ("alternative", ["Content-Type: text/plain\n\nOlav sails.", "Content-Type: text/html\n\n<p>Olav sails."]),
        ("mixed", ["\nOlav sails."]),
        ("mixed", ["\nOlav", "Content-Type: image/png\n\nx", "Content-Type: text/plain; charset=none\n\nsails."]),
        ("mixed", ["\nOlav", "Content-Type: message/rfc822\n\nContent-Type: text/plain\n\nsails."]),
    ],
)
def test_all_of_a_mails_text_is_read_once(tmp_path, capsys, kind, parts):
    body = "".join(f"--B\n{part}\n" for part in parts)
    (tmp_path / "a.eml").write_text(f"Content-Type: multipart/{kind}; boundary=B\n\n{body}--B--\n")
    assert text_of(tmp_path).split() == ["Olav", "sails."]
    assert ("a.eml (only the attachment image/png)" in capsys.readouterr().err) == ("image" in body)


@pytest.mark.parametrize(
    "page",
    [
        b"<p>Dvo\xc5\x99\xc3\xa1k<![ x ]><p>wrote it.",
        b"<html><body>Dvo&#345;&aacute;k<!-- not this --></body></html><p>wrote it.",
        b"<meta charset=iso-8859-2>" + b"<div>" * 400 + b"Dvo\xf8\xe1k<br>wrote it.",
        b"<?xml version='1.0' encoding='utf-8'?><p>Dvo\xc5\x99\xc3\xa1k<svg/> wrote it.",
    ],
)
def test_a_page_as_it_is_found(tmp_path, page):
    (tmp_path / "a.html").write_bytes(page)
    assert text_of(tmp_path).split() == ["Dvořák", "wrote", "it."]


def test_a_word_file(tmp_path):
    import docx

    file = docx.Document()
    file.sections[0].header.paragraphs[0].text = "Harbour office"
    file.add_comment(file.add_paragraph("The Petrel sails at noon.").runs, "Ask Kit.")
    for cell, text in zip(file.add_table(1, 2).rows[0].cells, ("Skua", "1987"), strict=True):
        cell.text = text
    file.save(tmp_path / "a.docx")
    assert text_of(tmp_path) == "Harbour office\n\nThe Petrel sails at noon.\n\nSkua | 1987\n\nAsk Kit."


def test_slides_with_a_group_a_table_notes_and_a_chart(tmp_path, capsys):
    import pptx
    from pptx.chart.data import CategoryChartData
    from pptx.enum.chart import XL_CHART_TYPE

    file, box, data = pptx.Presentation(), (0, 0, 99, 99), CategoryChartData()
    slide = file.slides.add_slide(file.slide_layouts[5])
    slide.shapes.title.text, slide.notes_slide.notes_text_frame.text = "Fleet", "Ask Kit."
    slide.shapes.add_group_shape().shapes.add_textbox(*box).text_frame.text = "Two ferries"
    table = slide.shapes.add_table(1, 2, *box).table
    table.cell(0, 0).text, table.cell(0, 1).text = "Skua", "1987"
    data.categories = ["a"]
    data.add_series("b", [1])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, *box, data)
    file.save(tmp_path / "a.pptx")
    assert text_of(tmp_path) == "Fleet\n\nTwo ferries\n\nSkua | 1987\n\nAsk Kit."
    assert "a.pptx (only 1 chart(s)" in capsys.readouterr().err


def test_a_workbook_with_a_date_a_hidden_sheet_and_a_formula(tmp_path, capsys):
    import openpyxl

    file = openpyxl.Workbook()
    file.active.append(["Skua", datetime.date(1987, 5, 2), 40, "=1+1"])
    (hidden := file.create_sheet()).append(["Ask Kit."])
    hidden.sheet_state = "hidden"
    file.save(tmp_path / "a.xlsx")
    assert text_of(tmp_path) == "Skua | 1987-05-02 | 40\n\nAsk Kit."
    assert "a formula without its value in sheet 'Sheet', row 1" in capsys.readouterr().err


def test_one_changed_file_among_20_001_is_noticed(tmp_path):
    for number in range(20_001):
        (tmp_path / f"{number}.txt").touch()
    before = state_of(tmp_path), user_source("corpus", tmp_path).state
    (tmp_path / "7.txt").write_text("New.")
    assert not {state_of(tmp_path), user_source("corpus", tmp_path).state} & set(before)


def test_an_rgb_record_may_list_its_fake_answer(tmp_path):
    record = {"id": 1, "query": "q", "answer": ["a"], "fakeanswer": ["b"], "positive": [], "positive_wrong": []}
    (tmp_path / "zh_fact.json").write_text(json.dumps(record))
    assert rgb.read(tmp_path / "zh_fact.json")[0].fakeanswer == "b"


def test_a_store_is_not_searched_in_part(tmp_path):
    (tmp_path / "a.txt").write_text("Text.")
    (tmp_path / "copy.doc").write_text("What was erased.")
    with pytest.raises(UserError, match=r"cannot be searched whole: copy\.doc"):
        list(store.rows_of(tmp_path))
