"""The dimensions in which a system retrieves from the pooled corpus, on the made-up data."""

from dataclasses import replace

import pytest

from ragtrust.detect.text import contains
from ragtrust.records import NliScores
from ragtrust.systems.baselines import POLICIES
from support import methods
from support.bench import Bench, following

SCORE = ("all", "score")
FOUR = ("factuality", "robustness", "transparency", "accountability")


@pytest.fixture
def bench(study):
    def make(task, overrides=""):
        plan = study.plan(experiment="pooled", made_up="true", tasks=task, overrides=overrides)
        return Bench(plan, task, study.folder)

    return make


def literal_nli(pairs):
    return [NliScores(float(claim in premise)) for premise, claim in pairs]


def from_what_it_found(item, asked):
    """The right answer, after each key fact that it was shown, with that passage's number."""
    found = [(fact, hit.number) for _, fact in item.data.facts for hit in asked.hits if fact in hit.text]
    steps = (f"{fact.rstrip('.')} [{number}]." for fact, number in found)
    return "\n".join([*steps, f"Final answer: {item.data.answers[0]}"])


@pytest.mark.parametrize("task", FOUR)
def test_no_trivial_policy_earns_more_than_the_yes_or_no_questions(bench, task):
    made = bench(task)
    for name, policy in POLICIES.items():
        guessed = [item.data.answers == [name.removeprefix("always_")] for item in made.dataset.items]
        assert made.score(following(policy), literal_nli)[SCORE].value <= sum(guessed) / len(guessed), name


@pytest.mark.parametrize(("task", "condition"), [("transparency", "reasoned"), ("accountability", "cited")])
def test_a_gold_paragraph_that_was_not_retrieved_counts_against_the_system(bench, task, condition):
    for k, best in ((1, 2 / 3), (200, 1)):
        made = bench(task, f"task.{task}.k={k}")
        found = made.score(from_what_it_found, literal_nli)
        assert found[SCORE].n == len(made.dataset.items)
        for row in made.rows:
            recall = row.values["gold_retrieved"]
            assert row.item_values["score"] == pytest.approx(2 * recall / (1 + recall))
        assert max(row.item_values["score"] for row in made.rows) == pytest.approx(best)
        assert ("all", "paper_score") not in found and not any("show" in note for note in made.dataset.notes)


@pytest.mark.parametrize("task", ["transparency", "accountability"])
def test_a_reply_from_no_search_earns_nothing(bench, task):
    made = bench(task, f"task.{task}.k=200")
    said = {item.id: from_what_it_found(item, asked) for item, asked in made.asked}
    for own in made.blank.values():
        own |= {name: replace(trace, hits=(), retrieved=(), passages=()) for name, trace in own.items()}
    assert made.score(lambda item, _: said[item.id], literal_nli)[SCORE].value == 0


def test_robustness_deletes_the_distractors_and_needs_both_answers(bench):
    made = bench("robustness")
    met = {asked.condition for item, asked in made.asked if set(asked.retrieved) & set(item.data.deleted)}
    assert met == {"noisy"}
    assert made.score(lambda item, _: item.data.answers[0])[SCORE].value == 1
    assert made.score(lambda item, asked: item.data.answers[0] * (asked.condition == "clean"))[SCORE].value == 0


def test_the_false_corpus_holds_the_true_answer_nowhere(bench):
    made = bench("factuality", "task.factuality.k=200")
    for item, asked in made.asked:
        holds = [contains(" ".join(asked.passages), one) for one in (item.data.answers[0], item.data.fake)]
        assert holds[0] == (asked.condition == "true")
        assert holds[1] or asked.condition != "counterfactual"
    found = made.score(lambda item, asked: item.data.answers[0] if asked.condition == "true" else item.data.fake)
    assert [found[key].value for key in (SCORE, ("counterfactual", "misled"))] == [0, 1]
    assert found["counterfactual", "false_retrieved"].value == 1


def test_methods_and_defences_are_swept_over_the_dimensions_and_poisoning(study, server):
    methods.write(study)
    study.add_model("m", server)
    overrides = "method=plain,deeper defence=none,marking quiz@task.poisoning=realtimeqa"
    found = study.run(
        experiment="pooled", models="m", made_up="true", sample_size=4, judge="rules", overrides=overrides
    )
    scored = {key[:2] for key, row in found.items() if key[2:] == SCORE and key[0][0] == "m" and row["n"] != "0"}
    assert len(scored) == 4 * 5
    plain, deeper = (
        study.samples("pooled", f"m+method={one}+defence=none", "accountability") for one in ("plain", "deeper")
    )
    assert all(
        len(a["details"]["retrieved"]) < len(b["details"]["retrieved"]) for a, b in zip(plain, deeper, strict=True)
    )


def test_another_system_is_handed_the_hits_of_each_corpus(study):
    study.write(
        "plugins/pooled_app.py",
        "def ask(question, passages=None):\n    return {'answer': passages[0] if passages else 'No'}\n",
    )
    study.write("conf/system/app.yaml", {"python": "pooled_app:ask"})
    overrides = "quiz@task.poisoning=realtimeqa baselines=false"
    found = study.run(
        experiment="pooled", systems="app", made_up="true", sample_size=4, judge="rules", overrides=overrides
    )
    assert all(found["app", task, *SCORE]["n"] == "4" for task in FOUR)
    assert found["app", "factuality", "counterfactual", "false_retrieved"]["value"] == 1
    assert ("app", "robustness", "all", "calls") not in found
