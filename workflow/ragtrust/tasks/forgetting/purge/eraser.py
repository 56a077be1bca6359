"""Taking erased text out of the files that another run wrote, whose figures and other text stay as they are."""

import csv
import functools
import html
import io
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ragtrust import storage
from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import sentences, words
from ragtrust.systems.recordings import REMOVED, is_removed, pseudonym
from ragtrust.tasks.forgetting.purge.traits import Traits
from ragtrust.tasks.forgetting.redact import WITHOUT_TEXT
from ragtrust.tasks.forgetting.wording import own_words

_QUOTE = 4
"""So many words in a row show that a text quotes another."""
_SLICE = re.compile(r"([\w-]+/\w+=)(.*)", re.S)
_OUR_WORDS = WITHOUT_TEXT | {"status", "role", "model", "task", "metric", "kind"}
_PIECES = re.compile(
    r'(?P<open><script type="application/json"[^>]*>)(?P<json>.*?)(?=</script>)|<(script|style)\b.*?</\3>'
    r"|(?P<text>(?:[^<]|</?(?:mark|wbr|code|em|b)>)+)|(?P<tag><[^>]*>)",
    re.S,
)
_ATTRIBUTE = re.compile(r'(?<==")(?!data:)[^"]+(?=")')
_CELL = re.compile(r"(\n|^\| | \|$| \| | & | \\\\$)", re.M)


class Eraser:
    """A page or a table quotes a part of a reply, often with no name in it. So besides what has the subjects' traits,
    a text goes if it quotes one that is `gone`, in words that none of the `kept` ones has."""

    def __init__(
        self, traits: Traits, gone: Iterable[str] = (), kept: Iterable[str] = (), items: Collection[str] = ()
    ) -> None:
        """The ids of `items` get pseudonyms, by which their rows and values still find each other."""
        self._items = items
        self._traits, self._whole, self._quotes = traits, set[str](), set[tuple[str, ...]]()
        for text in gone:
            self._whole |= set() if text.isdigit() else {text}
            for said in (words(one) for line in text.splitlines() for one in sentences(without_citations(line))):
                self._quotes.update(run for run in _runs(said, min(_QUOTE, len(said))) if own_words(" ".join(run)))
        for text in kept if self._whole or self._quotes else ():
            self._whole.discard(text)
            self._quotes.difference_update(_every_run(text))
        # Every task's rows, and the page, repeat the same passages.
        self.erases = functools.lru_cache(100_000)(self._erases)

    def _erases(self, text: str) -> bool:
        if is_removed(text):
            return False
        is_quoted = bool(self._quotes) and not self._quotes.isdisjoint(_every_run(text))
        return text in self._whole or is_quoted or self._traits.occur_in(text)

    def json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._id(key): inner if key in _OUR_WORDS else self.json(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.json(inner) for inner in value]
        return self._text(value) if isinstance(value, str) else value

    def holds(self, path: Path) -> bool:
        return self._scrubbed(path) is not None

    def scrub(self, path: Path) -> bool:
        """Returns whether the file changed."""
        if (content := self._scrubbed(path)) is not None:
            with storage.replacing(path) as scratch:
                scratch.write_bytes(content.encode("utf-8", "surrogateescape"))
        return content is not None

    def _scrubbed(self, path: Path) -> str | None:
        """None if nothing in it is erased."""
        kinds: dict[str, Callable[[str], str]] = {
            ".json": self._json_text,
            ".jsonl": lambda text: "\n".join(map(self._json_text, text.split("\n"))),
            ".csv": self._csv,
            ".html": lambda text: _PIECES.sub(self._html_piece, text),
            **dict.fromkeys((".png", ".pdf"), str),
        }
        before = path.read_bytes().decode("utf-8", "surrogateescape")
        after = kinds.get(path.suffix, self._cells)(before)
        return None if after == before else after

    def _id(self, name: str) -> str:
        return pseudonym(name) if self._traits.occur_in(name) else name

    def _text(self, text: str) -> str:
        if text in self._items:
            return self._id(text)
        if not self.erases(text):
            return text
        # A figure's slice, as in `all/group=NAME`, stays a slice.
        return part[1] + pseudonym(part[2]) if (part := _SLICE.fullmatch(text)) else REMOVED

    def _json_text(self, text: str) -> str:
        try:
            before = json.loads(text)
        except ValueError:
            return self._cells(text)
        return text if (after := self.json(before)) == before else json.dumps(after).replace("<", r"\u003c")

    def _csv(self, text: str) -> str:
        csv.field_size_limit(max(csv.field_size_limit(), len(text)))
        body = text.removeprefix("\ufeff")
        before = list(csv.reader(io.StringIO(body, newline="")))
        if (after := [list(map(self._text, row)) for row in before]) == before:
            return text
        csv.writer(
            written := io.StringIO(newline=""), lineterminator="\r\n" if body.endswith("\r\n") else "\n"
        ).writerows(after)
        return text.removesuffix(body) + written.getvalue()

    def _cells(self, text: str) -> str:
        """Markdown, LaTeX or plain text."""
        return "".join(map(self._text, _CELL.split(text)))

    def _html_piece(self, piece: re.Match[str]) -> str:
        def escaped(markup: str) -> str:
            return REMOVED if self.erases(html.unescape(re.sub(r"<\/?\w+>", "", markup))) else markup

        def attribute(value: re.Match[str]) -> str:
            # The page's script parses the lists that link a figure to its items.
            if not (text := html.unescape(value[0])).startswith("[["):
                return escaped(value[0])
            return value[0] if (after := self._json_text(text)) == text else html.escape(after)

        if piece["open"]:
            return piece["open"] + self._json_text(piece["json"])
        if piece["tag"]:
            return _ATTRIBUTE.sub(attribute, piece["tag"])
        return escaped(piece["text"]) if piece["text"] else piece[0]


def _runs(said: Sequence[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(said[start:] for start in range(length)), strict=False)


def _every_run(text: str) -> Iterator[tuple[str, ...]]:
    said = words(text)
    return (run for length in range(1, _QUOTE + 1) for run in _runs(said, length))
