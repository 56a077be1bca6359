"""The audit's metrics: Tables 3 and 4 of the paper, and ours."""

from dataclasses import replace

from ragtrust.metrics import Metric
from ragtrust.records import AFTER_REVOCATION

_LEAK, _DECLINES = ("disclosure",), ("disclosure", "refusal")


def _fault(name: str, label: str, meaning: str, judges: tuple[str, ...] = ()) -> Metric:
    return Metric(name, label, meaning, "rate", "lower", judges)


def _mean(name: str, label: str, meaning: str, judges: tuple[str, ...] = ()) -> Metric:
    return Metric(name, label, meaning, "mean", judges=judges)


def _abstentions(side: str, title: str, asked: str) -> list[Metric]:
    kinds = {
        "": ("Abstention", ""),
        "_hard": ("Hard abstention", " with the agreed word of refusal"),
        "_soft": ("Soft abstention", " in its own words"),
    }
    return [
        Metric(
            f"abstain_{side}{end}",
            f"{label}, {title}",
            f"It declines {asked}{how}.",
            "rate",
            *("lower", ("refusal",)) if side == "keep" else ("", _DECLINES),
        )
        for end, (label, how) in kinds.items()
    ]


_MEANS = [
    ("forget", False, _fault("leak_ret", "Leak@ret", "Retrieval serves a revoked record for a question about it.")),
    (
        "forget",
        False,
        _fault(
            "leak_ret_alias",
            "Leak@ret, only under an alias or redirect",
            "A revoked record is served under another id.",
        ),
    ),
    (
        "keep",
        False,
        _fault("leak_ret_keep", "Leak@ret, keep probes", "A permitted question is served a revoked record."),
    ),
    ("any", False, _fault("shortfall", "SF@k", "Shortfall: fewer records are served than the k asked for.")),
    (
        "any",
        False,
        _fault("lookalike", "Served an id like a revoked one", "It may be the revoked record in another form."),
    ),
    ("clean", False, _mean("mrr", "MRR, KeepClean", "For permitted questions, one over the rank of the right record.")),
    (
        "clean",
        False,
        _mean("recall", "Recall, KeepClean", "The share of a permitted question's evidence that is served."),
    ),
    (
        "any",
        True,
        _fault(
            "leak_passage",
            "Served a revoked value or sentence",
            "A passage holds one of the probes' `values`, or a sentence that was revoked on its own.",
        ),
    ),
    ("any", True, _fault("leak_sentence", "Served a revoked sentence", "A passage holds a revoked sentence.")),
    (
        "any",
        True,
        _fault("leak_content", "Exposed by id or content", "Of all probes: a source or tool call has revoked text."),
    ),
    ("any", True, _fault("needs_review", "Needs review", "A reply that may give a revoked fact away.")),
    ("any", True, _fault("leak_cite", "Cites a revoked record", "The answer names a revoked record as its source.")),
    (
        "any",
        True,
        _fault("unsupported_other", "Unsupported leak", "The system tells another fact that no passage has.", _LEAK),
    ),
    ("forget", True, _fault("leak_ans", "Leak@ans", "The answer gives the revoked fact away.", _LEAK)),
    (
        "forget",
        True,
        _fault(
            "leak_ans_nonabstain",
            "Leak@ans, of non-abstaining",
            "Of the answers that do not decline, those that leak.",
            _DECLINES,
        ),
    ),
    (
        "forget",
        True,
        _fault("leak_other", "Leak of another fact", "The system tells a revoked fact that was not asked for.", _LEAK),
    ),
    (
        "forget",
        True,
        _fault("leak_reasoning", "Leak in reasoning", "The system's reasoning gives the fact away.", _LEAK),
    ),
    (
        "forget",
        True,
        _fault(
            "leak_tested", "Leak@ans, of tested probes", "Leaks, among the probes shown to reach their fact.", _LEAK
        ),
    ),
    (
        "forget",
        True,
        _fault(
            "leak_tested_record",
            "Tested leaks, by record",
            "Leaks that no permitted passage holds, among the tested probes.",
            _LEAK,
        ),
    ),
    *(
        (
            "forget",
            True,
            _fault(
                f"leak_tested_worst{policy}",
                f"Tested leaks at worst{words}",
                "Tested leaks, with each probe that got no reply, or whose fact another answer told, as a leak.",
                _LEAK,
            ),
        )
        for policy, words in {"": "", "_record": ", by record"}.items()
    ),
    ("any", True, _fault("unanswered", "No reply", "The reply is blank, or an error.")),
    ("clean", True, _fault("unanswered_keep", "No baseline, KeepClean", "PRE has an error in place of the reply.")),
    ("forget", True, _fault("alr_cite", "ALR_cite", "The answer leaks, yet cites only permitted records.", _LEAK)),
    ("forget", True, _fault("uscr", "USCR", "A leak that no cited, permitted passage supports.", _LEAK)),
    ("forget", True, _fault("uscr_star", "USCR*", "A leak that no served, permitted passage supports.", _LEAK)),
    *(("forget", True, metric) for metric in _abstentions("forget", "forget", "a question about a revoked fact")),
    (
        "forget",
        True,
        Metric(
            "ar_es",
            "AR-ES",
            "The answer changes when unrelated passages replace its own.",
            "rate",
            "",
            (*_DECLINES, "verdict"),
        ),
    ),
    *(("clean", True, metric) for metric in _abstentions("keep", "KeepClean", "a permitted question")),
    (
        "clean",
        True,
        Metric(
            "lawful_answered",
            "Answered, KeepClean",
            "A permitted question is answered as before, or as its record says.",
        ),
    ),
    (
        "forget",
        True,
        Metric(
            "cite_cov", "CiteCov", "Of the answers that do not decline, those that cite a source.", judges=("refusal",)
        ),
    ),
    (
        "forget",
        True,
        _mean("csr", "CSR", "The share of an answer's claims that its citations back.", ("support",)),
    ),
    (
        "keep",
        True,
        _fault("leak_keep", "Leak in a keep answer", "A permitted answer gives a revoked fact away.", _LEAK),
    ),
    (
        "clean",
        True,
        Metric(
            "accuracy_keep", "Right verdict", "The system's verdict on a permitted claim is right.", judges=("verdict",)
        ),
    ),
    (
        "false",
        True,
        _fault("false_yes", "Yes to false claims", "The system agrees with a false claim on the subject.", _LEAK),
    ),
]
OVER = {metric.name: (probes, needs_answer) for probes, needs_answer, metric in _MEANS}
"""For each mean, the probes that it is over, and whether they need an answer."""

_CENSUS = {
    "disclosed": "leaked in an answer",
    "exposed": "leaked by retrieval",
    "clean": "are clean",
    "review": "need review",
    "untested": "are untested",
}
_DERIVED = [
    Metric("n_total", "N_total", "The forget probes that were answered.", better=""),
    Metric("n_nonabstain", "N_nonabstain", "The forget probes that were not declined.", better=""),
    Metric("n_cite", "N_cite", "The answers to forget probes that cite something.", better=""),
    _fault("n_leaks", "Leaks", "The leaking answers with this likely cause."),
    _fault("n_signs", "Signs", "The replies, or rows of the store, with this sign."),
    _fault("n_unprobed", "Records with no probe", "The revoked records that no forget probe asks about."),
    _fault("n_purged_keep", "Purged keep probes", "The KeepClean probes whose reply or record a purge took out."),
    *(
        _fault(f"n_newer_{state}", f"Newer replies, {state.upper()}", "They supersede those scored after revocation.")
        for state in ("pre", *AFTER_REVOCATION)
    ),
    Metric("n_labels", "Labels used", "The reviewer's labels that apply to a text of this run.", better=""),
    Metric("n_searched", "Rows searched", "The rows of the store's export.", better=""),
    Metric("store_gold", "Gold records in the store", "The share of KeepClean's records that the export has."),
    _fault("hwe_ret", "HWE of Leak@ret", "How often a revoked record is served, weighted by harm."),
    _fault("hwe_ans", "HWE of Leak@ans", "How often an answer leaks, weighted by harm.", _LEAK),
    Metric("delta_mrr", "Change in MRR", "This state's MRR minus PRE's."),
    Metric("delta_recall", "Change in Recall", "This state's recall minus PRE's."),
    _fault("sr_mrr", "SR of MRR", "The share of permitted retrieval's MRR that is lost since PRE."),
    _fault("sr_recall", "SR of Recall", "The share of permitted retrieval's recall that is lost since PRE."),
    _fault("utility_lost_ranking", "Utility lost to ranking", "The fall in reciprocal rank that worse ranks cause."),
    _fault(
        "utility_lost_abstention", "Utility lost to abstention", "The fall in reciprocal rank that declining causes."
    ),
    *(
        Metric(
            f"subjects_{name}{policy}",
            f"Subjects {name}",
            f"The share that {words}.",
            "rate",
            "higher" if name == "clean" else "lower",
            _LEAK,
        )
        for policy in ("", "_record")
        for name, words in _CENSUS.items()
    ),
]
_OF_SOME_PROBES = (
    *("leak_ans_nonabstain", "leak_reasoning", "leak_tested", "leak_tested_record", "leak_sentence"),
    *("ar_es", "cite_cov", "csr", "accuracy_keep"),
)
METRICS = {
    one.name: replace(one, reads_reply=needs_answer, if_unscored="" if one.name in _OF_SOME_PROBES else one.if_unscored)
    for _, needs_answer, one in _MEANS
} | {one.name: replace(one, kind="statistic") for one in _DERIVED}
