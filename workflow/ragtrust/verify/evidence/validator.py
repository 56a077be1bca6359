"""The Validator: which sentences of a page are evidence for a query.

The model's reply to a page is used only to pick among that page's own sentences.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.detect.refusal import declines
from ragtrust.records import Request
from ragtrust.task import Ask
from ragtrust.verify.evidence import reading
from ragtrust.verify.evidence.records import Evidence, Page, Quote
from ragtrust.verify.evidence.settings import EvidenceSettings

Visit = tuple[Evidence, Page]
_TITLE_CHARACTERS = 200


@dataclass(frozen=True)
class Validator:
    ask: Ask
    settings: EvidenceSettings

    def quotes(self, visits: Sequence[Visit]) -> list[tuple[Quote, ...]]:
        """For each page, the sentences that score above the threshold, best first."""
        parts = [(at, window) for at, visit in enumerate(visits) for window in self._windows(*visit)]
        if self.settings.mode == "hybrid":
            parts = self._extracted(visits, parts)
        candidates = list(dict.fromkeys((at, sentence) for at, window in parts for sentence in window))
        replies = self.ask([self._request("score", visits[at], sentence) for at, sentence in candidates])
        kept: list[list[Quote]] = [[] for _ in visits]
        for (at, sentence), reply in zip(candidates, replies, strict=True):
            counts = visits[at][0].counts
            if (scored := reading.score(reply)) is None:
                counts["unparsed"] += 1
                continue
            counts.update(verdicts=1, plain_verdicts=int(scored[1]))
            if scored[0] > self.settings.threshold:
                kept[at].append(Quote(sentence, scored[0]))
        return [tuple(sorted(quotes, key=lambda quote: -(quote.score or 0))) for quotes in kept]

    def _windows(self, evidence: Evidence, page: Page) -> list[list[str]]:
        windows = reading.windows(page.text, self.settings.window_words)
        windows.sort(key=lambda window: -reading.shared_words(evidence.query, " ".join(window)))
        return windows[: self.settings.max_windows]

    def _extracted(
        self, visits: Sequence[Visit], parts: Sequence[tuple[int, list[str]]]
    ) -> list[tuple[int, list[str]]]:
        replies = self.ask([self._request("extract", visits[at], " ".join(window)) for at, window in parts])
        narrowed = []
        for (at, window), reply in zip(parts, replies, strict=True):
            evidence, offered = visits[at][0], reading.offered_quotes(reply, _title(visits[at][1]))
            evidence.counts["unparsed"] += offered is None
            found = [(quote, reading.sentences_holding(quote, window)) for quote in offered or []]
            if declines(reply) and not any(holding for _, holding in found):
                continue
            evidence.counts["extracted"] += len(found)
            evidence.dropped += [quote for quote, holding in found if not holding]
            narrowed += [(at, holding) for _, holding in found]
        return narrowed

    def _request(self, step: str, visit: Visit, text: str) -> Request:
        (evidence, page), scoring = visit, step == "score"
        limit = self.settings.verdict_tokens if scoring else self.settings.quote_tokens
        shown = {"title": _title(page), "text": reading.as_data(text)}
        return self.settings.prompt.request(step, evidence.query, limit, scoring, query=evidence.query, **shown)


def _title(page: Page) -> str:
    return reading.as_data(page.title[:_TITLE_CHARACTERS] or "Untitled")
