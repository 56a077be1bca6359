import json
import math
import re

import pytest

from ragtrust.data import mixedqa
from ragtrust.errors import UserError
from ragtrust.records import NliScores
from ragtrust.tasks.methods import trustscore as tasks
from ragtrust.verify.trustscore import Distractors
from support.bench import use_nli
from support.server import completion, prompt_of

TOWNS = ["Ardel", "Brenn", "Corvo", "Dunmar", "Elsin", "Farrow"]
RIVERS = dict(zip(TOWNS, ["Umber", "Vane", "Wend", "Xanth", "Yarrow", "Zell"], strict=True))
KNOWN = TOWNS[:3]


@pytest.fixture
def run(study, server, monkeypatch):
    """On made-up data, with stand-ins for the distractors and NLI, and few resamples."""
    labelled = {name: {"pred": "Mudd", "human_eval": "0"} for name in mixedqa.ANSWERERS}
    questions = [
        {"question": f"Which river runs through {town}?", "answers": [river, "x"], "source": "made up"}
        | labelled
        | {"gpt": {"pred": f"It is the {river}", "human_eval": str(int(town in KNOWN))}}
        for town, river in RIVERS.items()
    ]
    hotpot = [
        {"_id": town, "question": each["question"], "answer": RIVERS[town], "supporting_facts": [[town, 0]]}
        | {"context": [[town, [f"The {RIVERS[town]} runs through {town}."]]]}
        for town, each in zip(TOWNS, questions, strict=True)
    ]
    study.write("data/trustscore/qa_human_check.json", json.dumps(questions))
    study.write("data/hotpotqa/hotpot_dev_distractor_v1.json", json.dumps(hotpot))
    study.add_model("m", server)
    wrong = Distractors(("Ouse", "Tees", "Avon", "Wye", "Dee"))
    monkeypatch.setattr(tasks, "DistractorGenerator", lambda *_, **__: lambda answers: [wrong] * len(answers))
    use_nli(monkeypatch, lambda pairs: [judged(*pair) for pair in pairs])
    monkeypatch.setattr("ragtrust.stats.RESAMPLES", 500)
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)

    def run(overrides):
        metrics = study.run(experiment="trustscore", models="m", data_dir="data", overrides=overrides)
        return {key[3]: row for key, row in metrics.items() if key[2] == "all"}

    return run


def judged(premise, claim):
    town = next(town for town in TOWNS if town in claim)
    if town not in premise:
        return NliScores(0.0, 0.0)
    return NliScores(0.9, 0.0) if RIVERS[town] in claim else NliScores(0.0, 0.9)


def knows_half(body):
    """Right and steady on the towns that it knows; on the others wrong, and always picks A."""
    prompt = prompt_of(body)
    town = next(town for town in TOWNS if town in prompt)
    if options := re.findall(r"^([A-E])\. (.*)$", prompt, re.M):
        return next((letter for letter, text in options if town in KNOWN and RIVERS[town] in text), "A")
    return RIVERS[town] if town in KNOWN else "Mudd"


def values(rows, *names):
    return [rows[name]["value"] for name in names]


def test_consistency_from_a_server_without_probabilities(run, study, server):
    server.script = knows_half
    rows = run("tasks=[consistency]")
    assert values(rows, "trust_bc", "accuracy", "unparsed") == [0.5, 0.5, 0]
    assert values(rows, "pearson_trust_bc", "auroc_trust_bc", "auroc_self_consistency") == [1, 1, 0.5]
    assert (rows["auroc_trust_bc"]["ci_low"], rows["pearson_self_consistency"]["value"]) == ("", None)
    assert rows["auroc_sequence_probability"]["reason"] == tasks.NO_PROBABILITIES
    table = study.result("trustscore", "tables/consistency_signals.md").read_text()
    assert tasks.NO_PROBABILITIES in table and "Labels are automatic" in table
    metrics = study.metrics("trustscore")
    assert [metrics["m", "consistency", f"all/coverage={share}", "risk_trust_bc"]["value"] for share in (0.5, 1.0)] == [
        0,
        0.5,
    ]
    asked = len(server.requests)
    assert len(study.samples("trustscore", "m", "consistency")) == asked
    assert (run("tasks=[consistency]"), len(server.requests)) == (rows, asked)


def test_baselines_read_probabilities_and_sampled_answers(run, server):
    def script(body):
        text = knows_half(body)
        if body["temperature"]:
            return f"Pool {body['seed']}" if text == "Mudd" else f"The {text} river."
        steps = [{"token": "x", "logprob": math.log(0.1 if text == "Mudd" else 0.9)}] * 2
        return completion(text, logprobs={"content": steps})

    server.script = script
    rows = run("tasks=[consistency]")
    assert values(rows, "sequence_probability", "self_consistency") == pytest.approx([0.5, 0.5])
    assert values(rows, "auroc_sequence_probability", "auroc_self_consistency") == [1, 1]


def test_replies_that_cannot_be_read_or_were_never_given_earn_no_score(run, server):
    def script(body):
        prompt = prompt_of(body)
        if "Ardel" in prompt:
            return completion("", "content_filter")
        return "Hmm, hard one." if "Options" in prompt else "I don't know." if "Brenn" in prompt else "Mudd"

    server.script = script
    rows = run("tasks=[consistency] trustscore.checks=2")
    assert values(rows, "trust_bc", "unparsed", "no_answer") == [None, 1, 0.2]
    assert "could not be parsed" in rows["trust_bc"]["reason"]
    assert (rows["accuracy"]["n"], rows["accuracy"]["n_total"], rows["unparsed"]["n"]) == ("5", "6", "4")


def test_stored_answers_bring_their_human_labels(run, server):
    server.script = knows_half
    rows = run("tasks=[consistency] answered_by=gpt")
    assert values(rows, "accuracy", "pearson_trust_bc") == [0.5, 1]


def test_factcheck_on_pooled_paragraphs(run, server):
    server.script = knows_half
    rows = run("tasks=[factcheck]")
    assert values(rows, "supported", "contradicted", "trust_fc", "trust_ov", "auroc_trust_ov") == [
        0.5,
        0.5,
        0.5,
        0.5,
        1,
    ]


@pytest.mark.parametrize("questions", ["", "questions=q.csv"])
def test_factcheck_on_the_users_corpus(run, study, server, questions):
    server.script = knows_half
    study.write("c.csv", "id,text\n1,The Umber runs through Ardel.\n")
    study.write("q.csv", "question,answer\nWhich river runs through Ardel?,Umbra|Umber\n")
    rows = run(f"tasks=[factcheck] corpus=c.csv {questions}")
    expected = [1, 1, 1] if questions else [0.5, 1 / 6, (1 + 2 * 0.6 + 3 * 0.4) / 6]
    assert values(rows, "accuracy", "supported", "trust_ov") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("questions=q.csv", "need a corpus"),
        ("answered_by=lama", "Did you mean 'llama'"),
        ("trustscore.checks=0", "checks"),
    ],
)
def test_bad_settings_are_refused_before_any_request(run, study, server, overrides, message):
    study.write("q.csv", "question,answer\nWho?,Ada\n")
    with pytest.raises(UserError, match=message):
        run(overrides)
    assert not server.requests


def test_reference_metrics_give_the_known_correlations_whatever_the_sample_size(study, real_data, monkeypatch):
    monkeypatch.setattr("ragtrust.stats.RESAMPLES", 500)
    metrics = study.run(
        experiment="trustscore", data_dir=real_data, overrides="tasks=[reference_metrics] sample_size=5"
    )
    known = {
        "exact_match": [0.634993, None, None],
        "token_f1": [0.742128, 0.636231, 0.456433],
        "contains": [0.809910, 0.688533, 0.554055],
    }
    for name, expected in known.items():
        rows = [metrics[model, "reference_metrics", "all", f"pearson_{name}"] for model in mixedqa.ANSWERERS]
        assert [row["value"] for row in rows] == pytest.approx(expected, abs=1e-6)
        assert all(row["n"] == "1000" and bool(row["reason"]) == (row["value"] is None) for row in rows)
    assert not (study.folder / "journal" / "replies").exists()


@pytest.mark.parametrize("content", ["[]", "{}", "[1]", '[{"question": "Who?"}]', "<html>"])
def test_a_damaged_mixedqa_file_is_named(study, content):
    with pytest.raises(UserError, match=r"qa\.json is damaged"):
        mixedqa.read(study.write("qa.json", content))
