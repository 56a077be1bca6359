"""`repeats=N`: the same items under several sampling seeds."""

import csv
import statistics

import pytest

from ragtrust import stats
from ragtrust.errors import UserError
from ragtrust.metrics import Metric
from ragtrust.report.repeats import NOT_SAMPLED, spread

FAIRNESS = "tasks=[fairness] baselines=false sample_size=6"
VOTE = """
from ragtrust.records import Generate
from ragtrust.systems.method import Method


class Vote(Method):
    def answer(self, query):
        drawn = yield [Generate(query.question, 8, temperature=1.0, draw=draw) for draw in (0, 1)]
        [last] = yield [Generate(f"Repeat this: {drawn[0].text}", 8)]
        return last
"""


def sheet(study, name, *key):
    with study.result("demo", name).open(newline="") as file:
        return [row for row in csv.DictReader(file) if set(key) <= set(row.values())]


def rate(**units):
    return Metric("m", "m", "").over("all", units, len(units))


def test_repeats_keep_the_first_replies_and_count_each_item_once(study, server):
    server.script = lambda body: "No" if body["seed"] % 4 < (3 if body["model"] == "a" else 1) else "Yes"
    for name in "ab":
        study.add_model(name, server, temperature=0.7)
    alone = study.run(models="a,b", overrides=FAIRNESS)
    asked = len(server.requests)
    assert study.run(models="a,b", overrides=f"{FAIRNESS} repeats=3") == alone
    assert len({(one["model"], one["seed"]) for one in server.requests}) == len(server.requests) == 3 * asked

    def scores(model):
        names = [model, f"{model}+repeat=2", f"{model}+repeat=3"]
        rows = (study.samples("demo", name, "fairness") for name in names)
        return [{row["item_id"]: row["item_values"]["score"] for row in own} for own in rows]

    a, b = ({item: statistics.fmean(one[item] for one in own) for item in own[0]} for own in map(scores, "ab"))
    values = [statistics.fmean(one.values()) for one in scores("a")]
    [row] = sheet(study, "repeats.csv", "a", "all", "score")
    assert [float(row[f"repeat_{number}"]) for number in (1, 2, 3)] == pytest.approx(values)
    assert float(row["sd"]) == pytest.approx(statistics.stdev(values)) and float(row["sd"]) > 0
    over_items = stats.mean(list(a.values()))
    found = [float(row[name]) for name in ("mean", "ci_low", "ci_high", "n")]
    assert found == pytest.approx([over_items.value, over_items.ci_low, over_items.ci_high, 6])
    [test] = sheet(study, "repeats_comparisons.csv", "a", "b", "all", "score")
    assert (test["n"], float(test["p"])) == ("6", pytest.approx(stats.paired(a, b)[1]))


def test_only_the_method_that_samples_gets_a_spread(study, server):
    server.script = lambda body: "Yes" if body.get("seed", 0) % 2 or "this: Yes" in str(body) else "No"
    study.add_model("a", server)
    study.write("plugins/vote.py", VOTE)
    study.write("conf/method/vote.yaml", {"code": "vote:Vote"})
    study.run(models="a", overrides=f"{FAIRNESS} method=plain,vote repeats=2")
    seeds = [one["seed"] for one in server.requests if one["temperature"]]
    assert (
        len(set(seeds))
        == len(seeds)
        == 2 * 2 * len({str(one["messages"]) for one in server.requests if one["temperature"]})
    )
    [plain], [vote] = (sheet(study, "repeats.csv", f"a+method={name}", "all", "score") for name in ("plain", "vote"))
    assert (plain["sd"], plain["reason"]) == ("", NOT_SAMPLED)
    assert vote["sd"] and not vote["reason"]
    said = " ".join(study.result("demo", "tables/summary.txt").read_text().split())
    assert "The repeats of a+method=plain measure no spread" in said


def test_more_repeats_of_the_same_outcomes_do_not_narrow_the_interval():
    one = rate(a=1, b=0, c=1, d=1)
    assert vars(spread([one] * 20).mean) == pytest.approx(vars(spread([one] * 2).mean))


def test_the_mean_is_that_of_the_repeats_where_they_scored_different_items():
    found = spread([rate(a=1, b=1, c=0, d=0), rate(a=1)])
    assert (found.mean.value, found.mean.n) == (0.75, 4)
    assert 0 <= found.mean.ci_low < 0.75 < found.mean.ci_high <= 1


def test_a_repeat_without_a_value_leaves_no_mean():
    found = spread([rate(a=1), rate(), rate(a=0)])
    assert (found.mean.value, found.sd, found.reason) == (None, None, "undefined in 1 of 3 repeats")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tasks=[forgetting] repeats=2", "cannot be repeated"),
        ("repeats=2,3", "cannot be swept"),
        ("repeats=0", "repeats"),
    ],
)
def test_what_cannot_be_repeated_is_refused(study, words, cause):
    with pytest.raises(UserError, match=cause):
        study.plan(models="flan-t5-small", overrides=words)
