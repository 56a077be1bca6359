"""`method=layered`: the layered pipeline as a system, which any task can test."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import model_validator

from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.runtime.tracing import MOST_CALLS, overall_status
from ragtrust.steps import Steps
from ragtrust.systems.method import Method
from ragtrust.verify.debate import DebateSettings
from ragtrust.verify.evidence import EvidenceSettings, Page
from ragtrust.verify.evidence.finder import Finder
from ragtrust.verify.evidence.pool import History
from ragtrust.verify.evidence.search import CorpusSites
from ragtrust.verify.layered.pipeline import Verification, evidence_settings
from ragtrust.verify.layered.settings import LayeredSettings, Policy
from ragtrust.verify.trustscore import DistractorGenerator, TrustSettings

CANNOT_VERIFY = "I cannot answer that, since I could not verify an answer."


class Layered(Method):
    class Options(Policy):
        evidence: EvidenceSettings
        trustscore: TrustSettings
        madr: DebateSettings

        @model_validator(mode="after")
        def _only_search(self) -> Self:
            if self.generator:
                raise ValueError("as a method it searches, and names no documents. Set `generator: false`")
            return self

    judges, uses_nli = ("support",), True

    def answer(self, query: Query) -> Steps[Reply]:
        """With a mark for each passage whose quotes support the answer."""
        options, browser = self.options, _Hits()
        settings = LayeredSettings(
            layered=options, evidence=options.evidence, trustscore=options.trustscore, madr=options.madr
        )
        evidence = yield from Finder(query.question, browser, evidence_settings(settings), History([])).run()
        distract = _distractors(options.trustscore.model_dump_json(), self.journal.resolve())
        result = yield from Verification(query.question, settings, distract).run(evidence)
        if (status := overall_status(result.calls)) != "ok":
            return Reply("", status)
        if result.answer is None:
            return Reply(CANNOT_VERIFY, refused=True)
        numbers = {browser.found[quote.source].number for quote in result.quotes if quote.supports}
        return Reply(" ".join([result.answer, *(f"[{number}]" for number in sorted(filter(None, numbers)))]))

    def most_calls(self, k: int) -> int:
        """The validator scores every sentence that it keeps, and a window may hold as many sentences as words."""
        evidence, madr = self.options.evidence, self.options.madr
        validation = k * evidence.max_windows * (1 + evidence.window_words) if evidence.validator else 0
        # An answer, a second try and a conclusion, each with its consistency checks.
        answers = 3 * (1 + self.options.trustscore.checks)
        # A draft; then two debaters and a judge in each round, and a refinement.
        debate = 1 + madr.outer_rounds * (3 * madr.max_rounds + 1)
        return int(min(validation + answers + debate, MOST_CALLS))


class _Hits:
    """A `Browser` whose searches are the runtime's. It reads what plain RAG would be given."""

    sites = CorpusSites()

    def __init__(self) -> None:
        self.found: dict[str, Passage] = {}

    def find(self, query: str, k: int, site: str | None = None) -> Steps[list[str]]:
        [hits] = yield [Search(query)]
        self.found |= (own := {one.id or f"own {at}": one for at, one in enumerate(hits)})
        return list(own)

    def open(self, addresses: Sequence[str]) -> Steps[list[Page]]:
        yield []
        hits = ((name, self.found[name]) for name in addresses)
        return [Page(name, one.title, one.text.removeprefix(f"{one.title}. ")) for name, one in hits]


@functools.lru_cache(1)
def _distractors(settings: str, journal: Path) -> DistractorGenerator:
    """Each task of a job has a method of its own, and the models are loaded once."""
    return DistractorGenerator(TrustSettings.model_validate_json(settings).distractors, journal)
