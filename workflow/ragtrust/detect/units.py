"""Cutting Markdown into units: sentences, list items, headings, table rows and code blocks. No word is left out."""

import functools
import html
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import TYPE_CHECKING, Literal

import sentencex

from ragtrust.detect.language import language
from ragtrust.detect.markdown import Edit, edited, wraps_the_reply
from ragtrust.detect.text import TOKEN, visible

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Kind = Literal["text", "heading", "item", "header", "row", "code"]
LONGEST_UNIT = 110
"""In tokens. A longer sentence, row or code block is cut into parts."""

_ERASED = "\0"
"""Fills the place of what an edit removed, so that positions stay those of the original."""
_WORD = re.compile(r"[^\W_]")
_EMPHASIS = re.compile(r"\*\*+|`+|(?<![\w*])\*(?=\w)|(?<=[^\s*])\*(?![\w*])")
_BLOCK_MARKS = re.compile(r"(?:\s*(?:>|#{1,6}(?=\s)|[-*+•◦▪](?=\s)))*\s*")
_NUMBERED = re.compile(r"\d{1,3}[.)]\s+")
_BOLD_LINE = re.compile(r"(?:\d{1,3}\. )?\*\*[^*]*[^*.!?。]\*\*\s*")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_JSON_PART = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\],]')
_JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\.")


@dataclass(frozen=True)
class Unit:
    start: int
    end: int
    text: str
    """Without Markdown's signs. A table's row has its header's names."""
    kind: Kind
    parents: tuple[int, ...] = ()
    """The units that it stands under, outermost first: a heading, a lead-in, the items that it is nested in."""


@dataclass(frozen=True)
class _Block:
    start: int
    end: int
    kind: Kind
    depth: int = 0
    """Of the lists around it."""
    numbered: bool = False
    """Its number only counts the items of a list."""


def units(text: str, edits: Iterable[Edit] = ()) -> list[Unit]:
    """`edits` shorten the units' texts, as by a citation mark. A unit that is all citation is kept, as a source."""
    source = _unwrapped(text)
    shown = edited(source, (Edit(a, b, new.ljust(b - a, _ERASED)) for a, b, new in edits if len(new) <= b - a))
    code, found, outline, header = language(source), list[Unit](), _Outline(), list[str]()
    for block in _blocks(source):
        if block.kind == "header":
            header = _cells(shown[block.start : block.end])
        first = len(found)
        for start, end in _spans(source, shown, block, code):
            said = _plain(shown[start:end], block, header)
            if not _WORD.search(said) and _WORD.search(whole := _plain(source[start:end], block, header)):
                said = f"Source: {whole}"
            if _WORD.search(said):
                found.append(Unit(start, end, said, block.kind, outline.parents(block, len(found) == first)))
        if len(found) > first:
            outline.follow(block, first, len(found) - 1, found[-1].text.endswith((":", "：")))
    return found


class _Outline:
    """What the next block stands under."""

    def __init__(self) -> None:
        self._heading: tuple[int, ...] = ()
        self._lead_in: tuple[int, ...] = ()
        self._items: dict[int, tuple[int, ...]] = {}
        self._follows_lead_in = False

    def parents(self, block: _Block, opens: bool) -> tuple[int, ...]:
        if block.kind == "heading":
            return ()
        if block.kind == "text":
            return self._heading + self._lead_in * (opens and self._follows_lead_in)
        above = block.depth + (block.kind != "item")
        outer = [at for depth, own in self._items.items() if depth < above for at in own]
        return (*self._heading, *self._lead_in, *outer)

    def follow(self, block: _Block, first: int, last: int, leads_in: bool) -> None:
        if block.kind == "heading":
            self._heading, self._lead_in, self._items = (first,), (), {}
        elif block.kind == "text":
            self._lead_in, self._items = (last,) * leads_in, {}
        elif block.kind == "item":
            self._items = {depth: own for depth, own in self._items.items() if depth < block.depth}
            self._items[block.depth] = (last if leads_in else first,)
        self._follows_lead_in = leads_in


def _unwrapped(text: str) -> str:
    """The same positions, with a fence around the whole text blanked, and JSON as a line for each value."""
    text = text.replace(_ERASED, " ")
    fenced = re.fullmatch(r"(?s)\s*```([^\n`]*\n(?:(?!```).)*+)```\s*", text)
    if fenced and wraps_the_reply(fenced[1]):
        text = text.replace("```", _ERASED * 3)
    start, end = text.find("{"), text.rfind("}") + 1
    if start < 0 or text[:start].strip(f"{_ERASED} \n[").lower() not in ("", "json") or _WORD.search(text, end):
        return text
    try:
        json.loads(f"[{text[start:end]}]")
    except (ValueError, RecursionError):
        return text
    return text[:start] + _JSON_PART.sub(_without_json, text[start:end]) + text[end:]


def _without_json(part: re.Match[str]) -> str:
    if part[0][0] != '"':
        return "\n" if part[0] == "," else _ERASED
    inner = _JSON_ESCAPE.sub(lambda one: str(json.loads(f'"{one[0]}"')).ljust(len(one[0]), _ERASED), part[0][1:-1])
    return f"{_ERASED}{inner}{_ERASED}"


def _blocks(text: str) -> Iterator[_Block]:
    """In order. A line that the parser gives to no block, as one nested too deeply, is plain text."""
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text)), len(text)]
    tokens, done = _parser().parse(text), 0
    lists: list[bool] = []
    for at, token in enumerate(tokens):
        if token.type.endswith("_list_open"):
            lines = token.map or (0, 0)
            lists.append(token.attrs.get("start", 1) == 1 or lines[1] - lines[0] > 1)
        elif token.type.endswith("_list_close"):
            lists.pop()
        elif token.map and token.type in ("paragraph_open", "heading_open", "fence", "tr_open"):
            first, last = token.map
            yield from _lines(text, starts[done : first + 1], 0, False)
            if token.type == "paragraph_open" or token.markup in ("-", "="):
                yield from _lines(text, starts[first : last + 1], len(lists), bool(lists and lists[-1]))
            else:
                row: Kind = "header" if tokens[at - 1].type == "thead_open" else "row"
                kind: Kind = row if token.type == "tr_open" else "code" if token.type == "fence" else "heading"
                yield _Block(starts[first], starts[last], kind, len(lists), kind == "heading")
            done = last
    yield from _lines(text, starts[done:], 0, False)


def _lines(text: str, starts: Sequence[int], depth: int, numbered: bool) -> Iterator[_Block]:
    """A paragraph's lines stand apart, as a chat shows them, unless one goes on with the sentence above."""
    cuts = [
        at
        for before, at in pairwise(starts[:-1])
        if not text[at : at + 40].lstrip()[:1].islower() or not re.search(r"[\w,]", text[before:at].rstrip()[-1:])
    ]
    for start, end in pairwise([*starts[:1], *cuts, *starts[1:][-1:]]):
        line = text[start:end].lstrip()
        if line.startswith(("•", "◦", "▪")):
            yield _Block(start, end, "item", depth + 1)
        elif depth:
            yield _Block(start, end, "item", depth, numbered)
        else:
            yield _Block(start, end, "heading" if _BOLD_LINE.fullmatch(line) else "text")


def _spans(source: str, shown: str, block: _Block, code: str) -> Iterator[tuple[int, int]]:
    cuts = [block.start]
    if block.kind in ("text", "item"):
        opening = _opening(shown[block.start : block.end], numbered=True)
        start = block.start + opening
        bare = re.sub(rf"[{_ERASED}*\r\n]", " ", shown[start : block.end]).encode(errors="replace").decode()
        for one in sentencex.get_sentence_boundaries(code, bare)[1:]:
            at = start + one["start_index"] + len(one["text"]) - len(one["text"].lstrip())
            # Emphasis that opens a sentence belongs to it.
            signs = re.search(r"(?<=\s)\*+$", source[max(start, at - 4) : at])
            if _WORD.search(one["text"]) and _WORD.search(source, cuts[-1], at):
                cuts.append(at - len(signs[0]) if signs else at)
    for start, end in pairwise([*cuts, block.end]):
        for first, last in pairwise([start, *_parts(source, start, end), end]):
            piece = source[first:last].replace(_ERASED, " ")
            yield last - len(piece.lstrip()), first + len(piece.rstrip())


def _parts(text: str, start: int, end: int) -> Iterator[int]:
    """Where to cut a text that is too long: into parts of equal size, at white space where there is some near."""
    if end - start > LONGEST_UNIT:
        tokens = [token.start() for token in TOKEN.finditer(text, start, end)]
        count = -(-len(tokens) // LONGEST_UNIT)
        for part in range(1, count):
            near = tokens[part * len(tokens) // count :][:10]
            yield next((at for at in near if text[at - 1].isspace()), near[0])


def _opening(line: str, numbered: bool) -> int:
    """The length of its bullets, heading and quotation signs, and number."""
    marks = _BLOCK_MARKS.match(line)
    at = marks.end() if marks else 0
    number = _NUMBERED.match(line, at) if numbered else None
    return number.end() if number and _WORD.search(line, number.end()) else at


def _plain(text: str, block: _Block, header: Sequence[str]) -> str:
    if block.kind == "code":
        return " ".join(re.sub(rf"^\s*```[a-z+#]{{1,12}}(?=\n\s*\w)|```+|~~~+|{_ERASED}", "", text).split())
    if block.kind in ("header", "row"):
        named = zip_longest(header if block.kind == "row" else (), _cells(text), fillvalue="")
        return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
    return _inline(text[_opening(text, block.numbered) :])


def _cells(row: str) -> list[str]:
    return [_inline(cell) for cell in _CELL_BORDER.split(row.strip().lstrip("> ").removeprefix("|").removesuffix("|"))]


def _inline(text: str) -> str:
    text = re.sub(rf" {_ERASED}+(?=[.,;:!?])|{_ERASED}", "", text)
    return " ".join(html.unescape(visible(_EMPHASIS.sub("", text))).split())


@functools.cache
def _parser() -> "MarkdownIt":
    """Indented lines and link definitions are text like any other."""
    from markdown_it import MarkdownIt

    return (
        MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "text_join", "code", "reference"])
    )
