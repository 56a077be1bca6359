"""How an application cites: by a passage's place, from 0 or from 1, or by its id."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ragtrust.detect.citation import citations
from ragtrust.detect.evidence import indexed
from ragtrust.detect.markdown import Edit, edited
from ragtrust.detect.text import statements, visible_places, words
from ragtrust.records import Trace
from ragtrust.tasks.application.passage_names import Source
from ragtrust.tasks.application.references import Named, Reference, References, Target

_FROM_ONE, _FROM_ZERO, _BY_ID = "from 1", "from 0", "by id"
_FIRST_NAMED = 100_000
"""Numbers from here on stand for the cited sources that are not one whole passage."""
_CLEAR_LEAD = 3
_LIKELY_PLACE, _LONGEST_LABEL = 20, 2
_MARKS_ALONE = re.compile(r"(?m)(?<=\S)\s{0,4}\n(?=(?:\[\d[\d ,;–-]*+\] ?)++$)")
"""The line break before a line of nothing but marks, which belong to the sentence above."""


class Cited:
    """A reply with each citation as a numbered mark: its passage's place from 1, or a number that stands for a name."""

    def __init__(self, trace: Trace, references: References, numbering: str) -> None:
        self._trace, self._names, self._numbering = trace, references.names, numbering
        self._numbers: dict[object, int] = {}
        self._named: list[Named] = []
        text = references.text
        edits = [Edit(one.start, one.end, self._written(one, text[one.start : one.end])) for one in references.found]
        self.text = _MARKS_ALONE.sub(" ", edited(text, edits))
        places = visible_places(trace.text)
        self._edits = [Edit(places[start], places[end - 1] + 1, new) for start, end, new in edits]
        self.marks = [
            edit._replace(text=one.kept)
            for edit, one in zip(self._edits, references.found, strict=True)
            if self._is_mark(one, text[one.start : one.end])
        ]
        """What takes its citations out of the reply as it was given."""
        self.listed = self._listed()
        """The citations that come beside the reply. None if nothing tells which passages they are."""

    def sources(self, number: int) -> tuple[Source, ...]:
        found = self._named[number - _FIRST_NAMED].sources if self._is_named(number) else (Source(number),)
        return tuple(one for one in found if 1 <= one.place <= len(self._trace.passages or self._trace.retrieved))

    def texts(self, numbers: Iterable[int]) -> tuple[str, ...]:
        passages, sources = self._trace.passages or (), (one for number in numbers for one in self.sources(number))
        return tuple(one.text or passages[one.place - 1] for one in dict.fromkeys(sources) if passages)

    def name(self, number: int) -> int | str:
        return self._named[number - _FIRST_NAMED].name if self._is_named(number) else number

    def between(self, start: int, end: int) -> str:
        """That part of the reply as it was given, with numbered marks."""
        first, last = (bisect_left(self._edits, at, key=lambda edit: edit.start) for at in (start, end))
        own = (Edit(a - start, b - start, new) for a, b, new in self._edits[first:last] if b <= end)
        return edited(self._trace.text[start:end], own)

    def _is_mark(self, reference: Reference, written: str) -> bool:
        """The judge reads whatever may be more than a citation: "[60] days", a phrase that names no passage, and a
        link's title that says something. It also reads "passage 2", which its sentence needs."""
        if reference.kept:
            return bool(reference.targets) and not written[0].isalpha()
        if any(
            isinstance(one, int) and one > _LIKELY_PLACE and not self.sources(self._number(one))
            for one in reference.targets
        ):
            return False
        title, held = written.partition("](")[0] * ("](" in written), self._trace.passages or ()
        if len(title.split()) > _LONGEST_LABEL and not set(words(title)) <= set(words(" ".join(held))):
            return False
        unknown = (one.name for one in reference.targets if not isinstance(one, int) and not one.sources)
        return not any(word.islower() for name in unknown for word in name.split()[1:])

    def _is_named(self, number: int) -> bool:
        return 0 <= number - _FIRST_NAMED < len(self._named)

    def _written(self, reference: Reference, original: str) -> str:
        numbers = tuple(map(self._number, reference.targets))
        if numbers == reference.targets and re.fullmatch(r"\[\d[\d ,;–-]*\]|[A-Za-z][\w #,]*", original):
            return original
        return reference.kept + " " * bool(reference.kept and numbers) + "".join(f"[{one}]" for one in numbers)

    def _number(self, target: Target) -> int:
        if isinstance(target, int):
            # A context that was logged as one text may number its parts itself.
            if len(self._trace.passages or ()) == 1 and len(self._names.openings) > 1 and "1" in self._names.openings:
                target = Named(str(target), tuple(self._names.openings.get(str(target), ())))
            elif self._numbering == _BY_ID:
                target = Named(str(target), tuple(self._names.ids.get(str(target), ())))
            elif target + 1 < _FIRST_NAMED:
                return target + (self._numbering == _FROM_ZERO)
            else:
                target = Named(str(target), ())
        if len(target.sources) == 1 and target.sources[0].text is None and target.sources[0].place < _FIRST_NAMED:
            return target.sources[0].place
        if (key := target.sources or target.name) not in self._numbers:
            self._numbers[key] = _FIRST_NAMED + len(self._named)
            self._named.append(target)
        return self._numbers[key]

    def _listed(self) -> list[int] | None:
        names = list(dict.fromkeys(self._trace.citations or ()))
        if _lists_places(self._trace):
            return [self._number(int(name)) for name in names]
        named = [Named(name, self._names.find(name)) for name in names]
        if not (self._trace.retrieved or any(one.sources for one in named)):
            return None
        return list(dict.fromkeys(map(self._number, named)))


@dataclass(frozen=True)
class Style:
    """One reply may fit several styles, so all of a system's replies vote, and none decides for the others."""

    cites: bool = False
    numbering: str = _FROM_ONE
    is_settled: bool = True
    """If not, too few replies bear the numbering out, and it holds only for those that show it."""

    @classmethod
    def of(cls, traces: Iterable[Trace]) -> Self:
        replies = [_Reply(trace) for trace in traces]
        citing = [reply for reply in replies if reply.cites()]
        # A lone mark in a log without citations is a year or a slip.
        is_usual = len(citing) > 1 or (len(replies) <= 2 and any(reply.finds_a_passage() for reply in citing))
        style, best = cls(is_usual or any(reply.trace.citations for reply in replies)), 0
        for numbering in (_FROM_ZERO, _BY_ID):
            if not (showing := [reply for reply in citing if reply.shows(numbering)]):
                continue
            votes = Counter(reply.vote(numbering) for reply in citing)
            # Citations that are all off by one look like counting from 0, so some reply must have a [0] too.
            is_shown = len(showing) > 1 or (
                votes[1] >= _CLEAR_LEAD * votes[-1] and any(reply.proves(numbering) for reply in showing)
            )
            if is_shown and (lead := votes[1] - votes[-1]) > best:
                style, best = replace(style, numbering=numbering, is_settled=lead > 1), lead
        return style

    def read(self, trace: Trace) -> Cited:
        reply = _Reply(trace)
        return reply.read(self.numbering if self.is_settled or reply.shows(self.numbering) else _FROM_ONE)


class _Reply:
    """What one reply's citations say of the numbering."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self._references = trace, References(trace)
        self._numbers = {one for found in self._references.found for one in found.targets if isinstance(one, int)}
        self._numbers.update(map(int, trace.citations or ()) if _lists_places(trace) else ())

    def read(self, numbering: str) -> Cited:
        return Cited(self.trace, self._references, numbering)

    def cites(self) -> bool:
        return bool(self._numbers) or any(one.targets for one in self._references.found)

    def finds_a_passage(self) -> bool:
        cited = self.read(_FROM_ONE)
        return any(map(cited.sources, citations(cited.text)))

    def shows(self, numbering: str) -> bool:
        """Whether it has a number that is a sign of this numbering."""
        return (
            0 in self._numbers
            if numbering == _FROM_ZERO
            else any(str(n) in self.trace.retrieved for n in self._numbers)
        )

    def proves(self, numbering: str) -> bool:
        """Whether such a number leads to the passage that fits its sentence best."""
        fits = self._fits(numbering)
        return any(fit == 1 and (number == 1 or numbering == _BY_ID) for number, fit in fits)

    def vote(self, numbering: str) -> int:
        """1 if its citations fit their sentences better than when counted from 1, -1 if worse, and 0 if as well."""
        if not self._numbers or (numbering == _BY_ID and not any(map(str.isdecimal, self.trace.retrieved))):
            return 0
        own, usual = (sum(fit for _, fit in self._fits(one)) for one in (numbering, _FROM_ONE))
        return (own > usual + 1e-9) - (usual > own + 1e-9)

    def _fits(self, numbering: str) -> Iterator[tuple[int, float]]:
        """Each citation that leads to a passage, with how much of its sentence that holds: 1 if no other holds more."""
        cited, passages = self.read(numbering), indexed(self.trace.passages)
        said: Sequence[tuple[str, list[int]]] = [(one, citations(one)) for one in statements(cited.text)]
        for sentence, numbers in [(cited.text, cited.listed)] if cited.listed else said:
            shared = passages.shared(sentence) if numbers else ()
            for number in numbers:
                if sources := cited.sources(number):
                    held = max(shared[one.place - 1] for one in sources) if len(shared) else 0
                    yield number, float((held + 1) / (np.max(shared, initial=0) + 1))


def _lists_places(trace: Trace) -> bool:
    """Whether the column `citations` holds places, and no ids."""
    names = trace.citations or ()
    return all(name.isdecimal() and len(name) < 7 for name in names) and not any(map(str.isdecimal, trace.retrieved))
