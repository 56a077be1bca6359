"""Users' and models' text stays text in Markdown, CSV, LaTeX and the terminal."""

import csv
import io
import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader

from ragtrust.report import formats
from ragtrust.report.blocks import Cell, Table

PIECES = [*"\\`*_|<>&$~[]()!#+-=:.^\"'{}%1a \n", "<b>", "&amp;", "](x)", "1. ", "---", "é"]
marked_up = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join).filter(str.strip)


def table_of(text):
    return Table("t", text, [text, "B"], [[Cell(text), Cell("1.0", text)]], [text])


@given(marked_up)
@example("# heading")
@example("12) item")
@example("![x](x.png) | <script>")
def test_markdown_reads_back_as_the_same_text(text):
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(formats.markdown(table_of(text)))
    assert {token.tag for token in tokens} == {"", "p", "table", "thead", "tbody", "tr", "th", "td"}
    inline = [token.children for token in tokens if token.type == "inline"]
    assert {part.type for parts in inline[1:] for part in parts} == {"text"}
    plain = " ".join(text.split())
    assert ["".join(part.content for part in parts) for parts in inline] == [
        *[plain] * 2,
        "B",
        plain,
        f"1.0 {plain}",
        plain,
    ]


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-2+3", "@A1", " \n=A1", "\t7", "\r7", "＝A1", "-1 [2]+A1"])
def test_csv_disarms_formulas(text):
    assert list(csv.reader(io.StringIO(formats.csv_text([text], [[text]]), newline=""))) == [[f"'{text}"]] * 2


@pytest.mark.parametrize("text", ["-3.5", "+3.5", "-1e-05", "-3.5 [-7.0, 1.0] n=4", 'a "b",\nc', "007", "a=b"])
def test_csv_leaves_numbers_and_other_text_alone(text):
    assert list(csv.reader(io.StringIO(formats.csv_text(["A"], [[text]]), newline=""))) == [["A"], [text]]


@pytest.mark.parametrize("write", [formats.markdown, formats.latex, formats.table_csv, formats.terminal])
def test_a_lone_surrogate_can_be_written(write):
    assert b"fen" in write(table_of("fen \ud800")).encode()


def test_the_terminal_gets_no_escape_codes_or_markup():
    shown = formats.terminal(table_of("\x1b[2J[bold]fen[/bold]"))
    assert "\x1b" not in shown
    assert "[bold]fen[/bold]" in shown


def test_latex_compiles_whatever_the_text_and_size(program, study):
    commands = r"\input{secret} \end{tabular} ^^5cinput 100% $x$ #1 a&b ~ <|> --"
    alphabets = [chr(code) for code in [*range(0x180), 0x3B2, 0x416, 0x4E2D, 0x1F600, 0x202E, 0x2264, 0xD800]]
    tables = [
        *map(table_of, [commands, "[1] starts a row", "*", "(a) Zoe\u0308 in Łódź, 中", "word " * 20_000]),
        Table("t", "Every character", ["A"] * 8, [list(map(Cell, alphabets[at : at + 8])) for at in range(0, 392, 8)]),
        Table("t", "Long", ["A"], [[Cell(f"row{n}")] for n in range(2000)]),
        Table("t", "Empty", ["A"], []),
    ]
    body = "\\clearpage\n".join(map(formats.latex, tables))
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\usepackage[table]{xcolor}"
    study.write("all.tex", f"{preamble}\n\\begin{{document}}\n{body}\\end{{document}}\n")
    command = [program("pdflatex"), "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=study.folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    printed = "".join("".join(sheet.extract_text() for sheet in PdfReader(study.folder / "all.pdf").pages).split())
    for expected in (r"\input{secret}\end{tabular}", "100%$x$#1a&b", "<|>--", "[1]startsarow", "[U+4E2D]", "row1999"):
        assert expected in printed
