"""Inputs of any size, of each kind that has a limit.

`PYTHONPATH=tests python -m support.large [NAME...]` reads each at a tenth of its limit, at it and past it,
in a process that is capped in memory and time, and prints what each took.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ragtrust import limits
from ragtrust.config.files import ConfFolders
from ragtrust.config.user_files import user_source
from ragtrust.data import corpus
from ragtrust.data.logs import Log
from ragtrust.data.tables import read_table, stream_table
from ragtrust.errors import UserError
from support import office

MEMORY, SECONDS = 6 << 30, 170


def written(path, *runs):
    """A run is a text, or a text and how often it is repeated."""
    path.parent.mkdir(exist_ok=True)
    with path.open("w") as file:
        for text, times in ((run, 1) if isinstance(run, str) else run for run in runs):
            for done in range(0, times, 100_000):
                file.write(text * min(100_000, times - done))
    return path


def sized(path, size, start, repeated, end=""):
    """Of exactly that many bytes."""
    times, rest = divmod(size - len(start + end), len(repeated))
    return written(path, start, (repeated, times), " " * rest, end)


def wide_row(folder, size):
    cells, rest = divmod(size - 2, 20)
    return written(
        folder / "a.csv", "text", (",x", 20), "\n", ('"' + ("w \n" * cells)[: cells - 3] + '",', 20), " " * rest, "x\n"
    )


def parquet(folder, **columns):
    import pyarrow
    import pyarrow.parquet

    pyarrow.parquet.write_table(pyarrow.table(columns), folder / "a.parquet", compression="zstd")
    return folder / "a.parquet"


def sheet(folder, rows):
    head = '<row><c t="inlineStr"><is><t>text</t></is></c></row>'
    return office.workbook(folder / "a.xlsx", head + "".join(rows))


def sheet_of_values(folder, rows):
    return sheet(folder, (f'<row r="{at}"><c r="A{at}"><v>{at}</v></c></row>' for at in range(2, rows + 1)))


def padded(path, size):
    """With a picture that takes the archive to that many bytes when unpacked."""
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        left = size - sum(member.file_size for member in archive.infolist())
        with archive.open("media/a.bmp", "w") as picture:
            for done in range(0, left, limits.MIB):
                picture.write(bytes(min(limits.MIB, left - done)))
    return path


def with_tags(make, path, tags, element):
    """Filled with an element of one tag, up to that many tags in all."""
    with zipfile.ZipFile(make(path, "")) as archive:
        tags -= sum(archive.read(name).count(b"<") for name in archive.namelist())
    return make(path, element * tags)


def prose(paragraphs, form):
    pick = random.Random(0).randrange
    return "".join(form.format(f"Ferry {pick(10**6)} sails at {pick(24)} from pier {at}.") for at in range(paragraphs))


def pdf(folder, pages, content=b"BT /F 9 Tf (The Skua sails.) Tj ET"):
    import pypdf
    from pypdf.generic import DictionaryObject, NameObject, StreamObject

    def entries(**fields):
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in fields.items()})

    file, stream = pypdf.PdfWriter(), StreamObject()
    stream.set_data(zlib.compress(content))
    stream[NameObject("/Filter")] = NameObject("/FlateDecode")
    font = entries(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    shared = entries(Contents=file._add_object(stream), Resources=entries(Font=entries(F=font)))
    for _ in range(pages):
        file.add_blank_page(99, 99).update(shared)
    file.write(folder / "a.pdf")


def nested_mail(folder, depth):
    levels = (f"Content-Type: multipart/mixed; boundary=B{at}x\n\n--B{at}x\n" for at in range(depth))
    written(folder / "a.eml", *levels, "\nText.\n")


def nested_folder(folder, depth):
    (inner := folder.joinpath(*"a" * depth)).mkdir(parents=True)
    (inner / "a.txt").write_text("Text.")


def exchange(folder, passages):
    row = {"question": "q", "answer": "a", "passages": passages}
    return written(folder / "a.jsonl", json.dumps(row), "\n")


def yaml(folder, text):
    (folder / "conf").mkdir()
    written(folder / "conf/model/m.yaml", text)


def aliases(folder, values):
    """A mapping, two keys, a list of nine and a list for the aliases are 14 values, and each alias is ten more."""
    times, rest = divmod(values - 14, 10)
    yaml(folder, f"a: &a {[1] * 9}\nb: [{'*a, ' * times}{'1, ' * rest}]")


def table(folder):
    return sum(len(record.get("text")) > 0 for record in read_table(next(folder.glob("a.*")), ["text"]))


def streamed(folder):
    return sum(len(record.get("text")) > 0 for record in stream_table(next(folder.glob("a.*")), ["text"]))


def documents(folder):
    user_source("corpus", folder)
    return sum(1 for _ in corpus.documents(folder))


def log(folder):
    return sum(1 for _ in Log(folder / "a.jsonl"))


def config(folder):
    return len(ConfFolders(folder).load("model", "m"))


@dataclass(frozen=True)
class Kind:
    limit: str
    """Its name in `limits`, or none where the case only shows how the cost grows."""
    make: Callable
    """Writes an input into a folder. It reaches the limit when its size is the limit's value."""
    read: Callable
    size: int = 0
    """The largest to measure, where one at the limit would take over `SECONDS`."""


SENTENCE = "The Skua sails at noon. "
LINE = json.dumps({"text": SENTENCE * 40})
KINDS = {
    "CSV, bytes": Kind(
        "TABLE_BYTES", lambda f, n: sized(f / "a.csv", n, "text\n", SENTENCE * 40 + "\n"), streamed, 10**9
    ),
    "CSV, rows": Kind("ROWS", lambda f, n: written(f / "a.csv", "text\n", ("Skua\n", n)), table),
    "TSV, columns": Kind(
        "COLUMNS", lambda f, n: written(f / "a.tsv", "text", ("\tx", n - 1), "\ny", ("\t", n - 1)), table
    ),
    "CSV, one cell": Kind("CELL_CHARACTERS", lambda f, n: written(f / "a.csv", "text\n", ("x", n)), table),
    "CSV, one row": Kind("ROW_CHARACTERS", wide_row, table),
    "JSON Lines, rows": Kind(
        "STREAMED_ROWS", lambda f, n: written(f / "a.jsonl", ('{"text": "a"}\n', n)), streamed, 5 * 10**6
    ),
    "JSON Lines, one row": Kind(
        "ROW_CHARACTERS",
        lambda f, n: sized(f / "a.jsonl", n + 14, '{"text": "a"}\n{"text": "a", "x": [', '"Skua", ', "1]}\n"),
        table,
    ),
    "JSON Lines, nesting": Kind(
        "NESTING", lambda f, n: written(f / "a.jsonl", '{"text": "a", "x": ', ("[", n - 1), ("]", n - 1), "}"), table
    ),
    "JSON, bytes": Kind("JSON_BYTES", lambda f, n: sized(f / "a.json", n, "[", f"{LINE},", '{"text": "a"}]'), streamed),
    "Parquet, rows": Kind("ROWS", lambda f, n: parquet(f, text=["Skua"] * n), table),
    "Parquet, one row": Kind(
        "ROW_CHARACTERS", lambda f, n: parquet(f, text=["a"] * 20, x=["x" * (n - 9), *"x" * 19]), table
    ),
    "Excel, rows": Kind("ROWS", sheet_of_values, table, 10**6),
    "Excel, unpacked bytes": Kind("OFFICE_UNPACKED_BYTES", lambda f, n: padded(sheet_of_values(f, 2), n), table),
    "Excel, tags": Kind(
        "OFFICE_TAGS_ALWAYS",
        lambda f, n: with_tags(lambda _, xml: sheet(f, [f"<row><c><v>1</v></c>{xml}</row>"]), f, n, "<c/>"),
        table,
    ),
    "Excel, empty cells in XFD": Kind(
        "", lambda f, n: sheet(f, (f'<row><c><v>1</v></c><c r="XFD{at + 2}"/></row>' for at in range(n))), table, 50_000
    ),
    "Word, tags": Kind(
        "OFFICE_TAGS_ALWAYS",
        lambda f, n: with_tags(lambda path, xml: office.word(path, office.p("Text.") + xml), f / "a.docx", n, "<w:p/>"),
        documents,
    ),
    "Word, text": Kind("TEXT_ALWAYS", lambda f, n: office.word(f / "a.docx", office.p(("ab " * n)[:n])), documents),
    "Word, nesting": Kind(
        "OFFICE_NESTING",
        lambda f, n: office.word(f / "a.docx", "<w:sdt>" * (n - 5) + office.p("Text.") + "</w:sdt>" * (n - 5)),
        documents,
    ),
    "Word, paragraphs": Kind("", lambda f, n: office.word(f / "a.docx", prose(n, office.p("{}"))), documents, 10**6),
    "PowerPoint, tags": Kind(
        "OFFICE_TAGS_ALWAYS",
        lambda f, n: with_tags(
            lambda path, xml: office.slide(path, office.box("Text.") + xml), f / "a.pptx", n, "<a:p/>"
        ),
        documents,
    ),
    "PowerPoint, shapes": Kind(
        "", lambda f, n: office.slide(f / "a.pptx", prose(n, office.box("{}"))), documents, 200_000
    ),
    "PDF, pages": Kind("PDF_PAGES", pdf, documents),
    "PDF, content": Kind(
        "PDF_CONTENT_ALWAYS", lambda f, n: pdf(f, 1, b"BT /F 9 Tf (a) Tj ET".ljust(n - 17)), documents
    ),
    "PDF, drawing steps": Kind(
        "", lambda f, n: pdf(f, 1, b"BT /F 9 Tf" + b" (a ) Tj" * n + b" ET"), documents, 140_000
    ),
    "HTML, bytes": Kind(
        "DOCUMENT_BYTES", lambda f, n: sized(f / "a.html", n, "", f"<p>{SENTENCE * 4}<b>x</b></p>"), documents
    ),
    "HTML, nesting": Kind("HTML_NESTING", lambda f, n: written(f / "a.html", ("<div>a ", n - 2)), documents),
    "Text, bytes": Kind("DOCUMENT_BYTES", lambda f, n: sized(f / "a.txt", n, "", SENTENCE * 8 + "\n\n"), documents),
    "Text, one line of words": Kind("", lambda f, n: written(f / "a.txt", ("Skua ", n)), documents, 5 * 10**6),
    "Markdown, list items": Kind("", lambda f, n: written(f / "a.md", (f"- {SENTENCE}\n", n)), documents, 10**6),
    "Mail, bytes": Kind("DOCUMENT_BYTES", lambda f, n: sized(f / "a.eml", n, "\n", SENTENCE * 8 + "\n\n"), documents),
    "Mail, parts": Kind(
        "MAIL_PARTS",
        lambda f, n: written(
            f / "a.eml", "Content-Type: multipart/mixed; boundary=B\n\n", ("--B\n\nText.\n", n), "--B--"
        ),
        documents,
    ),
    "Mail, nesting": Kind("NESTING", nested_mail, documents),
    "Mail, one header": Kind(
        "MAIL_HEADER_CHARACTERS",
        lambda f, n: written(f / "a.eml", "To: ", ("a, " * n)[: n - 1], "b\n\nText."),
        documents,
    ),
    "Folder, files": Kind(
        "FOLDER_FILES", lambda f, n: [written(f / f"{at}.txt", "Text.") for at in range(n)], documents, 50_000
    ),
    "Folder, nesting": Kind("NESTING", nested_folder, documents),
    "YAML, bytes": Kind("YAML_BYTES", lambda f, n: yaml(f, f"a: {'x' * (n - 3)}"), config),
    "YAML, aliases": Kind("YAML_VALUES", aliases, config),
    "YAML, nesting": Kind("YAML_NESTING", lambda f, n: yaml(f, "{a: " * n + "1" + "}" * n), config),
    "Log, one exchange": Kind(
        "EXCHANGE_CHARACTERS", lambda f, n: exchange(f, ["x" * (n // 2 - 2), "y" * (n - n // 2)]), log
    ),
    "Log, passages": Kind("EXCHANGE_PASSAGES", lambda f, n: exchange(f, [f"Pier {at}." for at in range(n)]), log),
    "Log, rows": Kind(
        "",
        lambda f, n: written(f / "a.jsonl", (json.dumps({"question": "q", "answer": SENTENCE}) + "\n", n)),
        log,
        10**6,
    ),
}


def capped(name, folder, memory=MEMORY, seconds=SECONDS):
    """What reading gave, its CPU seconds and its process's peak MB."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    script = f"import sys; sys.path[:] = {sys.path}; from support import large; large.read(*sys.argv[1:])"
    done = subprocess.run([sys.executable, "-c", script, name, folder], preexec_fn=cap, capture_output=True, text=True)
    return json.loads(done.stdout) if done.stdout else [f"died ({done.returncode}): {done.stderr[-200:]}", 0, 0]


def read(name, folder):
    start = time.process_time()
    try:
        outcome = f"read {KINDS[name].read(Path(folder))}"
    except UserError as error:
        outcome = f"refused: {str(error).removeprefix(folder)}"
    [peak] = [int(line.split()[1]) for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line]
    print(json.dumps([outcome, round(time.process_time() - start, 2), peak // 1000]))


def measure(name):
    kind = KINDS[name]
    most = kind.size or getattr(limits, kind.limit)
    for size in (most // 10, most, *[most + 1] * (not kind.size)):
        with tempfile.TemporaryDirectory() as folder:
            kind.make(Path(folder), size)
            outcome, seconds, megabytes = capped(name, folder)
        print(f"{name:<26}{size:>14,}{seconds:>8.2f} s{megabytes:>6} MB  {outcome[:90]}", flush=True)


if __name__ == "__main__":
    for one in KINDS:
        if one.startswith(tuple(sys.argv[1:]) or ""):
            measure(one)
