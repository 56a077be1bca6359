"""The names by which a reply can cite its passages: their ids, and the names that open them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from ragtrust.records import Trace

_FILE = r"(?:https?://\S{1,500}?|[\w(][\w ()/\\.-]{0,200}?\.[a-z][a-z\d]{1,4}(?:[#?]\S{1,80}?)?)"
_OPENING = re.compile(
    rf"(?im)^[ \t]{{0,8}}(?:(?P<file>{_FILE}):(?=\s)|\[(?:source: ?)?(?P<bracketed>[^\[\]\n]{{1,200}})\](?!\()"
    r"|(?P<label>source|file(?:_?name)?|url): ?(?P<labelled>\S[^\n]{0,500})$)"
)
_TITLE = re.compile(r"(?i)(?:title: ?|#{1,6} )?([^\n:]{1,120})[:\n]")
_PLACE_IN_A_FILE = r"(?:pp?|pages?|seite|s|section|chunk|lines?|§)"
_PAGE = re.compile(rf"(?i)[,;]? \(?{_PLACE_IN_A_FILE}\.? ?(\d+)(?: ?[-–] ?\d+)?\)?$")
BETWEEN_NAMES = re.compile(rf"(?i)[,;，、](?! ?{_PLACE_IN_A_FILE}\.? ?\d)")


class Source(NamedTuple):
    """A passage, or a part of one that has a name of its own."""

    place: int
    """The passage's, from 1."""
    text: str | None = None
    """None for the whole passage."""


class PassageNames:
    def __init__(self, trace: Trace) -> None:
        passages = trace.passages or ()
        self.ids = defaultdict[str, list[Source]](list)
        """Several passages may share one."""
        self._titles, self._short = (defaultdict[str, list[Source]](list) for _ in range(2))
        for place, name in enumerate(trace.retrieved, 1):
            self.ids[name].append(Source(place))
        self.openings = defaultdict[str, list[Source]](list)
        for place, passage in enumerate(passages, 1):
            for name, text in _named_parts(passage):
                self.openings[name].append(Source(place, text))
            if title := _TITLE.match(passage):
                self._titles[_key(title[1])].append(Source(place))
        self._full = defaultdict[str, list[Source]](list)
        for name, sources in (self.openings | self.ids).items():
            self._full[_key(name)] += sources
            for short in _short_forms(_key(name)):
                self._short[short] += sources
        self._shapes = {shape for name in self._full for shape in _shapes(name)}

    def find(self, name: str) -> tuple[Source, ...]:
        """What a name stands for, as a model might write it: in another case, without its folder, or with a page."""
        key = _key(name)
        if name in self.ids:
            return tuple(self.ids[name])
        if not key or key.isdecimal():
            return ()
        whole, page = _PAGE.sub("", key), _PAGE.sub(r"#page=\1", key)
        tries = [
            *((self._full, one) for one in (key, page)),
            *((self._short, one) for one in (key, page)),
            # Only a name without a fragment takes any: page 7 of a file is not its page 2.
            *((self._full, one) for one in (whole, whole.partition("#")[0], whole.rpartition("/")[2])),
            (self._short, whole),
            (self._titles, whole),
        ]
        return next((tuple(dict.fromkeys(names[one])) for names, one in tries if one in names), ())

    @property
    def any(self) -> bool:
        return bool(self._full)

    def resembles_one(self, name: str) -> bool:
        """Whether the name has the form of this reply's ids, as an invented one would."""
        return not self._shapes.isdisjoint(_shapes(_PAGE.sub("", _key(name))))


def _named_parts(passage: str) -> Iterator[tuple[str, str | None]]:
    """A context that was logged as one text has a name before each part, or after it."""
    found = list(_OPENING.finditer(passage))
    if not found:
        return
    leads = not passage[: found[0].start()].strip()
    first = found[0] if leads else next((one for one in found if one["label"]), None)
    # The parts of one context are all named in the same way.
    if not first:
        return
    found = [one for one in found if _manner(one) == _manner(first)]
    trails = not passage[found[-1].end() :].strip()
    starts = [0, *(one.end() for one in found)] if trails and not leads else [*(one.start() for one in found), None]
    for at, one in enumerate(found):
        yield one[one.lastgroup or 0].strip(), passage[starts[at] : starts[at + 1]].strip() if len(found) > 1 else None


def _manner(opening: re.Match[str]) -> tuple[str | None, str | None]:
    return opening.lastgroup, opening["label"]


def _key(name: str) -> str:
    bare = re.sub(r'[`*"“”<>]', "", unquote(name)).strip(" \t'_").casefold()
    return re.sub(r"^(?:https?://(?:www\.)?|file://|\./)", "", bare).rstrip("/.")


def _short_forms(key: str) -> set[str]:
    whole = re.split(r"[#?]", key.replace("\\", "/"))[0]
    file = PurePosixPath(whole)
    return {whole, key.rpartition("/")[2], file.name, file.stem} - {""}


def _shapes(key: str) -> set[str]:
    """A file or an address; a prefix and a number; or a code of so many characters."""
    if re.search(r"\w\.[a-z][a-z\d]{1,4}(?:$|[#?/])", key):
        return {"file"}
    if not re.fullmatch(r"(?=.*[a-z])(?=.*[\d_/#-])\S+", key):
        return set()
    return {re.sub(r"\d+", "0", key), *([re.sub(r"[^\W_]", "x", key)] if re.search(r"\d", key) else [])}
