"""The least Word, PowerPoint and Excel files around some XML."""

import zipfile

_SCHEMAS = "http://schemas.openxmlformats.org"
_KINDS = f"{_SCHEMAS}/officeDocument/2006/relationships"
SHEET = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
NAMES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:a="{_SCHEMAS}/drawingml/2006/main" xmlns:r="{_KINDS}" '
    f'xmlns:p="{_SCHEMAS}/presentationml/2006/main" xmlns:mc="{_SCHEMAS}/markup-compatibility/2006" '
    f'xmlns:m="{_SCHEMAS}/officeDocument/2006/math" xmlns:v="urn:schemas-microsoft-com:vml"'
)


def links(**targets):
    each = (f'<Relationship Id="{kind}" Type="{_KINDS}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(each)}</Relationships>'


def _saved(path, main, parts, owner, related):
    """`related` are the XML of the parts that `owner` refers to, by their kind."""
    folder, _, name = owner.rpartition("/")
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    listed = f'<Override PartName="/{main}" ContentType="{kind}"/>' * main.startswith("xl/")
    parts |= {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">{listed}</Types>',
        "_rels/.rels": links(officeDocument=main),
        f"{folder}/_rels/{name}.rels": links(**{kind: f"../other/{kind}.xml" for kind in related}),
        **{f"other/{kind}.xml": f"<part {NAMES}>{xml}</part>" for kind, xml in related.items()},
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return path


def word(path, body, **related):
    parts = {"word/document.xml": f"<w:document {NAMES}><w:body>{body}</w:body></w:document>"}
    return _saved(path, "word/document.xml", parts, "word/document.xml", related)


def slide(path, shapes, **related):
    parts = {
        "ppt/presentation.xml": f"<p:presentation {NAMES}/>",
        "ppt/_rels/presentation.xml.rels": links(slide="slide.xml"),
        "ppt/slide.xml": f"<p:sld {NAMES}><p:cSld><p:spTree>{shapes}</p:spTree></p:cSld></p:sld>",
    }
    return _saved(path, "ppt/presentation.xml", parts, "ppt/slide.xml", related)


def workbook(path, rows, **related):
    sheets = '<sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets>'
    parts = {
        "xl/workbook.xml": f"<workbook {SHEET} {NAMES}>{sheets}</workbook>",
        "xl/_rels/workbook.xml.rels": links(worksheet="sheet.xml"),
        "xl/sheet.xml": f'<worksheet {SHEET}><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>',
    }
    return _saved(path, "xl/workbook.xml", parts, "xl/sheet.xml", related)


def run(text, properties=""):
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}<w:t>{text}</w:t></w:r>"


def p(*pieces):
    """A Word paragraph, of texts and of XML."""
    return f"<w:p>{''.join(one if one.startswith('<') else run(one) for one in pieces)}</w:p>"


def box(text, about=""):
    """A shape with text, on a slide or a sheet."""
    return f"<p:sp>{about}<p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"
