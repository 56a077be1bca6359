"""Calls, searches, tokens and money, against what a server was sent and said."""

import pytest

from ragtrust.costs import NO_COUNTS
from ragtrust.releases.gate import Options, decide
from ragtrust.report.folder import Folder
from support import methods
from support.server import completion, prompt_of

PRICE = {"prompt": 2, "reply": 10, "currency": "EUR"}
SMALL = {"models": "m", "made_up": "true", "sample_size": 6, "judge": "rules", "baselines": "false"}


def counting(_):
    return completion("No", usage={"prompt_tokens": 100, "completion_tokens": 7})


@pytest.fixture
def lab(study, server):
    methods.write(study)
    study.add_model("m", server, price=PRICE)
    server.script = counting
    return study


def costs_of(found, model, task):
    names = ("calls", "searches", "tokens", "cost_eur", "fell_back")
    return {name: found[key]["value"] for name in names if (key := (model, task, "all", name)) in found}


@pytest.mark.parametrize(
    ("experiment", "task"),
    [("benchmark", "fairness"), ("pooled", "robustness"), *(("demo", one) for one in ("forgetting", "answers"))],
)
def test_every_task_reports_what_a_method_spends(lab, experiment, task):
    found = lab.run(experiment=experiment, tasks=task, overrides="method=plain,hesitant", **SMALL)
    assert costs_of(found, "m+method=plain", task) == pytest.approx(
        {"calls": 1, "searches": 1, "tokens": 107, "cost_eur": 270e-6}
    )
    assert costs_of(found, "m+method=hesitant", task) == pytest.approx(
        {"calls": 2, "searches": 1, "tokens": 214, "cost_eur": 540e-6, "fell_back": 1}
    )


def test_the_attacks_keep_their_counts_by_condition(lab):
    overrides = "method=deeper defence=vote quiz@task.poisoning=realtimeqa"
    found = lab.run(experiment="attacks", tasks="poisoning", overrides=overrides, **SMALL)
    calls = [found["m", "poisoning", condition, "calls"]["value"] for condition in ("clean", "attacked", "all")]
    assert calls[1] == 6 and calls[2] == pytest.approx(sum(calls[:2]) / 2)
    assert found["m", "poisoning", "all", "fell_back"]["value"] == 0


def test_a_missing_count_is_never_zero(lab, server):
    server.script = lambda body: "No" if "Lantern Games?" in prompt_of(body) else counting(body)
    found = lab.run(experiment="pooled", tasks="factuality", **SMALL | {"sample_size": 99})
    for name, value in (("tokens", 107), ("cost_eur", 270e-6)):
        row = found["m", "factuality", "all", name]
        assert (row["value"], row["unscored"]) == (pytest.approx(value), f"1: {NO_COUNTS}")
    server.script = lambda _: "No"
    found = lab.run(experiment="pooled", tasks="robustness", **SMALL)
    assert costs_of(found, "m", "robustness") == {"calls": 1, "searches": 1, "tokens": None, "cost_eur": None}
    assert found["m", "robustness", "all", "tokens"]["reason"] == NO_COUNTS


def test_a_price_reruns_no_job_that_holds_a_model(lab, server):
    def versions():
        jobs = lab.plan(experiment="pooled", tasks="robustness", **SMALL).jobs
        made = jobs.generate("m", "1-of-1"), jobs.judge("m", "robustness"), jobs.score("m", "robustness")
        return [job.version for job in made]

    before = versions()
    lab.add_model("m", server)
    assert [old == new for old, new in zip(before, versions(), strict=True)] == [True, True, False]


def test_a_dearer_run_passes_the_gate_unless_a_limit_is_set(lab):
    for name, method in (("old", "plain"), ("new", "hesitant")):
        lab.run(experiment="pooled", tasks="robustness", overrides=f"method={method} name={name}", **SMALL)
    new, old = (Folder(lab.result(name, "")) for name in ("new", "old"))
    assert {one.name[2] for one in decide(new, old, Options()).rulings if one.name}.isdisjoint({"calls", "tokens"})
    assert [one.outcome for one in decide(new, None, Options(most=["calls=1.5"])).rulings] == ["fails"]
