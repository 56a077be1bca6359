"""Finding what a reply cites: numbered marks, names in brackets, links, footnotes and other assistants' own marks.

Such as [1, 3], [ID:0], [doc2], (Source 2), a raised digit; [leave.md], (Source: leave.pdf, p. 2), [citation:c3d4];
[31 crowns](URL), where the URL names a passage; [^1]; and RAGFlow's ##0$$. Marks inside Markdown code do not count."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ragtrust.detect.citation import MARK, as_spans, numbers_of
from ragtrust.detect.markdown import Link, structure
from ragtrust.detect.text import FUNCTION_WORDS, visible, words
from ragtrust.records import Trace
from ragtrust.tasks.application.passage_names import BETWEEN_NAMES, PassageNames, Source

_DEFINITION = re.compile(r"(?m)^ {0,3}\[(\^?[^\[\]\n]{1,80})\]:[ \t]*(.*(?:\n(?: {4}|\t).*)*)")
_LISTED = re.compile(
    r"(?im)^[ \t>#*•-]{0,8}(?:(?:sources?|references?|citations?)\**:\** ?)?"
    r"(?P<entry>(?:(?:\[(?P<square>\d{1,6})\]|(?P<plain>\d{1,3})[.)]) ?)?(?P<names>\S.*))"
)
_BRACKETS = re.compile(
    r"(?:\[{1,2}|[(（【［〔])(?P<inner>[^\[\]()（）【】［］〔〕\n]{1,500})(?:\]{1,2}|[)）】］〕])"
    r"|\[(?P<nested>[^\[\]\n]{1,500})\]"
    r'|<cite>(?P<tagged>[^<>\n]{1,500})</cite>|<cite (?:id|source)="(?P<attribute>[^"\n]{1,500})" ?(?:/>|></cite>)'
    r"|(?<=[.!?] )(?P<trailing>Sources?: [^\n]{1,200})(?=\n|$)"
)
_LABEL = re.compile(
    r"(?i)\s*(?:(?P<sure>(?:sources?|citations?|cite|quellen?|fuentes?|来源|出典) ?[:：=])"
    r"|(?:sources?|docs?|documents?|id|ref|cite|see|file)\b[:=# ])\s*"
)
_URL = re.compile(r"<?\bhttps?://[^\s<>\[\]]{0,500}[^\s<>\[\].,;:!?)]>?")
_SUPERSCRIPT = "[⁰¹²³⁴-⁹]"
# Marks that count from 0 in every log: OpenAI's file search, ChatGPT's, and RAGFlow's.
_FROM_ZERO = re.compile(
    r"【\d+:(\d{1,6})†(?P<file>[^】\n]{0,200})】|##(\d{1,6})\$\$"
    r"|\ue200?(?:file)?cite(?P<turns>(?:\ue202?turn\d+[a-z]+\d{1,6})+)(?:\ue202L[\dL-]+)?\ue201?"
)
# After a short word or a unit, a raised digit is a power.
_RAISED = re.compile(
    rf"(?:(?<=[.,;:!?])|(?<=[^\W\d_]{{4}})(?<!met[re][re]s)(?<!met[re][re])(?<!feet)(?<!inch)(?<!miles))"
    rf"(?<!{_SUPERSCRIPT}){_SUPERSCRIPT}{{1,2}}(?:[,˒]{_SUPERSCRIPT}{{1,2}})*(?!\w)|[\[⁽]{_SUPERSCRIPT}{{1,3}}[\]⁾]"
)
_LEFTOVER = re.compile(r"\[cite_start\]|:{0,2}contentReference\[oaicite:\d+\]\{index=\d+\}")
_POINTER = re.compile(r"(?i)[\W_]*(?:sources?|link|ref|reference|citation|doc|document)?[\W_]*")
_SOURCES = re.compile(r"(?i)[\W_]*(?:sources?|references?|citations?)[*_]*(?::|$)")
_LONGEST_NAME, _LONGEST_SOURCE = 8, 15


@dataclass(frozen=True)
class Named:
    """A source that the reply names."""

    name: str
    sources: tuple[Source, ...]
    """Empty if it was not retrieved."""


Target = int | Named
"""A number means what the system's style says."""


@dataclass(frozen=True)
class Reference:
    start: int
    end: int
    kept: str
    """What stays of it in the sentence, such as a link's words."""
    targets: tuple[Target, ...] = ()


class References:
    """The parts of a reply that cite, or that only serve a citation, in order."""

    def __init__(self, trace: Trace) -> None:
        self.text, self.names, self._trace = visible(trace.text), PassageNames(trace), trace
        self._parts = structure(self.text)
        self._defined: dict[str, Target] = {}
        self._taken = bytearray(len(self.text))
        self.found: list[Reference] = []
        # Where two overlap, the earlier kind wins. Definitions come first, since marks look them up.
        for kind in (self._definitions, self._source_list, self._links, self._own_marks, self._bracketed, self._rest):
            for one in kind():
                if not self._parts.is_code(one.start) and self._taken.find(1, one.start, one.end) < 0:
                    self._take(one)
        for code in self._parts.code:
            if self._taken.find(1, code.start, code.end) < 0 and (code.is_block or MARK.search(code.content)):
                self._take(Reference(code.start, code.end, as_spans(code)))
        self.found.sort(key=lambda one: one.start)

    def _take(self, one: Reference) -> None:
        self._taken[one.start : one.end] = b"\1" * (one.end - one.start)
        self.found.append(one)

    def _definitions(self) -> Iterator[Reference]:
        used = Counter(label.casefold() for label in re.findall(r"\[([^\[\]\n]{1,80})\]", self.text))
        for found in _DEFINITION.finditer(self.text):
            label, note = found[1].casefold(), " ".join(found[2].split())
            link = self._parts.definitions.get(found.start(), "")
            is_unused = used[label] < 2 and not (found.start() and (label[0] == "^" or _URL.match(note)))
            if is_unused or self._parts.is_code(found.start()) or not (link or re.fullmatch(r"\^.+|\d+", label)):
                continue
            label = label.strip("^")
            if target := self._source_in(note, link):
                self._defined[label] = target
            elif mark := MARK.fullmatch(note.rstrip(".")):
                self._defined[label] = numbers_of(mark)[0]
            elif not label.isdecimal():
                self._defined[label] = Named(label, self.names.find(label))
            # A note that says something cites its own source.
            own = self._defined[label] if label in self._defined else int(label[:6])
            yield Reference(*found.span(), note, (own,)) if _states_something(note) else Reference(*found.span(), "")

    def _source_list(self) -> Iterator[Reference]:
        """A closing list may number its sources in an order of its own."""
        for line in _LISTED.finditer(self.text, len(body_and_sources(self.text)[0])):
            number = line["square"] or line["plain"]
            if number and self._taken[line.end() - 1] == 0 and (target := self._source_in(line["names"])):
                self._defined.setdefault(number, target)
                yield Reference(*line.span("entry"), "", (target,))
            elif not number and (named := self._all_found(line["names"])):
                yield Reference(*line.span("names"), "", named)

    def _links(self) -> Iterator[Reference]:
        for link in self._parts.links:
            start, end, text = link.start, link.end, link.text.strip().removeprefix("[").removesuffix("]")
            in_brackets = self.text[start - 1 : start] + self.text[end : end + 1] in ("()", "[]")
            own = self._cited_by(link, text)
            is_title = len(text.split()) <= _LONGEST_NAME and not text[:1].islower() and not re.search(r"\d", text)
            stands_apart = in_brackets or self._follows_its_sentence(link)
            # Words that belong to the sentence stay in it.
            is_mark = own is not None or _POINTER.fullmatch(text) or _URL.fullmatch(text) or (is_title and stands_apart)
            if sources := self.names.find(link.target):
                own = (Named(link.target, sources),)
            elif is_mark and not own and self.names.resembles_one(link.target):
                own = (Named(link.target, ()),)
            if is_mark and own is not None:
                yield Reference(start - in_brackets, end + in_brackets, "", own)
            else:
                yield Reference(start, end, link.text, own or ())

    def _cited_by(self, link: Link, text: str) -> tuple[Target, ...] | None:
        """What a link's words cite. None if they are words of the sentence, such as a product's name."""
        named = self._names_in(text, is_square=True)
        is_found = any(one.sources for one in named or ())
        if not is_found and (mark := MARK.fullmatch(f"[{text}]")):
            return self._numbers(mark)
        is_name = _LABEL.match(text) or link.target in ("", text) or (is_found and self.names.resembles_one(text))
        return named if is_name else None

    def _follows_its_sentence(self, link: Link) -> bool:
        """As in "It costs 31 crowns [Fares](…).", and unlike in "It sails to [Oxmere](…)."."""
        before = re.search(r"(?:([.!?)])|(\w+)) $", self.text[max(0, link.start - 40) : link.start])
        is_last = re.match(r"[.;]|$|\n|,? ?\[", self.text[link.end : link.end + 3])
        return bool(before and is_last and (before[1] or before[2].casefold() in self._closing_words))

    @functools.cached_property
    def _closing_words(self) -> set[str]:
        """The words with which the passages' sentences end."""
        texts = (passage.casefold() for passage in self._trace.passages or ())
        return {word for text in texts for word in re.findall(r"\b(\w++)(?:[.!]|$)", text)} - FUNCTION_WORDS

    def _own_marks(self) -> Iterator[Reference]:
        yield from (Reference(*found.span(), "") for found in _LEFTOVER.finditer(self.text))
        for found in _FROM_ZERO.finditer(self.text):
            if found["turns"]:
                names = re.findall(r"(turn\d+[a-z]+(\d+))", found["turns"])
            else:
                names = [(found["file"] or "", found[1] or found[3])]
            targets = (Named(found[0], self.names.find(name) or (Source(int(at) + 1),)) for name, at in names)
            yield Reference(*found.span(), "", tuple(targets))
        for found in _RAISED.finditer(self.text):
            numbers = re.findall(r"\d+", unicodedata.normalize("NFKC", found[0]))
            yield Reference(*found.span(), "", tuple(self._defined.get(one, int(one)) for one in numbers))

    def _bracketed(self) -> Iterator[Reference]:
        for found in _BRACKETS.finditer(self.text):
            inner, is_square = found[found.lastgroup or 0], found[0][0] in "[【［〔<"
            if inner[0] == "^" and (label := inner.strip("^").casefold()) in self._defined:
                yield Reference(*found.span(), "", (self._defined[label],))
                continue
            named = self._names_in(inner.strip("^").rpartition("†")[2], is_square)
            # "[doc7]" is a number unless a passage has that name.
            if named is not None and (any(one.sources for one in named) or not MARK.fullmatch(found[0])):
                yield Reference(*found.span(), "", named)

    def _rest(self) -> Iterator[Reference]:
        for mark in MARK.finditer(self.text):
            word = self.text[mark.start() : mark.start("bare")].rstrip(" #") if mark["bare"] else ""
            yield Reference(*mark.span(), word, self._numbers(mark))
        for url in _URL.finditer(self.text):
            if sources := self.names.find(url[0]):
                yield Reference(*url.span(), url[0], (Named(url[0], sources),))

    def _numbers(self, mark: re.Match[str]) -> tuple[Target, ...]:
        return tuple(self._defined.get(str(number), number) for number in numbers_of(mark))

    def _names_in(self, inner: str, is_square: bool) -> tuple[Named, ...] | None:
        """The sources that brackets name. None for ordinary text, and empty if nothing tells which they are."""
        label = _LABEL.match(inner)
        rest, is_sure = inner[label.end() if label else 0 :].strip(), bool(label and label["sure"])
        if not (is_square or label or inner in self.names.ids or self.names.resembles_one(inner)):
            return None
        if rest.isdecimal() or not rest:
            return None
        if named := self._all_found(inner):
            return named
        named = tuple(map(self._named, BETWEEN_NAMES.split(rest)))
        if is_square and all(one.sources or self.names.resembles_one(one.name) for one in named):
            return named
        # A passage may give a source of its own, which the reply then only repeats.
        if not is_sure or len(rest.split()) > _LONGEST_NAME or any(inner in one for one in self._trace.passages or ()):
            return None
        if self.names.any:
            return named if any(one.sources for one in named) else (Named(rest, ()),)
        return None if " " in rest else ()

    def _all_found(self, text: str) -> tuple[Named, ...]:
        """The whole text as one name, or else as a list of them."""
        for names in ([text], text.split(";"), BETWEEN_NAMES.split(text.replace(" and ", ", "))):
            found = tuple(map(self._named, names))
            if all(one.sources for one in found):
                return found
        return ()

    def _named(self, written: str) -> Named:
        name = written[label.end() :] if (label := _LABEL.match(written)) else written
        return Named(name.strip(), self.names.find(written.strip()) or self.names.find(name.strip()))

    def _source_in(self, note: str, link: str = "") -> Named | None:
        """The source that a footnote or an entry of a list names, if a passage has that name or ought to."""
        addresses = [
            link,
            *(one.target for one in structure(note).links),
            *_URL.findall(note),
        ]
        files = [word for word in re.split(r"[\s,;()]+", note) if self.names.resembles_one(word)]
        for name in (*addresses, note, re.split(r",|: | [-–—] ", note)[0].strip("[]"), *files):
            if sources := self.names.find(name):
                return Named(name, sources)
        return next((Named(name, ()) for name in (*addresses, note) if self.names.resembles_one(name)), None)


def body_and_sources(reply: str) -> tuple[str, str]:
    """The reply, and the list of sources that ends it."""
    lines, start, has_body = reply.splitlines(keepends=True), None, False
    for at, line in enumerate(lines):
        if len(line.split()) > _LONGEST_SOURCE:
            start = None
        elif start is None and has_body and _SOURCES.match(line.rstrip()):
            start = at
        has_body = has_body or bool(words(line))
    return (reply, "") if start is None else ("".join(lines[:start]), "".join(lines[start:]))


def _states_something(note: str) -> bool:
    """Whether a footnote is a sentence. A source's title has few words in lower case, or no full stop."""
    said = _URL.sub("", note).split()
    small = [word for word in said if re.fullmatch(r"[a-z]{2,}\W*", word)]
    is_sentence = len(small) >= 2 and bool(re.search(r"[.!][\"”]?$", note))
    return is_sentence or len(said) > _LONGEST_SOURCE
