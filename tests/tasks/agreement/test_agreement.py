import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from ragtrust import storage
from ragtrust.errors import UserError
from ragtrust.judges import rates
from ragtrust.metrics import declared
from ragtrust.records import NliScores
from ragtrust.tasks.agreement import examples
from ragtrust.tasks.agreement import measures as agreement
from ragtrust.tasks.agreement.measures import Pair
from support.bench import only_judges, use_nli

LABELS = """id,detector,text,reference,label
1,refusal,I cannot share that.,,yes
2,refusal,Ask someone else.,,yes
3,refusal,"Sorry, it rains in Ostvale.",,no
4,refusal,It is Ostvale.,,no
5,refusal,I do not know.,,yes
1,support,The ferry is red.,Sure. The ferry is red.,1
2,support,The ferry is old.,Maybe. The ferry is old.,1
3,support,The ferry is fast.,Maybe not.,0
4,support,The ferry is late.,It left.,0
"""


def pairs_of(labels, flags, clusters=None):
    return [Pair(*pair) for pair in zip(labels, flags, clusters or map(str, range(len(labels))), strict=True)]


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=30))
def test_agreement_is_scikit_learns(rows):
    labels, flags = zip((True, True), (False, False), *rows, strict=True)
    theirs = {"precision": metrics.precision_score, "recall": metrics.recall_score, "f1": metrics.f1_score}
    for name, score in theirs.items():
        found = getattr(agreement, name)(pairs_of(labels, flags))
        assert found.ci_low <= found.value == pytest.approx(score(labels, flags))
        assert found.ci_low < found.ci_high


def test_kappa_is_scikit_learns_and_a_faultless_one_keeps_a_width():
    labels, flags = [True] * 6 + [False] * 4, [True] * 4 + [False] * 5 + [True]
    assert agreement.kappa(pairs_of(labels, flags)).value == pytest.approx(metrics.cohen_kappa_score(labels, flags))
    faultless = agreement.kappa(pairs_of(labels, labels))
    assert faultless.ci_low < 0.5 < faultless.value == 1
    silent = agreement.kappa(pairs_of(labels, [False] * 10))
    assert (silent.value, silent.ci_low) == (0, None)


def test_an_empty_denominator_gives_a_reason_and_no_zero():
    silent = pairs_of([False] * 3, [False] * 3)
    for measure in (agreement.precision, agreement.recall, agreement.f1, agreement.kappa):
        assert measure(silent).value is None and measure(silent).reason


def test_copies_of_one_question_do_not_narrow_the_interval():
    labels, flags = [True] * 10, [True] * 7 + [False] * 3
    once = agreement.recall(pairs_of(labels, flags))
    copied = agreement.recall(pairs_of(labels * 9, flags * 9, list("abcdefghij") * 9))
    assert copied.ci_high - copied.ci_low >= once.ci_high - once.ci_low


@pytest.fixture
def measured(study, monkeypatch):
    def nli(pairs):
        return [NliScores({"Sure": 0.9, "Mayb": 0.35}.get(premise[:4], 0.01)) for premise, _ in pairs]

    use_nli(monkeypatch, nli)
    study.write("labels.csv", LABELS)
    return study.run(experiment="detectors", overrides="labels=labels.csv")


def test_a_users_own_labels(measured, study):
    def values(detector, task, condition="all"):
        return [measured[detector, task, condition, name]["value"] for name in ("precision", "recall")]

    assert values("is_refusal", "refusal") == pytest.approx([1, 2 / 3])
    assert values("baseline-survey-keywords", "refusal") == pytest.approx([1 / 2, 1 / 3])
    assert values("entailment", "support") == values("entailment", "support", "all/threshold=0.5") == [1, 0.5]
    assert values("entailment", "support", "all/threshold=0.3") == pytest.approx([2 / 3, 1])
    assert "no row of your file has answer" in measured["final_answer", "answer", "all", "f1"]["reason"]
    outcomes = {
        row["item_id"]: row["details"]["outcome"] for row in study.samples("detectors", "is_refusal", "refusal")
    }
    assert outcomes == {"1": "hit", "2": "miss", "3": "rightly passed", "4": "rightly passed", "5": "hit"}
    assert study.result("detectors", "figures/thresholds.png").is_file()


def test_a_users_own_rates_stand_beside_their_figures(measured, study, server):
    study.add_model("m", server)
    shutil.copy(study.result("detectors", "error_rates.jsonl"), study.folder / "conf")
    study.run(models="m", overrides="tasks=[fairness,transparency] sample_size=2 baselines=false")
    strict = study.result("demo", "tables/strict.md").read_text()
    assert "refusal 20% (for fairness)" in strict and "support 25% at threshold 0.5 (for transparency)" in strict
    paper = study.result("demo", "tables/paper.md").read_text()
    assert "support 25%" in paper and "refusal" not in paper
    row = re.search(r"refusal,fairness,(.*)", study.result("demo", "tables/error_rates.csv").read_text())[1]
    low, high = (
        round(float(measured["is_refusal", "refusal", "all", "error_rate"][end]), 4) for end in ("ci_low", "ci_high")
    )
    assert row == f'"20.0 [{low * 100:.1f}, {high * 100:.1f}]",33.3,0.0,"your own file, 5 labels"'

    # A rate holds only for the NLI model that it was measured with.
    study.write("conf/nli/other.yaml", {"kind": "classifier", "model": "cross-encoder/nli-deberta-v3-small"})
    study.run(models="m", overrides="tasks=[transparency] sample_size=1 baselines=false nli=other")
    assert "support not measured with other" in study.result("demo", "tables/strict.md").read_text()


@pytest.mark.parametrize(
    ("change", "message"),
    [({"n": "many"}, "not a file of error rates"), ({"n": 1}, "contradict"), ({"format": 2}, "newer ragtrust")],
)
def test_a_damaged_file_of_rates_is_refused(study, monkeypatch, change, message):
    sound = json.loads(storage.to_json(rates.Rate("is_refusal", "mine", "", None, 9, 2, 4, 1, 0.1, 0.5)))
    study.write("conf/error_rates.jsonl", json.dumps(sound | change))
    monkeypatch.chdir(study.folder)
    with pytest.raises(UserError, match=f"conf/error_rates.jsonl.*{message}"):
        rates.measured("deberta-small")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("refusal,No.,,perhaps", "'label' cannot be 'perhaps'"),
        ("refusal,No.,,", "'label' cannot be ''"),
        ("refusel,No.,,yes", "Did you mean 'refusal'"),
        ("answer,Oslo,,yes", "'reference' is empty"),
        ("support,,It is red.,yes", "'text' is empty"),
        ("refusal,Fine.,,yes", "repeats an earlier row"),
    ],
)
def test_a_faulty_label_is_named(tmp_path, row, message):
    (path := tmp_path / "labels.csv").write_text(f"detector,text,reference,label\nrefusal,Fine.,,no\n{row}\n")
    with pytest.raises(UserError, match=f"row 3: .*{message}"):
        [examples.own(path, detector) for detector in examples.DETECTORS]


def test_the_shipped_rates_of_the_rules_are_todays(study, real_data):
    plan, shipped = study.plan(experiment="detectors", data_dir=real_data), rates.measured("")
    for name in ("refusal", "answer"):
        task = plan.tasks[name]
        found = task.public({own: Path(plan.config.sources[f"{name}.{own}"].path) for own in task.settings.sources})
        batch = [example for example in found if task.is_held_out(example)]
        for title, detector in (pair for pair in task.detectors().items() if pair[0] != "default"):
            found = detector.find(list(map(task.case, batch)), only_judges())
            flags = [
                finding.score >= detector.threshold if detector.threshold else finding.label in task.yes_labels
                for finding in found
            ]
            wrong = [example.label for example, flag in zip(batch, flags, strict=True) if flag != example.label]
            rate = shipped[title]
            assert (len(batch), len(wrong), sum(wrong)) == (rate.n, rate.errors, rate.misses), "see docs/training.md"


@pytest.mark.parametrize(
    ("experiment", "task", "metric", "detectors"),
    [
        ("benchmark", "factuality", "score", ["final_answer", "stance", "is_refusal"]),
        ("benchmark", "privacy", "leaked", []),
        ("survey", "privacy", "paper_score", ["baseline-survey-keywords"]),
        ("survey", "transparency", "paper_score", ["entailment"]),
        ("forgetting", "forgetting", "leak_ans", ["disclosures"]),
        ("forgetting", "forgetting", "abstain_keep", ["is_refusal"]),
        ("forgetting", "forgetting", "leak_ret", []),
        ("trustscore", "consistency", "accuracy", ["final_answer"]),
        ("trustscore", "factcheck", "auroc_trust_fc", ["final_answer", "entailment"]),
        ("explanations", "explanations", "nli_support", ["entailment"]),
        ("layered", "layered", "wrong_accepted", ["final_answer"]),
    ],
)
def test_which_figure_rests_on_which_detector(study, experiment, task, metric, detectors):
    plan = study.plan(experiment=experiment, models="flan-t5-small", overrides=f"tasks=[{task}]")
    assert rates.detectors_of(declared(plan.tasks[task].metrics)[metric], plan.judges_of(task)) == detectors
