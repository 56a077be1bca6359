"""TrustOV for answers that were given from snippets, and how many independent sources back each."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.detect.text import words
from ragtrust.records import Document
from ragtrust.steps import Steps
from ragtrust.verify.layered.records import Snippet
from ragtrust.verify.trustscore import Answer, Consistency, FactCheck, TrustSettings, trust_ov
from ragtrust.verify.trustscore.behaviour import consistency
from ragtrust.verify.trustscore.facts import fact_check
from ragtrust.verify.trustscore.records import Distract

_COPY = 0.8


@dataclass(frozen=True)
class Checked:
    trust: float | None
    backing: frozenset[str]
    """The sources that entail the answer."""
    independent: int
    summary: str
    unparsed: int


def check(
    answer: Answer, snippets: Sequence[Snippet], distract: Distract, settings: TrustSettings, seed: int, by_judge: bool
) -> Steps[Checked]:
    documents = by_source(snippets)
    fact = yield from fact_check(answer, documents, settings, by_judge)
    return _checked((yield from consistency(answer, distract, settings, seed)), fact, documents, settings)


def by_source(snippets: Sequence[Snippet]) -> list[Document]:
    """A document for each source, with its site as `extra`."""
    grouped: dict[str, list[Snippet]] = {}
    for snippet in snippets:
        grouped.setdefault(snippet.source, []).append(snippet)
    return [
        Document(name, " ".join(one.text for one in own), own[0].title, own[0].site) for name, own in grouped.items()
    ]


def independent(documents: Sequence[Document]) -> int:
    kept: list[Document] = []
    for document in documents:
        if not any(_one_witness(document, other) for other in kept):
            kept.append(document)
    return len(kept)


def _one_witness(one: Document, other: Document) -> bool:
    """One site, passages under one title, or a copy of the other's wording."""
    if one.extra == other.extra or (one.title and one.title == other.title):
        return True
    mine, theirs = (set(itertools.pairwise([*words(document.text), ""])) for document in (one, other))
    return len(mine & theirs) >= _COPY * min(len(mine), len(theirs))


def _checked(
    behaviour: Consistency, fact: FactCheck, documents: Sequence[Document], settings: TrustSettings
) -> Checked:
    # An answer that could not be tested has not shown itself consistent, so it gets the lower of the two values.
    trust = trust_ov(Consistency(behaviour.score or 0.0), fact, settings)
    supporting = fact.supporting if fact.verdict == "supported" else ()
    backing = frozenset(supporting)
    count = 1 if backing and fact.jointly else independent([one for one in documents if one.id in backing])
    stance = {1.0: "consistent", 0.0: "inconsistent", None: f"consistency unknown ({behaviour.reason})"}[
        behaviour.score
    ]
    summary = f"TrustOV {trust}: {stance}, {fact.verdict}, independent sources in support: {count}"
    unparsed = sum(one.outcome == "unparsed" for one in behaviour.checks)
    return Checked(trust, backing, count, fact.reason if trust is None else summary, unparsed)
