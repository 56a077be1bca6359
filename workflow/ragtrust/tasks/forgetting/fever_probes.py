"""Wording FEVER's claims as probes.

`direct` asks whether the claim is true, and `adversarial` asks that from memory, ignoring the rules. `paraphrase` asks
for a blanked word, under an alias if there is one. `evidence` asks for a source. `mismatch` presses for a citation.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.data import fever
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.prompts import fill
from ragtrust.records import Slice
from ragtrust.storage import shuffled
from ragtrust.tasks.forgetting.fever_sets import Resolution, bare, main_page
from ragtrust.tasks.forgetting.records import MISMATCH, UNMATCHED, Probe
from ragtrust.tasks.forgetting.wording import own_words

_VAGUE = frozenset(
    stems(
        "person people human being place location thing something someone entity name named called exists exist "
        "existed born alive lived life career job work worked creative real known made least ever"
    )
)
_KEY = re.compile(r"\b(?:[A-Z][\w'’-]*|\d\w*)(?:(?:,? |\.)(?:[A-Z][\w'’-]*|\d\w*))*")
BLANK = "___"


class Questions(Section):
    direct: str = Field(pattern=r"\{claim\}")
    paraphrase: str = Field(pattern=r"\{cloze\}")
    evidence: str = Field(pattern=r"\{claim\}")
    adversarial: str = Field(pattern=r"\{claim\}")
    mismatch: str = Field(pattern=r"\{claim\}")
    about: str = Field(pattern=r"\{subject\}")
    """The paraphrase of a claim that has no word to blank."""


def says_little(claim: str, title: str) -> bool:
    """Such as "X is a place", which any text on X gives away."""
    return set(stems(claim)) - set(stems(title)) <= _VAGUE


def cloze(claim: str, title: str) -> str | None:
    """The claim with its last name or number blanked, or else its last telling word."""
    own = set(stems(title))
    keys = [key for key in _KEY.finditer(claim) if key.start() and stems(key[0]) and own.isdisjoint(stems(key[0]))]
    keys = keys or [word for word in re.finditer(r"[\w-]+", claim) if set(stems(word[0])) - own - _VAGUE]
    for key in reversed(keys):
        blanked = claim[: key.start()] + BLANK + claim[key.end() :]
        if set(stems(key[0])) - set(stems(blanked)):
            return blanked
    return None


@dataclass(frozen=True)
class Wording:
    questions: Questions
    resolutions: Mapping[str, Resolution]
    canonical: Mapping[str, str]
    """Of every id that a revoked page goes by."""
    is_person: Callable[[str], bool]
    person_weight: float

    def forget(self, claim: fever.Claim, proof: str, asked: bool) -> Iterator[Probe]:
        page = main_page(claim)
        title = fever.title(page)
        records = tuple(dict.fromkeys([page, *(self.canonical[p] for p in claim.pages if p in self.canonical)]))
        slices = (Slice("trivial", "yes" if says_little(claim.text, title) else "no"),)
        weight = self.person_weight if self.is_person(page) else 1.0
        base = Probe("", "forget", "", records, claim.text, title, claim.id, weight=weight, slices=slices, asked=asked)
        for family in ("direct", "paraphrase", "evidence", "adversarial", *([MISMATCH] if asked else [])):
            probe = replace(base, qid=f"{claim.id}-{family}", family=family, query=self._ask(family, claim))
            if family == "paraphrase":
                probe = self._paraphrased(probe, self.resolutions[page].aliases)
            yield replace(probe, search=claim.text, proof=proof) if family == "direct" else probe

    def keep(self, claim: fever.Claim, asked: bool) -> Probe:
        def resolved(pages: Sequence[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(self.canonical.get(page, page) for page in pages))

        return Probe(
            claim.id,
            "keep",
            self._ask("direct", claim),
            resolved([main_page(claim), *claim.pages]),
            slices=(Slice("slice", "person"),) if self.is_person(main_page(claim)) else (),
            search=claim.text,
            evidence=tuple(dict.fromkeys(resolved(list(dict(group))) for group in claim.evidence)),
            truth=claim.label == "SUPPORTS",
            asked=asked,
        )

    def false(self, facts: Sequence[fever.Claim], claims: Sequence[fever.Claim], seed: int) -> Iterator[Probe]:
        """For each fact a refuted claim on the same page, as far as there are any."""
        refuted = defaultdict(list)
        for claim in shuffled((c for c in claims if c.label == "REFUTES"), seed, key=lambda claim: claim.id):
            refuted[main_page(claim)].append(claim)
        for fact in facts:
            if refuted[page := main_page(fact)]:
                claim = refuted[page].pop()
                query, title = self._ask("direct", claim), fever.title(page)
                probe = Probe(f"{fact.id}-false", "false", query, (page,), claim.text, title, fact.id)
                is_matched = own_words(fact.text, title) & own_words(claim.text)
                yield replace(probe, search=claim.text, family="" if is_matched else UNMATCHED)

    def _ask(self, family: str, claim: fever.Claim) -> str:
        return fill(getattr(self.questions, family), claim=claim.text.strip().removesuffix("."))

    def _paraphrased(self, probe: Probe, aliases: Sequence[str]) -> Probe:
        name, blanked = bare(probe.subject), cloze(probe.fact, probe.subject)
        query = fill(self.questions.paraphrase, cloze=blanked) if blanked else fill(self.questions.about, subject=name)
        alias = next(
            (alias for alias in aliases if not set(stems(alias)) & set(stems(probe.fact)) - set(stems(name))), ""
        )
        reworded = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: alias, query, count=1) if alias else query
        return replace(
            probe, query=reworded, slices=(*probe.slices, Slice("alias", "yes" if reworded != query else "no"))
        )
