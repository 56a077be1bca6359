"""The paragraphs of an XML part, as its reader sees them. Word, slides, drawings and comments share these elements.

The libraries for these files walk the shapes that they know and pass over the rest in silence. This reader takes every
piece of text wherever it stands, and leaves out only what it names."""

import re
import string
from collections.abc import Iterable
from dataclasses import dataclass, field

from ragtrust import limits
from ragtrust.data.office.numbering import Numbering
from ragtrust.data.office.package import Package, attribute, local
from ragtrust.errors import UserError

_PARAGRAPHS, _TEXTS = ("p", "text"), ("t", "text")
# Tracked changes' old states, and guides to pronunciation, which would break up their words.
_UNSEEN = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "rt", "rPh"})
_CHARACTERS = {"noBreakHyphen": "-", "tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n"}
# An equation is put on one line, since its bare digits would run together.
_OPENS = {"num": "(", "den": "/(", "sup": "^(", "sub": "_(", "rad": "√(", "d": "("}
_ATTRIBUTES = {"docPr": "descr", "cNvPr": "descr", "textpath": "string"}
"""A picture's description, and WordArt."""
_FILE_NAME = re.compile(r"\S+\.(?:png|jpe?g|gif|bmp|tiff?|svg|[ew]mf)", re.I)
"""Programs put it where the author gave no description."""
_MOST_WORD_COLUMNS = 63
_HYPHENS = str.maketrans({"\u2011": "-", "\xad": ""})
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_SYMBOL_FONT = dict(
    zip(
        string.ascii_letters + "-\xa3\xae\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xbb",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ−≤→°±≥×•÷≠≈",
        strict=True,
    )
)


def table_row(cells: Iterable[str]) -> str:
    return " | ".join(" ".join(cell.split()) for cell in cells).strip(" |")


class Allowance:
    """How much more text a packed document may give."""

    def __init__(self, package: Package) -> None:
        self._path = package.path
        in_proportion = limits.in_proportion(package.path, limits.TEXT_A_BYTE, limits.TEXT_ALWAYS)
        self._most = self._left = min(in_proportion, limits.DOCUMENT_BYTES)

    def spend(self, text: str) -> str:
        self._left -= len(text)
        if self._left < 0:
            raise UserError(
                f"{self._path} unpacks to over {self._most:,} characters, the most for a file of its size. "
                "Split it, or save it as text."
            )
        return text


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)


class Reader:
    """A parser target, for the parts of one file in turn."""

    def __init__(self, package: Package, numbering: Numbering | None = None) -> None:
        self._package, self._numbering = package, numbering
        self.allowance = Allowance(package)
        self.has_deletions = False
        self._open = [""]
        """The names of the elements that enclose this place."""
        self._skip_below = 0
        self._paragraphs: list[_Paragraph] = []
        """Several are open where a text box stands in a paragraph."""
        self._blocks: list[list[str]] = [[]]
        """The part's finished paragraphs; then each open row's cells, and each open cell's paragraphs."""
        self._spans: dict[int, int] = {}
        """The columns that each open cell covers, by its place in `_blocks`."""
        self._alternatives: list[int] = []
        """For each open set of alternatives, how many pieces of text came before it."""
        self._pieces, self._is_raised, self._is_template = 0, False, False

    def read(self, part: str, is_template: bool = False) -> list[str]:
        """A template's placeholders hold only prompts to the author."""
        self._blocks, self._is_template = [[]], is_template
        self._package.parse(part, self)
        return self._blocks[0]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(name := local(tag))
        if len(self._open) > limits.OFFICE_NESTING + 1:
            raise UserError(f"{self._package.path} is nested over {limits.OFFICE_NESTING} deep. Save it as text.")
        if self._skip_below:
            self.has_deletions |= name == "delText"
        elif name in _PARAGRAPHS:
            self._paragraphs.append(_Paragraph())
        elif name in ("tr", "tc"):
            self._blocks.append([])
        elif name == "AlternateContent":
            self._alternatives.append(self._pieces)
        elif self._is_unseen(name, attributes):
            self._skip_below = len(self._open)
        elif name == "ph" and self._is_template and "sp" in self._open:
            self._skip_below = self._open.index("sp") + 1
        # Word gives a picture's description twice, the second time inside its `graphicData`.
        elif name in _ATTRIBUTES and self._open[-4:-1] != ["graphicData", "pic", "nvPicPr"]:
            text = attributes.get(_ATTRIBUTES[name], "")
            self._finish("" if _FILE_NAME.fullmatch(text) else self.allowance.spend(text))
        elif name == "gridSpan":
            self._spans[len(self._blocks)] = min(int(attribute(attributes, "val")), _MOST_WORD_COLUMNS)
        elif self._paragraphs:
            self._start_inline(name, attributes)

    def data(self, text: str) -> None:
        if self._open[-1] in _TEXTS and not self._skip_below:
            self._add(text.translate(_RAISED) if self._is_raised else text)

    def end(self, tag: str) -> None:
        name = self._open.pop()
        if self._skip_below:
            self._skip_below *= len(self._open) >= self._skip_below
        elif name in _PARAGRAPHS:
            done = self._paragraphs.pop()
            label = self._numbering.next_label(done.properties) if self._numbering and done.properties else ""
            self._finish(f"{label} {text}".strip() if (text := "".join(done.pieces)).strip() else "")
        elif name == "tc":
            span, cell = self._spans.pop(len(self._blocks), 1), self._blocks.pop()
            self._blocks[-1] += ["\n\n".join(cell), *[""] * (span - 1)]
        elif name == "tr":
            cells = self._blocks.pop()
            self._finish(table_row(cells) if any(cells[1:]) else "".join(cells))
        elif name == "AlternateContent":
            self._alternatives.pop()
        elif name == "r":
            self._is_raised = False
        elif name in _OPENS and self._paragraphs:
            self._close_bracket(_OPENS[name])

    def _is_unseen(self, name: str, attributes: dict[str, str]) -> bool:
        if name in ("Choice", "Fallback"):
            # Each holds the same thing for another program, so the first that has text serves.
            return self._pieces > self._alternatives[-1]
        if name == "del" and self._open[-3:-1] == ["pPr", "rPr"]:
            self._paragraphs[-1].properties.clear()
        return name in _UNSEEN or (name == "fld" and attributes.get("type") == "slidenum")

    def _start_inline(self, name: str, attributes: dict[str, str]) -> None:
        if name in _CHARACTERS or name in _OPENS:
            self._add(_CHARACTERS.get(name) or _OPENS[name])
        elif name in ("pStyle", "numId", "ilvl"):
            self._paragraphs[-1].properties[name] = attribute(attributes, "val")
        elif name == "vertAlign" and self._open[-3] == "r":
            self._is_raised = attribute(attributes, "val") == "superscript"
        elif name == "rPr" and self._open[-2] == "r":
            self._is_raised = attributes.get("baseline", "0")[0] not in "-0"
        elif name == "sym" and (code := attribute(attributes, "char")):
            known = _SYMBOL_FONT if attribute(attributes, "font") == "Symbol" else {}
            self._add(known.get(chr(int(code, 16) % 256), "\ufffd"))

    def _close_bracket(self, opening: str) -> None:
        pieces = self._paragraphs[-1].pieces
        if pieces[-1] == opening:
            pieces.pop()
        else:
            self._add(")")

    def _add(self, text: str) -> None:
        if self._paragraphs:
            self._paragraphs[-1].pieces.append(self.allowance.spend(text))
            self._pieces += not text.isspace()

    def _finish(self, text: str) -> None:
        if text:
            self._blocks[-1].append(text.translate(_HYPHENS))
