"""How an application cites: by a passage's place, from 0 or from 1, or by its id."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from ragtrust.detect.citation import citations, with_numbers
from ragtrust.records import Trace

NOWHERE = 999
"""The place of a cited source that was not retrieved."""
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(([^()\s]{1,500})\)")
_BRACKETS = re.compile(
    r"[\[(【]\s*(?:(?:sources?|docs?|documents?|id|ref|cite|see)\b[:=# ] ?)?([^\[\]()【】\n]{1,500})[\])】]", re.I
)
_LIKE_AN_ID = re.compile(r"(?=.*[a-z])(?=.*(?:\d|\w[./_#]\w))\S+", re.I)


@dataclass(frozen=True)
class Style:
    """One reply may fit several, so it is told from all of a system's."""

    cites: bool = False
    first: int = 1
    numbers_are_ids: bool = False
    names_ids: bool = False

    @classmethod
    def of(cls, traces: Iterable[Trace]) -> Self:
        traces = list(traces)
        marks = [(number, one) for one in traces for number in citations(one.text)]
        fits = {
            (1, False): sum(1 <= number <= _count(one) for number, one in marks),
            (0, False): sum(number < _count(one) for number, one in marks),
            (1, True): sum(str(number) in one.retrieved for number, one in marks),
        }
        names_ids = any(cls()._named(one.text, one.retrieved) != cls()._named(one.text, ()) for one in traces)
        cites = bool(marks) or names_ids or any(one.citations for one in traces)
        return cls(cites, *max(fits, key=fits.__getitem__), names_ids)

    def numbered(self, trace: Trace) -> str:
        """The reply with each mark as its passage's place, from 1."""

        def place(number: int) -> int:
            return _place(str(number), trace.retrieved) if self.numbers_are_ids else number + 1 - self.first

        is_usual = self.first == 1 and not self.numbers_are_ids
        return self._named(trace.text if is_usual else with_numbers(trace.text, place), trace.retrieved)

    def listed(self, trace: Trace) -> list[int] | None:
        """The places of the citations that come beside the reply. None if nothing tells which passages they are."""
        names = list(dict.fromkeys(trace.citations or ()))
        if any(name in trace.retrieved for name in names) or not all(map(str.isdecimal, names)):
            return [_place(name, trace.retrieved) for name in names] if trace.retrieved else None
        are_ids = any(map(str.isdecimal, trace.retrieved))
        return [NOWHERE if are_ids else int(name) + 1 - self.first for name in names]

    def _named(self, text: str, ids: Sequence[str]) -> str:
        def link(found: re.Match[str]) -> str:
            if found[1].isdecimal() or found[1] in ids:
                return f"[{found[1]}]"
            return f"{found[1]} [{_place(found[2], ids)}]" if found[2] in ids else found[1]

        def brackets(found: re.Match[str]) -> str:
            names = [found[1]] if found[1] in ids else [name.strip() for name in re.split(r"[,;]", found[1])]
            may_invent = self.names_ids and found[0][0] != "("
            if any(map(str.isdecimal, names)):
                return found[0]
            if all(name in ids or (may_invent and _LIKE_AN_ID.fullmatch(name)) for name in names):
                return "".join(f"[{_place(name, ids)}]" for name in names)
            return found[0]

        return _BRACKETS.sub(brackets, _LINK.sub(link, text))


def _count(trace: Trace) -> int:
    return len(trace.passages or trace.retrieved)


def _place(name: str, ids: Sequence[str]) -> int:
    return ids.index(name) + 1 if name in ids else NOWHERE
