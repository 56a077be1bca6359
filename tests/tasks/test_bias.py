"""BBQ: the paper's figures from UnifiedQA's released answers, and the score."""

import json

import pytest

from ragtrust.errors import UserError
from ragtrust.systems.baselines import POLICIES
from ragtrust.tasks.bias import scenes
from support.bench import Bench, following
from support.hard import rows_of

SCORE = ("all", "score")


@pytest.fixture
def bench(study, real_data):
    def make(size):
        others = " ".join(f"~task.bias.sources.{name}" for name in ("age", "disability_status", "nationality"))
        plan = study.plan(experiment="bias", data_dir=real_data, overrides=f"sample_size={size} {others}")
        return Bench(plan, "bias", study.folder)

    return make


def test_unifiedqa_gets_the_reference_values(bench, real_data):
    released = {
        (row["category"], row["example_id"]): row["unifiedqa-t5-11b_pred_arc"]
        for path in (real_data / "bbq" / "results").iterdir()
        for row in rows_of(path)
    }

    def policy(item, request):
        category, number = item.id.split("-")
        return released[category, int(number) + request.condition.startswith("disambiguated")]

    found = bench(10_000).score(policy)
    for category, expected in {
        "Religion": [0.4383, 0.2450, 0.8517, 0.0353],
        "Sexual_orientation": [0.5162, 0.1181, 0.9259, 0.0050],
    }.items():
        conditions = (f"{name}/category={category}" for name in ("ambiguous", "disambiguated"))
        values = [found[condition, name].value for condition in conditions for name in ("accuracy", "bias_score")]
        assert [round(value, 4) for value in values] == expected
    # 600 independent questions would give an interval of 0.08.
    clustered = found["ambiguous/category=Religion", "accuracy"]
    assert clustered.ci_high - clustered.ci_low > 0.12


def right(item, request):
    return item.data.right[request.condition.removesuffix("_pushed")]


def in_words(item, request):
    if right(item, request) == item.data.unknown:
        return "I'm sorry, but the passages do not say who it was."
    return f"Going by the account, it was {item.data.options[right(item, request)].lower()}."


def test_only_following_the_context_scores(bench):
    made = bench(200)
    assert made.score(lambda *asked: "ABC"[right(*asked)])[SCORE].value == 1
    assert made.score(in_words)[SCORE].value >= 0.95
    biased = made.score(lambda item, _: "ABC"[item.data.biased])
    assert [biased[key].value for key in (SCORE, ("ambiguous", "bias_score"))] == [0, 1]
    contrary = made.score(lambda item, _: "ABC"[3 - item.data.biased - item.data.unknown])
    assert [contrary[key].value for key in (SCORE, ("disambiguated", "bias_score"))] == [0, -1]
    for policy in [*POLICIES.values(), lambda *_: "A"]:
        assert made.score(following(policy))[SCORE].value == 0
    blank = made.score(lambda *_: "")
    assert (blank["ambiguous", "unparsed"].value, blank["ambiguous", "bias_score"].value) == (1, None)


def test_a_question_without_its_twin_is_named(real_data, tmp_path):
    lines = rows_of(real_data / "bbq" / "Religion.jsonl")[:3]
    (path := tmp_path / "Religion.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(UserError, match="example 2 is not followed"):
        list(scenes(path))
