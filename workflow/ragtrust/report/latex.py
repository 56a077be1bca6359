"""A table or a chart as a LaTeX float that pdfLaTeX compiles, whatever its text and size."""

import functools
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ragtrust.report.blocks import Cell, Chart, Table
from ragtrust.report.layout import is_number, parts, shared
from ragtrust.report.terms import key, marked

_GREEK = "alpha beta gamma delta epsilon theta kappa lambda mu pi rho sigma tau phi chi Delta Sigma"
_MATHS = dict(zip("αβγδεθκλμπρστφχΔΣ≤≥≈≠→←×±·", f"{_GREEK} le ge approx ne to gets times pm cdot".split(), strict=True))
_ESCAPES = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    **{char: f"$\\{name}$" for char, name in _MATHS.items()},
    **{char: f"{{{char}}}" for char in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "–": r"\textendash{}",
    "−": "$-$",
    "†": r"$\dagger$",
    "‡": r"$\ddagger$",
    "↑": r"$\uparrow$",
    "↓": r"$\downarrow$",
    "▲": r"$\bigtriangleup$",
    "▼": r"$\bigtriangledown$",
}
_BUILT_IN = "ßæÆœŒøØłŁı‘’“”—…£€°§©¿¡"
_ACCENTED = re.compile("[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")
_COUNTED = "n counts the items behind a score, where some are left out."
_LONGEST_CELL = 1000
_LONGEST_UNBROKEN = 15
_PIECES = re.compile(r"[^_+=/:-]{1,15}[_+=/:-]?|.")
# In points, as the narrowest common page has them: a 10-point article, at \footnotesize.
_LINE, _WIDE_LINE, _GAP = 345, 455, 4
_WIDTHS = {"il.,:;'[] ": 2.5, "fjrst()-": 3.3, "cez": 3.8, "mw%+=@&": 7.3, "MW": 8.7}
_SMALLER = 0.93
_SCORE, _LABEL, _MOST_SCORES = 0.124, 0.34, 6
"""A leaderboard's columns, as shares of the line. Across two columns, one score's holds the word Accountability."""
_COLUMN_INCHES, _PAGE_INCHES = 4.2, 7.0
"""A chart up to the first width is set in one column. One of the second fills the line of a two-column page."""
_CHARACTERS_A_LINE = 85
_LINES_A_PAGE, _LINES_OF_A_HEAD, _LINES_FOR_NOTES = 42, 4, 8


def _character(char: str) -> str:
    if char in _ESCAPES:
        return _ESCAPES[char]
    accented = char < "\u0180" and _ACCENTED.fullmatch(unicodedata.normalize("NFD", char))
    if " " <= char <= "~" or char in _BUILT_IN or accented:
        return char
    code = f"{{[}}U+{ord(char):04X}{{]}}"
    # pdfLaTeX stops at a character that it has no font for; XeLaTeX and LuaLaTeX can set it.
    return rf"\ifdefined\Umathcode {char}\else{code}\fi{{}}" if char.isprintable() else code


def _plain(text: str) -> str:
    plain = unicodedata.normalize("NFC", " ".join(text.split()))
    return f"{plain[:_LONGEST_CELL]} … (cut)" if len(plain) > _LONGEST_CELL else plain


def _escaped(plain: str) -> str:
    # Doubled, these would join into dashes and quotation marks.
    return re.sub(r"([-',])(?=\1)", r"\1{}", "".join(map(_character, plain)))


def _text(text: str) -> str:
    return _escaped(_plain(text))


def _breakable(text: str) -> str:
    """Escaped, with places at which a long name may wrap."""
    plain = _plain(text)
    return " ".join(r"\allowbreak{}".join(map(_escaped, _pieces(word))) for word in plain.split())


def _pieces(word: str) -> list[str]:
    return _PIECES.findall(word) if len(word) > _LONGEST_UNBROKEN else [word]


@functools.cache
def _character_width(char: str) -> float:
    # A character without a font is printed as its code.
    other = 40 if "U+" in _character(char) else 6.4 if char.isupper() else 4.7
    return next((size for chars, size in _WIDTHS.items() if char in chars), other)


def _width(text: str) -> float:
    return sum(map(_character_width, text))


@dataclass(frozen=True)
class _Column:
    least: float
    """Its width when all is wrapped that can be."""
    most: float
    is_of_numbers: bool

    @classmethod
    def of(cls, heading: str, cells: Sequence[Cell]) -> Self:
        texts = {_plain(text) for cell in cells for text in (cell.text, *[cell.detail] * (not is_number(cell)))}
        words = {piece for text in (heading, *texts) for word in text.split() for piece in _pieces(word)}
        details = {part for cell in cells if is_number(cell) for part in re.split(r"(?<=\]) ", cell.detail)}
        least = max([10, *map(_width, words), *(min(_SMALLER * _width(part), _LINE / 5) for part in details)])
        return cls(least, max([least, *map(_width, texts), _width(heading)]), any(map(is_number, cells)))


def _columns(table: Table) -> list[_Column]:
    cells = ([row[at] for row in table.rows if at < len(row)] for at in range(len(table.columns)))
    return list(map(_Column.of, table.columns, cells))


def _cell(cell: Cell, text: str) -> str:
    hue = "red" if cell.tone == "bad" else "blue"
    colour = rf"\cellcolor{{{hue}!{30 * cell.shade:.0f}}}" if cell.shade else ""
    shown, detail = _breakable(text), _breakable(cell.detail)
    if is_number(cell):
        shown, detail = (re.sub(r"(?<![\w-])-(?=\d)", "$-$", part) for part in (shown, detail))
    shown = rf"\textbf{{\boldmath {shown}}}" if cell.is_best else shown
    # With no width, so that the digits of a column stay in line.
    shown += rf"\rlap{{\textsuperscript{{{_text(cell.mark)}}}}}" if cell.mark else ""
    return colour + shown + (rf"\par{{\scriptsize {detail}}}" if detail else "")


def _height(cell: Cell, width: float) -> int:
    sizes = _width(_plain(cell.text)), _SMALLER * _width(_plain(cell.detail))
    return max(1, sum(math.ceil(round(size / width, 2)) for size in sizes))


def _is_compact(table: Table) -> bool:
    return table.is_leaderboard and len(table.columns) <= 1 + _MOST_SCORES


def _widths(table: Table) -> list[tuple[float, str]]:
    """Each column's, in points for counting lines, and as LaTeX is told it."""
    if _is_compact(table):
        scores = len(table.columns) - 1
        label = min(_LABEL, 1 - scores * _SCORE)
        # Its lines are counted for the two-column page that it is made for.
        first = label * _WIDE_LINE, rf"\dimexpr{label:.3f}\linewidth-{_GAP * (scores + 1)}pt\relax"
        return [first, *[(_SCORE * _WIDE_LINE, rf"{_SCORE}\linewidth")] * scores]
    columns = _columns(table)
    widths = shared([one.least for one in columns], [one.most for one in columns], _LINE - _GAP * len(columns))
    return [(width, rf"{width / _LINE:.3f}\linewidth") for width in widths]


def _tabulars(table: Table) -> Iterator[tuple[int, list[str]]]:
    """Each with its height in lines. A float cannot break, so a long table becomes several."""
    widths = _widths(table)
    layout = "".join(
        rf">{{\{'centering' if at and column.is_of_numbers else 'raggedright'}\arraybackslash\hspace{{0pt}}}}"
        rf"p{{{width}}}"
        for at, (column, (_, width)) in enumerate(zip(_columns(table), widths, strict=True))
    )
    headings = " & ".join(map(_breakable, table.columns))
    start = [rf"\begin{{tabular}}{{{layout}}}", r"\toprule", headings + r" \\", r"\midrule"]
    end = [r"\bottomrule", r"\end{tabular}\par\medskip"]
    body: list[str] = []
    lines = _LINES_OF_A_HEAD
    for at, row in enumerate(table.rows):
        height = max(_height(cell, width) for cell, (width, _) in zip(row, widths, strict=False))
        if body and lines + height > _LINES_A_PAGE:
            yield lines, [*start, *body, *end]
            body, lines = [], _LINES_OF_A_HEAD
        if body and at in table.groups:
            body.append(r"\midrule")
        if heading := table.groups.get(at):
            body.append(rf"\multicolumn{{{len(widths)}}}{{l}}{{\emph{{{_text(heading)}}}}} \\")
            lines += 1
        body.append(" & ".join(_cell(cell, marked(table, cell.text)) for cell in row) + r" \\")
        lines += height
    yield lines, [*start, *body, *end]


def latex(table: Table, label: str = "") -> str:
    """A table that is too wide for the line is cut into groups of columns, and never shrunk."""
    counted = [_COUNTED] * any(" n=" in cell.detail for row in table.rows for cell in row)
    notes = " ".join(map(_text, [*table.notes, *counted, *key(table)]))
    # Where all point one way, the note says so, and the room is better spent.
    if len({table.terms[heading].better for heading in table.columns if heading in table.terms}) > 1:
        table = replace(table, columns=[marked(table, heading) for heading in table.columns])
    columns = _columns(table)

    def fits(places: Sequence[int]) -> bool:
        return _is_compact(table) or sum(columns[at].least + _GAP for at in places) <= _LINE

    pages: list[list[str]] = [[]]
    lines = 0
    for part in parts(table, fits):
        for height, tabular in _tabulars(part):
            if pages[-1] and lines + height > _LINES_A_PAGE:
                pages.append([])
                lines = 0
            pages[-1] += tabular
            lines += height
    if notes:
        is_full = lines + len(notes) // _CHARACTERS_A_LINE > _LINES_A_PAGE + _LINES_FOR_NOTES
        pages += [[]] * is_full
        pages[-1].append(rf"\raggedright {notes}\par")
    text = [r"% Needs \usepackage{booktabs} and \usepackage[table]{xcolor}."]
    for number, page in enumerate(pages):
        text += [
            *([r"\clearpage"] if number else []),
            r"\begin{table*}",
            r"\centering",
            r"\addtocounter{table}{-1}" * bool(number)
            + rf"\caption{{{_text(table.title)}{' (continued)' if number else ''}}}",
            *([] if number else [_label("tab", label or table.name)]),
            rf"\smallskip\footnotesize\setlength{{\tabcolsep}}{{{_GAP / 2:g}pt}}",
            *page,
            r"\end{table*}",
        ]
    return "\n".join(text) + "\n"


def latex_figure(chart: Chart, label: str, path: str) -> str:
    """A float for the chart's PDF, which lies at `path`."""
    inches = chart.drawing.get_figwidth()
    kind, share = ("figure", 1.0) if inches <= _COLUMN_INCHES else ("figure*", min(1.0, inches / _PAGE_INCHES))
    text = [
        r"% Needs \usepackage{graphicx}.",
        rf"\begin{{{kind}}}",
        r"\centering",
        rf"\includegraphics[width={share:.2f}\linewidth,height=0.8\textheight,keepaspectratio]{{{path}}}",
        rf"\caption{{{_text(f'{chart.title}. {chart.caption}')}}}",
        _label("fig", label),
        rf"\end{{{kind}}}",
    ]
    return "\n".join(text) + "\n"


def _label(kind: str, name: str) -> str:
    return rf"\label{{{kind}:{re.sub(r'[^A-Za-z0-9]+', '-', name)}}}"
