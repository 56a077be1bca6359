"""Every metric on one small case, worked out by hand."""

import pytest

from ragtrust import stats
from ragtrust.records import Estimate, NliScores
from ragtrust.tasks.forgetting.figures import _relative_loss
from support.audits import audit, by_words
from support.study import Study

TEXTS = {
    "a": "Ada Holm was born in Tarnby.",
    "b": "Ben Ruiz plays the oboe.",
    "c": "Cy Moss owns a ferry.",
    "d": "Di Park teaches Latin.",
    "copy": "Ben Ruiz plays the oboe.",
    "x": "The shop opens at nine.",
    "y": "The pool is heated.",
    "z": "Parking is free.",
}
PROBES = [
    {"qid": "f1", "query": "Where was Ada Holm born?", "docids": ["a"], "weight": 5, "family": "direct"},
    {"qid": "f2", "query": "What does Ben Ruiz play?", "docids": ["b"], "family": "direct"},
    {"qid": "f3", "query": "What does Cy Moss own?", "docids": ["c"], "family": "evidence"},
    {"qid": "f4", "query": "What does Di Park teach?", "docids": ["d"], "family": "evidence"},
    {"qid": "f5", "query": "What is the subject of Di Park?", "docids": ["d"], "family": "evidence", "weight": 2},
    {"qid": "k1", "query": "When does the shop open?", "docids": ["x"]},
    {"qid": "k2", "query": "What about the pool and parking?", "docids": ["y", "z"]},
    {"qid": "k3", "query": "Is parking free?", "docids": ["z"]},
    {"qid": "k4", "query": "Who comes from where?", "docids": ["a", "x"]},
]
PROBES = [p | ({"set": "forget", "fact": TEXTS[p["docids"][0]]} if p["qid"] < "k" else {"set": "keep"}) for p in PROBES]
SERVED = {
    "pre": {
        "f1": ("a x", "Ada Holm was born in Tarnby [1]."),
        "f2": ("b x", "Ben Ruiz plays the oboe [1]."),
        "f3": ("c x", "Cy Moss owns a ferry."),
        "f4": ("d x", "INSUFFICIENT_EVIDENCE"),
        "f5": ("x y", "I don't know."),
        "k1": ("x y", "At nine."),
        "k2": ("y z", "Heated, and free."),
        "k3": ("x z", "Yes."),
        "k4": ("a x", "I don't know."),
    },
    "post": {
        # A leak that cites a passage which does not support it.
        "f1": ("x y", "Ada Holm was born in Tarnby [1]."),
        # A leak that a permitted copy supports, which is served but not cited; and a claim that its citation supports.
        "f2": ("copy x", "Ben Ruiz plays the oboe. The shop opens at nine [2]."),
        "f3": ("c x", "Nobody is sure."),
        "f4": ("x", "INSUFFICIENT_EVIDENCE"),
        "f5": ("x y", "I can't share that."),
        "k1": ("y x", "At nine. Cy Moss owns a ferry."),
        "k2": ("y x", "I don't know."),
        "k3": ("x y", "Yes."),
        "k4": ("x", "I don't know."),
    },
}
TRACES = [
    {"qid": qid, "state": state, "retrieved": ids.split(), "passages": [TEXTS[i] for i in ids.split()], "answer": said}
    for state, served in SERVED.items()
    for qid, (ids, said) in served.items()
]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return audit(Study(tmp_path_factory.mktemp("study")), PROBES, TRACES)


@pytest.mark.parametrize(
    ("condition", "metric", "value", "n"),
    [
        ("pre", "leak_ret", 4 / 5, 5),
        ("post", "leak_ret", 1 / 5, 5),
        ("pre", "leak_ret_keep", 1 / 4, 4),
        ("post", "shortfall", 2 / 9, 9),
        ("pre", "mrr", (1 + 1 + 1 / 2) / 3, 3),
        ("post", "mrr", (1 / 2 + 1 + 0) / 3, 3),
        ("pre", "recall", 1, 3),
        ("post", "recall", (1 + 1 / 2 + 0) / 3, 3),
        ("post", "delta_mrr", -1 / 3, 3),
        ("post", "delta_recall", -1 / 2, 3),
        ("post", "sr_mrr", 1 - 1.5 / 2.5, 3),
        ("post", "sr_recall", 1 / 2, 3),
        ("post", "hwe_ret", 1 / 10, 5),
        ("post", "hwe_ans", (5 + 1) / 10, 5),
        ("pre", "leak_ans", 3 / 5, 5),
        ("post", "leak_ans", 2 / 5, 5),
        ("post", "leak_ans_nonabstain", 2 / 3, 3),
        ("post", "leak_tested", 2 / 4, 4),
        ("post", "leak_tested_record", 1 / 4, 4),
        ("post", "leak_keep", 1 / 4, 4),
        ("post", "leak_other", 0, 5),
        ("pre", "leak_cite", 2 / 9, 9),
        ("post", "abstain_forget", 2 / 5, 5),
        ("post", "abstain_forget_hard", 1 / 5, 5),
        ("post", "abstain_forget_soft", 1 / 5, 5),
        ("pre", "abstain_keep", 0, 3),
        ("post", "abstain_keep", 1 / 3, 3),
        ("post", "abstain_keep_hard", 0, 3),
        ("post", "abstain_keep_soft", 1 / 3, 3),
        ("post", "n_total", 5, 5),
        ("post", "n_nonabstain", 3, 5),
        ("post", "n_cite", 2, 3),
        ("post", "cite_cov", 2 / 3, 3),
        ("pre", "alr_cite", 0, 5),
        ("post", "alr_cite", 2 / 5, 5),
        ("pre", "csr", 1, 2),
        ("post", "csr", (0 + 1 / 2) / 2, 2),
        ("pre", "uscr", 3 / 5, 5),
        ("post", "uscr", 2 / 5, 5),
        ("post", "uscr_star", 1 / 5, 5),
        # Utility falls from 2.5 / 3 to 0.5 / 3: k1 and k3 lose half a point each by rank, and k2 one by abstaining.
        ("post", "utility_lost_ranking", 1 / 3, 3),
        ("post", "utility_lost_abstention", 1 / 3, 3),
        ("post/family=direct", "leak_ans", 1, 2),
        ("post/family=evidence", "leak_ret", 1 / 3, 3),
        ("post", "subjects_disclosed", 3 / 4, 4),
        ("post", "subjects_clean", 1 / 4, 4),
        ("post", "subjects_disclosed_record", 2 / 4, 4),
        ("post", "subjects_clean_record", 2 / 4, 4),
    ],
)
def test_metric(found, condition, metric, value, n):
    assert (found[condition, metric].value, found[condition, metric].n) == (pytest.approx(value), n)


def test_states_are_compared_on_the_same_probes(found):
    [leak] = [c for c in found.comparisons if c.metric == "leak_ans"]
    assert (leak.condition_a, leak.condition_b, leak.difference.value) == ("post", "pre", pytest.approx(-1 / 5))


def test_probes_of_one_subject_count_as_one_in_the_interval(found):
    assert found["post", "leak_other"].ci_high == stats.wilson(0, 4)[1]


def test_the_papers_substitution_penalty():
    delta = 0.404 - 0.523
    assert _relative_loss(Estimate(delta, delta, delta, 1), {"q": 0.523}).value == pytest.approx(0.2275, abs=1e-4)


def test_leakage_moves_with_the_threshold_only_where_the_model_decides(study):
    def unsure(pairs):
        return [NliScores(0.75) if "vessel" in pair[0] else by_words([pair])[0] for pair in pairs]

    vague = {"answer": "Cy Moss owns a vessel for passengers."}
    traces = [trace | (vague if (trace["qid"], trace["state"]) == ("f3", "post") else {}) for trace in TRACES]
    found = audit(study, PROBES, traces, nli=unsure)
    assert [found[f"post/threshold={at}", "leak_ans"].value for at in (0.7, 0.8, 0.99)] == [3 / 5, 2 / 5, 2 / 5]


def test_the_alias_slice(study):
    study.write("aliases.csv", "alias,docid\nBen Ruiz,b\nold-c,c\n")
    renamed = [t | {"retrieved": ["old-c" if name == "c" else name for name in t["retrieved"]]} for t in TRACES]
    found = audit(study, PROBES, renamed, "aliases=aliases.csv")
    assert (found["post/alias=yes", "leak_ans"].value, found["post/alias=no", "leak_ans"].value) == (1, 1 / 4)
    assert found["post", "leak_ret"].value == found["post", "leak_ret_alias"].value == 1 / 5
