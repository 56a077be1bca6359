"""A verdict for a pull request and for a CI server. Neither may hold personal data, or notify anybody."""

import re
from collections.abc import Sequence
from dataclasses import replace
from xml.etree import ElementTree

from ragtrust.detect.personal import masked
from ragtrust.releases.output import label
from ragtrust.releases.rulings import Ruling
from ragtrust.report import formats
from ragtrust.report.blocks import Table

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_LIVE = re.compile(r"@(?=\w)|[#!](?=\d)|:(?=//)|(?<=www)(?=\.)", re.I)
"""Where a code host would start a mention, a reference or a link, whatever the escapes."""
_OUR_ID = re.compile(r"q[0-9a-f]{12}(?:-\d+)?")
_ELEMENTS = {"fails": "failure", "cannot tell": "error"}


def markdown(heading: str, paragraphs: Sequence[str], tables: Sequence[Table] = ()) -> str:
    parts = [f"### {_paragraph(heading)}", *map(_paragraph, paragraphs), *map(_table, tables)]
    return _LIVE.sub("\\g<0>\u2060", "\n".join(parts))


def _paragraph(text: str) -> str:
    return f"{formats.markdown_paragraph(masked(text))}\n"


def _table(table: Table) -> str:
    rows = [
        [cell if _OUR_ID.fullmatch(cell.text) else replace(cell, text=masked(cell.text)) for cell in row]
        for row in table.rows
    ]
    return formats.markdown(replace(table, title=masked(table.title), rows=rows, notes=list(map(masked, table.notes))))


def junit(rulings: Sequence[Ruling], refusal: str = "") -> str:
    """`refusal` says why there was nothing to test."""
    cases = [(one.model or "ragtrust", f"{label(one.name)}: {one.test}", one.outcome, one.why) for one in rulings]
    cases += [("ragtrust", "compare", "cannot tell", refusal)] if refusal else []
    counts = {f"{kind}s": str(sum(case[2] == outcome for case in cases)) for outcome, kind in _ELEMENTS.items()}
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", counts, tests=str(len(cases)), name="ragtrust")
    for model, name, outcome, why in cases:
        case = ElementTree.SubElement(suite, "testcase", classname=masked(model), name=masked(name))
        attributes = {"message": masked(why)} if outcome in _ELEMENTS else {}
        ElementTree.SubElement(case, _ELEMENTS.get(outcome, "system-out"), attributes).text = masked(why)
    ElementTree.indent(root)
    return _NOT_IN_XML.sub(
        "\ufffd", f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
    )
