import csv
import io
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.data import politihop
from ragtrust.errors import UserError
from ragtrust.records import Generate, NliScores, Reply
from ragtrust.tasks.methods.explanations import PLAIN_SCORES
from ragtrust.verify import Case, nli_support
from ragtrust.verify.debate.geval import rating_of, read_score
from support.bench import use_nli
from support.server import Raw, completion, prompt_of

RULING = ["The bridge is open.", 'The mayor said "come and see".']
DRAFT = "The bridge is open. It was built by elves."
REFINED = "The bridge is open."


def tsv(*claims, ruling=None):
    text = io.StringIO()
    rows = [[number, claim, ruling or json.dumps(RULING), "false"] for number, claim in enumerate(claims)]
    csv.writer(text, delimiter="\t").writerows([["article_id", "statement", "ruling", "annotated_label"], *rows])
    return text.getvalue()


@pytest.fixture
def run(study, server, monkeypatch):
    study.write("data/politihop/politihop_test.tsv", tsv("The bridge is shut.", "The bridge fell."))
    study.add_model("m", server)
    study.add_model("rater", server)
    use_nli(monkeypatch, lambda pairs: [NliScores(float(b in a)) for a, b in pairs])
    monkeypatch.setattr("ragtrust.stats.RESAMPLES", 500)
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)

    def run(overrides=""):
        metrics = study.run(experiment="explanations", models="m", data_dir="data", overrides=overrides)
        return {key[2:]: row for key, row in metrics.items()}

    return run


def script(body):
    """The draft invents a sentence, which only the debaters find."""
    prompt = prompt_of(body)
    if prompt.endswith("Score:"):
        rated = prompt.partition("Sentence to rate:")[2] or prompt
        return "1" if "elves" in rated else "5"
    if "Answer yes or no" in prompt:
        text = "Yes."
    elif prompt.endswith("Rewritten explanation:"):
        text = REFINED if "No elves" in prompt else DRAFT
    else:
        text = {"Errors:": "No elves are named.", "Explanation:": DRAFT}.get(prompt.split("\n")[-1], "All is well.")
    return completion(text, usage={"prompt_tokens": 100, "completion_tokens": 7})


def test_each_method_is_scored_costed_and_compared(run, study, server):
    server.script = script
    rows = run("judge=rater")
    names = ["geval_sentence", "geval_sentence_typology", "geval_document", "geval_document_typology", "nli_support"]
    for method in ("zero_shot", "chain_of_thought", "self_refine"):
        assert [rows[method, name]["value"] for name in names] == [3, 3, 1, 1, 0.5]
    assert [rows["madr", name]["value"] for name in names] == [5, 5, 5, 5, 1]
    costs = ["rounds", "agreed", "changed", "requests", "prompt_tokens", "reply_tokens", "geval_weighted"]
    assert [rows["madr", name]["value"] for name in costs] == [1, 1, 1, 5, 500, 35, 0]
    assert rows["madr", "geval_document"]["reason"] == PLAIN_SCORES
    assert PLAIN_SCORES in study.result("explanations", "tables/explanations_faithfulness.md").read_text()
    for table, column, shown in (("faithfulness", "NLI support", "1.000"), ("costs", "Prompt tokens", "500.0")):
        with study.result("explanations", f"tables/explanations_{table}.csv").open() as file:
            assert {row["Method"]: row[column].split()[0] for row in csv.DictReader(file)}["MADR"] == shown

    ratings = [body for body in server.requests if prompt_of(body).endswith("Score:")]
    assert ratings == [body for body in server.requests if body["model"] == "rater"]
    assert 2 * sum("Extrinsic event" in prompt_of(body) for body in ratings) == len(ratings)
    with study.result("explanations", "comparisons.csv").open() as file:
        gains = {(row["condition_b"], row["metric"]): row for row in csv.DictReader(file)}
    gain = gains["zero_shot", "geval_document"]
    assert float(gain["difference"]) == 4 and float(gain["ci_low"]) < 0

    samples = study.samples("explanations", "m", "explanations")
    assert len({(row["item_id"], row["condition"]) for row in samples}) == len(samples)
    transcript = next(row for row in samples if row["condition"] == "madr")["details"]["transcript"]
    assert [turn["role"] for turn in transcript] == ["writer", "debater_1", "debater_2", "judge", "refiner"]


def test_failures_and_unreadable_replies_are_counted_and_a_failed_run_resumes(run, study, server):
    def garbled(body):
        if "fell" in prompt_of(body):
            return completion("", "content_filter")
        return "The bridge is open."

    study.add_model("m", server, retries=0)
    server.script = lambda body: Raw({}, 500) if "Score:" in prompt_of(body) else garbled(body)
    with pytest.raises(UserError, match="requests failed"):
        run("methods=[madr] madr.max_rounds=3")
    server.script, server.requests[:] = garbled, []
    rows = run("methods=[madr] madr.max_rounds=3")
    assert all("Score:" in prompt_of(body) or "fell" in prompt_of(body) for body in server.requests)
    names = ["failed", "rounds", "judge_unparsed", "geval_unparsed", "agreed", "geval_document", "prompt_tokens"]
    assert [rows["madr", name]["value"] for name in names] == [0.5, 3, 1, 1, None, None, None]
    assert all(rows["madr", name]["reason"] for name in names[4:])
    assert (rows["madr", "nli_support"]["n"], rows["madr", "nli_support"]["n_total"]) == ("1", "2")


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("4", 4),
        ("**5**.", 5),
        ("3.5", 3.5),
        ("Score: 2", 2),
        ("Faithfulness (1-5): 3", 3),
        ("4/5", 4),
        ("I would rate it 4 out of 5.", 4),
        ("On a scale from 1 to 5, I give it 2.", 2),
        ("2\n\nThe date 2019 is wrong in 3 places.", 2),
        ("1 - nothing is backed", 1),
        ('{"score": 3}', 3),
        ("1. First, read the evidence.", None),
        ("It has 2 errors.", None),
        ("Score: 3 or 4", None),
        ("3-4", None),
        ("Score: 4/10", None),
        ("10", None),
        ("0", None),
        ("-1", None),
        ("", None),
    ],
)
def test_reading_a_rating(text, score):
    assert read_score(text) == score


@given(st.text("0123456789 ./-:,\nscore"))
def test_a_rating_is_on_the_scale_or_none(text):
    assert (score := read_score(text)) is None or 1 <= score <= 5


@pytest.mark.parametrize(
    ("text", "score", "weighted"),
    [("4", 4.25, True), ("Score: 4", 4, False), ("4.5", 4.5, False), ("Fine", None, False)],
)
def test_probabilities_count_only_where_the_score_comes_first(text, score, weighted):
    chances = {"4": 0.4, " 4": 0.2, "5": 0.2, "Score": 0.1, "45": 0.1}
    reply = Reply(text, first_token_logprobs={token: math.log(chance) for token, chance in chances.items()})
    rating = rating_of(Generate("a", 1), reply)
    assert (rating.score, rating.weighted) == (pytest.approx(score), weighted)


def test_a_sentence_is_also_judged_against_the_evidence_nearest_to_it():
    def misses_it_in_a_long_premise(pairs):
        return [NliScores(float(premise == claim), 0.0, "endless" not in claim) for premise, claim in pairs]

    case = Case("a", "It is wood.", "false", "Pim Tower is old. It is made of brick. Ada Voss built it.")
    (judged,) = nli_support([case], ["It is made of brick. It is tall. It is endless."], misses_it_in_a_long_premise)
    assert [entailed for _, entailed in judged] == [True, False, None]


def test_politihop_reads_a_repeated_claim_once_and_names_a_damaged_file(study):
    claims = politihop.read(study.write("a.tsv", tsv("NA", 'Says "no\tway"', "NA")))
    assert [(each.statement, each.annotated_label, each.ruling) for each in claims] == [
        ("NA", "false", RULING),
        ('Says "no\tway"', "false", RULING),
    ]
    with pytest.raises(UserError, match=r"b\.tsv is damaged.*ruling"):
        politihop.read(study.write("b.tsv", tsv("Claim", ruling="[cut")))
