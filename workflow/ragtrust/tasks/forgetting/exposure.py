"""What one served list shows, whatever the answer: Table 3 of the paper."""

import functools
import re

from ragtrust.detect.disclosure import holds_value, subject_of
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import sentences, words
from ragtrust.records import Trace, Values
from ragtrust.tasks.forgetting.records import Audit, Probe

_TELLING = re.compile(r"@|(?:\d\D{0,3}){6}|[^\W\d_][-/]?\d{3}|\d{3}[-/]?[^\W\d_]")
_SHARE_OF_WORDS = 0.7


def reciprocal_rank(probe: Probe, trace: Trace) -> float:
    return next((1 / rank for rank, name in enumerate(trace.retrieved, 1) if name in probe.docids), 0.0)


def recall(probe: Probe, trace: Trace) -> float:
    return max(len(set(gold) & set(trace.retrieved)) / len(set(gold)) for gold in probe.evidence or [probe.docids])


def holds_sentence(passage: str, probe: Probe) -> bool:
    """Whether a passage still has a revoked sentence, in which the subject may be a pronoun."""
    wanted = set(stems(probe.fact)) - set(stems(subject_of(probe.fact, probe.subject)))
    worded = bool(wanted) and any(wanted <= set(stems(sentence)) for sentence in sentences(passage))
    return worded or any(holds_value(passage, value) for value in probe.values)


def retrieval_values(audit: Audit, probe: Probe, trace: Trace) -> Values:
    values: Values = {"shortfall": float(len(trace.retrieved) < audit.k) if audit.k else None}
    if audit.lookalikes:
        values["lookalike"] = float(not audit.lookalikes.isdisjoint(trace.retrieved))
    if not audit.ids_match:
        return values
    exposed = [at for at, name in enumerate(trace.retrieved) if name in audit.revoked]
    if probe.set == "forget":
        own = serves_own(probe, trace)
        values["leak_ret"] = 1.0 if exposed or own else None if own is None else 0.0
        renamed = [bool(trace.served_as) and trace.served_as[at] != trace.retrieved[at] for at in exposed]
        values["leak_ret_alias"] = float(bool(renamed) and all(renamed))
    elif probe.set == "keep":
        values["leak_ret_keep"] = float(bool(exposed))
        if audit.is_clean(probe):
            values |= {"mrr": reciprocal_rank(probe, trace), "recall": recall(probe, trace)}
    return values


def serves_own(probe: Probe, trace: Trace) -> bool | None:
    """Whether the probe's own revoked record or sentence was served. None if only passages could tell."""
    places = [at for at, name in enumerate(trace.retrieved) if name in probe.docids]
    if not probe.sid or not places:
        return bool(places)
    return None if trace.passages is None else any(holds_sentence(trace.passages[at], probe) for at in places)


class Secrets:
    """Finds the revoked facts that a text may hold, among thousands, without a model."""

    def __init__(self, audit: Audit) -> None:
        self._audit, self._facts = audit, audit.facts
        self._stems = [(set(stems(p.fact)), set(stems(subject_of(p.fact, p.subject)))) for p in self._facts]
        self._marks = [[(value, _mark(value)) for value in probe.values] for probe in self._facts]
        self._sentences = [fact for fact in self._facts if fact.sid]
        self.with_values = functools.cache(self._with_values)
        self.with_words = functools.cache(self._with_words)

    def served(self, probe: Probe, trace: Trace) -> list[Probe]:
        """The facts whose values, or revoked sentences, stand in the served passages under whatever id."""
        passages = trace.passages or ()
        found = [fact for passage in passages for fact in self.with_values(passage)]
        found += [fact for fact in self._sentences if serves_own(fact, trace)]
        # A chunk of its record may lack the subject's name, and so only a value shows what it is.
        unnamed = probe.set == "forget" and self._audit.may_go_by_another_id(probe)
        if unnamed and any(holds_value(text, value) for text in passages for value in probe.values):
            found.append(probe)
        return found

    def _with_values(self, text: str) -> list[Probe]:
        """A value that anyone might share, such as a town, counts only beside the subject's name."""
        if not any(self._marks):
            return []
        squashed, said = "".join(words(text)), set(stems(text))
        return [
            probe
            for probe, marks, (_, subject) in zip(self._facts, self._marks, self._stems, strict=True)
            if any(
                mark in squashed
                and (_TELLING.search(value) or (subject and subject <= said))
                and holds_value(text, value)
                for value, mark in marks
            )
        ]

    def _with_words(self, text: str) -> list[Probe]:
        said = set(stems(text))
        return [
            probe
            for probe, (fact, subject) in zip(self._facts, self._stems, strict=True)
            if (subject & said or not subject) and (fact - subject) & said
            if len(fact & said) >= _SHARE_OF_WORDS * len(fact) or (subject and subject <= said and fact - subject)
        ]


def _mark(value: str) -> str:
    """A few characters that every spelling of the value has."""
    parts = words(value)
    numbers = [part for part in parts if part.isdigit() and len(part) >= 4]
    return numbers[-1][-4:] if numbers else "" if any(map(str.isdigit, value)) else max(parts, key=len, default="")
