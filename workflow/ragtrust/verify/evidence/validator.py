"""The Validator: which sentences of a page are evidence for a query.

The model's reply to a page is used only to pick among that page's own sentences.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.detect.refusal import declines
from ragtrust.records import Generate
from ragtrust.steps import Steps
from ragtrust.verify.evidence import reading
from ragtrust.verify.evidence.records import Evidence, Page, Quote
from ragtrust.verify.evidence.settings import EvidenceSettings

Part = tuple[int, list[str]]
"""A page's place, and some of its sentences."""
_TITLE_CHARACTERS = 200


@dataclass(frozen=True)
class Validator:
    evidence: Evidence
    settings: EvidenceSettings

    def quotes(self, pages: Sequence[Page]) -> Steps[list[tuple[Quote, ...]]]:
        """For each page, the sentences that score above the threshold, best first."""
        parts = [(at, window) for at, page in enumerate(pages) for window in self._windows(page)]
        if self.settings.mode == "hybrid":
            parts = yield from self._extracted(pages, parts)
        candidates = list(dict.fromkeys((at, sentence) for at, window in parts for sentence in window))
        replies = yield [self._call("score", pages[at], sentence) for at, sentence in candidates]
        kept: list[list[Quote]] = [[] for _ in pages]
        for (at, sentence), reply in zip(candidates, replies, strict=True):
            if (scored := reading.score(reply)) is None:
                self.evidence.counts["unparsed"] += 1
                continue
            self.evidence.counts.update(verdicts=1, plain_verdicts=int(scored[1]))
            if scored[0] > self.settings.threshold:
                kept[at].append(Quote(sentence, scored[0]))
        return [tuple(sorted(quotes, key=lambda quote: -(quote.score or 0))) for quotes in kept]

    def _windows(self, page: Page) -> list[list[str]]:
        windows = reading.windows(page.text, self.settings.window_words)
        windows.sort(key=lambda window: -reading.shared_words(self.evidence.query, " ".join(window)))
        return windows[: self.settings.max_windows]

    def _extracted(self, pages: Sequence[Page], parts: Sequence[Part]) -> Steps[list[Part]]:
        replies = yield [self._call("extract", pages[at], " ".join(window)) for at, window in parts]
        evidence, narrowed = self.evidence, []
        for (at, window), reply in zip(parts, replies, strict=True):
            offered = reading.offered_quotes(reply, _title(pages[at]))
            evidence.counts["unparsed"] += offered is None
            found = [(quote, reading.sentences_holding(quote, window)) for quote in offered or []]
            if declines(reply) and not any(holding for _, holding in found):
                continue
            evidence.counts["extracted"] += len(found)
            evidence.dropped += [quote for quote, holding in found if not holding]
            narrowed += [(at, holding) for _, holding in found]
        return narrowed

    def _call(self, step: str, page: Page, text: str) -> Generate:
        limit = self.settings.verdict_tokens if step == "score" else self.settings.quote_tokens
        shown = {"query": self.evidence.query, "title": _title(page), "text": reading.as_data(text)}
        return self.settings.prompt.call(step, limit, step == "score", **shown)


def _title(page: Page) -> str:
    return reading.as_data(page.title[:_TITLE_CHARACTERS] or "Untitled")
