"""Restoring the words of revoked texts in which a wrong encoding left "?" or U+FFFD for a letter."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

_WORD = re.compile(r"[^\W\d_]+")
_DAMAGED = re.compile(r"(?<![^\W\d_])[^\W\d_]*+(?:[?\ufffd]++[^\W\d_]*+)++(?!=)")
"""Not the query of a URL."""
_AT_RISK = re.compile(r"[^\0->@-~]+")
"""The marks, and all else beyond ASCII."""
_MARK = re.compile(r"[?\ufffd]")
_MOST_READINGS = 4


class LostLetters:
    def __init__(self, texts: Iterable[str]) -> None:
        known = {word for text in texts for word in _WORD.findall(unicodedata.normalize("NFC", text))}
        self._by_outline: dict[str, list[str]] = defaultdict(list)
        self._by_length: dict[int, str] = defaultdict(str)
        # Names come first, where many words fit.
        for word in sorted(known, key=lambda word: (word.islower(), word)):
            self._by_outline[_outline(word)].append(word)
            self._by_length[len(word)] += f" {word}"
        self._fitting = functools.lru_cache(1 << 16)(self._fits)

    def restored(self, text: str) -> list[str]:
        """A reading for each of the known words that fit: "M?ller" may be Müller or Möller."""
        if "?" not in text and "\ufffd" not in text:
            return []
        most = max((len(self._fitting(word)) for word in _DAMAGED.findall(text)), default=0)
        return [self._reading(text, choice) for choice in range(most)]

    def _reading(self, text: str, choice: int) -> str:
        def restored(word: re.Match[str]) -> str:
            fitting = self._fitting(word[0]) or [word[0]]
            return fitting[choice % len(fitting)]

        return _DAMAGED.sub(restored, text)

    def _fits(self, word: str) -> list[str]:
        left = len(_MARK.sub("", word))
        found = self._by_outline.get(_outline(word), []) if left > 1 else []
        # Any letter may be lost, but a "?" after a word ends a question.
        word = word.rstrip("?")
        if not found and 0 < 2 * (len(word) - left) <= left:
            found = re.findall(rf"(?<= ){_MARK.sub('[^ ]', word)}", self._by_length.get(len(word), ""), re.I)
        return list({one.casefold(): one for one in reversed(found)}.values())[-_MOST_READINGS:]


def _outline(word: str) -> str:
    """The same for "Søren", "S?ren" and "S??ren", which has a mark for each byte."""
    return _AT_RISK.sub("?", word).lower()
