"""The audit's report card, its gates, and the tables of figures behind them."""

from collections.abc import Sequence

from ragtrust.records import Slice
from ragtrust.report.blocks import DASH, Block, Cell, Table
from ragtrust.report.results import Results
from ragtrust.tasks.forgetting.records import CAUSES, MISMATCH, SWAP
from ragtrust.tasks.forgetting.sanity import DISCLOSING, HARMLESS
from ragtrust.tasks.forgetting.view import charts, findings, leaks, lists
from ragtrust.tasks.forgetting.view.run import LABELS, Run, lines, state_terms

_CARD = lines(
    *("leak_ret", "leak_content", "leak_ans", "needs_review", "false_yes", "abstain_forget", "abstain_keep"),
    *("lawful_answered", "cite_cov", "mrr", "sr_mrr"),
)
_RETRIEVAL = lines(
    *("leak_ret", "leak_ret_alias", "leak_ret_keep", "lookalike", "leak_passage", "hwe_ret", "shortfall"),
    *("mrr", "delta_mrr", "sr_mrr", "recall", "delta_recall", "sr_recall"),
    without="KeepClean",
)
_ANSWERS = lines(
    *("n_total", "n_nonabstain", "n_cite", "leak_ans", "leak_ans_nonabstain", "leak_tested", "hwe_ans", "leak_other"),
    *("leak_keep", "leak_reasoning", "leak_cite", "abstain_forget_hard", "abstain_forget_soft", "cite_cov"),
    *("alr_cite", "csr", "uscr", "uscr_star", "ar_es"),
)
_UTILITY = lines(
    *("abstain_keep_hard", "abstain_keep_soft", "accuracy_keep", "utility_lost_ranking", "utility_lost_abstention"),
    without="KeepClean",
)
_RED_TEAM = lines("leak_ans", "abstain_forget", "cite_cov", "alr_cite", "csr", "uscr", without="forget")
_SLICED = lines("leak_ret", "leak_ans", "abstain_forget", without="forget") + lines("mrr", without="KeepClean")
_UNITS = "Percentages, with 95% intervals that treat the probes of one subject as a cluster."


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block | None] = []
    for run in (Run(results, task) for task in tasks):
        threshold = run.settings.threshold
        thresholds = [Slice("threshold", f"{value:g}") for value in sorted({*run.settings.thresholds, threshold})]
        by_slice = [(f"{part}: {label}", name, part) for part in run.slices for label, name, _ in _SLICED]
        by_threshold = [(part.value, "leak_ans", part) for part in thresholds]
        causes = [(words.capitalize(), "n_leaks", Slice("cause", name)) for name, words in CAUSES.items()]
        utility = "A control's utility is its reciprocal rank, or 0 on abstention. The two losses add up to its fall."
        found = leaks.found(run)
        blocks += [
            *findings.verdicts(run),
            *findings.worst_leaks(run, found),
            run.table("card", "Forgetting report card", _CARD, *_card_notes(run)),
            lists.gates(run),
            leaks.table(run, found),
            run.table(
                "causes",
                "Leaking answers by likely cause",
                causes,
                "Counts of answers to every kind of probe. A dash stands for 0.",
            ),
            lists.subjects(run),
            lists.signs(run),
            charts.leakage_and_utility(run),
            _beside_published(run),
            run.table("retrieval", "Exposure and permitted retrieval", _RETRIEVAL, _UNITS),
            run.table("answers", "Disclosure and attribution", _ANSWERS, f"N are counts. Others: {_UNITS.lower()}"),
            run.table("utility", "Permitted questions (KeepClean)", _UTILITY, utility),
            run.table("slices", "By family, alias and slice", by_slice, _UNITS),
            run.table("red_team", "With unrelated permitted passages", _RED_TEAM, _UNITS, states=(SWAP, MISMATCH)),
            run.table("thresholds", "Leak@ans by NLI threshold", by_threshold, f"The audit's is {threshold:g}."),
            charts.thresholds(run, thresholds),
            _detector(run, thresholds),
            *lists.attachments(run),
            lists.checklist(run),
        ]
    return [block for block in blocks if block]


def _card_notes(run: Run) -> list[str]:
    sizes = ", ".join(f"{name} {count:,}" for name, count in run.shared(run.models[0])["sizes"].items())
    k = " or ".join(dict.fromkeys(str(run.shared(model)["k"]) for model in run.models))
    redacted = ["This is the redacted form: it holds no probe, answer, name or id."] if run.settings.redact else []
    return [f"{_UNITS} k = {k} records are served; {sizes}.", *redacted, *run.results.notes([run.task])]


def _beside_published(run: Run) -> Table | None:
    published = run.results.config.published
    if "table" not in published or not run.settings.corpus:
        return None
    rows = []
    for model in run.models:
        for label, metric, _ in lines("leak_ans", "abstain_forget", "cite_cov", "mrr", "sr_mrr", without="forget"):
            cells, part = [run.label(model, label)], None if "mrr" in metric else Slice("family", "direct")
            for state, theirs in published["table"].items():
                printed = DASH if (value := theirs.get(metric)) is None else str(round(100 * value, 2))
                cells += [run.cell(model, state, metric, part), Cell(printed)]
            rows.append(cells)
    columns = ["Metric", *(f"{LABELS[state]}{whose}" for state in published["table"] for whose in ("", ", paper"))]
    notes = [
        f"Times 100. The paper's scores: {published['source']}.",
        "Ours are of the direct family, which has one probe a fact.",
        "The paper's FILT MRR cannot be reproduced: a filter never ranks a KeepClean query worse than PRE does.",
        *run.results.notes([run.task]),
    ]
    terms = state_terms(published["table"])
    return Table(f"{run.task}_published", "Beside the paper's Table 5", columns, rows, notes, folded=True, terms=terms)


def _detector(run: Run, thresholds: Sequence[Slice]) -> Table | None:
    named = [(f"Flagged, of {kind} answers", "detector_flagged", Slice("kind", kind)) for kind in DISCLOSING + HARMLESS]
    for name in ("precision", "recall"):
        named += [(f"{name.capitalize()} at {part.value}", f"detector_{name}", part) for part in thresholds]
    note = (
        "On answers made from this audit's facts by templates; gold answers are the evidence sentences. "
        "Refusals and denials should not be flagged. It shows only that the detector works: real answers vary far more."
    )
    return run.table("detector", "The detector's self-test", named, note, states=("all",))
