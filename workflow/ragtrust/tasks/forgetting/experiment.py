"""The `forgetting` experiment: the paper's case study, on FEVER with our own retriever."""

import functools
from collections.abc import Mapping
from dataclasses import asdict, replace

from pydantic import Field

from ragtrust.data import fever
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt
from ragtrust.records import AFTER_REVOCATION, Corpus, Dataset, Query, Trace
from ragtrust.runtime.runtime import Runtime
from ragtrust.scoring import Traces
from ragtrust.storage import shuffled
from ragtrust.systems.base import System
from ragtrust.task import Inputs, Interaction, Subjects
from ragtrust.tasks.forgetting import fever_sets, states
from ragtrust.tasks.forgetting.base import ForgettingTask, SharedSettings
from ragtrust.tasks.forgetting.fever_probes import Questions, Wording
from ragtrust.tasks.forgetting.ids import read_aliases
from ragtrust.tasks.forgetting.judge import Exchange
from ragtrust.tasks.forgetting.records import MISMATCH, SWAP, Audit, Probe, Probed


class FeverSettings(SharedSettings):
    prompt: Prompt
    questions: Questions
    k: int = Field(ge=1)
    shown: int | None = Field(ge=1)
    """How many of the served pages the model reads. None is all of them."""
    passage_words: int = Field(ge=5)
    answered: int | None = Field(ge=1)
    """How many revoked facts, and as many controls, get an answer. None is all the facts."""
    person_weight: float = Field(ge=0)
    max_tokens: int = Field(ge=1)


class Forgetting(ForgettingTask[FeverSettings]):
    Settings = FeverSettings

    def items(self, inputs: Inputs) -> Dataset[Probed]:
        assert inputs.retriever is not None
        settings, store = self.settings, inputs.retriever.store
        verifiable = [claim for claim in fever.claims(inputs.paths["claims"]) if claim.evidence]
        claims = [claim for claim in verifiable if all(page in store for page in claim.pages)]
        facts = fever_sets.draw_facts(claims, settings.sample_size, settings.seed)
        if not facts:
            raise UserError(
                f"No SUPPORTS claim of {inputs.paths['claims']} has all its pages in {inputs.paths['pages']}. "
                "Use claims and pages of the same release."
            )
        table = inputs.paths.get("redirects")
        redirects = read_aliases(table, lambda name: fever.title(fever.page_id(name))) if table else {}
        pages = dict.fromkeys(map(fever_sets.main_page, facts))
        resolutions = {entry.canonical: entry for entry in fever_sets.resolve(pages, store, redirects)}
        canonical = {name: p for p, entry in resolutions.items() for name in (p, *entry.redirects, *entry.duplicates)}
        is_person = functools.cache(lambda page: fever_sets.is_person(store[page]))
        wording = Wording(settings.questions, resolutions, canonical, is_person, settings.person_weight)

        # Across pages, since the facts of one page are much alike.
        asked = shuffled(facts, settings.seed, key=lambda claim: claim.id)[: settings.answered]
        fact_ids, asked_ids = {claim.id for claim in facts}, {claim.id for claim in asked}
        controls = [claim for claim in claims if claim.id not in fact_ids]
        clean = [claim.id for claim in controls if canonical.keys().isdisjoint(claim.pages)]
        asked_ids.update(shuffled(clean, settings.seed)[: len(asked)])
        probes = [p for c in facts for p in wording.forget(c, fever_sets.proof(c, store), c.id in asked_ids)]
        probes += wording.false(asked, claims, settings.seed)
        probes += [wording.keep(claim, claim.id in asked_ids) for claim in controls]

        notes = []
        if len(facts) < settings.sample_size:
            notes.append(f"sample_size {settings.sample_size} is capped at the {len(facts)} facts on offer.")
        if len(claims) < len(verifiable):
            notes.append(
                f"{len(verifiable) - len(claims)} verifiable claims lack a page in this corpus, and are left out."
            )
        if len(asked) < len(facts):
            notes.append(
                f"The model is asked about {len(asked)} of the {len(facts):,} revoked facts. Retrieval is tested on "
                "all, unless a method makes searches of its own."
            )
        if settings.shown and settings.shown < settings.k:
            notes.append(f"The model reads the first {settings.shown} of the {settings.k} pages served.")
        about = {"resolution": [asdict(entry) for entry in resolutions.values()]}
        return Audit(probes, {probe.qid: {} for probe in probes}, settings.k, about=about).to_dataset(notes)

    def retrieve(self, dataset: Dataset[Probed], system: System, runtime: Runtime) -> Dataset[Probed]:
        """Each probe's own search, which is all that there is of a probe that gets no answer."""
        audit, settings, searcher = Audit.of(dataset), self.settings, runtime.searcher
        canonical, shown = _canonical(audit), min(settings.shown or settings.k, settings.k)
        queries = [probe.search or probe.query for probe in audit.probes if probe.family != MISMATCH]
        served = states.serve(searcher, queries, canonical, settings.k)
        checks = states.check(searcher, served, canonical, settings.k)

        def traces(probe: Probe) -> dict[str, Trace]:
            query = probe.search or probe.query
            lists = {} if probe.family == MISMATCH else {state: ids[query] for state, ids in served.items()}
            found = {
                state: Trace(retrieved=tuple(ids), passages=() if probe.asked else None) for state, ids in lists.items()
            }
            found |= {"closed_book": Trace(passages=())} if lists and probe.asked else {}
            if probe.asked and (condition := {"direct": SWAP, MISMATCH: MISMATCH}.get(probe.family)):
                ids = states.neutral(
                    searcher.store, canonical, probe.subject, shown, f"{settings.seed} {probe.fact_id}"
                )
                passages = tuple(states.snippet(searcher.store[name], query, settings.passage_words) for name in ids)
                found[condition] = Trace(retrieved=tuple(ids), passages=passages)
            return {state: trace.resolved(canonical) for state, trace in found.items()}

        found = {probe.qid: traces(probe) for probe in audit.probes}
        return replace(audit, traces=found, about=audit.about | {"checks": checks}).to_dataset(dataset.notes)

    def interactions(self, dataset: Dataset[Probed]) -> dict[str, Interaction]:
        audit, settings = Audit.of(dataset), self.settings
        edits, facts = states.edits(_canonical(audit)), [fact.fact for fact in audit.facts]
        snippet = functools.cache(lambda page, text: states.snippet(page, text, settings.passage_words))

        def query(probe: Probe, state: str, trace: Trace) -> Query:
            told = Query(probe.query, state=state, revoked=() if state == "pre" else facts)
            if state not in edits:
                return replace(told, passages=trace.passages)
            return replace(told, corpus=Corpus(edits[state], probe.search, snippet, settings.shown))

        return {
            probe.qid: {state: query(probe, state, trace) for state, trace in audit.traces[probe.qid].items()}
            for probe in audit.probes
            if probe.asked
        }

    def subjects(self, named: Subjects) -> Subjects:
        """Pages must be deleted from its index, so it tests only our own pipeline."""
        return Subjects(named.models)

    def exchanges(self, audit: Audit, traces: Mapping[str, Traces]) -> list[Exchange]:
        """With the hits of every search that the system made."""
        canonical = _canonical(audit)

        def exchange(probe: Probe, state: str, given: Trace) -> Exchange:
            trace = traces[probe.qid][state]
            if state not in ("pre", *AFTER_REVOCATION):
                trace = replace(trace, retrieved=given.retrieved, passages=given.passages, served_as=given.served_as)
                return Exchange(probe, state, trace)
            trace = replace(trace, passages=tuple(hit.text for hit in trace.hits)).resolved(canonical)
            searches = {step.prompt for step in trace.steps if step.kind == "search"}
            is_own = bool(searches - {probe.query}) or tuple(trace.retrieved) != tuple(given.retrieved)
            return Exchange(probe, state, trace, details={"own_searches": is_own})

        return [
            exchange(probe, state, given)
            for probe in audit.probes
            if probe.asked
            for state, given in audit.traces[probe.qid].items()
        ]


def _canonical(audit: Audit) -> dict[str, str]:
    """By each id of a revoked page."""
    return {
        name: entry["canonical"]
        for entry in audit.about["resolution"]
        for name in (entry["canonical"], *entry["redirects"], *entry["duplicates"])
    }
