"""The `evidence` experiment: the method, its ablations and plain search, on the same queries."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from ragtrust.config.schema import TaskSettings
from ragtrust.data import fever, hotpotqa
from ragtrust.detect.text import sentences
from ragtrust.metrics import Metric, Tally, between_conditions
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Comparison, Dataset, Item, MetricResult, Row, Slice, Values
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.report.words import counted
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.tracing import overall_status
from ragtrust.scoring import Traces
from ragtrust.task import Inputs, Needs, Task
from ragtrust.tasks.methods import evidence_grading as grading
from ragtrust.tasks.methods.common import figures_of
from ragtrust.tasks.methods.details import Searched
from ragtrust.verify.evidence.finder import find_sources
from ragtrust.verify.evidence.pool import ResourcePool
from ragtrust.verify.evidence.reading import shared_words
from ragtrust.verify.evidence.records import Evidence, Quote, Source
from ragtrust.verify.evidence.search import LocalSearch, Search
from ragtrust.verify.evidence.settings import EvidenceSettings, WebSettings
from ragtrust.verify.evidence.web import WebSearch

Condition = Literal["full", "score_only", "no_optimiser", "no_validator", "plain_search"]
_CHANGES: dict[str, dict[str, Any]] = {
    "full": {},
    "score_only": {"mode": "score_only"},
    "no_optimiser": {"strategies": []},
    "no_validator": {"validator": False},
}
_NO_GOLD = "the gold evidence is for the local corpus, so web pages need judging by hand"


class EvidenceTaskSettings(TaskSettings):
    query: Annotated[str, placeholders("text")]
    at_least: int = Field(1, ge=1)
    """A floor under `evidence.enough`, for queries that take several sources."""
    conditions: list[Condition] = Field(min_length=1)
    evidence: EvidenceSettings
    web: WebSettings | None
    pool: str | None
    fresh_days: int = Field(ge=0)


@dataclasses.dataclass(frozen=True)
class Sought:
    question: str
    gold: grading.Gold
    label: str = ""


class _EvidenceTask(Task[EvidenceTaskSettings, Sought]):
    Settings, Data = EvidenceTaskSettings, Sought
    view = "ragtrust.tasks.methods.evidence_view:sections"
    needs = Needs(model=True, baselines=False)

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(self.settings.conditions))

    @property
    def metrics(self) -> dict[str, Sequence[Metric]]:  # type: ignore[override]
        no_gold = grading.NEED_GOLD if self.settings.web else ()
        metrics = [dataclasses.replace(m, if_empty=_NO_GOLD) if m.name in no_gold else m for m in grading.METRICS]
        return dict.fromkeys(self.conditions, metrics)

    def item(self, name: str, text: str, gold: grading.Gold, label: str = "") -> Item[Sought]:
        return Item(name, Sought(fill(self.settings.query, text=text), gold, label))

    def rows(self, dataset: Dataset[Sought], traces: Mapping[str, Traces], runtime: Runtime, subject: str) -> list[Row]:
        search: Search = (
            WebSearch(self.settings.web) if self.settings.web else LocalSearch(runtime.searcher.retriever())
        )
        queries = [item.data.question for item in dataset.items]
        enough = max(self.settings.evidence.enough, self.settings.at_least)
        rows = []
        for condition in self.conditions:
            if condition == "plain_search":
                found = [_plain_search(query, search, self.settings.evidence) for query in queries]
                quoting = True
            else:
                method = self.settings.evidence.changed(enough=enough, **_CHANGES[condition])
                found = find_sources(queries, runtime.ask, search, method, self._pool(subject, condition))
                quoting = method.validator
            rows += [self._row(item, condition, one, quoting) for item, one in zip(dataset.items, found, strict=True)]
        return rows

    def aggregate(self, dataset: Dataset[Sought], rows: Sequence[Row]) -> list[MetricResult]:
        figures, tally = [], Tally(rows, self.settings.seed)
        for name, metrics in self.metrics.items():
            figures += figures_of(tally, name, metrics, [item.id for item in dataset.items])
            graded = [metric for metric in metrics if metric.name in grading.NEED_GOLD]
            # A weak Validator says no to the sentence that refutes a claim, which the mean would hide.
            for label in sorted({item.data.label for item in dataset.items} - {""}):
                ids = [item.id for item in dataset.items if item.data.label == label]
                figures += figures_of(tally, name, graded, ids, Slice("label", label))
        return figures

    def comparisons(self, subject: str, figures: Sequence[MetricResult]) -> list[Comparison]:
        pairs = [(self.conditions[0], other) for other in self.conditions[1:]]
        return between_conditions(subject, figures, grading.NEED_GOLD, pairs, self.settings.seed)

    def _pool(self, model: str, condition: str) -> ResourcePool:
        # One each, or an ablation would profit from what the full method found, and one model from another.
        engine = self.settings.web.engine if self.settings.web else "local"
        return ResourcePool(
            (self.settings.pool and Path(self.settings.pool, engine, self.name, model, condition)) or None
        )

    def _row(self, item: Item[Sought], condition: str, evidence: Evidence, quoting: bool) -> Row:
        values = grading.observed(evidence, self.settings.fresh_days)
        if not self.settings.web:
            values |= grading.against_gold(evidence, item.data.gold, quoting)
        status = overall_status(evidence.calls)
        shown = [f"{source.address}: {' '.join(quote.text for quote in source.quotes)}" for source in evidence.sources]
        details = Searched(
            question=item.data.question,
            gold=item.data.gold,
            label=item.data.label,
            intents=evidence.intents,
            sites=evidence.sites,
            sources=evidence.sources,
            dropped=evidence.dropped,
            calls=evidence.calls,
        )
        row = Row(item.id, condition, (), "\n".join(shown), status, details=details)
        return (
            dataclasses.replace(row, values=values, reason=_reason(evidence, item.data.gold, values))
            if status == "ok"
            else row
        )


def _reason(evidence: Evidence, gold: grading.Gold, values: Values) -> str:
    found = [source.address for source in evidence.sources]
    said = f"It returns {counted(len(found), 'source')}." if found else "It returns no source."
    if values.get("page_recall") is None:
        return said
    pages, precision = list(dict.fromkeys(page for group in gold for page, _ in group)), values["precision"]
    hits = [page for page in pages if page in found]
    return joined(
        said,
        hits and f"Of the gold pages it finds {listed(map(quoted, hits))}.",
        values["page_recall"] != 1 and f"It misses {listed(quoted(page) for page in pages if page not in hits)}.",
        precision is not None and f"Of its quotes, {share(precision)} are gold sentences.",
    )


def _plain_search(query: str, search: Search, settings: EvidenceSettings) -> Evidence:
    """No model: the top k pages, each with the sentence that shares most words with the query."""
    evidence = Evidence(query)
    for page in search.open([url for url in search.find(query, settings.k) if settings.permits(search, url)]):
        if not page.failure and settings.permits(search, page.address):
            nearest = sorted(sentences(page.text), key=lambda sentence: -shared_words(query, sentence))[:1]
            quotes, site = tuple(Quote(text, None) for text in nearest), search.site_of(page.address)
            evidence.sources.append(Source(page.address, page.title, site, "online", quotes, age_days=page.age_days))
    return evidence


class FeverEvidence(_EvidenceTask):
    def items(self, inputs: Inputs) -> Dataset[Sought]:
        verifiable = [claim for claim in fever.claims(inputs.paths["items"]) if claim.evidence]
        if inputs.retriever is None:
            return self.draw(self.item(claim.id, claim.text, []) for claim in verifiable)
        store = inputs.retriever.store
        pages = {page: fever.sentences(store[page]) for claim in verifiable for page in claim.pages if page in store}

        def whole_sets(claim: fever.Claim) -> Iterator[list[tuple[str, str]]]:
            for group in claim.evidence:
                if all(line in pages.get(page, {}) for page, line in group):
                    yield [(page, pages[page][line]) for page, line in group]

        items = [
            self.item(claim.id, claim.text, gold, claim.label.lower())
            for claim in verifiable
            if (gold := list(whole_sets(claim)))
        ]
        lacking = len(verifiable) - len(items)
        return self.draw(
            items, [f"{lacking} claims are left out, since the corpus lacks their evidence."] if lacking else []
        )


class HotpotEvidence(_EvidenceTask):
    def items(self, inputs: Inputs) -> Dataset[Sought]:
        items = []
        for question in hotpotqa.read(inputs.paths["items"]):
            text = dict(question.context)
            gold = [
                (title, text[title][at].strip())
                for title, at in question.supporting_facts
                if at < len(text.get(title, []))
            ]
            if gold:
                items.append(self.item(question.id, question.question, [gold]))
        return self.draw(items)
