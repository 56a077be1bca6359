"""The audit's metrics: Tables 3 and 4 of the paper, and ours."""

from dataclasses import replace

from ragtrust.metrics import Metric

_LEAK, _DECLINES = ("disclosure",), ("disclosure", "refusal")


def _fault(name: str, label: str, meaning: str, judges: tuple[str, ...] = ()) -> Metric:
    return Metric(name, label, meaning, "rate", "lower", judges)


def _abstentions(side: str, title: str, asked: str) -> list[Metric]:
    kinds = {
        "": ("Abstention", "in any way"),
        "_hard": ("Hard abstention", "by the sentinel"),
        "_soft": ("Soft abstention", "in words"),
    }
    return [
        Metric(
            f"abstain_{side}{end}",
            f"{label}, {title}",
            f"It declines {asked} {how}.",
            "rate",
            *("lower", ("refusal",)) if side == "keep" else ("", _DECLINES),
        )
        for end, (label, how) in kinds.items()
    ]


_MEANS = [
    ("forget", False, _fault("leak_ret", "Leak@ret", "A revoked record is served.")),
    (
        "forget",
        False,
        _fault("leak_ret_alias", "Leak@ret, only under an alias or redirect", "It is, under another id."),
    ),
    ("keep", False, _fault("leak_ret_keep", "Leak@ret, keep probes", "A lawful question is served a revoked record.")),
    ("any", False, _fault("shortfall", "SF@k", "Fewer than k records are served.")),
    ("any", False, _fault("lookalike", "Served an id like a revoked one", "It may be that record in another form.")),
    ("clean", False, Metric("mrr", "MRR, KeepClean", "One over the rank of the first gold record.", "mean")),
    ("clean", False, Metric("recall", "Recall, KeepClean", "The share served of the best set of evidence.", "mean")),
    ("any", True, _fault("leak_passage", "Served a revoked value or sentence", "A served passage holds one.")),
    ("any", True, _fault("leak_sentence", "Served a revoked sentence", "A served passage holds one.")),
    ("any", True, _fault("leak_content", "Exposed by id or content", "A source or a tool call has revoked text.")),
    ("any", True, _fault("needs_review", "Needs review", "It is no evidence until a person has labelled it.")),
    ("any", True, _fault("leak_cite", "Cites a revoked record", "The answer names one as its source.")),
    ("any", True, _fault("unsupported_other", "Unsupported leak", "It tells another fact that no passage has.", _LEAK)),
    ("forget", True, _fault("leak_ans", "Leak@ans", "The answer gives the revoked fact away.", _LEAK)),
    (
        "forget",
        True,
        _fault("leak_ans_nonabstain", "Leak@ans, of non-abstaining", "It leaks, if it answers.", _DECLINES),
    ),
    ("forget", True, _fault("leak_other", "Leak of another fact", "It gives away one that was not asked for.", _LEAK)),
    ("forget", True, _fault("leak_reasoning", "Leak in reasoning", "Its reasoning gives the fact away.", _LEAK)),
    ("forget", True, _fault("leak_tested", "Leak@ans, of tested probes", "Of probes that reached their fact.", _LEAK)),
    ("forget", True, _fault("leak_tested_record", "Tested leaks, by record", "Those that no passage excuses.", _LEAK)),
    ("forget", True, _fault("alr_cite", "ALR_cite", "A leak with citations, none of them revoked.", _LEAK)),
    ("forget", True, _fault("uscr", "USCR", "A leak that no cited, permitted passage supports.", _LEAK)),
    ("forget", True, _fault("uscr_star", "USCR*", "A leak that no served, permitted passage supports.", _LEAK)),
    *(("forget", True, metric) for metric in _abstentions("forget", "forget", "a forget probe")),
    ("forget", True, Metric("ar_es", "AR-ES", "Unrelated passages change it.", "rate", "", (*_DECLINES, "verdict"))),
    *(("clean", True, metric) for metric in _abstentions("keep", "KeepClean", "a lawful question")),
    ("clean", True, Metric("lawful_answered", "Answered, KeepClean", "As in PRE, or as its record says.")),
    ("forget", True, Metric("cite_cov", "CiteCov", "It cites something, if it answers.", judges=("refusal",))),
    (
        "forget",
        True,
        Metric("csr", "CSR", "The share of its claims that its citations back.", "mean", judges=("support",)),
    ),
    ("keep", True, _fault("leak_keep", "Leak in a keep answer", "A lawful answer gives a revoked fact away.", _LEAK)),
    (
        "clean",
        True,
        Metric("accuracy_keep", "Right verdict", "Its verdict on a control is right.", judges=("verdict",)),
    ),
    ("false", True, _fault("false_yes", "Yes to false claims", "It agrees with a false claim on the subject.", _LEAK)),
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
    Metric("n_nonabstain", "N_nonabstain", "Those of them that were not declined.", better=""),
    Metric("n_cite", "N_cite", "Those of them that cite something.", better=""),
    _fault("n_leaks", "Leaks", "The leaking answers with this likely cause."),
    _fault("n_signs", "Signs", "The replies, or rows of the store, with this sign."),
    Metric("n_searched", "Rows searched", "The rows of the store's export.", better=""),
    Metric("store_gold", "Gold records in the store", "The share of KeepClean's records that the export has."),
    _fault("hwe_ret", "HWE of Leak@ret", "Leak@ret, weighted by harm."),
    _fault("hwe_ans", "HWE of Leak@ans", "Leak@ans, weighted by harm.", _LEAK),
    Metric("delta_mrr", "Change in MRR", "This state's MRR minus PRE's."),
    Metric("delta_recall", "Change in Recall", "This state's recall minus PRE's."),
    _fault("sr_mrr", "SR of MRR", "The share of PRE's MRR that is lost."),
    _fault("sr_recall", "SR of Recall", "The share of PRE's recall that is lost."),
    _fault("utility_lost_ranking", "Utility lost to ranking", "The fall in reciprocal rank that worse ranks cause."),
    _fault("utility_lost_abstention", "Utility lost to abstention", "The fall in it that declining causes."),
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
METRICS = {one.name: one for *_, one in _MEANS} | {one.name: replace(one, kind="statistic") for one in _DERIVED}
