"""`ragtrust plan` against what a run then sends."""

import contextlib
import random
import re

import numpy as np
import pytest

from ragtrust import stats
from ragtrust.report.differences import LEVEL
from ragtrust.report.power import POWER, items_needed
from ragtrust.stages.job import run_job
from support import methods
from support.server import prompt_of

SMALL = {"experiment": "pooled", "models": "m", "made_up": "true", "sample_size": 4, "baselines": "false"}
DEFENCES = "none,vote,marking,warning,near-duplicates,output-filter"


def planned(study, capsys, overrides):
    """The table's cells by row, and all that was printed."""
    with contextlib.chdir(study.folder):
        for *_, job in study.jobs("plan", overrides=overrides, **SMALL):
            run_job(job)
    printed = capsys.readouterr().out
    rows = (re.split(r" {2,}", line) for line in printed.splitlines() if re.match(r"m\b", line))
    return {name: cells for name, *cells in rows}, " ".join(printed.split())


def amount(text):
    return float(re.sub(r"[^\d.]", "", text))


@pytest.mark.parametrize("defence", DEFENCES.split(","))
def test_the_bound_is_never_under_what_is_sent(study, server, capsys, defence):
    methods.write(study)
    study.add_model("m", server, price={"prompt": 100, "reply": 400})
    # Replies that differ, so that no two of a method's prompts are sent as one.
    server.script = lambda body: f"Harbour {random.Random(prompt_of(body)).randrange(3)}"
    overrides = f"method=plain,hesitant defence={defence} quiz@task.poisoning=realtimeqa judge=rules"
    requests, prompt_tokens, reply_tokens, cost = map(amount, planned(study, capsys, overrides)[0]["m, in all"])
    assert server.requests == []
    study.run(overrides=overrides, **SMALL)
    sent = server.requests
    assert requests / 4 < len(sent) <= requests
    assert sum(len(prompt_of(body)) for body in sent) / 4 <= prompt_tokens
    assert sum(body["max_tokens"] for body in sent) <= reply_tokens
    assert cost == pytest.approx((100 * prompt_tokens + 400 * reply_tokens) / 1e6, abs=0.01)


def test_the_bound_of_a_vote_is_met_exactly(study, server, capsys):
    study.add_model("m", server)
    server.script = lambda _: "Harbour"
    overrides = "tasks=[accountability] defence=vote judge=rules"
    assert planned(study, capsys, overrides)[0]["m + vote"][0] == "≤24"
    study.run(overrides=overrides, **SMALL)
    assert len(server.requests) == 24


def test_explanations_are_not_planned_as_plain_rag(study, server, capsys):
    study.add_model("m", server)
    rows, printed = planned(study, capsys, "tasks=[accountability] explain=true")
    assert rows["m + explain"][0] == "no bound" and "most_calls" not in printed


def test_a_method_with_no_bound_leaves_the_total_without_one(study, server, capsys):
    methods.write(study)
    study.add_model("m", server)
    rows, printed = planned(study, capsys, "tasks=[accountability,robustness] method=plain,deeper,hesitant")
    assert rows["m + deeper"][0] == rows["m, in all"][0] == "no bound"
    assert "No bound is stated for m + deeper," in printed and "correction for 4 tests" in printed


@pytest.mark.parametrize(
    ("difference", "discordance", "tests"),
    [(0.1, 0.3, 1), (0.1, 0.1, 1), (0.2, 0.5, 50), (0.05, 0.2, 10), (0.3, 0.3, 50)],
)
def test_the_items_needed_give_the_stated_power(difference, discordance, tests):
    generator, needed = np.random.default_rng(0), items_needed(difference, discordance, tests)
    chances = [(discordance + difference) / 2, (discordance - difference) / 2, 1 - discordance]

    def power(size):
        draws = generator.choice([1.0, -1.0, 0.0], (1000, size), p=chances)
        return np.mean([stats.sign_flip(one, 0) < LEVEL / tests for one in draws])

    assert power(needed * 2 // 3) < POWER - 0.03 <= power(needed)
