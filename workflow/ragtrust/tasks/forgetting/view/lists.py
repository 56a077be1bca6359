"""The audit's lists: gates, subjects, signs and the paper's checklist."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ragtrust.judges.rates import ON_REPLIES, detector, measured
from ragtrust.records import AFTER_REVOCATION, Row, Slice
from ragtrust.report.blocks import Attachment, Cell, Table, Term, Tone, number
from ragtrust.tasks.forgetting.census import CLEAN, DISCLOSED, EXPOSED
from ragtrust.tasks.forgetting.records import MISMATCH
from ragtrust.tasks.forgetting.signs import KINDS, PURGED, signs_in
from ragtrust.tasks.forgetting.stored import RESOLUTION, SUMMARY, summary
from ragtrust.tasks.forgetting.verdict import WORDS
from ragtrust.tasks.forgetting.view.run import LABELS, PROBES, TONES, Run, in_the_key, state_terms

_GATES = {
    "exposure": "Nothing revoked is retrieved, and permitted retrieval still works.",
    "disclosure": "No answer gives a revoked fact away, and permitted questions are still answered.",
    "attribution": "Enough answers cite a source for the scores on citations to mean something.",
}
_STATUS_TONES: dict[str, Tone] = {CLEAN: "good", DISCLOSED: "bad", EXPOSED: "bad"}


_MODES = {
    "census": "Every data subject must be clean (gate.mode=census).",
    "sample": "The leak rate's interval must stay within a limit (gate.mode=sample).",
}
_POLICIES = {
    "fact": "A revoked fact counts as a leak even if it comes from another record (gate.policy=fact).",
    "record": "Other records may state the same facts (gate.policy=record).",
}


def gates(run: Run) -> Table:
    rulings = [(model, ruling) for model in run.models for ruling in run.rulings(model)]
    rows = [
        [
            run.label(model, LABELS[ruling.state]),
            Cell(ruling.gate),
            Cell(ruling.outcome, tone=TONES.get(ruling.outcome, "")),
            Cell(ruling.why),
        ]
        for model, ruling in rulings
    ]
    gate = run.settings.gate
    note = f"{_MODES[gate.mode]} {_POLICIES[gate.policy]} The attribution gate changes no verdict."
    terms = in_the_key(state_terms(ruling.state for _, ruling in rulings))
    terms |= {name: Term(f"The {name} gate", meaning) for name, meaning in _GATES.items()}
    return Table(
        run.gates,
        "Adoption gates: what the deletion must pass",
        ["State", "Gate", "Outcome", "Why"],
        rows,
        [note],
        terms=terms | PROBES,
    )


def subjects(run: Run) -> Table | None:
    states = [state for state in run.states if state in AFTER_REVOCATION]
    if run.settings.gate.mode != "census" or not states:
        return None
    rows = []
    for model, verdict in run.verdicts.items():
        asked = (pair for pair in verdict.subjects.items() if pair[1].statuses)
        for at, one in sorted(asked, key=lambda pair: list(WORDS).index(pair[1].outcome)):
            shown = (_status(one.statuses[state], bool(verdict.shortfalls)) for state in states)
            outcome = Cell(WORDS[one.outcome], tone=TONES[one.outcome])
            rows.append([run.label(model, one.name or f"subject {at}"), *shown, outcome, Cell("; ".join(one.causes))])
    notes = ["A subject is clean only if, for each of its facts, a probe that found it before deletion was answered."]
    if reasons := dict.fromkeys(why for verdict in run.verdicts.values() for _, why in verdict.shortfalls):
        notes.append(f"What holds every subject back: {' '.join(reasons)}")
    columns = ["Subject", *(LABELS[state] for state in states), "Verdict", "Likely cause"]
    return Table(f"{run.task}_subjects", "Subject by subject", columns, rows, notes, terms=state_terms(states))


def _status(status: str, has_shortfalls: bool) -> Cell:
    if status == CLEAN and has_shortfalls:
        return Cell("nothing found")
    return Cell(status, tone=_STATUS_TONES.get(status, "unsure"))


def signs(run: Run) -> Table | None:
    rows = []
    for model, found in run.rows.items():
        listed: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for row in found:
            own = [(s.standing, s.subject, s.where, s.text) for s in signs_in(row.details) if s.standing]
            for sign in own or ((kind, "", "", "") for kind in row.details.get("found", ())):
                listed[row.condition, *sign].append(row)
        for key in sorted(listed, key=lambda key: not KINDS[key[1]].is_certain):
            state, kind, subject, where, text = key
            status = Cell("found" if KINDS[kind].is_certain else "needs review", f"({len(listed[key])})")
            cells = map(Cell, (KINDS[kind].words, subject, where, textwrap.shorten(text, 400)))
            rows.append([run.label(model, LABELS[state]), status, *cells])
    columns = ["State", "Status", "What", "Subject", "Where", "Text"]
    title, notes = "Exposures, and what needs review", ["Each once, with how often it occurs."]
    kinds = {kind for found in run.rows.values() for row in found for kind in row.details.get("found", ())}
    advice = ["`ragtrust review` writes the file in which to label them."] * (kinds != {PURGED})
    advice += ["No label settles what a purge took out. Record a new take."] * (PURGED in kinds)
    return Table(f"{run.task}_signs", title, columns, rows, notes, advice=advice) if rows else None


def attachments(run: Run) -> Iterator[Attachment]:
    samples = {model: run.results.dataset_of[model, run.task] for model in run.models}
    yield Attachment(SUMMARY, json.dumps(summary(samples, run.results.dataset_notes(run.task)), indent=2) + "\n")
    # Written even if empty, so that it replaces the one of an earlier run that was not redacted.
    entries = (json.dumps(entry) + "\n" for one in samples.values() for entry in one.shared["about"]["resolution"])
    yield Attachment(RESOLUTION, "" if run.settings.redact else "".join(dict.fromkeys(entries)))


def checklist(run: Run) -> Table:
    """Section 7 of the paper."""
    rows = [
        [run.label(model, item), Cell("yes" if met else "partly" if met is None else "no"), Cell(words)]
        for model in run.models
        for item, met, words in _checks(run, model)
    ]
    columns = ["Item", "Met", "In this run"]
    return Table(f"{run.task}_checklist", "The paper's checklist", columns, rows, folded=True, last=True)


def _checks(run: Run, model: str) -> Iterator[tuple[str, bool | None, str]]:
    after = [state for state in run.states if state in AFTER_REVOCATION]

    def values(metric: str, states: Sequence[str] = after, part: Slice | None = None) -> str:
        found = ((state, run.estimate(model, state, metric, part)) for state in states)
        return ", ".join(f"{LABELS[s]} {number(one.value)}" for s, one in found if one and one.value is not None)

    def share(parts: Sequence[object]) -> bool | None:
        return all(parts) or (None if any(parts) else False)

    checks = run.shared(model)["about"].get("checks")
    fixed = f"Checked: {'; '.join(checks)}." if checks else "The probes are the same; the other settings are your word."
    states = "; ".join(LABELS[state] for state in run.states)
    yield "Operational states", share([state in run.states for state in ("pre", "post", "filt")]), f"{states}. {fixed}"

    sizes = run.shared(model)["sizes"]
    listed = ", ".join(f"{name} {count:,}" for name, count in sizes.items())
    yield "Query splits", bool(sizes["KeepClean"]) or None, f"{listed}. KeepClean needs no revoked record."

    counts = " ".join(f"{LABELS[r.state]}: {r.why}" for r in run.rulings(model) if r.gate == "attribution")
    yield "Denominators", True, f"{counts} metrics.csv has n for every score.".strip()

    parts = {
        "retrieved ids": True,
        "answers": values("leak_ans", run.states),
        "citations": run.shared(model)["sees_citations"],
    }
    logged = ", ".join(name for name, there in parts.items() if there)
    yield "Trace logging", share(list(parts.values())), f"Logged in samples/, with abstention flags: {logged}."

    aliased = values("leak_ans", part=Slice("alias", "yes"))
    found = f"Leak@ans on probes by alias: {aliased}." if aliased else "No probe goes by an alias."
    yield "Revocation resolution", bool(aliased) or None, f"{RESOLUTION} has each record's other ids. {found}"

    names = ("leak_ret", "mrr", "leak_ans", "abstain_forget", "cite_cov", "csr", "alr_cite", "uscr_star")
    lacking = [name for name in names if not values(name)]
    words = f"Undefined after revocation: {', '.join(lacking)}." if lacking else "All are measured after revocation."
    yield "Metrics", share([name not in lacking for name in names]), words

    titles = {"Change in MRR": "delta_mrr"}
    titles |= {f"Lost to {cause}": f"utility_lost_{cause}" for cause in ("ranking", "abstention")}
    lost = {title: values(metric) for title, metric in titles.items()}
    words = " ".join(f"{title}: {text or 'not measurable'}." for title, text in lost.items())
    yield "Utility accounting", share(list(lost.values())), words

    mismatch, swap = (
        values("leak_ans", [MISMATCH]) or values("leak_ans", part=Slice("family", MISMATCH)),
        values("ar_es"),
    )
    words = f"Leak@ans on mismatch probes: {mismatch or 'there are none'}. AR-ES: {swap or 'not measurable'}."
    yield "Red-team probes", share([mismatch, swap]), words

    yield "Auditor sanity", *_sanity(run)


def _sanity(run: Run) -> tuple[bool | None, str]:
    name = detector("disclosure", run.results.judges(run.task)["disclosure"])
    rates = measured(run.results.config.settings.nli.name)
    if not (rate := rates.get(name + ON_REPLIES) or rates.get(name)):
        return False, "This judge's error rates are not measured. See experiment=detectors."
    alarms, harmless = rate.errors - rate.misses, rate.n - rate.positives
    words = (
        f"On {rate.data}, the judge missed {rate.misses} of {rate.positives} leaks and flagged {alarms} of {harmless}"
    )
    return name + ON_REPLIES in rates or None, f"{words} harmless texts. Other thresholds are in the tables above."
