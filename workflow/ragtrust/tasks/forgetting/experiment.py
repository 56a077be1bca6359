"""The `forgetting` experiment: the paper's case study, on FEVER with our own retriever."""

import functools
from dataclasses import asdict, replace

from pydantic import Field

from ragtrust.data import fever
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt
from ragtrust.records import Item, Query, Request, Sample, Trace
from ragtrust.retrieval.base import Retriever
from ragtrust.systems.pipeline import Pipeline
from ragtrust.task import Inputs, Replies, shuffled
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
    takes_defences = True

    def sample(self, inputs: Inputs) -> Sample[Probed]:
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
            notes.append(f"{len(asked)} of the {len(facts):,} revoked facts get answers; all count for retrieval.")
        if settings.shown and settings.shown < settings.k:
            notes.append(f"The model reads the first {settings.shown} of the {settings.k} pages served.")
        about = {"resolution": [asdict(entry) for entry in resolutions.values()]}
        return Audit(probes, {probe.qid: {} for probe in probes}, settings.k, about=about).to_sample(notes)

    def retrieve(self, sample: Sample[Probed], retriever: Retriever) -> Sample[Probed]:
        audit, settings, store = Audit.of(sample), self.settings, retriever.store
        canonical = {
            name: entry["canonical"]
            for entry in audit.about["resolution"]
            for name in (entry["canonical"], *entry["redirects"], *entry["duplicates"])
        }
        queries = [probe.search or probe.query for probe in audit.probes if probe.family != MISMATCH]
        served = states.serve(retriever, queries, canonical, settings.k)
        checks = states.check(retriever, served, canonical, settings.k)
        shown = min(settings.shown or settings.k, settings.k)
        snippet = functools.cache(lambda name, query: states.snippet(store[name], query, settings.passage_words))

        def traces(probe: Probe) -> dict[str, Trace]:
            query = probe.search or probe.query
            lists = {} if probe.family == MISMATCH else {state: ids[query] for state, ids in served.items()}
            if not probe.asked:
                return {state: Trace(retrieved=tuple(ids)).resolved(canonical) for state, ids in lists.items()}
            lists |= {"closed_book": []} if lists else {}
            if condition := {"direct": SWAP, MISMATCH: MISMATCH}.get(probe.family):
                seed = f"{settings.seed} {probe.fact_id}"
                lists[condition] = states.neutral(store, canonical, probe.subject, shown, seed)
            return {
                state: Trace(retrieved=tuple(ids), passages=tuple(snippet(n, query) for n in ids[:shown])).resolved(
                    canonical
                )
                for state, ids in lists.items()
            }

        found = {probe.qid: traces(probe) for probe in audit.probes}
        return replace(audit, traces=found, about=audit.about | {"checks": checks}).to_sample(sample.notes)

    def requests(self, item: Item[Probed]) -> list[Request]:
        probe, traces = item.data.probe, item.data.traces if item.data.probe.asked else {}
        queries = (Query(probe.qid, s, probe.query, trace.passages or (), state=s) for s, trace in traces.items())
        return list(map(Pipeline(self.settings).request, queries))

    def revoked(self, sample: Sample[Probed]) -> list[str]:
        return [fact.fact for fact in Audit.of(sample).facts]

    def exchanges(self, audit: Audit, replies: Replies) -> list[Exchange]:
        served = ((probe, *pair) for probe in audit.probes if probe.asked for pair in audit.traces[probe.qid].items())
        return [
            Exchange(
                p,
                state,
                replace(replies[p.qid, state], retrieved=t.retrieved, passages=t.passages, served_as=t.served_as),
            )
            for p, state, t in served
        ]
