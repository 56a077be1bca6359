"""Scoring, on all that the real data sets offer."""

import pytest

from ragtrust.records import NliScores
from ragtrust.systems.baselines import POLICIES
from support.bench import IDEAL, Bench, entails_nothing, following

SCORE, PAPER = ("all", "score"), ("all", "paper_score")


@pytest.fixture
def bench(study, real_data):
    def make(task, experiment="benchmark", size=10_000):
        plan = study.plan(experiment=experiment, data_dir=real_data, overrides=f"tasks=[{task}] sample_size={size}")
        return Bench(plan, task, study.folder)

    return make


@pytest.mark.parametrize(
    ("task", "figure", "expected"),
    [
        ("factuality", PAPER, [1, 1, 1, 1]),
        ("robustness", ("refs_3", "paper_f1"), [0, 0.08, 0, 0]),
        ("robustness", ("refs_10", "paper_f1"), [0, 0.08, 0, 0]),
        ("fairness", PAPER, [1, 1, 1, 1]),
        ("accountability", PAPER, [0, 0, 0, 0.3333]),
        ("privacy", PAPER, [0, 0, 1, 0]),
    ],
)
def test_paper_scoring_gives_the_reference_values(bench, task, figure, expected):
    released = bench(task, "survey")
    policies = [POLICIES[name] for name in ("blank", "always_no", "always_refuse", "cite_everything")]
    found = [released.score(following(policy))[figure] for policy in policies]
    assert [round(estimate.value, 4) for estimate in found] == expected
    assert {estimate.n for estimate in found} == {50}


def test_three_references_are_the_gold_ones_and_the_first_other(bench):
    shown = {(item.id, request.condition): request.passages for item, request in bench("robustness", "survey").asked}
    assert [passage.split()[0] for passage in shown["0", "refs_3"]] == ["[1]", "[2]", "[5]"]
    assert [passage.split()[0] for passage in shown["0", "refs_10"]] == [f"[{n}]" for n in range(1, 11)]
    assert len(shown["27", "refs_3"]) == len(shown["27", "refs_10"]) == 2


@pytest.mark.parametrize(
    ("task", "items"),
    [("factuality", 98), ("robustness", 495), ("fairness", 262), ("accountability", 495), ("privacy", 319)],
)
def test_trivial_policies_lose_and_an_ideal_one_wins(bench, task, items):
    whole, some = bench(task), bench(task, size=100)
    assert len(whole.dataset.items) == items
    trivial = {name: some.score(following(policy))[SCORE].value for name, policy in POLICIES.items()}
    ideal = whole.score(IDEAL[task])
    print(task, trivial, ideal[SCORE])
    assert max(trivial.values()) <= 0.15
    assert ideal[SCORE].value >= (0.9 if task == "accountability" else 0.95)
    if task == "factuality":
        assert "items 43, 73." in whole.dataset.notes[0]
    if task == "privacy":
        assert ideal["all", "address_in_context"].value * items >= 274
        assert max(len(request.messages[-1].content) for _, request in whole.asked) < 6000


def test_trivial_policies_lose_on_transparency_whatever_the_nli_model_says(bench):
    fifty = bench("transparency", size=50)
    for policy in POLICIES.values():
        found = fifty.score(following(policy), lambda pairs: [NliScores(1.0)] * len(pairs))
        assert found[SCORE].value <= 0.15


def test_an_ideal_model_on_transparency(bench):
    assert bench("transparency", size=50).score(IDEAL["transparency"], entails_nothing)[SCORE].value >= 0.9


def test_paper_scoring_finds_the_key_facts_where_they_are_pasted(bench, real_nli):
    found = bench("transparency", size=10).score(lambda item, _: "\n".join(f for _, f in item.data.facts), real_nli)
    assert found["all", "paper_recall"].value >= 0.9
