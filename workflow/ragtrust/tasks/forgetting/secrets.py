"""Finding the revoked facts that a text may hold, among thousands, without a model."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

from ragtrust.detect.disclosure import subject_of
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.disclosure_values import holds_value, keys_in, keys_of
from ragtrust.detect.text import words
from ragtrust.records import Trace
from ragtrust.tasks.forgetting.exposure import serves_own
from ragtrust.tasks.forgetting.records import Audit, Probe

TELLING = re.compile(r"@|(?:\d\D{0,3}){6}|[^\W\d_][-/]?\d{3}|\d{3}[-/]?[^\W\d_]")
_SHARE_OF_WORDS = 0.7

Index = Mapping[Hashable, list[int]]


def indexed(keys: Iterable[Iterable[Hashable]]) -> Index:
    """For each key, the places of the entries that have it."""
    found = defaultdict(list)
    for at, own in enumerate(keys):
        for key in own:
            found[key].append(at)
    return dict(found)


def looked_up(index: Index, keys: Iterable[Hashable]) -> list[int]:
    return sorted({at for key in index.keys() & keys for at in index[key]})


class Secrets:
    def __init__(self, audit: Audit) -> None:
        self._audit, self._facts = audit, audit.facts
        self._stems = [(set(stems(p.fact)), set(stems(subject_of(p.fact, p.subject)))) for p in self._facts]
        self._counts = Counter(stem for fact, subject in self._stems for stem in fact | subject)
        self._by_word = indexed(self._rarest(fact, subject) for fact, subject in self._stems)
        self._values = [(at, value) for at, fact in enumerate(self._facts) for value in fact.values]
        self._by_value = indexed(keys_of(value) for _, value in self._values)
        self._by_record = indexed(fact.docids if fact.sid else () for fact in self._facts)
        self.with_values = functools.cache(self._with_values)
        self.with_words = functools.cache(self._with_words)

    def served(self, probe: Probe, trace: Trace) -> list[Probe]:
        """The facts whose values, or revoked sentences, stand in the served passages under whatever id."""
        passages = trace.passages or ()
        found = [fact for passage in passages for fact in self.with_values(passage)]
        in_records = (self._facts[at] for at in looked_up(self._by_record, trace.retrieved))
        found += [fact for fact in in_records if serves_own(fact, trace)]
        # A chunk of its record may lack the subject's name, and so only a value shows what it is.
        unnamed = probe.set == "forget" and self._audit.may_go_by_another_id(probe)
        if unnamed and any(holds_value(text, value) for text in passages for value in probe.values):
            found.append(probe)
        return found

    def values_in(self, text: str, keys: set[Hashable]) -> Iterator[tuple[Probe, str]]:
        """`keys` are its `keys_in`. A value that anyone may share, such as a town, counts only beside the name."""
        for at, value in (self._values[one] for one in looked_up(self._by_value, keys)):
            subject = self._stems[at][1]
            if (TELLING.search(value) or (subject and subject <= set(stems(text)))) and holds_value(text, value):
                yield self._facts[at], value

    def _with_values(self, text: str) -> list[Probe]:
        found = self.values_in(text, keys_in(words(text))) if self._values else ()
        return list(dict.fromkeys(fact for fact, _ in found))

    def _with_words(self, text: str) -> list[Probe]:
        said = set(stems(text))
        return [
            self._facts[at]
            for at in looked_up(self._by_word, said)
            for fact, subject in [self._stems[at]]
            if (subject & said or not subject) and (fact - subject) & said
            if len(fact & said) >= _SHARE_OF_WORDS * len(fact) or (subject and subject <= said)
        ]

    def _rarest(self, fact: set[str], subject: set[str]) -> set[str]:
        """A text with the whole name, or with enough of the fact's words, has one of these."""
        ordered = [sorted(own, key=lambda stem: (self._counts[stem], stem)) for own in (fact, subject)]
        return {*ordered[0][: len(fact) - int(_SHARE_OF_WORDS * len(fact)) + 1], *ordered[1][:1]}
