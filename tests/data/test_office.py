"""Office files give the text that their reader sees, and name what is left unread."""

import zipfile
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data import corpus, corpus_office
from ragtrust.data.tables import read_table
from ragtrust.errors import UserError
from support import office
from support.office import box, p, run


def text_of(path):
    return "\n\n".join(document.text for document in corpus.documents(path.parent, whole=True)).split("\n\n")


def either(choice, fallback):
    inner = f'<mc:Choice Requires="a">{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>'
    return f"<mc:AlternateContent>{inner}</mc:AlternateContent>"


def cells(*contents):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{one}</w:tc>' for one in contents)}</w:tr></w:tbl>"


def field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


IN_A_BOX = f"<w:txbxContent>{p('Mind the gap.')}</w:txbxContent>"
FRACTION = f"<m:oMath><m:f><m:num>{math(1)}</m:num><m:den>{math(2)}</m:den></m:f></m:oMath>"
PICTURE = '<a:docPr descr="Kit, at the helm"/><a:graphicData><a:pic><a:nvPicPr><a:cNvPr descr="Kit, at the helm"/>'
WORD = {
    "a no-break hyphen": (p("Call 555", "<w:r><w:noBreakHyphen/></w:r>", "0199\u20112"), ["Call 555-0199-2"]),
    "a soft hyphen": (p("Lind", "<w:r><w:softHyphen/></w:r>", "q\xadvist"), ["Lindqvist"]),
    "a tab and a break": (p("a", "<w:r><w:tab/></w:r>", "b", "<w:r><w:br/></w:r>", "c"), ["a b c"]),
    "a link": (p("See ", f'<w:hyperlink r:id="x">{run("fares &amp; times")}</w:hyperlink>'), ["See fares & times"]),
    "a link as a field": (
        p(field("begin"), '<w:r><w:instrText>HYPERLINK "x"</w:instrText></w:r>', field("separate"), "Fares"),
        ["Fares"],
    ),
    "a text box": (p("One ", f"<w:r>{either(IN_A_BOX, IN_A_BOX)}</w:r>", "line."), ["Mind the gap.", "One line."]),
    "a fallback alone": (p(f"<w:r>{either('<a:blip/>', IN_A_BOX)}</w:r>"), ["Mind the gap."]),
    "a content control": (
        f"<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>{p('Kit')}</w:sdtContent></w:sdt>",
        ["Kit"],
    ),
    "moved text": (
        p(f"<w:moveFrom>{run('Kit ')}</w:moveFrom>", "Ask ", f"<w:moveTo>{run('Kit')}</w:moveTo>"),
        ["Ask Kit"],
    ),
    "a power": (p("10", run("6", '<w:vertAlign w:val="superscript"/>'), " or 7"), ["10⁶ or 7"]),
    "a symbol": (p("5 ", '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "g"), ["5 μg"]),
    "an equation": (p("Add ", FRACTION), ["Add (1)/(2)"]),
    "a picture": (p(f"<w:r>{PICTURE}</a:nvPicPr></a:pic></a:graphicData></w:r>"), ["Kit, at the helm"]),
    "a watermark": (p('<w:r><v:shape><v:textpath string="Draft"/></v:shape></w:r>'), ["Draft"]),
    "a table in a table": (cells(p("Skua"), cells(p("1987"), p("red")) + p("old")), ["Skua | 1987 | red old"]),
    "a merged cell": (cells('<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + p("Skua"), p("40")), ["Skua | | 40"]),
    "a table as a frame": (cells(p("One.") + p("Two.")), ["One.", "Two."]),
}


@pytest.mark.parametrize("name", WORD)
def test_word_text_is_as_seen(tmp_path, name):
    body, seen = WORD[name]
    assert text_of(office.word(tmp_path / "a.docx", body)) == seen


def test_every_part_of_a_word_file_is_read_in_order(tmp_path):
    parts = {kind: p(kind) for kind in ("comments", "endnotes", "footnotes", "footer", "header")}
    path = office.word(tmp_path / "a.docx", p("body", '<w:r><w:footnoteReference w:id="2"/></w:r>'), **parts)
    assert text_of(path) == ["header", "body", "footer", "footnotes", "endnotes", "comments"]


def test_clauses_have_the_numbers_that_word_shows(tmp_path):
    forms = [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("upperRoman", "%4"), ("bullet", "o")]
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in enumerate(forms)
    )
    scheme, again = (
        '<w:abstractNumId w:val="0"/>',
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>',
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        f'<w:num w:numId="1">{scheme}</w:num><w:num w:numId="2">{scheme}{again}</w:num>'
    )
    styles = '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    items = [(1, 1), (1, 1), (1, 2), (1, 2), (1, 3), (1, 3), (1, 4), (1, 0), (1, 1), (0, 0), (2, 0), (2, 0)]
    body = p('<w:pPr><w:pStyle w:val="Clause"/></w:pPr>', "x") + "".join(
        p(f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{name}"/></w:numPr></w:pPr>', "x")
        for name, level in items
    )
    found = text_of(office.word(tmp_path / "a.docx", body, numbering=numbering, styles=styles))
    labels = ["1.", "1.1", "1.2", "(a)", "(b)", "I", "II", "", "2.", "2.1", "", "7.", "8."]
    assert found == [f"{label} x".strip() for label in labels]


@pytest.mark.parametrize(
    ("body", "parts", "unread"),
    [
        (p("Text.", "<w:del><w:r><w:delText>Kit</w:delText><w:br/></w:r></w:del>"), {}, "its tracked deletions"),
        (p("Text.") + '<w:altChunk r:id="aFChunk"/>', {"aFChunk": "Kit"}, "1 inserted file"),
    ],
)
def test_what_a_word_file_holds_unseen_is_named_and_stops_a_whole_search(tmp_path, body, parts, unread):
    path = office.word(tmp_path / "a.docx", body, **parts)
    assert [document.text for document in corpus.documents(tmp_path)] == ["Text."]
    with pytest.raises(UserError, match=f"cannot be searched whole.*{unread}"):
        text_of(path)


WRAPPERS = ["<w:ins>{}</w:ins>", "<w:smartTag>{}</w:smartTag>", "<v:unheardOf>{}</v:unheardOf>", either("{0}", "{0}")]


@given(
    st.lists(st.tuples(st.text("ab<& é字", min_size=1), st.lists(st.sampled_from(WRAPPERS), max_size=3)), max_size=5)
)
def test_text_is_read_once_whatever_encloses_it(tmp_path_factory, runs):
    pieces = []
    for text, wrappers in runs:
        pieces.append(run(escape(text)))
        for wrapper in wrappers:
            pieces[-1] = wrapper.format(pieces[-1])
    path = office.word(tmp_path_factory.getbasetemp() / "any.docx", p(*pieces))
    assert corpus_office.word(path).text == "".join(text for text, _ in runs).strip()


def test_a_slides_equation_comments_and_template_are_read(tmp_path):
    shapes = either(f"<p:sp><a:p><a:r><a:t>Kit owes </a:t></a:r>{FRACTION}</a:p></p:sp>", box("\xa0"))
    number = '<p:sp><a:p><a:fld type="slidenum"><a:t>1</a:t></a:fld></a:p></p:sp>'
    layout = box("Click to edit", "<p:nvSpPr><p:nvPr><p:ph/></p:nvPr></p:nvSpPr>") + box("Harbour office")
    comments = "<p:cm><p:text>Ask Ada.</p:text></p:cm>"
    path = office.slide(tmp_path / "a.pptx", shapes + number, comments=comments, slideLayout=layout)
    assert text_of(path) == ["Kit owes (1)/(2)", "Ask Ada.", "Harbour office"]


def test_slides_come_in_the_order_in_which_they_are_shown(tmp_path):
    import pptx

    file = pptx.Presentation()
    for title in ("Second", "First"):
        file.slides.add_slide(file.slide_layouts[5]).shapes.title.text = title
    file.slides.element.append(file.slides.element[0])
    file.save(tmp_path / "a.pptx")
    assert text_of(tmp_path / "a.pptx") == ["First", "Second"]


def test_a_sheets_name_notes_text_boxes_and_margins_are_read(tmp_path):
    import xlsxwriter

    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as file:
        sheet = file.add_worksheet("Kit Marlow")
        sheet.write_row(0, 0, ["Skua", None, 40])
        sheet.write_comment("F9", "Ask Ada.")
        sheet.insert_textbox("B2", "Sold in May")
        sheet.set_header('&L&"Arial,Bold"&12Fish && Sons&RPage &P')
    assert text_of(tmp_path / "a.xlsx") == [
        "Kit Marlow",
        "Skua | | 40",
        "Fish & Sons",
        "Page",
        "Sold in May",
        "Ask Ada.",
    ]


def test_a_thread_of_comments_is_read_once(tmp_path):
    note = "<comment><text><t>[Threaded comment]\n\nComment:\n Ask Ada.</t></text></comment>"
    thread = "<threadedComment><text>Ask Ada.</text></threadedComment>"
    assert text_of(office.workbook(tmp_path / "a.xlsx", "", comments=note, threadedComment=thread)) == ["Ask Ada."]


def test_a_pivot_tables_copy_of_the_data_is_named_as_unread(tmp_path):
    with zipfile.ZipFile(path := office.workbook(tmp_path / "a.xlsx", "<row><c><v>1</v></c></row>"), "a") as archive:
        archive.writestr("xl/pivotCache/pivotCacheDefinition1.xml", '<s v="Kit"/>')
    with pytest.raises(UserError, match="1 pivot cache"):
        text_of(path)


def test_a_strict_workbook_is_refused_as_such(tmp_path, monkeypatch):
    monkeypatch.setattr(office, "SHEET", 'xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"')
    path = office.workbook(tmp_path / "a.xlsx", "<row><c><v>1</v></c></row>")
    for read in (text_of, lambda path: read_table(path, ["text"])):
        with pytest.raises(UserError, match=r"Strict Open XML.*save it as an Excel Workbook"):
            read(path)
