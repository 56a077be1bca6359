"""Where a reply's Markdown has code and links, as positions in its text."""

import functools
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

# Most texts have none of these, and need no parser.
_SIGN_OF_STRUCTURE = re.compile(r"`|~~~|    |\t|\][(:]")
_FOOTNOTE_OR_NUMBER = re.compile(r"\^.*|\d+")
_WRAPPED_REPLY = re.compile(r'(?is)(?:markdown|md)\n.*|(?:json)?\n\s*\{.*"(?:final[ _]?)?answer" ?:.*')


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Code(NamedTuple):
    start: int
    end: int
    content: str
    is_block: bool


class Link(NamedTuple):
    start: int
    end: int
    text: str
    target: str


@dataclass
class Structure:
    code: list[Code] = field(default_factory=list)
    """Spans, fenced blocks and indented blocks, in order."""
    links: list[Link] = field(default_factory=list)
    """Inline and by reference. "[1][2]" is two marks and no link, even where both are defined."""
    definitions: dict[int, str] = field(default_factory=dict)
    """The target of each link definition, by where its line starts."""

    def is_code(self, at: int) -> bool:
        before = bisect_right(self.code, at, key=lambda code: code.start)
        return before > 0 and at < self.code[before - 1].end


def structure(text: str) -> Structure:
    return _parsed(text) if _SIGN_OF_STRUCTURE.search(text) else Structure()


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits must not overlap."""
    parts, start = [], 0
    for edit in sorted(edits):
        parts += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, text[start:]])


def code_span(content: str) -> str:
    ticks = "`" * (1 + max(map(len, re.findall("`+", content)), default=0))
    return f"{ticks} {content} {ticks}" if "`" in content else f"`{content}`"


@functools.lru_cache(64)
def _parsed(text: str) -> Structure:
    parser, found, env = _parser(), Structure(), dict[str, dict[str, dict[str, list[int]]]]()
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text)), len(text)]
    blocks, references = parser.parse(text, env), env.get("references", {})
    found.definitions = {starts[one["map"][0]]: str(one["href"]) for one in references.values()}
    named = {label: one for label, one in references.items() if not _FOOTNOTE_OR_NUMBER.fullmatch(label)}
    for block in blocks:
        start, end = (starts[line] for line in block.map or (0, 0))
        if block.type == "inline":
            parser.inline.parse(text[start:end], parser, {"references": named, "found": found, "offset": start}, [])
        elif block.type in ("fence", "code_block") and not (
            len(blocks) == 1 and wraps_the_reply(f"{block.info.strip()}\n{block.content}")
        ):
            found.code.append(Code(start, end, block.content, True))
    return found


def wraps_the_reply(fenced: str) -> bool:
    """Models sometimes put their whole answer in a fence, as Markdown or as JSON. `fenced` opens with its language."""
    return bool(_WRAPPED_REPLY.fullmatch(fenced))


@functools.cache
def _parser() -> "MarkdownIt":
    """markdown-it gives the lines of blocks, but no positions within them, so two of its rules note their own."""
    from markdown_it import MarkdownIt, rules_inline

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            return url

        def validateLink(self, url: str) -> bool:
            return True

    parser = Parser("commonmark", {"html": False}).disable(["inline", "text_join", "image", "emphasis", "entity"])
    parser.inline.ruler.at("backticks", _noting(rules_inline.backtick))
    parser.inline.ruler.at("link", _noting(rules_inline.link))
    return parser


def _noting(rule: Callable[["StateInline", bool], bool]) -> Callable[["StateInline", bool], bool]:
    def noted(state: "StateInline", silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if token := next((one for one in state.tokens[count:] if one.type != "text"), None):
            found, span = state.env["found"], (state.env["offset"] + start, state.env["offset"] + state.pos)
            if token.type == "code_inline":
                found.code.append(Code(*span, token.content, False))
            else:
                text = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start)]
                found.links.append(Link(*span, text, str(token.attrs["href"])))
        return matched

    return noted
